//! Which findings concern a few named URLs, and which other URLs they depend on.

use std::collections::{BTreeMap, BTreeSet};

use epeire_audit::Check;
use epeire_audit::diff::concerns_sources;
use epeire_crawl::Recheck;
use epeire_model::{Evidence, UrlId};
use epeire_store::StoredFinding;
use url::Url;

use crate::{Error, Result, Snapshot};

/// Of the URLs that are fetched because a named one's findings depend on them.
const RELATED_LIMIT: usize = 100;
const DUPLICATES_FETCHED: usize = 10;
/// A sitemap may list pages that the crawl never saw.
const NEW_URL_LIMIT: u64 = 50;

/// By URL and check.
type Findings = BTreeMap<(String, String), StoredFinding>;

impl Snapshot {
    /// The open findings on these URLs, on the links that they hold, and on the clusters that they are in.
    pub(super) fn findings_about(&self, named: &[Url]) -> Result<Findings> {
        let store = &self.store;
        let crawl = self.crawl()?.id;
        let mut linked = BTreeSet::new();
        let mut originals = BTreeSet::new();
        for id in self.ids_of(named.iter().cloned())? {
            for edge in store.edges(crawl, id)? {
                linked.insert(store.address(edge.target)?);
            }
            originals.extend(
                store.cluster_of(crawl, id)?.first().map(|pair| store.address(pair.original)).transpose()?,
            );
        }
        let is_named = |url: &str| named.iter().any(|own| own.as_str() == url);
        let is_of_a_cluster = |finding: &StoredFinding| {
            originals.contains(&finding.url)
                && ["duplicates", "duplicate-content"].iter().any(|end| finding.check.ends_with(end))
        };
        let mut candidates = Vec::new();
        store.each_finding(crawl, None, |finding| {
            if finding.accepted.is_none()
                && (is_named(&finding.url) || is_of_a_cluster(&finding) || concerns_sources(&finding.check))
            {
                candidates.push(finding);
            }
        })?;
        candidates.sort_by_key(|finding| (finding.severity, finding.source_count));
        let mut findings = Findings::new();
        for finding in candidates {
            let has_links = Check::find(&finding.check).is_some_and(Check::has_links);
            if is_named(&finding.url)
                || is_of_a_cluster(&finding)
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

    /// Every recheck reads them again.
    pub(super) fn is_robots_or_sitemap(&self, url: &Url) -> Result<bool> {
        let is_its = |origin: &str| url.as_str().strip_prefix(origin) == Some("/robots.txt");
        Ok(self.robots_files()?.iter().any(|file| is_its(&file.origin))
            || self.store.sitemap_files(self.crawl()?.id)?.iter().any(|file| file.url == *url))
    }

    /// A link is fixed at either end, and a change of template leaves twins as alike as they were.
    fn related_urls(&self, finding: &StoredFinding, is_named: bool) -> Result<Vec<String>> {
        let mut twins = Vec::new();
        match finding.detail() {
            _ if !is_named => return Ok(vec![finding.url.clone()]),
            _ if concerns_sources(&finding.check) => return self.sources_of(finding),
            Some(
                Evidence::TitleDuplicate { .. }
                | Evidence::DescriptionMissingOrDuplicate { other: Some(_), .. },
            ) => {
                self.store.each_finding_of(self.crawl()?.id, &finding.check, |other| {
                    twins.extend(
                        (other.cause == finding.cause && other.url != finding.url).then_some(other.url),
                    );
                })?;
            }
            _ => {}
        }
        twins.sort();
        twins.truncate(DUPLICATES_FETCHED);
        Ok(twins)
    }

    pub(crate) fn urls_to_recheck(&self, typed: &[String]) -> Result<Recheck> {
        let crawl = self.crawl()?;
        let mut named = typed.iter().map(|typed| self.url(typed)).collect::<Result<Vec<_>>>()?;
        let mut seen = BTreeSet::new();
        named.retain(|url| seen.insert(url.clone()));
        let findings = self.findings_about(&named)?;
        for url in &named {
            let has_a_finding = findings.keys().any(|(own, _)| own == url.as_str());
            if !has_a_finding && self.inspection(url)?.is_none() && !self.is_robots_or_sitemap(url)? {
                return Err(Error::Usage(message!(
                    "recheck-unknown-url",
                    url = url,
                    nearest = self.nearest_url(url)?
                )));
            }
        }
        let mut to_fetch = self.ids_of(named.iter().cloned())?;
        for id in to_fetch.clone() {
            let cluster = self.store.cluster_of(crawl.id, id)?;
            to_fetch
                .extend(cluster.iter().take(DUPLICATES_FETCHED).flat_map(|pair| [pair.original, pair.page]));
        }
        for finding in findings.values() {
            let related = self.related_urls(finding, named.iter().any(|url| url.as_str() == finding.url))?;
            to_fetch.extend(self.ids_of(related.iter().filter_map(|url| url.parse().ok()))?);
        }
        let mut seen = BTreeSet::new();
        to_fetch.retain(|&id| seen.insert(id));
        to_fetch.truncate(named.len() + RELATED_LIMIT);
        // Past a limit lies the rest of the site.
        let has_limit = crawl.plan.max_pages.is_some() || crawl.plan.max_seconds.is_some();
        let new_url_limit = if has_limit && !self.summary()?.is_complete() { 0 } else { NEW_URL_LIMIT };
        Ok(Recheck { named, to_fetch, new_url_limit })
    }
}
