//! From a job that the scheduler lets go to its request, or to the reason why it makes none.

use std::time::{Duration, Instant};

use epeire_model::{Failure, HostId, Outbound, State};
use epeire_store::Result;

use super::{Answered, Engine, EngineMessage, assets, revalidation};
use crate::fetch::{ReadAs, Request};
use crate::job::{Job, Task};
use crate::robots_filter::FilterDecision;
use crate::scope::loggable;

impl Engine<'_> {
    /// Returns whether a request was made.
    pub(super) fn offer(&mut self, job: Job, now: Instant) -> Result<bool> {
        if self.is_past_page_limit(&job) {
            return self.skip(&job, State::PageLimit, None).map(|()| false);
        }
        if matches!(&job.task, Task::AuditProbe(probe) if probe.0.kind.is_for_a_host_variant()) {
            self.start(job, now);
            return Ok(true);
        }
        let host = job.host;
        match self.robots_filter.check(job, now) {
            FilterDecision::Allowed(job) => {
                return Ok(self.prepare(job)?.map(|job| self.start(job, now)).is_some());
            }
            FilterDecision::Disallowed(job) => self.skip(&job, State::Disallowed, None)?,
            FilterDecision::Unreachable(job, failure) => {
                self.skip(&job, State::RobotsUnreachable, Some(failure))?
            }
            FilterDecision::Held(robots_job) => {
                self.scheduler.hold(host);
                robots_job.into_iter().try_for_each(|job| self.read_robots(job))?;
            }
        }
        Ok(false)
    }

    /// `None` if the job turns out to need no request.
    fn prepare(&mut self, job: Job) -> Result<Option<Job>> {
        match job.task {
            Task::Page(id) if job.is_fresh() && self.set_aside_if_trapped(id, &job.url)? => {
                self.history.release(id);
                Ok(None)
            }
            Task::Page(id) if job.is_fresh() => {
                self.documents_begun += u64::from(self.counts_as_new_page(&job));
                self.apply_history(id, job)
            }
            Task::Asset(ticket) => Ok(self.assets.is_wanted(ticket, &job.url).then_some(job)),
            _ => Ok(Some(job)),
        }
    }

    fn skip(&mut self, job: &Job, state: State, failure: Option<Failure>) -> Result<()> {
        tracing::debug!(url = %loggable(&job.url), ?state, "skipped");
        match job.task {
            Task::Page(id) | Task::WithCookie(id, _) => {
                self.history.release(id);
                self.frontier.set_state(self.store, id, state)
            }
            Task::Outbound { id, .. } => self.settle_outbound(
                id,
                &job.url,
                &failure.map_or(Outbound::Disallowed, |failure| Outbound::RobotsUnreachable { failure }),
            ),
            Task::Asset(ticket) => {
                self.assets.refuse(ticket, &job.url, failure);
                Ok(())
            }
            Task::AlternateRobots { site } | Task::AlternateSitemap { site } => {
                self.alternates.refuse_sitemap(site);
                Ok(())
            }
            Task::Desktop(_) => self.end_desktop(),
            Task::ForRendering(id, why) => self.render_refetched(id, why, None),
            Task::AuditProbe(_) => self.next_audit_probe(),
            Task::Sitemap(id) if state != State::PageLimit => self.refuse_sitemap(id, failure),
            _ => Ok(()),
        }
    }

    fn request_for(&self, job: &Job) -> Request {
        let read_as = match job.task {
            Task::Asset(ticket) => return self.asset_request(ticket, &job.url),
            Task::AuditProbe(ref probe) => return self.audit_probe_request(&probe.0, &probe.1),
            Task::Robots { .. } | Task::AlternateRobots { .. } => ReadAs::Robots,
            Task::Sitemap(_) | Task::AlternateSitemap { .. } => ReadAs::Sitemap,
            Task::Outbound { id, hops: 0 } if self.alternates.contains(id) => ReadAs::Verbatim,
            Task::HealthCheck | Task::Outbound { .. } => ReadAs::StatusOnly,
            Task::Page(_) | Task::WithCookie(..) | Task::Soft404Probe => ReadAs::Page,
            Task::Desktop(_) | Task::ForRendering(..) => ReadAs::Verbatim,
        };
        let mut request = Request::new(job.url.clone(), read_as);
        request.headers = job
            .earlier
            .as_deref()
            .map(|earlier| revalidation::validators(&earlier.headers))
            .unwrap_or_default();
        match &job.task {
            Task::WithCookie(_, first) => request.headers.extend(
                first.cookie.clone().and_then(|cookie| Some((http::header::COOKIE, cookie.try_into().ok()?))),
            ),
            Task::Desktop(_) => self.add_desktop_agent(&mut request),
            _ => {}
        }
        request
    }

    fn start(&mut self, mut job: Job, now: Instant) {
        self.scheduler.started(&mut job, now);
        // The links of an answer to a cookie are appended to those of the first.
        let dictionary = self.dictionary.clone().filter(|_| !matches!(job.task, Task::WithCookie(..)));
        let request = Request { http1: job.http1, dictionary, ..self.request_for(&job) };
        let host = job.host;
        let source = assets::Source::of(&job.task);
        let calls = self.sender.clone();
        let answers = self.sender.clone();
        if self.fetcher.is_immediate() {
            self.depart(host, source, now, Duration::ZERO);
        }
        // Nobody listens once the crawl has been stopped.
        let ready =
            move |permit_request| drop(calls.send(EngineMessage::Ready(host, source, permit_request)));
        let handle = self.fetcher.start(request, ready, move |mut fetched| {
            fetched.response.attempts = job.attempts;
            let started = fetched.departed.unwrap_or(now);
            let _ = answers.send(EngineMessage::Answered(Answered {
                job,
                fetched,
                started,
                ended: Instant::now(),
            }));
        });
        if let Some(source) = source {
            self.assets.note_start(source, handle);
        }
    }

    pub(super) fn depart(
        &mut self,
        host: HostId,
        source: Option<assets::Source>,
        now: Instant,
        lease: Duration,
    ) {
        self.scheduler.departed(host, now, lease);
        source.into_iter().for_each(|source| self.assets.note_departure(source));
    }
}
