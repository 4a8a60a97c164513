//! Bodies and parsed pages, packed for the store. Packing is costly, so it happens before the writer.

use std::cell::RefCell;

use epeire_page::{Fingerprint, Link, Links, Page};
use rusqlite::params;
use url::Url;
use xxhash_rust::xxh3::xxh3_128;
use zstd::bulk::Compressor;

use crate::{Edge, Result, Writer, edges};

/// Level 3 makes HTML 6% smaller for 45% more time.
const ZSTD_LEVEL: i32 = 1;

fn compress(bytes: &[u8]) -> Vec<u8> {
    thread_local! {
        static COMPRESSOR: RefCell<Compressor<'static>> = RefCell::new(Compressor::new(ZSTD_LEVEL).expect("a valid level"));
    }
    let mut packed =
        COMPRESSOR.with_borrow_mut(|compressor| compressor.compress(bytes)).expect("any bytes compress");
    packed.shrink_to_fit();
    packed
}

#[derive(Debug)]
pub struct Body {
    hash: [u8; 16],
    compressed: Vec<u8>,
}

impl Body {
    pub fn pack(bytes: &[u8]) -> Body {
        Body { hash: xxh3_128(bytes).to_le_bytes(), compressed: compress(bytes) }
    }
}

#[derive(Debug)]
pub struct Document {
    pub links: Links,
    pub fingerprint: Option<Fingerprint>,
    pub(crate) canonical: Option<Url>,
    title: Option<String>,
    facts: String,
    /// One line for each link.
    anchors: Vec<u8>,
    nofollow: bool,
}

impl Document {
    /// `nofollow` says whether the page's directives tell the crawl's bot not to follow its links.
    pub fn pack(mut page: Page, nofollow: bool) -> Document {
        let mut anchors = String::new();
        for link in &mut page.links.items {
            anchors.extend([&std::mem::take(&mut link.anchor), "\n"]);
        }
        Document {
            fingerprint: page.facts.charset.is_some().then(|| Fingerprint::of(&page.text)),
            canonical: page.facts.canonical().cloned(),
            facts: serde_json::to_string(&page.facts).expect("facts are plain data"),
            title: page.facts.title,
            anchors: compress(anchors.as_bytes()),
            links: page.links,
            nofollow,
        }
    }

    pub fn append_links(&mut self, other: Document) {
        let offset = self.links.targets.len();
        self.links.targets.extend(other.links.targets);
        self.links
            .items
            .extend(other.links.items.into_iter().map(|link| Link { target: link.target + offset, ..link }));
        // Two zstd frames end to end decode as one text.
        self.anchors.extend(other.anchors);
        self.nofollow = other.nofollow;
    }
}

impl Writer {
    pub(crate) fn put_body(&self, body: &Body) -> Result<i64> {
        match self.one("SELECT id FROM bodies WHERE hash = ?", [body.hash], |row| row.get(0))? {
            Some(id) => Ok(id),
            None => self.insert(
                "INSERT INTO bodies (hash, content) VALUES (?, ?)",
                params![body.hash, body.compressed],
            ),
        }
    }

    /// Returns the document's id, and one edge for each of its links.
    pub(crate) fn put_document(&mut self, document: &Document) -> Result<(i64, Vec<Edge>)> {
        let Document { links, fingerprint, title, facts, anchors, nofollow, .. } = document;
        let ids =
            links.targets.iter().map(|target| self.url_id(target.as_str())).collect::<Result<Vec<_>>>()?;
        let edges: Vec<Edge> = (links.items.iter())
            .map(|link| Edge {
                target: ids[link.target],
                kind: link.kind,
                rel: link.rel,
                on_nofollow_page: *nofollow,
            })
            .collect();
        let (words, fingerprint) = fingerprint.map(|print| (print.words, print.to_bytes())).unzip();
        let sql = "INSERT INTO documents (title, words, fingerprint, edges, facts, anchors) VALUES (?, ?, ?, ?, ?, ?)";
        Ok((
            self.insert(sql, params![title, words, fingerprint, edges::pack(&edges), facts, anchors])?,
            edges,
        ))
    }
}
