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

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> StoreError {
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => StoreError::DiskFull,
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => StoreError::ReadOnly,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => StoreError::InUse,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) | None => StoreError::damaged(error),
            Some(_) => StoreError::Io { detail: error.to_string() },
        }
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> StoreError {
        use std::io::ErrorKind::*;
        match error.kind() {
            StorageFull | QuotaExceeded => StoreError::DiskFull,
            PermissionDenied | ReadOnlyFilesystem => StoreError::ReadOnly,
            _ => StoreError::Io { detail: error.to_string() },
        }
    }
}
