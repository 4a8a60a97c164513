use std::net::IpAddr;
use std::time::Duration;

use epeire_model::{CrawlScope, Plan, RenderMode};
use epeire_page::filter::Filter;
use epeire_render::Chrome;
use epeire_robots::{Bot, Catalogue};
use http::HeaderMap;
use serde::{Deserialize, Serialize};
use strum::{EnumString, VariantNames};
use url::Url;

use crate::{EnvironmentProxies, SecretParameters, Waits};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Pace {
    /// Starts gently and speeds up while answers stay fast.
    #[default]
    Auto,
    /// Several seconds between requests.
    Googlebot,
    /// No pause between requests.
    Max,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Device {
    #[default]
    #[serde(alias = "mobile")]
    Smartphone,
    Desktop,
}

impl Device {
    /// Googlebot's User-Agent with Epeire's name in the place of its own.
    pub fn own_user_agent(self) -> String {
        self.user_agent(concat!("Epeire/", env!("CARGO_PKG_VERSION")))
    }

    pub fn googlebot_user_agent(self) -> String {
        self.user_agent("Googlebot/2.1; +http://www.google.com/bot.html")
    }

    fn user_agent(self, name: &str) -> String {
        const CHROME: &str = "Chrome/140.0.0.0";
        match self {
            Device::Smartphone => format!(
                "Mozilla/5.0 (Linux; Android 6.0.1; Nexus 5X Build/MMB29P) AppleWebKit/537.36 (KHTML, like Gecko) \
                 {CHROME} Mobile Safari/537.36 (compatible; {name})"
            ),
            Device::Desktop => {
                format!(
                    "Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko; compatible; {name}) {CHROME} Safari/537.36"
                )
            }
        }
    }
}

/// A robots.txt to crawl under, in place of the site's.
#[derive(Clone, Debug)]
pub struct Draft {
    pub name: String,
    pub content: Vec<u8>,
}

/// Where to connect for one host and port, whatever DNS says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Resolve {
    pub host: String,
    pub port: u16,
    pub address: IpAddr,
}

impl Resolve {
    pub(crate) fn applies_to(&self, url: &Url) -> bool {
        url.host_str() == Some(&self.host) && url.port_or_known_default() == Some(self.port)
    }
}

/// How to connect.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Network {
    pub user_agent: String,
    /// For a whole request.
    pub timeout: Duration,
    pub http1: bool,
    pub proxy: Option<Url>,
    /// For when there is no `proxy`. A worker has its own.
    #[serde(skip)]
    pub environment_proxies: EnvironmentProxies,
    /// Go on despite a bad certificate.
    pub is_insecure: bool,
    /// PEM, trusted besides the system's.
    #[serde(with = "serde_bytes")]
    pub ca_certificates: Option<Vec<u8>>,
    pub resolve: Vec<Resolve>,
    pub allows_private: bool,
    /// Sent to the origins of the start URLs alone.
    #[serde(with = "http_serde::header_map")]
    pub secrets: HeaderMap,
    pub secret_parameters: SecretParameters,
}

impl Network {
    pub fn has_secrets(&self) -> bool {
        !self.secrets.is_empty() || !self.secret_parameters.is_empty()
    }
}

/// How to render.
#[derive(Clone, Debug, Default)]
pub struct Browsing {
    pub mode: RenderMode,
    pub chrome: Chrome,
    /// For a staging site, which is `noindex` only until it goes live.
    pub renders_noindex: bool,
    /// Pages at a time.
    pub tabs: Option<usize>,
    pub screenshots: bool,
}

impl Browsing {
    pub(crate) fn tabs_here(&self) -> usize {
        // A tab waits about as long as it works.
        self.tabs.unwrap_or_else(|| (2 * std::thread::available_parallelism().map_or(1, usize::from)).min(8))
    }
}

