//! Whether crawl budget matters to a site, and where it goes.

mod account;
mod classes;
mod classifier;
mod closing;
mod topics;
mod waste;

use std::collections::BTreeMap;

use epeire_model::{Crawl, Verdict};
use epeire_store::{Result, Store};
use rustc_hash::{FxHashMap, FxHashSet};
use schemars::JsonSchema;
use serde::Serialize;
use url::{Position, Url};

use crate::logs::{Selection, UrlHits};
pub(crate) use account::by_pattern;
pub use account::{ClassHits, HitAccount};
pub(crate) use classes::share;
pub use classes::{RequestClass, whole_percent};
pub(crate) use classifier::Classifier;
pub use closing::Closing;
use closing::RuleTester;
pub use topics::Topic;
pub use waste::{Waste, WasteKind};

/// Google's rough guides: so many pages that change weekly, or so many that change daily.
const LARGE_SITE: u64 = 1_000_000;
const LIVELY_SITE: u64 = 10_000;
const DAY: f64 = 86_400.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Matters {
    #[default]
    No,
    /// Too small so far, in a crawl that met a limit.
    NotSoFar,
    /// Large enough, if its pages change daily.
    Maybe,
    Yes,
}

/// Google counts budget host by host.
#[derive(Debug, Default, Serialize, JsonSchema)]
pub struct Host {
    pub host: String,
    pub matters: Matters,
    /// The page URLs that a bot may fetch.
    pub pages: u64,
    pub indexable: u64,
    pub requests: u64,
    pub errors: u64,
    pub median_ms: Option<u32>,
    pub p95_ms: Option<u32>,
    /// The fewest pages that hold half of the PageRank.
    pub popular: u64,
    /// `None` until pages have been seen twice.
    pub changes_a_day: Option<u64>,
    /// Pages whose `lastmod` is under a week old.
    pub fresh: u64,
}

#[derive(Debug, Default, Serialize, JsonSchema)]
pub struct Spending {
    pub segment: String,
    pub requests: u64,
    pub wasted: u64,
}

#[derive(Debug, Serialize)]
pub struct Budget {
    /// For pages. Resources are left out.
    pub requests: u64,
    /// Those requests, by class.
    pub classes: BTreeMap<RequestClass, u64>,
    /// Googlebot's hits, for anything, if the project has logs.
    pub account: Option<HitAccount>,
    pub hosts: Vec<Host>,
    /// Largest first.
    pub waste: Vec<Waste>,
    pub segments: Vec<Spending>,
}

#[derive(Default)]
struct Measures {
    host: Host,
    times: Vec<u32>,
    ranks: Vec<f32>,
    changes: Option<f64>,
    has_gaps: bool,
}

impl Measures {
    fn close(mut self, host: String) -> Host {
        self.times.sort_unstable();
        self.ranks.sort_by(|a, b| b.total_cmp(a));
        let mut left = self.ranks.iter().sum::<f32>() / 2.0;
        let popular = self
            .ranks
            .iter()
            .take_while(|&rank| {
                left -= rank;
                left + rank > 0.0
            })
            .count() as u64;
        let changes_a_day = self.changes.map(|changes| changes.round() as u64);
        let matters = match (self.host.pages, changes_a_day) {
            (LARGE_SITE.., _) | (_, Some(LIVELY_SITE..)) => Matters::Yes,
            (LIVELY_SITE.., None) => Matters::Maybe,
            _ if self.has_gaps => Matters::NotSoFar,
            _ => Matters::No,
        };
        let time = |percent: usize| self.times.get(self.times.len() * percent / 100).copied();
        Host { host, matters, popular, changes_a_day, median_ms: time(50), p95_ms: time(95), ..self.host }
    }
}

