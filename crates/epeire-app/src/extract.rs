//! Values taken from stored pages, by CSS selector or regular expression.

use clap::{ArgGroup, Args};
use epeire_audit::extract::{self, Part, Pattern, TIME_LIMIT};
use epeire_page::filter::Filter;
use serde::Serialize;
use url::Url;

use crate::input::bad_pattern;
use crate::{Error, Result, Snapshot};

#[derive(Args, Default)]
#[command(group(ArgGroup::new("patterns").required(true).multiple(true)))]
pub struct ExtractRequest {
    #[arg(long, alias = "selector", value_name = "SELECTOR", group = "patterns")]
    pub css: Vec<String>,
    #[arg(long, value_name = "REGEX", group = "patterns", allow_hyphen_values = true)]
    pub regex: Vec<String>,
    #[arg(long, value_name = "NAME", conflicts_with = "html", requires = "css")]
    pub attr: Option<String>,
    #[arg(long, requires = "css")]
    pub html: bool,
    #[arg(long)]
    pub raw: bool,
    #[arg(long, value_name = "REGEX")]
    pub include: Vec<String>,
}

/// What one pattern finds on one page.
#[derive(Serialize)]
pub struct Extracted<'a> {
    pub url: &'a Url,
    pub pattern: &'a str,
    pub values: Vec<String>,
}

#[derive(Default, Serialize)]
pub struct ExtractTotals {
    pub searched: u64,
    pub matched: u64,
    /// The crawl missed no page.
    is_complete: bool,
}

impl ExtractTotals {
    pub fn remarks(&self) -> Vec<epeire_text::Message> {
        let incomplete = (!self.is_complete).then(|| message!("extract-incomplete"));
        incomplete
            .into_iter()
            .chain([message!("extract-total", count = self.matched, total = self.searched)])
            .collect()
    }
}

/// A request whose patterns are sound.
pub struct Extraction<'a> {
    request: &'a ExtractRequest,
    patterns: Vec<Pattern>,
    filter: Filter,
    part: Part,
}

impl ExtractRequest {
    pub fn compile(&self) -> Result<Extraction<'_>> {
        let selectors = self
            .css
            .iter()
            .map(|text| Pattern::css(text).ok_or_else(|| message!("error-selector", selector = text)));
        let patterns =
            selectors.chain(self.regex.iter().map(|text| Pattern::regex(text).map_err(bad_pattern)));
        Ok(Extraction {
            request: self,
            patterns: patterns.collect::<Result<_, _>>().map_err(Error::Usage)?,
            filter: Filter::new(&self.include, &[]).map_err(bad_pattern).map_err(Error::Usage)?,
            part: match &self.attr {
                Some(name) => Part::Attribute(name.to_lowercase()),
                None if self.html => Part::Html,
                None => Part::Text,
            },
        })
    }
}

impl Snapshot {
    pub fn extract(
        &self,
        extraction: &Extraction,
        mut visit: impl FnMut(Extracted) -> Result,
    ) -> Result<ExtractTotals> {
        let Extraction { request, patterns, filter, part } = extraction;
        let store = &self.store;
        let crawl = self.crawl()?.id;
        let mut totals =
            ExtractTotals { is_complete: self.summary()?.is_complete(), ..ExtractTotals::default() };
        for page in store.analysed_urls(crawl)?.iter().filter(|page| page.credited_to.is_some()) {
            let url = store.url(page.id)?;
            let markup = filter.includes(&url).then(|| extract::markup(store, crawl, page.id, request.raw));
            let Some(markup) = markup.transpose()?.flatten() else { continue };
            let Some(found) = extract::matches(&markup, patterns, part) else {
                self.app.warn(message!("extract-too-slow", url = url, seconds = TIME_LIMIT.as_secs()));
                continue;
            };
            totals.searched += 1;
            totals.matched += u64::from(found.iter().any(|values| !values.is_empty()));
            for (pattern, values) in request.css.iter().chain(&request.regex).zip(found) {
                visit(Extracted { url: &url, pattern, values })?;
            }
        }
        Ok(totals)
    }
}
