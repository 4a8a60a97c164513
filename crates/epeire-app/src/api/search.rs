//! Search, and the links to add.

use std::num::NonZeroUsize;

use schemars::JsonSchema;
use serde::Deserialize;

use super::paging::Page;
use super::{Call, Request};
use crate::Result;
use crate::links::SuggestRequest;
use crate::rows::{SearchRow, SuggestionRow, WhyRow};
use crate::search::{SearchRequest, WhyRequest};

const RIVALS: usize = 10;

/// Searches the crawled site as a search engine would. The ranking is Epeire's, not Google's.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Search {
    /// Words, "a phrase" or -excluded words.
    query: String,
}

impl Request for Search {
    type Response = Page<SearchRow>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        let page = call.page();
        let request =
            SearchRequest { query: self.query, page: 1, page_size: page.offset + page.limit, why: None };
        let results = call.open_site()?.search(&request)?;
        call.note_all(results.remarks());
        call.app.note(results.count());
        page.fill(results.total, |page| {
            results
                .hits
                .iter()
                .skip(page.offset)
                .try_for_each(|hit| page.push(|| Ok(SearchRow::of(hit, call.text()))))
        })
    }
}

/// Why a page is not found for a query, or which pages rank above it. The last row has the reason.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Why {
    /// Words, "a phrase" or -excluded words.
    query: String,
    /// The page: a URL, or a path of the crawled site.
    url: String,
}

impl Request for Why {
    type Response = Page<WhyRow>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        let snapshot = call.open_site()?;
        let why = WhyRequest { url: snapshot.url(&self.url)?, rivals: RIVALS };
        let results =
            snapshot.search(&SearchRequest { query: self.query, page: 1, page_size: 0, why: Some(why) })?;
        call.note_all(results.remarks());
        call.app.note(message!("search-not-google"));
        call.page().with(results.why.iter().flat_map(|why| WhyRow::all(why, call.text())), |row| row)
    }
}

/// Internal links to add, the best first: from which page, on which words, and to what effect.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Suggest {
    /// The page that needs links. By default, the orphan and deep pages.
    url: Option<String>,
    /// With no `url`, how many pages to find links for.
    pages: Option<NonZeroUsize>,
}

impl Request for Suggest {
    type Response = Page<SuggestionRow>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        let found = call.open_site()?.suggest_links(&SuggestRequest {
            url: self.url,
            limit: None,
            pages: self.pages,
        })?;
        call.note_all(found.totals());
        call.page().with(SuggestionRow::all(&found), |row| row)
    }
}