impl Budget {
    pub fn of(store: &Store, crawl: &Crawl) -> Result<Budget> {
        let mut hosts = BTreeMap::<String, Measures>::new();
        let mut segments = BTreeMap::<String, Spending>::new();
        let mut classes = BTreeMap::new();
        let classifier = Classifier::load(store, crawl.id)?;
        let mut totals = waste::WasteTotals::new(store, crawl.id, &classifier)?;
        let mut tester = RuleTester::new(store, crawl)?;
        let mut fresh = FxHashSet::default();
        let mut changes_a_day = FxHashMap::default();
        store.each_candidate(crawl.id, crawl.id, |page| {
            fresh.extend(
                (page.lastmod > Some(crawl.started_at.as_second() - 7 * DAY as i64)).then_some(page.id),
            );
            if let Some(visits) = page.visits.filter(|visits| visits.revisits > 0) {
                let rate = f64::from(visits.changes) * DAY / visits.watched_seconds.max(1) as f64;
                changes_a_day.insert(page.id, rate.min(1.0));
            }
        })?;
        let analysed = store.analysed_urls(crawl.id)?;
        let indexable = classifier.indexable_pages();
        let mut gateways = FxHashSet::default();
        for page in analysed.iter().filter(|page| page.verdict != Verdict::BlockedByRobots) {
            let url = store.url(page.id)?;
            let Some(indexability) =
                store.indexability(crawl.id, page.id)?.filter(|_| page.credited_to.is_some())
            else {
                tester.protect(&url);
                continue;
            };
            let measures =
                hosts.entry(url[Position::BeforeHost..Position::AfterPort].to_owned()).or_default();
            measures.host.pages += 1;
            measures.host.indexable += u64::from(page.verdict == Verdict::Indexable);
            measures.has_gaps |= indexability.reason.leaves_a_gap();
            measures.ranks.push(page.pagerank);
            measures.host.fresh += u64::from(fresh.contains(&page.id));
            if let Some(rate) = changes_a_day.get(&page.id) {
                *measures.changes.get_or_insert(0.0) += rate;
            }
            let Some(stored) = store.response(crawl.id, page.id)? else { continue };
            measures.host.requests += 1;
            measures.host.errors +=
                u64::from(matches!(page.verdict, Verdict::FetchError | Verdict::ServerError));
            measures.times.extend(stored.response.first_byte_ms);
            if page.verdict == Verdict::Indexable {
                // Closing the page that leads to it would cut it off.
                let mut parent = indexability.found_on;
                while let Some(id) = parent.filter(|id| !indexable.contains(id) && gateways.insert(*id)) {
                    tester.protect(&store.url(id)?);
                    parent = store.indexability(crawl.id, id)?.and_then(|indexability| indexability.found_on);
                }
            }
            let class = totals.add_crawled(page.id, &url);
            *classes.entry(class).or_default() += 1;
            if page.verdict == Verdict::Indexable {
                tester.protect(&url);
            }
            let spending = segments.entry(indexability.segment).or_default();
            spending.requests += 1;
            spending.wasted += u64::from(class.is_waste());
        }
        let mut hosts: Vec<Host> = hosts.into_iter().map(|(host, measures)| measures.close(host)).collect();
        hosts.sort_by_key(|host| std::cmp::Reverse(host.pages));
        let mut segments: Vec<_> =
            segments.into_iter().map(|(segment, counts)| Spending { segment, ..counts }).collect();
        segments.sort_by_key(|segment| std::cmp::Reverse((segment.wasted, segment.requests)));
        let requests = hosts.iter().map(|host| host.requests).sum();
        let mut account = None;
        if store.log_state()?.is_some() {
            let urls = UrlHits::classified(store, Some(crawl.id), &classifier, &Selection::googlebot())?;
            by_pattern(&urls).iter().try_for_each(|group| totals.add_logged(group))?;
            // What the crawl has not seen may be worth indexing.
            let unseen =
                urls.iter().filter(|row| matches!(row.class, RequestClass::Resource | RequestClass::Unknown));
            unseen
                .filter_map(|row| Url::parse(row.url.as_deref()?).ok())
                .for_each(|url| tester.protect(&url));
            account = Some(HitAccount::of(&urls));
        }
        let waste = totals.close(requests, account.as_ref().map(|account| account.hits), &tester);
        Ok(Budget { requests, classes, account, hosts, waste, segments })
    }

    /// The account that the budget starts from. With none, it starts from the crawl's own requests.
    pub fn logged(&self) -> Option<&HitAccount> {
        self.account.as_ref().filter(|account| account.hits > 0)
    }

    /// Of the crawl's requests.
    pub fn wasted(&self) -> u64 {
        self.classes.iter().filter(|(class, _)| class.is_waste()).map(|(_, count)| count).sum()
    }
}
