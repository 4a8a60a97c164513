//! Findings grouped by check and by cause, and ranked.

use std::cmp::Reverse;

use epeire_model::{CrawlId, Severity};
use epeire_store::{Result, Store, StoredFinding};
use epeire_text::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::aggregates::Aggregates;
use crate::cms::Cms;
use crate::finding_totals::{CauseTotal, CheckTotal, FindingTotals};
use crate::priorities::{click_stake, rounded, stake};
use crate::{AcceptedGroup, Advice, KindCount, SetAside};

/// The findings that one change would fix, or else a single one.
#[derive(Debug, Serialize)]
pub struct Cause {
    pub count: u64,
    pub weight: f64,
    /// Each URL's are counted once.
    pub clicks: u64,
    /// The most important.
    pub example: StoredFinding,
}

/// The findings of one check and one severity.
#[derive(Debug, Serialize)]
pub struct Section {
    pub check: String,
    pub severity: Severity,
    pub count: u64,
    /// Fewer than `count` when a URL has several findings.
    pub urls: u64,
    pub weight: f64,
    /// From 0 to 1: the share of the indexable pages that is hit, weighed by their importance and by the effect.
    pub stake: f64,
    /// Each URL's are counted once. `None` if those of no URL are known.
    pub clicks: Option<u64>,
    /// The same as `stake`, from the share of the site's clicks. `None` if the project has no clicks.
    #[serde(skip)]
    pub(crate) click_stake: Option<f64>,
    pub advice: Option<Advice>,
    pub cause_count: u64,
    /// Those of highest impact.
    pub causes: Vec<Cause>,
}

#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Segment {
    pub segment: String,
    pub pages: u64,
    pub indexable: u64,
    pub errors: u64,
    pub warnings: u64,
    pub notices: u64,
}

/// The clicks of the URLs that have an error. Each URL's are counted once.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct ClicksAtStake {
    pub clicks: u64,
    pub urls: u64,
    /// Those of the whole site.
    pub total: u64,
    /// They come from a filtered export.
    pub is_filtered: bool,
}

#[derive(Debug, Serialize)]
pub struct Report {
    /// Alerts first, then by severity, then by clicks, then by stake. Accepted findings are left out.
    pub sections: Vec<Section>,
    /// `None` unless a URL with clicks has an error.
    pub at_stake: Option<ClicksAtStake>,
    /// Largest first.
    pub segments: Vec<Segment>,
    pub cms: Option<String>,
    /// The URLs that are not meant for search, and so draw no finding.
    pub by_design: Vec<KindCount>,
    pub accepted: Vec<AcceptedGroup>,
}

impl Report {
    pub fn of(store: &Store, crawl: CrawlId) -> Result<Report> {
        match Aggregates::stored(store, crawl)? {
            Some(stored) => Report::from_totals(store, crawl, stored.findings),
            None => Report::of_some(store, crawl, |_| true),
        }
    }

    pub fn of_some(
        store: &Store,
        crawl: CrawlId,
        is_shown: impl FnMut(&StoredFinding) -> bool,
    ) -> Result<Report> {
        Report::from_totals(store, crawl, FindingTotals::count(store, crawl, is_shown)?)
    }

    fn from_totals(store: &Store, crawl: CrawlId, totals: FindingTotals) -> Result<Report> {
        let FindingTotals { checks, at_stake, segments } = totals;
        let known = segments.iter().map(|segment| segment.pages).sum();
        let indexable = segments.iter().map(|segment| segment.indexable).sum();
        let set_aside = SetAside::of(store, crawl)?;
        let cms = set_aside.cms.as_deref().and_then(Cms::named);
        let cause = |CauseTotal { count, weight, clicks, example }| Cause {
            count,
            weight,
            clicks,
            example: example.0,
        };
        let section =
            |((check, severity), CheckTotal { count, urls, weight, clicks, cause_count, causes })| {
                let causes: Vec<Cause> = causes.into_iter().map(cause).collect();
                let advice = causes.iter().find_map(|cause| cms?.advice(&cause.example));
                let mut section = Section {
                    check,
                    severity,
                    count,
                    urls,
                    weight,
                    stake: 0.0,
                    clicks,
                    click_stake: None,
                    advice,
                    cause_count,
                    causes,
                };
                section.stake = stake(&section, indexable, known);
                section.click_stake = click_stake(&section, at_stake.total, known);
                section
            };
        let mut sections: Vec<Section> = checks.into_iter().map(section).collect();
        sections.sort_by_key(|section| {
            Reverse((
                section.alert_rank().map(Reverse),
                section.severity,
                section.click_stake.map(rounded),
                rounded(section.stake),
            ))
        });
        Ok(Report {
            sections,
            at_stake: Some(at_stake).filter(|at_stake| at_stake.clicks > 0),
            segments,
            by_design: set_aside.kinds(),
            cms: set_aside.cms,
            accepted: set_aside.accepted,
        })
    }

    /// The errors that can keep the whole site out of search, in plain words.
    pub fn alerts(&self) -> Vec<Message> {
        self.sections.iter().filter_map(Section::alert).collect()
    }

    /// The one line that stands for them all.
    pub fn by_design_summary(&self) -> Option<Message> {
        let count: u64 = self.by_design.iter().map(|row| row.count).sum();
        let kind = |row: &KindCount| {
            message!("by-design-part", kind = Message::of("by-design-kind", &row.kind), count = row.count)
        };
        let kinds: Vec<Message> = self.by_design.iter().map(kind).collect();
        (count > 0).then(|| message!("by-design-summary", count = count, kinds = kinds))
    }

    /// What the totals leave out.
    pub fn set_aside_lines(&self) -> Vec<Message> {
        let count = self.accepted_count();
        let accepted = (count > 0).then(|| message!("accepted-total", count = count));
        accepted.into_iter().chain(self.by_design_summary()).collect()
    }

    pub fn accepted_count(&self) -> u64 {
        self.accepted.iter().map(|group| group.count).sum()
    }

    pub fn count(&self, severity: Severity) -> u64 {
        self.sections.iter().filter(|section| section.severity == severity).map(|section| section.count).sum()
    }
}
