//! The findings that are new, have spread, are fixed, or were not checked again.

use std::collections::BTreeMap;

use epeire_model::{Evidence, Severity, Verdict};
use epeire_store::{Result, StoredFinding};
use epeire_text::message;
use rustc_hash::{FxHashMap, FxHashSet};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{Change, Harm, Kind, Side};
use crate::Check;
use crate::coverage::Unseen;

/// What the new crawl did with a URL of the old one.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Revisit {
    Answered {
        before: Verdict,
        now: Verdict,
    },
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

/// Its findings are fixed, or may be, on the pages that lead to their URL.
pub fn concerns_sources(check: &str) -> bool {
    Check::find(check).is_some_and(|check| check.concerns_sources)
}

/// A hash of a URL and a check.
type Key = [u64; 2];
/// A finding's severity, and how many sources it has.
type Extent = (Severity, u32);

fn key_of(url: &str, check: &str) -> Key {
    [1, 2].map(|seed| xxh3_64_with_seed(url.as_bytes(), xxh3_64_with_seed(check.as_bytes(), seed)))
}

fn extent_of(finding: &StoredFinding) -> Extent {
    (finding.severity, finding.source_count)
}

/// The greatest for each key. Most findings do not change, so only this much is held of them.
fn extents(side: Side, translate: &dyn Fn(&str) -> String) -> Result<FxHashMap<Key, Extent>> {
    let mut extents = FxHashMap::<Key, Extent>::default();
    side.store.each_finding(side.crawl.id, None, |finding| {
        let own = extent_of(&finding);
        let known = extents.entry(key_of(&translate(&finding.url), &finding.check)).or_insert(own);
        *known = own.max(*known);
    })?;
    Ok(extents)
}

/// By URL and check, with the most severe of each.
fn load(
    side: Side,
    translate: &dyn Fn(&str) -> String,
    is_wanted: impl Fn(&Key) -> bool,
) -> Result<BTreeMap<(String, String), StoredFinding>> {
    let mut findings = BTreeMap::<_, StoredFinding>::new();
    side.store.each_finding(side.crawl.id, None, |finding| {
        let url = translate(&finding.url);
        if is_wanted(&key_of(&url, &finding.check)) {
            let known = findings.entry((url, finding.check.clone())).or_insert_with(|| finding.clone());
            if extent_of(&finding) > extent_of(known) {
                *known = finding;
            }
        }
    })?;
    Ok(findings)
}

/// The page is still served, but the check no longer audits it.
fn is_hidden(finding: &StoredFinding, page: Revisit) -> bool {
    let (Revisit::Answered { before, now }, Some(check)) = (page, Check::find(&finding.check)) else {
        return false;
    };
    // To take a duplicate out of the index is a fix.
    let is_a_duplicate =
        || matches!(finding.detail(), Some(Evidence::DescriptionMissingOrDuplicate { count: 1.., .. }));
    now > Verdict::Redirect && (check.audits)(before) && !(check.audits)(now) && !is_a_duplicate()
}

impl FindingsDiff<'_> {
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
        if is_hidden(finding, own) {
            return Ok(false);
        }
        if !concerns_sources(check) {
            return Ok(own != Revisit::Missed);
        }
        let id = finding.url.parse().ok().map(|url| self.old.store.find_url(&url)).transpose()?.flatten();
        if id.is_some_and(|id| self.unseen.unread.contains(&id)) {
            return Ok(false);
        }
        // A broken URL that now works is fixed wherever the links to it are. That of a broken fragment always worked.
        let is_repaired = matches!(own, Revisit::Answered { now: Verdict::Indexable, .. })
            && check.starts_with("broken-")
            && check != "broken-fragment";
        let sources: Vec<Revisit> =
            self.old.store.sources_of(finding)?.iter().map(|url| (self.revisit)(url)).collect();
        // Only the first few are stored.
        let lacks_sources = has_gaps && finding.source_count as usize > sources.len();
        let are_all_hidden = !sources.is_empty() && sources.iter().all(|&source| is_hidden(finding, source));
        Ok(is_repaired || !(lacks_sources || are_all_hidden || sources.contains(&Revisit::Missed)))
    }

    pub fn changes(&self) -> Result<Vec<Change>> {
        let then = extents(self.old, self.translate)?;
        let now = extents(self.new, &str::to_owned)?;
        let is_changed = |key: &Key| then.get(key).is_none_or(|before| now[key].1 > before.1);
        let new_or_spread = load(self.new, &str::to_owned, is_changed)?;
        let vanished = load(self.old, self.translate, |key| !now.contains_key(key))?;
        let idle_then = self.idle_checks(self.old)?;
        let idle_now = self.idle_checks(self.new)?;
        let mut changes = Vec::new();
        for ((url, check), finding) in &new_or_spread {
            let harm = if finding.accepted.is_some() { Harm::Info } else { finding.severity.into() };
            let value = (finding.clicks.unwrap_or_default(), finding.weight);
            let change =
                |kind, before| Change { value, ..Change::new(kind, harm, url, before, Some(check.clone())) };
            match then.get(&key_of(url, check)) {
                None if !idle_then.contains(check) => changes.push(change(Kind::NewFinding, None)),
                Some(&(_, before)) if concerns_sources(check) => {
                    let detail = message!("diff-spread", before = before, after = finding.source_count);
                    changes.push(change(Kind::SpreadFinding, Some(check.clone())).with(detail));
                }
                _ => {}
            }
        }
        for ((url, check), finding) in &vanished {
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
