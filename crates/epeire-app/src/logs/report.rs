//! What the logs show, joined with the site's crawl if there is one.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use clap::Args;
use epeire_audit::draft::{self, HitChanges};
use epeire_audit::logs::{LogReport, Period, Section, Selection};
use epeire_model::{Crawl, SkipReason};
use epeire_robots::RobotsTxt;
use epeire_text::Message;
use jiff::tz::TimeZone;
use jiff::{Timestamp, civil};
use url::Url;

use crate::spelling::closest;
use crate::{App, CrawlChoice, Error, Result, Snapshot};

/// Of each section of a report that is kept for the UI.
const ROWS_KEPT: usize = 500;
const DAY: i64 = 86_400;

#[derive(Args, Default)]
pub struct LogFilter {
    #[arg(long, alias = "from", value_name = "DATE", value_parser = LogFilter::start_of)]
    pub since: Option<i64>,
    #[arg(long, alias = "to", value_name = "DATE", value_parser = LogFilter::end_of)]
    pub until: Option<i64>,
    #[arg(long, alias = "as", value_name = "BOT")]
    pub bot: Option<String>,
}

impl LogFilter {
    /// A time, or the start of a day in UTC.
    pub fn start_of(text: &str) -> Result<i64, Message> {
        let text = text.trim().replace('/', "-");
        let in_utc = || TimeZone::UTC.to_timestamp(text.parse::<civil::DateTime>().ok()?).ok();
        text.parse()
            .ok()
            .or_else(in_utc)
            .map(Timestamp::as_second)
            .ok_or_else(|| message!("error-not-a-date"))
    }

    pub fn end_of(text: &str) -> Result<i64, Message> {
        let is_a_day = text.trim().len() <= "2000-01-01".len();
        Ok(LogFilter::start_of(text)? + if is_a_day { DAY } else { 0 })
    }

    pub(super) fn selection(&self, app: &App) -> Result<Selection> {
        let catalogue = app.catalogue()?;
        let known = |name: &str| {
            catalogue.find(name.trim()).map(|bot| bot.name().to_owned()).ok_or_else(|| {
                let nearest = closest(name, catalogue.bots().iter().map(|bot| bot.name()));
                Error::Usage(message!("error-unknown-bot", name = name, nearest = nearest))
            })
        };
        let bot = self.bot.as_deref().map(known).transpose()?;
        Ok(Selection { since: self.since, until: self.until, bot, segment: None })
    }
}

/// Each bot with its hits, the most first.
pub fn busiest_bots(report: &LogReport) -> Vec<(&str, u64)> {
    let mut totals = BTreeMap::<&str, u64>::new();
    report.bots_by_day.iter().for_each(|((bot, _), hits)| *totals.entry(bot).or_default() += hits);
    let mut totals: Vec<_> = totals.into_iter().collect();
    totals.sort_by_key(|(_, hits)| Reverse(*hits));
    totals
}

impl App {
    /// A project that has logs, with or without a crawl.
    pub fn open_logs(&self) -> Result<Snapshot> {
        let snapshot = self.open(CrawlChoice::Site)?;
        if snapshot.has_logs() { Ok(snapshot) } else { Err(self.no_logs()) }
    }
}

impl Snapshot {
    /// The crawl that logs are joined with. A list says nothing of the pages that it lacks, so it must be asked for.
    pub fn crawl_for_logs(&self) -> Option<&Crawl> {
        self.crawl().ok().filter(|crawl| !crawl.is_a_list() || self.app.options.crawl.is_some())
    }

    /// The site that the logs were imported for.
    pub fn site_of_logs(&self) -> Result<Option<Url>> {
        Ok(self.store.log_state()?.and_then(|state| state.site))
    }

    /// Without any hit, a count of zero would say nothing about a page.
    pub fn knows_visits(&self) -> Result<bool> {
        let lacks_hits = |reason: &SkipReason| matches!(reason, SkipReason::NoBotHits | SkipReason::NoLogs);
        Ok(self.has_logs() && !self.skipped_checks()?.iter().any(|skipped| lacks_hits(&skipped.reason)))
    }

    /// With every row. A segment that does not exist, or a period with no line, is an error.
    pub fn log_report(&self, filter: &LogFilter, segment: Option<String>) -> Result<LogReport> {
        let selection = Selection { segment, ..filter.selection(&self.app)? };
        let report = self.report_on(&selection)?;
        let is_named = |name: &String| self.config.segments.iter().any(|(known, _)| known == name);
        if let Some(name) = selection.segment.filter(|name| report.rows.is_empty() && !is_named(name)) {
            let whole = self.report_on(&Selection::default())?;
            let known =
                whole.rows.iter().filter(|row| row.section == Section::Segment).map(|row| row.name.as_str());
            if known.clone().all(|known| !epeire_audit::segment_includes(&name, known)) {
                let nearest = closest(&name, known).unwrap_or("/");
                return Err(Error::Usage(message!("error-unknown-segment", name = name, nearest = nearest)));
            }
        }
        if report.period.is_none() {
            let whole = Period::of(&self.store.log_days()?)
                .map(|period| Message::new("logs-period", serde_json::json!(period)));
            return Err(Error::Usage(message!("error-empty-period", whole = whole)));
        }
        Ok(report)
    }

    /// With the first rows of each section. The result is kept.
    pub fn log_overview(&self, filter: &LogFilter) -> Result<Arc<LogReport>> {
        let selection = filter.selection(&self.app)?;
        self.derived
            .logs
            .of(selection.clone())
            .get(|| self.report_on(&selection).map(|report| report.trimmed(ROWS_KEPT)))
    }

    fn report_on(&self, selection: &Selection) -> Result<LogReport> {
        Ok(LogReport::of(&self.store, self.crawl_for_logs(), &self.config, self.app.catalogue()?, selection)?)
    }

    /// What a draft of robots.txt would have done to the hits of each bot.
    pub fn replay_logs(&self, draft: &[u8], filter: &LogFilter) -> Result<Vec<HitChanges>> {
        let draft = RobotsTxt::parse(draft);
        let crawl = self.crawl_for_logs().map(|crawl| crawl.id);
        Ok(draft::replay(&self.store, crawl, self.app.catalogue()?, &draft, &filter.selection(&self.app)?)?)
    }
}
