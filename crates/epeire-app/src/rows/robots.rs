//! robots.txt, and the catalogue of bots.

use epeire_audit::draft::ChangedUrl;
use epeire_robots::{Bot, Rule};
use epeire_text::Text;
use schemars::JsonSchema;
use serde::Serialize;

use super::{code, joined};
use crate::robots::{BotAccess, FirewallTest, LintMessage, RobotsDiff, answer};

const NOT_PROVED: &str = "not proved";

#[derive(Serialize, JsonSchema)]
pub struct LintRow {
    line: Option<u32>,
    code: &'static str,
    severity: &'static str,
    message: String,
    /// How to fix it.
    mend: Option<String>,
    pub replacement: Option<String>,
}

impl LintRow {
    pub fn of(lint: &LintMessage, text: &Text) -> LintRow {
        LintRow {
            line: lint.line,
            code: lint.code,
            severity: lint.severity.into(),
            message: text.say(&lint.message),
            mend: lint.advice.as_ref().map(|advice| text.say(advice)),
            replacement: lint.replacement.clone(),
        }
    }
}

/// An example of a change for one bot, or a crawled URL that it touches.
#[derive(Default, Serialize, JsonSchema)]
pub struct RobotsChangeRow {
    bot: String,
    example: Option<String>,
    /// `allowed`, `blocked` or `not proved`.
    before: &'static str,
    after: &'static str,
    line_before: Option<u32>,
    rule_before: Option<String>,
    line_after: Option<u32>,
    rule_after: Option<String>,
    url: Option<String>,
    role: Option<&'static str>,
}

impl RobotsChangeRow {
    fn of(
        bot: &Bot,
        example: &str,
        opens: bool,
        before: Option<&Rule>,
        after: Option<&Rule>,
    ) -> RobotsChangeRow {
        RobotsChangeRow {
            bot: bot.name().to_owned(),
            example: Some(example.to_owned()),
            before: answer(!opens),
            after: answer(opens),
            line_before: before.map(Rule::line),
            rule_before: before.map(|rule| rule.text().to_owned()),
            line_after: after.map(Rule::line),
            rule_after: after.map(|rule| rule.text().to_owned()),
            url: None,
            role: None,
        }
    }

    fn of_crawled(bot: &Bot, changed: &ChangedUrl) -> RobotsChangeRow {
        RobotsChangeRow {
            url: Some(changed.url.to_string()),
            role: Some(changed.role()),
            ..Self::of(bot, changed.path(), changed.opens, changed.before.as_ref(), changed.after.as_ref())
        }
    }

    pub fn all(diff: &RobotsDiff) -> Vec<RobotsChangeRow> {
        let mut rows = Vec::new();
        for (index, difference) in diff.differences.iter().enumerate() {
            for bot in &difference.bots {
                rows.extend(difference.changes.iter().map(|change| {
                    Self::of(
                        bot,
                        &change.example,
                        change.opens,
                        change.before.as_ref(),
                        change.after.as_ref(),
                    )
                }));
                rows.extend((!difference.is_proved).then(|| RobotsChangeRow {
                    bot: bot.name().to_owned(),
                    before: NOT_PROVED,
                    after: NOT_PROVED,
                    ..Self::default()
                }));
            }
            let crawled = diff.crawled.iter().flat_map(|crawled| &crawled[index]);
            rows.extend(crawled.map(|changed| Self::of_crawled(&difference.bots[0], changed)));
        }
        rows
    }
}

#[derive(Serialize, JsonSchema)]
pub struct BotAccessRow {
    bot: String,
    purpose: String,
    access: &'static str,
    /// The `User-agent` line that it follows.
    group: Option<String>,
    line: Option<u32>,
    note: Option<String>,
}

impl BotAccessRow {
    pub fn of(BotAccess { bot, access, group, line, note }: BotAccess, text: &Text) -> BotAccessRow {
        BotAccessRow {
            bot: bot.name().to_owned(),
            purpose: code(&bot.purpose()),
            access,
            group,
            line,
            note: note.map(|note| text.say(&note)),
        }
    }
}

/// With what the site answers to the bot's User-Agent.
#[derive(Serialize, JsonSchema)]
pub struct LiveAccessRow {
    #[serde(flatten)]
    access: BotAccessRow,
    status: Option<u16>,
    contradicts: Option<bool>,
}

impl LiveAccessRow {
    pub fn of(access: BotAccess, test: &FirewallTest, text: &Text) -> LiveAccessRow {
        let answer = test.bots.iter().find(|answer| answer.bot == access.bot.name());
        let refusal = answer
            .filter(|answer| answer.contradicts == Some(true))
            .map(|answer| message!("firewall-contradicts", refusal = answer.refusal));
        LiveAccessRow {
            access: BotAccessRow::of(BotAccess { note: refusal.or(access.note), ..access }, text),
            status: answer.and_then(|answer| answer.status),
            contradicts: answer.and_then(|answer| answer.contradicts),
        }
    }
}

#[derive(Serialize, JsonSchema)]
pub struct BotRow {
    bot: String,
    token: Option<String>,
    fallback: Option<String>,
    operator: Option<String>,
    purpose: String,
    obeys: &'static str,
    obeys_wildcard: bool,
    crawl_delay: bool,
    verified_by: &'static str,
    reverse_dns: Option<String>,
    ranges: Option<String>,
    confirmed: bool,
}

impl From<&Bot> for BotRow {
    fn from(bot: &Bot) -> BotRow {
        BotRow {
            bot: bot.name().to_owned(),
            token: bot.token().map(str::to_owned),
            fallback: bot.fallback().map(str::to_owned),
            operator: bot.operator().map(str::to_owned),
            purpose: code(&bot.purpose()),
            obeys: bot.obeys().into(),
            obeys_wildcard: bot.obeys_wildcard(),
            crawl_delay: bot.honours_crawl_delay(),
            verified_by: match (bot.ranges().is_empty(), bot.reverse_dns().is_empty()) {
                (false, false) => "ranges, reverse-dns",
                (false, true) => "ranges",
                (true, false) => "reverse-dns",
                (true, true) => "none",
            },
            reverse_dns: joined(bot.reverse_dns(), " "),
            ranges: joined(bot.ranges(), " "),
            confirmed: bot.is_confirmed(),
        }
    }
}
