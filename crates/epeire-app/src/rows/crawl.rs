//! A crawl's summary, its schedule, and the values taken from its pages.

use epeire_audit::{Report, Section, Segment, Summary, VerdictCount};
use epeire_model::{Crawl, Severity};
use schemars::JsonSchema;
use serde::Serialize;

use super::code;
use crate::App;
use crate::extract::Extracted;
use crate::schedule::PlannedVisit;

#[derive(Serialize, JsonSchema)]
pub struct Overview<'a> {
    project: String,
    crawl: u32,
    started: String,
    start: Vec<&'a str>,
    bot: &'a str,
    finished: bool,
    /// No limit or failure hid a page.
    complete: bool,
    /// The errors that can keep the whole site out of search.
    alerts: Vec<String>,
    verdicts: &'a [VerdictCount],
    notes: Vec<String>,
    /// The most important first.
    findings: Vec<CheckTotal<'a>>,
    segments: &'a [Segment],
}

#[derive(Serialize, JsonSchema)]
struct CheckTotal<'a> {
    check: &'a str,
    severity: Severity,
    count: u64,
    example: &'a str,
}

impl<'a> Overview<'a> {
    pub fn of(app: &App, crawl: &'a Crawl, summary: &'a Summary, report: &'a Report) -> Overview<'a> {
        let total = |section: &'a Section| CheckTotal {
            check: &section.check,
            severity: section.severity,
            count: section.count,
            example: &section.causes[0].example.url,
        };
        Overview {
            project: app.project_name(),
            crawl: crawl.id.0,
            started: format!("{:.0}", crawl.started_at),
            start: crawl.plan.start.iter().map(url::Url::as_str).collect(),
            bot: crawl.plan.bot.name(),
            finished: summary.is_finished,
            complete: summary.is_complete(),
            alerts: report.alerts().iter().map(|alert| app.text().say(alert)).collect(),
            verdicts: &summary.verdicts,
            notes: summary.remarks(app.text()),
            findings: report.sections.iter().map(total).collect(),
            segments: &report.segments,
        }
    }
}

#[derive(Serialize, JsonSchema)]
pub struct ScheduleRow {
    url: String,
    due: bool,
    next_visit: Option<String>,
    last_visit: Option<String>,
    importance: f64,
    reason: String,
    reason_code: String,
}

impl ScheduleRow {
    pub fn of(visit: &PlannedVisit, text: &epeire_text::Text) -> ScheduleRow {
        ScheduleRow {
            url: visit.url.to_string(),
            due: visit.is_due,
            next_visit: visit.next_visit.map(|time| time.to_string()),
            last_visit: visit.last_visit.map(|time| time.to_string()),
            importance: (visit.importance * 10.0).round() / 10.0,
            reason: text.describe("why", &visit.why),
            reason_code: code(&visit.why),
        }
    }
}

#[derive(Serialize, JsonSchema)]
pub struct ExtractRow {
    url: String,
    pattern: String,
    value: String,
}

impl ExtractRow {
    pub fn all(Extracted { url, pattern, values }: Extracted) -> impl Iterator<Item = ExtractRow> {
        values.into_iter().map(|value| ExtractRow {
            url: url.to_string(),
            pattern: pattern.to_owned(),
            value,
        })
    }
}
