//! A crawl: what it was asked to do, and how it ended.

use epeire_page::address::bare_host;
use epeire_robots::Bot;
use epeire_text::{Message, message};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use strum::VariantNames;
use url::Url;

use crate::{CrawlId, Failure, RenderMode};

#[derive(Clone, Debug, Serialize)]
pub struct Crawl {
    pub id: CrawlId,
    pub started_at: Timestamp,
    /// `None` while it is unfinished.
    pub ended_at: Option<Timestamp>,
    pub plan: Plan,
    pub stop: Option<Stop>,
    /// A hash of the rules, settings and logs behind its results, if it has any.
    pub analysis: Option<u32>,
    /// Changes whenever any of its results is derived again.
    pub revision: Option<i64>,
}

impl Crawl {
    /// Among crawls that go newest first, the finished one before this that followed links from the same start URLs.
    pub fn previous_of_site<'a>(&self, crawls: &'a [Crawl]) -> Option<&'a Crawl> {
        crawls.iter().find(|other| {
            other.id < self.id
                && other.ended_at.is_some()
                && other.plan.start == self.plan.start
                && other.plan.scope.list.is_none()
        })
    }

    pub fn is_finished(&self) -> bool {
        self.ended_at.is_some()
    }

    /// It fetched a few URLs again, and carried the rest of the site over.
    pub fn is_a_recheck(&self) -> bool {
        !self.plan.rechecked.is_empty()
    }

    /// It checked a list of URLs, and followed no link.
    pub fn is_a_list(&self) -> bool {
        self.plan.scope.list.is_some()
    }
}

/// The settings that a crawl's results must be read with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// For a list, the URLs given beside it, or else its first.
    pub start: Vec<Url>,
    #[serde(rename = "extent")]
    pub scope: CrawlScope,
    pub bot: Bot,
    pub user_agent: String,
    /// It fetches only what is worth a visit, and carries the rest over.
    pub is_due: bool,
    pub budget: Option<u64>,
    pub max_seconds: Option<f64>,
    pub checks_outbound: bool,
    pub max_pages: Option<u64>,
    pub max_depth: Option<u32>,
    /// The name of the file that stood in for the site's robots.txt.
    pub draft: Option<String>,
    pub ignores_robots: bool,
    pub render: RenderMode,
    pub compares_desktop: bool,
    /// It sent a password, a cookie, a header or a token.
    #[serde(default)]
    pub has_secrets: bool,
    /// For a recheck, the URLs that were named.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rechecked: Vec<Url>,
}

impl Plan {
    /// Whether two crawls begin at the same page, whatever its scheme, its query or a `www.`.
    pub fn has_same_start(&self, other: &Plan) -> bool {
        fn key(url: &Url) -> (Option<&str>, Option<u16>, &str) {
            (bare_host(url), url.port(), url.path().trim_end_matches('/'))
        }
        self.start.iter().any(|own| other.start.iter().any(|url| key(url) == key(own)))
    }
}

/// What the user chose to look at, besides the start URLs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CrawlScope {
    /// The name of the file whose URLs alone are checked.
    pub list: Option<String>,
    pub subdomains: bool,
    pub include: Vec<String>,
    pub exclude: Vec<String>,
}

/// Why a run ended with the crawl unfinished.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Stop {
    Interrupted,
    RobotsUnreachable {
        origin: String,
        failure: Failure,
    },
    /// The host went on failing, or refusing, for a URL that had worked.
    SiteDown {
        host: String,
        failure: Failure,
    },
    /// No page at all could be read.
    StartRefused {
        url: Url,
        failure: Failure,
    },
    /// The only start URL redirects to another site.
    StartLeavesSite {
        url: Url,
        target: Url,
    },
}

impl Stop {
    /// With what to try.
    pub fn message(&self) -> Message {
        let (Stop::RobotsUnreachable { failure, .. }
        | Stop::SiteDown { failure, .. }
        | Stop::StartRefused { failure, .. }) = self
        else {
            return Message::of("stop", self);
        };
        if let Some(advice) = failure.advice_if_own() {
            let cause = match self {
                Stop::RobotsUnreachable { origin, .. } => {
                    message!("no-connection", origin = origin, failure = failure)
                }
                _ => Message::of("stop", self),
            };
            return cause.and_line(message!(advice));
        }
        let advice = match failure {
            Failure::Dns => "advice-dns",
            Failure::Timeout { .. } => "advice-timeout",
            Failure::Status { status: 401 } => "advice-password",
            Failure::Status { status: 407 } => "advice-proxy",
            Failure::Status { status: 403 | 429 } | Failure::Challenge(_) => "advice-firewall",
            _ => "advice-later",
        };
        let cause = match (self, failure) {
            // It says nothing of what Googlebot gets.
            (Stop::RobotsUnreachable { origin, .. }, Failure::Challenge(_)) => {
                message!("error-robots-challenged", origin = origin, failure = failure)
            }
            _ => Message::of("stop", self),
        };
        cause.and_line(message!(advice))
    }
}
