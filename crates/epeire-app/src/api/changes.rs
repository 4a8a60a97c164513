//! Two crawls compared, the redirects between them, and the result of a recheck.

use epeire_model::CrawlId;
use schemars::JsonSchema;
use serde::Deserialize;

use super::paging::Page;
use super::parameters::{Id, word_or_number};
use super::{Call, Request};
use crate::diff::OldSide;
use crate::jobs::{Stage, Task, Workspace};
use crate::redirects::Confidence;
use crate::rows::{ChangeRow, RecheckRow, RedirectRow};
use crate::{Error, Result, Snapshot, StoreError};

fn old_side(typed: Option<String>, new: &Snapshot, call: &Call) -> Result<OldSide> {
    let Some(typed) = typed else {
        return new.crawl_to_compare_with()?.map(OldSide::Crawl).ok_or_else(|| new.too_few_crawls());
    };
    match typed.parse() {
        Ok(number) => Ok(OldSide::Crawl(CrawlId(number))),
        Err(_) => Ok(OldSide::Neighbour(Workspace::name_of(&call.service.project_named(&typed)?))),
    }
}

/// What changed between two crawls, the most harmful first: verdicts, statuses, titles, text, links, robots.txt and findings.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Diff {
    /// The old side: a crawl's number, or the name of another project. By default, the crawl before.
    #[serde(default, deserialize_with = "word_or_number")]
    old: Option<String>,
}

impl Request for Diff {
    type Response = Page<ChangeRow>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        let new = call.open_site()?;
        let comparison = new.compare(&old_side(self.old, &new, call)?, new.crawl()?.id)?;
        call.note_all(comparison.other_settings().into_iter().chain(comparison.remarks()));
        call.page().with(&comparison.changes, |change| ChangeRow::of(change, call.text()))
    }
}

/// A redirect for each old URL that the new crawl lacks, with its confidence and evidence.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Redirects {
    /// The old side: a crawl's number, or the name of another project. By default, the crawl before.
    #[serde(default, deserialize_with = "word_or_number")]
    old: Option<String>,
    /// Leave the less certain rows without a target.
    confidence: Option<Id<Confidence>>,
}

impl Request for Redirects {
    type Response = Page<RedirectRow>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        let new = call.open_site()?;
        let redirects =
            new.redirects(&old_side(self.old, &new, call)?)?.at_least(self.confidence.map(|least| least.0));
        if !redirects.is_complete {
            call.app.warn(message!("redirects-incomplete"));
        }
        call.app.note(redirects.totals());
        call.page().with(&redirects.map.proposals, |proposal| RedirectRow::of(proposal, call.text()))
    }
}

/// The result of the last recheck: what became of each finding of its URLs since the last whole crawl.
#[derive(Deserialize, JsonSchema)]
pub(super) struct RecheckResult {}

impl Request for RecheckResult {
    type Response = Page<RecheckRow>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        refuse_if_superseded(call)?;
        let rechecked =
            call.open_site()?.rechecked()?.ok_or_else(|| Error::NotFound(message!("recheck-none")))?;
        rechecked.alerts.iter().for_each(|alert| call.app.warn(alert.clone()));
        call.note_all(rechecked.conclusion().into_iter().chain(rechecked.urls));
        call.page().with(&rechecked.findings, |finding| RecheckRow::of(finding, call.text()))
    }
}

/// While a later recheck runs, or after it has failed, the stored result would pass for its own.
fn refuse_if_superseded(call: &Call) -> Result {
    let name = call.project.as_ref().map(Workspace::name_of);
    let job = call.service.workspace.job();
    let Some(job) =
        job.filter(|job| job.task == Task::Recheck && name == Some(Workspace::name_of(&job.project)))
    else {
        return Ok(());
    };
    let state = job.state();
    match state.stage {
        Stage::Done | Stage::Preparing => Ok(()),
        Stage::Running | Stage::Stopping => Err(StoreError::InUse.into()),
        Stage::Stopped | Stage::Failed => {
            Err(Error::Failed(state.messages.back().cloned().unwrap_or(message!("live-interrupted"))))
        }
    }
}
