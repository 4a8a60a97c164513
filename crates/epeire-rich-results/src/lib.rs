//! Which rich results does a page's structured data allow, and what keeps it from the others?
//!
//! Internal to Epeire: this API changes without notice. Nothing here does I/O. The rules are in `data/rules.toml`.

mod expected;
mod feature;
mod formats;
mod graph;
mod rules;
#[cfg(test)]
mod tests;
mod validation;
mod visibility;
mod vocabulary;

use epeire_page::Facts;
use epeire_page::structured::Syntax;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::VariantNames;
use url::Url;

pub use expected::Expected;
pub use feature::RichResult;
pub use visibility::{Claim, PageText};

/// The day on which Google's documentation gave these rules.
pub fn rules_date() -> Date {
    rules::RULES.date
}

/// One for each item and rich result, and one for each other item that is top-level or of an unknown type.
pub fn validate(url: &Url, facts: &Facts, fetched_at: Timestamp) -> Vec<Assessment> {
    if !facts.has_structured_data() {
        return Vec::new();
    }
    let items = facts.structured_data(url);
    validation::assess(&graph::Graph::new(&items, url, TimeZone::UTC.to_datetime(fetched_at).date()))
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Assessment {
    #[schemars(with = "String")]
    pub syntax: Syntax,
    /// The item's types, parted by commas.
    pub types: String,
    pub name: Option<String>,
    pub rich_result: Option<RichResult>,
    pub status: Status,
    pub faults: Vec<Fault>,
    /// Each is a path, or several parted by `|`.
    pub missing_recommended: Vec<String>,
    #[serde(skip)]
    pub claims: Vec<Claim>,
}

#[derive(Clone, Debug, PartialEq, Serialize, VariantNames, JsonSchema)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Status {
    Valid,
    Invalid,
    Retired {
        year: u16,
    },
    /// `rich_result` is the one that the nearest type would have.
    UnknownType {
        nearest: Option<&'static str>,
    },
    NoRichResult,
    /// It is no JSON, or is past a limit.
    NotChecked,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Fault {
    /// Paths from the item. Of several, any one would do.
    pub properties: Vec<String>,
    /// `None` if the property is missing.
    pub invalid: Option<Invalid>,
    /// A missing property is there under this name, in another case.
    pub spelling: Option<String>,
    /// It costs the whole rich result.
    pub is_blocking: bool,
    #[serde(skip)]
    pub report: Report,
    /// The item and the property at fault. Several rich results may depend on them.
    #[serde(skip)]
    pub place: (usize, &'static str),
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Invalid {
    pub value: String,
    pub expected: Expected,
}

/// How an audit reports a fault.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Report {
    Never,
    Notice,
    #[default]
    Warning,
}

/// Outside text, at a length that a sentence can hold.
fn excerpt(text: &str) -> String {
    const LIMIT: usize = 80;
    text.char_indices().nth(LIMIT).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}
