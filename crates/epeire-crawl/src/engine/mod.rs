//! The crawl loop. It runs on the one thread that writes to the store.

mod alternates;
mod assets;
mod audit_probes;
mod certificates;
mod desktop;
mod outbound;
mod pages;
mod recheck;
mod recrawl;
mod renders;
mod requests;
mod revalidation;
mod robots;
pub(crate) mod sitemaps;
mod soft_404_probes;
mod starts;
mod traffic;
mod traps;

use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

use epeire_model::{CrawlId, Failure, HostId, ReachFlags, State, Stop, UrlId};
use epeire_store::{Dictionary, Result, StoreError, Writer};
use jiff::Timestamp;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;
use strum::VariantNames;
use url::Url;

use crate::Settings;
use crate::fetcher::{Fetcher, Permit, PermitRequest};
use crate::fleet::FleetStatus;
use crate::frontier::Frontier;
use crate::job::{Fetched, Job, Task, TransportError};
use crate::robots_filter::RobotsFilter;
use crate::schedule::{Event, Scheduler, Step};
use crate::traps::Traps;

/// URLs taken from a host's queue at a time.
const WINDOW: usize = 256;
/// The most work that a crash can lose.
const COMMIT_INTERVAL: Duration = Duration::from_millis(500);
/// The longest wait between two looks at the observer.
const TICK: Duration = Duration::from_millis(100);

/// With this many requests under way, answers are left to gather for a moment: waking for each costs 7% of a crawl.
const BUSY: usize = 8;
const BATCH_DELAY: Duration = Duration::from_micros(500);

/// Whoever watches a crawl, and may stop it.
pub trait Observer {
    fn progress(&mut self, progress: Progress);
    fn notice(&mut self, notice: Notice);
    fn fetched(&mut self, url: &Url, status: Option<u16>);
    fn workers(&mut self, fleet_status: FleetStatus);
    fn wants_to_stop(&self) -> bool;
}

/// Nobody watches.
impl Observer for () {
    fn progress(&mut self, _: Progress) {}
    fn notice(&mut self, _: Notice) {}
    fn fetched(&mut self, _: &Url, _: Option<u16>) {}
    fn workers(&mut self, _: FleetStatus) {}
    fn wants_to_stop(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    /// Earlier runs of the crawl included.
    pub fetched: u64,
    pub queued: u64,
    /// Pages that are in a tab, or wait for one.
    pub rendering: u64,
    /// Some host has been slowed down.
    pub is_backing_off: bool,
}

#[derive(Debug, Serialize, VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Notice {
    Adopted { url: Url },
    CrawlDelay { origin: String, seconds: f64 },
    RetryingRobots { url: Url, failure: Failure },
    Paused { host: String, asked: u64, seconds: u64 },
    WentDown { host: String, failure: Failure },
    CameBack { host: String },
    HeadersChanged { url: Url },
}

/// What other threads send to the engine.
#[expect(clippy::large_enum_variant, reason = "nearly all messages are of the large kind")]
enum EngineMessage {
    Answered(Answered),
    Ready(HostId, Option<assets::Source>, PermitRequest),
    /// By the page that is being rendered.
    ResourceRequested(UrlId, Box<epeire_render::ResourceRequest>),
    Rendered(UrlId, Box<crate::render::output::ParsedRender>),
    /// With whether the rendering succeeded.
    RenderedAsDesktop(UrlId, Box<desktop::Version>, bool),
}

struct Answered {
    job: Job,
    fetched: Fetched,
    started: Instant,
    ended: Instant,
}

/// Each runs until it has nothing left to fetch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    /// A crawl of what is due needs today's sitemaps to choose.
    Sitemaps,
    Pages,
    Desktop,
    AuditProbes,
    Outbound,
}

