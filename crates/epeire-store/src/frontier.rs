//! The URLs that a crawl knows, and its queue.

use std::num::NonZeroU32;

use rusqlite::{Row, params};
use strum::FromRepr;
use url::Url;

use crate::sql::RowExt;
use crate::{CrawlId, HostId, PatternId, Result, Store, UrlId, Writer};

/// Where a URL stands in a crawl. The numbers are stored: never reuse one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
#[repr(u8)]
pub enum State {
    Queued = 0,
    /// Handed to the scheduler. After a crash it is queued again.
    Taken = 1,
    Fetched = 2,
    /// On another site: it gets no row in `pages`.
    Outside = 3,
    Nofollow = 4,
    TooDeep = 5,
    TooManyHops = 6,
    PageLimit = 7,
    Disallowed = 8,
    RobotsUnreachable = 9,
    Excluded = 10,
    TimeLimit = 11,
    Trap = 12,
    /// Never fetched, and not among those that the budget pays for.
    Deferred = 13,
}

/// The best of all the ways in which a crawl has come to a URL.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reach {
    /// Steps from a start URL, or [`Reach::NO_DEPTH`].
    pub depth: u32,
    /// Redirects since the last link.
    pub hops: u8,
    pub flags: u8,
    /// Set while only look-alike pages of one pattern lead here.
    pub pattern: Option<PatternId>,
}

impl Reach {
    pub const NO_DEPTH: u32 = u32::MAX;

    /// Something other than a nofollow link leads here.
    pub const FOLLOWED: u8 = 1;
    /// It is more than an embedded resource.
    pub const PAGE: u8 = 2;
    /// A page or a frame: its links count.
    pub const DOCUMENT: u8 = 4;
    /// A start URL, or where one redirects.
    pub const START: u8 = 8;
    /// A sitemap lists it.
    pub const LISTED: u8 = 16;

    pub fn is(self, flag: u8) -> bool {
        self.flags & flag != 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Known {
    pub host: HostId,
    pub state: State,
    pub reach: Reach,
    /// Lower goes first.
    pub turn: u16,
}

/// Reads `host, state, depth, hops, flags, pattern, turn` from the first columns.
fn known(row: &Row) -> rusqlite::Result<Known> {
    let state = State::from_repr(row.get(1)?).ok_or(rusqlite::Error::IntegralValueOutOfRange(1, 0))?;
    Ok(Known {
        host: row.get(0)?,
        state,
        reach: Reach {
            depth: row.get(2)?,
            hops: row.get(3)?,
            flags: row.get(4)?,
            pattern: NonZeroU32::new(row.get(5)?).map(PatternId),
        },
        turn: row.get(6)?,
    })
}

impl Store {
    /// In the order of the URLs' text, which unlike their ids does not depend on timing.
    pub fn each_known(&self, crawl: CrawlId, mut visit: impl FnMut(UrlId, Known)) -> Result<()> {
        let sql = "SELECT host, state, depth, hops, flags, pattern, turn, f.url FROM frontier f JOIN urls u ON u.id = f.url
                   WHERE crawl = ? ORDER BY u.url";
        self.each(sql, [crawl], |row| {
            visit(row.get(7)?, known(row)?);
            Ok(())
        })
    }

    /// The head of a host's queue: the URLs of the lowest turn, shallowest first.
    pub fn queued(&self, crawl: CrawlId, host: HostId, most: usize) -> Result<Vec<(UrlId, Url)>> {
        let sql = "SELECT f.url, u.url FROM frontier f INDEXED BY queue JOIN urls u ON u.id = f.url
                   WHERE crawl = ?1 AND host = ?2 AND state = 0
                     AND turn = (SELECT min(turn) FROM frontier INDEXED BY queue WHERE crawl = ?1 AND host = ?2 AND state = 0)
                   ORDER BY depth, f.url LIMIT ?3";
        self.all(sql, params![crawl, host, most], |row| Ok((row.get(0)?, row.parsed(1)?)))
    }

    /// How many URLs are fetched, and how many wait.
    pub fn count_progress(&self, crawl: CrawlId) -> Result<(u64, u64)> {
        let sql = "SELECT count(*) FILTER (WHERE state = ?2), count(*) FILTER (WHERE state < ?2) FROM frontier WHERE crawl = ?1";
        Ok(self.one(sql, params![crawl, State::Fetched as u8], |row| row.try_into())?.unwrap_or_default())
    }

    /// The URLs in one state that have all of `flags`: how many, and the first.
    pub fn count_known(&self, crawl: CrawlId, state: State, flags: u8) -> Result<(u64, Option<String>)> {
        let sql = "SELECT count(*), min(u.url) FROM frontier f JOIN urls u ON u.id = f.url
                   WHERE crawl = ?1 AND state = ?2 AND flags & ?3 = ?3";
        let found =
            self.one(sql, params![crawl, state as u8, flags], |row| Ok((row.get(0)?, row.get(1)?)))?;
        Ok(found.unwrap_or_default())
    }
}

impl Writer {
    pub fn put_known(&self, crawl: CrawlId, url: UrlId, known: Known) -> Result<()> {
        let Known { host, state, reach, turn } = known;
        let pattern = reach.pattern.map_or(0, |pattern| pattern.0.get());
        let sql = "INSERT OR REPLACE INTO frontier VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";
        self.write(
            sql,
            params![crawl, url, host, state as u8, reach.depth, reach.hops, reach.flags, pattern, turn],
        )
        .map(drop)
    }
}
