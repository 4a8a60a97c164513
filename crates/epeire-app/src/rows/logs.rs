//! Server logs.

use epeire_audit::budget::RequestClass;
use epeire_audit::draft::HitChanges;
use epeire_audit::logs::{self, Section, UrlHits, time};
use epeire_model::{LogImport, Verdict};
use epeire_text::Text;
use schemars::JsonSchema;
use serde::Serialize;

use super::joined;
use crate::logs::name_of_import;

#[derive(Serialize, JsonSchema)]
pub struct LogImportRow {
    id: u32,
    file: String,
    first: Option<String>,
    last: Option<String>,
    requests: u64,
    hits: u64,
    visits: Option<u64>,
    site: Option<String>,
    timezone: Option<String>,
    trusted_proxies: Option<String>,
    imported: String,
}

impl LogImportRow {
    pub fn of(import: &LogImport, text: &Text) -> LogImportRow {
        let log = &import.description;
        LogImportRow {
            id: import.id.0,
            file: text.say(&name_of_import(import)),
            first: log.period.map(|(first, _)| time(first)),
            last: log.period.map(|(_, last)| time(last)),
            requests: log.requests,
            hits: log.hits,
            visits: log.has_referrers.then_some(log.visits),
            site: log.options.site.as_ref().map(ToString::to_string),
            timezone: log.options.timezone.clone(),
            trusted_proxies: joined(&log.options.trusted_proxies, ","),
            imported: time(import.imported_at),
        }
    }
}

#[derive(Serialize, JsonSchema)]
pub struct LogReportRow {
    section: Section,
    name: String,
    /// A second key: a verification, a reason's code, a purpose or a rule.
    kind: Option<String>,
    hits: u64,
    percent: f64,
    /// How many pages of the crawl are in this row.
    pages: Option<u64>,
    /// How many of those the bot fetched.
    visited: Option<u64>,
}

impl From<&logs::Row> for LogReportRow {
    fn from(row: &logs::Row) -> LogReportRow {
        let (pages, visited) = row.pages.unzip();
        LogReportRow {
            section: row.section,
            name: row.name.clone(),
            kind: row.kind.clone(),
            hits: row.hits,
            percent: row.percent,
            pages,
            visited,
        }
    }
}

#[derive(Serialize, JsonSchema)]
pub struct LoggedUrlRow {
    url: Option<String>,
    bot: String,
    status: Option<u16>,
    hits: u64,
    first: String,
    last: String,
    class: RequestClass,
    pattern: Option<String>,
    /// In the crawl.
    verdict: Option<Verdict>,
    unverified: u64,
}

impl From<&UrlHits> for LoggedUrlRow {
    fn from(row: &UrlHits) -> LoggedUrlRow {
        LoggedUrlRow {
            url: row.url.as_deref().map(str::to_owned),
            bot: row.bot.to_string(),
            status: row.status,
            hits: row.hits,
            first: time(row.first),
            last: time(row.last),
            class: row.class,
            pattern: row.pattern.as_deref().map(str::to_owned),
            verdict: row.verdict,
            unverified: row.unverified,
        }
    }
}

#[derive(Serialize, JsonSchema)]
pub struct ReplayRow {
    pub bot: String,
    pub hits: u64,
    /// The hits that the draft would have stopped.
    pub saved: u64,
    /// Null with no crawl.
    pub pages_lost: Option<usize>,
    pub resources_lost: usize,
    obeys: bool,
    /// Those URLs, separated by spaces.
    lost: String,
}

impl ReplayRow {
    pub fn of(changes: &HitChanges, has_crawl: bool) -> ReplayRow {
        ReplayRow {
            bot: changes.bot.clone(),
            hits: changes.hits,
            saved: changes.saved,
            pages_lost: has_crawl.then_some(changes.lost_pages.len()),
            resources_lost: changes.lost_resources.len(),
            obeys: changes.obeys,
            lost: [&changes.lost_pages[..], &changes.lost_resources].concat().join(" "),
        }
    }
}
