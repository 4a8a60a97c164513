//! What follows from a crawl? The link graph, duplicates, each URL's verdict, and the summary.
//!
//! Internal to Epeire: this API changes without notice. All of it is derived from the store.

mod access;
mod analysis;
mod duplicates;
mod graph;
mod judge;
mod main_text;
mod pagerank;
mod redirects;
mod render_notes;
mod soft_404;
mod summary;
mod trap_entry;

use epeire_store::{Crawl, PatternId, Result, Writer};

use analysis::Analysis;
use graph::Graph;
pub use summary::{Note, Summary, VerdictCount};

/// Raise this when a rule changes: stored crawls are then judged again, with no request.
const RULES_VERSION: u32 = 1;

/// From this similarity on, two main texts are nearly the same.
const ALIKE: f32 = 0.9;
/// A main text this long is more than an error message, and can be compared with another.
const SUBSTANTIAL_WORDS: u32 = 50;

fn percent(similarity: f32) -> u8 {
    (similarity * 100.0) as u8
}

pub fn needs_analysis(crawl: &Crawl) -> bool {
    crawl.analysis != Some(RULES_VERSION)
}

/// Gives every in-scope URL of a crawl, finished or not, its verdict.
pub fn analyse(store: &Writer, crawl: &Crawl) -> Result<()> {
    let graph = Graph::load(store, crawl)?;
    store.clear_verdicts(crawl.id)?;
    Analysis::run(store, crawl, &graph)?;
    for id in store.checked_outbound(crawl.id)? {
        graph
            .get(id)
            .map_or(Ok(()), |node| store.set_outbound_sources(crawl.id, id, node.found_on, node.inlinks))?;
    }
    for (index, pattern) in
        store.patterns(crawl.id)?.iter().enumerate().filter(|(_, pattern)| pattern.is_capped)
    {
        store.set_pattern_entry(crawl.id, PatternId::at(index), trap_entry::find(store, &graph, pattern)?)?;
    }
    store.end_analysis(crawl.id, RULES_VERSION)
}