struct Engine<'a> {
    store: &'a mut Writer,
    crawl: CrawlId,
    settings: &'a Settings,
    fetcher: &'a Fetcher,
    observer: &'a mut dyn Observer,
    sender: Sender<EngineMessage>,
    stage: Stage,
    frontier: Frontier<'a>,
    traps: Traps,
    history: recrawl::History,
    recheck: recheck::Fetches,
    revalidation: revalidation::Revalidation,
    outbound: outbound::Checks,
    alternates: alternates::Alternates,
    renders: renders::Renders,
    assets: assets::Assets,
    desktop: desktop::Comparisons,
    scheduler: Scheduler<'a>,
    robots_filter: RobotsFilter,
    sitemaps: sitemaps::Known,
    start_origins: FxHashSet<String>,
    robots_failures: FxHashMap<String, Failure>,
    read_origins: FxHashSet<String>,
    /// The origins whose certificate has been stored.
    certified_origins: FxHashSet<String>,
    /// The origins that have been asked for a URL that cannot exist.
    probed_origins: FxHashSet<String>,
    /// Those of the audit that are still to be made.
    probes: Vec<crate::audit_probes::Probe>,
    fetched: u64,
    /// What `max_pages` counts: pages and frames, fetched or under way.
    documents_begun: u64,
    has_added_traffic: bool,
    dictionary: Option<Arc<Dictionary>>,
    /// The HTML pages that this run has downloaded.
    html_pages: u64,
    stop: Option<Stop>,
}

/// Runs a new or unfinished crawl until its queue is dry. Returns why not, if it is left unfinished.
pub fn run(
    store: &mut Writer,
    crawl: CrawlId,
    settings: &Settings,
    fetcher: &Fetcher,
    observer: &mut dyn Observer,
) -> Result<Option<Stop>> {
    store.update_facts_for_crawling(crawl)?;
    let frontier = Frontier::open(store, crawl, settings)?;
    let count = |flags| {
        frontier.ids_where(|known| known.state == State::Fetched && known.reach.flags.contains(flags)).len()
            as u64
    };
    // No more answers can wait here than requests are under way, which the scheduler bounds.
    let (sender, inbox) = mpsc::channel();
    let history = recrawl::History::read(store, crawl, settings)?;
    let mut engine = Engine {
        fetched: count(ReachFlags::empty()),
        documents_begun: count(ReachFlags::DOCUMENT),
        stage: if settings.is_due { Stage::Sitemaps } else { Stage::Pages },
        traps: Traps::new(
            store.patterns(crawl)?,
            Timestamp::now().to_zoned_datetime(jiff::tz::TimeZone::UTC).year() as u64,
        ),
        revalidation: revalidation::Revalidation::new(store, history.sampled.as_ref())?,
        history,
        recheck: recheck::Fetches::default(),
        dictionary: store.dictionary()?.map(Arc::new),
        html_pages: 0,
        outbound: outbound::Checks::default(),
        alternates: alternates::Alternates::default(),
        store,
        crawl,
        settings,
        fetcher,
        observer,
        sender,
        renders: renders::Renders::new(settings),
        assets: assets::Assets::default(),
        desktop: desktop::Comparisons::default(),
        frontier,
        scheduler: Scheduler::new(settings),
        robots_filter: RobotsFilter::default(),
        sitemaps: sitemaps::Known::default(),
        start_origins: FxHashSet::default(),
        robots_failures: FxHashMap::default(),
        read_origins: FxHashSet::default(),
        certified_origins: FxHashSet::default(),
        probed_origins: FxHashSet::default(),
        probes: Vec::new(),
        has_added_traffic: false,
        stop: None,
    };
    engine.store.forget_browserless_renders(crawl)?;
    engine.resume_revalidation()?;
    engine.resume_sitemaps()?;
    engine.register_list()?;
    engine.resume_soft_404_probes()?;
    for (host, url) in engine.store.working_pages(crawl)? {
        engine.scheduler.note_known_good(host, &url);
    }

    tracing::info!(crawl = crawl.0, fetched = engine.fetched, queued = engine.frontier.waiting, "run begins");
    let began = Instant::now();
    let mut committed_at = Instant::now();
    let mut reported_at = Instant::now();
    let stop = loop {
        if engine.observer.wants_to_stop() {
            break Some(Stop::Interrupted);
        }
        if settings.max_time.is_some_and(|limit| began.elapsed() >= limit) {
            engine.abandon_renders()?;
            engine.drop_doubtful_responses()?;
            engine.frontier.abandon(engine.store, State::TimeLimit)?;
            break None;
        }
        let Some((wake, started_any)) = engine.dispatch()? else { break engine.conclude()? };
        // The store only ever holds whole responses here, each with all the URLs that it revealed.
        if !started_any || committed_at.elapsed() > COMMIT_INTERVAL {
            engine.store.commit()?;
            committed_at = Instant::now();
        }
        if reported_at.elapsed() >= TICK {
            engine.report_on_workers();
            reported_at = Instant::now();
        }
        let progress = Progress {
            fetched: engine.fetched,
            queued: engine.frontier.waiting + engine.outbound.left() + engine.desktop.left() as u64,
            rendering: engine.renders.left() as u64,
            is_backing_off: engine.scheduler.is_backing_off(),
        };
        engine.observer.progress(progress);
        if engine.fetcher.is_immediate() && engine.scheduler.in_flight() >= BUSY {
            std::thread::sleep(BATCH_DELAY);
        }
        let first = inbox.recv_timeout(wake.saturating_duration_since(Instant::now()).min(TICK)).ok();
        first.into_iter().chain(inbox.try_iter()).try_for_each(|message| engine.handle_message(message))?;
        engine.handle_events()?;
    };
    engine.report_on_workers();
    engine.abandon_renders()?;
    if stop.is_none() {
        engine.record_history()?;
    }
    engine.store.end_run(crawl, stop.as_ref(), Timestamp::now())?;
    engine.store.forget_url_ids();
    tracing::info!(fetched = engine.fetched, is_finished = stop.is_none(), elapsed = ?began.elapsed(), "run ends");
    Ok(stop)
}

