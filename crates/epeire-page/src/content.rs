//! A page's own text: without its navigation, then without the lines that its site repeats.

use rustc_hash::{FxHashMap, FxHashSet};
use xxhash_rust::xxh3::xxh3_64;

/// These enclose what `data-nosnippet` covers, within one line. Projects store them.
const HIDE: char = '\x0E';
const SHOW: char = '\x0F';
/// A line is the site's if it is on most pages and on this many, or else on all of a few.
const MANY_PAGES: usize = 5;
const A_FEW_PAGES: usize = 3;

/// Text with one line to a block.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Content(String);

impl From<String> for Content {
    fn from(text: String) -> Content {
        Content(text)
    }
}

pub(crate) struct ContentBuilder(String);

impl ContentBuilder {
    pub fn with_capacity(bytes: usize) -> ContentBuilder {
        ContentBuilder(String::with_capacity(bytes))
    }

    pub fn push(&mut self, stretch: &str, is_unquotable: bool) {
        if !is_unquotable {
            return self.0.push_str(stretch);
        }
        for line in stretch.split_inclusive('\n') {
            let words = line.trim_end_matches('\n');
            self.0.push(HIDE);
            self.0.push_str(words);
            self.0.push(SHOW);
            self.0.push_str(&line[words.len()..]);
        }
    }

    pub fn part_words(&mut self) {
        if self.0.ends_with(char::is_alphanumeric) {
            self.0.push(' ');
        }
    }

    pub fn finish(mut self) -> Content {
        self.0.truncate(self.0.trim_ascii_end().len());
        Content(self.0)
    }
}

impl Content {
    /// It may hold control characters, which count as white space.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The stretches that a snippet may show.
    pub fn quotable(&self) -> impl Iterator<Item = &str> {
        let mut parts = self.0.split(HIDE);
        parts.next().into_iter().chain(parts.filter_map(|part| Some(part.split_once(SHOW)?.1)))
    }

    /// The main text.
    pub fn without(self, repeated: &RepeatedLines) -> Content {
        if repeated.0.is_empty() {
            return self;
        }
        let mut text = String::with_capacity(self.0.len());
        text.extend(self.0.split_inclusive('\n').filter(|line| !repeated.contains(line)));
        Content(text)
    }
}

/// Hashes of the lines that belong to a site rather than to a page. Projects store them.
#[derive(Clone, Debug, Default)]
pub struct RepeatedLines(pub FxHashSet<u64>);

fn hash(line: &str) -> u64 {
    xxh3_64(line.trim_ascii().as_bytes())
}

impl RepeatedLines {
    pub fn contains(&self, line: &str) -> bool {
        self.0.contains(&hash(line))
    }
}

/// Counts the pages on which each line stands. Give it pages that differ from each other.
#[derive(Default)]
pub struct LineCensus {
    pages: usize,
    /// With the last page that was counted.
    counts: FxHashMap<u64, (u32, u32)>,
}

impl LineCensus {
    pub fn add(&mut self, page: &Content) {
        self.pages += 1;
        for line in page.0.lines() {
            let (count, last) = self.counts.entry(hash(line)).or_default();
            *count += u32::from(std::mem::replace(last, self.pages as u32) != self.pages as u32);
        }
    }

    pub fn repeated(self) -> impl Iterator<Item = u64> {
        let needed = (self.pages / 2 + 1).max(self.pages.clamp(A_FEW_PAGES, MANY_PAGES));
        self.counts.into_iter().filter(move |(_, (count, _))| *count as usize >= needed).map(|(line, _)| line)
    }
}
