//! A robots.txt named on the command line: a file, or a site to ask.

use epeire_crawl::{Lookup, Settings};
use epeire_store::{Failure, RobotsOutcome};
use url::Url;

use crate::context::Context;
use crate::fatal::{Fatal, Outcome};
use crate::input::{self, Source};

/// Far past what Google reads, so that a file can be shown or mended whole.
const READ_LIMIT: u64 = 16 << 20;

pub struct Loaded {
    pub bytes: Vec<u8>,
    pub site: Option<Url>,
}

pub fn unreachable(site: &Url, failure: &Failure) -> Fatal {
    Fatal::Failed(say!(
        "robots-source-unreachable",
        origin = site.origin().ascii_serialization(),
        failure = failure
    ))
}

pub fn load(context: &Context, argument: &str) -> Outcome<Loaded> {
    let typed = match Source::of(argument) {
        Source::File(path) => return Ok(Loaded { bytes: input::read_bytes(&path, READ_LIMIT)?, site: None }),
        Source::Web(typed) => typed,
    };
    let mut lookup = Lookup::new(&Settings::default())?;
    let site = lookup.resolve(&typed)?;
    let file = lookup.robots(&site);
    match &file.outcome {
        RobotsOutcome::Unreachable { failure } => return Err(unreachable(&site, failure)),
        RobotsOutcome::Found { .. } => {}
        outcome => context.note(&say!("note-robots", origin = file.origin, robots = outcome)),
    }
    Ok(Loaded { bytes: file.content, site: Some(site) })
}
