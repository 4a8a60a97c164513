//! What differs between two crawls, and the redirects from one to the other.

use epeire_audit::diff::Change;
use epeire_audit::migration::Proposal;
use epeire_model::Severity;
use epeire_text::Text;
use schemars::JsonSchema;
use serde::Serialize;

use super::code;
use crate::recheck::{RecheckedFinding, State};

#[derive(Serialize, JsonSchema)]
pub struct ChangeRow {
    url: String,
    change: &'static str,
    before: Option<String>,
    after: Option<String>,
    detail: Option<String>,
    severity: &'static str,
    target: Option<String>,
}

impl ChangeRow {
    pub fn of(change: &Change, text: &Text) -> ChangeRow {
        ChangeRow {
            url: change.url.clone(),
            change: change.kind.into(),
            before: change.before.clone(),
            after: change.after.clone(),
            detail: change.detail.as_ref().map(|detail| text.say(detail)),
            severity: change.harm.into(),
            target: change.target.clone(),
        }
    }
}

#[derive(Serialize, JsonSchema)]
pub struct RedirectRow {
    url: String,
    target: Option<String>,
    /// `high`, `medium` or `low`.
    confidence: &'static str,
    evidence: String,
    clicks: Option<u64>,
    backlinks: Option<u64>,
    visits: Option<u64>,
    hits: Option<u64>,
    /// Why the row cannot become a rule.
    problem: Option<String>,
}

impl RedirectRow {
    pub fn of(proposal: &Proposal, text: &Text) -> RedirectRow {
        RedirectRow {
            url: proposal.url.clone(),
            target: proposal.target.clone(),
            confidence: proposal.confidence.into(),
            evidence: text.say(&proposal.evidence()),
            clicks: proposal.value.clicks,
            backlinks: proposal.value.backlinks,
            visits: proposal.value.visits,
            hits: proposal.value.hits,
            problem: proposal.problem.as_ref().map(code),
        }
    }
}

#[derive(Serialize, JsonSchema)]
pub struct RecheckRow {
    url: String,
    check: String,
    severity: Severity,
    state: State,
    detail: String,
}

impl RecheckRow {
    pub fn of(rechecked: &RecheckedFinding, text: &Text) -> RecheckRow {
        let finding = &rechecked.finding;
        RecheckRow {
            url: finding.url.clone(),
            check: finding.check.clone(),
            severity: finding.severity,
            state: rechecked.state,
            detail: rechecked.detail(text),
        }
    }
}
