//! The verdicts that a URL can get, and the reasons that lead to each.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};
use url::Url;

use crate::{Failure, Preference, RenderError, TrapKind};

/// In order: a URL gets the first that applies.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    EnumString,
    IntoStaticStr,
    VariantNames,
    Serialize,
    Deserialize,
    JsonSchema,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    BlockedByRobots,
    NotCrawled,
    FetchError,
    ServerError,
    Unauthorized,
    Forbidden,
    NotFound,
    #[serde(rename = "other-4xx")]
    #[strum(serialize = "other-4xx")]
    Other4xx,
    RedirectError,
    Redirect,
    UnsupportedType,
    Noindex,
    #[serde(rename = "soft-404")]
    #[strum(serialize = "soft-404")]
    Soft404,
    AlternateCanonical,
    Duplicate,
    Indexable,
}

/// The evidence for a verdict. Nothing in it may depend on timing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    RobotsRule {
        line: u32,
        rule: String,
    },
    DraftRule {
        line: u32,
        rule: String,
    },

    Nofollow,
    MaxDepth {
        limit: u32,
    },
    MaxPages {
        limit: u64,
    },
    MaxTime {
        seconds: f64,
    },
    Budget {
        limit: u64,
    },
    Trap {
        kind: TrapKind,
        pattern: String,
    },
    Excluded {
        pattern: String,
    },
    NotIncluded,
    PastHopLimit,
    /// The group that names Epeire refuses what the bot may fetch.
    EpeireDisallowed {
        line: u32,
        rule: String,
    },
    RobotsUnreachable {
        failure: Failure,
    },
    SiteDown {
        failure: Failure,
    },
    Pending,
    Challenge(epeire_page::Challenge),
    /// Like many other pages, it redirects to `target`, or with none it serves the wall in place of its content.
    Wall {
        kind: WallKind,
        target: Option<Url>,
    },
    /// Only the redirects of pages behind a wall lead to it.
    WallPage {
        kind: WallKind,
    },

    FetchFailed {
        failure: Failure,
    },
    Status {
        status: u16,
    },
    RepeatedStatus {
        status: u16,
    },
    UnaskedNotModified,

    NoLocation {
        status: u16,
    },
    RedirectLoop {
        url: Url,
    },
    /// A loop in which some hop sets a cookie.
    CookieLoop {
        url: Url,
    },
    NeedsCookie {
        status: u16,
    },
    TooManyHops,
    PermanentRedirect {
        status: u16,
        target: Url,
    },
    TemporaryRedirect {
        status: u16,
        target: Url,
    },
    Refresh {
        seconds: u32,
        target: Url,
    },

    ScriptRedirect {
        seconds: u32,
        target: Url,
    },
    NoContent {
        status: u16,
    },
    UnsupportedType {
        content_type: Option<String>,
    },
    Noindex {
        declaration: String,
    },
    /// An image whose every page says so, such as this one.
    Noimageindex {
        page: Url,
        declaration: String,
    },
    Expired {
        date: Timestamp,
        declaration: String,
    },

    /// It reads like the answer to a URL that does not exist.
    LikeMissing {
        #[serde(rename = "decoy")]
        probe: Url,
        percent: u8,
    },
    SaysMissing {
        quote: String,
        words: u32,
    },
    /// It has no text, media or link.
    Blank,
    /// A script or a request failed, and the rendered page has no content.
    EmptyAfterRendering {
        resource: Option<Url>,
        #[serde(rename = "trouble")]
        error: RenderError,
    },
    Canonical {
        target: Url,
    },
    CanonicalElsewhere {
        target: Url,
    },
    CanonicalNotFetched {
        target: Url,
    },
    CanonicalNotIndexable {
        target: Url,
    },

    CanonicalDiffers {
        target: Url,
        percent: u8,
    },
    #[serde(rename = "copy")]
    #[strum(serialize = "copy")]
    Duplicate {
        original: Url,
        preference: Preference,
    },
    /// A duplicate that names itself as canonical.
    #[serde(rename = "overruled-copy")]
    #[strum(serialize = "overruled-copy")]
    OverruledDuplicate {
        original: Url,
        preference: Preference,
    },
    Eligible,
    EligibleButCut,
    ConflictingCanonicals,
    IgnoredCanonical {
        href: String,
        flaw: epeire_page::CanonicalFlaw,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum WallKind {
    Login,
    Consent,
}

impl Reason {
    pub fn verdict(&self) -> Verdict {
        use Reason::*;
        match self {
            RobotsRule { .. } | DraftRule { .. } => Verdict::BlockedByRobots,
            Nofollow
            | MaxDepth { .. }
            | MaxPages { .. }
            | MaxTime { .. }
            | Budget { .. }
            | Trap { .. }
            | Excluded { .. }
            | NotIncluded
            | PastHopLimit
            | EpeireDisallowed { .. }
            | RobotsUnreachable { .. }
            | SiteDown { .. }
            | Challenge(_)
            | Wall { .. }
            | WallPage { .. }
            | Pending => Verdict::NotCrawled,
            FetchFailed { .. } | UnaskedNotModified => Verdict::FetchError,
            Status { status } | RepeatedStatus { status } => match status {
                401 => Verdict::Unauthorized,
                403 => Verdict::Forbidden,
                404 | 410 => Verdict::NotFound,
                429 | 500..=599 => Verdict::ServerError,
                400..=499 => Verdict::Other4xx,
                _ => Verdict::FetchError,
            },
            NoLocation { .. }
            | RedirectLoop { .. }
            | CookieLoop { .. }
            | NeedsCookie { .. }
            | TooManyHops => Verdict::RedirectError,
            PermanentRedirect { .. } | TemporaryRedirect { .. } | Refresh { .. } | ScriptRedirect { .. } => {
                Verdict::Redirect
            }
            NoContent { .. } | UnsupportedType { .. } => Verdict::UnsupportedType,
            Noindex { .. } | Noimageindex { .. } | Expired { .. } => Verdict::Noindex,
            LikeMissing { .. } | SaysMissing { .. } | Blank | EmptyAfterRendering { .. } => Verdict::Soft404,
            Canonical { .. }
            | CanonicalElsewhere { .. }
            | CanonicalNotFetched { .. }
            | CanonicalDiffers { .. }
            | CanonicalNotIndexable { .. } => Verdict::AlternateCanonical,
            Duplicate { .. } | OverruledDuplicate { .. } => Verdict::Duplicate,
            Eligible | EligibleButCut | ConflictingCanonicals | IgnoredCanonical { .. } => Verdict::Indexable,
        }
    }

    /// The other URL that it names.
    pub fn url(&self) -> Option<&Url> {
        use Reason::*;
        match self {
            RedirectLoop { url } | CookieLoop { url } | LikeMissing { probe: url, .. } => Some(url),
            PermanentRedirect { target, .. }
            | TemporaryRedirect { target, .. }
            | Refresh { target, .. }
            | ScriptRedirect { target, .. }
            | Canonical { target }
            | CanonicalElsewhere { target }
            | CanonicalNotFetched { target }
            | CanonicalNotIndexable { target }
            | CanonicalDiffers { target, .. } => Some(target),
            Noimageindex { page, .. } => Some(page),
            Duplicate { original, .. } | OverruledDuplicate { original, .. } => Some(original),
            _ => None,
        }
    }

    /// The line of robots.txt, or of its draft, that blocks the URL.
    pub fn blocking_rule(&self) -> Option<&str> {
        match self {
            Reason::RobotsRule { rule, .. } | Reason::DraftRule { rule, .. } => Some(rule),
            _ => None,
        }
    }

    /// A firewall, a login or a consent page answered in its place.
    pub fn is_intercepted(&self) -> bool {
        matches!(self, Reason::Challenge(_) | Reason::Wall { .. } | Reason::WallPage { .. })
    }

    /// Whether the URL was left out for a cause that makes the crawl incomplete.
    pub fn leaves_a_gap(&self) -> bool {
        self.verdict() == Verdict::NotCrawled
            && !matches!(
                self,
                Reason::Nofollow
                    | Reason::PastHopLimit
                    | Reason::Excluded { .. }
                    | Reason::NotIncluded
                    | Reason::WallPage { .. }
            )
    }
}