impl Engine<'_> {
    fn handle_message(&mut self, message: EngineMessage) -> Result<()> {
        match message {
            // To go on would blame the site.
            EngineMessage::Answered(answer)
                if answer.fetched.transport_error == Some(TransportError::OutOfFiles)
                    && self.fetcher.is_immediate() =>
            {
                return self.store.commit().and(Err(StoreError::TooManyFiles));
            }
            EngineMessage::Answered(Answered { job, fetched, started, ended }) => {
                self.scheduler.answered(job, fetched, started, ended)
            }
            EngineMessage::Ready(host, source, PermitRequest { lease, permit }) => {
                let now = Instant::now();
                let _ = permit.send(match self.scheduler.departure(host, now) {
                    later if later > now => Permit::NotBefore(later),
                    _ => {
                        self.depart(host, source, now, lease);
                        Permit::GrantedAt(now)
                    }
                });
            }
            EngineMessage::ResourceRequested(page, resource) => self.request_resource(page, *resource)?,
            EngineMessage::Rendered(id, read) => self.record_render(id, *read)?,
            EngineMessage::RenderedAsDesktop(id, version, is_rendered) => {
                self.end_render(id);
                self.compare(id, *version, is_rendered)?;
            }
        }
        Ok(())
    }

    /// Starts all that may start. Returns when to come back and whether anything started, or `None` at the end.
    fn dispatch(&mut self) -> Result<Option<(Instant, bool)>> {
        let mut started_any = false;
        let deadline = Instant::now() + TICK;
        loop {
            self.register_start_urls()?;
            self.start_renders()?;
            self.frontier.grown.drain().for_each(|host| self.scheduler.queue_grew(host));
            let now = Instant::now();
            // A long run of URLs that need no request must not keep Ctrl-C waiting.
            if now > deadline {
                return Ok(Some((now, true)));
            }
            match self.scheduler.next(now) {
                Step::Start(job) => started_any |= self.offer(job, now)?,
                Step::Refill(host) if self.stage == Stage::Sitemaps => {
                    self.scheduler.refill(host, std::iter::empty(), false)
                }
                Step::Refill(host) => {
                    let taken = self.frontier.take(self.store, host, WINDOW)?;
                    let has_more = !taken.is_empty();
                    self.scheduler.refill(
                        host,
                        taken.into_iter().map(|(id, url)| Job::new(host, url, Task::Page(id))),
                        has_more,
                    );
                }
                Step::Wait(_) | Step::Done if !self.scheduler.events.is_empty() => self.handle_events()?,
                Step::Wait(_) | Step::Done if self.serve_stored_assets()? => {}
                Step::Wait(wake) => return Ok(Some((wake.unwrap_or(deadline), started_any))),
                // A host that was given up will never answer the browser.
                Step::Done if self.renders.left() > 0 && self.stop.is_none() => {
                    return Ok(Some((deadline, started_any)));
                }
                Step::Done if self.next_stage()? => {}
                Step::Done => return Ok(None),
            }
        }
    }

    /// Returns false after the last.
    fn next_stage(&mut self) -> Result<bool> {
        let stage = self.stage;
        tracing::debug!(?stage, "nothing left to fetch in this stage");
        match stage {
            Stage::Sitemaps => {
                self.stage = Stage::Pages;
                self.frontier.wake_hosts();
                if self.settings.recheck.is_some() { Ok(true) } else { self.choose_due().map(|()| true) }
            }
            Stage::Pages if self.frontier.open_next_tier() => Ok(true),
            _ if self.stop.is_some() || self.fetched == 0 => Ok(false),
            Stage::Pages
                if self.refetch_reused_responses()?
                    || self.fetch_targets_of_recheck()?
                    || self.survey_renders()?
                    || self.add_traffic_urls()? =>
            {
                Ok(true)
            }
            Stage::Pages if self.settings.desktop_agent.is_some() => {
                self.stage = Stage::Desktop;
                self.begin_desktop().map(|()| true)
            }
            Stage::Pages | Stage::Desktop if !self.settings.is_due => {
                self.stage = Stage::AuditProbes;
                self.begin_audit_probes().map(|()| true)
            }
            Stage::AuditProbes if self.settings.checks_outbound => {
                self.stage = Stage::Outbound;
                self.begin_outbound().map(|()| true)
            }
            Stage::Outbound => self.advance_alternate_sitemaps(),
            Stage::Pages | Stage::Desktop | Stage::AuditProbes => Ok(false),
        }
    }

    fn report_on_workers(&mut self) {
        if let Some(fleet_status) = self.fetcher.fleet_status() {
            self.scheduler.make_room_for(fleet_status.slots);
            self.observer.workers(fleet_status);
        }
    }

    fn handle_events(&mut self) -> Result<()> {
        for event in std::mem::take(&mut self.scheduler.events) {
            match event {
                Event::Settled(job, mut fetched) => {
                    if let Some(certificate) = fetched.certificate.take() {
                        self.record_certificate(&job.url, certificate)?;
                    }
                    self.observer.fetched(&job.url, fetched.response.status);
                    match job.task {
                        Task::Robots { origin, hops } => {
                            self.record_robots(job.host, job.url, origin, hops, fetched)?
                        }
                        Task::Sitemap(id) => self.record_sitemap(id, fetched)?,
                        Task::Page(id) => self.record_page(id, job, fetched)?,
                        Task::WithCookie(id, first) => {
                            self.record_cookie_retry(id, &job.url, *first, fetched)?
                        }
                        Task::Outbound { id, hops } => self.record_outbound(id, &job.url, hops, fetched)?,
                        Task::AlternateRobots { site } => {
                            self.record_alternate_robots(site, &job.url, fetched)?
                        }
                        Task::AlternateSitemap { site } => {
                            self.record_alternate_sitemap(site, job.url, fetched)?
                        }
                        Task::Asset(ticket) => self.assets.record(ticket, job.url, fetched),
                        Task::Desktop(id) => self.record_desktop(id, job.url, fetched)?,
                        Task::ForRendering(id, why) => self.render_refetched(id, why, Some(fetched))?,
                        Task::Soft404Probe => self.record_soft_404_probe(&job.url, &fetched)?,
                        Task::AuditProbe(probe) => self.record_audit_probe(&probe.0, fetched)?,
                        Task::HealthCheck => {}
                    }
                }
                Event::RetryingRobots(url, failure) => {
                    self.observer.notice(Notice::RetryingRobots { url, failure })
                }
                Event::Paused(host, asked, kept) => self.observer.notice(Notice::Paused {
                    host,
                    asked: asked.as_secs(),
                    seconds: kept.as_secs(),
                }),
                Event::WentDown(host, failure) => self.observer.notice(Notice::WentDown { host, failure }),
                Event::CameBack(host) => self.observer.notice(Notice::CameBack { host }),
                Event::GaveUp(host, failure) => self.stop = Some(Stop::SiteDown { host, failure }),
            }
        }
        Ok(())
    }
}
