//! Tells endless spaces of URLs from large sites, by what their pages say.
//!
//! A page that says nothing new is a look-alike. Its links to more URLs of its own family are marked with
//! that pattern, and the mark goes as soon as any other page or a sitemap leads there. When the marked
//! pages of a pattern keep proving look-alikes, the pattern is capped: only its marked URLs are left out.

mod kinship;
mod sessions;

use std::collections::VecDeque;

use epeire_page::url_pattern::{Dated, date_in, parameters};
use epeire_page::{Fingerprint, LinkKind};
use epeire_store::{Pattern, PatternId, Prints, TrapKind, UrlId};
use rustc_hash::{FxHashMap, FxHashSet};
use url::{Position, Url};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use kinship::Source;
use sessions::Sessions;

const ALIKE: f32 = 0.9;
/// A pattern is capped when nine in ten of its last so many pages are look-alikes.
const WINDOW: u32 = 100;
/// A path that grows under an unchanged text needs less proof.
const GROWING_WINDOW: u32 = 20;
/// Where the URLs show no sign of a trap, the pattern first gets this many pages in which to end.
const REPETITIONS: u32 = 250;
/// A page is compared with this many of the texts last seen.
const RECENT_TEXTS: usize = 128;
const YEARS_AHEAD: u64 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Novelty {
    New,
    Alike,
    Copy,
}

/// A link of a look-alike page to a URL that nothing vouches for yet.
pub(crate) struct Offshoot<'a> {
    pub url: Url,
    pub kind: LinkKind,
    pub anchor: &'a str,
    pub is_in_scope: bool,
}

pub(crate) struct Traps {
    /// Each with one bit for each of its last pages, set for a look-alike, and their count.
    patterns: Vec<(Pattern, u128, u32)>,
    ids: FxHashMap<(TrapKind, String), PatternId>,
    /// Patterns that are new or newly capped, for the store.
    unsaved: Vec<PatternId>,
    texts: FxHashSet<u64>,
    recent: VecDeque<Fingerprint>,
    anchors: FxHashSet<u64>,
    sessions: Sessions,
    this_year: u64,
}

impl Traps {
    pub fn new(known: Vec<Pattern>, this_year: u64) -> Traps {
        let ids = known
            .iter()
            .enumerate()
            .map(|(index, pattern)| ((pattern.kind, pattern.name.clone()), PatternId::at(index)))
            .collect();
        let (unsaved, texts, recent, anchors, sessions) = Default::default();
        let patterns = known.into_iter().map(|pattern| (pattern, 0, 0)).collect();
        Traps { patterns, ids, unsaved, texts, recent, anchors, sessions, this_year }
    }

    pub fn take_unsaved(&mut self) -> impl Iterator<Item = (PatternId, &Pattern)> {
        self.unsaved.drain(..).map(|id| (id, &self.patterns[id.index()].0))
    }

    /// The capped pattern that keeps a URL from being fetched. `marked` is its mark, if it has one.
    pub fn capping(&mut self, id: UrlId, url: &Url, marked: Option<PatternId>) -> Option<PatternId> {
        if let Some(name) = self.sessions.repeated_by(url) {
            let separator = if url.path().contains(&format!(";{name}=")) { ';' } else { '?' };
            return Some(self.pattern(
                TrapKind::SessionId,
                format!("{}/*{separator}{name}=*", &url[..Position::BeforePath]),
                id,
            ));
        }
        marked.filter(|marked| {
            self.patterns
                .get(marked.index())
                .is_some_and(|(pattern, ..)| pattern.is_capped && pattern.kind != TrapKind::SessionId)
        })
    }

    /// Compares a page's text with those before it.
    pub fn read(&mut self, url: &Url, prints: &Prints) -> Novelty {
        self.sessions.learn(url, &prints.whole);
        let print = prints.echoless.unwrap_or(prints.whole);
        if !self.texts.insert(print.exact) {
            return Novelty::Copy;
        }
        let similar = self.recent.iter().position(|earlier| earlier.similarity(&print) >= ALIKE);
        let front = similar.and_then(|at| self.recent.remove(at)).unwrap_or(print);
        self.recent.push_front(front);
        self.recent.truncate(RECENT_TEXTS);
        let is_far_ahead =
            || matches!(date_in(url), Some(Dated::In(year)) if year > self.this_year + YEARS_AHEAD);
        if similar.is_some() || (prints.echoless.is_some() && is_far_ahead()) {
            Novelty::Alike
        } else {
            Novelty::New
        }
    }

    /// The mark for each link of a look-alike page, or `None` if its links show that it does say something.
    pub fn mark(
        &mut self,
        id: UrlId,
        url: &Url,
        depth: Option<u32>,
        novelty: Novelty,
        links: &[Offshoot],
    ) -> Option<Vec<Option<PatternId>>> {
        let source = Source { url, depth, is_a_copy: novelty == Novelty::Copy };
        let families: Vec<_> = links.iter().map(|link| source.family_with(&link.url)).collect();
        // Under a large menu, the pages of a real list look alike. What they link to has new names.
        let mut is_fruitful = false;
        for (link, family) in
            links.iter().zip(&families).filter(|(link, _)| link.is_in_scope && date_in(&link.url).is_none())
        {
            is_fruitful |= match (link.kind, family) {
                (_, Some((TrapKind::GrowingPath, _))) => false,
                (LinkKind::Image, _) => link.url.query().is_none() && family.is_none(),
                (_, Some((TrapKind::Facets, _)))
                    if link.url.query().is_none()
                        || parameters(&link.url).count() > parameters(url).count() =>
                {
                    false
                }
                (LinkKind::Link, _) => self.is_a_new_name(link.anchor),
                _ => false,
            };
        }
        (!is_fruitful).then(|| {
            families
                .into_iter()
                .map(|family| family.map(|(kind, name)| self.pattern(kind, name, id)))
                .collect()
        })
    }

    /// Whether no look-alike page has had a link with these words, those with a digit aside.
    pub fn is_a_new_name(&mut self, anchor: &str) -> bool {
        let words = anchor
            .split_whitespace()
            .filter(|word| !word.contains(|c: char| c.is_ascii_digit() || c == '/' || c == '='));
        self.anchors.insert(words.fold(0, |hash, word| xxh3_64_with_seed(word.as_bytes(), hash)))
    }

    /// Takes in whether a marked URL proved to say nothing new.
    pub fn count(&mut self, marked: PatternId, is_barren: bool) {
        let Some((pattern, last, seen)) = self.patterns.get_mut(marked.index()) else { return };
        let (window, least) = match pattern.kind {
            TrapKind::GrowingPath => (GROWING_WINDOW, GROWING_WINDOW),
            TrapKind::Repetition => (WINDOW, REPETITIONS),
            _ => (WINDOW, WINDOW),
        };
        (*last, *seen) = ((*last << 1 | u128::from(is_barren)) & ((1 << window) - 1), *seen + 1);
        if !pattern.is_capped && *seen >= least && last.count_ones() * 10 >= window * 9 {
            pattern.is_capped = true;
            self.unsaved.push(marked);
        }
    }

    fn pattern(&mut self, kind: TrapKind, name: String, first_page: UrlId) -> PatternId {
        let fresh = PatternId::at(self.patterns.len());
        let id = *self.ids.entry((kind, name.clone())).or_insert(fresh);
        if id == fresh {
            self.patterns.push((
                Pattern { kind, name, first_page, is_capped: kind == TrapKind::SessionId },
                0,
                0,
            ));
            self.unsaved.push(id);
        }
        id
    }
}
