//! Parsed pages, packed for the store. Packing is costly, so it happens before the writer.

use std::ops::Range;

use epeire_model::{CrawlId, DocumentId, Edge, UrlId};
use epeire_page::directives::Directives;
use epeire_page::{Fingerprint, ImageUse, LinkKind, LinkPosition, Links, Page, Rel, address, url_pattern};
use epeire_robots::Bot;
use rusqlite::params;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use url::Url;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::compression::{Dictionary, compress};
use crate::facts::QueriedFacts;
use crate::{Result, Store, Writer, edges};

/// The fingerprints of a page's text.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Fingerprints {
    pub whole: Fingerprint,
    /// For a calendar or a filtered list: without what only echoes its URL.
    pub without_url_words: Option<Fingerprint>,
}

/// Links in three allocations. With one for each URL, all freed by the writer, the allocator took a tenth of a crawl.
#[derive(Debug, Serialize, Deserialize)]
struct PackedLinks {
    addresses: String,
    spans: Vec<Range<usize>>,
    /// Each with its place in `spans`.
    items: Vec<(usize, LinkKind, Rel, ImageUse, LinkPosition)>,
}

impl PackedLinks {
    fn of(links: &Links) -> PackedLinks {
        let mut addresses =
            String::with_capacity(links.targets.iter().map(|target| target.as_str().len()).sum());
        let spans = links.targets.iter().map(|target| {
            addresses.push_str(target.as_str());
            addresses.len() - target.as_str().len()..addresses.len()
        });
        PackedLinks {
            spans: spans.collect(),
            addresses,
            items: links
                .items
                .iter()
                .map(|link| (link.target, link.kind, link.rel, link.image, link.position))
                .collect(),
        }
    }

    fn address(&self, target: usize) -> Option<&str> {
        self.addresses.get(self.spans.get(target)?.clone())
    }

