//! What an inspection can say. The messages `chapter-<id>` and `story-<code>` word it.

use epeire_model::{GoogleSays, Preference, Reason, RenderOutcome, RobotsOutcome};
use epeire_page::structured::Syntax;
use epeire_rich_results::{Expected, RichResult, Status};
use jiff::civil::Date;
use schemars::JsonSchema;
use serde::Serialize;
use strum::VariantNames;
use url::Url;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantNames, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum InspectionSection {
    Discovery,
    Robots,
    Response,
    Directives,
    StructuredData,
    Duplicates,
    Sitemap,
    Inlinks,
    History,
    Logs,
    Traffic,
    Clues,
    Queries,
}

#[derive(Debug, Serialize, VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Line {
    Start,
    Clicks {
        depth: u32,
    },
    Step {
        url: Url,
    },
    Pointed {
        url: Url,
    },
    OnlyListed,
    OnlyInTraffic,
    Rule {
        file: String,
        bot: String,
        allowed: bool,
        line: u32,
        rule: String,
    },
    NoRule {
        file: String,
        bot: String,
    },
    NoFile {
        file: String,
        robots: RobotsOutcome,
    },
    Hop {
        url: Url,
        reason: Reason,
    },
    Answer {
        url: Url,
        status: u16,
        content_type: String,
        bytes: u64,
        milliseconds: u32,
        time: String,
    },
    Intermittent {
        attempts: u8,
    },
    Cut {
        bytes: u64,
    },
    PastCut {
        bytes: u64,
        is_whole: bool,
        count: usize,
        links: Vec<String>,
        tag_count: usize,
        tags: Vec<String>,
    },
    Declared {
        is_rendered: bool,
        declaration: String,
    },
    NothingDeclared {
        is_rendered: bool,
    },
    NotRendered {
        render: Option<RenderOutcome>,
    },
    Title {
        title: String,
    },
    Item {
        item: String,
        syntax: Syntax,
        feature: Option<RichResult>,
        validity: Status,
    },
    MissingRequired {
        properties: Vec<String>,
        count: usize,
    },
    InvalidValue {
        properties: Vec<String>,
        value: String,
        expected: Expected,
    },
    MissingRecommended {
        properties: Vec<String>,
    },
    MoreItems {
        count: usize,
    },
    NoItems,
    LikelyCanonical {
        url: Url,
        count: usize,
    },
    Copy {
        url: Url,
        percent: u8,
        preference: Preference,
    },
    Unique,
    Listed {
        file: Url,
        lastmod: Option<String>,
    },
    Unlisted {
        is_sure: bool,
    },
    Inlinks {
        count: u32,
    },
    Inlink {
        url: Url,
        anchor: String,
        is_followed: bool,
    },
    Hits {
        googlebot: u64,
        unverified: u64,
        bots: u64,
        first: String,
        last: String,
    },
    Visits {
        search: u64,
        ai: u64,
    },
    Hit {
        time: String,
        status: Option<u16>,
    },
    Traffic {
        clicks: u64,
        impressions: u64,
        position: Option<u32>,
        first: Option<Date>,
        last: Option<Date>,
        is_partial: bool,
    },
    TrafficUnknown,
    PreviousClicks {
        clicks: u64,
    },
    AiImpressions {
        count: u64,
    },
    Sessions {
        count: u64,
    },
    Backlinks {
        count: u64,
    },
    GoogleStatus {
        google: GoogleSays,
        last: Date,
    },
    GoogleCrawl {
        last: Date,
        has_changed: bool,
    },
    GoogleCanonical {
        url: String,
    },
    Clues,
    NoClue,
    ClueDuplicate {
        url: Url,
        percent: u8,
    },
    ClueDeep {
        depth: u32,
    },
    ClueInlinks {
        count: u32,
    },
    ClueNeverFetched {
        days: usize,
    },
    ClueScriptText {
        count: u32,
    },
    ClueShort {
        count: u32,
        is_scripted: bool,
    },
    ClueUnlisted,
    Query {
        query: String,
        clicks: u64,
        impressions: u64,
        position: Option<u32>,
    },
    Visit {
        crawl: u32,
        time: String,
        change: &'static str,
        status: Option<u16>,
    },
    /// One thing that the visit before it found changed.
    Changed {
        kind: epeire_text::Message,
        what: epeire_text::Message,
    },
}
