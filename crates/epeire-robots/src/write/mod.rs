//! Writes a file, or makes the smallest change to one, and proves that nothing else moved.

mod presets;
mod steps;

use std::collections::HashSet;

use serde::Serialize;

use crate::lint::{Finding, Severity, lint};
use crate::{Access, Bot, Catalogue, RobotsTxt, diff, line, pattern};
pub use presets::Preset;

/// Changes to make to a file.
///
/// ```
/// # use epeire_robots::{Catalogue, Edit, Preset};
/// let catalogue = Catalogue::builtin();
/// let mut edit = Edit::default();
/// edit.disallow_folder("private").block(catalogue.bot("GPTBot"));
///
/// let file = edit.apply(Preset::AllowAll.text().as_bytes(), catalogue).unwrap();
/// assert_eq!(file, b"User-agent: *\nDisallow: /private/\n\nUser-agent: GPTBot\nDisallow: /\n");
/// ```
#[derive(Clone, Debug, Default)]
pub struct Edit {
    /// Whole lines.
    rules: Vec<String>,
    blocked: Vec<Bot>,
    sitemaps: Vec<String>,
}

/// Why [`Edit::apply`] gave no file. It serialises as a `code` with these fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Refusal {
    /// The file to change is no robots.txt that Google reads whole.
    Unreadable { lint: Finding },
    /// A line that was asked for would draw this finding.
    Faulty { written: String, lint: Finding },
    /// No `User-agent` line can name this bot.
    Unnameable { bot: String },
    /// It could not be proved that this bot's access is as it should be.
    NotProved { bot: String },
}

/// A path as people type one: perhaps a full URL, perhaps without its slash.
fn as_pattern(path: &str) -> String {
    let path = path.trim();
    let is_url = path.split_once("://").is_some_and(|(scheme, _)| scheme.chars().all(char::is_alphabetic));
    let rooted = match path.starts_with(['/', '*']) {
        _ if is_url => pattern::path_of(path).into_owned(),
        true => path.to_owned(),
        false => format!("/{}", path.trim_start_matches("./")),
    };
    on_one_line(&rooted)
}

/// Escapes what would end the value or the line, and what a URL never holds raw.
fn on_one_line(text: &str) -> String {
    let is_unsafe = |c: char| c.is_ascii_control() || " #\"<>".contains(c);
    let escaped: String =
        text.chars().map(|c| if is_unsafe(c) { format!("%{:02X}", c as u8) } else { c.into() }).collect();
    pattern::escape(escaped.as_bytes())
}

impl Edit {
    /// Closes a folder and all that it holds.
    pub fn disallow_folder(&mut self, path: &str) -> &mut Edit {
        self.rule(format!("Disallow: {}/", as_pattern(&path.replace('\\', "/")).trim_end_matches(['/', '*'])))
    }

    /// Closes one page, with any query, and not the others whose address starts the same.
    pub fn disallow_page(&mut self, path: &str) -> &mut Edit {
        let page = as_pattern(path);
        let page = page.trim_end_matches('$');
        self.rule(format!("Disallow: {page}$"));
        self.rule(format!("Disallow: {page}{}", if page.contains('?') { '&' } else { '?' }))
    }

    /// Adds a `Disallow` rule.
    pub fn disallow(&mut self, pattern: &str) -> &mut Edit {
        self.rule(format!("Disallow: {}", as_pattern(pattern)))
    }

    /// Adds an `Allow` rule.
    pub fn allow(&mut self, pattern: &str) -> &mut Edit {
        self.rule(format!("Allow: {}", as_pattern(pattern)))
    }

    /// Closes the whole site to one bot.
    pub fn block(&mut self, bot: Bot) -> &mut Edit {
        self.blocked.push(bot);
        self
    }

    /// Names a sitemap, by its absolute URL.
    pub fn sitemap(&mut self, url: &str) -> &mut Edit {
        self.sitemaps.push(on_one_line(url.trim()));
        self
    }

    fn rule(&mut self, line: String) -> &mut Edit {
        if !self.rules.contains(&line) {
            self.rules.push(line);
        }
        self
    }

    /// Rules go to `*` and to each named group that is not wholly closed. Every other line is kept.
    pub fn apply(&self, file: &[u8], catalogue: &Catalogue) -> Result<Vec<u8>, Refusal> {
        let unreadable = ["utf16", "not-text", "html-page", "too-large"];
        let faults = lint(file, catalogue);
        if let Some(lint) =
            faults.iter().find(|lint| lint.severity() == Severity::Error && unreadable.contains(&lint.code()))
        {
            return Err(Refusal::Unreadable { lint: lint.clone() });
        }
        let with_rules = steps::add_rules(file, &self.rules);
        let with_blocks = steps::block(&with_rules, &self.blocked, catalogue)?;
        let edited = steps::add_sitemaps(&with_blocks, &self.sitemaps);

        self.prove(&RobotsTxt::parse(file), &RobotsTxt::parse(&edited), catalogue)?;
        let known: HashSet<_> = serious(file, faults).map(|(written, lint)| (written, lint.code())).collect();
        let is_new = |(written, lint): &(String, Finding)| {
            let is_asked = self.rules.contains(written)
                && (lint.code() != "site-blocked" || lint.severity() == Severity::Error);
            let is_ours = is_asked || ["never-decides", "relative-sitemap"].contains(&lint.code());
            is_ours && !known.contains(&(written.clone(), lint.code()))
        };
        let fault = serious(&edited, lint(&edited, catalogue)).find(is_new);
        fault.map_or(Ok(edited), |(written, lint)| Err(Refusal::Faulty { written, lint }))
    }

    /// Blocked bots must have no access, and any other answer may change only by a rule that was asked for.
    fn prove(&self, old: &RobotsTxt, new: &RobotsTxt, catalogue: &Catalogue) -> Result<(), Refusal> {
        let still_open = self.blocked.iter().find(|bot| new.rules_for(bot).access() != Access::None).cloned();
        let is_asked = |rule: &crate::Rule| self.rules.iter().any(|asked| asked == rule.text());
        let moved = diff(old, new, catalogue)
            .into_iter()
            .filter(|moved| {
                !moved.is_proved
                    || !moved.changes.iter().all(|change| change.after.as_ref().is_some_and(is_asked))
            })
            .flat_map(|moved| moved.bots)
            .find(|bot| !steps::is_among(bot, &self.blocked));
        still_open.or(moved).map_or(Ok(()), |bot| Err(Refusal::NotProved { bot: bot.name().to_owned() }))
    }
}

/// The warnings and errors, each with the text of its line.
fn serious(file: &[u8], findings: Vec<Finding>) -> impl Iterator<Item = (String, Finding)> + use<> {
    let lines: Vec<String> = line::lines(file).map(|line| line::lossy(line.content)).collect();
    let written =
        move |finding: &Finding| finding.line().and_then(|line| lines.get(line as usize - 1).cloned());
    let serious = findings.into_iter().filter(|finding| finding.severity() >= Severity::Warning);
    serious.map(move |finding| (written(&finding).unwrap_or_default(), finding))
}
