//! Google's own status of a URL.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::Verdict;

/// Its id is that of the verdict which means the same, where there is one. The ids are stored.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantNames,
    JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum GoogleStatus {
    Indexed,
    IndexedThoughBlocked,
    IndexedWithoutContent,
    CrawledNotIndexed,
    DiscoveredNotIndexed,
    UnknownToGoogle,
    /// Google chose another canonical than the page names.
    OtherCanonical,
    Duplicate,
    AlternateCanonical,
    #[serde(rename = "soft-404")]
    #[strum(serialize = "soft-404")]
    Soft404,
    Noindex,
    Redirect,
    RedirectError,
    #[serde(rename = "other-4xx")]
    #[strum(serialize = "other-4xx")]
    Other4xx,
    NotFound,
    Forbidden,
    Unauthorized,
    ServerError,
    BlockedByRobots,
    /// For a reason that is none of the above.
    NotIndexed,
}

impl GoogleStatus {
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn is_indexed(self) -> bool {
        use GoogleStatus::*;
        matches!(self, Indexed | IndexedThoughBlocked | IndexedWithoutContent)
    }

    /// The verdict that says the same. `None` where Google's choice cannot be foreseen from a crawl.
    pub fn verdict(self) -> Option<Verdict> {
        match self {
            GoogleStatus::Indexed => Some(Verdict::Indexable),
            GoogleStatus::IndexedThoughBlocked => Some(Verdict::BlockedByRobots),
            other => other.id().parse().ok(),
        }
    }
}
