//! The runs of lines that have been imported.

use rusqlite::params;

use crate::{Result, Store, StoreError, Writer};

#[derive(Clone, Copy, Debug)]
pub struct Stretch {
    pub id: i64,
    /// The hash of its first line.
    pub first: u64,
    pub lines: usize,
    /// Its last line had no ending.
    pub is_open: bool,
}

impl Store {
    /// Oldest first.
    pub fn stretches_after(&self, id: i64) -> Result<Vec<Stretch>> {
        self.all("SELECT id, first, lines, open FROM log_stretches WHERE id > ? ORDER BY id", [id], |row| {
            Ok(Stretch {
                id: row.get(0)?,
                first: row.get::<_, i64>(1)?.cast_unsigned(),
                lines: row.get(2)?,
                is_open: row.get(3)?,
            })
        })
    }

    /// With its stretch and its number.
    pub fn each_chunk_of_marks(&self, mut visit: impl FnMut(i64, usize, &[u8])) -> Result<()> {
        self.each("SELECT stretch, chunk, marks FROM log_marks", [], |row| {
            visit(row.get(0)?, row.get(1)?, row.get_ref(2)?.as_blob().map_err(StoreError::damaged)?);
            Ok(())
        })
    }

    pub fn stretch_marks(&self, stretch: i64, chunk: usize) -> Result<Vec<u8>> {
        Ok(self
            .one(
                "SELECT marks FROM log_marks WHERE stretch = ? AND chunk = ?",
                params![stretch, chunk],
                |row| row.get(0),
            )?
            .unwrap_or_default())
    }
}

impl Writer {
    pub fn begin_stretch(&self, first: u64) -> Result<Stretch> {
        let id = self.insert("INSERT INTO log_stretches VALUES (NULL, ?, 0, 0)", [first.cast_signed()])?;
        Ok(Stretch { id, first, lines: 0, is_open: false })
    }

    pub fn put_stretch_marks(&self, stretch: i64, chunk: usize, marks: &[u8]) -> Result<()> {
        self.write("INSERT INTO log_marks VALUES (?, ?, ?)", params![stretch, chunk, marks]).map(drop)
    }

    pub fn end_stretch(&self, stretch: &Stretch) -> Result<()> {
        self.write(
            "UPDATE log_stretches SET lines = ?, open = ? WHERE id = ?",
            params![stretch.lines, stretch.is_open, stretch.id],
        )
        .map(drop)
    }
}
