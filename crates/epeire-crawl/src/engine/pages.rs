//! What the engine does with pages and resources.

use epeire_page::Target;
use epeire_store::{Failure, Reach, Result, State, Stop, UrlId};

use super::{Engine, Notice};
use crate::job::{Content, Fetched, Job, Signal, Task};
use crate::scope::{at_root, origin_of};

impl Engine<'_> {
    pub(super) fn counts_as_new_page(&self, job: &Job) -> bool {
        let is_document = |id| self.frontier.get(id).is_some_and(|known| known.reach.is(Reach::DOCUMENT));
        job.attempts == 0 && job.pardons == 0 && matches!(job.task, Task::Page(id) if is_document(id))
    }

    pub(super) fn is_past_page_limit(&self, job: &Job) -> bool {
        let is_reached = self.settings.max_pages.is_some_and(|limit| self.documents_begun >= limit);
        is_reached
            && (self.counts_as_new_page(job)
                || (matches!(job.task, Task::Sitemap(_)) && self.sitemaps.has_read_enough()))
    }

    pub(super) fn record_page(&mut self, id: UrlId, job: Job, fetched: Fetched) -> Result<()> {
        if fetched.cookie.is_some() && fetched.location.as_ref() == Some(&job.url) {
            self.scheduler.push(Job::new(job.host, job.url, Task::WithCookie(id, Box::new(fetched))));
            return Ok(());
        }
        self.store_page(id, fetched)
    }

    /// The page keeps the answer that Googlebot gets. Its links come from the other one, so that the crawl can go on.
    pub(super) fn record_cookie_retry(
        &mut self,
        id: UrlId,
        mut first: Fetched,
        second: Fetched,
    ) -> Result<()> {
        if second.signal() == Signal::Fine && second.location != first.location {
            first.response.status_with_cookie = second.response.status;
            if let (Content::Page(redirect), Content::Page(page)) = (&mut first.content, second.content) {
                redirect.append_links(*page);
            }
        }
        self.store_page(id, first)
    }

    fn store_page(&mut self, id: UrlId, fetched: Fetched) -> Result<()> {
        let document = if let Content::Page(document) = &fetched.content { Some(&**document) } else { None };
        let edges =
            self.store.put_response(self.crawl, id, &fetched.response, fetched.body.as_ref(), document)?;
        let urls = document.into_iter().flat_map(|document| {
            let links = &document.links;
            links
                .items
                .iter()
                .map(|link| if let Target::Web(url) = &links.targets[link.target] { Some(url) } else { None })
        });
        self.fetched += 1;
        self.frontier.fetched(self.store, id, edges.into_iter().zip(urls))
    }

    /// Takes in each start URL, and each URL that one redirects to.
    pub(super) fn welcome_start_urls(&mut self) -> Result<()> {
        while let Some(id) = self.frontier.new_starts.pop() {
            let url = self.store.url(id)?;
            if self.frontier.adopt(self.store, &url)? {
                self.observer.notice(Notice::Adopted { url: url.clone() });
            }
            if self.frontier.contains(&url) && self.start_origins.insert(origin_of(&url).to_owned()) {
                self.scheduler.mark_essential(self.store.host_id(&url)?);
                self.add_sitemap(&at_root(&url, "/sitemap.xml"), false, None)?;
            }
        }
        Ok(())
    }

    /// A crawl that read no page because its start URL was refused, or led away, has not done its job.
    pub(super) fn check_start_pages(&mut self) -> Result<Option<Stop>> {
        if !self.store.working_pages(self.crawl)?.is_empty() {
            return Ok(None);
        }
        for id in
            self.frontier.ids_where(|known| known.reach.is(Reach::START) && known.state == State::Fetched)
        {
            let Some(stored) = self.store.response(self.crawl, id)? else { continue };
            let url = self.store.url(id)?;
            let target = stored.redirect_to.map(|target| self.store.url(target)).transpose()?;
            let stop = match (stored.response.failure, stored.response.status, target) {
                (.., Some(target)) if !self.frontier.contains(&target) => {
                    Stop::StartLeavesSite { url, target }
                }
                (Some(failure), ..) => Stop::StartRefused { url, failure },
                (_, Some(status @ (401 | 403 | 407 | 429 | 500..)), _) => {
                    Stop::StartRefused { url, failure: Failure::Status { status } }
                }
                _ => continue,
            };
            // The answer stays as evidence, and the next run asks again.
            self.frontier.set_state(self.store, id, State::Queued)?;
            return Ok(Some(stop));
        }
        Ok(None)
    }
}
