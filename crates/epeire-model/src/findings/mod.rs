//! What checks find.

mod evidence;
pub(crate) mod kinds;
pub(crate) mod traffic;
mod values;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

pub use evidence::{DuplicateCluster, Evidence, HostVariants, OutOfScope, SitemapFault};
pub use values::{Href, LastmodFault, PageShare, RedirectHops, RobotsLint, Stance, WasteGroup};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    EnumString,
    IntoStaticStr,
    VariantNames,
    Serialize,
    Deserialize,
    JsonSchema,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Notice,
    Warning,
    Error,
}

/// Why a check could not run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum SkipReason {
    Incomplete,
    List,
    UnrenderedShells,
    NoRendering,
    NoDesktop,
    NoOutbound,
    /// Alternates on other sites whose return links were not seen. `was_asked` tells if the crawl tried to.
    ExternalAlternates {
        count: usize,
        example: String,
        was_asked: bool,
    },
    NoProbes,
    NoHostName,
    BlockedUnread,
    SitemapsUnread,
    NoLogs,
    NoBotHits,
    NoVerifiedHits,
    ShortLogs {
        days: usize,
    },
    LogsBeforeRules,
    NoTraffic,
    NoClicks,
    NoGoogleStatus,
    NoBacklinks,
    NoPreviousPeriod,
    NoPageQueries,
    /// Imported URLs that the crawl did not fetch.
    TrafficNotCrawled {
        count: u64,
    },
    /// Broken, blocked or noindex pages that a cut or filtered export leaves out.
    ClicksUnknown {
        count: usize,
    },
    /// Indexable pages with neither a status nor an impression.
    GoogleStatusUnknown {
        count: usize,
    },
    NoPolicy {
        count: usize,
        blocked: Vec<String>,
    },
    /// Too few pages were seen to tell whether the site can be indexed.
    SiteUnseen {
        count: usize,
    },
    UnrenderedPages {
        count: usize,
    },
    /// A check of duplicates names these pages already.
    ReportedAsDuplicates {
        count: usize,
    },
    /// The crawl's probes tested other pages.
    NotSampled {
        count: usize,
    },
}

impl SkipReason {
    /// The check ran, but not on every page.
    pub fn is_partial(&self) -> bool {
        matches!(
            self,
            SkipReason::UnrenderedPages { .. }
                | SkipReason::NotSampled { .. }
                | SkipReason::TrafficNotCrawled { .. }
                | SkipReason::ClicksUnknown { .. }
                | SkipReason::GoogleStatusUnknown { .. }
                | SkipReason::ReportedAsDuplicates { .. }
                | SkipReason::ExternalAlternates { .. }
        )
    }
}
