//! The lists of logged URLs: by hits, errors, redirects, and those behind each figure of the budget.

use std::sync::Arc;

use clap::Args;
use epeire_audit::budget::RequestClass;
use epeire_audit::logs::UrlHits;
use epeire_text::Message;

use super::LogFilter;
use crate::arguments::one_of;
use crate::export::RowSink;
use crate::rows::{LoggedUrlRow, write_all};
use crate::{Result, Snapshot};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StatusFilter {
    Exactly(u16),
    /// By its first digit. A 304 goes with the 2xx, since it is no redirect.
    Class(u16),
    Errors,
}

impl StatusFilter {
    pub fn parse(text: &str) -> Result<StatusFilter, Message> {
        match text.trim().to_ascii_lowercase().as_bytes() {
            b"errors" | b"error" => Ok(StatusFilter::Errors),
            b"redirects" | b"redirect" => Ok(StatusFilter::Class(3)),
            &[digit @ b'1'..=b'5', b'x', b'x'] => Ok(StatusFilter::Class((digit - b'0').into())),
            _ => text
                .trim()
                .parse()
                .ok()
                .filter(|status| (100..1000).contains(status))
                .map(StatusFilter::Exactly)
                .ok_or_else(|| message!("error-not-a-status")),
        }
    }

    fn has(self, status: u16) -> bool {
        match self {
            StatusFilter::Exactly(wanted) => status == wanted,
            StatusFilter::Class(class) => epeire_audit::logs::status_class(status) == class,
            StatusFilter::Errors => status >= 400,
        }
    }
}

#[derive(Args, Default)]
pub struct UrlsRequest {
    #[command(flatten)]
    pub filter: LogFilter,
    #[arg(long, value_name = "STATUS", value_parser = StatusFilter::parse)]
    pub status: Option<StatusFilter>,
    #[arg(long, value_name = "CLASS", value_parser = one_of::<RequestClass>(), ignore_case = true)]
    pub class: Option<RequestClass>,
    #[arg(long)]
    pub waste: bool,
    #[arg(long, value_name = "PATTERN")]
    pub pattern: Option<String>,
    #[arg(long, value_name = "TEXT")]
    pub contains: Option<String>,
}

/// The rows that a request selects, the most hits first.
pub struct LoggedUrls {
    all: Arc<Vec<UrlHits>>,
    selected: Vec<usize>,
}

impl LoggedUrls {
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &UrlHits> {
        self.selected.iter().map(|&at| &self.all[at])
    }

    pub fn totals(&self) -> Message {
        message!(
            "logs-url-totals",
            hits = self.rows().map(|row| row.hits).sum::<u64>(),
            urls = UrlHits::count_urls(self.rows()),
            unverified = self.rows().map(|row| row.unverified).sum::<u64>()
        )
    }

    pub fn export<S: RowSink>(&self, sink: &mut S) -> Result<(), S::Error> {
        write_all(sink, self.rows().map(LoggedUrlRow::from))
    }
}

/// As people compare URLs.
fn plain(url: &str) -> String {
    percent_encoding::percent_decode_str(url).decode_utf8_lossy().to_lowercase()
}

impl Snapshot {
    pub fn logged_urls(&self, request: &UrlsRequest) -> Result<LoggedUrls> {
        let selection = request.filter.selection(&self.app)?;
        let crawl = self.crawl_for_logs().map(|crawl| crawl.id);
        let all = self
            .derived
            .logged_urls
            .of(selection.clone())
            .get(|| UrlHits::all(&self.store, crawl, &selection))?;
        let contains = request.contains.as_deref().map(plain);
        // A pattern may be typed without its origin.
        let has_pattern =
            |own: &str, wanted: &str| own == wanted || own.splitn(4, '/').nth(3) == wanted.strip_prefix('/');
        let is_selected = |row: &UrlHits| {
            request.status.is_none_or(|wanted| row.status.is_some_and(|status| wanted.has(status)))
                && request.class.is_none_or(|class| row.class == class)
                && (!request.waste || row.class.is_waste())
                && request
                    .pattern
                    .as_ref()
                    .is_none_or(|wanted| row.pattern.as_ref().is_some_and(|own| has_pattern(own, wanted)))
                && contains
                    .as_ref()
                    .is_none_or(|text| row.url.as_ref().is_some_and(|url| plain(url).contains(text)))
        };
        let selected = (0..all.len()).filter(|&at| is_selected(&all[at])).collect();
        Ok(LoggedUrls { all, selected })
    }
}
