//! What a request was spent on.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

/// In order: a request falls in the first that fits.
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
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum RequestClass {
    /// A 5xx, a 429, or no response.
    ServerError,
    #[serde(rename = "error")]
    #[strum(serialize = "error")]
    ClientError,
    RedirectChain,
    Redirect,
    Resource,
    Trap,
    Feed,
    Parameter,
    /// From here on, by the crawl's verdict.
    Blocked,
    /// It answered then, and is now a redirect or a 4xx.
    Gone,
    Noindex,
    #[serde(rename = "soft-404")]
    #[strum(serialize = "soft-404")]
    Soft404,
    Duplicate,
    Indexable,
    Unknown,
}

impl RequestClass {
    /// Google says that a 4xx other than 429 wastes no crawl budget.
    pub fn is_waste(self) -> bool {
        use RequestClass::*;
        !matches!(self, ClientError | Resource | Indexable | Unknown)
    }

    /// Its URLs are listed by pattern, each with a remedy.
    pub fn has_remedy(self) -> bool {
        self.is_waste() || self == RequestClass::ClientError
    }
}

/// To one decimal.
pub(crate) fn share(part: u64, whole: u64) -> f64 {
    (1000.0 * part as f64 / whole.max(1) as f64).round() / 10.0
}

/// As every screen rounds it.
pub fn whole_percent(part: u64, whole: u64) -> u64 {
    (100.0 * part as f64 / whole.max(1) as f64).round() as u64
}
