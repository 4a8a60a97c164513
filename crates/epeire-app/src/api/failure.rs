//! An error as programs get it.

use epeire_store::StoreError;
use epeire_text::Language;
use schemars::JsonSchema;
use serde::Serialize;

use crate::{Error, ErrorKind};

/// These never change, unlike the wording of a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum FailureCode {
    BadRequest,
    Unauthorized,
    Forbidden,
    /// No such operation, project, crawl or URL.
    NotFound,
    MethodNotAllowed,
    /// A job or another process is writing to the project.
    Busy,
    TooLarge,
    /// The project lacks the data, or the work could not be done.
    Failed,
    /// Another request is working the result out. Ask again.
    Preparing,
    Internal,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Failure {
    pub code: FailureCode,
    /// The cause, and what to try.
    pub message: String,
}

impl Failure {
    pub fn of(error: &Error, project: &str, language: Language) -> Failure {
        let code = match error {
            Error::NotFound(_) | Error::NoCrawl | Error::Store(StoreError::Missing) => FailureCode::NotFound,
            Error::Forbidden(_) => FailureCode::Forbidden,
            Error::Store(StoreError::InUse) => FailureCode::Busy,
            Error::Preparing => FailureCode::Preparing,
            Error::Settings(_) | Error::Failed(_) | Error::Store(StoreError::QueryTooSlow { .. }) => {
                FailureCode::Failed
            }
            _ if error.kind() == ErrorKind::Usage => FailureCode::BadRequest,
            _ => FailureCode::Internal,
        };
        Failure { code, message: language.text().say(&error.message(project)) }
    }
}
