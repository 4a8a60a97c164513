//! Search Console and other traffic data.

use epeire_audit::funnel::{Outcome, Step};
use schemars::JsonSchema;
use serde::Deserialize;

use super::paging::{AnyRow, Page};
use super::parameters::Id;
use super::{Call, Request, Whole};
use crate::rows::TrafficImportRow;
use crate::traffic::{TrafficReport, TrafficReportRequest};
use crate::{App, Result};

/// The traffic data that was imported.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Imports {}

impl Request for Imports {
    type Response = Page<TrafficImportRow>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        call.page().with(&call.in_project()?.traffic_imports()?, TrafficImportRow::from)
    }
}

/// From Search Console data: the funnel from known to clicked pages, Google's statuses beside the verdicts, and the top pages and queries.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Report {}

impl Request for Report {
    type Response = Whole<TrafficReport>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        let report = call.open_with(App::open_traffic)?.traffic_report()?;
        call.note_all(report.remarks(ToString::to_string, |count| count.to_string()));
        Whole::of(report)
    }
}

/// The pages behind one figure of the funnel.
#[derive(Deserialize, JsonSchema)]
pub(super) struct StepPages {
    step: Id<Step>,
    /// By default, `reached`.
    outcome: Option<Id<Outcome>>,
    segment: Option<String>,
}

impl Request for StepPages {
    type Response = Page<AnyRow>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        let request = TrafficReportRequest {
            step: Some(self.step.0),
            outcome: self.outcome.map(|outcome| outcome.0),
            segment: self.segment,
        };
        let snapshot = call.open_with(App::open_traffic)?;
        call.page().of_query(|page| snapshot.export_step(self.step.0, &request, page))
    }
}
