//! A project that is locked for crawling: resuming, one crawl, and a watch.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use epeire_audit::Config;
use epeire_crawl::{Fetcher, Settings};
use epeire_model::{Crawl, CrawlId, Plan, Stop};
use epeire_store::pages_cache::PagesCache;
use epeire_store::{Project, Writer};
use epeire_text::Message;
use jiff::Timestamp;

use super::progress::Reporter;
use super::{CrawlSummary, retention};
use crate::alerts::Channel;
use crate::snapshot::site_crawl;
use crate::{App, Error, Event, Result};

/// With no number to keep, a watch keeps this many of its own rounds, and every crawl from before it.
const ROUNDS_KEPT: usize = 100;
/// With fewer URLs, the first view builds the pages cache in about a second.
const URLS_FOR_A_CACHE: u64 = 20_000;

pub(super) struct Session<'a> {
    pub app: &'a App,
    pub project: Project,
    pub store: Writer,
    pub settings: Settings,
    pub keep: Option<NonZeroUsize>,
    pub config: Config,
    pub channel: Option<Channel>,
    pub on_summary: &'a mut dyn FnMut(&CrawlSummary) -> Result,
}

/// Whether a crawl that began under one plan can go on under another.
fn can_go_on(begun: &Plan, plan: &Plan) -> bool {
    begun.start.iter().all(|url| plan.start.contains(url))
        && begun.scope.list == plan.scope.list
        && (begun.is_due == plan.is_due || !begun.rechecked.is_empty())
}

fn interrupted() -> Error {
    Error::Interrupted(Message::of("stop", &Stop::Interrupted))
}

