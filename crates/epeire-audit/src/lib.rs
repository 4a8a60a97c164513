//! What follows from a crawl? The link graph, each URL's verdict, and the summary.
//!
//! Internal to Epeire: this API changes without notice. All of it is derived from the store.

mod access;
mod graph;
mod judge;
mod redirects;
mod summary;

use epeire_store::{Crawl, Judgement, Reach, Result, Writer};

use graph::Graph;
use judge::Judge;
pub use summary::{Note, Summary, VerdictCount};

/// Raise this when a rule changes: stored crawls are then judged again, with no request.
const RULES_VERSION: u32 = 1;

pub fn needs_analysis(crawl: &Crawl) -> bool {
    crawl.analysis != Some(RULES_VERSION)
}

/// Gives every in-scope URL of a crawl, finished or not, its verdict.
pub fn analyse(store: &Writer, crawl: &Crawl) -> Result<()> {
    let graph = Graph::load(store, crawl)?;
    let judge = Judge::new(store, crawl, &graph)?;
    let has_unread_sitemaps = store.sitemap_files(crawl.id)?.iter().any(|file| file.outcome.is_none());
    store.clear_verdicts(crawl.id)?;
    for (id, node) in graph.in_scope() {
        let reach = node.known.reach;
        let judgement = Judgement {
            reason: judge.reason(id)?,
            depth: node.depth.filter(|_| reach.is(Reach::PAGE)),
            inlinks: node.inlinks,
            found_on: node.found_on,
            in_sitemap: Some(reach.is(Reach::LISTED)).filter(|&listed| listed || !has_unread_sitemaps),
        };
        store.put_verdict(crawl.id, id, &judgement)?;
    }
    store.end_analysis(crawl.id, RULES_VERSION)
}
