//! Long work for a server. A job runs in a child process, so that its memory goes when it ends and a crash spares
//! the server. The child reads a request as one line of JSON, and writes events the same way. It stops when its input
//! closes, which also happens if the server is killed.

mod child;
mod job;
mod workspace;

use serde::{Deserialize, Serialize};

use crate::bots::UpdateRequest;
use crate::crawl::{CrawlRequest, RecheckRequest};
use crate::logs::{ImportRequest, VerificationOptions};
use crate::traffic::search_console::SyncRequest;
pub use child::run_child;
pub use job::{Job, Stage, State};
pub use workspace::{Upload, Workspace};

/// The hidden command that runs one job.
pub const JOB_COMMAND: &str = "internal-job";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum JobRequest {
    Crawl(Box<CrawlRequest>),
    /// Of an uploaded list.
    CheckList(Box<CrawlRequest>),
    Recheck(Box<RecheckRequest>),
    /// With `update`, the lists of IP ranges are downloaded first.
    ImportLogs {
        update: Option<UpdateRequest>,
        import: Box<ImportRequest>,
    },
    VerifyLogs {
        update: UpdateRequest,
        verification: VerificationOptions,
    },
    ImportTraffic(crate::traffic::TrafficImportRequest),
    SyncTraffic(Box<SyncRequest>),
    CheckRedirects(crate::redirects::LiveCheckRequest),
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Task {
    Crawl,
    List,
    Recheck,
    /// Of logs.
    Import,
    Traffic,
    Sync,
    Redirects,
}

impl JobRequest {
    fn task(&self) -> Task {
        match self {
            JobRequest::Crawl(_) => Task::Crawl,
            JobRequest::ImportLogs { .. } | JobRequest::VerifyLogs { .. } => Task::Import,
            JobRequest::CheckList(_) => Task::List,
            JobRequest::Recheck(_) => Task::Recheck,
            JobRequest::ImportTraffic(_) => Task::Traffic,
            JobRequest::SyncTraffic(_) => Task::Sync,
            JobRequest::CheckRedirects(_) => Task::Redirects,
        }
    }
}

/// What the child reads.
#[derive(Serialize, Deserialize)]
struct Input {
    options: crate::Options,
    request: JobRequest,
    /// Uploaded files are named from this folder.
    folder: Option<std::path::PathBuf>,
}