impl Session<'_> {
    fn discard(&self, crawl: &Crawl, next: &Plan) -> Result {
        if !self.records_an_outage(crawl, next)? {
            self.store.delete_crawls(&[crawl.id])?;
        }
        Ok(())
    }

    /// Resumes the latest crawl or begins one.
    pub fn begin(&self, resume: bool, restart: bool) -> Result<CrawlId> {
        let store = &self.store;
        let plan = self.settings.plan();
        // One that was killed during its analysis has not ended either.
        let is_unfinished =
            |crawl: &Crawl| !crawl.is_finished() || (crawl.analysis.is_none() && !crawl.is_a_recheck());
        // A recheck that was killed must not stand in the way.
        if let Some(crawl) =
            store.latest_crawl()?.filter(|crawl| crawl.is_a_recheck() && !crawl.is_finished())
        {
            store.delete_crawls(&[crawl.id])?;
        }
        match store.latest_crawl()?.filter(|crawl| is_unfinished(crawl) || resume) {
            Some(crawl)
                if restart || (is_unfinished(&crawl) && store.working_pages(crawl.id)?.is_empty()) =>
            {
                self.discard(&crawl, &plan)?
            }
            Some(crawl) if can_go_on(&crawl.plan, &plan) => {
                self.app.note(message!("crawl-resuming", started = format!("{:.0}", crawl.started_at)));
                store.reopen_crawl(crawl.id, &plan)?;
                return Ok(crawl.id);
            }
            Some(crawl) => {
                let kind = match crawl.plan.is_due {
                    true => "due",
                    false if crawl.is_a_list() => "list",
                    false => "full",
                };
                let project = self.app.project_name();
                return Err(Error::Usage(message!(
                    "error-other-start",
                    project = project,
                    start = crawl.plan.start,
                    kind = kind
                )));
            }
            None => {}
        }
        Ok(store.begin_crawl(&plan, Timestamp::now())?)
    }

    /// Whether a crawl is the only sign that the site has failed, and the next one will not ask the site again.
    fn records_an_outage(&self, crawl: &Crawl, next: &Plan) -> Result<bool> {
        let has_failed = crawl.stop.as_ref().is_some_and(|stop| *stop != Stop::Interrupted);
        let asks_again = next.scope.list.is_none() && next.has_same_start(&crawl.plan);
        let crawls = self.store.crawls()?;
        let site = site_crawl(&self.store, &crawls)?;
        Ok(has_failed
            && !crawl.is_a_list()
            && !asks_again
            && site.is_some_and(|site| site.plan.has_same_start(&crawl.plan)))
    }

    pub fn crawl(&mut self, id: CrawlId) -> Result {
        self.store.commit()?;
        let fetcher = Fetcher::new(&self.settings)?;
        let mut reporter = Reporter::new(self.app);
        reporter.advise_on_pace(&self.settings);
        let stop = epeire_crawl::run(&mut self.store, id, &self.settings, &fetcher, &mut reporter)?;
        drop(fetcher);
        reporter.sum_up_workers();
        if stop == Some(Stop::Interrupted) {
            return Err(interrupted());
        }
        self.app.observer.event(Event::Analysing);
        if stop.is_none() {
            super::recheck::delete_earlier_rechecks(&self.store)?;
        }
        let crawls = self.store.crawls()?;
        let crawl = &crawls[0];
        epeire_audit::analyse(&self.store, crawl, &self.config)?;
        let summary = CrawlSummary::of(&self.store, crawl)?;
        let urls: u64 = summary.summary.verdicts.iter().map(|row| row.pages + row.resources).sum();
        if let Some(analysed) =
            self.store.latest_crawl()?.filter(|_| urls >= URLS_FOR_A_CACHE && stop.is_none())
        {
            // The crawl is safe without it, and a view would build it again.
            let written = PagesCache::write_ahead(&self.project, &analysed);
            written.unwrap_or_else(|error| tracing::warn!(%error, "the pages cache was not written"));
        }
        drop(reporter);
        self.app.watch_over(
            &self.store,
            crawl,
            &summary.summary,
            self.channel.as_ref(),
            self.config.is_staging,
        )?;
        if let Some(keep) = self.keep.filter(|_| stop.is_none()) {
            self.prune(&crawls, keep.get())?;
        }
        let shown = (self.on_summary)(&summary);
        stop.map_or(shown, |stop| Err(Error::Failed(stop.message())))
    }

    fn prune(&self, crawls: &[Crawl], keep: usize) -> Result {
        let retention::Pruning { deleted, spared } = retention::prune(&self.store, crawls, keep)?;
        if !spared.is_empty() {
            let numbers: Vec<u32> = spared.iter().rev().map(|id| id.0).collect();
            self.app.note(message!("crawl-spared", count = numbers.len(), crawls = numbers));
        }
        if !deleted.is_empty() {
            self.store.delete_crawls(&deleted)?;
        }
        Ok(())
    }

    /// Ends only when it is cancelled, or on a fault of the project. A site that is down is tried again at the next round.
    pub fn watch(&mut self, first: CrawlId, pause: Duration) -> Result {
        let mut crawl = first;
        loop {
            match self.crawl(crawl) {
                Err(Error::Failed(cause)) => self.app.warn(cause),
                Err(cause @ Error::Setup(_)) => self.app.warn(cause.message("")),
                ended => ended?,
            }
            if self.keep.is_none() {
                let mut rounds = self.store.crawls()?;
                rounds.retain(|crawl| crawl.id >= first);
                self.prune(&rounds, ROUNDS_KEPT)?;
            }
            self.app.note(message!("crawl-watching", time = format!("{:.0}", Timestamp::now() + pause)));
            self.sleep(pause)?;
            crawl = self.begin(false, false)?;
        }
    }

    fn sleep(&self, time: Duration) -> Result {
        let end = Instant::now() + time;
        while !self.app.observer.is_cancelled() {
            match end.checked_duration_since(Instant::now()) {
                Some(left) => std::thread::sleep(left.min(Duration::from_millis(200))),
                None => return Ok(()),
            }
        }
        Err(interrupted())
    }
}
