//! Projects, their summary, their findings, and one URL.

use epeire_audit::Check;
use epeire_model::Severity;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::paging::Page;
use super::parameters::Id;
use super::{Call, Request, Whole};
use crate::audit::{Audit, AuditRequest};
use crate::inspect::InspectRequest;
use crate::rows::{
    AcceptedRow, ByDesignRow, CheckRow, Explanation, FindingRow, Overview, PriorityRow, UrlInspection,
};
use crate::settings::check_named;
use crate::{Error, Result};

const CAUSES_SHOWN: usize = 3;

#[derive(Default, Serialize, JsonSchema)]
pub(super) struct ProjectRow {
    project: String,
    /// Of its latest crawl.
    start: Option<String>,
    started: Option<String>,
    /// The numbers of its crawls.
    crawls: Vec<u32>,
    has_logs: bool,
    has_traffic: bool,
    /// Why it cannot be opened.
    error: Option<String>,
}

impl ProjectRow {
    fn of(name: &str, project: &epeire_store::Project) -> Result<ProjectRow> {
        let store = project.read()?;
        let crawls = store.crawls()?;
        Ok(ProjectRow {
            project: name.to_owned(),
            start: crawls.first().map(|crawl| crawl.plan.start[0].to_string()),
            started: crawls.first().map(|crawl| format!("{:.0}", crawl.started_at)),
            crawls: crawls.iter().rev().map(|crawl| crawl.id.0).collect(),
            has_logs: store.log_state()?.is_some(),
            has_traffic: !store.traffic_imports()?.is_empty(),
            error: None,
        })
    }
}

/// The projects that this server can read, with their crawls.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Projects {}

impl Request for Projects {
    type Response = Page<ProjectRow>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        call.page().with(call.service.workspace.projects(), |(name, project)| {
            project.and_then(|project| ProjectRow::of(&name, &project)).unwrap_or_else(|error| ProjectRow {
                error: Some(call.text().say(&error.message(&name))),
                project: name,
                ..ProjectRow::default()
            })
        })
    }
}

/// A crawl's summary: site-wide alerts, URLs by verdict, findings by check, and segments.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Summary {}

impl Request for Summary {
    type Response = Whole<Overview<'static>>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        let snapshot = call.open_site()?;
        Whole::of(Overview::of(&snapshot.app, snapshot.crawl()?, &*snapshot.summary()?, &*snapshot.report()?))
    }
}

#[derive(Deserialize, JsonSchema)]
struct FindingFilter {
    /// Only these checks, by id, such as `broken-link`.
    #[serde(default)]
    check: Vec<String>,
    /// Only findings at least this severe.
    severity: Option<Id<Severity>>,
    /// Only the findings in this segment, such as `/blog/`.
    segment: Option<String>,
}

impl FindingFilter {
    fn read<T>(self, call: &Call, read: impl FnOnce(&Audit) -> Result<T>) -> Result<T> {
        let checks = self.check.iter().flat_map(|ids| ids.split(',')).map(check_named);
        let request = AuditRequest {
            check: checks.collect::<Result<_, _>>().map_err(Error::Usage)?,
            severity: self.severity.map(|severity| severity.0),
            segment: self.segment,
            ..AuditRequest::default()
        };
        let snapshot = call.open_site()?;
        let audit = snapshot.audit(&request)?;
        audit
            .report
            .alerts()
            .into_iter()
            .for_each(|alert| call.app.warn(message!("audit-alert", alert = alert)));
        call.note_all(audit.settings_in_force());
        call.note_all(audit.report.set_aside_lines());
        call.note_all(audit.skipped_lines());
        read(&audit)
    }
}

/// Every open finding, one to a row, the most important first.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Findings {
    #[serde(flatten)]
    filter: FindingFilter,
}

impl Request for Findings {
    type Response = Page<FindingRow>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        self.filter.read(call, |audit| {
            let mut page = call.page();
            audit.each_finding(|finding| page.push(|| FindingRow::of(finding, audit.snapshot)))?;
            Ok(page)
        })
    }
}

/// What to fix first: a row for each check that has findings, the worst first, with why it matters, the fix and its main causes.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Priorities {
    #[serde(flatten)]
    filter: FindingFilter,
}

impl Request for Priorities {
    type Response = Page<PriorityRow>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        self.filter.read(call, |audit| {
            call.page()
                .with(&audit.report.sections, |section| PriorityRow::of(section, CAUSES_SHOWN, call.text()))
        })
    }
}

/// Every check, with its number of findings or the reason why it could not run.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Checks {}

impl Request for Checks {
    type Response = Page<CheckRow>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        let snapshot = call.open_site()?;
        let request = AuditRequest::default();
        let audit = snapshot.audit(&request)?;
        call.page().with(Check::all(), |check| CheckRow::of(check, Some(&audit), call.text()))
    }
}

/// Why a check matters, how to fix its findings, and what it rests on.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Explain {
    /// The check's id.
    id: String,
}

impl Request for Explain {
    type Response = Page<Explanation>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        call.page().with([check_named(&self.id).map_err(Error::NotFound)?], |check| {
            Explanation::of(check, call.text())
        })
    }
}

/// The findings that the owner has accepted, each with its note.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Accepted {
    #[serde(flatten)]
    filter: FindingFilter,
}

impl Request for Accepted {
    type Response = Page<AcceptedRow>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        self.filter.read(call, |audit| call.page().with(AcceptedRow::all(audit)?, |row| row))
    }
}

/// The URLs that are not meant for search, such as a cart, and so draw no finding.
#[derive(Deserialize, JsonSchema)]
pub(super) struct ByDesign {}

impl Request for ByDesign {
    type Response = Page<ByDesignRow>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        let mut page = call.page();
        call.open_site()?
            .by_design_urls(None, 0)?
            .try_for_each(|url| page.push(|| url.map(ByDesignRow::from)))?;
        Ok(page)
    }
}

/// All that is known of one URL: its verdict and the reason, how it was found, robots.txt, directives, links, bot hits, clicks and findings.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Inspect {
    /// A URL, or a path of the crawled site.
    url: String,
}

impl Request for Inspect {
    type Response = Whole<UrlInspection<'static>>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        let inspected =
            call.in_project()?.inspect(InspectRequest { url: self.url, ..InspectRequest::default() })?;
        call.tell_caveats(&inspected.caveats);
        Whole::of(UrlInspection::of(&inspected, call.text()))
    }
}
