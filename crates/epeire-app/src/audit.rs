//! An audit: the findings that the user asks for, a baseline of known ones, and the gate for a CI job.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use epeire_audit::{Check, Report};
use epeire_model::{Crawl, Severity, SkipReason};
pub use epeire_store::StoredFinding;
use epeire_text::Message;
use serde::Serialize;
use serde_json::json;

use crate::arguments::one_of;
use crate::files::NewFile;
use crate::input::baseline::Baseline;
use crate::pages::{CauseKey, Reader};
use crate::pages::{FindingFilter, FindingList};
use crate::settings::check_named;
use crate::spelling::closest;
use crate::{Caveat, Error, Result, Snapshot};

#[derive(Args, Default)]
pub struct AuditRequest {
    #[arg(long, value_name = "ID", value_delimiter = ',', value_parser = check_named)]
    pub check: Vec<&'static Check>,
    #[arg(long, value_name = "SEVERITY", value_parser = one_of::<Severity>(), ignore_case = true)]
    pub severity: Option<Severity>,
    #[arg(long, value_name = "NAME")]
    pub segment: Option<String>,
    #[arg(long, value_name = "SEVERITY", value_parser = one_of::<Severity>(), ignore_case = true)]
    pub fail_on: Option<Severity>,
    #[arg(long, value_name = "FILE")]
    pub baseline: Option<PathBuf>,
}

impl AuditRequest {
    fn wants_all(&self) -> bool {
        self.check.is_empty() && self.severity.is_none() && self.segment.is_none() && self.baseline.is_none()
    }

    pub fn wants_check(&self, id: &str) -> bool {
        self.check.is_empty() || self.check.iter().any(|check| check.id == id)
    }

    pub fn wants(&self, finding: &StoredFinding) -> bool {
        self.wants_check(&finding.check)
            && Some(finding.severity) >= self.severity
            && self.segment.as_ref().is_none_or(|selected| {
                finding.segment.as_ref().is_some_and(|own| epeire_audit::segment_includes(selected, own))
            })
    }
}

#[derive(Serialize)]
pub struct SkippedCheck {
    pub check: &'static str,
    pub reason: SkipReason,
}

#[derive(Serialize)]
pub struct Audit<'a> {
    pub crawl: &'a Crawl,
    pub caveats: Vec<Caveat>,
    pub report: Report,
    /// How many findings the baseline excuses.
    pub known: u64,
    pub skipped: Vec<SkippedCheck>,
    #[serde(skip)]
    pub request: &'a AuditRequest,
    #[serde(skip)]
    pub snapshot: &'a Snapshot,
    #[serde(skip)]
    baseline: Baseline,
}

impl Snapshot {
    pub fn audit<'a>(&'a self, request: &'a AuditRequest) -> Result<Audit<'a>> {
        let baseline = request
            .baseline
            .as_deref()
            .map(|path| Baseline::read(&self.app, path))
            .transpose()?
            .unwrap_or_default();
        let crawl = self.crawl()?;
        let mut left = baseline.clone();
        let mut known = 0;
        let is_shown = |finding: &StoredFinding| {
            let is_known = request.wants(finding) && left.excuses(finding);
            known += u64::from(is_known);
            request.wants(finding) && !is_known
        };
        let report = match request.wants_all() {
            true => Report::of(&self.store, crawl.id)?,
            false => Report::of_some(&self.store, crawl.id, is_shown)?,
        };
        let named = self.config.segments.iter().map(|(name, _)| name.as_str());
        let segments = report.segments.iter().map(|row| row.segment.as_str()).chain(named);
        if let Some(name) = request
            .segment
            .as_ref()
            .filter(|&name| segments.clone().all(|known| !epeire_audit::segment_includes(name, known)))
        {
            return Err(Error::Usage(message!(
                "error-unknown-segment",
                name = name,
                nearest = closest(name, segments)
            )));
        }
        let mut skipped = self.skipped_checks()?;
        skipped.retain(|skipped| request.wants_check(skipped.check));
        Ok(Audit {
            crawl,
            caveats: self.caveats()?,
            report,
            known,
            skipped,
            request,
            snapshot: self,
            baseline,
        })
    }

