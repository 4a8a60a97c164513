//! Brings page facts to [`FACTS_VERSION`] by parsing stored responses again, with no request.
//!
//! Documents are rewritten in place and signatures with them, so that a newer parser is not taken for a change
//! of the site. Doing it twice changes nothing, so an interrupted run is simply made again.

use epeire_model::{Crawl, CrawlId, DocumentId, Effect, Render, UrlId, header_map};
use epeire_page::{Aspect, Comparison, FACTS_VERSION, LinkKind, Media, Origin, Page};
use rusqlite::params;
use url::Url;

use crate::sql::{Json, RowExt};
use crate::{Body, Dictionary, Document, Result, Stage, Store, Stored, Writer, response_signature};

/// Keeps SQLite's log small.
const PAGES_IN_A_TRANSACTION: usize = 2000;

impl Store {
    pub fn has_current_facts(&self, crawl: CrawlId) -> Result<bool> {
        self.is_stage_current(crawl, Stage::Facts, FACTS_VERSION.into())
    }

    /// How many responses could not be parsed again, and the first such URL.
    pub fn count_outdated(&self, crawl: CrawlId) -> Result<(u64, Option<String>)> {
        let sql = "SELECT count(*), min(u.url) FROM responses r JOIN urls u ON u.id = r.url
                   WHERE EXISTS (SELECT 1 FROM outdated_documents) AND crawl = ? AND document IN outdated_documents";
        Ok(self.one(sql, [crawl], |row| row.try_into())?.unwrap_or_default())
    }
}

impl Writer {
    /// Does nothing for a crawl whose facts are current.
    pub fn update_facts(&mut self, crawl: &Crawl) -> Result<()> {
        if self.has_current_facts(crawl.id)? {
            return Ok(());
        }
        self.invalidate_analysis(crawl.id)?;
        self.mark_challenges(crawl.id)?;
        let sql = "SELECT url FROM responses WHERE crawl = ? AND document NOT NULL ORDER BY rowid";
        let ids: Vec<UrlId> = self.all(sql, [crawl.id], |row| row.get(0))?;
        let dictionary = self.dictionary()?;
        for batch in ids.chunks(PAGES_IN_A_TRANSACTION) {
            batch.iter().try_for_each(|&id| self.reparse_response(crawl, id, dictionary.as_ref()))?;
            self.commit()?;
        }
        self.reparse_soft_404_probes(crawl)?;
        self.write(
            "UPDATE visits SET signature = iif(visits.signature IS NULL, NULL, r.signature), facts_version = ?2
             FROM responses r WHERE visits.crawl = ?1 AND r.crawl = ?1 AND r.url = visits.url
             AND ifnull(r.document, 0) NOT IN outdated_documents",
            params![crawl.id, FACTS_VERSION],
        )?;
        self.forget_url_ids();
        self.end_stage(crawl.id, Stage::Facts, FACTS_VERSION.into())?;
        self.commit()
    }

    /// For a crawl about to run: its own responses, and those that it may reuse or be compared with.
    pub fn update_facts_for_crawling(&mut self, crawl: CrawlId) -> Result<()> {
        let crawls = self.crawls()?;
        let mut wanted: Vec<CrawlId> = self.all("SELECT DISTINCT crawl FROM visits", [], |row| row.get(0))?;
        let previous =
            crawls.iter().find(|own| own.id == crawl).and_then(|own| own.previous_of_site(&crawls));
        wanted.extend(previous.map(|previous| previous.id));
        wanted.push(crawl);
        crawls
            .iter()
            .filter(|other| wanted.contains(&other.id))
            .try_for_each(|other| self.update_facts(other))
    }

    fn reparse_response(&mut self, crawl: &Crawl, id: UrlId, dictionary: Option<&Dictionary>) -> Result<()> {
        let Some(stored @ Stored { document: Some(final_document), .. }) = self.response(crawl.id, id)?
        else {
            return Ok(());
        };
        let url = self.url(id)?;
        if !matches!(stored.response.status, Some(200..=299)) {
            return self.reparse_redirect(crawl, id, &url, &stored);
        }
        let sql = "SELECT raw_document FROM render_log WHERE crawl = ? AND url = ?";
        let raw_document = self.one(sql, params![crawl.id, id], |row| row.get(0))?.flatten();
        let raw_document = raw_document.unwrap_or(final_document);
        let body = self.body(crawl.id, id)?;
        let html = self.rendered_html(crawl.id, id)?;
        let headers = header_map(&stored.response.headers);
        let read_raw =
            || Page::read(&url, &headers, stored.response.media, body.as_deref().unwrap_or_default());
        let raw = read_raw();

        let lacks_body = body.is_none() && stored.response.size > 0;
        let lacks_html = html.is_none() && raw_document != final_document;
        // A header that echoed a secret was not stored.
        let lacks_headers =
            raw.facts.count_header_declarations() < self.facts_of(raw_document)?.count_header_declarations();
        if lacks_body || lacks_html || lacks_headers {
            return [raw_document, final_document].into_iter().try_for_each(|id| self.mark_outdated(id));
        }

        let document = Document::pack_for(&crawl.plan.bot, &url, raw, dictionary);
        let body_hash = body.as_deref().map(Body::signature_of);
        let signature = response_signature(stored.response.status, Some(&document), body_hash).cast_signed();
        self.replace_document(raw_document, &document)?;
        let (redirect_to, canonical) = self.declared_ids(Some(&document))?;
        self.write(
            "UPDATE responses SET (redirect_to, canonical, signature) = (?, ?, ?) WHERE crawl = ? AND url = ?",
            params![redirect_to, canonical, signature, crawl.id, id],
        )?;
        self.write(
            "UPDATE render_log SET (raw_canonical, raw_signature) = (?, ?) WHERE crawl = ? AND url = ?",
            params![canonical, signature, crawl.id, id],
        )?;

        let read_rendered = |raw: &Page| {
            let mut page = Page::rendered(&url, &headers, html.as_ref()?, raw);
            if let Some(refresh) =
                stored.facts.refresh.as_ref().filter(|refresh| refresh.origin == Origin::Script)
            {
                page.redirect_by_script(refresh.url.clone(), refresh.seconds);
            }
            Some(page)
        };
        if let Some(render) = self.render(crawl.id, id)? {
            let raw = read_raw();
            if let Some(rendered) = read_rendered(&raw) {
                self.reparse_render(crawl, id, final_document, &render, [raw, rendered], dictionary)?;
            }
        }
        self.reparse_desktop(crawl.id, id, &url, |is_rendered| {
            let raw = read_raw();
            is_rendered.then(|| read_rendered(&raw)).flatten().unwrap_or(raw)
        })
    }

