//! The connection to the broker, and Epeire's streams and subjects on it.

use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use async_nats::jetstream::ErrorCode;
use async_nats::jetstream::consumer::{PullConsumer, pull};
use async_nats::jetstream::context::AccountErrorKind;
use async_nats::jetstream::stream::ConsumerErrorKind;
use async_nats::jetstream::{self, stream};
use async_nats::{
    Client, ConnectErrorKind, ConnectOptions, HeaderMap, Message, ServerAddr, ServerInfo, Subject, Subscriber,
};
use parking_lot::Mutex;
use percent_encoding::percent_decode_str;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::watch;
use url::{Position, Url};

use super::wire::{self, Kind, Peer, VERSION};
use super::{Event, Region};
use crate::{Cause, SetupError};

pub const JOBS: &str = "EPEIRE_JOBS";
pub const MESSAGES: &str = "EPEIRE_POST";
/// These two subjects and these two headers are the same in every version, so that any two can name each other.
pub const PRESENCES: &str = "epeire.workers";
pub const DISCOVERY: &str = "epeire.roll-call";
const VERSION_HEADER: &str = "Epeire-Version";
const NAME_HEADER: &str = "Epeire-From";

/// Each stream's name, subjects, size and age. A message also goes as soon as it is read.
const STREAMS: [(&str, &str, i64, Duration); 2] = [
    (JOBS, "epeire.jobs.>", 16 << 20, Duration::from_secs(30)),
    (MESSAGES, "epeire.post.*", 256 << 20, Duration::from_secs(120)),
];
/// A consumer that nobody reads is deleted after this long.
const CONSUMER_LIFE: Duration = Duration::from_secs(120);
pub const TIMEOUT: Duration = Duration::from_secs(5);
pub const RETRY_PAUSE: Duration = Duration::from_millis(300);
/// Room for the headers and the frame of a message.
const OVERHEAD: usize = 1024;
const EVENTS_KEPT: usize = 1000;

#[derive(Clone, Debug)]
pub struct Broker {
    /// The first may hold a user and a password, or a token.
    pub servers: Vec<Url>,
    /// The text of a `.creds` file, or an NKey's seed.
    pub credentials: Option<String>,
    pub authority: Option<PathBuf>,
    /// A certificate and its key.
    pub identity: Option<(PathBuf, PathBuf)>,
}

impl Broker {
    /// With no password.
    pub fn address(&self) -> String {
        self.servers
            .iter()
            .map(|url| &url[Position::BeforeHost..Position::AfterPort])
            .collect::<Vec<_>>()
            .join(",")
    }

    /// Whether a stranger could join as a worker. `server` is what it says of itself.
    pub(super) fn is_open(&self, server: &ServerInfo) -> bool {
        let is_local = |host: &str| {
            host == "localhost"
                || host.trim_matches(['[', ']']).parse().is_ok_and(|address: IpAddr| address.is_loopback())
        };
        let is_on_loopback =
            is_local(&server.host) && self.servers.iter().all(|url| url.host_str().is_some_and(is_local));
        !is_on_loopback && !server.auth_required && self.identity.is_none()
    }

    fn options(&self) -> Result<ConnectOptions, SetupError> {
        let decoded = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let mut options = match self.servers.first().map(|url| (url.username(), url.password())) {
            Some((user, Some(password))) => {
                ConnectOptions::with_user_and_password(decoded(user), decoded(password))
            }
            Some((token, None)) if !token.is_empty() => ConnectOptions::with_token(decoded(token)),
            _ => ConnectOptions::new(),
        };
        options = match self.credentials.as_deref().map(str::trim) {
            Some(seed) if seed.starts_with("SU") => options.nkey(seed.split_whitespace().take(1).collect()),
            Some(text) => options
                .credentials(&format!("{text}\n"))
                .map_err(|error| SetupError::BadCredentials { source: Cause::new(error) })?,
            None => options,
        };
        if let Some(authority) = self.authority.clone() {
            options = options.add_root_certificates(authority).require_tls(true);
        }
        if let Some((certificate, key)) = self.identity.clone() {
            options = options.add_client_certificate(certificate, key).require_tls(true);
        }
        Ok(options)
    }
}

/// What the user has yet to be told.
#[derive(Default)]
pub struct EventLog {
    events: Mutex<Vec<Event>>,
    reported_once: Mutex<Vec<Event>>,
    malformed: AtomicU64,
}

impl EventLog {
    pub fn report(&self, event: Event) {
        tracing::info!(?event, "fleet event");
        let mut events = self.events.lock();
        if events.len() < EVENTS_KEPT {
            events.push(event);
        }
    }

    pub fn report_once(&self, event: Event) {
        let mut reported = self.reported_once.lock();
        if !reported.contains(&event) && reported.len() < EVENTS_KEPT {
            reported.push(event.clone());
            self.report(event);
        }
    }