    /// The checks that could not run, or not on every page, in the catalogue's order.
    pub fn skipped_checks(&self) -> Result<Vec<SkippedCheck>> {
        let stored = self.store.skipped_checks(self.crawl()?.id)?;
        let skipped = |check: &'static Check| {
            let (_, reason) = stored.iter().find(|(id, _)| id == check.id)?;
            Some(SkippedCheck { check: check.id, reason: reason.clone() })
        };
        Ok(Check::all().filter_map(skipped).collect())
    }

    /// The first of the pages that lead to a finding's URL.
    pub fn sources_of(&self, finding: &StoredFinding) -> Result<Vec<String>> {
        Ok(self.store.sources_of(finding)?)
    }

    pub fn findings_where(&self, pages: &Reader, filter: &FindingFilter) -> Result<FindingList<'_>> {
        Ok(pages.findings_where(&self.store, filter)?)
    }

    /// One page of a check's causes, the most important first: each one's main finding, and how many it has.
    pub fn causes_of(
        &self,
        pages: &Reader,
        check: &str,
        skip: u64,
        limit: u64,
    ) -> Result<Vec<(StoredFinding, u64)>> {
        Ok(pages.causes(&self.store, check, skip, limit)?)
    }

    /// One page of a cause's findings, the most important first.
    pub fn findings_of(
        &self,
        pages: &Reader,
        cause: CauseKey,
        skip: u64,
        limit: u64,
    ) -> Result<Vec<StoredFinding>> {
        Ok(pages.findings(&self.store, cause, skip, limit)?)
    }

    /// One finding to a line, sorted, so that version control shows what changes.
    pub fn save_baseline(&self, path: &Path) -> Result {
        let crawl = self.crawl()?;
        if !crawl.is_finished() || self.caveats()?.iter().any(makes_result_outdated) {
            return Err(Error::Failed(message!("audit-baseline-unfinished")));
        }
        let mut lines = Vec::new();
        self.store.each_finding(crawl.id, None, |finding| {
            if finding.accepted.is_none() {
                lines.push([finding.check, finding.url]);
            }
        })?;
        lines.sort();
        let mut file = NewFile::create(path)?;
        let mut out = std::io::BufWriter::new(&mut file);
        if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("csv")) {
            let mut table = csv::Writer::from_writer(&mut out);
            let header = ["check", "url"].map(String::from);
            [header]
                .iter()
                .chain(&lines)
                .try_for_each(|row| table.write_record(row))
                .map_err(std::io::Error::from)?;
            table.flush()?;
        } else {
            lines
                .iter()
                .try_for_each(|[check, url]| writeln!(out, "{}", json!({ "check": check, "url": url })))?;
        }
        out.flush()?;
        drop(out);
        file.finish()?;
        self.app.note(message!("audit-baseline-saved", count = lines.len(), path = path.to_string_lossy()));
        Ok(())
    }
}

/// The site was crawled again since, and that crawl did not end.
fn makes_result_outdated(caveat: &Caveat) -> bool {
    matches!(caveat, Caveat::LaterFailed { .. } | Caveat::LaterUnfinished { .. })
}

impl Audit<'_> {
    pub fn skip_reason(&self, check: &str) -> Option<&SkipReason> {
        let skipped = self.skipped.iter().find(|skipped| skipped.check == check);
        skipped.map(|skipped| &skipped.reason).filter(|reason| !reason.is_partial())
    }

    /// Every finding that was asked for and is neither accepted nor in the baseline, in the report's order.
    pub fn each_finding(&self, mut visit: impl FnMut(StoredFinding) -> Result) -> Result {
        let mut baseline = self.baseline.clone();
        let sections: Vec<_> =
            self.report.sections.iter().map(|section| (section.check.as_str(), section.severity)).collect();
        self.snapshot.store.each_finding_in_order(self.crawl.id, &sections, |finding| {
            let is_open = finding.accepted.is_none() && self.request.wants(&finding);
            if is_open && !baseline.excuses(&finding) { visit(finding) } else { Ok(()) }
        })
    }

    /// The checks that did not run, a line for each reason.
    pub fn skipped_lines(&self) -> Vec<Message> {
        let mut checks = BTreeMap::<String, Vec<&str>>::new();
        for skipped in &self.skipped {
            let reason = self.snapshot.app.text().describe("lack", &skipped.reason);
            checks.entry(reason).or_default().push(skipped.check);
        }
        checks
            .iter()
            .map(|(reason, ids)| message!("audit-unevaluated", checks = ids, reason = reason))
            .collect()
    }

    /// What was not seen has not passed.
    pub fn why_inconclusive(&self) -> Option<Message> {
        if !self.is_finished() {
            return Some(message!("audit-gate-unfinished"));
        }
        let unseen =
            self.skipped.iter().find(|skipped| matches!(skipped.reason, SkipReason::SiteUnseen { .. }))?;
        Some(message!("audit-gate-unseen", lack = unseen.reason))
    }

    /// The settings that keep findings out of it.
    pub fn settings_in_force(&self) -> Vec<Message> {
        let config = &self.snapshot.config;
        let muted: Vec<&str> = config.mutes.iter().map(|(id, _)| id.as_str()).collect();
        let staging = config.is_staging.then(|| message!("report-limit-staging"));
        let mutes = (!muted.is_empty()).then(|| message!("report-limit-mutes", checks = muted));
        staging.into_iter().chain(mutes).collect()
    }

    /// The latest attempt at a crawl has ended.
    fn is_finished(&self) -> bool {
        self.crawl.is_finished()
            && !self.caveats.iter().any(|caveat| {
                makes_result_outdated(caveat) || matches!(caveat, Caveat::LaterElsewhere { .. })
            })
    }

    pub fn gate(&self) -> Result {
        let Some(gate) = self.request.fail_on else { return Ok(()) };
        let sections = self.report.sections.iter().filter(|section| section.severity >= gate);
        let count: u64 = sections.map(|section| section.count).sum();
        // An earlier crawl's findings may have been fixed since.
        if count > 0 && !self.caveats.iter().any(makes_result_outdated) {
            Err(Error::CheckFailed(message!("audit-gate", count = count, severity = gate)))
        } else {
            self.why_inconclusive().map_or(Ok(()), |reason| Err(Error::Failed(reason)))
        }
    }
}
