//! Families of URLs that may be traps.

use std::num::NonZeroU32;

use rusqlite::params;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use crate::sql::RowExt;
use crate::{CrawlId, Result, Store, UrlId, Writer};

/// Counted from 1 in each crawl.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PatternId(pub NonZeroU32);

impl PatternId {
    pub fn at(index: usize) -> PatternId {
        PatternId(NonZeroU32::MIN.saturating_add(index as u32))
    }

    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum TrapKind {
    Calendar,
    GrowingPath,
    Facets,
    SessionId,
    /// Any other run of look-alike pages.
    Repetition,
}

#[derive(Clone, Debug)]
pub struct Pattern {
    pub kind: TrapKind,
    /// A URL with `*` for what varies.
    pub name: String,
    /// The first look-alike page that led to another.
    pub first_page: UrlId,
    pub is_capped: bool,
}

/// A capped pattern of which some URLs were left out.
#[derive(Debug, Serialize)]
pub struct Trap {
    pub kind: TrapKind,
    pub pattern: String,
    pub entry: String,
    pub found_on: Option<String>,
    pub skipped: u64,
}

impl Store {
    /// In the order of their ids.
    pub fn patterns(&self, crawl: CrawlId) -> Result<Vec<Pattern>> {
        self.all(
            "SELECT kind, name, first_page, capped FROM patterns WHERE crawl = ? ORDER BY id",
            [crawl],
            |row| {
                Ok(Pattern {
                    kind: row.parsed(0)?,
                    name: row.get(1)?,
                    first_page: row.get(2)?,
                    is_capped: row.get(3)?,
                })
            },
        )
    }

    /// Largest first. The crawl must have been analysed.
    pub fn traps(&self, crawl: CrawlId) -> Result<Vec<Trap>> {
        self.all(&format!("{} ORDER BY skipped DESC, 2", traps_sql("?1")), [crawl], |row| {
            Ok(Trap {
                kind: row.parsed(0)?,
                pattern: row.get(1)?,
                entry: row.get(2)?,
                found_on: row.get(3)?,
                skipped: row.get(4)?,
            })
        })
    }
}

pub(crate) fn traps_sql(crawl: &str) -> String {
    format!(
        "SELECT kind, name AS pattern, e.url AS entry, (SELECT url FROM urls WHERE id = v.found_on) AS found_on, skipped
         FROM (SELECT pattern AS id, count(*) AS skipped FROM frontier WHERE crawl = {crawl} AND state = {} GROUP BY 1)
         JOIN patterns p USING (id) JOIN urls e ON e.id = p.entry JOIN verdicts v ON v.crawl = p.crawl AND v.url = p.entry
         WHERE p.crawl = {crawl}",
        crate::State::Trap as u8
    )
}

impl Writer {
    pub fn put_pattern(&self, crawl: CrawlId, id: PatternId, pattern: &Pattern) -> Result<()> {
        let Pattern { kind, name, first_page, is_capped } = pattern;
        let sql = "INSERT OR REPLACE INTO patterns VALUES (?, ?, ?, ?, ?, ?, NULL)";
        self.write(sql, params![crawl, id.0.get(), <&str>::from(kind), name, first_page, is_capped]).map(drop)
    }

    pub fn set_pattern_entry(&self, crawl: CrawlId, id: PatternId, entry: UrlId) -> Result<()> {
        self.write(
            "UPDATE patterns SET entry = ? WHERE crawl = ? AND id = ?",
            params![entry, crawl, id.0.get()],
        )
        .map(drop)
    }
}
