//! The real binary against servers on loopback. `pNN` names a known way in which crawlers fail.

mod addresses;
mod bodies;
mod duplicates;
mod limits;
mod lists;
mod messages;
mod output;
mod pace;
mod projects;
mod recrawls;
mod redirects;
mod resuming;
mod robots_fetching;
mod robots_lint;
mod robots_test;
mod robots_workbench;
mod scope;
mod search;
mod settings;
mod sitemaps;
mod staging;
mod support;
mod tls;
mod traps;
mod verdicts;
