//! The URLs in a page. They are resolved at the end, since `<base>` may come after them.

use std::ops::Range;

use rustc_hash::{FxBuildHasher, FxHashMap};
use url::Url;
use xxhash_rust::xxh3::xxh3_64;

use super::element::Element;
use super::flaws::keep;
use super::mistyped::{is_mistyped, is_unparsable};
use super::text::{fold, one_line};
use super::tokens::Tag;
use super::{ANCHOR_LIMIT, Resolver};
use crate::links::has_token;
use crate::{ImageUse, Link, LinkKind, LinkPosition, Links, Rel, Target};

/// Of each `srcset`. Real ones have a dozen.
const CANDIDATE_LIMIT: usize = 100;

#[derive(Default)]
pub(super) struct References {
    /// Of the links that are added from now on.
    pub position: LinkPosition,
    /// The distinct URLs as they are written, end to end.
    written: String,
    hrefs: Vec<Range<usize>>,
    /// By hash, the place of each in `hrefs`.
    places: FxHashMap<u64, usize>,
    items: Vec<Link>,
    anchors: Vec<u8>,
    malformed: Vec<String>,
}

pub(super) struct Resolved {
    pub links: Links,
    /// The places, in order, of the links that led to no web URL.
    pub dropped: Vec<usize>,
    pub malformed: Vec<String>,
}

impl References {
    /// With room for the links that a page of so many bytes tends to have: growing means copying.
    pub fn for_page(bytes: usize) -> References {
        let links = bytes.min(1 << 20) / 128;
        let text = bytes.min(1 << 20) / 8;
        References {
            position: LinkPosition::Head,
            written: String::with_capacity(text),
            hrefs: Vec::with_capacity(links / 2),
            places: FxHashMap::with_capacity_and_hasher(links / 2, FxBuildHasher),
            items: Vec::with_capacity(links),
            anchors: Vec::with_capacity(text),
            malformed: Vec::new(),
        }
    }

    /// Returns its place among the links.
    pub fn add(&mut self, href: &str, kind: LinkKind, rel: Rel) -> usize {
        self.push(split_fragment(href).0, kind, rel)
    }

