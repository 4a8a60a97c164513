//! One job, from its first offer to its result, through as many workers as it takes.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use epeire_model::{Failure, RenderOutcome, WhyRendered};
use epeire_render::{RenderJob, ResourceRequest, Responder};
use epeire_store::{Dictionary, DictionaryId};
use jiff::Timestamp;
use tokio::sync::{MutexGuard, mpsc, oneshot};
use tokio::task::JoinSet;
use tokio::time::{sleep, sleep_until, timeout};

use super::coordinator::{Claim, Coordinator, JobHandle, JobUpdate};
use super::registry::{Placement, RegisteredWorker};
use super::wire::{self, Decision, HEARTBEAT, HEARTBEAT_TIMEOUT, JobMessage, Kind, Offer, Peer};
use super::{Event, connection};
use crate::fetch::Request;
use crate::fetcher::{Permit, PermitRequest};
use crate::job::{Fetched, Signal};
use crate::render::output::RenderOutput;

/// A job is given up once this many workers have died with it.
const CRASH_LIMIT: u8 = 3;
/// An offer may have gone to a worker that has since died, so another is made after this long, and then less often.
const FIRST_OFFER_LIFE: Duration = Duration::from_secs(2);
const LONGEST_OFFER_LIFE: Duration = Duration::from_secs(16);
const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// A worker is not kept waiting longer for the host's pace.
const LONGEST_HOLD: Duration = Duration::from_secs(1);
/// A live worker that no longer names a job has sent its result, which may wait behind others in the stream.
const DELIVERY_TIMEOUT: Duration = Duration::from_secs(20);

struct RemoteJob<'a> {
    coordinator: &'a Arc<Coordinator>,
    handle: JobHandle<'a>,
    kind: Kind,
    host: &'a str,
    crashed_workers: BTreeSet<Peer>,
    /// Jobs that a worker has died with run one at a time, so that the one that kills takes no other down twice.
    quarantine: Option<MutexGuard<'a, ()>>,
    /// Of the attempt in force: the state of the connection when it began, and the last sign of it.
    breaks: u64,
    heard_at: Instant,
}

