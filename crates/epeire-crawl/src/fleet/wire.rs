//! What coordinators and workers say to each other, in MessagePack.

use std::fmt;
use std::time::Duration;

use epeire_model::WhyRendered;
use epeire_render::{RenderJob, ResourceRequest, Update};
use epeire_store::DictionaryId;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::Region;
use crate::fetch::{FetchSettings, Request};
use crate::job::{Content, Fetched};
use crate::render::output::RenderOutput;

/// Raise the last part when a message changes. Two releases would not read a page alike, so the first counts too.
pub const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), "+6");
pub const HEARTBEAT: Duration = Duration::from_secs(1);
/// A worker or a job that is not heard of for this long is lost. A page waits 5 s for a request.
pub const HEARTBEAT_TIMEOUT: Duration = Duration::from_secs(4);

/// Drawn at random by each coordinator and each worker as it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Peer(pub u64);

impl Peer {
    pub fn random() -> Option<Peer> {
        let bytes = ring::rand::generate(&ring::rand::SystemRandom::new()).ok()?;
        Some(Peer(u64::from_le_bytes(bytes.expose())))
    }
}

impl fmt::Display for Peer {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Fetch,
    Render,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Presence {
    pub id: Peer,
    pub name: String,
    pub region: Region,
    pub slots: u16,
    pub tabs: u16,
    pub is_leaving: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Offer {
    pub coordinator: Peer,
    pub ticket: u64,
}

/// One worker's try at one job. The coordinator numbers jobs, and the worker its tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Attempt {
    pub ticket: u64,
    pub number: u64,
}

/// Only `from` and its correspondent can decrypt it.
#[derive(Serialize, Deserialize)]
pub struct Encrypted {
    pub from: Peer,
    /// That of its first frame.
    pub nonce: u64,
    pub bytes: ByteBuf,
}

/// From a worker to a coordinator, which replies.
#[derive(Serialize, Deserialize)]
pub enum WorkerCall {
    /// The reply is a [`Welcome`].
    Hello { presence: Presence, handshake: ByteBuf },
    /// A [`WorkerRequest`]. The reply is a encrypted [`Decision`].
    Encrypted(Encrypted),
}

#[derive(Serialize, Deserialize)]
pub struct Welcome {
    pub name: String,
    pub handshake: ByteBuf,
    /// A [`FetchSettings`].
    pub fetch_settings: Encrypted,
}

#[derive(Serialize, Deserialize)]
pub enum WorkerRequest {
    Claim(Attempt),
    Holding(Vec<Attempt>),
}

#[derive(Serialize, Deserialize)]
pub enum Decision {
    /// It must begin within `lease` of when the claim was sent.
    Fetch { request: Box<Request>, lease: Duration, dictionary: Option<DictionaryId> },
    /// Its job follows as a chunked message.
    Render,
    /// These are wanted no more, or not from this worker.
    Drop(Vec<Attempt>),
}

/// A part of a [`Encrypted`], which holds an [`Attempt`] and a [`JobMessage`].
#[derive(Serialize, Deserialize)]
pub struct Chunk {
    pub message_id: (Peer, u64),
    pub index: u32,
    pub count: u32,
    pub bytes: ByteBuf,
}

#[derive(Serialize, Deserialize)]
pub enum JobMessage {
    // From the coordinator.
    RenderJob(Box<RenderJob>, Option<WhyRendered>, Option<DictionaryId>),
    /// For this job and the later ones. Until it comes, the worker packs without.
    Dictionary(ByteBuf),
    Update(u32, Update),
    // From the worker.
    ResourceRequest(u32, Box<ResourceRequest>),
    Fetched(Box<Fetched>),
    /// The crawl may go to that private address, and this worker may not.
    Barred(epeire_model::Failure),
    Rendered(RenderOutput),
    Late,
}

impl JobMessage {
    /// Whether it can be stored with no index out of range.
    pub fn is_valid(&self) -> bool {
        match self {
            JobMessage::Fetched(fetched) => {
                !matches!(&fetched.content, Content::Page(document) if !document.is_sound())
            }
            JobMessage::Rendered(RenderOutput::Parsed(read)) => {
                read.rendered.as_ref().is_none_or(|(_, document)| document.is_sound())
            }
            _ => true,
        }
    }
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    rmp_serde::to_vec_named(message).expect("messages are plain data")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    let mut reader = rmp_serde::Deserializer::from_read_ref(bytes);
    reader.set_max_depth(32);
    T::deserialize(&mut reader).ok()
}

/// Reads some bytes as each kind of message, for a fuzzer. Returns how many kinds they are.
#[doc(hidden)]
pub fn read_any(bytes: &[u8]) -> usize {
    let chunk = decode(bytes)
        .map(|chunk| super::transport::Reassembly::default().add(chunk, std::time::Instant::now()));
    let kinds = [
        decode::<Presence>(bytes).is_some(),
        decode::<Offer>(bytes).is_some(),
        decode::<WorkerCall>(bytes).is_some(),
        decode::<Welcome>(bytes).is_some(),
        decode::<FetchSettings>(bytes).is_some(),
        decode::<WorkerRequest>(bytes).is_some(),
        decode::<Decision>(bytes).is_some(),
        decode::<JobMessage>(bytes).is_some_and(|job_message| job_message.is_valid()),
        chunk.is_some(),
    ];
    kinds.into_iter().filter(|&is_one| is_one).count()
}
