//! One pass over the markup, as a browser that runs scripts would read it.

mod element;
mod embeds;
mod flaws;
mod fragments;
mod items;
mod landmarks;
mod metadata;
mod mistyped;
mod nesting;
mod positions;
mod references;
mod scripts;
mod template;
mod text;
mod tokens;
mod zones;

use encoding_rs::Encoding;
use html5gum::State;
use url::Url;

use crate::address::Resolver;
use crate::{HeadEnd, Heading, LinkKind, LinkPosition, Origin, Page, Rel};
use element::Element;
use embeds::Embeds;
use flaws::{FlawFinder, has_accessible_name, is_visual};
use fragments::Fragments;
use items::ItemSigns;
use landmarks::Landmarks;
use metadata::Metadata;
pub(crate) use metadata::declared_encoding;
use nesting::{Context, Nesting};
use references::{References, Resolved};
use scripts::Scripts;
pub use scripts::may_write_directives;
use text::{FoldedText, fold};
use tokens::{Sink, Tag};
use zones::Zones;

/// Bytes kept of a link's text.
const ANCHOR_LIMIT: usize = 500;
/// Bytes kept of a title, a description or a heading.
const TEXT_LIMIT: usize = 4000;
/// Bytes of text past which a page is taken to show something.
const BLANK_LIMIT: usize = 1000;

