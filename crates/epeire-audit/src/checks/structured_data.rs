//! Structured data, against the rules of Google's rich results.

use epeire_model::Evidence;
use epeire_model::Severity::{Notice, Warning};
use epeire_rich_results::{Assessment, Fault, PageText, Report, RichResult, Status};
use rustc_hash::FxHashSet;

use super::{Check, Finding, Page, Run, Site, google, mixed};
use crate::rich_results::{assess, label};
use crate::url_hints::pattern;

const POLICIES: &str = "search/docs/appearance/structured-data/sd-policies";
const GALLERY: &str = "search/docs/appearance/structured-data/search-gallery";
/// Of one check, on one page. The table has the rest.
const FINDINGS_LIMIT: usize = 20;

pub(super) const CHECKS: &[Check] = &[
    Check::new("structured-data-syntax", Warning, google(POLICIES), Run::Page(&syntax))
        .of_indexable_pages()
        .of_appearance(),
    Check::new("structured-data-required", Warning, google(POLICIES), Run::Page(&required))
        .of_indexable_pages()
        .of_appearance()
        .unless(|site| site.has_unrendered_pages()),
    Check::new("structured-data-invalid-value", Warning, google(POLICIES), Run::Page(&invalid_value))
        .of_indexable_pages()
        .of_appearance()
        .unless(|site| site.has_unrendered_pages()),
    Check::new("structured-data-unknown-type", Warning, google(POLICIES), Run::Page(&unknown_type))
        .of_indexable_pages()
        .of_appearance()
        .unless(|site| site.has_unrendered_pages()),
    Check::new("structured-data-not-visible", Warning, mixed(POLICIES), Run::Page(&not_visible))
        .of_indexable_pages()
        .of_appearance()
        .unless(|site| site.has_unrendered_pages()),
    Check::new("structured-data-retired", Notice, mixed(GALLERY), Run::Page(&retired))
        .of_indexable_pages()
        .of_appearance()
        .unless(|site| site.has_unrendered_pages()),
];

fn syntax(_: &Site, page: &Page) -> Option<Finding> {
    (1..).zip(&page.if_content()?.stored.facts.json_ld).find_map(|(number, block)| {
        let error =
            serde_json::from_str::<serde::de::IgnoredAny>(block).err().filter(|_| !block.is_empty())?;
        let line = block.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
        let near: String = line[line.floor_char_boundary(error.column().saturating_sub(30))..]
            .trim_start()
            .chars()
            .take(50)
            .collect();
        let cause = format!("{} #{number}:{}", pattern(&page.url), error.line());
        Some(
            Finding::new(Evidence::StructuredDataSyntax { number, line: error.line(), near })
                .caused_by(cause),
        )
    })
}

fn assessments<'p>(page: &'p Page) -> &'p [Assessment] {
    page.assessments
        .get_or_init(|| page.if_content().map(|page| assess(&page.url, &page.stored)).unwrap_or_default())
}

fn one_for_each_cause(findings: impl Iterator<Item = Finding>) -> Vec<Finding> {
    let mut causes = FxHashSet::default();
    findings.filter(|finding| causes.insert(finding.cause.clone())).take(FINDINGS_LIMIT).collect()
}

/// A fault that several rich results share is told once, for the one that loses most by it.
fn faults<'p>(page: &'p Page, is_wanted: fn(&Fault) -> bool) -> Vec<(&'p Assessment, RichResult, &'p Fault)> {
    let mut faults = Vec::new();
    for assessment in assessments(page) {
        let own = assessment.faults.iter().filter(|fault| fault.report != Report::Never && is_wanted(fault));
        faults.extend(own.filter_map(|fault| Some((assessment, assessment.rich_result?, fault))));
    }
    faults.sort_by_key(|(.., fault)| (fault.report == Report::Notice, !fault.is_blocking));
    let mut places = FxHashSet::default();
    faults.retain(|(.., fault)| places.insert(fault.place));
    faults
}

fn finding_of(assessment: &Assessment, fault: &Fault, evidence: Evidence) -> Finding {
    Finding::new(evidence)
        .caused_by(format!("{}: {}", assessment.types, fault.properties.join("|")))
        .severity_if(fault.report == Report::Notice, Notice)
}

