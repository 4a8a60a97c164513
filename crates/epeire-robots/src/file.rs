//! A parsed file: its groups, and which of them a bot obeys.

use crate::line::{self, Field, lossy};
use crate::{Bot, Rules, SIZE_LIMIT, pattern};

/// A parsed robots.txt file.
#[derive(Clone, Debug, Default)]
pub struct RobotsTxt {
    pub(crate) groups: Vec<Group>,
    sitemaps: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Group {
    pub agents: Vec<Agent>,
    pub rules: Vec<Rule>,
}

/// The value of a `User-agent` line.
#[derive(Clone, Debug)]
pub(crate) struct Agent {
    pub line: u32,
    pub value: String,
}

/// An `Allow` or `Disallow` line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    line: u32,
    allows: bool,
    pub(crate) pattern: String,
    text: String,
}

impl Rule {
    /// The line's number, counted from 1.
    pub fn line(&self) -> u32 {
        self.line
    }

    /// True for `Allow`, false for `Disallow`.
    pub fn allows(&self) -> bool {
        self.allows
    }

    /// The line as it is written, without its comment.
    pub fn text(&self) -> &str {
        &self.text
    }
}

pub(crate) fn is_token_char(c: char) -> bool {
    c.is_ascii_alphabetic() || c == '-' || c == '_'
}

impl Agent {
    pub fn is_wildcard(&self) -> bool {
        self.value.strip_prefix('*').is_some_and(|rest| rest.bytes().next().is_none_or(line::is_space))
    }

    /// What Google keeps of the value.
    pub fn token(&self) -> &str {
        self.value.split(|c| !is_token_char(c)).next().unwrap_or_default()
    }

    /// With `whole`, a token that Google's rule would cut, such as `MJ12bot`, can match.
    pub fn names(&self, token: &str, whole: bool) -> bool {
        let ends_there = |rest: &str| !rest.starts_with(|c: char| is_token_char(c) || c.is_ascii_digit());
        if whole && !token.chars().all(is_token_char) {
            line::starts_with_ignoring_case(self.value.as_bytes(), token)
                && self.value.get(token.len()..).is_some_and(ends_there)
        } else {
            !token.is_empty() && self.token().eq_ignore_ascii_case(token)
        }
    }
}

/// The groups that a bot obeys, each with the `User-agent` line that selected it.
pub(crate) type Selection<'a> = Vec<(&'a Agent, &'a Group)>;

impl RobotsTxt {
    /// Reads a file. Any bytes are accepted; those past [`SIZE_LIMIT`] are ignored.
    pub fn parse(bytes: &[u8]) -> RobotsTxt {
        let mut file = RobotsTxt::default();
        for line in line::lines(&bytes[..bytes.len().min(SIZE_LIMIT)]) {
            let Some(record) = line.record() else { continue };
            match record.field {
                Field::UserAgent => {
                    let agent = Agent { line: line.number, value: lossy(record.value) };
                    match file.groups.last_mut() {
                        // Only a rule ends a run of agents: blank lines and other fields do not.
                        Some(group) if group.rules.is_empty() => group.agents.push(agent),
                        _ => file.groups.push(Group { agents: vec![agent], ..Group::default() }),
                    }
                }
                Field::Allow | Field::Disallow => {
                    let Some(group) = file.groups.last_mut() else { continue };
                    group.rules.push(Rule {
                        line: line.number,
                        allows: record.field == Field::Allow,
                        pattern: pattern::escape(record.value),
                        text: lossy(line.content),
                    });
                }
                Field::Sitemap if !record.value.is_empty() => file.sitemaps.push(lossy(record.value)),
                Field::Sitemap | Field::Other => {}
            }
        }
        file
    }

    /// The values of the `Sitemap` lines, as written.
    pub fn sitemaps(&self) -> impl Iterator<Item = &str> {
        self.sitemaps.iter().map(String::as_str)
    }

    /// Whether a group names this bot, by its own token or its fallback, as opposed to `*`.
    pub fn names(&self, bot: &Bot) -> bool {
        self.named_groups(bot).is_some()
    }

    /// Compiles the rules that apply to a bot. Keep the result to check many URLs.
    pub fn rules_for(&self, bot: &Bot) -> Rules {
        Rules::compile(self.groups_for(bot).iter().flat_map(|(_, group)| &group.rules).cloned().collect())
    }

    pub(crate) fn groups_for(&self, bot: &Bot) -> Selection<'_> {
        match self.named_groups(bot) {
            Some(groups) => groups,
            None if bot.obeys_wildcard() => self.groups_where(Agent::is_wildcard),
            None => Vec::new(),
        }
    }

    fn named_groups(&self, bot: &Bot) -> Option<Selection<'_>> {
        bot.tokens()
            .map(|token| self.groups_where(|agent| agent.names(token, bot.is_catalogued())))
            .find(|groups| !groups.is_empty())
    }

    pub(crate) fn groups_where(&self, selects: impl Fn(&Agent) -> bool) -> Selection<'_> {
        self.groups
            .iter()
            .filter_map(|group| Some((group.agents.iter().find(|a| selects(a))?, group)))
            .collect()
    }
}
