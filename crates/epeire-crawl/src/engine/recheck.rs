//! A recheck fetches a few URLs and what they now lead to, and carries the rest over from the site's last crawl.

use epeire_model::{State, UrlId};
use epeire_page::LinkKind;
use epeire_store::Result;
use rustc_hash::FxHashSet;

use super::Engine;
use crate::job::{Job, Task};

/// Of the URLs that are fetched because a fresh response leads to them.
const TARGET_LIMIT: usize = 100;

#[derive(Default)]
pub(super) struct Fetches {
    all: FxHashSet<UrlId>,
    /// Those whose targets are yet to be fetched.
    unfollowed: Vec<UrlId>,
    new_urls: u64,
    targets: usize,
}

impl Fetches {
    fn add(&mut self, id: UrlId) {
        self.all.insert(id);
        self.unfollowed.push(id);
    }
}

impl Engine<'_> {
    /// `None` if the page needs no request.
    pub(super) fn fetch_or_carry(&mut self, id: UrlId, job: Job) -> Result<Option<Job>> {
        let Some(recheck) = &self.settings.recheck else { return Ok(Some(job)) };
        if !recheck.to_fetch.contains(&id) {
            // Not the URL's latest response, which may be that of a list checked as another device.
            if let Some(previous) = self.history.previous.as_ref().map(|crawl| crawl.id)
                && self.store.has_response(previous, id)?
            {
                return self.keep_page(id, previous, None).map(|()| None);
            }
            if self.recheck.new_urls == recheck.new_url_limit {
                return self.frontier.set_state(self.store, id, State::Deferred).map(|()| None);
            }
            self.recheck.new_urls += 1;
        }
        self.recheck.add(id);
        Ok(Some(job))
    }

    /// A fix may redirect or link to a broken URL. Returns whether there is more to fetch, now that the queue is dry.
    pub(super) fn fetch_targets_of_recheck(&mut self) -> Result<bool> {
        let (Some(recheck), Some(previous)) = (&self.settings.recheck, &self.history.previous) else {
            return Ok(false);
        };
        let mut wanted = recheck.to_fetch.clone();
        for id in std::mem::take(&mut self.recheck.unfollowed) {
            let is_named = recheck.named.contains(&self.store.url(id)?);
            let before: FxHashSet<UrlId> =
                self.store.edges(previous.id, id)?.iter().map(|edge| edge.target).collect();
            let mut edges = self.store.edges(self.crawl, id)?;
            edges.retain(|edge| {
                matches!(edge.kind, LinkKind::Redirect | LinkKind::Canonical | LinkKind::Hreflang)
                    || (is_named && !before.contains(&edge.target))
            });
            // A page's many new links must not crowd out a redirect.
            edges.sort_by_key(|edge| edge.kind != LinkKind::Redirect);
            wanted.extend(edges.iter().map(|edge| edge.target));
        }
        for id in wanted {
            let may_fetch = |state| matches!(state, State::Fetched | State::Deferred | State::PageLimit);
            if self.recheck.targets < TARGET_LIMIT
                && !self.recheck.all.contains(&id)
                && self.frontier.get(id).is_some_and(|known| may_fetch(known.state))
            {
                self.recheck.targets += 1;
                self.recheck.add(id);
                let url = self.store.url(id)?;
                // One that is not fresh passes the page limit.
                self.scheduler.push(Job {
                    retry_resets: 1,
                    ..Job::new(self.store.host_id(&url)?, url, Task::Page(id))
                });
            }
        }
        Ok(!self.recheck.unfollowed.is_empty())
    }
}
