//! One page of a list.

use std::io;
use std::marker::PhantomData;

use epeire_model::Cell;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::Serialize;
use serde_json::{Map, Value, json};

use super::{Response, Window};
use crate::export::RowSink;
use crate::{Error, ErrorKind, Result};

pub(super) const ROW_LIMIT: usize = 10_000;
const BYTE_LIMIT: usize = 32 << 20;
const DEFAULT_ROWS: usize = 100;
/// A page with no `limit` ends before this size, but has one row at least.
pub const DEFAULT_BYTES: usize = 20_000;
/// Past the page, the rows of a query are counted up to this many.
const COUNT_LIMIT: usize = 100_000;

#[derive(Clone, Copy)]
pub struct Position {
    pub offset: usize,
    /// `None` if too many rows follow to count them.
    pub total: Option<usize>,
}

impl Position {
    /// The offset of the next page, if rows follow those that are shown.
    pub fn next(self, shown: usize) -> Option<usize> {
        Some(self.offset + shown).filter(|&next| self.total.is_none_or(|total| next < total))
    }
}

/// A row whose columns the request chooses.
pub(super) type AnyRow = Map<String, Value>;

pub(super) struct Page<T> {
    rows: Vec<Value>,
    pub offset: usize,
    pub limit: usize,
    bytes_left: usize,
    /// Those that were offered, in the page or not.
    count: usize,
    /// How many rows are counted past the page.
    count_limit: Option<usize>,
    is_count_cut: bool,
    columns: Vec<String>,
    row: PhantomData<T>,
}

impl<T: Serialize> Page<T> {
    pub fn new(Window { limit, offset }: Window) -> Page<T> {
        Page {
            rows: Vec::new(),
            offset: offset.unwrap_or_default() as usize,
            limit: limit.map_or(DEFAULT_ROWS, usize::from),
            bytes_left: if limit.is_some() { BYTE_LIMIT } else { DEFAULT_BYTES - "[]".len() },
            count: 0,
            count_limit: None,
            is_count_cut: false,
            columns: Vec::new(),
            row: PhantomData,
        }
    }

    /// `row` is only called for one that is in the page.
    pub fn push(&mut self, row: impl FnOnce() -> Result<T>) -> Result {
        if self.count_limit.is_some_and(|more| self.count > self.offset + self.limit + more) {
            return Err(io::Error::from(io::ErrorKind::BrokenPipe).into());
        }
        if self.count >= self.offset && self.rows.len() < self.limit {
            let row = json!(row()?);
            let left = self.bytes_left.checked_sub(row.to_string().len() + ",".len());
            if left.is_some() || self.rows.is_empty() {
                self.rows.push(row);
            }
            match left {
                Some(left) => self.bytes_left = left,
                None => self.limit = self.rows.len(),
            }
        }
        self.count += 1;
        Ok(())
    }

    pub fn with<I>(mut self, items: impl IntoIterator<Item = I>, row: impl Fn(I) -> T) -> Result<Page<T>> {
        items.into_iter().try_for_each(|item| self.push(|| Ok(row(item))))?;
        Ok(self)
    }

    pub fn of_query(self, query: impl FnOnce(&mut Page<T>) -> Result) -> Result<Page<T>> {
        self.counting_up_to(COUNT_LIMIT, query)
    }

    /// The source is stopped once `more` rows have followed the page.
    pub fn counting_up_to(
        mut self,
        more: usize,
        source: impl FnOnce(&mut Page<T>) -> Result,
    ) -> Result<Page<T>> {
        self.count_limit = Some(more);
        match source(&mut self) {
            Err(error) if error.kind() == ErrorKind::ClosedPipe => self.is_count_cut = true,
            ended => ended?,
        }
        Ok(self)
    }

    /// For a source that skips to the page by itself, and knows its total.
    pub fn fill(mut self, total: usize, push_all: impl FnOnce(&mut Page<T>) -> Result) -> Result<Page<T>> {
        self.count = self.offset;
        push_all(&mut self)?;
        self.count = total;
        Ok(self)
    }
}

impl RowSink for Page<AnyRow> {
    type Error = Error;

    fn columns(&mut self, names: &[&str]) -> Result {
        // An object would keep only one of two values.
        if let Some((_, name)) = names.iter().enumerate().find(|(at, name)| names[..*at].contains(name)) {
            return Err(Error::Usage(message!(
                "sql-repeated-column",
                name = super::parameters::quoted(name)
            )));
        }
        self.columns = names.iter().map(|&name| name.to_owned()).collect();
        Ok(())
    }

    fn row(&mut self, cells: &[Cell]) -> Result {
        let value = |cell: &Cell| match cell {
            Cell::Null => Value::Null,
            Cell::Bool(value) => json!(value),
            Cell::Integer(number) => json!(number),
            Cell::Real(number) => json!(number),
            Cell::Text(text) => json!(text),
        };
        let columns = std::mem::take(&mut self.columns);
        self.push(|| Ok(columns.iter().cloned().zip(cells.iter().map(value)).collect()))?;
        self.columns = columns;
        Ok(())
    }
}

impl<T: JsonSchema> Response for Page<T> {
    const IS_PAGED: bool = true;

    fn schema(generator: &mut SchemaGenerator) -> Schema {
        generator.subschema_for::<Vec<T>>()
    }

    fn into_parts(self) -> (Value, Option<Position>) {
        let position = Position { offset: self.offset, total: (!self.is_count_cut).then_some(self.count) };
        (self.rows.into(), Some(position))
    }
}
