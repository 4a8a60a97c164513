//! The real binary against servers on loopback. `pNN` names a known way in which crawlers fail.

mod addresses;
mod bodies;
mod limits;
mod messages;
mod output;
mod projects;
mod redirects;
mod resuming;
mod robots_fetching;
mod robots_lint;
mod robots_test;
mod robots_workbench;
mod sitemaps;
mod support;
mod tls;
mod verdicts;
