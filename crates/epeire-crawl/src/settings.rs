use std::time::Duration;

use epeire_robots::{Bot, Catalogue};
use epeire_store::Plan;
use serde::{Deserialize, Serialize};
use strum::{EnumString, VariantNames};
use url::Url;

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

/// A robots.txt to crawl under, in place of the site's.
#[derive(Clone, Debug)]
pub struct Draft {
    pub name: String,
    pub content: Vec<u8>,
}

/// How to crawl.
#[derive(Clone, Debug)]
pub struct Settings {
    pub start: Vec<Url>,
    pub sitemaps: Vec<Url>,
    pub bot: Bot,
    pub draft: Option<Draft>,
    /// Fetch what robots.txt disallows too. Verdicts still follow it.
    pub ignores_robots: bool,
    pub pace: Pace,
    /// Requests a second to one host.
    pub rate: Option<f64>,
    /// Requests under way to one host.
    pub concurrency: Option<usize>,
    pub max_pages: Option<u64>,
    pub max_depth: Option<u32>,
    /// For a whole request.
    pub timeout: Duration,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            start: Vec::new(),
            sitemaps: Vec::new(),
            bot: Catalogue::builtin().bot("Googlebot"),
            draft: None,
            ignores_robots: false,
            pace: Pace::default(),
            rate: None,
            concurrency: None,
            max_pages: None,
            max_depth: None,
            timeout: Duration::from_secs(30),
        }
    }
}

impl Settings {
    pub fn plan(&self) -> Plan {
        Plan {
            start: self.start.clone(),
            bot: self.bot.clone(),
            max_pages: self.max_pages,
            max_depth: self.max_depth,
            draft: self.draft.as_ref().map(|draft| draft.name.clone()),
            ignores_robots: self.ignores_robots,
        }
    }
}
