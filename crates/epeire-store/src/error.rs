use rusqlite::ErrorCode;
use serde::Serialize;
use strum::VariantNames;

pub type Result<T> = std::result::Result<T, StoreError>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum StoreError {
    Missing,
    NotAProject,
    NotADemo,
    NewerFormat { found: u32, supported: u32 },
    InUse,
    DiskFull,
    TooManyFiles,
    ReadOnly,
    Damaged { detail: String },
    Io { detail: String },
    BadQuery { detail: String },
    QueryWrites,
    QueryTooSlow { seconds: u64 },
}

impl StoreError {
    pub fn explain(&self, text: &epeire_text::Text, project: &str) -> String {
        let mut fields = serde_json::json!(self);
        fields["project"] = project.into();
        text.describe("store", &fields)
    }

    pub(crate) fn damaged(detail: impl ToString) -> StoreError {
        StoreError::Damaged { detail: detail.to_string() }
    }
}

/// The standard library has no kind for it.
pub fn is_out_of_files(error: &std::io::Error) -> bool {
    let codes = if cfg!(windows) { [4, 10024] } else { [23, 24] };
    error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> StoreError {
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => StoreError::DiskFull,
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => StoreError::ReadOnly,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => StoreError::InUse,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) | None => StoreError::damaged(error),
            // SQLite has one code for many causes, and the system still holds the real one.
            Some(ErrorCode::SystemIoFailure | ErrorCode::CannotOpen)
                if let cause @ (StoreError::DiskFull | StoreError::TooManyFiles) =
                    std::io::Error::last_os_error().into() =>
            {
                cause
            }
            Some(_) => StoreError::Io { detail: error.to_string() },
        }
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> StoreError {
        use std::io::ErrorKind::*;
        match error.kind() {
            _ if is_out_of_files(&error) => StoreError::TooManyFiles,
            StorageFull | QuotaExceeded | FileTooLarge => StoreError::DiskFull,
            PermissionDenied | ReadOnlyFilesystem => StoreError::ReadOnly,
            _ => StoreError::Io { detail: error.to_string() },
        }
    }
}
