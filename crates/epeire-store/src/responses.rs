//! What each fetch gave.

use epeire_model::{CrawlId, DocumentId, Edge, Response, UrlId};
use epeire_page::{Facts, HeaderDeclarations, Media};
use rusqlite::params;
use serde::Serialize;

use crate::compression::compress;
use crate::sql::{Json, RowExt};
use crate::{Body, Dictionary, Document, Result, Store, StoreError, Writer, edges};

/// The last response that a finished crawl holds for a URL.
#[derive(Debug)]
pub struct Earlier {
    pub crawl: CrawlId,
    /// It is a 2xx that was read to its end, or to the size limit, and whose facts are current.
    pub is_usable: bool,
    pub headers: String,
    pub declared: HeaderDeclarations,
}

/// A response as analysis reads it back.
#[derive(Debug, Default, Serialize)]
pub struct Stored {
    pub response: Response,
    pub redirect_to: Option<UrlId>,
    pub canonical: Option<UrlId>,
    pub document: Option<DocumentId>,
    pub facts: Facts,
    /// It could not be parsed again, so a fact that is empty may never have been extracted.
    pub has_outdated_facts: bool,
}

impl Store {
    pub fn response(&self, crawl: CrawlId, url: UrlId) -> Result<Option<Stored>> {
        let sql = "SELECT fetched_at, attempts, status, failure, protocol, first_byte_ms, total_ms, content_type, media,
                          size, cut, sets_cookie, status_with_cookie, ifnull(packed_headers, headers), redirect_to, canonical, ifnull(packed_facts, facts), signature, document, worker,
                          ifnull(document, 0) IN outdated_documents
            FROM responses LEFT JOIN documents d ON d.id = document WHERE crawl = ? AND url = ?";
        self.one(sql, params![crawl, url], |row| {
            let response = Response {
                fetched_at: row.time(0)?,
                attempts: row.get(1)?,
                status: row.get(2)?,
                failure: row.optional_json(3)?,
                protocol: row.get(4)?,
                first_byte_ms: row.get(5)?,
                total_ms: row.get(6)?,
                content_type: row.get(7)?,
                media: Media::from_repr(row.get(8)?).unwrap_or_default(),
                size: row.get(9)?,
                cut: row.get(10)?,
                sets_cookie: row.get(11)?,
                status_with_cookie: row.get(12)?,
                headers: String::new(),
                signature: row.get::<_, i64>(17)?.cast_unsigned(),
                worker: row.optional_json(19)?,
            };
            let stored = Stored {
                response,
                redirect_to: row.get(14)?,
                canonical: row.get(15)?,
                document: row.get(18)?,
                facts: Facts::default(),
                has_outdated_facts: row.get(20)?,
            };
            Ok(self.text_in(row, 13).and_then(|headers| {
                Ok(Stored {
                    facts: self.facts_in(row, 16)?,
                    response: Response { headers, ..stored.response },
                    ..stored
                })
            }))
        })?
        .transpose()
    }

    pub fn earlier_response(&self, url: UrlId) -> Result<Option<Earlier>> {
        let sql = "SELECT crawl, ifnull(r.status BETWEEN 200 AND 299, 0) AND failure IS NULL
                          AND ifnull(document, 0) NOT IN outdated_documents, ifnull(packed_headers, headers), ifnull(packed_facts, facts)
                   FROM visits JOIN responses r USING (crawl, url) LEFT JOIN documents d ON d.id = document WHERE url = ?";
        self.one(sql, [url], |row| {
            let (crawl, is_usable) = (row.get(0)?, row.get(1)?);
            Ok(self.text_in(row, 2).and_then(|headers| {
                Ok(Earlier {
                    crawl,
                    is_usable,
                    headers,
                    declared: HeaderDeclarations::among(self.facts_in(row, 3)?),
                })
            }))
        })?
        .transpose()
    }

