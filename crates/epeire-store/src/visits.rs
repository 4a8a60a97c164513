//! What is kept of each URL from one crawl to the next.

use epeire_model::{Candidate, Change, CrawlId, Observation, PastVisit, ReachFlags, State, UrlId, Visits};
use epeire_page::FACTS_VERSION;
use rusqlite::{Row, params};

use crate::sql::RowExt;
use crate::{Result, Store, Writer};

const VISITS: &str = "v.visited_at, v.signature, v.status, v.lastmod, revisits, changes, watched_seconds, misses, lastmod_was_true";

/// Reads [`VISITS`] from the first columns.
fn visits(row: &Row) -> rusqlite::Result<Option<Visits>> {
    let Some(at) = row.get(0)? else { return Ok(None) };
    Ok(Some(Visits {
        last: Observation { at, signature: row.get(1)?, status: row.get(2)?, lastmod: row.get(3)? },
        revisits: row.get(4)?,
        changes: row.get(5)?,
        watched_seconds: row.get(6)?,
        misses: row.get(7)?,
        lastmod_was_true: row.get(8)?,
    }))
}

impl Store {
    /// The URLs that `crawl` fetched or would have, with the `lastmod` that `latest` read.
    pub fn candidates(&self, crawl: CrawlId, latest: CrawlId) -> Result<Vec<Candidate>> {
        let mut all = Vec::new();
        self.each_candidate(crawl, latest, |candidate| all.push(candidate))?;
        Ok(all)
    }

    pub fn each_candidate(
        &self,
        crawl: CrawlId,
        latest: CrawlId,
        mut visit: impl FnMut(Candidate),
    ) -> Result<()> {
        let states = [
            State::Queued,
            State::Taken,
            State::Fetched,
            State::PageLimit,
            State::TimeLimit,
            State::Deferred,
        ];
        let sql = format!(
            "SELECT {VISITS}, f.url, host, flags, j.depth, ifnull(pagerank, 0),
                    (SELECT max(modified_at) FROM sitemap_entries WHERE crawl = ?2 AND url = f.url)
             FROM frontier f LEFT JOIN verdicts j USING (crawl, url) LEFT JOIN visits v ON v.url = f.url
             WHERE f.crawl = ?1 AND state IN ({})",
            states.map(|state| (state as u8).to_string()).join(", ")
        );
        self.each(&sql, [crawl, latest], |row| {
            visit(Candidate {
                visits: visits(row)?,
                id: row.get(9)?,
                host: row.get(10)?,
                is_page: row.get::<_, ReachFlags>(11)?.contains(ReachFlags::DOCUMENT),
                depth: row.get(12)?,
                pagerank: row.get(13)?,
                lastmod: row.get(14)?,
            });
            Ok(())
        })
    }

    /// Oldest first.
    pub fn history(&self, url: UrlId) -> Result<Vec<PastVisit>> {
        let sql = "SELECT l.id, ifnull(fetched_at, started_at), change, status FROM crawl_log l
            CROSS JOIN changes c ON c.crawl = l.id AND c.url = ?1 LEFT JOIN responses r ON r.crawl = l.id AND r.url = ?1 ORDER BY 1";
        self.all(sql, [url], |row| {
            Ok(PastVisit {
                crawl: row.get(0)?,
                at: row.time(1)?,
                change: row.parsed(2)?,
                status: row.get(3)?,
            })
        })
    }

    pub fn visits(&self, url: UrlId) -> Result<Option<Visits>> {
        Ok(self.one(&format!("SELECT {VISITS} FROM visits v WHERE url = ?"), [url], visits)?.flatten())
    }

    pub fn count_changes(&self, crawl: CrawlId) -> Result<Vec<(Change, u64)>> {
        self.all("SELECT change, count(*) FROM changes WHERE crawl = ? GROUP BY 1", [crawl], |row| {
            Ok((row.parsed(0)?, row.get(1)?))
        })
    }
}

impl Writer {
    /// Passes each response that is not yet in a URL's visits through `learn`, and keeps the result.
    /// A firewall's challenge is no visit.
    pub fn record_visits(
        &self,
        crawl: CrawlId,
        learn: impl Fn(Option<Visits>, Observation) -> (Visits, Change),
    ) -> Result<()> {
        let sql = format!(
            "SELECT {VISITS}, r.url, r.signature, iif(failure IS NULL, r.status, NULL), fetched_at,
                    (SELECT max(modified_at) FROM sitemap_entries WHERE crawl = ?1 AND url = r.url), facts_version
             FROM responses r LEFT JOIN visits v ON v.url = r.url WHERE r.crawl = ?1 AND source < 2 AND v.crawl IS NOT ?1
             AND failure ->> 'code' IS NOT 'challenge'"
        );
        self.write("UPDATE visits SET crawl = ?1 WHERE url IN (SELECT url FROM responses WHERE crawl = ?1 AND source = 2)", [crawl])?;
        // Each row of `visits` is read once and then written, so the scan cannot meet its own writes.
        self.each(&sql, [crawl], |row| {
            let url: UrlId = row.get(9)?;
            let observation = Observation {
                signature: row.get(10)?,
                status: row.get(11)?,
                at: row.get(12)?,
                lastmod: row.get(13)?,
            };
            let mut before = visits(row)?;
            // The last response is gone, or could not be parsed again: whether the page has changed is not known.
            let is_of_another_version = row.get::<_, Option<u32>>(14)? != Some(FACTS_VERSION);
            let incomparable = before.as_mut().map(|visits| &mut visits.last).filter(|last| {
                is_of_another_version
                    && last.status == observation.status
                    && last.signature.is_some()
                    && last.signature != observation.signature
            });
            let is_comparable = incomparable.is_none();
            if let Some(last) = incomparable {
                // With no signature, the visit does not count towards the page's rate of change.
                last.signature = None;
            }
            let (Visits { last, revisits, changes, watched_seconds, misses, lastmod_was_true }, change) =
                learn(before, observation);
            if is_comparable {
                self.write(
                    "INSERT OR REPLACE INTO changes VALUES (?, ?, ?)",
                    params![crawl, url, <&str>::from(change)],
                )?;
            }
            self.write(
                "INSERT OR REPLACE INTO visits VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                params![
                    url,
                    crawl,
                    last.signature,
                    last.status,
                    last.at,
                    revisits,
                    changes,
                    watched_seconds,
                    misses,
                    last.lastmod,
                    lastmod_was_true,
                    FACTS_VERSION
                ],
            )
            .map(drop)
        })
    }

    /// Marks as gone what `earlier` found alive and `crawl` does not know.
    pub fn record_unlinked(&self, crawl: CrawlId, earlier: CrawlId) -> Result<()> {
        let lost = "SELECT url FROM responses r WHERE crawl = ?2 AND status < 400
                    AND NOT EXISTS (SELECT 1 FROM frontier WHERE crawl = ?1 AND url = r.url)";
        let gone: &str = Change::Gone.into();
        self.write(
            &format!("INSERT OR IGNORE INTO changes SELECT ?1, url, '{gone}' FROM ({lost})"),
            [crawl, earlier],
        )?;
        self.write(&format!("UPDATE visits SET signature = NULL WHERE url IN ({lost})"), [crawl, earlier])
            .map(drop)
    }
}
