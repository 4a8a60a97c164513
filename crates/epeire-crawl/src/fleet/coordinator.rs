//! A crawl's side of the broker: it listens, and hands each message to the job that it is about.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use async_nats::{Message, Subject};
use futures_util::StreamExt;
use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use serde::de::DeserializeOwned;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};

use super::channel::SecureChannel;
use super::connection::{self, BrokerConnection, DISCOVERY, PRESENCES};
use super::registry::WorkerRegistry;
use super::wire::{
    self, Attempt, Decision, Encrypted, HEARTBEAT, JobMessage, Kind, Peer, Welcome, WorkerCall, WorkerRequest,
};
use super::{Fleet, FleetStatus};
use crate::SetupError;
use crate::fetch::FetchSettings;

/// The requests of a run that was just killed may still be arriving, and count against `--rate`.
const STARTUP_DELAY: Duration = Duration::from_millis(1750);

/// A worker that asks for a job.
pub struct Claim {
    pub worker: Peer,
    pub channel: Arc<SecureChannel>,
    pub attempt: Attempt,
    pub reply: Subject,
    pub received_at: Instant,
}

pub enum JobUpdate {
    Claim(Claim),
    Message(JobMessage),
    /// Its worker still has it.
    Held,
}

struct Entry {
    updates: UnboundedSender<JobUpdate>,
    holder: Option<(Peer, Attempt)>,
}

pub struct Coordinator {
    pub(super) connection: BrokerConnection,
    pub(super) registry: Mutex<WorkerRegistry>,
    fetch_settings: FetchSettings,
    jobs: Mutex<FxHashMap<u64, Entry>>,
    tickets: AtomicU64,
    pub(super) begins_at: Instant,
    /// How many requests have been lost with their workers.
    pub(super) losses: AtomicU64,
    /// For each kind, held by the one job under way that a worker has died with.
    pub(super) quarantine: [tokio::sync::Mutex<()>; 2],
}

/// A job's place at the coordinator. Once it is dropped, its worker is told to drop the job too.
pub struct JobHandle<'a> {
    coordinator: &'a Coordinator,
    pub number: u64,
    pub updates: UnboundedReceiver<JobUpdate>,
}

impl JobHandle<'_> {
    /// From now on, messages from anyone else are ignored.
    pub fn assign(&self, holder: Option<(Peer, Attempt)>) {
        self.coordinator.jobs.lock().entry(self.number).and_modify(|entry| entry.holder = holder);
    }
}

impl Drop for JobHandle<'_> {
    fn drop(&mut self) {
        self.coordinator.jobs.lock().remove(&self.number);
    }
}

fn name_of(fetch_settings: &FetchSettings) -> String {
    format!("crawl of {}", fetch_settings.start.first().and_then(|url| url.host_str()).unwrap_or("a site"))
}

impl Coordinator {
    pub async fn open(
        fleet: &Fleet,
        fetch_settings: FetchSettings,
        has_rate: bool,
        has_secrets: bool,
    ) -> Result<Arc<Coordinator>, SetupError> {
        let connection = BrokerConnection::open(&fleet.broker, &name_of(&fetch_settings)).await?;
        if has_secrets && fleet.broker.is_open(&connection.client.server_info()) {
            return Err(SetupError::OpenBroker { address: fleet.broker.address() });
        }
        let now = Instant::now();
        if wire::encode(&fetch_settings).len() > connection.payload_limit() {
            return Err(SetupError::SettingsTooLarge { kilobytes: connection.payload_limit() >> 10 });
        }
        let mut presences = connection.subscribe(PRESENCES.to_owned()).await?;
        let mut calls = connection.subscribe(connection::coordinator_subject(connection.me)).await?;
        let mut echoes = connection.subscribe(connection::echo(connection.me)).await?;
        connection.publish(DISCOVERY, &()).await;
        let coordinator = Arc::new(Coordinator {
            connection,
            registry: Mutex::new(WorkerRegistry::new(fleet.clone(), now)),
            fetch_settings,
            jobs: Mutex::default(),
            tickets: 0.into(),
            begins_at: now + if has_rate { STARTUP_DELAY } else { Duration::ZERO },
            losses: 0.into(),
            quarantine: Default::default(),
        });

        let listener = Arc::clone(&coordinator);
        let receiver = Arc::clone(&coordinator);
        tokio::spawn(async move {
            receiver.connection.receive_chunked(|encrypted| receiver.deliver(encrypted)).await
        });
        tokio::spawn(async move {
            let mut ticks = tokio::time::interval(HEARTBEAT / 4);
            ticks.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
            loop {
                tokio::select! {
                    biased;
                    Some(message) = presences.next() => drop(listener.connection.read(&message).map(|presence| _ = listener.registry.lock().receive(presence, Instant::now()))),
                    Some(_) = echoes.next() => {
                        let mut registry = listener.registry.lock();
                        registry.check_heartbeats(Instant::now());
                        registry.report_if_empty(Instant::now());
                    }
                    _ = ticks.tick() => if listener.connection.is_up() {
                        listener.connection.publish(connection::echo(listener.connection.me), &()).await;
                    } else {
                        listener.registry.lock().reset_heartbeat_timers(Instant::now());
                    },
                    Some(message) = calls.next() => drop(listener.answer(message).await),
                }
            }
        });
        Ok(coordinator)
    }

