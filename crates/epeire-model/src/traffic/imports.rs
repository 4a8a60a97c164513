//! One export or one sync, with what it covers. All of it is stored as JSON.

use std::collections::BTreeSet;

use jiff::Timestamp;
use jiff::civil::Date;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

use super::GoogleStatus;
use crate::ImportId;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantNames, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum TrafficSource {
    SearchConsole,
    SearchConsoleApi,
    BigQuery,
    Bing,
    GoogleAnalytics,
    Matomo,
    Ahrefs,
    Semrush,
    /// Any table with a URL column and named figures.
    Table,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantNames, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum TrafficKind {
    /// Clicks, impressions and position of pages. It may hold queries too.
    Performance,
    /// Queries alone, by page or for the whole site.
    Queries,
    /// Impressions in Google's generative AI features.
    AiPerformance,
    /// Google's status of URLs: a drill-down of Page indexing, or URL Inspection.
    Indexing,
    /// Page indexing's counts, with no URL.
    IndexingSummary,
    Sessions,
    Backlinks,
}

/// Both days are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct DateRange {
    #[schemars(with = "String")]
    pub first: Date,
    #[schemars(with = "String")]
    pub last: Date,
}

impl DateRange {
    pub fn days(self) -> i64 {
        self.last.duration_since(self.first).as_hours() / 24 + 1
    }

    pub fn including(range: Option<DateRange>, day: Date) -> DateRange {
        let range = range.unwrap_or(DateRange { first: day, last: day });
        DateRange { first: range.first.min(day), last: range.last.max(day) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum FilterKind {
    /// It leaves pages out, and keeps the whole figures of the others.
    Pages,
    /// It keeps a part of each page's figures: a country, a device, a query, a search type other than the web.
    Visits,
}

/// In the export's own words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct TrafficFilter {
    pub kind: FilterKind,
    pub name: String,
    pub value: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct StatusCount {
    pub status: GoogleStatus,
    pub pages: u64,
}

/// What an export says of the whole site, whatever the rows that it lists.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct SiteTotals {
    pub clicks: Option<u64>,
    pub impressions: Option<u64>,
    pub indexed: Option<u64>,
    pub not_indexed: Option<u64>,
    pub statuses: Vec<StatusCount>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ImportDescription {
    /// The file's name, or the property of a sync.
    pub name: String,
    pub source: TrafficSource,
    pub kind: TrafficKind,
    /// Of a table that has sessions or backlinks beside its clicks.
    #[serde(default)]
    pub other_kinds: Vec<TrafficKind>,
    /// Those of its URLs. Empty if they are not known.
    #[serde(default)]
    pub origins: BTreeSet<String>,
    /// `None` if the export states no dates.
    pub period: Option<DateRange>,
    /// Whether its rows have the figures of a previous period too.
    pub is_comparison: bool,
    pub previous_period: Option<DateRange>,
    /// Neither the dates nor a search of the web count as one.
    pub filters: Vec<TrafficFilter>,
    /// Whether it lists every page that its filters let through, so that one which is absent has 0.
    pub is_complete: bool,
    /// The one reason of a drill-down. A later complete one for that reason replaces it.
    pub status: Option<GoogleStatus>,
    pub totals: SiteTotals,
    /// A hash of what it holds, by which a repeat is known.
    pub fingerprint: Option<String>,
}

impl ImportDescription {
    /// With no period and no filter, and not complete.
    pub fn new(name: &str, source: TrafficSource, kind: TrafficKind) -> ImportDescription {
        ImportDescription {
            name: name.to_owned(),
            source,
            kind,
            other_kinds: Vec::new(),
            origins: BTreeSet::new(),
            period: None,
            is_comparison: false,
            previous_period: None,
            filters: Vec::new(),
            is_complete: false,
            status: None,
            totals: SiteTotals::default(),
            fingerprint: None,
        }
    }

    pub fn has_kind(&self, kind: TrafficKind) -> bool {
        self.kind == kind || self.other_kinds.contains(&kind)
    }

    /// Whether a page that it leaves out has 0.
    pub fn covers_all_pages(&self) -> bool {
        self.is_complete && self.filters.is_empty()
    }

    /// Whether each of its figures is only a part of the page's.
    pub fn has_partial_figures(&self) -> bool {
        self.filters.iter().any(|filter| filter.kind == FilterKind::Visits)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct TrafficImport {
    #[schemars(with = "u32")]
    pub id: ImportId,
    #[serde(flatten)]
    pub description: ImportDescription,
    #[schemars(with = "String")]
    pub imported_at: Timestamp,
    /// The figures of an unfinished import are not used. Its statuses are, since each stands alone.
    pub is_finished: bool,
    /// Where an unfinished sync goes on, in its own notation.
    pub cursor: Option<String>,
    pub page_rows: u64,
    /// Queries that name their page.
    pub page_query_rows: u64,
    pub site_query_rows: u64,
    pub status_rows: u64,
}
