//! What a worker knows of one crawl while it works for it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use epeire_store::{Dictionary, DictionaryId};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};

use super::Shared;
use crate::fetch::{Agent, FetchSettings, Guard};
use crate::fleet::Event;
use crate::fleet::channel::{Handshake, SecureChannel};
use crate::fleet::connection::{self, BrokerConnection};
use crate::fleet::wire::{
    Attempt, Decision, Encrypted, JobMessage, Peer, Welcome, WorkerCall, WorkerRequest,
};

/// The jobs of a crawl that does not answer for this long are dropped.
const COORDINATOR_TIMEOUT: Duration = Duration::from_secs(8);

struct Held {
    /// Dropping it ends the job.
    messages: UnboundedSender<JobMessage>,
    is_granted: bool,
}

pub struct Client {
    coordinator: Peer,
    channel: SecureChannel,
    pub agent: Arc<Agent>,
    /// The crawl may go to private addresses, and this worker may not.
    pub is_restricted: bool,
    dictionary: Mutex<Option<Arc<Dictionary>>>,
    jobs: Mutex<FxHashMap<Attempt, Held>>,
    answered_at: Mutex<Instant>,
}

/// A job's place at the worker.
pub struct Holding<'a> {
    client: &'a Client,
    pub attempt: Attempt,
    /// It closes when the job is wanted no more.
    pub messages: UnboundedReceiver<JobMessage>,
}

impl Drop for Holding<'_> {
    fn drop(&mut self) {
        self.client.jobs.lock().remove(&self.attempt);
    }
}

impl Client {
    pub(super) async fn connect(worker: &Shared, coordinator: Peer) -> Option<Client> {
        let connection = &worker.connection;
        let (pending, handshake) = Handshake::begin().ok()?;
        let hello = WorkerCall::Hello { presence: worker.presence.clone(), handshake };
        let Welcome { name, handshake, fetch_settings } =
            connection.request(connection::coordinator_subject(coordinator), &hello).await?;
        let channel = connection.events.count_if_malformed(pending.finish(connection.me, &handshake).ok())?;
        let mut fetch_settings: FetchSettings =
            connection.events.count_if_malformed(channel.decrypt(fetch_settings))?;
        fetch_settings.network.environment_proxies = worker.environment_proxies.clone();
        let requested = fetch_settings.guard().await;
        let agent =
            Agent::new(fetch_settings, if worker.allows_private { requested } else { Guard::SitesAndProxy });
        let agent = agent
            .inspect_err(|error| connection.events.report_once(Event::CannotServe { setup: error.clone() }))
            .ok()?;
        connection.events.report(Event::Serving { name });
        Some(Client {
            coordinator,
            channel,
            agent: Arc::new(agent),
            is_restricted: !worker.allows_private && requested == Guard::Off,
            dictionary: Mutex::default(),
            jobs: Mutex::default(),
            answered_at: Mutex::new(Instant::now()),
        })
    }

    async fn request(&self, connection: &BrokerConnection, request: &WorkerRequest) -> Option<Decision> {
        let encrypted = connection
            .request(
                connection::coordinator_subject(self.coordinator),
                &WorkerCall::Encrypted(self.channel.encrypt(request)),
            )
            .await?;
        *self.answered_at.lock() = Instant::now();
        connection.events.count_if_malformed(self.channel.decrypt(encrypted))
    }

    /// The place is made first, since a message may overtake the decision.
    pub async fn claim(
        &self,
        connection: &BrokerConnection,
        attempt: Attempt,
    ) -> Option<(Decision, Holding<'_>)> {
        let (sender, messages) = mpsc::unbounded_channel();
        self.jobs.lock().insert(attempt, Held { messages: sender, is_granted: false });
        let holding = Holding { client: self, attempt, messages };
        let decision = self.request(connection, &WorkerRequest::Claim(attempt)).await?;
        self.jobs.lock().entry(attempt).and_modify(|job| job.is_granted = true);
        Some((decision, holding))
    }

    /// The one that a job names, if it has come.
    pub fn dictionary(&self, id: Option<DictionaryId>) -> Option<Arc<Dictionary>> {
        self.dictionary.lock().clone().filter(|dictionary| Some(dictionary.id()) == id)
    }

    pub fn is_silent(&self) -> bool {
        self.answered_at.lock().elapsed() >= connection::TIMEOUT
    }

    pub fn has_jobs(&self) -> bool {
        !self.jobs.lock().is_empty()
    }

    pub async fn report_holdings(&self, connection: &BrokerConnection) {
        let granted: Vec<Attempt> =
            self.jobs.lock().iter().filter(|(_, job)| job.is_granted).map(|(attempt, _)| *attempt).collect();
        let unwanted = match self.request(connection, &WorkerRequest::Holding(granted.clone())).await {
            Some(Decision::Drop(unwanted)) => unwanted,
            _ if self.answered_at.lock().elapsed() > COORDINATOR_TIMEOUT => granted,
            _ => Vec::new(),
        };
        self.jobs.lock().retain(|attempt, _| !unwanted.contains(attempt));
    }

    /// `None` for a message that is malformed.
    pub fn deliver(&self, encrypted: Encrypted) -> Option<()> {
        let (attempt, job_message): (Attempt, JobMessage) = self.channel.decrypt(encrypted)?;
        if let JobMessage::Dictionary(content) = job_message {
            *self.dictionary.lock() = Some(Arc::new(Dictionary::new(content.into_vec())?));
        } else if let Some(job) = self.jobs.lock().get(&attempt) {
            let _ = job.messages.send(job_message);
        }
        Some(())
    }

    pub async fn send_chunked(
        &self,
        connection: &BrokerConnection,
        attempt: Attempt,
        job_message: JobMessage,
    ) {
        let encrypted = self.channel.encrypt(&(attempt, job_message));
        connection.send_chunked(self.coordinator, encrypted).await;
    }
}