    /// How many responses were fetched whole, kept after a 304, and carried over with no request.
    pub fn count_sources(&self, crawl: CrawlId) -> Result<[u64; 3]> {
        let sql =
            "SELECT total(source = 0), total(source = 1), total(source = 2) FROM responses WHERE crawl = ?";
        let counts: Option<(f64, f64, f64)> = self.one(sql, [crawl], |row| row.try_into())?;
        Ok(<[f64; 3]>::from(counts.unwrap_or_default()).map(|count| count as u64))
    }

    /// The links of one fetched URL, in source order.
    pub fn edges(&self, crawl: CrawlId, url: UrlId) -> Result<Vec<Edge>> {
        let sql =
            "SELECT edges FROM responses JOIN documents d ON d.id = document WHERE crawl = ? AND url = ?";
        Ok(self.one(sql, params![crawl, url], edges::of_row)?.unwrap_or_default())
    }

    pub fn each_with_edges(&self, crawl: CrawlId, mut visit: impl FnMut(UrlId, &[Edge])) -> Result<()> {
        let mut buffer = Vec::new();
        let sql = "SELECT url, edges FROM responses JOIN documents d ON d.id = document WHERE crawl = ?";
        self.each(sql, [crawl], |row| {
            buffer.clear();
            buffer.extend(edges::unpack(row.get_ref(1)?.as_blob().map_err(StoreError::damaged)?));
            visit(row.get(0)?, &buffer);
            Ok(())
        })
    }

    /// Each URL that redirects, with its target and whether it sets a cookie.
    pub fn redirects(&self, crawl: CrawlId) -> Result<Vec<(UrlId, UrlId, bool)>> {
        let sql =
            "SELECT url, redirect_to, sets_cookie FROM responses WHERE crawl = ? AND redirect_to NOT NULL";
        self.all(sql, [crawl], |row| row.try_into())
    }

    /// For each host, the first page that answered 2xx.
    pub fn working_pages(&self, crawl: CrawlId) -> Result<Vec<(epeire_model::HostId, url::Url)>> {
        let sql = "SELECT host, u.url, min(r.rowid) FROM responses r JOIN frontier USING (crawl, url) JOIN urls u ON u.id = r.url
                   WHERE crawl = ? AND status BETWEEN 200 AND 299 AND failure IS NULL GROUP BY host";
        self.all(sql, [crawl], |row| Ok((row.get(0)?, row.parsed(1)?)))
    }

    /// Whether some document could not be read, so that its links are unknown. Refusals, which may last, are
    /// left to the analysis.
    pub fn has_server_errors(&self, crawl: CrawlId) -> Result<bool> {
        let sql = "SELECT 1 FROM responses JOIN frontier USING (crawl, url)
                   WHERE crawl = ? AND flags & ? AND (failure NOT NULL OR status >= 500 OR status = 429)
                   AND failure ->> 'code' IS NOT 'challenge'";
        Ok(self.one(sql, params![crawl, epeire_model::ReachFlags::DOCUMENT], |_| Ok(()))?.is_some())
    }

    /// The images of more than so many bytes.
    pub fn images_over(&self, crawl: CrawlId, bytes: u64) -> Result<Vec<UrlId>> {
        let sql = "SELECT url FROM responses WHERE crawl = ? AND media = ? AND size > ?";
        self.all(sql, params![crawl, Media::Image as u8, bytes], |row| row.get(0))
    }

    /// How many bodies were cut at their limit, and the first such URL.
    pub fn count_cut(&self, crawl: CrawlId) -> Result<(u64, Option<String>)> {
        let sql = "SELECT count(*), min(u.url) FROM responses r JOIN urls u ON u.id = r.url
                   WHERE crawl = ? AND cut AND status < 300 AND media IN (?, ?, ?)";
        let kinds = params![crawl, Media::Html as u8, Media::Text as u8, Media::Pdf as u8];
        Ok(self.one(sql, kinds, |row| row.try_into())?.unwrap_or_default())
    }
}