    /// Passes on what was read, and counts what could not be. A flood is told of at 1, 10, 100…
    pub fn count_if_malformed<T>(&self, message: Option<T>) -> Option<T> {
        if message.is_none() {
            let count = self.malformed.fetch_add(1, Ordering::Relaxed) + 1;
            if count == 10_u64.pow(count.ilog10()) {
                self.report(Event::Malformed { count });
            }
        }
        message
    }

    /// With the count of malformed messages so far.
    pub fn take(&self) -> (Vec<Event>, u64) {
        (std::mem::take(&mut self.events.lock()), self.malformed.load(Ordering::Relaxed))
    }
}

pub struct BrokerConnection {
    pub me: Peer,
    pub client: Client,
    pub jetstream: jetstream::Context,
    pub events: Arc<EventLog>,
    pub headers: HeaderMap,
    /// How often the connection has broken or come back. Odd while it is broken.
    pub breaks: watch::Receiver<u64>,
    pub messages_sent: AtomicU64,
    pub window: tokio::sync::Semaphore,
    /// Held while the mailboxes of dead peers are emptied.
    pub sweeping: tokio::sync::Mutex<()>,
}

/// Workers of another version have other queues, and so take no offer that they could only refuse.
pub fn queue(region: &Region, kind: Kind) -> String {
    format!("epeire.jobs.{}.{region}.{kind}", VERSION.replace(['.', '+'], "-"))
}

pub fn coordinator_subject(coordinator: Peer) -> String {
    format!("epeire.crawls.{coordinator}")
}

/// A peer listens to its own for as long as it lives.
pub fn echo(peer: impl std::fmt::Display) -> String {
    format!("epeire.echo.{peer}")
}

pub fn consumer_of(subject: &str) -> String {
    subject.replace('.', "_")
}

impl BrokerConnection {
    pub async fn open(broker: &Broker, name: &str) -> Result<BrokerConnection, SetupError> {
        crate::fetch::install_tls();
        let address = broker.address();
        let events = Arc::<EventLog>::default();
        let (counter, breaks) = watch::channel(0);
        let listener = Arc::clone(&events);
        let on_event = move |event| {
            let is_broken = *counter.borrow() % 2 == 1;
            let cut = |event| {
                listener.report(event);
                counter.send_modify(|count| *count += 1);
            };
            match event {
                async_nats::Event::Disconnected if !is_broken => cut(Event::BrokerLost),
                async_nats::Event::Connected if is_broken => cut(Event::BrokerBack),
                async_nats::Event::ServerError(error) => {
                    listener.report_once(Event::BrokerComplains { detail: error.to_string() })
                }
                _ => {}
            }
            std::future::ready(())
        };
        // By default a dead connection goes unnoticed for minutes, and attempts to reconnect are 4 s apart.
        let options =
            broker.options()?.name(format!("epeire {name}")).ping_interval(TIMEOUT).event_callback(on_event);
        let options = options
            .reconnect_delay_callback(|attempts| RETRY_PAUSE * attempts.saturating_sub(1).min(3) as u32);
        let unreachable = |source| SetupError::BrokerUnreachable { address: address.clone(), source };
        let servers: Vec<ServerAddr> = broker
            .servers
            .iter()
            .cloned()
            .map(ServerAddr::from_url)
            .collect::<Result<_, _>>()
            .map_err(|error| unreachable(Cause::new(error)))?;
        let client = options.connect(servers).await.map_err(|error| {
            let address = address.clone();
            let kind = error.kind();
            let source = Cause::new(error);
            match kind {
                ConnectErrorKind::Authentication | ConnectErrorKind::AuthorizationViolation => {
                    SetupError::BrokerRefuses { address, source }
                }
                _ if kind == ConnectErrorKind::Tls
                    || source.to_string().to_lowercase().contains("certificate") =>
                {
                    SetupError::BrokerTls { address, source }
                }
                _ => unreachable(source),
            }
        })?;
        tracing::info!(%address, "connected to the broker");

        let jetstream = jetstream::new(client.clone());
        let mut headers = HeaderMap::new();
        headers.insert(VERSION_HEADER, VERSION);
        headers.insert(NAME_HEADER, epeire_text::printable(name));
        let me = Peer::random().ok_or_else(|| unreachable(Cause::new("no random numbers")))?;
        let connection = BrokerConnection {
            me,
            client,
            jetstream,
            events,
            headers,
            breaks,
            messages_sent: 0.into(),
            window: tokio::sync::Semaphore::new(super::transport::WINDOW),
            sweeping: Default::default(),
        };
        let made = match connection.jetstream.query_account().await.map_err(|error| error.kind()) {
            Err(AccountErrorKind::JetStreamUnavailable | AccountErrorKind::JetStream(_)) => {
                return Err(SetupError::NoJetStream { address });
            }
            _ => connection.make_streams().await,
        };
        let broker_error = || {
            connection.events.take().0.into_iter().find_map(|event| {
                if let Event::BrokerComplains { detail } = event { Some(detail) } else { None }
            })
        };
        made.map_err(|error| SetupError::NoStreams {
            address,
            source: broker_error().map_or_else(|| Cause::new(error), Cause::new),
        })?;
        Ok(connection)
    }

