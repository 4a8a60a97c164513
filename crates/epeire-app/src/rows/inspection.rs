//! The inspection of one URL.

use epeire_audit::inspection::{Inspection, InspectionSection, Line};
use epeire_model::traffic::{GoogleStatus, QueryFigures};
use epeire_model::{Severity, Verdict};
use epeire_rich_results::Assessment;
use epeire_store::StoredFinding;
use epeire_text::Text;
use schemars::JsonSchema;
use serde::Serialize;

use super::code;
use crate::inspect::Inspected;

#[derive(Serialize, JsonSchema)]
pub struct UrlInspection<'a> {
    url: &'a str,
    verdict: Verdict,
    reason: String,
    status: Option<u16>,
    title: Option<&'a str>,
    canonical: Option<String>,
    live: bool,
    depth: Option<u32>,
    /// The shortest way from a start URL.
    path: Vec<&'a str>,
    inlinks: Option<u32>,
    in_sitemap: Option<bool>,
    clicks: Option<u64>,
    impressions: Option<u64>,
    google_status: Option<GoogleStatus>,
    queries: &'a [QueryFigures],
    findings: Vec<OwnFinding<'a>>,
    structured_data: &'a [Assessment],
    /// The evidence, sentence by sentence.
    story: Vec<Sentence>,
    advice: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
struct OwnFinding<'a> {
    check: &'a str,
    severity: Severity,
    detail: String,
    /// The note with which the owner accepts it.
    accepted: Option<&'a str>,
}

#[derive(Serialize, JsonSchema)]
struct Sentence {
    chapter: InspectionSection,
    code: String,
    text: String,
}

impl<'a> UrlInspection<'a> {
    pub fn of(Inspected { inspection, is_live, .. }: &'a Inspected, text: &Text) -> UrlInspection<'a> {
        let Inspection { url, indexability, stored, traffic, lines, .. } = inspection;
        let sentence = |(chapter, line): &(InspectionSection, Line)| Sentence {
            chapter: *chapter,
            code: code(line),
            text: text.describe("story", line),
        };
        let finding = |finding: &'a StoredFinding| OwnFinding {
            check: &finding.check,
            severity: finding.severity,
            detail: finding.evidence(text),
            accepted: finding.accepted.as_deref(),
        };
        let step =
            |(_, line): &'a (_, Line)| if let Line::Step { url } = line { Some(url.as_str()) } else { None };
        let stored = stored.as_ref();
        UrlInspection {
            url: url.as_str(),
            verdict: indexability.reason.verdict(),
            reason: text.describe("reason", &indexability.reason),
            status: stored.and_then(|stored| stored.response.status),
            title: stored.and_then(|stored| stored.facts.title.as_deref()),
            canonical: stored.and_then(|stored| stored.facts.canonical()).map(|url| url.to_string()),
            live: *is_live,
            depth: indexability.depth.filter(|_| !is_live),
            path: lines.iter().filter_map(step).collect(),
            inlinks: Some(indexability.inlinks).filter(|_| !is_live),
            in_sitemap: indexability.in_sitemap.filter(|_| !is_live),
            clicks: traffic.clicks(),
            impressions: traffic.current.map(|figures| figures.impressions),
            google_status: traffic.google.as_ref().map(|google| google.status),
            queries: &inspection.queries,
            findings: inspection.findings.iter().map(finding).collect(),
            structured_data: &inspection.structured_data,
            story: lines.iter().map(sentence).collect(),
            advice: inspection.advice(text),
        }
    }
}