impl Writer {
    /// Copies an earlier crawl's response, which a 304 has confirmed or which was not asked for again.
    pub fn keep_response(
        &self,
        crawl: CrawlId,
        url: UrlId,
        from: CrawlId,
        not_modified: Option<&Response>,
    ) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO responses
                   SELECT ?1, url, fetched_at, attempts, status, failure, protocol, first_byte_ms, total_ms, content_type, media,
                          size, cut, sets_cookie, status_with_cookie, redirect_to, canonical, document, body, headers, signature, 2, worker, packed_headers
                   FROM responses WHERE crawl = ?2 AND url = ?3";
        self.write(sql, params![crawl, from, url])?;
        self.keep_versions(crawl, url, from, not_modified.is_some())?;
        let Some(Response { fetched_at, attempts, protocol, first_byte_ms, total_ms, worker, .. }) =
            not_modified
        else {
            return Ok(());
        };
        let sql = "UPDATE responses SET (fetched_at, attempts, protocol, first_byte_ms, total_ms, worker, source) = (?, ?, ?, ?, ?, ?, 1)
                   WHERE crawl = ? AND url = ?";
        self.write(
            sql,
            params![
                fetched_at.as_second(),
                attempts,
                protocol,
                first_byte_ms,
                total_ms,
                worker.as_ref().map(Json),
                crawl,
                url
            ],
        )
        .map(drop)
    }

    /// Where a document redirects, and its canonical.
    pub(crate) fn declared_ids(
        &mut self,
        document: Option<&Document>,
    ) -> Result<(Option<UrlId>, Option<UrlId>)> {
        let mut id_of = |url: Option<&url::Url>| url.map(|url| self.url_id(url.as_str())).transpose();
        Ok((
            id_of(document.and_then(|document| document.redirect.as_ref()))?,
            id_of(document.and_then(|document| document.canonical.as_ref()))?,
        ))
    }

    /// Returns one edge for each link of the document.
    pub fn put_response(
        &mut self,
        crawl: CrawlId,
        url: UrlId,
        response: &Response,
        body: Option<&Body>,
        document: Option<&Document>,
        dictionary: Option<&Dictionary>,
    ) -> Result<Vec<Edge>> {
        let packed_headers =
            dictionary.map(|dictionary| compress(response.headers.as_bytes(), Some(dictionary)));
        let has = |name: &&str| response.headers.lines().any(|line| line.starts_with(name));
        let validator = || ["etag: ", "last-modified: "].into_iter().find(has).unwrap_or_default();
        let sql = "SELECT r.body, ifnull(raw_document, document) FROM visits JOIN responses r USING (crawl, url)
                   LEFT JOIN render_log USING (crawl, url) WHERE url = ? AND ifnull(raw_signature, r.signature) = ?";
        let unchanged =
            self.one(sql, params![url, response.signature.cast_signed()], |row| row.try_into())?;
        let (earlier_body, earlier_document) = unchanged.unwrap_or((None, None));
        let body = body.map(|body| self.put_body_like(body, earlier_body)).transpose()?;
        let document_and_edges = document.map(|document| self.put_document_like(document, earlier_document));
        let (document_id, edges) = document_and_edges.transpose()?.unzip();
        let (redirect_to, canonical) = self.declared_ids(document)?;
        self.write(
            "INSERT OR REPLACE INTO responses VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, ?, ?)",
            params![
                crawl,
                url,
                response.fetched_at.as_second(),
                response.attempts,
                response.status,
                response.failure.as_ref().map(Json),
                response.protocol,
                response.first_byte_ms,
                response.total_ms,
                response.content_type,
                response.media as u8,
                response.size,
                response.cut,
                response.sets_cookie,
                response.status_with_cookie,
                redirect_to,
                canonical,
                document_id,
                body,
                if packed_headers.is_some() { validator() } else { &response.headers },
                response.signature.cast_signed(),
                response.worker.as_ref().map(Json),
                packed_headers,
            ],
        )?;
        Ok(edges.unwrap_or_default())
    }
}