    /// One that exists is left as it is, so that an operator may give it replicas or other limits.
    async fn make_streams(&self) -> Result<(), async_nats::Error> {
        for (name, subjects, max_bytes, max_age) in STREAMS {
            let config = stream::Config {
                name: name.to_owned(),
                subjects: vec![subjects.to_owned()],
                retention: stream::RetentionPolicy::WorkQueue,
                discard: stream::DiscardPolicy::New,
                duplicate_window: 4 * TIMEOUT,
                max_bytes,
                max_age,
                ..Default::default()
            };
            self.jetstream.get_or_create_stream(config).await?;
        }
        Ok(())
    }

    /// Tries until it has one. A broker may come back with nothing.
    pub async fn consumer(&self, stream: &str, subject: &str) -> PullConsumer {
        let config = pull::Config {
            durable_name: Some(consumer_of(subject)),
            filter_subject: subject.to_owned(),
            ack_wait: TIMEOUT,
            // Every idle slot of every worker has a request waiting.
            max_waiting: 1 << 20,
            inactive_threshold: CONSUMER_LIFE,
            ..Default::default()
        };
        loop {
            let _ = self.breaks.clone().wait_for(|count| count % 2 == 0).await;
            match self.jetstream.create_consumer_on_stream(config.clone(), stream).await {
                Ok(consumer) => return consumer,
                Err(error) => {
                    let is_refused = matches!(error.kind(), ConsumerErrorKind::JetStream(fault) if fault.error_code() != ErrorCode::STREAM_NOT_FOUND);
                    if is_refused {
                        self.events.report_once(Event::BrokerComplains { detail: error.to_string() });
                    }
                    drop(self.make_streams().await)
                }
            }
            tokio::time::sleep(RETRY_PAUSE).await;
        }
    }

    pub fn breaks(&self) -> u64 {
        *self.breaks.borrow()
    }

    pub fn is_up(&self) -> bool {
        self.breaks().is_multiple_of(2)
    }

    /// Ends when the connection next breaks or comes back.
    pub fn next_break(&self) -> impl Future<Output = ()> + use<> {
        let mut breaks = self.breaks.clone();
        let now = self.breaks();
        async move { drop(breaks.wait_for(|&count| count != now).await) }
    }

    /// The most that one message may carry.
    pub fn payload_limit(&self) -> usize {
        self.client.max_payload().saturating_sub(OVERHEAD).max(1)
    }

    pub async fn subscribe(&self, subject: String) -> Result<Subscriber, SetupError> {
        self.client
            .subscribe(subject)
            .await
            .map_err(|error| SetupError::Threads { source: Cause::new(error) })
    }

    /// It may be lost. While the broker is away it is, so that nothing stale is sent on its return.
    pub async fn publish(&self, subject: impl Into<Subject>, message: &impl Serialize) {
        if self.is_up() {
            let _ = self
                .client
                .publish_with_headers(subject.into(), self.headers.clone(), wire::encode(message).into())
                .await;
        }
    }

    pub async fn request<T: DeserializeOwned>(&self, subject: String, message: &impl Serialize) -> Option<T> {
        let request = async_nats::Request::new()
            .headers(self.headers.clone())
            .payload(wire::encode(message).into())
            .timeout(Some(TIMEOUT));
        self.read(&self.is_up().then(|| self.client.send_request(subject, request))?.await.ok()?)
    }

    /// `None` for a message of another version, or a malformed one. Both are told of.
    pub fn read<T: DeserializeOwned>(&self, message: &Message) -> Option<T> {
        let header = |name| Some(message.headers.as_ref()?.get(name)?.as_str());
        match self.events.count_if_malformed(header(VERSION_HEADER))? {
            VERSION => self.events.count_if_malformed(wire::decode(&message.payload)),
            theirs => {
                let [name, theirs] =
                    [header(NAME_HEADER).unwrap_or("?"), theirs].map(|text| text.chars().take(100).collect());
                self.events.report_once(Event::OtherVersion { name, theirs, ours: VERSION });
                None
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_broker_is_open_unless_it_asks_for_credentials_or_is_on_loopback_alone() {
        for (address, listens_on, auth_required, is_open) in [
            ("127.0.0.1", "127.0.0.1", false, false),
            ("[::1]", "::1", false, false),
            ("localhost", "0.0.0.0", false, true),
            ("broker.example", "127.0.0.1", false, true),
            ("broker.example", "0.0.0.0", true, false),
        ] {
            let servers = vec![format!("nats://{address}:4222").parse().unwrap()];
            let broker = Broker { servers, credentials: None, authority: None, identity: None };
            let server = ServerInfo { host: listens_on.to_owned(), auth_required, ..ServerInfo::default() };
            assert_eq!(broker.is_open(&server), is_open, "{address} {listens_on}");
        }
    }
}
