//! The links that mean just what they look like, which are nearly all. A test holds them to the parser.

use url::{Position, Url};

use crate::byte_set::byte_set;

/// The bytes that the URL standard copies as they are, in a path and in a query.
const KEPT: [bool; 256] =
    byte_set(b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./%?=&+,~");

/// What the links of one page are joined to.
pub(super) struct Folder {
    /// From the scheme to the last slash of the path.
    address: String,
    origin_length: usize,
}

impl Folder {
    /// For an http(s) URL. Its credentials are left out, as in any URL to crawl.
    pub fn of(base: &Url) -> Folder {
        let origin = [base.scheme(), "://", &base[Position::BeforeHost..Position::BeforePath]].concat();
        let folder = base.path().trim_end_matches(|c| c != '/');
        Folder { origin_length: origin.len(), address: origin + folder }
    }

    /// `None` for a link that needs the parser.
    pub fn join(&self, href: &str) -> Option<String> {
        let root = self.address.get(..=self.origin_length)?;
        let href = href.strip_suffix('#').unwrap_or(href);
        let (mut folder, mut rest) = match href.as_bytes() {
            [] | [b'?', ..] | [b'/', b'/', ..] => return None,
            [b'/', ..] => (root, &href[1..]),
            [b'h', b't', b't', b'p', ..] if let Some(rest) = href.strip_prefix(root) => (root, rest),
            [b'h', b't', b't', b'p', ..] if let Some(rest) = after_a_plain_domain(href) => {
                return is_plain(rest).then(|| href.to_owned());
            }
            _ => (&self.address[..], href),
        };
        while let Some(after) = rest.strip_prefix("../") {
            rest = after;
            let slash = folder.as_bytes()[..folder.len() - 1].iter().rposition(|&byte| byte == b'/')?;
            folder = &folder[..=slash.max(self.origin_length)];
        }
        is_plain(rest).then(|| String::with_capacity(folder.len() + rest.len()) + folder + rest)
    }
}

/// The path of a URL on a domain in lower-case ASCII. One that ends in a number may be an IP address.
fn after_a_plain_domain(href: &str) -> Option<&str> {
    let (domain, path) =
        href.strip_prefix("https://").or_else(|| href.strip_prefix("http://"))?.split_once('/')?;
    let is_plain = |label: &[u8]| {
        label.first().is_some_and(u8::is_ascii_lowercase)
            && !label.starts_with(b"xn--")
            && label.iter().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
    };
    domain.as_bytes().split(|&byte| byte == b'.').all(is_plain).then_some(path)
}

/// A segment that starts with `.` or `%` may be `..`, in one of its spellings.
fn is_plain(path: &str) -> bool {
    let mut previous = b'/';
    path.bytes().fold(true, |is_plain, byte| {
        let starts_segment = std::mem::replace(&mut previous, byte) == b'/';
        is_plain & KEPT[usize::from(byte)] & !(starts_segment & matches!(byte, b'.' | b'%'))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::address::relative;

    #[test]
    fn a_plain_link_leads_where_the_parser_says() {
        let pieces: Vec<&str> =
            "a|B|x.html|/|/|/|../|../|./|.|..|%2e|%2E|%41|%|?|=|&|+|,|~|-|_|#|:|@| |\t|\\|'|é|\
                                 https://example.com|https://example.com/|http://example.com:81/|https:|https://|http://b.|xn--|0x|1"
                .split('|')
                .collect();
        let mut random = fastrand::Rng::with_seed(5);
        let mut text = |most| -> String {
            (0..random.usize(..=most)).map(|_| pieces[random.usize(..pieces.len())]).collect()
        };
        let mut joined = 0;
        for origin in ["https://example.com", "http://user:pass@example.com:81"].repeat(20_000) {
            let base = Url::parse(&format!("{origin}/{}", text(6))).unwrap();
            let href = text(5);
            if let Some(address) = Folder::of(&base).join(&href) {
                assert_eq!(Some(address), relative(&base, &href).map(String::from), "{href:?} on {base}");
                joined += 1;
            }
        }
        assert!(joined > 5000, "{joined}");
    }
}
