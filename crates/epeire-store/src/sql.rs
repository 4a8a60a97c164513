//! Small conveniences over rusqlite, shared by the typed reads and writes.

use jiff::Timestamp;
use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{OptionalExtension, Params, Row, ToSql};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Result, Store, Writer};

/// A value kept as JSON text.
pub(crate) struct Json<T>(pub T);

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self, slot: Assign) -> rusqlite::Result<()> {
        serde_json::to_string(&self.0)
            .map_err(|e| rusqlite::Error::ToSqlConversionFailure(e.into()))?
            .to_sql(slot)
    }
}

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map(Json).map_err(FromSqlError::other)
    }
}

pub(crate) trait RowExt {
    fn json<T: DeserializeOwned>(&self, column: usize) -> rusqlite::Result<T>;
    fn optional_json<T: DeserializeOwned>(&self, column: usize) -> rusqlite::Result<Option<T>>;
    fn time(&self, column: usize) -> rusqlite::Result<Timestamp>;
    fn optional_time(&self, column: usize) -> rusqlite::Result<Option<Timestamp>>;
    fn parsed<T: std::str::FromStr>(&self, column: usize) -> rusqlite::Result<T>;
}

impl RowExt for Row<'_> {
    fn json<T: DeserializeOwned>(&self, column: usize) -> rusqlite::Result<T> {
        self.get(column).map(|Json(value)| value)
    }

    fn optional_json<T: DeserializeOwned>(&self, column: usize) -> rusqlite::Result<Option<T>> {
        Ok(self.get::<_, Option<Json<T>>>(column)?.map(|Json(value)| value))
    }

    fn time(&self, column: usize) -> rusqlite::Result<Timestamp> {
        Ok(self.optional_time(column)?.unwrap_or_default())
    }

    fn optional_time(&self, column: usize) -> rusqlite::Result<Option<Timestamp>> {
        Ok(self.get::<_, Option<i64>>(column)?.and_then(|seconds| Timestamp::from_second(seconds).ok()))
    }

    fn parsed<T: std::str::FromStr>(&self, column: usize) -> rusqlite::Result<T> {
        Ok(self.get_ref(column)?.as_str()?.parse().map_err(|_| FromSqlError::InvalidType)?)
    }
}

impl Store {
    pub(crate) fn one<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnOnce(&Row) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.db.prepare_cached(sql)?.query_row(params, read).optional()?)
    }

    pub(crate) fn all<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        Ok(self.db.prepare_cached(sql)?.query_map(params, read)?.collect::<rusqlite::Result<_>>()?)
    }

    pub(crate) fn each(
        &self,
        sql: &str,
        params: impl Params,
        mut visit: impl FnMut(&Row) -> Result<()>,
    ) -> Result<()> {
        let mut statement = self.db.prepare_cached(sql)?;
        let mut rows = statement.query(params)?;
        while let Some(row) = rows.next()? {
            visit(row)?;
        }
        Ok(())
    }
}

impl Writer {
    /// Joins the open transaction, or opens one. Nothing lasts until [`Writer::commit`].
    pub(crate) fn write(&self, sql: &str, params: impl Params) -> Result<usize> {
        if self.db.is_autocommit() {
            self.db.execute_batch("BEGIN IMMEDIATE")?;
        }
        Ok(self.db.prepare_cached(sql)?.execute(params)?)
    }

    pub(crate) fn insert(&self, sql: &str, params: impl Params) -> Result<i64> {
        self.write(sql, params).map(|_| self.db.last_insert_rowid())
    }

    pub fn roll_back(&self) -> Result<()> {
        if self.db.is_autocommit() { Ok(()) } else { Ok(self.db.execute_batch("ROLLBACK")?) }
    }

    pub fn commit(&self) -> Result<()> {
        if !self.db.is_autocommit() {
            self.db.execute_batch("COMMIT")?;
        }
        Ok(())
    }
}
