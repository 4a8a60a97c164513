//! What the engine does with pages and resources.

use epeire_model::{CrawlId, Reach, ReachFlags, Response, State, UrlId};
use epeire_page::Media;
use epeire_store::{Fingerprints, Result};
use url::Url;

use super::Engine;
use crate::frontier::Outlink;
use crate::job::{Content, Fetched, Job, Signal, Task};

const PAGES_FOR_A_DICTIONARY: u64 = 256;

impl Engine<'_> {
    pub(super) fn counts_as_new_page(&self, job: &Job) -> bool {
        let is_document =
            |id| self.frontier.get(id).is_some_and(|known| known.reach.is(ReachFlags::DOCUMENT));
        job.is_fresh() && matches!(job.task, Task::Page(id) if is_document(id))
    }

    /// A sample of a large site does not go on to fetch every image of its sitemaps.
    fn is_only_a_listed_image(&self, job: &Job) -> bool {
        let is_so = |reach: Reach| reach.is(ReachFlags::LISTED_IMAGE) && reach.depth == Reach::NO_DEPTH;
        job.is_fresh()
            && matches!(job.task, Task::Page(id) if self.frontier.get(id).is_some_and(|known| is_so(known.reach)))
    }

    pub(super) fn is_past_page_limit(&self, job: &Job) -> bool {
        let is_reached = self.settings.max_pages.is_some_and(|limit| self.documents_begun >= limit);
        is_reached
            && (self.counts_as_new_page(job)
                || self.is_only_a_listed_image(job)
                || (matches!(job.task, Task::Sitemap(_)) && self.sitemaps.has_read_enough()))
    }

    pub(super) fn record_page(&mut self, id: UrlId, mut job: Job, fetched: Fetched) -> Result<()> {
        if let Some(earlier) = job.earlier.take().filter(|_| fetched.response.status == Some(304)) {
            return self.record_not_modified(id, job, &earlier, &fetched);
        }
        self.check_validators(id, &job.url, &fetched.response)?;
        if fetched.cookie.is_some() && fetched.location.as_ref() == Some(&job.url) {
            self.scheduler.push(Job::new(job.host, job.url, Task::WithCookie(id, Box::new(fetched))));
            return Ok(());
        }
        self.store_page(id, &job.url, fetched)
    }

    /// The page keeps the answer that Googlebot gets. Its links come from the other one, so that the crawl can go on.
    pub(super) fn record_cookie_retry(
        &mut self,
        id: UrlId,
        url: &Url,
        mut first: Fetched,
        second: Fetched,
    ) -> Result<()> {
        if second.signal() == Signal::Fine && second.location != first.location {
            first.response.status_with_cookie = second.response.status;
            if let (Content::Page(redirect), Content::Page(page)) = (&mut first.content, second.content) {
                redirect.append_links(*page);
            }
        }
        self.store_page(id, url, first)
    }

    fn store_page(&mut self, id: UrlId, url: &Url, fetched: Fetched) -> Result<()> {
        let document = if let Content::Page(document) = &fetched.content { Some(&**document) } else { None };
        let edges = self.store.put_response(
            self.crawl,
            id,
            &fetched.response,
            fetched.body.as_ref(),
            document,
            self.dictionary.as_deref(),
        )?;
        let links = edges.into_iter().map(|edge| Outlink { edge, pattern: None }).collect();
        if fetched.response.media == Media::Html {
            self.count_html_page()?;
        }
        // It replaces a response that was reused, which the count and the trap detector have seen.
        if self.frontier.get(id).is_some_and(|known| known.state == State::Fetched) {
            self.store.delete_render(self.crawl, id)?;
            return self.frontier.fetched(self.store, id, links);
        }
        if fetched.response.media == Media::Html && self.hold_for_rendering(id, &fetched.set_cookies)? {
            return Ok(());
        }
        self.process_page(id, url, document.and_then(|document| document.fingerprints), links)
    }

    /// If the first pages give no dictionary, it is tried again each time that their number doubles.
    fn count_html_page(&mut self) -> Result<()> {
        self.html_pages += 1;
        let is_time = self.html_pages >= PAGES_FOR_A_DICTIONARY && self.html_pages.is_power_of_two();
        if is_time && self.dictionary.is_none() {
            self.dictionary = self.store.train_dictionary(self.crawl)?.map(std::sync::Arc::new);
        }
        Ok(())
    }

    /// Uses an earlier crawl's response as this one's.
    pub(super) fn keep_page(
        &mut self,
        id: UrlId,
        from: CrawlId,
        not_modified: Option<&Response>,
    ) -> Result<()> {
        self.store.keep_response(self.crawl, id, from, not_modified)?;
        if self.hold_for_rendering(id, &[])? { Ok(()) } else { self.process_stored_page(id) }
    }

    pub(super) fn stored_outlinks(&self, id: UrlId) -> Result<Vec<Outlink>> {
        Ok(self
            .store
            .edges(self.crawl, id)?
            .into_iter()
            .map(|edge| Outlink { edge, pattern: None })
            .collect())
    }

    pub(super) fn process_stored_page(&mut self, id: UrlId) -> Result<()> {
        self.process_page(
            id,
            &self.store.url(id)?,
            self.store.fingerprints(self.crawl, id)?,
            self.stored_outlinks(id)?,
        )
    }

    fn process_page(
        &mut self,
        id: UrlId,
        url: &Url,
        fingerprints: Option<Fingerprints>,
        mut links: Vec<Outlink>,
    ) -> Result<()> {
        self.fetched += 1;
        if fingerprints.is_some() {
            self.ask_soft_404_probe(url)?;
        }
        if !self.settings.is_list() && !self.settings.follows_traps {
            self.watch_for_traps(id, url, fingerprints, &mut links)?;
        }
        self.frontier.fetched(self.store, id, links)
    }
}
