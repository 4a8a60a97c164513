//! Feeds the tokens of a page to a [`Sink`].
//!
//! Plain text, tags, comments and scripts, which are nearly all of a page, are read in place. Anything else goes to
//! html5gum, up to the end of the next tag. A test checks that both give the same tokens.

mod plain;
mod standard;
#[cfg(test)]
mod tests;

use std::ops::Range;

use html5gum::State;

use super::element::Element;

pub(super) trait Sink {
    /// Returns the state in which the element's content is to be read, if not the usual one.
    fn start(&mut self, tag: &Tag) -> Option<State>;
    fn end(&mut self, _name: &[u8]) {}
    fn text(&mut self, _text: &[u8]) {}
    /// True inside SVG or MathML, where CDATA sections exist.
    fn in_foreign_content(&self) -> bool {
        false
    }
    /// Ends [`tokenize_bytes`] early.
    fn is_done(&self) -> bool {
        false
    }
}

pub(super) fn tokenize(markup: &str, sink: &mut impl Sink) {
    if memchr::memchr(0, markup.as_bytes()).is_some() {
        return tokenize_bytes(markup.as_bytes(), sink);
    }
    let mut rest = markup;
    let mut tag = standard::Gathered::default();
    while !rest.is_empty() {
        let (length, inside) = plain::read(rest, &mut tag.attributes, sink);
        rest = &rest[length..];
        rest = rest.get(standard::read(rest.as_bytes(), inside, true, &mut tag, sink)..).unwrap_or_default();
    }
}

/// The slow way, which also reads markup whose encoding is not known yet.
pub(super) fn tokenize_bytes(markup: &[u8], sink: &mut impl Sink) {
    standard::read(markup, None, false, &mut standard::Gathered::default(), sink);
}

/// An open element that holds no markup.
#[derive(Clone, Copy)]
struct RawElement<'a> {
    name: &'a [u8],
    state: State,
}

#[derive(Default)]
struct Attributes {
    /// Where each name and its value lie.
    spans: Vec<[Range<usize>; 2]>,
    /// A Bloom filter of the names: most that are asked for are absent.
    filter: u64,
}

impl Attributes {
    /// With these factors, no two of the usual names share a bit.
    #[inline(always)]
    fn bit(name: &[u8]) -> u64 {
        let byte = |byte: Option<&u8>| byte.map_or(0, |&byte| usize::from(byte));
        1 << ((byte(name.first()) + 4 * byte(name.last()) + 12 * name.len()) % 64)
    }

    fn clear(&mut self) {
        self.spans.clear();
        self.filter = 0;
    }

    #[inline]
    fn push(&mut self, source: &[u8], [name, value]: [Range<usize>; 2]) {
        self.filter |= Attributes::bit(&source[name.clone()]);
        self.spans.push([name, value]);
    }
}

pub(super) struct Tag<'a> {
    pub name: &'a [u8],
    pub element: Element,
    pub self_closing: bool,
    source: &'a str,
    attributes: &'a Attributes,
}

impl Tag<'_> {
    /// The first of two attributes with one name counts. Inlined, it compares with a constant.
    #[inline(always)]
    pub fn get(&self, wanted: &str) -> Option<&str> {
        if self.attributes.filter & Attributes::bit(wanted.as_bytes()) == 0 {
            return None;
        }
        let is_it = |name: &Range<usize>| {
            name.len() == wanted.len() && self.source.as_bytes()[name.clone()] == *wanted.as_bytes()
        };
        self.source.get(self.attributes.spans.iter().find(|[name, _]| is_it(name))?[1].clone())
    }

    pub fn attributes(&self) -> impl Iterator<Item = (&str, &str)> {
        self.attributes
            .spans
            .iter()
            .filter_map(|[name, value]| self.source.get(name.clone()).zip(self.source.get(value.clone())))
    }

    #[inline(always)]
    pub fn is(&self, name: &str, value: &str) -> bool {
        self.get(name).is_some_and(|found| found.trim().eq_ignore_ascii_case(value))
    }
}
