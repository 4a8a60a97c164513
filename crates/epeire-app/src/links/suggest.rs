//! Internal links to add: from which page, in which sentence, and to what effect.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::num::NonZeroUsize;
use std::sync::Arc;

use clap::Args;
use epeire_audit::SetAside;
use epeire_audit::links::LinkIndex;
use epeire_model::{UrlId, Verdict};
use epeire_page::{LinkKind, LinkPosition};
use epeire_search::{Mention, Mentions, PageNames};
use epeire_store::RowSink;
use epeire_text::Message;
use serde::Serialize;

use crate::rows::{SuggestionRow, write_all};
use crate::{Error, Result, Snapshot};

const FOR_ONE_PAGE: usize = 10;
const FOR_EACH_PAGE: usize = 3;
const USUAL_PAGES: usize = 50;
const FEW_INLINKS: u32 = 3;
const QUERIES_USED: u32 = 3;
const DAMPING: f32 = 0.85;
/// A page that the target links to is surely related.
const LINKED_BACK: f32 = 2.0;
/// Its link leaves the target an orphan.
const ORPHAN: f32 = 0.5;

#[derive(Args, Clone, Default, PartialEq, Eq, Hash)]
pub struct SuggestRequest {
    #[arg(value_name = "URL")]
    pub url: Option<String>,
    #[arg(long, value_name = "N")]
    pub limit: Option<NonZeroUsize>,
    #[arg(long, value_name = "N", conflicts_with = "url")]
    pub pages: Option<NonZeroUsize>,
}

#[derive(Serialize)]
pub struct Suggestion {
    pub source: String,
    pub anchor: String,
    pub context: String,
    pub score: f32,
    /// The target's, with this link alone.
    pub depth_after: Option<u32>,
    /// What the source would pass on directly.
    pub pagerank_gain: f32,
}

#[derive(Serialize)]
pub struct TargetPage {
    pub url: String,
    pub depth: Option<u32>,
    pub inlinks: u32,
    pub pagerank: f32,
    /// Best first.
    pub suggestions: Vec<Suggestion>,
}

#[derive(Serialize)]
pub struct Suggestions {
    pub targets: Vec<TargetPage>,
    /// How many pages need links. Only the first are among the targets.
    pub poorly_linked: Option<usize>,
}

impl TargetPage {
    /// Of all its suggestions together.
    pub fn effect(&self) -> Message {
        let gain: f32 = self.suggestions.iter().map(|own| own.pagerank_gain).sum();
        let rounded = |rank: f32| (f64::from(rank) * 100.0).round() / 100.0;
        message!(
            "suggest-effect",
            count = self.suggestions.len(),
            depth = self.depth,
            depth_after = self.suggestions.iter().filter_map(|own| own.depth_after).min(),
            pagerank = rounded(self.pagerank),
            pagerank_after = rounded(self.pagerank + gain)
        )
    }
}

impl Suggestions {
    pub fn totals(&self) -> Option<Message> {
        let helped = self.targets.iter().filter(|target| !target.suggestions.is_empty()).count();
        self.poorly_linked.map(|count| {
            message!("suggest-totals", count = count, searched = self.targets.len(), helped = helped)
        })
    }

    pub fn without_suggestion(&self) -> impl Iterator<Item = &str> {
        self.targets.iter().filter(|target| target.suggestions.is_empty()).map(|target| target.url.as_str())
    }

    /// Best first.
    pub fn export<S: RowSink>(&self, sink: &mut S) -> Result<(), S::Error> {
        write_all(sink, SuggestionRow::all(self))
    }
}

/// The links that a target already has.
#[derive(Default)]
struct Neighbours {
    sources: HashSet<UrlId>,
    /// Of the links in the content, with the pages that use each.
    anchors: BTreeMap<String, HashSet<UrlId>>,
    targets: HashSet<UrlId>,
}

fn neighbours(index: &LinkIndex, targets: &[UrlId]) -> Result<Vec<Neighbours>> {
    let places: HashMap<UrlId, usize, rustc_hash::FxBuildHasher> = targets.iter().copied().zip(0..).collect();
    let mut all: Vec<Neighbours> = targets.iter().map(|_| Neighbours::default()).collect();
    index.each(
        |_| true,
        |link| -> Result {
            let target = index.credited(link.target);
            let in_content = link.position == Some(LinkPosition::Content);
            if link.kind != LinkKind::Link || target == link.source {
                return Ok(());
            }
            if let Some(&at) = places.get(&target) {
                all[at].sources.insert(link.source);
                if in_content {
                    all[at].anchors.entry(index.anchor(&link).to_owned()).or_default().insert(link.source);
                }
            }
            if let Some(&at) = places.get(&link.source).filter(|_| in_content) {
                all[at].targets.insert(target);
            }
            Ok(())
        },
    )?;
    Ok(all)
}

