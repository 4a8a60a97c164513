//! The elements that matter to a crawler, and how the HTML standard sorts them.

use html5gum::State;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Element {
    A,
    Area,
    Base,
    Body,
    Br,
    /// `td`, `th` or `caption`.
    Cell,
    /// A block whose end tag also closes what was left open inside it.
    Container,
    /// `svg` or `math`.
    ForeignRoot,
    Frame,
    Head,
    Heading(u8),
    Html,
    Iframe,
    Img,
    Input,
    Link,
    /// `video`, `audio` or `track`.
    Media,
    Meta,
    Noscript,
    Object,
    Embed,
    /// A block that is never tracked as open: `p`, `hr`, `option` and the like.
    Paragraph,
    /// Inline HTML that ends SVG content.
    Phrase,
    Plaintext,
    Script,
    Source,
    /// `style` or `noframes`: raw text that may stand in the head.
    Style,
    Template,
    Textarea,
    Title,
    /// `basefont` or `bgsound`: obsolete, and harmless in the head.
    Obsolete,
    Noembed,
    Xmp,
    Other,
}

impl Element {
    #[inline(always)]
    pub fn named(name: &[u8]) -> Element {
        use Element::*;
        match name {
            b"a" => A,
            b"area" => Area,
            b"base" => Base,
            b"body" | b"frameset" => Body,
            b"br" => Br,
            b"td" | b"th" | b"caption" => Cell,
            b"div" | b"section" | b"article" | b"aside" | b"nav" | b"main" | b"header" | b"footer"
            | b"ul" | b"ol" | b"li" | b"dl" | b"dt" | b"dd" | b"table" | b"tr" | b"blockquote"
            | b"figure" | b"figcaption" | b"details" | b"summary" | b"fieldset" | b"pre" | b"address"
            | b"center" | b"menu" | b"dialog" | b"hgroup" | b"button" => Container,
            b"svg" | b"math" => ForeignRoot,
            b"frame" => Frame,
            b"head" => Head,
            &[b'h', level @ b'1'..=b'6'] => Heading(level - b'0'),
            b"html" => Html,
            b"iframe" => Iframe,
            b"img" => Img,
            b"input" => Input,
            b"link" => Link,
            b"video" | b"audio" | b"track" => Media,
            b"meta" => Meta,
            b"noscript" => Noscript,
            b"object" => Object,
            b"embed" => Embed,
            b"p" | b"hr" | b"form" | b"option" | b"select" | b"legend" => Paragraph,
            b"span" | b"b" | b"i" | b"u" | b"s" | b"em" | b"strong" | b"code" | b"small" | b"big"
            | b"sub" | b"sup" | b"tt" | b"var" | b"strike" | b"nobr" | b"ruby" => Phrase,
            b"plaintext" => Plaintext,
            b"script" => Script,
            b"source" => Source,
            b"style" | b"noframes" => Style,
            b"template" => Template,
            b"textarea" => Textarea,
            b"title" => Title,
            b"basefont" | b"bgsound" => Obsolete,
            b"noembed" => Noembed,
            b"xmp" => Xmp,
            _ => Other,
        }
    }

    pub fn belongs_in_head(self) -> bool {
        use Element::*;
        matches!(
            self,
            Html | Head | Title | Meta | Link | Script | Style | Base | Noscript | Template | Obsolete
        )
    }

    /// Whether its text stands apart from the text around it.
    pub fn is_block(self) -> bool {
        use Element::*;
        matches!(self, Br | Cell | Container | Heading(_) | Paragraph | Xmp | Plaintext)
    }

    /// It neither links, loads nor declares anything.
    pub fn only_holds_text(self) -> bool {
        use Element::*;
        matches!(self, Br | Cell | Container | Heading(_) | Paragraph | Phrase)
    }

    pub fn ends_foreign_content(self) -> bool {
        use Element::*;
        matches!(self, Body | Br | Container | Embed | Head | Heading(_) | Img | Meta | Paragraph | Phrase)
    }

    /// How the content is read when it is not markup. Scripts run, so `<noscript>` holds text.
    pub fn raw_state(self) -> Option<State> {
        use Element::*;
        match self {
            Title | Textarea => Some(State::RcData),
            Script => Some(State::ScriptData),
            Style | Iframe | Noscript | Noembed | Xmp => Some(State::RawText),
            Plaintext => Some(State::PlainText),
            _ => None,
        }
    }
}
