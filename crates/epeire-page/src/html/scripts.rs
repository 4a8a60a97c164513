//! Sums up the scripts of a page, so that pages which would render alike can be told without rendering.

use xxhash_rust::xxh3::xxh3_64;

use super::tokens::Tag;

/// The start of an inline script is enough to tell it from another.
const LETTERS_READ: usize = 120;
/// Handlers that run with no action of the user.
const HANDLERS: [&str; 2] = ["onload", "onpageshow"];

/// Does not depend on the order of the scripts, nor on how often one is repeated.
#[derive(Default)]
pub(super) struct Scripts(Vec<u64>);

pub(super) fn is_executable(tag: &Tag) -> bool {
    let kind = tag.get("type").unwrap_or_default().trim().to_ascii_lowercase();
    kind.is_empty() || kind.ends_with("module") || kind.contains("javascript") || kind.contains("ecmascript")
}

impl Scripts {
    /// Versions and ids differ from page to page, so queries and digits are left out.
    pub fn add_file(&mut self, src: &str) {
        let name = src.split('?').next().unwrap_or_default().rsplit('/').next().unwrap_or_default();
        self.0.push(xxh3_64(&name.bytes().filter(u8::is_ascii_alphabetic).collect::<Vec<_>>()));
    }

    /// So does the data in an inline script: only the letters outside its strings are kept.
    pub fn add_inline(&mut self, code: &[u8]) {
        let mut quote = None;
        let is_code = |byte: &u8| {
            if matches!(byte, b'"' | b'\'' | b'`') && quote.is_none_or(|open| open == *byte) {
                quote = quote.xor(Some(*byte));
            }
            quote.is_none() && byte.is_ascii_alphabetic()
        };
        let letters: Vec<u8> = code.iter().copied().filter(is_code).take(LETTERS_READ).collect();
        self.0.extend((!letters.is_empty()).then(|| xxh3_64(&letters)));
    }

    pub fn add_handlers(&mut self, tag: &Tag) {
        HANDLERS.iter().filter_map(|name| tag.get(name)).for_each(|code| self.add_inline(code.as_bytes()));
    }

    pub fn signature(mut self) -> Option<u64> {
        self.0.sort_unstable();
        self.0.dedup();
        self.0.into_iter().reduce(|all, one| all.rotate_left(7) ^ one)
    }
}