impl Snapshot {
    pub fn suggest_links(&self, request: &SuggestRequest) -> Result<Arc<Suggestions>> {
        self.derived.link_suggestions.of(request.clone()).get(|| {
            let index = self.link_index()?;
            let (targets, poorly_linked) = match &request.url {
                Some(typed) => (vec![self.link_target(&index, typed)?], None),
                None => {
                    let urls = self
                        .pages(self.app.text())?
                        .poorly_linked(self.config.thresholds.max_depth, FEW_INLINKS)?;
                    // Such as the later pages of a list.
                    let by_design: HashSet<UrlId> = SetAside::of(&self.store, self.crawl()?.id)?
                        .by_design
                        .into_iter()
                        .map(|(_, id)| id)
                        .collect();
                    let mut ids = index.ids_of(&urls);
                    ids.retain(|id| !by_design.contains(id));
                    let count = ids.len();
                    ids.truncate(request.pages.map_or(USUAL_PAGES, NonZeroUsize::get));
                    (ids, Some(count))
                }
            };
            let usual = if request.url.is_some() { FOR_ONE_PAGE } else { FOR_EACH_PAGE };
            let search_index = self.index()?;
            let mentions = Mentions::new(&search_index, &self.store, self.crawl()?.id)?;
            let targets = targets.iter().zip(neighbours(&index, &targets)?).map(|(&target, neighbours)| {
                self.suggest_for(
                    &index,
                    &mentions,
                    target,
                    &neighbours,
                    request.limit.map_or(usual, NonZeroUsize::get),
                )
            });
            Ok::<_, Error>(Suggestions { targets: targets.collect::<Result<_>>()?, poorly_linked })
        })
    }

    /// For a redirect or a duplicate, the page that it stands for.
    fn link_target(&self, index: &LinkIndex, typed: &str) -> Result<UrlId> {
        let url = self.url(typed)?;
        let id = index.ids_of(&[url.to_string()]).pop().map(|id| index.credited(id));
        match id.and_then(|id| index.analysed(id)) {
            Some(page) if page.verdict == Verdict::Indexable => Ok(page.id),
            Some(page) => Err(Error::Usage(message!(
                "suggest-not-indexable",
                url = url,
                verdict = Message::of("verdict", &page.verdict)
            ))),
            None => {
                Err(Error::Usage(message!("suggest-unknown", url = url, nearest = self.nearest_url(&url)?)))
            }
        }
    }

    fn suggest_for(
        &self,
        index: &LinkIndex,
        mentions: &Mentions,
        target: UrlId,
        neighbours: &Neighbours,
        limit: usize,
    ) -> Result<TargetPage> {
        let crawl = self.crawl()?.id;
        let url = index.url(target).to_owned();
        let facts = self.store.response(crawl, target)?.unwrap_or_default().facts;
        let h1 = facts.headings.into_iter().find(|heading| heading.level == 1).map(|heading| heading.text);
        let names = PageNames {
            titles: h1.into_iter().chain(facts.title).collect(),
            anchors: neighbours
                .anchors
                .iter()
                .map(|(anchor, pages)| (anchor.clone(), pages.len() as u32))
                .collect(),
            queries: self.store.page_queries(&url, QUERIES_USED)?.into_iter().map(|row| row.query).collect(),
        };
        let weight = |source: UrlId| match index.analysed(source) {
            Some(page) if page.verdict == Verdict::Indexable && !neighbours.sources.contains(&source) => {
                if neighbours.targets.contains(&source) {
                    LINKED_BACK
                } else {
                    1.0
                }
            }
            _ => 0.0,
        };
        let pagerank = |id| index.analysed(id).map_or(0.0, |page| page.pagerank);
        let own = self.store.indexability(crawl, target)?;
        let depth = own.as_ref().and_then(|own| own.depth);
        let mut suggestions = Vec::new();
        for Mention { page, anchor, context, score } in mentions.of(target, &names, limit, weight)? {
            let edges = self.store.edges(crawl, page)?;
            // Its links would not be followed.
            if edges.iter().any(|edge| edge.on_nofollow_page) {
                continue;
            }
            let followed = edges.iter().filter(|edge| {
                edge.kind == LinkKind::Link && edge.is_followed() && index.analysed(edge.target).is_some()
            });
            let outlinks = followed
                .map(|edge| index.credited(edge.target))
                .filter(|&other| other != page)
                .collect::<HashSet<_>>()
                .len();
            let through =
                self.store.indexability(crawl, page)?.and_then(|source| source.depth).map(|depth| depth + 1);
            suggestions.push(Suggestion {
                source: index.url(page).to_owned(),
                anchor,
                context,
                score: if through.is_some() { score } else { score * ORPHAN },
                depth_after: depth.into_iter().chain(through).min(),
                pagerank_gain: DAMPING * pagerank(page) / (outlinks + 1) as f32,
            });
        }
        suggestions.sort_by(|a, b| b.score.total_cmp(&a.score));
        Ok(TargetPage {
            url,
            depth,
            inlinks: own.map_or(0, |own| own.inlinks),
            pagerank: pagerank(target),
            suggestions,
        })
    }
}