    pub(super) fn register_job(&self) -> JobHandle<'_> {
        let number = self.tickets.fetch_add(1, Ordering::Relaxed);
        let (sender, updates) = mpsc::unbounded_channel();
        self.jobs.lock().insert(number, Entry { updates: sender, holder: None });
        JobHandle { coordinator: self, number, updates }
    }

    fn decrypt<T: DeserializeOwned>(&self, encrypted: Encrypted) -> Option<(Arc<SecureChannel>, T)> {
        let channel =
            self.registry.lock().workers.get(&encrypted.from).and_then(|worker| worker.channel.clone());
        self.connection.events.count_if_malformed(
            channel.and_then(|channel| channel.decrypt(encrypted).map(|message| (channel, message))),
        )
    }

    /// Returns false if that attempt is not the one in force.
    fn pass_on(&self, worker: Peer, attempt: Attempt, update: JobUpdate) -> bool {
        let jobs = self.jobs.lock();
        jobs.get(&attempt.ticket)
            .filter(|entry| entry.holder == Some((worker, attempt)))
            .is_some_and(|entry| entry.updates.send(update).is_ok())
    }

    fn deliver(&self, encrypted: Encrypted) {
        let worker = encrypted.from;
        if let Some((_, (attempt, job_message))) = self.decrypt::<(Attempt, JobMessage)>(encrypted)
            && let Some(job_message) =
                self.connection.events.count_if_malformed(job_message.is_valid().then_some(job_message))
        {
            self.pass_on(worker, attempt, JobUpdate::Message(job_message));
        }
    }

    async fn answer(&self, message: Message) -> Option<()> {
        let call = self.connection.read(&message)?;
        let received_at = Instant::now();
        let reply = self.connection.events.count_if_malformed(message.reply)?;
        let encrypted = match call {
            WorkerCall::Encrypted(encrypted) => encrypted,
            WorkerCall::Hello { presence, handshake } => {
                let accepted = SecureChannel::accept(self.connection.me, &handshake)
                    .inspect_err(|error| tracing::warn!(worker = %presence.id, %error, "handshake refused"));
                let (channel, handshake) = self.connection.events.count_if_malformed(accepted.ok())?;
                let welcome = Welcome {
                    name: name_of(&self.fetch_settings),
                    handshake,
                    fetch_settings: channel.encrypt(&self.fetch_settings),
                };
                self.registry.lock().receive(presence, received_at).begin_session(channel);
                self.connection.publish(reply, &welcome).await;
                return Some(());
            }
        };
        let worker = encrypted.from;
        match self.decrypt(encrypted)? {
            (channel, WorkerRequest::Holding(mut attempts)) => {
                attempts.retain(|&attempt| !self.pass_on(worker, attempt, JobUpdate::Held));
                self.connection.publish(reply, &channel.encrypt(&Decision::Drop(attempts))).await;
            }
            (channel, WorkerRequest::Claim(attempt)) => {
                let claim = Claim { worker, channel, attempt, reply, received_at };
                let job = self.jobs.lock().get(&attempt.ticket).map(|entry| entry.updates.clone());
                match job {
                    Some(job) => drop(job.send(JobUpdate::Claim(claim))),
                    None => self.refuse(claim).await,
                }
            }
        }
        Some(())
    }

    pub(super) async fn decide(&self, claim: &Claim, decision: &Decision) {
        self.connection.publish(claim.reply.clone(), &claim.channel.encrypt(decision)).await;
    }

    pub(super) async fn refuse(&self, claim: Claim) {
        self.decide(&claim, &Decision::Drop(vec![claim.attempt])).await;
    }

    pub fn tabs(&self) -> usize {
        self.registry.lock().capacity(Kind::Render)
    }

    pub fn fleet_status(&self) -> FleetStatus {
        let (mut events, malformed) = self.connection.events.take();
        let mut registry = self.registry.lock();
        events.append(&mut registry.events);
        FleetStatus {
            events,
            workers: registry.worker_counts(),
            slots: registry.capacity(Kind::Fetch),
            malformed,
        }
    }

    pub async fn close(&self) {
        self.connection.close_mailbox().await;
    }
}
