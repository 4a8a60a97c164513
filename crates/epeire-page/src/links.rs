//! The URLs that a response points to.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use strum::{EnumString, FromRepr, IntoStaticStr, VariantNames};
use url::Url;

/// The numbers are stored in projects: never reuse one.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    FromRepr,
    EnumString,
    IntoStaticStr,
    VariantNames,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
#[repr(u8)]
pub enum LinkKind {
    /// `<a>` or `<area>`: something to click.
    Link = 0,
    Image = 1,
    Script = 2,
    Stylesheet = 3,
    Frame = 4,
    /// Video, audio and their tracks.
    Media = 5,
    /// Any other embedded file: a font, a manifest, an object.
    Asset = 6,
    /// A `Location` header or a refresh.
    Redirect = 7,
    Canonical = 8,
    Hreflang = 9,
    /// A URL that cannot be parsed.
    Invalid = 10,
    /// The image of `og:image`, which the page itself does not load.
    Preview = 11,
}

impl LinkKind {
    pub fn is_embedding(self) -> bool {
        use LinkKind::*;
        matches!(self, Image | Script | Stylesheet | Frame | Media | Asset)
    }
}

/// Where a link stands in its page. The numbers are stored in projects.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    FromRepr,
    EnumString,
    IntoStaticStr,
    VariantNames,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
#[repr(u8)]
pub enum LinkPosition {
    #[default]
    Content = 1,
    Navigation = 2,
    Header = 3,
    Footer = 4,
    Aside = 5,
    /// The `<head>`, or an HTTP header.
    Head = 6,
}

/// The values of `rel` that ask a crawler not to follow a link.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rel {
    pub nofollow: bool,
    pub ugc: bool,
    pub sponsored: bool,
}

impl Rel {
    pub(crate) fn parse(value: &str) -> Rel {
        let has = |word| has_token(value, word);
        Rel { nofollow: has("nofollow"), ugc: has("ugc"), sponsored: has("sponsored") }
    }

    pub fn is_followed(self) -> bool {
        self == Rel::default()
    }
}

/// Google splits `rel` at commas as well as spaces.
pub(crate) fn has_token(list: &str, token: &str) -> bool {
    list.split(|c: char| c.is_ascii_whitespace() || c == ',').any(|word| word.eq_ignore_ascii_case(token))
}

/// What a page does with an image. The numbers are stored in projects.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, FromRepr, Serialize, Deserialize)]
#[repr(u8)]
pub enum ImageUse {
    /// No image, or one that is not shown by default: an icon, or another size in a `srcset`.
    #[default]
    Other = 0,
    Shown = 1,
    ShownWithoutAlt = 2,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// An http(s) URL, spelt as [`Url`] would. Few are ever needed in parts.
    Web(String),
    /// The URL as it was written.
    Invalid(String),
}

impl Target {
    pub fn as_str(&self) -> &str {
        let (Target::Web(text) | Target::Invalid(text)) = self;
        text
    }

    pub fn url(&self) -> Option<Url> {
        if let Target::Web(address) = self { Url::parse(address).ok() } else { None }
    }
}

#[derive(Clone, Debug)]
pub struct Link {
    /// An index into [`Links::targets`].
    pub target: usize,
    pub kind: LinkKind,
    pub rel: Rel,
    pub image: ImageUse,
    pub position: LinkPosition,
    /// A span of [`Links::anchors`].
    pub(crate) anchor: Range<usize>,
    /// It has an anchor, or a name for screen readers.
    pub is_named: bool,
}

/// Links in source order. Pages repeat their URLs a lot, so each is resolved once and shared.
#[derive(Clone, Debug, Default)]
pub struct Links {
    pub targets: Vec<Target>,
    pub items: Vec<Link>,
    /// End to end, since a string for each would cost a few percent of a crawl.
    pub(crate) anchors: String,
}

impl Links {
    /// A link's text or an image's `alt`. It holds no line break.
    pub fn anchor(&self, link: &Link) -> &str {
        &self.anchors[link.anchor.clone()]
    }

    /// One line for each link.
    pub fn anchor_lines(&self) -> String {
        let lines = String::with_capacity(self.anchors.len() + self.items.len());
        self.items.iter().fold(lines, |lines, link| lines + self.anchor(link) + "\n")
    }

    /// Takes over those of another page's links that are `wanted`.
    pub(crate) fn append(&mut self, other: Links, wanted: impl Fn(&Links, &Link) -> bool) {
        let targets = self.targets.len();
        let bytes = self.anchors.len();
        self.items.extend(other.items.iter().filter(|link| wanted(&other, link)).map(|link| Link {
            target: link.target + targets,
            anchor: link.anchor.start + bytes..link.anchor.end + bytes,
            ..*link
        }));
        self.targets.extend(other.targets);
        self.anchors.push_str(&other.anchors);
    }

    pub(crate) fn push(&mut self, url: Url, kind: LinkKind) {
        self.items.push(Link {
            target: self.targets.len(),
            kind,
            rel: Rel::default(),
            image: ImageUse::Other,
            position: LinkPosition::Head,
            anchor: 0..0,
            is_named: false,
        });
        self.targets.push(Target::Web(url.into()));
    }

    pub fn redirect(&self) -> Option<Url> {
        self.targets[self.items.iter().find(|link| link.kind == LinkKind::Redirect)?.target].url()
    }
}