impl<'a> RemoteJob<'a> {
    fn new(coordinator: &'a Arc<Coordinator>, kind: Kind, host: &'a str) -> RemoteJob<'a> {
        RemoteJob {
            coordinator,
            handle: coordinator.register_job(),
            kind,
            host,
            crashed_workers: BTreeSet::new(),
            quarantine: None,
            breaks: 0,
            heard_at: Instant::now(),
        }
    }

    fn is_given_up(&self) -> bool {
        self.crashed_workers.len() >= CRASH_LIMIT.into()
    }

    fn with_worker<T: Default>(&self, claim: &Claim, act: impl FnOnce(&mut RegisteredWorker) -> T) -> T {
        self.coordinator.registry.lock().workers.get_mut(&claim.worker).map(act).unwrap_or_default()
    }

    /// Offers it until a worker that can do it claims it, or it is clear that none can.
    async fn find_worker(&mut self) -> Result<Claim, Placement> {
        let coordinator = self.coordinator;
        let mut offers = 0;
        self.handle.assign(None);
        if !self.crashed_workers.is_empty() && self.quarantine.is_none() {
            self.quarantine = Some(coordinator.quarantine[self.kind as usize].lock().await);
        }
        loop {
            let now = Instant::now();
            let connection = &coordinator.connection;
            let placement = if now < coordinator.begins_at || !connection.is_up() {
                Placement::Wait
            } else {
                coordinator.registry.lock().place(self.kind, self.host, now)
            };
            let wait = match placement {
                Placement::Queue(region) => {
                    connection
                        .publish(
                            connection::queue(&region, self.kind),
                            &Offer { coordinator: connection.me, ticket: self.handle.number },
                        )
                        .await;
                    offers += 1;
                    LONGEST_OFFER_LIFE.min(FIRST_OFFER_LIFE * offers)
                }
                Placement::Wait => POLL_INTERVAL,
                impossible => return Err(impossible),
            };
            let Ok(Some(JobUpdate::Claim(claim))) = timeout(wait, self.handle.updates.recv()).await else {
                continue;
            };
            if now >= coordinator.begins_at
                && !self.with_worker(&claim, |worker| {
                    self.kind == Kind::Fetch && worker.barred.contains_key(self.host)
                })
            {
                return Ok(claim);
            }
            coordinator.refuse(claim).await;
            sleep(POLL_INTERVAL / 10).await;
        }
    }

    /// Unless the worker has been sent it. No job waits for it.
    fn share_dictionary(&self, claim: &Claim, dictionary: &Dictionary) -> DictionaryId {
        let id = dictionary.id();
        if self.with_worker(claim, |worker| worker.dictionary.replace(id) != Some(id)) {
            let job_message = JobMessage::Dictionary(dictionary.content().to_vec().into());
            let encrypted = claim.channel.encrypt(&(claim.attempt, job_message));
            let coordinator = Arc::clone(self.coordinator);
            let worker = claim.worker;
            tokio::spawn(async move { coordinator.connection.send_chunked(worker, encrypted).await });
        }
        id
    }

    async fn grant(&mut self, claim: &Claim, decision: &Decision) {
        tracing::debug!(job = self.handle.number, kind = %self.kind, worker = %claim.worker, "job granted");
        self.handle.assign(Some((claim.worker, claim.attempt)));
        self.breaks = self.coordinator.connection.breaks();
        self.heard_at = Instant::now();
        self.coordinator.decide(claim, decision).await;
    }

    /// The worker's next message, or `None` once the attempt is lost.
    async fn receive(&mut self, claim: &Claim) -> Option<JobMessage> {
        loop {
            match timeout(HEARTBEAT / 4, self.handle.updates.recv()).await {
                Ok(Some(JobUpdate::Message(job_message))) => {
                    self.heard_at = Instant::now();
                    return Some(job_message);
                }
                Ok(Some(JobUpdate::Held)) => self.heard_at = Instant::now(),
                Ok(Some(JobUpdate::Claim(another))) => self.coordinator.refuse(another).await,
                Ok(None) | Err(_) => {}
            }
            let was_cut = self.coordinator.connection.breaks() != self.breaks;
            let silence = self.heard_at.elapsed();
            let (is_silent, has_left) =
                self.with_worker(claim, |worker| (worker.is_silent && !was_cut, worker.is_leaving()));
            // A rendering takes many messages, and a broker may come back without one of them.
            if is_silent
                || silence > DELIVERY_TIMEOUT
                || (was_cut && (silence > HEARTBEAT_TIMEOUT || self.kind == Kind::Render))
            {
                tracing::warn!(job = self.handle.number, worker = %claim.worker, is_silent, was_cut, "job lost");
                self.crashed_workers.extend((is_silent && !has_left).then_some(claim.worker));
                self.with_worker(claim, |worker| worker.errors += u64::from(!was_cut));
                self.coordinator.losses.fetch_add(u64::from(self.kind == Kind::Fetch), Ordering::Relaxed);
                return None;
            }
        }
    }
}

/// When the request may be made, or else when to offer it again.
async fn await_permit(
    claim: &Claim,
    lease: Duration,
    ready: &impl Fn(PermitRequest),
) -> Result<Instant, Instant> {
    loop {
        let (permit, answer) = oneshot::channel();
        ready(PermitRequest { lease, permit });
        match answer.await {
            Ok(Permit::GrantedAt(time)) if time - claim.received_at < 3 * LONGEST_HOLD => return Ok(time),
            Ok(Permit::NotBefore(time)) if time - claim.received_at < LONGEST_HOLD => {
                sleep_until(time.into()).await
            }
            Ok(Permit::NotBefore(time) | Permit::GrantedAt(time)) => return Err(time),
            // The crawl has ended.
            Err(_) => std::future::pending().await,
        }
    }
}

