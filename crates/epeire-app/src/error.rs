//! The ways in which an operation ends early.

use std::io;

use epeire_crawl::SetupError;
use epeire_search::SearchError;
use epeire_store::StoreError;
use epeire_text::Message;

pub type Result<T = (), E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A check that the user asked for has failed.
    #[error(transparent)]
    CheckFailed(Message),
    /// Bad usage or unreadable input.
    #[error(transparent)]
    Usage(Message),
    /// No such project, crawl or URL.
    #[error(transparent)]
    NotFound(Message),
    /// The server was not started with the right to do that.
    #[error(transparent)]
    Forbidden(Message),
    /// `epeire.toml` cannot be read.
    #[error(transparent)]
    Settings(Message),
    /// The job could not be done.
    #[error(transparent)]
    Failed(Message),
    #[error(transparent)]
    Interrupted(Message),
    #[error("the project holds no crawl")]
    NoCrawl,
    /// Another thread has been working the result out for a long time.
    #[error("the result is still being worked out")]
    Preparing,
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Search(SearchError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Table(#[from] epeire_table::read::ReadError),
    /// For output alone. What is read has a name, and gets an error of its own.
    #[error("the output cannot be written")]
    Output(#[from] io::Error),
}

/// Its number is the exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// Whoever reads the output has seen enough.
    ClosedPipe = 0,
    CheckFailed = 1,
    Usage = 2,
    Failed = 3,
    Interrupted = 130,
}

impl Error {
    pub fn kind(&self) -> ErrorKind {
        use StoreError::{BadQuery, Missing, NewerFormat, NotADemo, NotAProject, QueryWrites};
        match self {
            Error::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => ErrorKind::ClosedPipe,
            Error::CheckFailed(_) => ErrorKind::CheckFailed,
            Error::Usage(_)
            | Error::NotFound(_)
            | Error::Forbidden(_)
            | Error::Settings(_)
            | Error::NoCrawl
            | Error::Table(_)
            | Error::Store(
                Missing | NotAProject | NotADemo | NewerFormat { .. } | BadQuery { .. } | QueryWrites,
            ) => ErrorKind::Usage,
            Error::Interrupted(_) => ErrorKind::Interrupted,
            _ => ErrorKind::Failed,
        }
    }

    /// Its cause and what to try.
    pub fn message(&self, project: &str) -> Message {
        match self {
            Error::CheckFailed(message)
            | Error::Usage(message)
            | Error::NotFound(message)
            | Error::Forbidden(message)
            | Error::Settings(message)
            | Error::Failed(message)
            | Error::Interrupted(message) => message.clone(),
            Error::NoCrawl => message!("error-no-crawl", project = project),
            Error::Preparing => message!("ui-preparing"),
            Error::Store(error) => error.message(project),
            Error::Search(error) => error.message(project),
            Error::Setup(error) => Message::of("setup", error),
            Error::Table(error) => error.message(),
            Error::Output(error) => message!("error-output", detail = error.to_string()),
        }
    }
}

impl From<SearchError> for Error {
    fn from(error: SearchError) -> Error {
        match error {
            SearchError::Store(error) => Error::Store(error),
            error => Error::Search(error),
        }
    }
}
