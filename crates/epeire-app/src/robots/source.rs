//! A robots.txt that the user names: a file, or a site to ask.

use std::path::Path;

use epeire_crawl::Lookup;
use epeire_model::{Failure, RobotsFile, RobotsOutcome};
use epeire_robots::RobotsTxt;
use epeire_text::Message;
use url::Url;

use crate::input::Source;
use crate::{App, Error, Result, Snapshot, files};

/// Far past what Google reads, so that a file can be shown or fixed whole.
const READ_LIMIT: u64 = 16 << 20;

pub struct Loaded {
    pub bytes: Vec<u8>,
    pub site: Option<Url>,
}

impl Loaded {
    pub fn parsed(&self) -> RobotsTxt {
        RobotsTxt::parse(&self.bytes)
    }
}

impl Snapshot {
    /// The file that the crawl read at the site's origin. That is the draft, if it obeyed one.
    pub(crate) fn crawled_robots(&self) -> Result<Loaded> {
        let home = self.home()?;
        let origin = home.origin().ascii_serialization();
        let file = self.robots_files()?.into_iter().rfind(|file| file.origin == origin);
        let file = file.ok_or_else(|| Error::Failed(message!("robots-not-stored", origin = origin)))?;
        usable(&self.app, file, Url::clone(&home))
    }
}

pub fn read_file(path: &Path) -> Result<Vec<u8>> {
    files::read_whole(path, READ_LIMIT)
}

/// A draft put on a server, as opposed to the site's robots.txt or one of its pages.
pub fn names_another_file(url: &Url) -> bool {
    url.path() != "/robots.txt" && url.path().to_lowercase().ends_with(".txt")
}

pub fn fetch_file(lookup: &mut Lookup, url: &Url) -> Result<Vec<u8>> {
    let file = lookup.robots_at(url);
    let failure = match file.outcome {
        RobotsOutcome::Found { .. } | RobotsOutcome::Draft => return Ok(file.content),
        RobotsOutcome::Absent { status } => message!("failure-status", status = status),
        RobotsOutcome::BadRedirect => message!("sitemap-bad-redirect"),
        RobotsOutcome::Unreachable { failure } => Message::of("failure", &failure),
    };
    Err(Error::Failed(message!("error-read", path = url, detail = failure)))
}

pub fn unreachable(site: &Url, failure: &Failure) -> Message {
    let id = if failure.advice_if_own().is_some() { "no-connection" } else { "robots-source-unreachable" };
    message!(id, origin = site.origin().ascii_serialization(), failure = failure)
}

/// Remarks on a file in which Google would find no rules, since every answer then misleads.
pub fn load(app: &App, argument: &str) -> Result<Loaded> {
    let loaded = load_as_it_is(app, argument)?;
    if let Some(finding) = epeire_robots::lint_format(&loaded.bytes) {
        app.note(message!(
            "in-file",
            path = crate::input::without_password(argument),
            detail = Message::of("lint", &finding)
        ));
    }
    Ok(loaded)
}

fn load_as_it_is(app: &App, argument: &str) -> Result<Loaded> {
    let typed = match Source::of(argument) {
        Source::File(path) => return Ok(Loaded { bytes: read_file(&path)?, site: None }),
        Source::Web(typed) => typed,
    };
    let (mut lookup, site) = app.look_up(&typed)?;
    if names_another_file(&site) {
        app.note(message!("robots-other-file", url = site));
        return Ok(Loaded { bytes: fetch_file(&mut lookup, &site)?, site: Some(site) });
    }
    usable(app, lookup.robots(&site), site)
}

/// A file that is missing allows everything, and one that cannot be read says nothing.
fn usable(app: &App, file: RobotsFile, site: Url) -> Result<Loaded> {
    match &file.outcome {
        RobotsOutcome::Unreachable { failure } => return Err(Error::Failed(unreachable(&site, failure))),
        RobotsOutcome::Found { .. } => {}
        outcome => app.note(message!("note-robots", origin = file.origin, robots = outcome)),
    }
    Ok(Loaded { bytes: file.content, site: Some(site) })
}
