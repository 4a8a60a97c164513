//! What users type or hand over: URLs, lists of them, baselines and drafts.

pub(crate) mod baseline;

use std::path::{Path, PathBuf};

pub use epeire_crawl::TypedUrl;
use epeire_page::filter::BadPattern;
use epeire_table::url_list::UrlList;
pub(crate) use epeire_table::url_list::looks_like_a_host;
use epeire_text::Message;

use crate::files::{name_of, read_bytes, read_whole};
use crate::{App, Error, Result};

/// More of a mistyped URL would hide the rest of the message.
const URL_QUOTED: usize = 200;

/// An argument that names either a file or something on the web.
pub enum Source {
    File(PathBuf),
    Web(TypedUrl),
}

impl Source {
    pub fn of(argument: &str) -> Source {
        let is_web = |typed: &TypedUrl| !typed.scheme_is_guessed || looks_like_a_host(argument);
        let typed = TypedUrl::parse(argument).filter(|typed| !Path::new(argument).is_file() && is_web(typed));
        typed.map_or_else(|| Source::File(argument.into()), Source::Web)
    }
}

/// Notes how the list was read.
pub(crate) fn read_url_list(app: &App, path: &Path) -> Result<UrlList> {
    let list =
        UrlList::read(&app.text().say(&name_of(path)), &read_whole(path, epeire_table::read::SIZE_LIMIT)?)?;
    list.notes.iter().for_each(|note| app.note(note.clone()));
    Ok(list)
}

pub fn typed_url(typed: &str) -> Result<TypedUrl> {
    TypedUrl::parse(typed).ok_or_else(|| not_a_url(typed))
}

pub fn not_a_url(typed: &str) -> Error {
    let shown = without_password(typed);
    Error::Usage(message!("error-not-a-url", address = shown[..shown.floor_char_boundary(URL_QUOTED)]))
}

/// In a malformed URL a password may hold any character, so all that lies before the last `@` is hidden.
pub fn without_password(typed: &str) -> String {
    let Some((before, host)) = typed.rsplit_once('@') else { return typed.to_owned() };
    let start = before.find("://").map_or(0, |at| at + 3);
    match before[start..].contains(':') && !before.starts_with("mailto:") {
        true => format!("{}***@{host}", &before[..start]),
        false => typed.to_owned(),
    }
}

pub fn bad_pattern(bad: BadPattern) -> Message {
    message!("error-pattern", pattern = bad.pattern, detail = bad.detail)
}

/// A robots.txt to try in place of the site's.
pub fn read_draft(path: &Path) -> Result<Vec<u8>> {
    let content = read_bytes(path, epeire_robots::SIZE_LIMIT as u64)?;
    let Some(detail) = format_fault(&content) else { return Ok(content) };
    Err(Error::Usage(message!("in-file", path = name_of(path), detail = detail)))
}

/// Why Google would find no rule in a draft, and what to do.
pub(crate) fn format_fault(content: &[u8]) -> Option<Message> {
    let finding = epeire_robots::lint_format(content)?;
    Some(message!(
        "two-sentences",
        first = Message::of("lint", &finding),
        second = Message::of("mend", &finding)
    ))
}