impl Coordinator {
    pub async fn fetch(self: &Arc<Self>, request: Request, ready: &impl Fn(PermitRequest)) -> Fetched {
        let host = request.url.host_str().unwrap_or_default();
        if !request.body.is_empty() && wire::encode(&request).len() > self.connection.payload_limit() {
            return Fetched::failed(Failure::Other {
                detail: "the request is larger than the broker's max_payload".to_owned(),
            });
        }
        let mut job = RemoteJob::new(self, Kind::Fetch, host);
        while !job.is_given_up() {
            let claim = match job.find_worker().await {
                Ok(claim) => claim,
                Err(Placement::Barred(failure)) => return Fetched::failed(failure),
                Err(_) => continue,
            };
            let lease = job.with_worker(&claim, |worker| worker.lease);
            let departed = match await_permit(&claim, lease, ready).await {
                Ok(time) => time,
                Err(later) => {
                    self.refuse(claim).await;
                    sleep_until(later.into()).await;
                    continue;
                }
            };
            // The claim was sent before it was received, so this ends no later than `departed + lease`.
            let lease = departed + lease - claim.received_at;
            let fetched_at = Timestamp::now();
            let dictionary = request.dictionary.as_deref().map(|own| job.share_dictionary(&claim, own));
            job.grant(&claim, &Decision::Fetch { request: Box::new(request.clone()), lease, dictionary })
                .await;
            match job.receive(&claim).await {
                Some(JobMessage::Fetched(mut fetched)) => {
                    // A worker's clock is never believed.
                    fetched.departed = Some(departed);
                    fetched.response.fetched_at = fetched_at;
                    job.with_worker(&claim, |worker| {
                        worker.jobs += 1;
                        worker.errors += u64::from(fetched.signal() == Signal::Failed);
                        fetched.response.worker = Some(worker.name());
                    });
                    self.registry.lock().reached.insert(host.to_owned());
                    return *fetched;
                }
                Some(JobMessage::Barred(failure)) => job.with_worker(&claim, |worker| {
                    worker.barred.insert(host.to_owned(), failure);
                    self.connection
                        .events
                        .report_once(Event::Barred { name: worker.name().name, host: host.to_owned() });
                }),
                Some(JobMessage::Late) => job.with_worker(&claim, RegisteredWorker::was_late),
                _ => {}
            }
        }
        Fetched::failed(Failure::KillsWorkers { tries: CRASH_LIMIT })
    }

    pub async fn render(
        self: &Arc<Self>,
        render_job: &RenderJob,
        why: Option<WhyRendered>,
        dictionary: Option<&Dictionary>,
        pass_on: &impl Fn(ResourceRequest),
    ) -> RenderOutput {
        let mut job = RemoteJob::new(self, Kind::Render, "");
        while !job.is_given_up() {
            let Ok(claim) = job.find_worker().await else {
                return RenderOutput::nothing(why, RenderOutcome::NoBrowserOnWorkers);
            };
            let losses = self.losses.load(Ordering::Relaxed);
            job.grant(&claim, &Decision::Render).await;

            let (outbox, mut messages) = mpsc::unbounded_channel();
            let dictionary = dictionary.map(|own| job.share_dictionary(&claim, own));
            let _ = outbox.send(JobMessage::RenderJob(Box::new(render_job.clone()), why, dictionary));
            let sending = async {
                let mut under_way = JoinSet::new();
                while let Some(job_message) = messages.recv().await {
                    let coordinator = Arc::clone(self);
                    let worker = claim.worker;
                    let encrypted = claim.channel.encrypt(&(claim.attempt, job_message));
                    under_way
                        .spawn(async move { coordinator.connection.send_chunked(worker, encrypted).await });
                }
            };
            let receiving = async {
                loop {
                    match job.receive(&claim).await? {
                        JobMessage::ResourceRequest(number, resource) => {
                            let outbox = outbox.clone();
                            pass_on(ResourceRequest {
                                responder: Responder(Box::new(move |update| {
                                    drop(outbox.send(JobMessage::Update(number, update)))
                                })),
                                ..*resource
                            });
                        }
                        JobMessage::Rendered(result) => return Some(result),
                        _ => return None,
                    }
                }
            };
            let result = tokio::select! { result = receiving => result, () = sending => None };
            // A request that was lost with another worker is no fault of the page.
            let is_reliable = |result: &RenderOutput| {
                !result.was_cut_short() || self.losses.load(Ordering::Relaxed) == losses
            };
            if let Some(result) = result.filter(|result| {
                matches!(result, RenderOutput::Parsed(_)) == why.is_some() && is_reliable(result)
            }) {
                job.with_worker(&claim, |worker| worker.jobs += 1);
                return result;
            }
        }
        RenderOutput::nothing(why, RenderOutcome::Crashed)
    }
}