    /// Its links are kept: some may come from a second answer, asked for with a cookie, that was not stored.
    fn reparse_redirect(&self, crawl: &Crawl, id: UrlId, url: &Url, stored: &Stored) -> Result<()> {
        let mut page = Page::default();
        if let Some(target) = stored.redirect_to {
            page.add_link(self.url(target)?, LinkKind::Redirect);
        }
        let document = Document::of_redirect(url, page);
        let signature = response_signature(stored.response.status, Some(&document), None);
        let sql = "UPDATE responses SET signature = ? WHERE crawl = ? AND url = ?";
        self.write(sql, params![signature.cast_signed(), crawl.id, id]).map(drop)
    }

    fn reparse_render(
        &mut self,
        crawl: &Crawl,
        id: UrlId,
        document_id: DocumentId,
        render: &Render,
        [raw, mut page]: [Page; 2],
        dictionary: Option<&Dictionary>,
    ) -> Result<()> {
        let url = self.url(id)?;
        let comparison = Comparison::of(&raw, &page);
        let effect = Effect::of(&url, &raw, &comparison);
        self.write(
            "UPDATE render_log SET (effect, comparison) = (?, ?) WHERE crawl = ? AND url = ?",
            params![effect.map(<&str>::from), Json(comparison), crawl.id, id],
        )?;
        page.absorb(raw, &crawl.plan.bot.tokens().collect::<Vec<_>>());
        // Only the stored links tell which files the browser loaded.
        let mut files: Vec<_> = render.downloads().map(|url| (url.clone(), LinkKind::Link)).collect();
        for edge in self.document_edges(document_id)? {
            if matches!(edge.kind, LinkKind::Script | LinkKind::Stylesheet) {
                files.push((self.url(edge.target)?, edge.kind));
            }
        }
        page.add_loaded_files(files);
        let document = Document::pack_for(&crawl.plan.bot, &url, page, dictionary);
        self.replace_document(document_id, &document)?;
        self.use_rendered_document(crawl.id, id, document_id.0.into(), &document, effect)
    }

    /// `smartphone` reads the other version, rendered or raw.
    fn reparse_desktop(
        &self,
        crawl: CrawlId,
        id: UrlId,
        url: &Url,
        smartphone: impl FnOnce(bool) -> Page,
    ) -> Result<()> {
        let sql = "SELECT headers, media, rendered, comparison FROM desktop_pages
                   WHERE crawl = ? AND url = ? AND headers NOT NULL AND body NOT NULL";
        let read = |row: &rusqlite::Row| -> rusqlite::Result<(String, u8, bool, Comparison)> {
            Ok((row.get(0)?, row.get(1)?, row.get(2)?, row.json(3)?))
        };
        let Some((headers, media, is_rendered, old)) = self.one(sql, params![crawl, id], read)? else {
            return Ok(());
        };
        // Neither of these was read from the body.
        if old.find(Aspect::Status).chain(old.find(Aspect::Redirect)).next().is_some() {
            return Ok(());
        }
        let smartphone = smartphone(is_rendered);
        let headers = header_map(&headers);
        let body = self.desktop_body(crawl, id)?.unwrap_or_default();
        let desktop = match is_rendered {
            true => Page::rendered(url, &headers, &String::from_utf8_lossy(&body), &smartphone),
            false => Page::read(url, &headers, Media::from_repr(media).unwrap_or_default(), &body),
        };
        let mut comparison = Comparison::of(&smartphone, &desktop);
        comparison.differences.retain(|difference| difference.aspect != Aspect::Redirect);
        let sql = "UPDATE desktop_pages SET comparison = ? WHERE crawl = ? AND url = ?";
        self.write(sql, params![Json(comparison), crawl, id]).map(drop)
    }

    /// Their headers were not stored. Only their text and title are used, which need no more than the charset.
    fn reparse_soft_404_probes(&mut self, crawl: &Crawl) -> Result<()> {
        let sql =
            "SELECT url, document, body FROM decoys WHERE crawl = ? AND body NOT NULL AND document NOT NULL";
        let probes: Vec<(Url, DocumentId, i64)> =
            self.all(sql, [crawl.id], |row| Ok((row.parsed(0)?, row.get(1)?, row.get(2)?)))?;
        for (url, document, body) in probes {
            let charset = self.facts_of(document)?.charset.unwrap_or_default();
            let headers = header_map(&format!("content-type: text/html; charset={charset}"));
            let page = Page::read(&url, &headers, Media::Html, &self.body_by_id(body)?);
            self.replace_document(document, &Document::pack_for(&crawl.plan.bot, &url, page, None))?;
        }
        Ok(())
    }

    fn mark_outdated(&self, document: DocumentId) -> Result<()> {
        self.write("INSERT OR IGNORE INTO outdated_documents VALUES (?)", [document]).map(drop)
    }
}
