//! Imports of traffic data.

use epeire_model::traffic::{GoogleStatus, TrafficKind, TrafficSource};
use schemars::JsonSchema;
use serde::Serialize;

use crate::traffic::ListedImport;

#[derive(Serialize, JsonSchema)]
pub struct TrafficImportRow {
    id: u32,
    kind: TrafficKind,
    source: TrafficSource,
    first: Option<String>,
    last: Option<String>,
    pages: u64,
    queries: u64,
    complete: bool,
    in_use: bool,
    filters: Option<String>,
    status: Option<GoogleStatus>,
    file: String,
}

impl From<&ListedImport> for TrafficImportRow {
    fn from(listed: &ListedImport) -> TrafficImportRow {
        let description = &listed.import.description;
        TrafficImportRow {
            id: listed.import.id.0,
            kind: description.kind,
            source: description.source,
            first: description.period.map(|period| period.first.to_string()),
            last: description.period.map(|period| period.last.to_string()),
            pages: listed.page_rows(),
            queries: listed.query_rows(),
            complete: description.is_complete && listed.import.is_finished,
            in_use: listed.in_use,
            filters: listed.filters(),
            status: description.status,
            file: description.name.clone(),
        }
    }
}
