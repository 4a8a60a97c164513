//! Crawl budget and server logs.

use epeire_audit::budget::RequestClass;
use epeire_audit::logs::Section;
use schemars::JsonSchema;
use serde::Deserialize;

use super::paging::Page;
use super::parameters::{Id, bad_value};
use super::{Call, Effect, Request, Whole};
use crate::logs::{LogFilter, StatusFilter, UrlsRequest};
use crate::rows::{BudgetReport, LogImportRow, LogReportRow, LoggedUrlRow, ReplayRow};
use crate::{App, Result};

#[derive(Deserialize, JsonSchema)]
struct HitFilter {
    /// From this day or time, as in `2026-03-01`.
    since: Option<String>,
    /// Up to this day, included.
    until: Option<String>,
    /// A bot of the catalogue, such as `Googlebot` or `GPTBot`.
    bot: Option<String>,
}

impl HitFilter {
    fn read(self) -> Result<LogFilter> {
        Ok(LogFilter {
            since: self
                .since
                .map(|date| LogFilter::start_of(&date))
                .transpose()
                .map_err(|detail| bad_value("since", detail))?,
            until: self
                .until
                .map(|date| LogFilter::end_of(&date))
                .transpose()
                .map_err(|detail| bad_value("until", detail))?,
            bot: self.bot,
        })
    }
}

/// Whether crawl budget matters to the site, and which URL patterns waste it, with tested robots.txt rules. It needs no logs, and uses them if there are some.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Budget {}

impl Request for Budget {
    type Response = Whole<BudgetReport<'static>>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        Whole::of(BudgetReport::of(&*call.open_site()?.budget()?, call.text()))
    }
}

/// The log files that were imported.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Imports {}

impl Request for Imports {
    type Response = Page<LogImportRow>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        call.page().with(&call.in_project()?.log_imports()?, |import| LogImportRow::of(import, call.text()))
    }
}

/// What real bots did, from the server's logs: hits by bot, then one bot's by day, status, class and segment.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Report {
    #[serde(flatten)]
    filter: HitFilter,
    /// Only the hits in this segment.
    segment: Option<String>,
    /// Only the rows of this section.
    section: Option<Id<Section>>,
}

impl Request for Report {
    type Response = Page<LogReportRow>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        let report = call.open_with(App::open_logs)?.log_report(&self.filter.read()?, self.segment)?;
        if report.foreign_hits > 0 {
            call.app.warn(message!("logs-foreign", count = report.foreign_hits));
        }
        let rows =
            report.rows.iter().filter(|row| self.section.is_none_or(|section| row.section == section.0));
        call.page().with(rows, LogReportRow::from)
    }
}

/// The URLs that bots asked for, the most hits first.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Urls {
    #[serde(flatten)]
    filter: HitFilter,
    /// A status such as `404`, a class such as `5xx`, `errors` or `redirects`.
    #[serde(default, deserialize_with = "super::parameters::word_or_number")]
    status: Option<String>,
    class: Option<Id<RequestClass>>,
    /// Only the hits that waste crawl budget.
    #[serde(default)]
    waste: bool,
    /// A URL pattern, as the budget names it.
    pattern: Option<String>,
    /// Text in the URL.
    contains: Option<String>,
}

impl Request for Urls {
    type Response = Page<LoggedUrlRow>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        let status = self.status.map(|status| StatusFilter::parse(&status)).transpose();
        let request = UrlsRequest {
            filter: self.filter.read()?,
            status: status.map_err(|detail| bad_value("status", detail))?,
            class: self.class.map(|class| class.0),
            waste: self.waste,
            pattern: self.pattern,
            contains: self.contains,
        };
        let urls = call.open_with(App::open_logs)?.logged_urls(&request)?;
        call.app.note(urls.totals());
        call.page().with(urls.rows(), LoggedUrlRow::from)
    }
}

/// What a draft of robots.txt would have done to each bot's real hits.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Replay {
    /// The whole text of a robots.txt.
    draft: String,
    #[serde(flatten)]
    filter: HitFilter,
}

impl Request for Replay {
    const EFFECT: Effect = Effect::ReadsText;
    type Response = Page<ReplayRow>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        let snapshot = call.open_with(App::open_logs)?;
        let has_crawl = snapshot.crawl_for_logs().is_some();
        call.note_all((!has_crawl).then(|| message!("logs-no-crawl")));
        let bots = snapshot.replay_logs(&super::robots::draft_bytes(self.draft)?, &self.filter.read()?)?;
        call.page().with(&bots, |changes| ReplayRow::of(changes, has_crawl))
    }
}
