//! robots.txt as the crawl read it, or a draft. Nothing is fetched.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::paging::Page;
use super::parameters::bad_value;
use super::{Call, Effect, Request};
use crate::robots::{self, LintMessage, Loaded, TestedUrl};
use crate::rows::{BotAccessRow, BotRow, LintRow, RobotsChangeRow};
use crate::{Result, input};

/// Refuses what is no robots.txt, such as the name of a file.
pub(super) fn draft_bytes(text: String) -> Result<Vec<u8>> {
    if !text.trim().is_empty() && !text.contains('#') && !text.to_lowercase().contains("user-agent") {
        return Err(bad_value("draft", message!("parameter-not-robots")));
    }
    input::format_fault(text.as_bytes()).map_or(Ok(text.into_bytes()), |fault| Err(bad_value("draft", fault)))
}

fn file(draft: Option<String>, call: &Call) -> Result<Loaded> {
    let Some(draft) = draft else { return call.open_site()?.crawled_robots() };
    Ok(Loaded { bytes: draft_bytes(draft)?, site: None })
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Line {
    line: usize,
    text: String,
}

/// The lines of the robots.txt that the crawl read.
#[derive(Deserialize, JsonSchema)]
pub(super) struct File {}

impl Request for File {
    type Response = Page<Line>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        let bytes = file(None, call)?.bytes;
        call.page().with(String::from_utf8_lossy(&bytes).lines().zip(1..), |(text, line)| Line {
            line,
            text: text.to_owned(),
        })
    }
}

/// Whether robots.txt lets a bot fetch some URLs, and by which line.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Test {
    /// The whole text of a robots.txt, in place of the crawl's.
    draft: Option<String>,
    /// URLs, or paths.
    urls: Vec<String>,
    /// By default, `Googlebot`.
    bot: Option<String>,
}

impl Request for Test {
    const EFFECT: Effect = Effect::ReadsText;
    type Response = Page<TestedUrl>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        let bot = call.app.bot(self.bot.as_deref().unwrap_or("Googlebot"))?;
        call.page().with(robots::test_urls(&call.app, &file(self.draft, call)?, &bot, self.urls)?, |row| row)
    }
}

/// What a draft would open or block, against the crawl's robots.txt: examples, then every crawled URL that it touches. No row means no change.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Diff {
    /// The whole text of a robots.txt.
    draft: String,
    /// By default, every bot of the catalogue.
    bot: Option<String>,
}

impl Request for Diff {
    const EFFECT: Effect = Effect::ReadsText;
    type Response = Page<RobotsChangeRow>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        let snapshot = call.open_site()?;
        let files = [snapshot.crawled_robots()?, file(Some(self.draft), call)?];
        let diff = robots::diff_files(&snapshot.app, &files, self.bot.as_deref())?;
        call.page().with(RobotsChangeRow::all(&diff), |row| row)
    }
}

/// The mistakes in a robots.txt, each with its fix.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Lint {
    /// The whole text of a robots.txt, in place of the crawl's.
    draft: Option<String>,
}

impl Request for Lint {
    const EFFECT: Effect = Effect::ReadsText;
    type Response = Page<LintRow>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        let bytes = self
            .draft
            .map_or_else(|| file(None, call).map(|file| file.bytes), |draft| Ok(draft.into_bytes()))?;
        call.page().with(&epeire_robots::lint(&bytes, call.app.catalogue()?), |finding| {
            LintRow::of(&LintMessage::from(finding), call.text())
        })
    }
}

/// What robots.txt lets each known bot do, AI bots included.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Access {
    /// The whole text of a robots.txt, in place of the crawl's.
    draft: Option<String>,
}

impl Request for Access {
    const EFFECT: Effect = Effect::ReadsText;
    type Response = Page<BotAccessRow>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        call.page().with(robots::access_under(&call.app, &file(self.draft, call)?)?, |access| {
            BotAccessRow::of(access, call.text())
        })
    }
}

/// The catalogue of bots.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Bots {}

impl Request for Bots {
    type Response = Page<BotRow>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        call.page().with(call.app.catalogue()?.bots(), BotRow::from)
    }
}
