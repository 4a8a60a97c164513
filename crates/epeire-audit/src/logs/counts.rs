//! The rows of a report on logs: hits counted by section, name and kind.

use std::borrow::Cow;
use std::collections::BTreeMap;

use epeire_text::Text;
use rustc_hash::FxHashMap;
use schemars::JsonSchema;
use serde::{Serialize, Serializer};
use strum::VariantNames;

use super::DAY;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    strum::EnumString,
    VariantNames,
    JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Section {
    Bots,
    Unverifiable,
    Fakes,
    Ai,
    Disobeyed,
    /// These four count visits, but for the crawls of operators.
    Referrers,
    VisitDay,
    OperatorCrawls,
    OperatorVisits,
    /// From here on, of one bot.
    Day,
    Class,
    Status,
    Type,
    Speed,
    Device,
    Revisit,
    Segment,
    Depth,
    Pagerank,
    Verdict,
    Active,
    NeverFetched,
    Orphans,
}

#[derive(Debug, Serialize)]
pub struct Row {
    pub section: Section,
    pub name: String,
    /// A second key: a verification, a reason's code, a purpose or a rule.
    pub kind: Option<String>,
    pub hits: u64,
    pub percent: f64,
    /// Of the crawl: how many pages are in this row, and how many of those were visited.
    pub pages: Option<(u64, u64)>,
}

impl Row {
    pub fn label(&self, text: &Text) -> String {
        match (self.section, &self.kind) {
            (Section::Unverifiable, Some(code)) => {
                format!(
                    "{} — {}",
                    self.name,
                    text.describe("proof", &serde_json::json!({ "code": code, "name": "…", "days": null }))
                )
            }
            (Section::Bots, Some(verification)) => {
                format!("{} ({})", self.name, text.describe("verification", verification))
            }
            (Section::Verdict, _) => text.describe("verdict", &self.name),
            (Section::Class, _) => text.describe("waste", &self.name),
            (Section::Active, _) => text.describe("activity", &self.name),
            (Section::Referrers | Section::VisitDay, Some(channel)) => {
                format!("{} ({})", self.name, text.describe("channel", channel))
            }
            (_, Some(kind)) => format!("{} ({kind})", self.name),
            (_, None) => self.name.clone(),
        }
    }
}

/// As `[name, day, hits]`, since a key of JSON cannot be a pair.
pub(super) fn as_rows<S: Serializer>(
    hits: &BTreeMap<(impl Serialize, i64), u64>,
    serializer: S,
) -> std::result::Result<S::Ok, S::Error> {
    serializer.collect_seq(hits.iter().map(|((name, day), hits)| (name, day, hits)))
}

type Key<'a> = (Section, Cow<'a, str>, Option<Cow<'a, str>>);

#[derive(Default)]
pub(super) struct Counts<'a>(FxHashMap<Key<'a>, (u64, Option<(u64, u64)>)>);

impl<'a> Counts<'a> {
    pub fn add(
        &mut self,
        section: Section,
        name: impl Into<Cow<'a, str>>,
        kind: Option<Cow<'a, str>>,
        hits: u64,
    ) {
        self.0.entry((section, name.into(), kind)).or_default().0 += hits;
    }

    pub fn add_page(&mut self, section: Section, name: String, hits: u64) {
        let pages = self.0.entry((section, name.into(), None)).or_default().1.get_or_insert_default();
        *pages = (pages.0 + 1, pages.1 + u64::from(hits > 0));
    }
}

pub(super) const SPEEDS: [(i64, &str); 5] =
    [(100, "0–100 ms"), (300, "100–300 ms"), (1000, "300–1000 ms"), (3000, "1–3 s"), (i64::MAX, "> 3 s")];
pub(super) const WAITS: [(i64, &str); 5] =
    [(3600, "0–1 h"), (DAY, "1–24 h"), (7 * DAY, "1–7 d"), (30 * DAY, "7–30 d"), (i64::MAX, "> 30 d")];
/// In hundredths. The mean is 1.
pub(super) const RANKS: [(i64, &str); 5] =
    [(25, "0–0.25"), (50, "0.25–0.5"), (100, "0.5–1"), (400, "1–4"), (i64::MAX, "> 4")];

pub(super) fn band(bands: &[(i64, &'static str); 5], value: i64) -> &'static str {
    bands[bands.partition_point(|(limit, _)| *limit <= value).min(4)].1
}

impl Counts<'_> {
    /// A section that has a scale follows it. The others go from most to least.
    pub fn into_rows(self) -> Vec<Row> {
        let mut totals = FxHashMap::<Section, u64>::default();
        self.0.iter().for_each(|((section, ..), (hits, _))| *totals.entry(*section).or_default() += hits);
        let row = |((section, name, kind), (hits, pages)): (Key, (u64, _))| {
            let percent = crate::budget::share(hits, totals[&section]);
            Row { section, name: name.into_owned(), kind: kind.map(Cow::into_owned), hits, percent, pages }
        };
        let mut rows: Vec<Row> = self.0.into_iter().map(row).collect();
        rows.sort_by_cached_key(|row| {
            let place = match row.section {
                Section::Day | Section::VisitDay | Section::Status | Section::Active => 0,
                Section::Depth => row.name.parse().unwrap_or(u64::MAX),
                Section::Speed | Section::Revisit | Section::Pagerank => [SPEEDS, WAITS, RANKS]
                    .concat()
                    .iter()
                    .position(|(_, name)| *name == row.name)
                    .unwrap_or(0)
                    as u64,
                _ => u64::MAX - row.hits,
            };
            (row.section, place, row.name.clone(), row.kind.clone())
        });
        rows
    }
}
