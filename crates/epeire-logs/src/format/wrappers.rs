//! What syslog, Docker and Kubernetes put around a line.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use super::scan::Scanner;
use super::time::month;

/// As for any line.
const JOINED_LIMIT: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Wrapper {
    Syslog,
    Docker,
    Kubernetes,
}

pub(super) enum Unwrapped<'a> {
    Bare,
    Inside(Cow<'a, [u8]>, Wrapper),
    /// It goes on in the next.
    Partial,
}

#[derive(Default)]
pub(super) struct Unwrapper {
    begun: Vec<u8>,
}

#[derive(Deserialize)]
struct DockerLine {
    log: String,
}

fn is_iso_time(word: &[u8]) -> bool {
    matches!(word, [_, _, _, _, b'-', _, _, b'-', _, _, b'T', ..])
}

/// After the time: a host, then a tag that ends with a colon.
fn after_tag<'a>(mut rest: Scanner<'a>) -> Option<&'a [u8]> {
    let is_a_tag = |word: &[u8]| word.ends_with(b":") && !word.ends_with(b"::");
    (is_a_tag(rest.word()?) || is_a_tag(rest.word()?)).then_some(rest.0)
}

fn syslog(line: &[u8]) -> Option<&[u8]> {
    let line = if line[0] == b'<' { &line[memchr::memchr(b'>', line)? + 1..] } else { line };
    let mut rest = Scanner(line);
    match rest.word()? {
        b"1" => {
            (0..5).try_for_each(|_| rest.word().map(drop))?;
            if !rest.is_at(b'[') {
                return rest.word().map(|_| rest.0);
            }
            let end = memchr::memmem::find_iter(rest.0, b"] ").find(|&at| rest.0[at - 1] != b'\\')?;
            Some(&rest.0[end + 1..])
        }
        time if is_iso_time(time) => after_tag(rest),
        name => month(name).and(rest.word()).and(rest.word()).and_then(|_| after_tag(rest)),
    }
}

impl Unwrapper {
    fn join<'a>(&mut self, piece: Cow<'a, [u8]>, is_whole: bool, wrapper: Wrapper) -> Unwrapped<'a> {
        if is_whole && self.begun.is_empty() {
            return Unwrapped::Inside(piece, wrapper);
        }
        self.begun.extend(&*piece);
        if is_whole || self.begun.len() > JOINED_LIMIT {
            Unwrapped::Inside(std::mem::take(&mut self.begun).into(), wrapper)
        } else {
            Unwrapped::Partial
        }
    }

    /// For a line that is not empty.
    pub fn unwrap<'a>(&mut self, line: &'a [u8]) -> Unwrapped<'a> {
        if line.starts_with(b"{\"log\":")
            && let Ok(DockerLine { log }) = serde_json::from_slice(line)
        {
            // It splits lines at 16 KiB.
            let is_whole = log.ends_with('\n') || log.len() < 16_000;
            return self.join(log.into_bytes().into(), is_whole, Wrapper::Docker);
        }
        let is_timed = is_iso_time(line);
        if (is_timed || line[0] == b'<' || line.get(3) == Some(&b' '))
            && let Some(inner) = syslog(line)
        {
            return Unwrapped::Inside(inner.into(), Wrapper::Syslog);
        }
        let Some(rest) = is_timed.then(|| Some(&line[memchr::memchr(b' ', line)? + 1..])).flatten() else {
            return Unwrapped::Bare;
        };
        match rest.strip_prefix(b"stdout ").or(rest.strip_prefix(b"stderr ")) {
            Some([flag, b' ', inner @ ..]) => self.join(inner.into(), *flag != b'P', Wrapper::Kubernetes),
            // AWS's Classic balancer begins with its time too.
            _ if rest.starts_with(b"{")
                || memchr::memmem::find(rest, b" [").is_some_and(|at| !rest[..at].contains(&b'"')) =>
            {
                Unwrapped::Inside(rest.into(), Wrapper::Docker)
            }
            _ => Unwrapped::Bare,
        }
    }
}
