//! The links that name a place in a page.

use std::ops::Range;

use rustc_hash::{FxBuildHasher, FxHashSet};
use url::{Position, Url};

use super::tokens::Tag;
use crate::byte_set::byte_set;
use crate::{Facts, LinkKind, Links};

/// Of one page, without those that find their place in the page itself.
const KEPT: usize = 200;
const LENGTH_LIMIT: usize = 200;
const WIDGETS: [&str; 14] = [
    "share", "disqus", "comment", "comments", "cancel", "close", "menu", "modal", "popup", "login", "cookie",
    "cookies", "consent", "privacy",
];
const IN_ROUTES: [bool; 256] = byte_set(b"/!=?{#&");

#[derive(Default)]
pub(super) struct Fragments {
    written: String,
    /// Each with the place of its link among the page's.
    links: Vec<(usize, Range<usize>)>,
}

/// Others hold a route, a state or a text to highlight.
fn names_a_place(fragment: &str) -> bool {
    fragment.len() <= LENGTH_LIMIT
        && !fragment.bytes().any(|byte| IN_ROUTES[usize::from(byte)])
        && fragment.contains(char::is_alphabetic)
        && !fragment.eq_ignore_ascii_case("top")
}

/// On a page that runs scripts, they open it or write it.
fn names_a_widget(fragment: &str) -> bool {
    let mut words = fragment.split(|c: char| !c.is_ascii_alphabetic()).take(2);
    words.any(|word| WIDGETS.iter().any(|widget| widget.eq_ignore_ascii_case(word)))
}

/// A script takes the click.
fn is_a_control(tag: &Tag) -> bool {
    tag.attributes().any(|(name, _)| {
        matches!(name, "role" | "onclick" | "aria-controls" | "aria-expanded" | "aria-haspopup")
            || name.starts_with("data-")
    })
}

impl Fragments {
    pub fn read(&mut self, link: usize, fragment: &str, tag: &Tag) {
        let fragment = fragment.trim_end();
        if names_a_place(fragment) && !is_a_control(tag) {
            self.written.push_str(fragment);
            self.links.push((link, self.written.len() - fragment.len()..self.written.len()));
        }
    }

    /// `dropped` are the places, in order, of the links that led to no web URL.
    pub fn finish(self, page: &Url, facts: &Facts, links: &Links, dropped: &[usize]) -> Vec<(usize, String)> {
        let root = &page.as_str()[..=page[..Position::BeforePath].len()];
        let mut seen = FxHashSet::with_capacity_and_hasher(self.links.len().min(KEPT), FxBuildHasher);
        let unsettled = self.links.into_iter().filter_map(|(place, span)| {
            let place = place - dropped.binary_search(&place).err()?;
            let link = &links.items[place];
            let target = links.targets[link.target].as_str();
            let fragment = &self.written[span];
            // An icon with no text opens a menu or a dialog.
            let is_wanted = link.kind == LinkKind::Link
                && !link.anchor.is_empty()
                && target.starts_with(root)
                && !(target == page.as_str() && facts.ids.has(fragment))
                && !(facts.scripts.is_some() && names_a_widget(fragment));
            (is_wanted && seen.insert((target, fragment))).then(|| (place, fragment.to_owned()))
        });
        unsettled.take(KEPT).collect()
    }
}
