//! Crawl budget.

use epeire_audit::budget::{Budget, ClassHits, Host, Spending, Waste, WasteKind};
use epeire_text::Text;
use schemars::JsonSchema;
use serde::Serialize;

use super::joined;

#[derive(Serialize, JsonSchema)]
pub struct BudgetReport<'a> {
    requests: u64,
    wasted_requests: u64,
    /// Googlebot's, if the project has logs.
    hits: Option<u64>,
    wasted_hits: Option<u64>,
    unverified_hits: Option<u64>,
    classes: Option<&'a [ClassHits]>,
    hosts: &'a [Host],
    waste: Vec<WasteRow>,
    segments: &'a [Spending],
}

impl BudgetReport<'_> {
    pub fn of<'a>(budget: &'a Budget, text: &Text) -> BudgetReport<'a> {
        let account = budget.account.as_ref();
        BudgetReport {
            requests: budget.requests,
            wasted_requests: budget.wasted(),
            hits: account.map(|account| account.hits),
            wasted_hits: account.map(|account| account.wasted),
            unverified_hits: account.map(|account| account.unverified),
            classes: account.map(|account| &account.classes[..]),
            hosts: &budget.hosts,
            waste: budget.waste.iter().map(|waste| WasteRow::of(waste, text)).collect(),
            segments: &budget.segments,
        }
    }
}

#[derive(Serialize, JsonSchema)]
pub struct WasteRow {
    kind: WasteKind,
    pattern: String,
    requests: u64,
    percent: f64,
    example: String,
    remedy: String,
    /// For robots.txt, tested against the crawl.
    rules: Option<String>,
    hits: Option<u64>,
    hit_percent: Option<f64>,
    urls: Option<u64>,
    is_waste: bool,
}

impl WasteRow {
    pub fn of(waste: &Waste, text: &Text) -> WasteRow {
        WasteRow {
            kind: waste.kind,
            pattern: waste.pattern.clone(),
            requests: waste.requests,
            percent: waste.percent,
            example: waste.example.clone(),
            remedy: waste.remedy(text),
            rules: joined(waste.rules(), "\n"),
            hits: waste.hits,
            hit_percent: waste.hit_percent,
            urls: waste.urls,
            is_waste: waste.is_waste,
        }
    }
}