fn required(_: &Site, page: &Page) -> Vec<Finding> {
    one_for_each_cause(faults(page, |fault| fault.invalid.is_none()).into_iter().map(
        |(assessment, feature, fault)| {
            let evidence = Evidence::StructuredDataRequired {
                item: label(assessment),
                feature,
                properties: fault.properties.clone(),
                count: fault.properties.len(),
                spelling: fault.spelling.clone(),
                is_blocking: fault.is_blocking,
            };
            finding_of(assessment, fault, evidence)
        },
    ))
}

fn invalid_value(_: &Site, page: &Page) -> Vec<Finding> {
    let faults = faults(page, |fault| fault.invalid.is_some());
    one_for_each_cause(faults.into_iter().filter_map(|(assessment, feature, fault)| {
        let invalid = fault.invalid.clone()?;
        let evidence = Evidence::StructuredDataInvalidValue {
            item: label(assessment),
            feature,
            property: fault.properties.first()?.clone(),
            value: invalid.value,
            expected: invalid.expected,
            is_blocking: fault.is_blocking,
        };
        Some(finding_of(assessment, fault, evidence))
    }))
}

fn unknown_type(_: &Site, page: &Page) -> Vec<Finding> {
    one_for_each_cause(assessments(page).iter().filter_map(|assessment| {
        let Status::UnknownType { nearest } = assessment.status else { return None };
        let name = assessment.types.clone();
        // Google does not say whether it forgives the case.
        let differs_by_case = nearest.is_some_and(|nearest| nearest.eq_ignore_ascii_case(&name));
        let is_harmless = assessment.rich_result.is_none();
        if differs_by_case && is_harmless {
            return None;
        }
        let evidence = Evidence::StructuredDataUnknownType {
            name,
            nearest: nearest.map(String::from),
            feature: assessment.rich_result,
        };
        Some(
            Finding::new(evidence)
                .caused_by(&assessment.types)
                .severity_if(differs_by_case || is_harmless, Notice),
        )
    }))
}

fn not_visible(site: &Site, page: &Page) -> Vec<Finding> {
    hidden_claims(site, page).unwrap_or_default()
}

fn hidden_claims(site: &Site, page: &Page) -> Option<Vec<Finding>> {
    let mut claims: Vec<_> =
        assessments(page).iter().flat_map(|one| one.claims.iter().map(move |claim| (one, claim))).collect();
    if claims.is_empty() || page.profile.may_be_client_rendered || page.stored.response.cut {
        return None;
    }
    let store = site.store;
    let text = PageText::of(site.ok(store.content(page.stored.document?))?.as_str());
    claims.retain(|(_, claim)| !text.shows(claim));
    if claims.is_empty() {
        return None;
    }
    // The stored text lacks headers and sidebars, where a price may well stand.
    let raw = site.ok(store.raw_page(site.crawl.id, page.id)).filter(|raw| !raw.text.is_empty());
    let rendered =
        site.ok(store.rendered_page(site.crawl.id, page.id, raw.as_ref().unwrap_or(&Default::default())))?;
    let text = PageText::of(&rendered.or(raw)?.text);
    let has_unrun_scripts = site.ok(site.texts.has_unrun_scripts(page.id))?;
    Some(one_for_each_cause(claims.into_iter().filter(|(_, claim)| !text.shows(claim)).filter_map(
        |(assessment, claim)| {
            let evidence = Evidence::StructuredDataNotVisible {
                item: label(assessment),
                feature: assessment.rich_result?,
                property: claim.property.to_owned(),
                value: claim.value.clone(),
                has_unrun_scripts,
            };
            let cause = format!("{}: {}", assessment.types, claim.property);
            Some(Finding::new(evidence).caused_by(cause).severity_if(has_unrun_scripts, Notice))
        },
    )))
}

fn retired(_: &Site, page: &Page) -> Vec<Finding> {
    one_for_each_cause(assessments(page).iter().filter_map(|assessment| {
        let Status::Retired { year } = assessment.status else { return None };
        let feature = assessment.rich_result?;
        let evidence = Evidence::StructuredDataRetired { item: label(assessment), feature, year };
        Some(Finding::new(evidence).caused_by(<&str>::from(feature)))
    }))
}
