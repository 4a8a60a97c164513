//! Findings, and the checks behind them.

use epeire_audit::{Cause, Check, Section};
use epeire_model::Severity;
use epeire_store::StoredFinding;
use epeire_text::Text;
use schemars::JsonSchema;
use serde::Serialize;

use super::{code, in_thousandths, joined};
use crate::accept::ByDesignUrl;
use crate::audit::Audit;
use crate::{Result, Snapshot};

#[derive(Serialize, JsonSchema)]
pub struct FindingRow {
    check: String,
    severity: Severity,
    url: String,
    detail: String,
    /// Shared by the findings that one change would fix.
    cause: Option<String>,
    /// The first pages that lead to the URL, separated by spaces.
    sources: Option<String>,
    source_count: u32,
    /// The PageRank of the pages that it hits.
    weight: f64,
    segment: Option<String>,
    clicks: Option<u64>,
}

impl FindingRow {
    pub fn of(finding: StoredFinding, snapshot: &Snapshot) -> Result<FindingRow> {
        Ok(FindingRow {
            detail: finding.evidence(snapshot.app.text()),
            sources: joined(&snapshot.sources_of(&finding)?, " "),
            check: finding.check,
            severity: finding.severity,
            url: finding.url,
            cause: finding.cause,
            source_count: finding.source_count,
            weight: in_thousandths(finding.weight),
            segment: finding.segment,
            clicks: finding.clicks,
        })
    }
}

/// The findings of one check and one severity.
#[derive(Serialize, JsonSchema)]
pub struct PriorityRow {
    check: String,
    severity: Severity,
    title: String,
    findings: u64,
    clicks: Option<u64>,
    impact: String,
    remedy: String,
    /// For the site's CMS.
    advice: Option<String>,
    cause_count: u64,
    /// Those of highest impact.
    causes: Vec<CauseRow>,
}

/// The findings that one change would fix, with the most important of them.
#[derive(Serialize, JsonSchema)]
struct CauseRow {
    findings: u64,
    url: String,
    detail: String,
    /// How many pages lead to the URL, or are concerned.
    source_count: u32,
}

impl PriorityRow {
    pub fn of(section: &Section, causes_shown: usize, text: &Text) -> PriorityRow {
        let cause = |Cause { count, example, .. }: &Cause| CauseRow {
            findings: *count,
            url: example.url.clone(),
            detail: example.evidence(text),
            source_count: example.source_count,
        };
        PriorityRow {
            check: section.check.clone(),
            severity: section.severity,
            title: text.describe("check", &section.check),
            findings: section.count,
            clicks: section.clicks,
            impact: text.describe("impact", &section.check),
            remedy: text.describe("remedy", &section.check),
            advice: section.advice.as_ref().map(|advice| text.say(&advice.text)),
            cause_count: section.cause_count,
            causes: section.causes.iter().take(causes_shown).map(cause).collect(),
        }
    }
}

#[derive(Serialize, JsonSchema)]
pub struct CheckRow {
    check: &'static str,
    severity: Severity,
    basis: String,
    /// Null if the check could not run.
    findings: Option<u64>,
    title: String,
    /// Why it could not run.
    not_evaluated: Option<String>,
}

impl CheckRow {
    pub fn of(check: &Check, audit: Option<&Audit>, text: &Text) -> CheckRow {
        let skip_reason = audit.and_then(|audit| audit.skip_reason(check.id));
        let count = |audit: &Audit| {
            let own = audit.report.sections.iter().filter(|section| section.check == check.id);
            own.map(|section| section.count).sum()
        };
        CheckRow {
            check: check.id,
            severity: check.severity,
            basis: code(&check.basis),
            findings: audit.filter(|_| skip_reason.is_none()).map(count),
            title: text.describe("check", &check.id),
            not_evaluated: skip_reason.map(|reason| text.describe("lack", reason)),
        }
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Explanation {
    pub check: &'static str,
    pub severity: Severity,
    pub title: String,
    pub impact: String,
    pub remedy: String,
    pub basis: String,
}

impl Explanation {
    pub fn of(check: &Check, text: &Text) -> Explanation {
        Explanation {
            check: check.id,
            severity: check.severity,
            title: text.describe("check", &check.id),
            impact: text.describe("impact", &check.id),
            remedy: text.describe("remedy", &check.id),
            basis: text.describe("basis", &check.basis),
        }
    }
}

#[derive(Serialize, JsonSchema)]
pub struct AcceptedRow {
    check: String,
    severity: Severity,
    url: String,
    note: Option<String>,
    cause: Option<String>,
    detail: String,
}

impl AcceptedRow {
    pub fn all(audit: &Audit) -> Result<Vec<AcceptedRow>> {
        let row = |finding: StoredFinding| AcceptedRow {
            detail: finding.evidence(audit.snapshot.app.text()),
            check: finding.check,
            severity: finding.severity,
            url: finding.url,
            note: finding.accepted,
            cause: finding.cause,
        };
        let accepted = audit.snapshot.accepted_findings()?.into_iter();
        Ok(accepted.filter(|finding| audit.request.wants(finding)).map(row).collect())
    }
}

#[derive(Serialize, JsonSchema)]
pub struct ByDesignRow {
    url: String,
    kind: String,
}

impl From<ByDesignUrl> for ByDesignRow {
    fn from(ByDesignUrl { url, kind }: ByDesignUrl) -> ByDesignRow {
        ByDesignRow { url, kind: code(&kind) }
    }
}