    /// Returns its place, and its fragment.
    pub fn add_link<'a>(&mut self, href: &'a str, rel: Rel) -> (usize, Option<&'a str>) {
        let (href, fragment) = split_fragment(href);
        (self.push(href, LinkKind::Link, rel), fragment)
    }

    fn push(&mut self, href: &str, kind: LinkKind, rel: Rel) -> usize {
        let target = *self.places.entry(xxh3_64(href.as_bytes())).or_insert_with(|| {
            if kind == LinkKind::Link && is_mistyped(href.trim_ascii_start()) {
                keep(&mut self.malformed, href.trim());
            }
            self.hrefs.push(self.written.len()..self.written.len() + href.len());
            self.written.push_str(href);
            self.hrefs.len() - 1
        });
        self.items.push(Link {
            target,
            kind,
            rel,
            image: ImageUse::Other,
            position: self.position,
            is_named: false,
            anchor: 0..0,
        });
        self.items.len() - 1
    }

    /// For text that is folded.
    pub fn set_anchor(&mut self, link: usize, anchor: &[u8]) {
        let link = &mut self.items[link];
        link.anchor = self.anchors.len()..self.anchors.len() + anchor.len();
        self.anchors.extend_from_slice(anchor);
        link.is_named |= !anchor.is_empty();
    }

    pub fn mark_as_named(&mut self, link: usize) {
        self.items[link].is_named = true;
    }

    /// Notes the files that an element makes a browser load.
    pub fn add_embedded(&mut self, element: Element, tag: &Tag) {
        let first = self.items.len();
        let mut alt = None;
        let mut embed = |href: Option<&str>, kind| {
            if let Some(href) = href.filter(|href| !href.trim().is_empty() && !href.starts_with("data:")) {
                let alt = alt
                    .get_or_insert_with(|| fold(tag.get("alt").unwrap_or_default().as_bytes(), ANCHOR_LIMIT));
                let link = self.add(href, kind, Rel::default());
                self.set_anchor(link, alt.as_bytes());
            }
        };
        match element {
            Element::Img | Element::Source => {
                embed(
                    tag.get("src"),
                    if element == Element::Img { LinkKind::Image } else { LinkKind::Media },
                );
                srcset(tag.get("srcset").unwrap_or_default())
                    .take(CANDIDATE_LIMIT)
                    .for_each(|href| embed(Some(href), LinkKind::Image));
            }
            Element::Input if tag.is("type", "image") => embed(tag.get("src"), LinkKind::Image),
            Element::Script => embed(tag.get("src"), LinkKind::Script),
            Element::Iframe | Element::Frame => embed(tag.get("src"), LinkKind::Frame),
            Element::Media => {
                embed(tag.get("src"), LinkKind::Media);
                embed(tag.get("poster"), LinkKind::Image);
            }
            Element::Object => embed(tag.get("data"), LinkKind::Asset),
            Element::Embed => embed(tag.get("src"), LinkKind::Asset),
            Element::Link => {
                if let Some(kind) = loaded_by_link(tag) {
                    embed(tag.get("href"), kind);
                }
            }
            _ => {}
        }
        if element == Element::Img
            && let Some(shown) = self.items.get_mut(first)
        {
            shown.image = if tag.get("alt").is_some() { ImageUse::Shown } else { ImageUse::ShownWithoutAlt };
        }
    }

    pub fn resolve(self, page: &Url, resolver: &Resolver) -> Resolved {
        let mut malformed = self.malformed;
        let mut items = self.items;
        let mut targets = Vec::with_capacity(self.hrefs.len());
        let places: Vec<Option<usize>> = (self.hrefs.into_iter())
            .map(|href| {
                targets.push(resolver.resolve(&self.written[href])?);
                Some(targets.len() - 1)
            })
            .collect();
        let mut dropped = Vec::new();
        let mut kept = 0;
        items.retain_mut(|link| {
            let Some(place) = places[link.target] else {
                dropped.push(kept + dropped.len());
                return false;
            };
            kept += 1;
            link.target = place;
            if let Target::Invalid(href) = &targets[place] {
                if link.kind == LinkKind::Link && href.len() < ANCHOR_LIMIT && is_unparsable(href, page) {
                    keep(&mut malformed, href);
                }
                link.kind = LinkKind::Invalid;
            }
            true
        });
        Resolved { links: Links { targets, items, anchors: one_line(self.anchors) }, dropped, malformed }
    }
}

/// The `#` stays, so that white space before it is not taken for the end of the URL.
fn split_fragment(href: &str) -> (&str, Option<&str>) {
    memchr::memchr(b'#', href.as_bytes()).map_or((href, None), |at| (&href[..=at], Some(&href[at + 1..])))
}

/// Connection hints, `prefetch`, `next` and the like load nothing for this page.
fn loaded_by_link(tag: &Tag) -> Option<LinkKind> {
    let rel = tag.get("rel")?;
    let preloaded = match tag.get("as") {
        Some("style") => LinkKind::Stylesheet,
        Some("script") => LinkKind::Script,
        Some("image") => LinkKind::Image,
        _ => LinkKind::Asset,
    };
    let kinds = [
        ("stylesheet", LinkKind::Stylesheet),
        ("icon", LinkKind::Image),
        ("apple-touch-icon", LinkKind::Image),
        ("modulepreload", LinkKind::Script),
        ("preload", preloaded),
        ("manifest", LinkKind::Asset),
    ];
    kinds.into_iter().find(|(token, _)| has_token(rel, token)).map(|(_, kind)| kind)
}

/// A URL runs to the next white space and may hold commas; its descriptors run to the next comma.
fn srcset(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c: char| c.is_ascii_whitespace() || c == ',');
        let (address, after) = rest.split_once(|c: char| c.is_ascii_whitespace()).unwrap_or((rest, ""));
        rest =
            if address.ends_with(',') { after } else { after.split_once(',').map_or("", |(_, next)| next) };
        (!address.is_empty()).then(|| address.trim_end_matches(','))
    })
}
