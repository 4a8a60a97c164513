//! The requests that lead to nothing indexable, by kind and by URL pattern.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use epeire_model::{CrawlId, Evidence, FileType, UrlId};
use epeire_store::{Result, Store};
use epeire_text::{Message, Text};
use schemars::JsonSchema;
use serde::Serialize;
use url::Url;

use super::account::PatternHits;
use super::classes::share;
use super::closing::RuleTester;
use super::{Classifier, Closing, RequestClass, Topic};

/// Each rule is tried on every URL, so only the largest wastes get one.
const RULES_PROPOSED: usize = 30;
/// Of a pattern's logged URLs, those whose links are looked up.
const LINKS_SOUGHT: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum WasteKind {
    #[serde(rename = "no-304")]
    No304,
    Lastmod,
    #[serde(untagged)]
    Class(RequestClass),
}

impl WasteKind {
    /// It costs requests on later visits, and may overlap the other kinds.
    pub fn is_paid_later(self) -> bool {
        !matches!(self, WasteKind::Class(_))
    }
}

#[derive(Debug, Serialize)]
pub struct Waste {
    pub kind: WasteKind,
    pub pattern: String,
    /// Whether it is part of the share that is called waste.
    pub is_waste: bool,
    /// Of the crawl.
    pub requests: u64,
    pub percent: f64,
    /// These three are Googlebot's, if the project has logs.
    pub hits: Option<u64>,
    pub hit_percent: Option<f64>,
    pub urls: Option<u64>,
    pub example: String,
    pub topic: Option<Topic>,
    /// The crawl met one of its URLs in a link or a sitemap.
    pub is_linked: bool,
    pub closing: Option<Closing>,
    #[serde(skip)]
    pub(super) has_one_path: bool,
}

impl Waste {
    pub fn remedy(&self, text: &Text) -> String {
        let saving =
            Message::of("saving", &self.kind).with("topic", self.topic).with("is_linked", self.is_linked);
        let closing = self.closing.iter().map(|closing| text.describe("closing", closing));
        [text.say(&saving)].into_iter().chain(closing).collect::<Vec<_>>().join(" ")
    }

    /// The lines of robots.txt that would end it safely.
    pub fn rules(&self) -> &[String] {
        if let Some(Closing::Safe { rules }) = &self.closing { rules } else { &[] }
    }

    fn add_url(&mut self, url: &str) {
        self.has_one_path &= url.split('?').next() == self.example.split('?').next();
    }
}

pub(super) struct WasteTotals<'a> {
    store: &'a Store,
    crawl: CrawlId,
    classifier: &'a Classifier,
    entries: BTreeMap<(WasteKind, String), Waste>,
}

impl<'a> WasteTotals<'a> {
    pub fn new(store: &'a Store, crawl: CrawlId, classifier: &'a Classifier) -> Result<WasteTotals<'a>> {
        let mut totals = WasteTotals { store, crawl, classifier, entries: BTreeMap::new() };
        store.each_finding(crawl, None, |finding| {
            if !["no-conditional-get", "sitemap-lastmod-inaccurate"].contains(&finding.check.as_str()) {
                return;
            }
            let (kind, pattern, count) = match finding.detail() {
                Some(Evidence::NoConditionalGet { section, count, .. }) => {
                    (WasteKind::No304, section + "*", count)
                }
                Some(Evidence::SitemapLastmodInaccurate { count, .. }) => {
                    (WasteKind::Lastmod, finding.cause.unwrap_or(finding.url.clone()), count)
                }
                _ => return,
            };
            totals.add_requests(kind, pattern, count as u64, &finding.url);
        })?;
        Ok(totals)
    }

    fn entry(&mut self, kind: WasteKind, pattern: String, example: &str) -> &mut Waste {
        let topic = || match kind {
            WasteKind::Class(RequestClass::Parameter) => {
                Topic::of_variant(self.classifier.parameter_of(&Url::parse(example).ok()?))
            }
            _ => (FileType::of(example) == FileType::Image).then_some(Topic::Image),
        };
        self.entries.entry((kind, pattern)).or_insert_with_key(|(_, pattern)| Waste {
            kind,
            pattern: pattern.clone(),
            is_waste: matches!(kind, WasteKind::Class(class) if class.is_waste()),
            requests: 0,
            percent: 0.0,
            hits: None,
            hit_percent: None,
            urls: None,
            example: example.to_owned(),
            topic: topic(),
            is_linked: false,
            closing: None,
            has_one_path: true,
        })
    }

    fn add_requests(&mut self, kind: WasteKind, pattern: String, requests: u64, url: &str) {
        let waste = self.entry(kind, pattern, url);
        waste.requests += requests;
        waste.is_linked = true;
        waste.add_url(url);
        if url < waste.example.as_str() {
            url.clone_into(&mut waste.example);
        }
    }

    /// For a page that the crawl fetched.
    pub fn add_crawled(&mut self, id: UrlId, url: &Url) -> RequestClass {
        let class = self.classifier.of_crawled(url, id);
        if class.has_remedy() {
            self.add_requests(
                WasteKind::Class(class),
                self.classifier.pattern(class, url, Some(id)),
                1,
                url.as_str(),
            );
        }
        class
    }

    pub fn add_logged(&mut self, group: &PatternHits) -> Result<()> {
        let mut is_linked = false;
        for id in group.rows.iter().filter_map(|row| row.page).take(LINKS_SOUGHT) {
            let page = self.store.indexability(self.crawl, id)?;
            is_linked |= page.is_some_and(|page| page.found_on.is_some() || page.in_sitemap == Some(true));
        }
        let urls = || group.rows.iter().filter_map(|row| row.url.as_deref());
        let most_requested = urls().next().unwrap_or_default();
        let waste = self.entry(WasteKind::Class(group.class), group.pattern.to_owned(), most_requested);
        urls().for_each(|url| waste.add_url(url));
        most_requested.clone_into(&mut waste.example);
        waste.hits = Some(group.hits);
        waste.urls = Some(crate::logs::UrlHits::count_urls(group.rows.iter().copied()));
        waste.is_linked |= is_linked;
        Ok(())
    }

    /// The waste, then the 4xx, then what is paid later. In each, the most hits and then the most requests come first.
    pub fn close(self, requests: u64, hits: Option<u64>, tester: &RuleTester) -> Vec<Waste> {
        let mut all: Vec<Waste> = self.entries.into_values().collect();
        for waste in &mut all {
            waste.percent = share(waste.requests, requests);
            if let Some(total) = hits.filter(|_| !waste.kind.is_paid_later()) {
                waste.hit_percent = Some(share(*waste.hits.get_or_insert(0), total));
                waste.urls.get_or_insert(0);
            }
        }
        all.sort_by_key(|waste| {
            (waste.kind.is_paid_later(), !waste.is_waste, Reverse((waste.hits, waste.requests)))
        });
        let mut tried = 0;
        for waste in &mut all {
            waste.closing = (tried < RULES_PROPOSED).then(|| tester.closing(waste)).flatten();
            tried += usize::from(waste.closing.is_some());
        }
        all
    }
}