pub(crate) fn read(url: &Url, markup: &str, encoding: &'static Encoding, is_xml: bool) -> Page {
    let read_with = |landmarks| {
        let text = FoldedText::with_capacity(markup.len() / 2);
        let references = References::for_page(markup.len());
        let mut reader = Reader { is_xml, text, references, landmarks, ..Reader::default() };
        tokens::tokenize(markup, &mut reader);
        reader
    };
    let mut reader = read_with(Landmarks::default());
    if let Some(landmarks) = reader.landmarks.for_second_reading() {
        reader = read_with(landmarks);
    }
    reader.end_raw_text();
    reader.end_anchor();
    reader.end_heading();
    let (mut facts, resolver) = reader.metadata.resolve(url, encoding);
    reader.embeds.finish(url, &resolver, &mut facts);
    facts.may_write_directives = reader.scripts.may_write_directives;
    facts.scripts = reader.scripts.signature();
    facts.items = reader.item_signs.read(markup, is_xml);
    let text = reader.text.into_string();
    // Previews resolve no relative URL.
    if let Some(image) =
        facts.open_graph.image.as_ref().filter(|href| href.starts_with("http") || href.starts_with("//"))
    {
        reader.references.position = LinkPosition::Head;
        reader.references.add(image, LinkKind::Preview, Rel::default());
    }
    let Resolved { links, dropped, malformed } = reader.references.resolve(url, &resolver);
    facts.is_blank = !reader.has_visuals
        && text.len() < BLANK_LIMIT
        && crate::content::is_blank(&text)
        && links.items.iter().all(|link| link.kind != LinkKind::Link);
    reader.flaws.finish(&resolver, &links, &mut facts);
    facts.flaws.malformed_links = malformed;
    facts.fragments = reader.fragments.finish(url, &facts, &links, &dropped);
    facts.flaws.unnamed_links.retain(|target| target != url && target.host() == url.host());
    Page { facts, links, content: reader.zones.content_of(&text, reader.nesting.context.zone), text }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Section {
    #[default]
    Head,
    /// Between `</head>` and the body, where the tree still files metadata under the head.
    AfterHead,
    Body,
}

/// What becomes of the content of an element that holds no markup.
#[derive(Clone, Copy)]
enum RawText {
    Title,
    JsonLd,
    Script,
    Noscript,
    Shown,
    Ignored,
}

/// An element whose text is being gathered.
struct Span {
    text_start: usize,
    depth: usize,
    /// The `alt` of its first image, which stands in for text that it lacks.
    image_alt: Option<String>,
}

struct OpenAnchor {
    span: Span,
    link: usize,
}

#[derive(Default)]
struct Reader {
    is_xml: bool,
    in_noscript: bool,
    has_visuals: bool,
    /// The head has ended, but not in the source.
    in_lost_head: bool,
    section: Section,
    nesting: Nesting,
    raw: Option<RawText>,
    raw_text: Vec<u8>,
    anchor: Option<OpenAnchor>,
    /// Of the open anchor.
    anchor_title: String,
    heading: Option<(u8, Span)>,
    text: FoldedText,
    metadata: Metadata,
    references: References,
    scripts: Scripts,
    embeds: Embeds,
    item_signs: ItemSigns,
    zones: Zones,
    landmarks: Landmarks,
    flaws: FlawFinder,
    fragments: Fragments,
}

impl Sink for Reader {
    fn start(&mut self, tag: &Tag) -> Option<State> {
        let element = tag.element;
        if self.nesting.context.foreign {
            if !element.ends_foreign_content() {
                self.start_foreign(element, tag);
                return None;
            }
            self.nesting.leave_foreign_content();
        }
        if self.nesting.context.inert {
            self.flaws.read_id(tag);
        } else {
            self.advance_section(element, tag);
            self.item_signs.note(tag);
            self.gather(element, tag);
        }
        if self.is_xml && tag.self_closing {
            self.end(tag.name);
            return None;
        }
        self.open(element, tag);
        element.raw_state().inspect(|_| self.raw = Some(self.use_of_raw_text(element, tag)))
    }

    fn end(&mut self, name: &[u8]) {
        if self.raw.is_some() {
            return self.end_raw_text();
        }
        let element = Element::named(name);
        let Context { inert, foreign, unseen, .. } = self.nesting.context;
        if element == Element::Phrase && !(inert || foreign || unseen) {
            return self.zones.end(name, self.nesting.depth());
        }
        self.in_lost_head &= element != Element::Head;
        let tracked =
            matches!(element, Element::Container | Element::Cell | Element::Heading(_) | Element::Template);
        let in_drawing = foreign || unseen || element == Element::Other || element == Element::ForeignRoot;
        let closed = (tracked || in_drawing) && self.nesting.close(name);
        if inert {
            return;
        }
        match element {
            Element::A => self.end_anchor(),
            Element::Head if self.section != Section::Body => self.section = Section::AfterHead,
            Element::Body | Element::Html | Element::Br => self.section = Section::Body,
            Element::Paragraph if foreign => self.nesting.leave_foreign_content(),
            _ => {}
        }
        let depth = self.nesting.depth();
        self.zones.end(name, depth);
        self.landmarks.leave(depth, closed);
        if self.heading.as_ref().is_some_and(|(_, span)| depth <= span.depth) {
            self.end_heading();
        }
        // A link left open goes on in the next block, but not in the next cell.
        let ends_cell = element == Element::Cell || name == b"tr" || name == b"table";
        if ends_cell && self.anchor.as_ref().is_some_and(|anchor| depth < anchor.span.depth) {
            self.end_anchor();
        }
        if element.is_block() && (closed || !tracked) {
            self.text.end_line();
        }
    }

    fn text(&mut self, text: &[u8]) {
        match self.raw {
            Some(RawText::Ignored) => {}
            Some(RawText::Shown) => self.show(text),
            Some(_) => self.raw_text.extend_from_slice(text),
            None if self.nesting.context.inert || self.nesting.context.unseen => {}
            // Most text between tags is a line break.
            None if text == b"\n" && self.text.ends_in_space() => {}
            None => {
                if self.section != Section::Body && !text.trim_ascii().is_empty() {
                    self.leave_head(b"#text");
                }
                self.show(text);
            }
        }
    }

    fn in_foreign_content(&self) -> bool {
        self.is_xml || self.nesting.context.foreign
    }
}

impl Reader {
    fn show(&mut self, text: &[u8]) {
        let at = self.text.len();
        let mut zone = self.nesting.context.zone;
        zone.is_navigation |= self.landmarks.is_in_menu(at);
        if self.anchor.is_none() {
            self.landmarks.note_prose(text, at, zone);
        }
        self.zones.note(at, zone);
        self.text.push(text);
    }

    fn advance_section(&mut self, element: Element, tag: &Tag) {
        self.in_lost_head &= element != Element::Body;
        if self.in_lost_head {
            self.metadata.note_stray(element, tag);
        }
        match (self.section, element) {
            (Section::Body, _) => {}
            (_, Element::Body) | (Section::AfterHead, Element::Noscript) => self.section = Section::Body,
            _ if !element.belongs_in_head() => self.leave_head(tag.name),
            _ => {}
        }
    }

    fn leave_head(&mut self, by: &[u8]) {
        if self.section != Section::AfterHead {
            self.metadata.facts.head_end = Some(HeadEnd { by: fold(by, ANCHOR_LIMIT), strays: Vec::new() });
            self.in_lost_head = true;
        }
        self.section = Section::Body;
    }

    fn position(&self) -> LinkPosition {
        match self.section {
            // That of the `<noscript>` itself.
            _ if self.in_noscript => self.references.position,
            Section::Head | Section::AfterHead => LinkPosition::Head,
            Section::Body if self.landmarks.is_in_menu(self.text.len()) => LinkPosition::Navigation,
            Section::Body => self.nesting.context.position,
        }
    }

    fn gather(&mut self, element: Element, tag: &Tag) {
        if element.is_block() {
            self.text.end_line();
        }
        if !element.only_holds_text() {
            self.references.position = self.position();
        }
        match element {
            Element::A => self.start_anchor(tag),
            Element::Phrase if tag.name == b"span" => self.zones.start_span(tag, self.nesting.depth()),
            Element::Area => {
                if let Some(href) = tag.get("href") {
                    let alt = fold(tag.get("alt").unwrap_or_default().as_bytes(), ANCHOR_LIMIT);
                    let rel = tag.get("rel").map(Rel::parse).unwrap_or_default();
                    let link = self.references.add(href, LinkKind::Link, rel);
                    self.references.set_anchor(link, alt.as_bytes());
                }
            }
            Element::Heading(level) => {
                if let Some((_, span)) = &self.heading {
                    self.nesting.close_down_to(span.depth);
                    self.end_heading();
                }
                self.heading = Some((level, self.span()));
            }
            Element::Body => {
                self.scripts.add_handlers(tag);
                self.metadata.facts.template =
                    self.metadata.facts.template.take().or_else(|| template::name(tag));
            }
            Element::Script if scripts::is_executable(tag) => {
                tag.get("src").into_iter().for_each(|src| self.scripts.add_file(src))
            }
            Element::Img => {
                if !self.nesting.context.zone.is_navigation {
                    self.flaws.read_image(tag);
                }
                let alt =
                    || Some(fold(tag.get("alt")?.as_bytes(), ANCHOR_LIMIT)).filter(|alt| !alt.is_empty());
                let holders =
                    [self.anchor.as_mut().map(|a| &mut a.span), self.heading.as_mut().map(|h| &mut h.1)];
                holders
                    .into_iter()
                    .flatten()
                    .filter(|span| span.image_alt.is_none())
                    .for_each(|span| span.image_alt = alt());
            }
            _ => {}
        }
        self.flaws.read(tag);
        // It only matters on a page with no text.
        self.has_visuals = self.has_visuals || (self.text.len() < BLANK_LIMIT && is_visual(tag));
        self.name_anchor_if(|| has_accessible_name(tag));
        if element.only_holds_text() || element == Element::A {
            return;
        }
        if !self.nesting.context.zone.is_navigation {
            self.embeds.read(element, tag);
        }
        self.references.add_embedded(element, tag);
        self.metadata.read(
            element,
            tag,
            if self.section == Section::Body { Origin::Body } else { Origin::Head },
        );
    }

    fn open(&mut self, element: Element, tag: &Tag) {
        let context = self.nesting.context;
        match element {
            Element::Cell if !self.nesting.is_open(b"table") => {}
            Element::Container | Element::Cell | Element::Heading(_) => {
                let zone = match context.inert {
                    true => context.zone,
                    false => self.landmarks.enter(tag, context.zone, self.nesting.depth(), self.text.len()),
                };
                let position = positions::inside(context.position, tag, zone, self.nesting.depth());
                self.nesting.open(tag.name, Context { zone, position, ..context });
            }
            Element::ForeignRoot if !tag.self_closing => {
                self.nesting.open(tag.name, Context { foreign: true, ..context })
            }
            // A declarative shadow root is part of the page.
            Element::Template => {
                let inert = context.inert || tag.get("shadowrootmode").is_none();
                self.nesting.open(tag.name, Context { inert, ..context });
            }
            _ => {}
        }
    }

    fn start_foreign(&mut self, element: Element, tag: &Tag) {
        let mut context = self.nesting.context;
        self.flaws.read_id(tag);
        if tag.self_closing {
            return;
        }
        if element == Element::A && !context.inert {
            self.start_anchor(tag);
        }
        let name = tag.name;
        self.name_anchor_if(|| name == b"title" || has_accessible_name(tag));
        context.unseen |=
            matches!(name, b"title" | b"desc" | b"script" | b"style" | b"metadata" | b"annotation");
        // These hold HTML again.
        context.foreign =
            !matches!(name, b"foreignobject" | b"title" | b"desc" | b"mi" | b"mo" | b"mn" | b"ms" | b"mtext");
        self.nesting.open(name, context);
    }

    fn use_of_raw_text(&self, element: Element, tag: &Tag) -> RawText {
        let is_json_ld = |kind: &str| kind.trim().to_ascii_lowercase().starts_with("application/ld+json");
        match element {
            _ if self.nesting.context.inert => RawText::Ignored,
            Element::Title => RawText::Title,
            Element::Script if tag.get("type").is_some_and(is_json_ld) => RawText::JsonLd,
            Element::Script if scripts::is_executable(tag) => RawText::Script,
            Element::Noscript => RawText::Noscript,
            Element::Xmp | Element::Plaintext => RawText::Shown,
            _ => RawText::Ignored,
        }
    }

    fn end_raw_text(&mut self) {
        let facts = &mut self.metadata.facts;
        match self.raw.take() {
            Some(RawText::Title) => self.metadata.read_title(&self.raw_text),
            Some(RawText::JsonLd) => {
                facts.json_ld.push(String::from_utf8_lossy(self.raw_text.trim_ascii()).into_owned())
            }
            Some(RawText::Noscript) if !self.in_noscript => self.read_noscript(),
            Some(RawText::Script) => {
                facts.may_write_viewport |=
                    facts.viewport.is_none() && scripts::may_write_viewport(&self.raw_text);
                self.scripts.add_inline(&self.raw_text)
            }
            Some(RawText::Shown) => self.text.end_line(),
            Some(RawText::Ignored | RawText::Noscript) | None => {}
        }
        self.raw_text.clear();
    }

    /// Google finds links and images there in the raw HTML. Its tags and text are not the page's.
    fn read_noscript(&mut self) {
        let references = std::mem::take(&mut self.references);
        let mut inner = Reader { in_noscript: true, references, ..Reader::default() };
        tokens::tokenize(&String::from_utf8_lossy(&self.raw_text), &mut inner);
        inner.end_anchor();
        self.references = inner.references;
    }

    fn span(&self) -> Span {
        Span { text_start: self.text.len(), depth: self.nesting.depth(), image_alt: None }
    }

    fn start_anchor(&mut self, tag: &Tag) {
        self.end_anchor();
        let Some(href) = tag.get("href").or_else(|| tag.get("xlink:href")) else { return };
        let rel = tag.get("rel").map(Rel::parse).unwrap_or_default();
        let (link, fragment) = self.references.add_link(href, rel);
        if let Some(fragment) = fragment {
            self.fragments.read(link, fragment, tag);
        }
        if let Some(rel) = tag.get("rel") {
            self.metadata.read_next(rel, tag);
        }
        self.zones.start_link(self.text.len());
        tag.get("title").unwrap_or_default().clone_into(&mut self.anchor_title);
        self.anchor = Some(OpenAnchor { span: self.span(), link });
    }

    fn end_anchor(&mut self) {
        let Some(anchor) = self.anchor.take() else { return };
        self.zones.end_link(self.text.len());
        match self.text.since(anchor.span.text_start, ANCHOR_LIMIT) {
            [] => {
                let title = || fold(self.anchor_title.as_bytes(), ANCHOR_LIMIT);
                self.references
                    .set_anchor(anchor.link, anchor.span.image_alt.unwrap_or_else(title).as_bytes())
            }
            text => self.references.set_anchor(anchor.link, text),
        }
    }

    fn name_anchor_if(&mut self, names_it: impl Fn() -> bool) {
        if let Some(anchor) = self.anchor.as_ref().filter(|_| names_it()) {
            self.references.mark_as_named(anchor.link);
        }
    }

    fn end_heading(&mut self) {
        let Some((level, span)) = self.heading.take() else { return };
        // Editors leave no-break and zero-width spaces in headings that show nothing.
        let is_seen = |c: char| !c.is_whitespace() && !matches!(c, '\u{200B}' | '\u{FEFF}');
        let own = Some(self.text.line_since(span.text_start, TEXT_LIMIT)).filter(|text| !text.is_empty());
        let text = own.or(span.image_alt).filter(|text| text.contains(is_seen)).unwrap_or_default();
        self.metadata.facts.h1_count += usize::from(level == 1);
        self.metadata.facts.headings.push(Heading { level, text });
    }
}
