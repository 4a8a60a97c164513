//! Sampled probes: requests that a crawl makes again, or differently, for a check's sake.

use epeire_model::{AuditProbe, CrawlId, ReachFlags, UrlId};
use rusqlite::params;
use url::Url;

use crate::sql::{Json, RowExt};
use crate::{Result, Store, Writer};

/// An HTML page that answered 200, in this crawl or in the one that it was carried from.
#[derive(Debug)]
pub struct Fetch {
    pub id: UrlId,
    pub url: String,
    pub first_byte_ms: u32,
    pub is_cut: bool,
    pub has_validator: bool,
    /// It answered 304.
    pub was_revalidated: bool,
}

impl Store {
    pub fn audit_probes(&self, crawl: CrawlId) -> Result<Vec<(UrlId, Url, AuditProbe)>> {
        let sql = "SELECT t.url, u.url, outcome FROM trials t JOIN urls u ON u.id = t.url WHERE crawl = ? ORDER BY 2, kind";
        self.all(sql, [crawl], |row| Ok((row.get(0)?, row.parsed(1)?, row.json(2)?)))
    }

    pub fn each_page_fetch(&self, crawl: CrawlId, mut visit: impl FnMut(Fetch)) -> Result<()> {
        let sql = "SELECT r.url, u.url, ifnull(first_byte_ms, 0), cut,
                instr(char(10) || headers, char(10) || 'etag:') OR instr(char(10) || headers, char(10) || 'last-modified:'), source = 1
            FROM responses r JOIN frontier USING (crawl, url) JOIN urls u ON u.id = r.url
            WHERE crawl = ? AND status = 200 AND media = ? AND flags & ? AND failure IS NULL";
        self.each(sql, params![crawl, epeire_page::Media::Html as u8, ReachFlags::PAGE], |row| {
            let (id, url, first_byte_ms, is_cut, has_validator, was_revalidated) = row.try_into()?;
            visit(Fetch { id, url, first_byte_ms, is_cut, has_validator, was_revalidated });
            Ok(())
        })
    }
}

impl Writer {
    pub fn put_audit_probe(&self, crawl: CrawlId, url: UrlId, probe: &AuditProbe) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO trials VALUES (?, ?, ?, ?)";
        self.write(sql, params![crawl, url, <&str>::from(probe), Json(probe)]).map(drop)
    }

    /// For a crawl that makes none. A page that it has fetched anew may no longer be what was tried.
    pub fn carry_audit_probes(&self, crawl: CrawlId, from: CrawlId, only_if_not_fetched: bool) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO trials SELECT ?1, url, kind, outcome FROM trials WHERE crawl = ?2
            AND (NOT ?3 OR url NOT IN (SELECT url FROM responses WHERE crawl = ?1 AND source = 0))";
        self.write(sql, params![crawl, from, only_if_not_fetched]).map(drop)
    }
}
