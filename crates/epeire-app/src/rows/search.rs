//! What the search index gives: results, why a page is not among them, and links to add.

use epeire_text::Text;
use schemars::JsonSchema;
use serde::Serialize;

use super::{code, in_thousandths, joined};
use crate::links::Suggestions;
use crate::search::{RankedHit, Standing, Why};

#[derive(Serialize, JsonSchema)]
pub struct SearchRow {
    rank: usize,
    url: String,
    title: Option<String>,
    snippet: Option<String>,
    /// Why there is no snippet.
    note: Option<String>,
    highlighted: Option<String>,
    /// The words of the query that the page lacks.
    missing: Option<String>,
    score: f64,
}

impl SearchRow {
    pub fn of(RankedHit { rank, hit }: &RankedHit, text: &Text) -> SearchRow {
        let snippet = hit.snippet.as_ref();
        SearchRow {
            rank: *rank,
            url: hit.url.to_string(),
            title: hit.title.clone(),
            snippet: snippet.ok().map(|snippet| snippet.text.clone()),
            note: snippet.err().map(|withheld| text.describe("withheld", withheld)),
            highlighted: snippet.ok().map(|snippet| snippet.marked("**", "**", str::to_owned)),
            missing: joined(&hit.missing, ", "),
            score: in_thousandths(hit.score),
        }
    }
}

/// A page that ranks above the one asked about. The last row is that page's own.
#[derive(Default, Serialize, JsonSchema)]
pub struct WhyRow {
    rank: Option<usize>,
    url: String,
    score: Option<f64>,
    pagerank: Option<f64>,
    found_in: Option<String>,
    /// Where the page drops out.
    stage: Option<String>,
    reason: Option<String>,
}

impl WhyRow {
    pub fn all(Why { url, standing, hits }: &Why, text: &Text) -> Vec<WhyRow> {
        let row = |RankedHit { rank, hit }: &RankedHit| {
            let parts: Vec<String> = hit.parts.iter().map(|part| text.describe("part", part)).collect();
            WhyRow {
                rank: Some(*rank),
                url: hit.url.to_string(),
                score: Some(in_thousandths(hit.score)),
                pagerank: Some(in_thousandths(hit.pagerank)),
                found_in: Some(parts.join(", ")),
                ..WhyRow::default()
            }
        };
        let stage = match standing {
            Standing::Blocked { reason, .. } | Standing::NotIndexed { reason, .. } => code(&reason.verdict()),
            _ => code(standing),
        };
        let mut rows: Vec<WhyRow> = hits.iter().map(row).collect();
        let own = rows.pop().unwrap_or_else(|| WhyRow { url: url.to_string(), ..WhyRow::default() });
        rows.push(WhyRow { stage: Some(stage), reason: Some(standing.explain(text)), ..own });
        rows
    }
}

#[derive(Serialize, JsonSchema)]
pub struct SuggestionRow {
    target: String,
    source: String,
    anchor: String,
    /// The sentence of the source that holds the anchor.
    context: String,
    score: f64,
    depth: Option<u32>,
    depth_after: Option<u32>,
    pagerank: f64,
    pagerank_gain: f64,
}

impl SuggestionRow {
    /// Best first.
    pub fn all(found: &Suggestions) -> impl Iterator<Item = SuggestionRow> {
        let mut pairs: Vec<_> = found
            .targets
            .iter()
            .flat_map(|target| target.suggestions.iter().map(move |own| (target, own)))
            .collect();
        pairs.sort_by(|a, b| b.1.score.total_cmp(&a.1.score));
        pairs.into_iter().map(|(target, own)| SuggestionRow {
            target: target.url.clone(),
            source: own.source.clone(),
            anchor: own.anchor.clone(),
            context: own.context.clone(),
            score: in_thousandths(own.score),
            depth: target.depth,
            depth_after: own.depth_after,
            pagerank: in_thousandths(target.pagerank),
            pagerank_gain: in_thousandths(own.pagerank_gain),
        })
    }
}
