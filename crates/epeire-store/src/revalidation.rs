//! The responses that a crawl takes from an earlier one.

use epeire_model::{CrawlId, ReachFlags, UrlId};
use jiff::Timestamp;
use rusqlite::params;
use url::Url;

use crate::sql::RowExt;
use crate::{Result, Store, Writer};

/// A response that a 304 has confirmed.
#[derive(Clone, Copy, Debug)]
pub struct Revalidation {
    /// When it was last fetched whole. `None` if that crawl has been deleted.
    pub original_at: Option<Timestamp>,
}

impl Store {
    /// The pages of a crawl that answered 2xx with a validator, but for its start URLs unless it is a list.
    pub fn each_page_with_a_validator(
        &self,
        crawl: CrawlId,
        is_list: bool,
        mut visit: impl FnMut(UrlId, Url),
    ) -> Result<()> {
        let sql = "SELECT r.url, u.url FROM responses r JOIN frontier USING (crawl, url) JOIN urls u ON u.id = r.url
                   WHERE crawl = ? AND status BETWEEN 200 AND 299 AND failure IS NULL AND flags & ? AND (? OR NOT flags & ?)
                     AND (instr(headers, 'etag: ') OR instr(headers, 'last-modified: '))";
        self.each(sql, params![crawl, ReachFlags::PAGE, is_list, ReachFlags::START], |row| {
            visit(row.get(0)?, row.parsed(1)?);
            Ok(())
        })
    }

    /// The URLs that were kept after a 304, and if `with_carried` those that were not asked for.
    pub fn reused_responses(&self, crawl: CrawlId, with_carried: bool) -> Result<Vec<UrlId>> {
        let sql = "SELECT url FROM responses WHERE crawl = ? AND (source = 1 OR (source = 2 AND ?))";
        self.all(sql, params![crawl, with_carried], |row| row.get(0))
    }

    pub fn has_response(&self, crawl: CrawlId, url: UrlId) -> Result<bool> {
        Ok(self
            .one("SELECT 1 FROM responses WHERE crawl = ? AND url = ?", params![crawl, url], |_| Ok(()))?
            .is_some())
    }

    /// `None` if the last request for this response gave all of it.
    pub fn revalidation(&self, crawl: CrawlId, url: UrlId) -> Result<Option<Revalidation>> {
        let sql = "SELECT source, fetched_at FROM crawl_log l CROSS JOIN responses r ON r.crawl = l.id AND r.url = ?2
                   WHERE l.id <= ?1 AND source < 2 AND r.body IS (SELECT body FROM responses WHERE crawl = ?1 AND url = ?2)
                   ORDER BY l.id DESC";
        let requests: Vec<(bool, Timestamp)> =
            self.all(sql, params![crawl, url], |row| Ok((row.get(0)?, row.time(1)?)))?;
        let original_at = requests.iter().find(|(was_304, _)| !was_304).map(|(_, time)| *time);
        Ok(requests.first().filter(|(was_304, _)| *was_304).map(|_| Revalidation { original_at }))
    }
}

impl Writer {
    pub fn delete_render(&self, crawl: CrawlId, url: UrlId) -> Result<()> {
        self.write("DELETE FROM render_log WHERE crawl = ? AND url = ?", params![crawl, url]).map(drop)
    }

    pub fn delete_response(&self, crawl: CrawlId, url: UrlId) -> Result<()> {
        self.delete_render(crawl, url)?;
        self.write("DELETE FROM responses WHERE crawl = ? AND url = ?", params![crawl, url]).map(drop)
    }

    /// Later crawls then reuse only what this one fetched whole, as if the others had been deleted.
    pub fn retire_older_responses(&self, crawl: CrawlId) -> Result<()> {
        let sql = "UPDATE visits SET crawl = 0 WHERE url NOT IN (SELECT url FROM responses WHERE crawl = ? AND source = 0)";
        self.write(sql, [crawl]).map(drop)
    }
}
