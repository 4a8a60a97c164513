//! What a searcher would be shown, and why some page is not among it.

use std::sync::Arc;

use epeire_search::pdf::Extractor;
use epeire_search::{Index, Query, Results};
use epeire_store::DerivedKind;
use serde::Serialize;
use url::Url;

use crate::{Event, Result, Snapshot, Step};
pub use epeire_search::pdf::serve as serve_pdf_text;
pub use epeire_search::{Hit, Standing, WORD_LIMIT};

/// The hidden command by which Epeire reads a PDF in a process of its own.
pub const PDF_COMMAND: &str = "internal-pdf-text";

pub struct SearchRequest {
    pub query: String,
    /// From 1. A page past the end is the last, since a bookmarked list may have shrunk.
    pub page: usize,
    pub page_size: usize,
    pub why: Option<WhyRequest>,
}

pub struct WhyRequest {
    pub url: Url,
    /// How many of the best results to give beside it.
    pub rivals: usize,
}

#[derive(Serialize)]
pub struct RankedHit {
    pub rank: usize,
    #[serde(flatten)]
    pub hit: Hit,
}

#[derive(Serialize)]
pub struct SearchResults {
    pub hits: Vec<RankedHit>,
    pub total: usize,
    /// How many URLs a search can find.
    pub indexed: usize,
    /// No page has all the words, so these have some.
    pub is_partial: bool,
    /// The query has more words than are read.
    pub is_cut: bool,
    pub suggestion: Option<String>,
    pub why: Option<Why>,
}

#[derive(Serialize)]
pub struct Why {
    pub url: Url,
    pub standing: Standing,
    /// The URL's own comes last. Empty if it has no rank.
    pub hits: Vec<RankedHit>,
}

impl SearchResults {
    /// On how the query was read.
    pub fn remarks(&self) -> Vec<epeire_text::Message> {
        let cut = self.is_cut.then(|| message!("search-cut", limit = WORD_LIMIT));
        let suggestion = self.suggestion.as_ref().map(|query| message!("search-suggestion", query = query));
        cut.into_iter().chain(suggestion).collect()
    }

    pub fn count(&self) -> epeire_text::Message {
        let found = message!("search-total", total = self.total, size = self.indexed);
        if self.is_partial { message!("search-partial", found = found) } else { found }
    }
}

fn hits(results: &Results, ranks: impl Iterator<Item = usize>) -> Result<Vec<RankedHit>> {
    results.hits(ranks)?.map(|hit| Ok(hit.map(|(rank, hit)| RankedHit { rank, hit })?)).collect()
}

impl Snapshot {
    pub fn search(&self, request: &SearchRequest) -> Result<SearchResults> {
        let query = Query::parse(&request.query);
        let index = self.index()?;
        let results = index.search(&self.store, self.crawl()?, &query)?;
        let total = results.total();
        let last_page = total.div_ceil(request.page_size.max(1)).max(1);
        let skipped = (request.page.clamp(1, last_page) - 1) * request.page_size;
        let why = |WhyRequest { url, rivals }: &WhyRequest| -> Result<Why> {
            let standing = results.standing(url)?;
            let ranks = standing.rank().into_iter().flat_map(|own| (1..own).take(*rivals).chain([own]));
            Ok(Why { url: url.clone(), hits: hits(&results, ranks)?, standing })
        };
        Ok(SearchResults {
            hits: hits(&results, (1..=total).skip(skipped).take(request.page_size))?,
            total,
            indexed: index.size(),
            is_partial: results.is_partial(),
            is_cut: query.is_cut,
            suggestion: results.suggestion()?,
            why: request.why.as_ref().map(why).transpose()?,
        })
    }

    pub(crate) fn index(&self) -> Result<Arc<Index>> {
        let crawl = self.crawl()?;
        let observer = &self.app.observer;
        let program = std::env::current_exe().unwrap_or_else(|_| "epeire".into());
        let pdf = Extractor { program, argument: PDF_COMMAND };
        let mut progress =
            |done, total| observer.event(Event::Progress { step: Step::Indexing, done, total });
        let index = self.derived.index.get(|| {
            if DerivedKind::SearchIndex.is_being_built(self.project.folder()) {
                self.app.note(message!("search-index-elsewhere"));
            }
            Index::of(self.project.folder(), &self.store, crawl, &pdf, &mut progress)
        });
        observer.event(Event::StepEnded);
        index
    }
}
