//! Notes the markup that keeps a link or an image from a crawler.

use std::sync::LazyLock;

use regex::Regex;
use rustc_hash::FxHashSet;

use super::element::Element;
use super::tokens::Tag;
use crate::address::Resolver;
use crate::{Facts, Ids, LinkKind, Links, Target, ids};

/// Of each kind, in one page.
const KEPT: usize = 50;
const ADDRESS_LIMIT: usize = 300;

/// A script that goes to a URL which it spells in full.
static NAVIGATION: LazyLock<Regex> = LazyLock::new(|| {
    let goes_to = r"(?:location(?:\.href)?\s*=|(?i:location\.assign|location\.replace|window\.open|navigate|go_?to)\w*\s*\()";
    Regex::new(&format!(r#"{goes_to}\s*['"]([^'"\s]+)['"]\s*(?:[;,)]|$)"#)).expect("a valid pattern")
});

#[derive(Default)]
pub(super) struct FlawFinder {
    images: Vec<String>,
    pseudo_links: Vec<String>,
    routes: Vec<String>,
    route_like_ids: FxHashSet<String>,
    ids: Vec<u32>,
    http_forms: Vec<String>,
}

pub(super) fn keep(list: &mut Vec<String>, text: &str) {
    if list.len() < KEPT && text.len() <= ADDRESS_LIMIT && !list.iter().any(|kept| kept == text) {
        list.push(text.to_owned());
    }
}

#[inline]
pub(super) fn has_accessible_name(tag: &Tag) -> bool {
    let is_given = |name: Option<&str>| name.is_some_and(|name| !name.chars().all(char::is_whitespace));
    is_given(tag.get("title")) || is_given(tag.get("aria-label")) || is_given(tag.get("aria-labelledby"))
}

/// It is hidden, or a tracking pixel.
fn is_unseen(tag: &Tag) -> bool {
    let is_a_pixel = |side| matches!(tag.get(side), Some("0" | "1" | "0px" | "1px"));
    let style = tag.get("style").unwrap_or_default().replace(' ', "");
    is_a_pixel("width")
        || is_a_pixel("height")
        || tag.get("hidden").is_some()
        || style.contains("display:none")
        || style.contains("width:1px")
}

/// It shows something even with no text: media, a drawing or a form's field.
pub(super) fn is_visual(tag: &Tag) -> bool {
    let shows = match tag.name {
        b"img" | b"video" | b"audio" | b"iframe" | b"frame" | b"object" | b"embed" | b"svg" | b"canvas"
        | b"textarea" | b"select" | b"button" => true,
        b"input" => !tag.is("type", "hidden"),
        _ => tag.get("style").is_some_and(|style| style.contains("url(")),
    };
    shows && !is_unseen(tag)
}

impl FlawFinder {
    pub fn read(&mut self, tag: &Tag) {
        if let Some(href) = tag.get("href") {
            match tag.element {
                Element::A | Element::Area | Element::Link | Element::Base => self.read_href(href, tag),
                _ => keep(&mut self.pseudo_links, href.trim()),
            }
        }
        if let Some(id) = tag.get("id") {
            self.read_name(id.trim(), true);
        }
        if let Some(name) = tag.get("name") {
            self.read_name(name.trim(), tag.element == Element::A);
        }
        if let Some(code) = tag.get("onclick") {
            self.read_script(code.trim());
        }
        // Widgets use `data-href` for the page that they share.
        if let Some(href) = tag.get("data-href").filter(|href| !href.contains("//")) {
            keep(&mut self.pseudo_links, href.trim());
        }
        if let Some(route) = tag.get("routerlink") {
            keep(&mut self.pseudo_links, route.trim());
        }
        if let Some(action) = tag.get("action").map(str::trim)
            && tag.name == b"form"
            && action.starts_with("http://")
        {
            keep(&mut self.http_forms, action);
        }
    }

    fn read_name(&mut self, name: &str, is_a_place: bool) {
        if name.starts_with(['/', '!']) {
            self.route_like_ids.insert(name.to_owned());
        } else if is_a_place {
            self.ids.push(ids::hash(name.as_bytes()));
        }
    }

    /// For a tag in a drawing, or in a template that a script may put in the page.
    pub fn read_id(&mut self, tag: &Tag) {
        self.ids.extend(tag.get("id").map(|id| ids::hash(id.as_bytes())));
    }

    fn read_script(&mut self, code: &str) {
        if let Some(call) = NAVIGATION
            .captures(code)
            .filter(|call| call[1].contains(['/', '.', '?']) || call[0].starts_with("location"))
        {
            keep(&mut self.pseudo_links, &call[1]);
        }
    }

    fn read_href(&mut self, href: &str, tag: &Tag) {
        let href = href.trim_start();
        if let Some(code) = href.strip_prefix("javascript:") {
            self.read_script(code.trim_end());
        } else if let Some(fragment) = href.trim_start_matches('/').strip_prefix('#')
            && fragment.starts_with(['/', '!'])
            && fragment.contains(char::is_alphanumeric)
            && !tag.is("role", "tab")
        {
            keep(&mut self.routes, fragment.trim_end());
        }
    }

    /// For an image of the page's own content.
    pub fn read_image(&mut self, tag: &Tag) {
        let is_decoration =
            || tag.is("aria-hidden", "true") || tag.is("role", "presentation") || tag.is("role", "none");
        if tag.get("alt").is_none() && !is_unseen(tag) && !is_decoration() {
            let source = tag.get("data-src").or(tag.get("src")).unwrap_or_default();
            keep(&mut self.images, &source[..source.floor_char_boundary(ADDRESS_LIMIT)]);
        }
    }

    pub fn finish(self, resolver: &Resolver, links: &Links, facts: &mut Facts) {
        let clickable = || links.items.iter().filter(|link| link.kind == LinkKind::Link);
        let mut unnamed: Vec<&Target> = Vec::new();
        for link in clickable().filter(|link| !link.is_named) {
            if unnamed.len() < KEPT && !unnamed.contains(&&links.targets[link.target]) {
                unnamed.push(&links.targets[link.target]);
            }
        }
        unnamed.retain(|&target| {
            !clickable().any(|link| link.is_named && links.targets[link.target] == *target)
        });
        let routes = self.routes.iter().filter(|route| !self.route_like_ids.contains(*route));
        let flaws = &mut facts.flaws;
        flaws.images_without_alt = self.images;
        flaws.pseudo_links = self.pseudo_links.iter().filter_map(|href| resolver.web_url(href)).collect();
        flaws.unnamed_links = unnamed.into_iter().filter_map(Target::url).collect();
        flaws.fragment_routes = routes.map(|route| format!("#{route}")).collect();
        flaws.http_forms = self.http_forms;
        facts.ids = Ids::new(self.ids);
    }
}
