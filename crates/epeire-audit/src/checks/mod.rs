//! The audit's checks. CONTRIBUTING.md shows how to add one.

mod budget;
mod by_design;
mod canonicals;
mod directives;
mod duplicates;
mod finding;
mod hreflang;
mod images;
mod indexable_share;
mod link_quality;
mod links;
mod log_aggregates;
mod logs;
mod lookups;
mod markup;
mod mobile;
mod on_page;
mod recorder;
mod refusals;
mod responses;
mod robots;
mod run;
mod scripts;
mod site;
mod sitemaps;
mod structured_data;
#[cfg(test)]
mod tests;
mod tls;
mod traffic;

use epeire_model::{Severity, SkipReason, Verdict};
use serde::Serialize;
use strum::VariantNames;

use finding::{Finding, Sources};
pub(crate) use log_aggregates::LogAggregates;
pub(crate) use run::run;
use site::Page;
pub(crate) use site::Site;

pub struct Family {
    /// Its name is the message `family-<id>`.
    pub id: &'static str,
    pub checks: &'static [Check],
}

pub const FAMILIES: [Family; 18] = [
    Family { id: "responses", checks: responses::CHECKS },
    Family { id: "robots", checks: robots::CHECKS },
    Family { id: "directives", checks: directives::CHECKS },
    Family { id: "canonicals", checks: canonicals::CHECKS },
    Family { id: "duplicates", checks: duplicates::CHECKS },
    Family { id: "sitemaps", checks: sitemaps::CHECKS },
    Family { id: "links", checks: links::CHECKS },
    Family { id: "link-quality", checks: link_quality::CHECKS },
    Family { id: "budget", checks: budget::CHECKS },
    Family { id: "javascript", checks: scripts::CHECKS },
    Family { id: "mobile", checks: mobile::CHECKS },
    Family { id: "hreflang", checks: hreflang::CHECKS },
    Family { id: "markup", checks: markup::CHECKS },
    Family { id: "images", checks: images::CHECKS },
    Family { id: "on-page", checks: on_page::CHECKS },
    Family { id: "structured-data", checks: structured_data::CHECKS },
    Family { id: "logs", checks: logs::CHECKS },
    Family { id: "traffic", checks: traffic::CHECKS },
];

/// What a check rests on. A source is a path on developers.google.com.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Basis {
    Google {
        source: &'static str,
    },
    /// Google documents the effect, and the way to detect it is ours.
    Mixed {
        source: &'static str,
    },
    Judgement,
    Folklore,
}

const fn google(source: &'static str) -> Basis {
    Basis::Google { source }
}

const fn mixed(source: &'static str) -> Basis {
    Basis::Mixed { source }
}

/// A function that returns a page's findings: an `Option` of one, or a `Vec`.
trait PageCheck: Sync {
    fn findings(&self, site: &Site, page: &Page) -> Vec<Finding>;
}

impl<F, I> PageCheck for F
where
    F: Fn(&Site, &Page) -> I + Sync,
    I: IntoIterator<Item = Finding>,
{
    fn findings(&self, site: &Site, page: &Page) -> Vec<Finding> {
        self(site, page).into_iter().collect()
    }
}

#[derive(Clone, Copy)]
enum Run {
    /// For each URL in scope.
    Page(&'static dyn PageCheck),
    /// For each URL in scope, about others: each of those gets one finding, with the pages as its sources.
    Targets(fn(&Site, &Page) -> Vec<Finding>),
    Site(fn(&Site) -> Vec<Finding>),
    /// For one that may have a finding for every URL: each is stored as it comes.
    Stream(fn(&Site, &mut dyn FnMut(Finding))),
}

/// What suffers from a finding.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effect {
    Indexing,
    /// How a result or a page looks.
    Appearance,
    /// It only matters on a large site.
    CrawlBudget,
}

pub struct Check {
    /// Never renamed or reused.
    pub id: &'static str,
    /// A finding may have another.
    pub severity: Severity,
    pub basis: Basis,
    /// It is fixed, or may be, on the pages that lead to the URL.
    pub concerns_sources: bool,
    /// The verdicts of the pages that it audits. A page that takes another hides its findings, and does not fix them.
    pub(crate) audits: fn(Verdict) -> bool,
    /// It rests on requests that only a whole crawl makes.
    pub needs_whole_crawl: bool,
    pub(crate) effect: Effect,
    /// A finding that names no cause takes the pattern of its URL.
    is_of_templates: bool,
    run: Run,
    skip_reason: fn(&Site) -> Option<SkipReason>,
}

impl Check {
    const fn new(id: &'static str, severity: Severity, basis: Basis, run: Run) -> Check {
        Check {
            id,
            severity,
            basis,
            concerns_sources: false,
            audits: |verdict| verdict >= Verdict::Noindex,
            needs_whole_crawl: false,
            effect: Effect::Indexing,
            is_of_templates: false,
            run,
            skip_reason: |_| None,
        }
    }

    /// The check still runs if the reason [is partial](SkipReason::is_partial).
    const fn unless(self, skip_reason: fn(&Site) -> Option<SkipReason>) -> Check {
        Check { skip_reason, ..self }
    }

    const fn of_links(self) -> Check {
        Check { concerns_sources: true, ..self }
    }

    /// Not for a check whose fixes include taking a page out of the index.
    const fn of_pages(self, audits: fn(Verdict) -> bool) -> Check {
        Check { audits, ..self }
    }

    const fn of_indexable_pages(self) -> Check {
        self.of_pages(|verdict| verdict == Verdict::Indexable)
    }

    const fn of_whole_crawls(self) -> Check {
        Check { needs_whole_crawl: true, ..self }
    }

    const fn of_templates(self) -> Check {
        Check { is_of_templates: true, ..self }
    }

    const fn of_appearance(self) -> Check {
        Check { effect: Effect::Appearance, ..self }
    }

    const fn of_crawl_budget(self) -> Check {
        Check { effect: Effect::CrawlBudget, ..self }
    }

    /// The table `links` holds the links that are at fault.
    pub fn has_links(&self) -> bool {
        self.concerns_sources
            && !["link-not-crawlable", "mobile-links-gap", "viewport-fixed-width"].contains(&self.id)
    }

    pub fn all() -> impl Iterator<Item = &'static Check> {
        FAMILIES.iter().flat_map(|family| family.checks)
    }

    pub fn find(id: &str) -> Option<&'static Check> {
        Check::all().find(|check| check.id == id)
    }
}
