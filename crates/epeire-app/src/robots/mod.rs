//! The robots.txt workbench.

mod diff;
mod firewall;
mod generate;
mod lint;
mod source;
pub mod switches;
mod test;

use epeire_robots::{Access, Bot, Rule, Rules};
use epeire_text::Message;
use serde::Serialize;
use url::Url;

use crate::{App, Result};
pub(crate) use diff::diff_files;
pub use diff::{DiffRequest, RobotsDiff, diff};
pub use firewall::{BotAnswer, FirewallTest, test_firewall};
pub use generate::{GenerateRequest, generate};
pub use lint::{LintMessage, LintedFile, lint};
pub(crate) use source::{Loaded, unreachable};
pub(crate) use test::test_urls;
pub use test::{RobotsTest, TestRequest, TestedUrl, test};

/// What a file lets one bot of the catalogue do.
#[derive(Serialize)]
pub struct BotAccess<'a> {
    pub bot: &'a Bot,
    pub access: &'static str,
    /// The `User-agent` line that it follows.
    pub group: Option<String>,
    pub line: Option<u32>,
    pub note: Option<Message>,
}

/// By purpose.
pub fn access_of_bots<'a>(app: &'a App, source: &str) -> Result<Vec<BotAccess<'a>>> {
    access_under(app, &source::load(app, source)?)
}

pub(crate) fn access_under<'a>(app: &'a App, file: &Loaded) -> Result<Vec<BotAccess<'a>>> {
    let mut bots: Vec<&Bot> = app.catalogue()?.bots().iter().collect();
    let file = file.parsed();
    bots.sort_by_key(|bot| bot.purpose());
    let access_of = |bot: &'a Bot| {
        let access = file.rules_for(bot).access();
        let (line, group) = file.agents_for(bot).next().unzip();
        let note = match bot.obeys() {
            _ if group.is_none() && !bot.obeys_wildcard() => Some(message!("bots-ignores-wildcard")),
            _ if access == Access::All => None,
            epeire_robots::Obedience::Yes => None,
            obeys => Some(message!("bots-only-a-wish", obeys = obeys)),
        };
        BotAccess { bot, access: access.into(), group: group.map(str::to_owned), line, note }
    };
    Ok(bots.into_iter().map(access_of).collect())
}

/// Whether a URL is allowed, and by which rule. No rule closes robots.txt itself (RFC 9309).
pub fn decide<'a>(rules: &'a Rules, url: &Url) -> (bool, Option<&'a Rule>) {
    if url.path() == "/robots.txt" {
        return (true, None);
    }
    let decision = rules.check(url.as_str());
    (decision.allowed(), decision.rule())
}

pub fn answer(is_allowed: bool) -> &'static str {
    if is_allowed { "allowed" } else { "blocked" }
}

/// The first few of some bots, for a sentence.
pub fn some_of(bots: &[&str]) -> Message {
    const SHOWN: usize = 4;
    let names: Vec<&str> = bots.iter().copied().filter(|&name| name != "*").collect();
    let first = &names[..names.len().min(SHOWN)];
    match (names.len() < bots.len(), names.len() - first.len()) {
        (true, _) if first.is_empty() => message!("bots-unnamed"),
        (true, more) => message!("bots-and-unnamed", bots = first, more = more),
        (false, more) => message!("bots-and-more", bots = first, more = more),
    }
}
