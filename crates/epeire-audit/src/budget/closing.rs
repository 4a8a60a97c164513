//! The robots.txt rule that would end a waste, tried against all that must stay open.

use epeire_model::{Crawl, RobotsFile};
use epeire_page::url_pattern::parameters;
use epeire_robots::{Bot, RobotsTxt};
use epeire_store::{Result, Store};
use serde::Serialize;
use strum::VariantNames;
use url::{Position, Url};

use super::{RequestClass, Topic, Waste, WasteKind};

/// Fewer are a site's own feeds, by which Google finds its new pages.
const FEEDS_WORTH_CLOSING: u64 = 10;

/// Whether robots.txt can end a waste.
#[derive(Debug, Serialize, VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Closing {
    /// They close no indexable page, no page on the way to one, no resource, and no page that only the logs show.
    Safe {
        rules: Vec<String>,
    },
    WouldClose {
        count: usize,
        example: String,
    },
}

pub(super) struct RuleTester {
    /// One URL to a line, since a large site has millions.
    protected: String,
    robots: Vec<RobotsFile>,
    bot: Bot,
}

impl RuleTester {
    pub fn new(store: &Store, crawl: &Crawl) -> Result<RuleTester> {
        let protected =
            store.sitemap_files(crawl.id)?.into_iter().map(|file| format!("{}\n", file.url)).collect();
        Ok(RuleTester { protected, robots: store.robots_files(crawl.id)?, bot: crawl.plan.bot.clone() })
    }

    /// No rule may close it.
    pub fn protect(&mut self, url: &Url) {
        if url.path() != "/robots.txt" {
            self.protected.extend([url.as_str(), "\n"]);
        }
    }

    fn try_rules(&self, example: &Url, paths: &[String]) -> Option<Closing> {
        let rules: Vec<String> =
            paths.iter().map(|path| format!("Disallow: {}", path.trim_end_matches('*'))).collect();
        // They join the bot's group in the site's own file, where an Allow may outweigh them.
        let own = self
            .robots
            .iter()
            .rfind(|file| file.origin == example[..Position::AfterPort])
            .map_or(&[][..], |file| &file.content);
        let agent = RobotsTxt::parse(own)
            .agents_for(&self.bot)
            .next()
            .map_or("*".to_owned(), |(_, agent)| agent.to_owned());
        let added = format!("User-agent: {agent}\n{}\n", rules.join("\n"));
        let compiled = RobotsTxt::parse(&[added.as_bytes(), own].concat()).rules_for(&self.bot);
        let origin = format!("{}/", &example[..Position::AfterPort]);
        let closes = |url: &&str| url.starts_with(&origin) && !compiled.check(url).allowed();
        let mut closed = self.protected.lines().filter(closes);
        closes(&example.as_str()).then(|| match closed.next() {
            Some(first) => Closing::WouldClose { example: first.to_owned(), count: 1 + closed.count() },
            None => Closing::Safe { rules },
        })
    }

    /// The widest rule that is safe. Redirects, errors and duplicates are left open, since a bot has to see them. So
    /// are campaign links, whose canonical passes their value on.
    pub fn closing(&self, waste: &Waste) -> Option<Closing> {
        use RequestClass::{Feed, Noindex, Parameter, Trap};
        let WasteKind::Class(class) = waste.kind else { return None };
        let example = Url::parse(&waste.example).ok()?;
        let path = waste.pattern.strip_prefix(&example[..Position::AfterPort])?;
        let under = |folder: &str, name: &str| vec![format!("{folder}?{name}"), format!("{folder}?*&{name}")];
        let attempts = match (class, path.split_once('?')) {
            _ if waste.topic == Some(Topic::Tracking) => return None,
            (Parameter | Trap, Some((folder, name))) if name.ends_with("=*") => {
                // A rule for one path does nothing for a pattern that has many.
                let narrower = waste.has_one_path.then(|| under(example.path(), name));
                [under(folder, name)].into_iter().chain(narrower).collect()
            }
            (Trap, Some((folder, _))) => {
                let narrower =
                    parameters(&example).take(8).map(|(name, _)| under(folder, &format!("{name}=")));
                [vec![path.to_owned()]].into_iter().chain(narrower).collect()
            }
            // A lone page at the root has no folder to close.
            (Noindex, None) if path == "/*" && waste.has_one_path && example.path() != "/" => {
                vec![vec![format!("{}$", example.path())]]
            }
            (Feed, _) if waste.urls < Some(FEEDS_WORTH_CLOSING) => return None,
            (Feed, _) if path == "/*/feed" => vec![vec![format!("{path}$")]],
            (Feed, _) if path == "/*/feed/" => vec![vec![path.to_owned()]],
            (Parameter | Trap | Noindex, _) => vec![vec![path.to_owned()]],
            _ => return None,
        };
        let mut tried =
            attempts.iter().filter_map(|paths| self.try_rules(&example, paths)).collect::<Vec<_>>();
        let safe = tried.iter().position(|closing| matches!(closing, Closing::Safe { .. }));
        (!tried.is_empty()).then(|| tried.swap_remove(safe.unwrap_or(0)))
    }
}
