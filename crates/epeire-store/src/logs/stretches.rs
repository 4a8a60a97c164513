//! The runs of lines that have been imported.

use rusqlite::params;

use crate::{Result, Store, Writer};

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
    pub fn stretches(&self) -> Result<Vec<Stretch>> {
        self.all("SELECT id, first, lines, open FROM log_stretches ORDER BY id", [], |row| {
            Ok(Stretch {
                id: row.get(0)?,
                first: row.get::<_, i64>(1)?.cast_unsigned(),
                lines: row.get(2)?,
                is_open: row.get(3)?,
            })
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
