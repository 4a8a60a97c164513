//! What became of the findings of a few URLs, once those were fetched again.

mod selection;

use epeire_audit::diff::{Change, Kind, concerns_sources};
use epeire_store::StoredFinding;
use epeire_text::{Message, Text};
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;
use strum::VariantNames;
use url::Url;

use crate::diff::OldSide;
use crate::{Result, Snapshot};

pub const URL_LIMIT: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum State {
    New,
    Remains,
    /// Fewer pages have it. The others may not have been fetched again.
    Reduced,
    /// Only a whole crawl can tell.
    NotChecked,
    Gone,
}

pub struct RecheckedFinding {
    /// As it is now, or else as it was.
    pub finding: StoredFinding,
    pub state: State,
    sources_before: u32,
}

pub struct Rechecked {
    /// A sentence for each named URL.
    pub urls: Vec<Message>,
    /// What is left to do comes first.
    pub findings: Vec<RecheckedFinding>,
    /// The errors that can keep the whole site out of search.
    pub alerts: Vec<Message>,
    time: Timestamp,
    /// Of the findings on other URLs.
    new_elsewhere: usize,
    gone_elsewhere: usize,
}

impl RecheckedFinding {
    pub fn detail(&self, text: &Text) -> String {
        match self.state {
            State::Reduced => {
                t!(text, "recheck-reduced", before = self.sources_before, after = self.finding.source_count)
            }
            _ => self.finding.evidence(text),
        }
    }
}

impl Rechecked {
    /// The totals, and what to do about a finding that stays.
    pub fn conclusion(&self) -> Vec<Message> {
        let count = |states: &[State]| self.findings.iter().filter(|own| states.contains(&own.state)).count();
        let left = count(&[State::Remains, State::Reduced]);
        let totals = message!(
            "recheck-totals",
            time = format!("{:.0}", self.time),
            gone = count(&[State::Gone]),
            left = left,
            new = count(&[State::New]),
            unchecked = count(&[State::NotChecked])
        );
        let elsewhere = (self.new_elsewhere + self.gone_elsewhere > 0)
            .then(|| message!("recheck-elsewhere", new = self.new_elsewhere, gone = self.gone_elsewhere));
        [totals]
            .into_iter()
            .chain(elsewhere)
            .chain((left > 0).then(|| message!("recheck-other-pages")))
            .collect()
    }
}

fn check_of(change: &Change) -> Option<&String> {
    change.before.as_ref().or(change.after.as_ref())
}

impl Snapshot {
    /// Against the last whole crawl, since a recheck replaces the one before it. `None` unless this crawl is one.
    pub fn rechecked(&self) -> Result<Option<Rechecked>> {
        let crawl = self.crawl()?;
        let named = &crawl.plan.rechecked;
        let Some(base) = crawl.previous_of_site(&self.crawls).filter(|_| crawl.is_a_recheck()) else {
            return Ok(None);
        };
        let old = self.app.open_apart(base.id)?;
        let comparison = self.compare(&OldSide::Crawl(base.id), crawl.id)?;
        let has_change = |(url, check): &(String, String), kind| {
            comparison
                .changes
                .iter()
                .any(|change| change.kind == kind && change.url == *url && check_of(change) == Some(check))
        };
        let mut now = self.findings_about(named)?;
        let mut findings = Vec::new();
        for (key, before) in old.findings_about(named)? {
            // The named page may have dropped a link that other pages still have.
            let after = now.remove(&key).map_or_else(|| self.finding(&key), |after| Ok(Some(after)))?;
            let state = match &after {
                None if has_change(&key, Kind::MendedFinding) => State::Gone,
                None => State::NotChecked,
                Some(after) if concerns_sources(&after.check) && after.source_count < before.source_count => {
                    State::Reduced
                }
                Some(_) if epeire_audit::Check::find(&key.1).is_some_and(|check| check.needs_whole_crawl) => {
                    State::NotChecked
                }
                Some(_) => State::Remains,
            };
            findings.push(RecheckedFinding {
                state,
                sources_before: before.source_count,
                finding: after.unwrap_or(before),
            });
        }
        findings.extend(now.into_values().map(|finding| RecheckedFinding {
            finding,
            state: State::New,
            sources_before: 0,
        }));
        findings.sort_by_key(|own| (own.state, std::cmp::Reverse(own.finding.severity)));
        let describe = |url: &Url| {
            let reason = self.inspection(url)?.map(|inspection| inspection.indexability.reason);
            Ok(match reason {
                Some(reason) => {
                    message!("recheck-url", url = url, verdict = Message::of("verdict", &reason.verdict()))
                }
                None if self.is_robots_or_sitemap(url)? => message!("recheck-file", url = url),
                None => message!("recheck-no-page", url = url),
            })
        };
        let count_elsewhere = |kind| {
            let is_listed = |change: &Change| {
                findings
                    .iter()
                    .any(|own| own.finding.url == change.url && check_of(change) == Some(&own.finding.check))
            };
            comparison.changes.iter().filter(|change| change.kind == kind && !is_listed(change)).count()
        };
        Ok(Some(Rechecked {
            urls: named.iter().map(describe).collect::<Result<_>>()?,
            alerts: self
                .report()?
                .alerts()
                .into_iter()
                .map(|alert| message!("audit-alert", alert = alert))
                .collect(),
            time: crawl.started_at,
            new_elsewhere: count_elsewhere(Kind::NewFinding),
            gone_elsewhere: count_elsewhere(Kind::MendedFinding),
            findings,
        }))
    }

    fn finding(&self, (url, check): &(String, String)) -> Result<Option<StoredFinding>> {
        let mut found = None;
        self.store.each_finding_of(self.crawl()?.id, check, |finding| {
            if finding.url == *url {
                found = Some(finding);
            }
        })?;
        Ok(found)
    }
}
