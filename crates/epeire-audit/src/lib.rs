//! What follows from a crawl? The link graph, each URL's verdict, and the summary.
//!
//! Internal to Epeire: this API changes without notice. All of it is derived from the store.

mod access;
mod graph;
mod judge;
mod redirects;
mod render_notes;
mod summary;
mod trap_entry;

use epeire_store::{Crawl, Judgement, PatternId, Reach, Result, Writer};

use graph::Graph;
use judge::Judge;
use redirects::Chain;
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
        let (final_url, hops) = match judge.redirects.chain(id) {
            Chain::Ends { at, hops: hops @ 1.. } => (Some(at), hops),
            _ => (None, 0),
        };
        let judgement = Judgement {
            final_url,
            hops,
            reason: judge.reason(id)?,
            depth: node.depth.filter(|_| reach.is(Reach::PAGE)),
            inlinks: node.inlinks,
            found_on: node.found_on,
            in_sitemap: Some(reach.is(Reach::LISTED)).filter(|&listed| listed || !has_unread_sitemaps),
        };
        store.put_verdict(crawl.id, id, &judgement)?;
    }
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
