//! One rule's pattern, and the part of a URL that it is compared with.

use std::borrow::Cow;
use std::fmt::Write;

use memchr::memmem;

/// Percent-encodes what is not ASCII and upper-cases existing escapes. Nothing is decoded.
pub(crate) fn escape(bytes: &[u8]) -> String {
    let mut escaped = String::with_capacity(bytes.len());
    let mut hex_digits_left = 0;
    for (at, &byte) in bytes.iter().enumerate() {
        if hex_digits_left > 0 {
            hex_digits_left -= 1;
            escaped.push(byte.to_ascii_uppercase().into());
        } else if byte.is_ascii() {
            let digits = bytes.get(at + 1..at + 3);
            if byte == b'%' && digits.is_some_and(|pair| pair.iter().all(u8::is_ascii_hexdigit)) {
                hex_digits_left = 2;
            }
            escaped.push(byte.into());
        } else {
            let _ = write!(escaped, "%{byte:02X}");
        }
    }
    escaped
}

/// The path and query of a URL, or of a bare path, escaped as patterns are.
pub(crate) fn path_of(url: &str) -> Cow<'_, str> {
    let url = &url[..memchr::memchr(b'#', url.as_bytes()).unwrap_or(url.len())];
    let path = if url.starts_with('/') {
        url
    } else {
        let delimiter = |text: &str| memchr::memchr2(b'/', b'?', text.as_bytes()).unwrap_or(text.len());
        let (before, rest) = url.split_at(delimiter(url));
        match rest.strip_prefix("//") {
            Some(host_onwards) if before.ends_with(':') => &host_onwards[delimiter(host_onwards)..],
            _ => rest,
        }
    };
    if !path.starts_with('/') {
        Cow::Owned(format!("/{}", escape(path.as_bytes())))
    } else if path.is_ascii() && memchr::memchr(b'%', path.as_bytes()).is_none() {
        Cow::Borrowed(path)
    } else {
        Cow::Owned(escape(path.as_bytes()))
    }
}

/// A pattern cut at its wildcards.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Pattern {
    /// What the path starts with.
    pub prefix: Box<[u8]>,
    /// What follows in order, each after a `*`. None is empty.
    pub pieces: Vec<Box<[u8]>>,
    /// Whether the last literal must end the path.
    pub anchored: bool,
}

impl Pattern {
    pub fn new(pattern: &str) -> Pattern {
        let (body, anchored) = match pattern.strip_suffix('$') {
            Some(body) => (body, !body.ends_with('*')),
            None => (pattern, false),
        };
        let mut literals = body.split('*').map(str::as_bytes);
        let prefix = literals.next().unwrap_or_default().into();
        Pattern {
            prefix,
            pieces: literals.filter(|piece| !piece.is_empty()).map(Box::from).collect(),
            anchored,
        }
    }

    /// Taking each piece at its first occurrence is always right, so nothing backtracks.
    pub fn matches(&self, path: &[u8]) -> bool {
        let Some(mut rest) = path.strip_prefix(&*self.prefix) else { return false };
        let mut pieces = self.pieces.as_slice();
        if self.anchored {
            let Some((last, others)) = pieces.split_last() else { return rest.is_empty() };
            let Some(middle) = rest.strip_suffix(&**last) else { return false };
            (rest, pieces) = (middle, others);
        }
        pieces.iter().all(|piece| find(rest, piece).map(|at| rest = &rest[at + piece.len()..]).is_some())
    }
}

fn find(haystack: &[u8], needle: &[u8]) -> Option<usize> {
    // On a short path, setting up a searcher costs more than the search.
    if haystack.len() > 256 {
        return memmem::find(haystack, needle);
    }
    memchr::memchr_iter(needle[0], haystack).find(|&at| haystack[at..].starts_with(needle))
}
