//! What is true of all the links to a page.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use epeire_model::{Edge, Evidence, ReachFlags, UrlId, Verdict};
use epeire_page::LinkKind;
use rustc_hash::FxHashSet;

use crate::checks::{Finding, Site};
use crate::graph::Node;
use crate::url_hints::series;

const GENERIC_ANCHORS: &str = "click here|here|read more|more|learn more|continue reading|see more|view more|\
    find out more|more info|more information|details|link|this link|this page|this article|this|\
    cliquez ici|cliquer ici|ici|en savoir plus|en savoir|lire la suite|lire plus|la suite|suite|voir plus|voir|lire|\
    plus|plus d infos|plus d informations|découvrir|détails|lien|ce lien|cette page|cet article|lire l article|\
    hier|hier klicken|mehr|mehr erfahren|weiterlesen|aquí|haz clic aquí|leer más|más información|ver más|\
    qui|clicca qui|leggi tutto|leggi di più|clique aqui|leia mais|saiba mais|klik hier|lees meer";
/// In bytes, with the arrows and dots around it.
const LONGEST_GENERIC: usize = 40;

/// Its words in lower case, if they say nothing of its target.
fn generic(anchor: &str) -> Option<String> {
    static KNOWN: LazyLock<FxHashSet<&str>> = LazyLock::new(|| GENERIC_ANCHORS.split('|').collect());
    let anchor = Some(anchor).filter(|anchor| anchor.len() <= LONGEST_GENERIC)?.to_lowercase();
    let words: Vec<&str> =
        anchor.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    Some(words.join(" ")).filter(|words| KNOWN.contains(words.as_str()))
}

/// The indexable pages that only direct links lead to.
fn linked_pages<'a>(site: &'a Site) -> impl Iterator<Item = (UrlId, &'a Node)> {
    site.graph.in_scope().filter(|(id, node)| {
        node.is_clicked
            && node.indirect_inlinks == 0
            && !node.known.reach.is(ReachFlags::START)
            && site.profile(*id).is_some_and(|profile| profile.is_content())
    })
}

/// The pages that no descriptive anchor has been seen to name.
struct Unnamed {
    /// By URL id.
    is_open: Vec<bool>,
    generic_anchors: BTreeMap<UrlId, String>,
}

/// For each page that `edges` link to and that is still open: one with a descriptive anchor leaves it,
/// and a generic one is noted.
fn read_anchors(
    site: &Site,
    source: UrlId,
    edges: &[Edge],
    Unnamed { is_open, generic_anchors }: &mut Unnamed,
) {
    let counts = |edge: &Edge| edge.kind == LinkKind::Link && edge.target != source;
    if !edges.iter().any(|edge| counts(edge) && is_open[edge.target.index()]) {
        return;
    }
    let anchors = site.ok(site.store.anchors(site.crawl.id, source)).unwrap_or_default();
    for (edge, anchor) in
        edges.iter().zip(anchors.split('\n')).filter(|(edge, anchor)| counts(edge) && !anchor.is_empty())
    {
        match is_open[edge.target.index()].then(|| generic(anchor)) {
            None => {}
            // The first in alphabetical order, whatever the order of the pages.
            Some(Some(words)) if generic_anchors.get(&edge.target).is_some_and(|noted| *noted <= words) => {}
            Some(Some(words)) => _ = generic_anchors.insert(edge.target, words),
            Some(None) => {
                is_open[edge.target.index()] = false;
                generic_anchors.remove(&edge.target);
            }
        }
    }
}

pub(super) fn generic_anchor(site: &Site) -> Vec<Finding> {
    let Some(bound) = site.ok(site.store.url_id_bound()) else { return Vec::new() };
    let mut unnamed = Unnamed { is_open: vec![false; bound], generic_anchors: BTreeMap::new() };
    linked_pages(site).for_each(|(id, _)| unnamed.is_open[id.index()] = true);
    site.ok(site
        .store
        .each_with_edges(site.crawl.id, |source, edges| read_anchors(site, source, edges, &mut unnamed)));
    let finding = |(id, anchor): (UrlId, String)| {
        Finding::new(Evidence::GenericAnchor { anchor: anchor.clone() }).on(id).caused_by(anchor)
    };
    unnamed.generic_anchors.into_iter().map(finding).collect()
}

pub(super) fn noindex_only(site: &Site) -> Vec<Finding> {
    let is_noindex = |id: &UrlId| site.verdict(*id) == Some(Verdict::Noindex);
    let is_so = |(_, node): &(UrlId, &Node)| node.is_followed && node.sources().iter().all(is_noindex);
    let mut open: FxHashSet<UrlId> = linked_pages(site).filter(is_so).map(|(id, _)| id).collect();
    if !open.is_empty() {
        site.ok(site.store.each_with_edges(site.crawl.id, |source, edges| {
            let others = edges.iter().filter(|edge| edge.target != source && !is_noindex(&source));
            others.for_each(|edge| _ = open.remove(&edge.target));
        }));
    }
    let finding = |(id, node): (UrlId, &Node)| {
        let source = site.url(*node.sources().first()?)?;
        let finding = Finding::new(Evidence::NoindexOnlyInlinks { count: node.inlinks });
        Some(finding.on(id).caused_by(format!("/{}", series(&source))))
    };
    linked_pages(site).filter(|(id, _)| open.contains(id)).filter_map(finding).collect()
}
