//! What the engine does with earlier crawls: reuses their responses, carries over those that are not due,
//! and records what changed.

use epeire_model::{Crawl, CrawlId, State, UrlId};
use epeire_store::{Earlier, Result, Store};
use jiff::Timestamp;
use rustc_hash::FxHashSet;

use super::Engine;
use crate::job::Job;
use crate::{Settings, revisit};

pub(super) struct History {
    /// The last finished crawl of the same start URLs and scope.
    pub previous: Option<Crawl>,
    /// The comparable crawl that is most like this one, whose pages are sampled.
    pub sampled: Option<Crawl>,
    /// The crawls whose responses this one would get too: those made as the same bot and User-Agent.
    comparable: FxHashSet<CrawlId>,
    /// The URLs that a crawl of what is due has yet to fetch.
    chosen: FxHashSet<UrlId>,
    /// The part of the budget that is left for URLs found on the way.
    spare: u64,
}

impl History {
    pub fn read(store: &Store, crawl: CrawlId, settings: &Settings) -> Result<History> {
        let earlier: Vec<Crawl> = store
            .crawls()?
            .into_iter()
            .filter(|other| other.id != crawl && other.ended_at.is_some())
            .collect();
        let is_comparable = |other: &&Crawl| {
            other.plan.bot.name() == settings.bot.name()
                && other.plan.user_agent == settings.network.user_agent
        };
        let comparable = || earlier.iter().filter(is_comparable);
        let is_alike =
            |other: &&Crawl| other.plan.start == settings.start && other.plan.scope == settings.scope;
        let latest = comparable().find(is_alike).or(comparable().find(|other| !other.is_a_list()));
        Ok(History {
            sampled: latest.or(comparable().next()).cloned(),
            comparable: comparable().map(|other| other.id).collect(),
            previous: earlier.iter().find(is_alike).cloned(),
            chosen: FxHashSet::default(),
            spare: 0,
        })
    }

    /// A chosen URL that is not fetched after all gives its place back.
    pub fn release(&mut self, id: UrlId) {
        self.spare = self.spare.saturating_add(self.chosen.remove(&id).into());
    }
}

impl Engine<'_> {
    pub(super) fn earlier_response(&self, id: UrlId) -> Result<Option<Earlier>> {
        if self.history.comparable.is_empty() {
            return Ok(None);
        }
        Ok(self
            .store
            .earlier_response(id)?
            .filter(|earlier| self.history.comparable.contains(&earlier.crawl)))
    }

    pub(super) fn carries_soft_404_probes(&self) -> bool {
        self.settings.is_due && self.history.previous.is_some()
    }

    /// Picks the URLs to fetch, once today's sitemaps are read.
    pub(super) fn choose_due(&mut self) -> Result<()> {
        let previous =
            self.history.previous.as_ref().map(|previous| self.store.candidates(previous.id, self.crawl));
        let mut candidates = previous.transpose()?.unwrap_or_default();
        candidates.extend(self.store.candidates(self.crawl, self.crawl)?);
        let mut seen = FxHashSet::default();
        candidates.retain(|url| {
            seen.insert(url.id) && self.frontier.get(url.id).is_none_or(|known| known.state != State::Fetched)
        });

        let [fetched, revalidated, _] = self.store.count_sources(self.crawl)?;
        let budget = self.settings.budget.map(|budget| budget.saturating_sub(fetched + revalidated));
        let now = Timestamp::now().as_second();
        self.history.chosen =
            revisit::choose(&revisit::outlooks(&candidates, now), budget, now).into_iter().collect();
        self.history.spare = budget.map_or(u64::MAX, |budget| budget - self.history.chosen.len() as u64);
        Ok(())
    }

    /// Readies the first request for a page. `None` if the page needs none in this crawl.
    pub(super) fn apply_history(&mut self, id: UrlId, mut job: Job) -> Result<Option<Job>> {
        if self.settings.recheck.is_some() {
            return self.fetch_or_carry(id, job);
        }
        let earlier = self.earlier_response(id)?;
        let may_carry = self.revalidation.is_trusted() || self.settings.budget.is_some();
        if self.settings.is_due && !self.history.chosen.remove(&id) && may_carry {
            match (&earlier, self.history.spare.checked_sub(1)) {
                (Some(earlier), _) => {
                    return self.keep_page(id, earlier.crawl, None).map(|()| None);
                }
                (None, None) => {
                    return self.frontier.set_state(self.store, id, State::Deferred).map(|()| None);
                }
                (None, Some(spare)) => self.history.spare = spare,
            }
        }
        job.earlier = earlier.filter(|earlier| self.may_revalidate(id, earlier)).map(Box::new);
        Ok(Some(job))
    }

    /// For a crawl that has ended.
    pub(super) fn record_history(&mut self) -> Result<()> {
        use State::*;
        self.store.record_visits(self.crawl, revisit::learn)?;
        if !self.revalidation.is_trusted() {
            self.store.retire_older_responses(self.crawl)?;
        }
        let Some(previous) = &self.history.previous else { return Ok(()) };
        if self.settings.is_due {
            // A recheck makes no probe, so the findings that rest on one must not pass for fixed.
            self.store.carry_audit_probes(self.crawl, previous.id, self.settings.recheck.is_none())?;
            self.store.carry_soft_404_probes(self.crawl, previous.id)?;
        }
        if self.settings.is_due && self.settings.checks_outbound {
            self.store.carry_outbound(self.crawl, previous.id)?;
        }
        // What lies behind a limit or a failure is not known to be gone.
        let gaps = self.frontier.ids_where(|known| {
            matches!(known.state, TooDeep | PageLimit | TimeLimit | Trap | Deferred | RobotsUnreachable)
        });
        if gaps.is_empty() && !self.store.has_server_errors(self.crawl)? {
            self.store.record_unlinked(self.crawl, previous.id)
        } else {
            Ok(())
        }
    }
}
