//! The user's choice of URLs, by regular expressions.

use percent_encoding::percent_decode_str;
use regex::Regex;
use url::{Position, Url};

#[derive(Clone, Debug, Default)]
pub struct Filter {
    include: Vec<Regex>,
    exclude: Vec<Regex>,
}

#[derive(Debug)]
pub struct BadPattern {
    pub pattern: String,
    pub detail: String,
}

pub fn compile(pattern: &str) -> Result<Regex, BadPattern> {
    Regex::new(pattern).map_err(|error| {
        let detail =
            error.to_string().lines().last().unwrap_or_default().trim_start_matches("error: ").to_owned();
        BadPattern { pattern: pattern.to_owned(), detail }
    })
}

impl Filter {
    pub fn new(include: &[String], exclude: &[String]) -> Result<Filter, BadPattern> {
        let all =
            |patterns: &[String]| patterns.iter().map(|pattern| compile(pattern)).collect::<Result<_, _>>();
        Ok(Filter { include: all(include)?, exclude: all(exclude)? })
    }

    pub fn includes(&self, url: &Url) -> bool {
        self.include.is_empty() || self.include.iter().any(|pattern| matches(pattern, url))
    }

    /// The first pattern that excludes it.
    pub fn excluding(&self, url: &Url) -> Option<&str> {
        self.exclude.iter().find(|pattern| matches(pattern, url)).map(Regex::as_str)
    }
}

/// People write `^/blog` as often as `^https://`, and `été` rather than its escapes.
fn matches(pattern: &Regex, url: &Url) -> bool {
    [url.as_str(), &url[Position::BeforePath..]].into_iter().any(|text| {
        pattern.is_match(text)
            || (text.contains('%') && pattern.is_match(&percent_decode_str(text).decode_utf8_lossy()))
    })
}