    fn append(&mut self, other: PackedLinks) {
        let bytes = self.addresses.len();
        let targets = self.spans.len();
        self.addresses.push_str(&other.addresses);
        self.spans.extend(other.spans.into_iter().map(|span| span.start + bytes..span.end + bytes));
        self.items.extend(
            other
                .items
                .into_iter()
                .map(|(target, kind, rel, image, position)| (target + targets, kind, rel, image, position)),
        );
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Document {
    links: PackedLinks,
    pub(crate) redirect: Option<Url>,
    pub fingerprints: Option<Fingerprints>,
    /// See [`Page::signature`].
    pub signature: u64,
    pub(crate) canonical: Option<Url>,
    title: Option<String>,
    queried_facts: String,
    #[serde(with = "serde_bytes")]
    packed_facts: Vec<u8>,
    /// One line for each link.
    #[serde(with = "serde_bytes")]
    anchors: Vec<u8>,
    /// Of its facts, anchors and text.
    checksum: u64,
    /// Its own text, with a hash of that.
    content: Option<(i64, ByteBuf)>,
    nofollow: bool,
    template: Option<i64>,
}

/// What differs in a page's markup alone, such as a nonce, is no change. Nor is the wording of an error.
///
/// A file that is not text is compared by `body_signature`.
pub fn response_signature(
    status: Option<u16>,
    document: Option<&Document>,
    body_signature: Option<u64>,
) -> u64 {
    let is_a_file =
        matches!(status, Some(200..=299)) && document.is_some_and(|document| document.fingerprints.is_none());
    let bytes = body_signature.filter(|_| is_a_file).unwrap_or_default();
    document.map_or(0, |document| document.signature) ^ bytes ^ u64::from(status.unwrap_or_default())
}

impl Document {
    pub fn pack_for(bot: &Bot, url: &Url, page: Page, dictionary: Option<&Dictionary>) -> Document {
        let nofollow =
            Directives::for_bot(&page.facts.robots, &bot.tokens().collect::<Vec<_>>()).nofollow.is_some();
        Document::pack(url, page, nofollow, dictionary)
    }

    pub fn of_redirect(url: &Url, page: Page) -> Document {
        Document::pack(url, page, false, None)
    }

    /// `nofollow` says whether the page's directives tell the crawl's bot not to follow its links.
    fn pack(url: &Url, page: Page, nofollow: bool, dictionary: Option<&Dictionary>) -> Document {
        let anchors = page.links.anchor_lines();
        let fingerprints = page.facts.charset.is_some().then(|| Fingerprints {
            whole: Fingerprint::with_frames(&page.text, &page.facts.frames),
            without_url_words: url_pattern::without_url_words(url, &page.text)
                .map(|text| Fingerprint::with_frames(&text, &page.facts.frames)),
        });
        let content = page.content.as_str().as_bytes();
        let facts = serde_json::to_string(&page.facts).expect("facts are plain data");
        let content: Option<(i64, ByteBuf)> =
            fingerprints.map(|_| (xxh3_64(content).cast_signed(), compress(content, dictionary).into()));
        let whole_text = fingerprints.map_or(0, |fingerprints| fingerprints.whole.exact);
        let own_text = content.as_ref().map_or(0, |(hash, _)| hash.cast_unsigned());
        let parts = [xxh3_64(facts.as_bytes()), xxh3_64(anchors.as_bytes()), whole_text, own_text];
        Document {
            checksum: xxh3_64(parts.map(u64::to_le_bytes).as_flattened()),
            signature: page.signature(whole_text),
            content,
            fingerprints,
            template: page.facts.scripts.map(|scripts| {
                xxh3_64_with_seed(url_pattern::section(url).as_bytes(), scripts).cast_signed()
            }),
            canonical: page.facts.canonical().cloned(),
            queried_facts: serde_json::to_string(&QueriedFacts::of(&page.facts))
                .expect("facts are plain data"),
            packed_facts: compress(facts.as_bytes(), dictionary),
            title: page.facts.title,
            anchors: compress(anchors.as_bytes(), dictionary),
            links: PackedLinks::of(&page.links),
            redirect: page.links.redirect(),
            nofollow,
        }
    }

    /// For one that another machine has packed.
    pub fn is_sound(&self) -> bool {
        let links = &self.links;
        let is_web: Option<Vec<bool>> =
            (0..links.spans.len()).map(|at| Some(address::absolute(links.address(at)?).is_some())).collect();
        is_web.is_some_and(|is_web| {
            links.items.iter().all(|&(target, kind, ..)| {
                is_web.get(target).is_some_and(|&is_web| is_web || kind == LinkKind::Invalid)
            })
        })
    }

    /// Neither may have been packed with a dictionary.
    pub fn append_links(&mut self, other: Document) {
        self.links.append(other.links);
        // Two zstd frames end to end decode as one text.
        self.anchors.extend(other.anchors);
        self.checksum ^= other.checksum.rotate_left(1);
        self.nofollow = other.nofollow;
    }
}

impl Store {
    pub fn fingerprints(&self, crawl: CrawlId, url: UrlId) -> Result<Option<Fingerprints>> {
        let sql = "SELECT fingerprint, echoless_fingerprint FROM responses JOIN documents d ON d.id = document WHERE crawl = ? AND url = ?";
        let read = |row: &rusqlite::Row| {
            let fingerprint =
                |column| row.get_ref(column).ok()?.as_blob().ok().and_then(Fingerprint::from_bytes);
            Ok(fingerprint(0).map(|whole| Fingerprints { whole, without_url_words: fingerprint(1) }))
        };
        Ok(self.one(sql, params![crawl, url], read)?.flatten())
    }

    /// A stored response, parsed again as it was served.
    pub fn raw_page(&self, crawl: CrawlId, id: UrlId) -> Result<Page> {
        let response = self.response(crawl, id)?.unwrap_or_default().response;
        let body = self.body(crawl, id)?.unwrap_or_default();
        Ok(Page::read(&self.url(id)?, &epeire_model::header_map(&response.headers), response.media, &body))
    }

    /// `None` if no browser has shown it.
    pub fn rendered_page(&self, crawl: CrawlId, id: UrlId, raw: &Page) -> Result<Option<Page>> {
        let url = self.url(id)?;
        let response = self.response(crawl, id)?.unwrap_or_default().response;
        Ok(self
            .rendered_html(crawl, id)?
            .map(|html| Page::rendered(&url, &epeire_model::header_map(&response.headers), &html, raw)))
    }

    pub(crate) fn document_edges(&self, document: DocumentId) -> Result<Vec<Edge>> {
        Ok(self
            .one("SELECT edges FROM documents WHERE id = ?", [document], edges::of_row)?
            .unwrap_or_default())
    }

    /// One line for each of a page's links.
    pub fn anchors(&self, crawl: CrawlId, url: UrlId) -> Result<String> {
        let sql =
            "SELECT anchors FROM responses JOIN documents d ON d.id = document WHERE crawl = ? AND url = ?";
        self.one(sql, params![crawl, url], |row| Ok(self.text_in(row, 0)))?.unwrap_or(Ok(String::new()))
    }
}

impl Writer {
    /// Returns the document's id, and one edge for each of its links.
    pub(crate) fn put_document(&mut self, document: &Document) -> Result<(i64, Vec<Edge>)> {
        self.put_document_like(document, None)
    }

    /// `earlier` is used again if it is the same in every way.
    pub(crate) fn put_document_like(
        &mut self,
        document: &Document,
        earlier: Option<i64>,
    ) -> Result<(i64, Vec<Edge>)> {
        let edges = self.edges_of(document)?;
        let sql = "SELECT id FROM documents WHERE (id, checksum, edges) = (?, ?, ?) AND id NOT IN outdated_documents";
        let checksum = document.checksum.cast_signed();
        let same =
            earlier.map(|id| self.one(sql, params![id, checksum, edges::pack(&edges)], |row| row.get(0)));
        Ok((
            same.transpose()?.flatten().map_or_else(|| self.write_document(None, document, &edges), Ok)?,
            edges,
        ))
    }

    pub(crate) fn replace_document(&mut self, id: DocumentId, document: &Document) -> Result<()> {
        self.write("DELETE FROM documents WHERE id = ?", [id])?;
        self.write("DELETE FROM texts WHERE document = ?", [id])?;
        self.write("DELETE FROM outdated_documents WHERE document = ?", [id])?;
        let edges = self.edges_of(document)?;
        self.write_document(Some(id), document, &edges).map(drop)
    }

    fn edges_of(&mut self, Document { links, nofollow, .. }: &Document) -> Result<Vec<Edge>> {
        let ids = (0..links.spans.len())
            .map(|at| self.url_id(links.address(at).unwrap_or_default()))
            .collect::<Result<Vec<_>>>()?;
        Ok((links.items.iter())
            .map(|&(target, kind, rel, image, position)| Edge {
                position: Some(position),
                target: ids[target],
                kind,
                rel,
                image,
                on_nofollow_page: *nofollow,
            })
            .collect())
    }

    fn write_document(&self, id: Option<DocumentId>, document: &Document, edges: &[Edge]) -> Result<i64> {
        let Document {
            fingerprints, title, queried_facts, packed_facts, anchors, template, checksum, ..
        } = document;
        let words = fingerprints.map(|fingerprints| fingerprints.whole.words);
        let fingerprint = fingerprints.map(|fingerprints| fingerprints.whole.to_bytes());
        let without_url_words =
            fingerprints.and_then(|fingerprints| Some(fingerprints.without_url_words?.to_bytes()));
        let sql = "INSERT INTO documents VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let id = self.insert(
            sql,
            params![
                id,
                title,
                words,
                fingerprint,
                without_url_words,
                template,
                edges::pack(edges),
                queried_facts,
                anchors,
                packed_facts,
                checksum.cast_signed()
            ],
        )?;
        if let Some((hash, content)) = &document.content {
            self.write("INSERT INTO texts VALUES (?, ?, ?)", params![id, hash, content.as_slice()])?;
        }
        Ok(id)
    }
}
