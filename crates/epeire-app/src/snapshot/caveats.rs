//! What a reader must be told before the results of a crawl.

use epeire_model::{Crawl, Reason, Stop};
use epeire_text::Message;
use jiff::Timestamp;
use serde::Serialize;
use strum::VariantNames;
use url::Url;

use super::{CrawlChoice, Snapshot};
use crate::Result;

#[derive(Clone, Debug, Serialize, VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Caveat {
    /// The site has failed since the crawl that is shown.
    LaterFailed {
        time: Timestamp,
        stop: Stop,
    },
    LaterUnfinished {
        time: Timestamp,
    },
    /// A later crawl began elsewhere, and did not end or got no answer.
    LaterElsewhere {
        time: Timestamp,
        start: Url,
    },
    Failed {
        stop: Stop,
    },
    Unfinished,
    Limit {
        count: u64,
        reason: Reason,
    },
    List {
        name: String,
    },
    /// Few of its responses are as recent as the crawl.
    Recheck {
        count: usize,
    },
    Draft {
        name: String,
    },
    RobotsIgnored,
    /// Googlebot has none of them, and may be shut out.
    Secrets,
    /// The project cannot be written to, so the analysis follows older settings or logs.
    Stale,
    NoVerdicts,
    /// Of Googlebot's hits on the crawl's URLs. They are counted all the same.
    UnverifiedHits {
        count: u64,
        total: u64,
    },
}

impl Caveat {
    /// The results do not describe the site as it is now.
    pub fn is_severe(&self) -> bool {
        matches!(self, Caveat::LaterFailed { .. } | Caveat::Failed { .. })
    }

    pub fn message(&self) -> Message {
        Message::of("caveat", self)
    }
}

fn failure(crawl: &Crawl) -> Option<Stop> {
    crawl.stop.clone().filter(|stop| *stop != Stop::Interrupted)
}

impl Snapshot {
    /// The most important first.
    pub fn caveats(&self) -> Result<Vec<Caveat>> {
        let Some(crawl) = &self.crawl else { return Ok(Vec::new()) };
        let mut caveats = self.later_crawls(crawl);
        if !crawl.is_finished() {
            caveats.push(failure(crawl).map_or(Caveat::Unfinished, |stop| Caveat::Failed { stop }));
        }
        let plan = &crawl.plan;
        // Counting the gaps reads every verdict.
        let has_limit = plan.max_pages.is_some() || plan.max_depth.is_some() || plan.max_seconds.is_some();
        if has_limit && crawl.analysis.is_some() {
            let summary = self.summary()?;
            let at_a_limit = summary.gaps.iter().filter(|(_, reason)| {
                matches!(reason, Reason::MaxPages { .. } | Reason::MaxDepth { .. } | Reason::MaxTime { .. })
            });
            caveats.extend(
                at_a_limit.map(|(count, reason)| Caveat::Limit { count: *count, reason: reason.clone() }),
            );
        }
        caveats.extend(plan.scope.list.clone().map(|name| Caveat::List { name }));
        caveats.extend(crawl.is_a_recheck().then_some(Caveat::Recheck { count: plan.rechecked.len() }));
        caveats.extend(plan.draft.clone().map(|name| Caveat::Draft { name }));
        caveats.extend(plan.ignores_robots.then_some(Caveat::RobotsIgnored));
        caveats.extend(plan.has_secrets.then_some(Caveat::Secrets));
        if self.has_logs() && crawl.analysis.is_some() {
            let (count, total) =
                *self.derived.unverified_hits.get(|| self.store.count_unverified_hits(crawl.id))?;
            // The views of logs say so of any number.
            caveats.extend((count * 10 > total).then_some(Caveat::UnverifiedHits { count, total }));
        }
        if self.is_stale {
            caveats.push(if crawl.analysis.is_some() { Caveat::Stale } else { Caveat::NoVerdicts });
        }
        Ok(caveats)
    }

    /// Whoever names a crawl by its number knows that it may not be the latest.
    fn later_crawls(&self, shown: &Crawl) -> Vec<Caveat> {
        if matches!(self.choice, CrawlChoice::Number(_)) {
            return Vec::new();
        }
        let later = || {
            self.crawls
                .iter()
                .filter(|crawl| crawl.id > shown.id && !crawl.is_a_list() && !crawl.is_a_recheck())
        };
        let of_the_site = later().find(|crawl| crawl.plan.has_same_start(&shown.plan)).map(|crawl| {
            let time = crawl.started_at;
            failure(crawl).map_or(Caveat::LaterUnfinished { time }, |stop| Caveat::LaterFailed { time, stop })
        });
        let elsewhere = later().find(|crawl| !crawl.plan.has_same_start(&shown.plan)).map(|crawl| {
            Caveat::LaterElsewhere { time: crawl.started_at, start: crawl.plan.start[0].clone() }
        });
        of_the_site.into_iter().chain(elsewhere).collect()
    }
}
