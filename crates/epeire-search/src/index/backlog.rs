//! Bounds the text that waits to be indexed. Tantivy's own queue holds 10,000 pages of any size.

use std::sync::mpsc::{self, Receiver, Sender};

use tantivy::schema::Value;
use tantivy::{Document, TantivyDocument};

const BYTE_LIMIT: usize = 8_000_000;

pub(super) struct Backlog {
    bytes: usize,
    freed: (Sender<usize>, Receiver<usize>),
}

/// Gives its place back when tantivy drops it.
pub(super) struct Waiting {
    document: TantivyDocument,
    bytes: usize,
    freed: Sender<usize>,
}

impl Backlog {
    pub fn new() -> Backlog {
        Backlog { bytes: 0, freed: mpsc::channel() }
    }

    /// Blocks until there is room.
    pub fn admit(&mut self, document: TantivyDocument) -> Waiting {
        while self.bytes > BYTE_LIMIT {
            self.bytes -= self.freed.1.recv().unwrap_or(self.bytes);
        }
        let bytes = document.field_values().filter_map(|(_, value)| value.as_str()).map(str::len).sum();
        self.bytes += bytes;
        Waiting { document, bytes, freed: self.freed.0.clone() }
    }
}

impl Drop for Waiting {
    fn drop(&mut self) {
        let _ = self.freed.send(self.bytes);
    }
}

impl Document for Waiting {
    type Value<'a> = <TantivyDocument as Document>::Value<'a>;
    type FieldsValuesIter<'a> = <TantivyDocument as Document>::FieldsValuesIter<'a>;

    fn into_tantivy_document(mut self) -> TantivyDocument {
        std::mem::take(&mut self.document)
    }

    fn iter_fields_and_values(&self) -> Self::FieldsValuesIter<'_> {
        self.document.iter_fields_and_values()
    }
}