/// How to crawl.
#[derive(Clone, Debug)]
pub struct Settings {
    pub start: Vec<Url>,
    /// The URLs of `scope.list`.
    pub listed: Vec<Url>,
    pub scope: CrawlScope,
    /// The patterns of `scope`, compiled.
    pub filter: Filter,
    pub sitemaps: Vec<Url>,
    pub checks_outbound: bool,
    pub follows_traps: bool,
    pub follows_nofollow: bool,
    pub bot: Bot,
    pub draft: Option<Draft>,
    /// Fetch what robots.txt disallows too. Verdicts still follow it.
    pub ignores_robots: bool,
    pub pace: Pace,
    /// Requests a second to one host.
    pub rate: Option<f64>,
    /// Requests under way to one host.
    pub concurrency: Option<usize>,
    pub waits: Waits,
    pub max_pages: Option<u64>,
    pub max_depth: Option<u32>,
    /// For one run.
    pub max_time: Option<Duration>,
    /// Ask whether a stored response still holds, and not for a new one.
    pub revalidates: bool,
    /// Fetch only what is due, or with a `budget` the most worthwhile, and carry the rest over.
    pub is_due: bool,
    pub budget: Option<u64>,
    /// With `is_due`, it chooses the URLs in the scheduler's place.
    pub recheck: Option<Recheck>,
    /// A page whose first byte took longer is timed again.
    pub slow_ms: u32,
    pub device: Device,
    /// Set to ask for each page again, under this User-Agent.
    pub desktop_agent: Option<String>,
    pub browsing: Browsing,
    pub network: Network,
    /// Set if workers fetch and render.
    pub fleet: Option<crate::fleet::Fleet>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            start: Vec::new(),
            listed: Vec::new(),
            scope: CrawlScope::default(),
            filter: Filter::default(),
            sitemaps: Vec::new(),
            checks_outbound: false,
            follows_traps: false,
            follows_nofollow: false,
            bot: Catalogue::builtin().bot("Googlebot"),
            draft: None,
            ignores_robots: false,
            pace: Pace::default(),
            rate: None,
            concurrency: None,
            waits: Waits::default(),
            max_pages: None,
            max_depth: None,
            max_time: None,
            revalidates: true,
            is_due: false,
            budget: None,
            recheck: None,
            slow_ms: 1000,
            device: Device::default(),
            desktop_agent: None,
            browsing: Browsing::default(),
            network: Network {
                user_agent: Device::default().own_user_agent(),
                timeout: Duration::from_secs(30),
                http1: false,
                proxy: None,
                environment_proxies: EnvironmentProxies::default(),
                is_insecure: false,
                ca_certificates: None,
                resolve: Vec::new(),
                allows_private: false,
                secrets: HeaderMap::new(),
                secret_parameters: SecretParameters::default(),
            },
            fleet: None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Recheck {
    pub named: Vec<Url>,
    /// Those, and the URLs on which their findings depend.
    pub to_fetch: Vec<epeire_model::UrlId>,
    /// How many URLs that the last crawl lacks may be fetched on the way.
    pub new_url_limit: u64,
}

impl Settings {
    pub(crate) fn is_list(&self) -> bool {
        self.scope.list.is_some()
    }

    pub fn plan(&self) -> Plan {
        Plan {
            start: self.start.clone(),
            scope: self.scope.clone(),
            bot: self.bot.clone(),
            user_agent: self.network.user_agent.clone(),
            is_due: self.is_due,
            budget: self.budget,
            max_seconds: self.max_time.map(|time| time.as_secs_f64()),
            checks_outbound: self.checks_outbound,
            max_pages: self.max_pages,
            max_depth: self.max_depth,
            draft: self.draft.as_ref().map(|draft| draft.name.clone()),
            ignores_robots: self.ignores_robots,
            render: self.browsing.mode,
            compares_desktop: self.desktop_agent.is_some(),
            has_secrets: self.network.has_secrets(),
            rechecked: self.recheck.as_ref().map(|recheck| recheck.named.clone()).unwrap_or_default(),
        }
    }
}
