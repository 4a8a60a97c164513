//! Which findings concern a few named URLs, and what became of them once those were fetched again.

use std::collections::{BTreeMap, BTreeSet};

use epeire_audit::Check;
use epeire_audit::diff::Kind;
use epeire_crawl::Recheck;
use epeire_model::UrlId;
use epeire_page::LinkKind;
use epeire_store::StoredFinding;
use epeire_text::{Message, Text};
use schemars::JsonSchema;
use serde::Serialize;
use strum::VariantNames;
use url::Url;

use crate::diff::OldSide;
use crate::{Error, Result, Snapshot};

pub const URL_LIMIT: usize = 50;
/// Of the URLs that are fetched because a named one's findings depend on them.
const RELATED_LIMIT: usize = 100;
/// They rest on requests that only a whole crawl makes.
const NOT_TESTED_AGAIN: [&str; 5] = [
    "session-id-in-url",
    "no-conditional-get",
    "host-variant-duplicates",
    "favicon-missing",
    "broken-external-link",
];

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
}

/// By URL and check.
type Findings = BTreeMap<(String, String), StoredFinding>;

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
            gone = count(&[State::Gone]),
            left = left,
            new = count(&[State::New]),
            unchecked = count(&[State::NotChecked])
        );
        [totals].into_iter().chain((left > 0).then(|| message!("recheck-other-pages"))).collect()
    }
}

fn concerns_sources(finding: &StoredFinding) -> bool {
    Check::find(&finding.check).is_some_and(|check| check.concerns_sources)
}

impl Snapshot {
    /// The open findings on these URLs, and on the links that they hold.
    fn findings_about(&self, named: &[Url]) -> Result<Findings> {
        let store = &self.store;
        let crawl = self.crawl()?.id;
        let mut linked = BTreeSet::new();
        for id in self.ids_of(named.iter().cloned())? {
            for edge in store.edges(crawl, id)? {
                linked.insert(store.address(edge.target)?);
            }
        }
        let is_named = |url: &str| named.iter().any(|own| own.as_str() == url);
        let mut candidates = Vec::new();
        store.each_finding(crawl, None, |finding| {
            if finding.accepted.is_none() && (is_named(&finding.url) || concerns_sources(&finding)) {
                candidates.push(finding);
            }
        })?;
        candidates.sort_by_key(|finding| (finding.severity, finding.source_count));
        let mut findings = Findings::new();
        for finding in candidates {
            let has_links = Check::find(&finding.check).is_some_and(Check::has_links);
            if is_named(&finding.url)
                || (has_links && linked.contains(&finding.url))
                || store.sources_of(&finding)?.iter().any(|source| is_named(source))
            {
                findings.insert((finding.url.clone(), finding.check.clone()), finding);
            }
        }
        Ok(findings)
    }

    fn ids_of(&self, urls: impl Iterator<Item = Url>) -> Result<Vec<UrlId>> {
        Ok(urls.filter_map(|url| self.store.find_url(&url).transpose()).collect::<Result<_, _>>()?)
    }

    /// A link is fixed at either end, and a redirect or a canonical at its target too.
    pub(crate) fn urls_to_recheck(&self, typed: &[String]) -> Result<Recheck> {
        let crawl = self.crawl()?.id;
        let mut named = typed.iter().map(|typed| self.url(typed)).collect::<Result<Vec<_>>>()?;
        let mut seen = BTreeSet::new();
        named.retain(|url| seen.insert(url.clone()));
        let findings = self.findings_about(&named)?;
        for url in &named {
            // robots.txt and the sitemaps have findings, and no inspection.
            if findings.keys().all(|(own, _)| own != url.as_str()) && self.inspection(url)?.is_none() {
                return Err(Error::Usage(message!(
                    "recheck-unknown-url",
                    url = url,
                    nearest = self.nearest_url(url)?
                )));
            }
        }
        let mut urls = named.clone();
        for finding in findings.values().filter(|finding| concerns_sources(finding)) {
            match finding.url.parse() {
                Ok(url) if !named.contains(&url) => urls.push(url),
                _ => urls
                    .extend(self.sources_of(finding)?.iter().filter_map(|source| source.parse::<Url>().ok())),
            }
        }
        let mut pending = std::collections::VecDeque::from(self.ids_of(urls.into_iter())?);
        let mut to_fetch = Vec::new();
        while let Some(id) = pending.pop_front().filter(|_| to_fetch.len() < named.len() + RELATED_LIMIT) {
            if !to_fetch.contains(&id) {
                to_fetch.push(id);
                let edges = self.store.edges(crawl, id)?.into_iter();
                let leads_on =
                    |kind| matches!(kind, LinkKind::Redirect | LinkKind::Canonical | LinkKind::Hreflang);
                pending.extend(edges.filter(|edge| leads_on(edge.kind)).map(|edge| edge.target));
            }
        }
        Ok(Recheck { named, to_fetch })
    }

    /// Against the last crawl that was no recheck. `None` unless this crawl is one.
    pub fn rechecked(&self) -> Result<Option<Rechecked>> {
        let crawl = self.crawl()?;
        let named = &crawl.plan.rechecked;
        let base = self.crawls.iter().find(|other| {
            other.id < crawl.id
                && other.is_finished()
                && !other.is_a_recheck()
                && !other.is_a_list()
                && other.plan.start == crawl.plan.start
        });
        let Some(base) = base.filter(|_| crawl.is_a_recheck()) else { return Ok(None) };
        let old = self.app.open_apart(base.id)?;
        let comparison = self.compare(&OldSide::Crawl(base.id), crawl.id)?;
        let has_change = |(url, check): &(String, String), kind| {
            comparison.changes.iter().any(|change| {
                change.kind == kind
                    && change.url == *url
                    && change.before.as_ref().or(change.after.as_ref()) == Some(check)
            })
        };
        let mut now = self.findings_about(named)?;
        let mut findings = Vec::new();
        for (key, before) in old.findings_about(named)? {
            // The named page may have dropped a link that other pages still have.
            let after = now.remove(&key).map_or_else(|| self.finding(&key), |after| Ok(Some(after)))?;
            let state = match &after {
                None if has_change(&key, Kind::MendedFinding) => State::Gone,
                None => State::NotChecked,
                Some(after) if concerns_sources(after) && after.source_count < before.source_count => {
                    State::Reduced
                }
                Some(_) if NOT_TESTED_AGAIN.contains(&key.1.as_str()) => State::NotChecked,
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
                None => message!("recheck-no-page", url = url),
            })
        };
        Ok(Some(Rechecked { urls: named.iter().map(describe).collect::<Result<_>>()?, findings }))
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
