//! Finds what a file does not do as its author meant.

mod agents;
mod fields;
mod finding;
mod fix;
mod groups;
mod paths;

pub use finding::{Finding, Severity};
pub use fix::{Fixed, Mend, fix};

use crate::{Catalogue, RobotsTxt, SIZE_LIMIT, line};
use finding::Problem;

/// Checks a file. Findings come in the order of their lines.
///
/// ```
/// # use epeire_robots::{Catalogue, lint};
/// let findings = lint(b"User-agent: *\nDisallow: search", Catalogue::builtin());
/// assert_eq!((findings[0].line(), findings[0].code()), (Some(2), "no-leading-slash"));
/// assert_eq!(findings[0].replacement(), Some("Disallow: /search"));
/// ```
pub fn lint(bytes: &[u8], catalogue: &Catalogue) -> Vec<Finding> {
    let file = RobotsTxt::parse(bytes);
    let mut findings = mendable(bytes, &file, catalogue, None);
    findings.extend(past_the_limit(bytes));
    findings.extend(groups::check_meaning(&file, catalogue));
    findings.sort_by_key(|finding| finding.line);
    findings
}

/// Checks where a file is kept: `path` is that of its URL, or `/` and the name of a local file.
///
/// A name that is plainly not meant as `robots.txt`, such as a draft's, gives nothing.
pub fn lint_location(path: &str) -> Option<Finding> {
    let (folder, name) = path.rsplit_once('/')?;
    let lower = name.to_lowercase();
    let ending = lower.strip_prefix("robots").or(lower.strip_prefix("robot"))?;
    let endings =
        ["", ".txt", ".txt.txt", ".text", ".tx", ".rtf", ".txt.rtf", ".htm", ".html", ".doc", ".docx"];
    let problem = match folder {
        _ if !endings.contains(&ending) || path == "/robots.txt" => return None,
        "" => Problem::WrongName { name: name.to_owned() },
        _ if ending.starts_with(".txt") => Problem::NotAtRoot { path: path.to_owned() },
        _ => return None,
    };
    Some(problem.at(None, Severity::Error))
}

/// The checks on how a file is written, which are those that `fix` can act on.
fn mendable(bytes: &[u8], file: &RobotsTxt, catalogue: &Catalogue, origin: Option<&str>) -> Vec<Finding> {
    if let Some(finding) = lint_format(bytes) {
        return vec![finding];
    }
    let mut findings = fields::check(&bytes[..bytes.len().min(SIZE_LIMIT)], catalogue, origin);
    findings.extend(groups::check_runs(file));
    findings
}

/// The one check of [`lint`] that tells whether these bytes are a text file at all.
pub fn lint_format(bytes: &[u8]) -> Option<Finding> {
    let start = &bytes[..bytes.len().min(2048)];
    let text = line::lossy(start).to_lowercase();
    let text = text.trim_start_matches(['\u{FEFF}', ' ', '\t', '\r', '\n']);
    let is_html = text.starts_with('<')
        && ["<!doctype", "<html", "<head", "<body"].iter().any(|tag| text.contains(tag));
    let problem = match start {
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => Some(Problem::Utf16),
        _ if is_html => Some(Problem::HtmlPage),
        [0x1F, 0x8B, ..] | [b'P', b'K', 3, 4, ..] => Some(Problem::NotText),
        _ if text.starts_with("{\\rtf") || start.iter().take(16).any(|&byte| byte == 0) => {
            Some(Problem::NotText)
        }
        _ => None,
    };
    problem.map(|problem| problem.at(None, Severity::Error))
}

fn past_the_limit(bytes: &[u8]) -> Option<Finding> {
    let mut cut = line::lines(bytes).skip_while(|line| line.span.end <= SIZE_LIMIT).peekable();
    let first = cut.peek()?.number;
    let lost = cut.find(|line| line.content_span().end > SIZE_LIMIT && line.record().is_some());
    let problem = Problem::TooLarge { bytes: bytes.len() };
    Some(match lost {
        Some(line) => problem.at(line.number, Severity::Error),
        None => problem.at(first, Severity::Notice),
    })
}

/// White space, and what word processors leave that cannot be seen.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}'..='\u{200F}')
}
