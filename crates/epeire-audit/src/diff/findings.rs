//! The findings that are new, have spread, are fixed, or were not checked again.

use std::collections::BTreeMap;

use epeire_store::{Result, StoredFinding};
use epeire_text::message;
use rustc_hash::FxHashSet;

use super::{Change, Harm, Kind, Side};
use crate::coverage::Unseen;
use crate::{Check, FAMILIES};

/// What the new crawl did with a URL of the old one.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Revisit {
    Indexable,
    /// It was indexable, and is now marked noindex.
    NowNoindex,
    /// It got some other answer.
    Answered,
    /// The old crawl fetched it, and the new one did not, or could not read it.
    Missed,
    /// Neither fetched it as one of its URLs.
    Unknown,
}

pub(super) struct FindingsDiff<'a> {
    pub old: Side<'a>,
    pub new: Side<'a>,
    pub unseen: &'a Unseen,
    pub translate: &'a dyn Fn(&str) -> String,
    pub revisit: &'a dyn Fn(&str) -> Revisit,
}

fn concerns_sources(check: &str) -> bool {
    Check::find(check).is_some_and(|check| check.concerns_sources)
}

/// It only runs on indexable pages, and a noindex is not among its fixes.
fn is_hidden_by_noindex(check: &str) -> bool {
    let families =
        FAMILIES.iter().filter(|family| ["on-page", "markup", "structured-data"].contains(&family.id));
    families.flat_map(|family| family.checks).any(|own| own.id == check)
        && !["title-duplicate", "search-page-indexable", "placeholder-content"].contains(&check)
}

impl FindingsDiff<'_> {
    /// By URL and check, with the most severe of each.
    fn load(
        side: Side,
        translate: &dyn Fn(&str) -> String,
    ) -> Result<BTreeMap<(String, String), StoredFinding>> {
        let mut findings = BTreeMap::new();
        side.store.each_finding(side.crawl.id, None, |finding| {
            let moved = translate(&finding.url);
            let known: &mut StoredFinding =
                findings.entry((moved, finding.check.clone())).or_insert_with(|| finding.clone());
            if (finding.severity, finding.source_count) > (known.severity, known.source_count) {
                *known = finding;
            }
        })?;
        Ok(findings)
    }

    /// The checks that did not run, or only in part where the other crawl asked for more.
    fn idle_checks(&self, side: Side) -> Result<FxHashSet<String>> {
        let differ_in_outbound = self.old.crawl.plan.checks_outbound != self.new.crawl.plan.checks_outbound;
        let skipped = side.store.skipped_checks(side.crawl.id)?.into_iter();
        Ok(skipped
            .filter(|(_, reason)| !reason.is_partial() || differ_in_outbound)
            .map(|(check, _)| check)
            .collect())
    }

    fn was_checked_again(&self, finding: &StoredFinding) -> Result<bool> {
        let check = finding.check.as_str();
        let own = (self.revisit)(&finding.url);
        let needs_sitemaps = check.starts_with("sitemap-") || check == "orphan-page";
        let compares_pages = check.contains("duplicate") || check.starts_with("hreflang-");
        let has_gaps =
            !self.unseen.unread.is_empty() || self.old.crawl.plan.scope != self.new.crawl.plan.scope;
        if (needs_sitemaps && self.unseen.lacks_sitemaps) || (compares_pages && has_gaps) {
            return Ok(false);
        }
        if !concerns_sources(check) {
            return Ok(own != Revisit::Missed && !(own == Revisit::NowNoindex && is_hidden_by_noindex(check)));
        }
        let id = finding.url.parse().ok().map(|url| self.old.store.find_url(&url)).transpose()?.flatten();
        if id.is_some_and(|id| self.unseen.unread.contains(&id)) {
            return Ok(false);
        }
        // A broken URL that now works is fixed wherever the links to it are.
        let is_repaired = own == Revisit::Indexable && check.starts_with("broken-");
        let sources = self.old.store.sources_of(finding)?;
        // Only the first few are stored.
        let lacks_sources = has_gaps && finding.source_count as usize > sources.len();
        Ok(is_repaired
            || (!lacks_sources && sources.iter().all(|source| (self.revisit)(source) != Revisit::Missed)))
    }

    pub fn changes(&self) -> Result<Vec<Change>> {
        let then = Self::load(self.old, self.translate)?;
        let now = Self::load(self.new, &str::to_owned)?;
        let idle_then = self.idle_checks(self.old)?;
        let idle_now = self.idle_checks(self.new)?;
        let mut changes = Vec::new();
        for (key @ (url, check), finding) in &now {
            let harm = if finding.accepted.is_some() { Harm::Info } else { finding.severity.into() };
            let value = (finding.clicks.unwrap_or_default(), finding.weight);
            let change =
                |kind, before| Change { value, ..Change::new(kind, harm, url, before, Some(check.clone())) };
            match then.get(key) {
                None if !idle_then.contains(check) => changes.push(change(Kind::NewFinding, None)),
                Some(old) if concerns_sources(check) && finding.source_count > old.source_count => {
                    let detail =
                        message!("diff-spread", before = old.source_count, after = finding.source_count);
                    changes.push(change(Kind::SpreadFinding, Some(check.clone())).with(detail));
                }
                _ => {}
            }
        }
        for ((url, check), finding) in then.iter().filter(|(key, _)| !now.contains_key(key)) {
            let is_fixed = !idle_now.contains(check) && self.was_checked_again(finding)?;
            let (kind, harm) = if is_fixed {
                (Kind::MendedFinding, Harm::Info)
            } else {
                (Kind::UncheckedFinding, Harm::Notice)
            };
            changes.push(Change::new(kind, harm, url, Some(check.clone()), None));
        }
        Ok(changes)
    }
}
