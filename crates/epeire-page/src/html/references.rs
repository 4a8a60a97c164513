//! The addresses in a page. They are resolved at the end, since `<base>` may come after them.

use rustc_hash::FxHashMap;

use super::element::Element;
use super::text::fold;
use super::tokens::Tag;
use super::{ANCHOR_LIMIT, Resolver};
use crate::links::has_token;
use crate::{Link, LinkKind, Links, Rel, Target};

/// Of each `srcset`. Real ones have a dozen.
const CANDIDATE_LIMIT: usize = 100;

#[derive(Default)]
pub(super) struct References {
    hrefs: FxHashMap<Box<str>, usize>,
    pub links: Vec<Link>,
}

impl References {
    pub fn add(&mut self, href: &str, kind: LinkKind, rel: Rel, anchor: String) -> usize {
        // The `#` stays, so that white space before it is not taken for the end of the address.
        let href = memchr::memchr(b'#', href.as_bytes()).map_or(href, |at| &href[..=at]);
        let known = self.hrefs.len();
        let target =
            self.hrefs.get(href).copied().unwrap_or_else(|| *self.hrefs.entry(href.into()).or_insert(known));
        self.links.push(Link { target, kind, rel, is_named: !anchor.is_empty(), anchor });
        self.links.len() - 1
    }

    /// Notes the files that an element makes a browser load.
    pub fn add_embedded(&mut self, element: Element, tag: &Tag) {
        let mut alt = None;
        let mut embed = |href: Option<&str>, kind| {
            if let Some(href) = href.filter(|href| !href.trim().is_empty() && !href.starts_with("data:")) {
                let alt = alt
                    .get_or_insert_with(|| fold(tag.get("alt").unwrap_or_default().as_bytes(), ANCHOR_LIMIT));
                self.add(href, kind, Rel::default(), alt.clone());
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
    }

    pub fn resolve(mut self, resolver: &Resolver) -> Links {
        let mut hrefs: Vec<_> = self.hrefs.into_iter().collect();
        hrefs.sort_unstable_by_key(|&(_, index)| index);
        let mut targets = Vec::with_capacity(hrefs.len());
        let places: Vec<Option<usize>> = hrefs
            .iter()
            .map(|(href, _)| {
                resolver.resolve(href).map(|target| targets.push(target)).map(|()| targets.len() - 1)
            })
            .collect();
        self.links.retain_mut(|link| {
            let Some(place) = places[link.target] else { return false };
            link.target = place;
            if matches!(targets[place], Target::Invalid(_)) {
                link.kind = LinkKind::Invalid;
            }
            true
        });
        Links { targets, items: self.links }
    }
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

/// An address runs to the next white space and may hold commas; its descriptors run to the next comma.
fn srcset(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c: char| c.is_ascii_whitespace() || c == ',');
        let (address, after) = rest.split_once(|c: char| c.is_ascii_whitespace()).unwrap_or((rest, ""));
        rest =
            if address.ends_with(',') { after } else { after.split_once(',').map_or("", |(_, next)| next) };
        (!address.is_empty()).then(|| address.trim_end_matches(','))
    })
}
