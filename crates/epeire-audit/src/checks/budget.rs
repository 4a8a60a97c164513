//! What spends a bot's requests for nothing.

use std::collections::BTreeMap;

use epeire_model::Severity::{Notice, Warning};
use epeire_model::{
    AuditProbe, Change, Evidence, ReachFlags, SkipReason, State, TrapKind, UrlId, Verdict, WasteGroup,
};
use epeire_page::url_pattern::{parameters, section};
use url::Url;

use super::by_design::ByDesign;
use super::duplicates::URLS;
use super::{Check, Finding, Page, Run, Site, google, mixed};

use crate::UrlKind;
use crate::budget::{Classifier, whole_percent};

pub(super) const BUDGET: &str = "crawling/docs/crawl-budget";
pub(super) const CRAWLERS: &str = "crawling/docs/crawlers-fetchers/overview-google-crawlers";
const PATTERNS_NAMED: usize = 5;

pub(super) const CHECKS: &[Check] = &[
    Check::new("crawl-trap", Warning, mixed(URLS), Run::Site(trap)).unless(|site| site.is_a_list()),
    Check::new("session-id-in-url", Warning, google(URLS), Run::Site(session_id))
        .of_whole_crawls()
        .unless(|site| site.needs_probes()),
    Check::new("crawl-waste", Warning, mixed(BUDGET), Run::Site(waste))
        .of_crawl_budget()
        .unless(|site| site.is_a_list()),
    Check::new("no-conditional-get", Notice, google(CRAWLERS), Run::Site(no_conditional_get))
        .of_whole_crawls()
        .of_crawl_budget()
        .unless(|site| site.needs_probes().or_else(|| validators_are_untested(site))),
    Check::new("slow-response", Warning, mixed(BUDGET), Run::Page(&slow_response))
        .of_templates()
        .unless(|site| site.needs_probes().or_else(|| slow_pages_are_unconfirmed(site))),
];

fn trap(site: &Site) -> Vec<Finding> {
    let traps = site.ok(site.store.traps(site.crawl.id)).unwrap_or_default().into_iter();
    let finding = |trap: epeire_model::Trap| {
        let reason = epeire_model::Reason::Trap { kind: trap.kind, pattern: trap.pattern.clone() };
        Some(
            Finding::new(Evidence::CrawlTrap {
                reason,
                count: trap.skipped,
                page: trap.found_on.and_then(|page| Url::parse(&page).ok()),
            })
            .at(site, &Url::parse(&trap.entry).ok()?)
            .caused_by(trap.pattern),
        )
    };
    traps.filter_map(finding).collect()
}

fn session_id(site: &Site) -> Vec<Finding> {
    let mut pages = BTreeMap::new();
    for (id, _, probe) in &site.audit_probes {
        if let AuditProbe::Session { parameter: Some(name) } = probe {
            pages.entry(name.clone()).or_insert(*id);
        }
    }
    // A trap of this kind is the same proof, a hundred times over.
    for trap in site
        .ok(site.store.traps(site.crawl.id))
        .unwrap_or_default()
        .iter()
        .filter(|trap| trap.kind == TrapKind::SessionId)
    {
        let Ok(entry) = Url::parse(&trap.entry) else { continue };
        let name = parameters(&entry)
            .map(|(name, _)| name)
            .find(|name| trap.pattern.ends_with(&format!("{name}=*")));
        if let Some((name, id)) = name.zip(site.id_of(&entry)) {
            pages.entry(name.to_owned()).or_insert(id);
        }
    }
    pages
        .into_iter()
        .map(|(name, id)| {
            Finding::new(Evidence::SessionIdInUrl { parameter: name.clone() }).on(id).caused_by(name)
        })
        .collect()
}

fn waste(site: &Site) -> Vec<Finding> {
    let was_fetched = |id| site.graph.get(id).is_some_and(|node| node.known.state == State::Fetched);
    let fetched = || {
        site.pages().filter(|(id, profile)| was_fetched(*id) && profile.verdict != Verdict::BlockedByRobots)
    };
    let total = fetched().count();
    let limits = &site.config.thresholds;
    let is_much = |wasted: usize| wasted * 100 > total * limits.waste_percent as usize;
    // Most sites are cleared without the cost of classing each URL.
    let may_be_waste = |id, verdict| {
        verdict != Verdict::Indexable
            || site.graph.get(id).is_some_and(|node| node.known.reach.pattern.is_some())
    };
    let suspects = fetched().filter(|(id, profile)| may_be_waste(*id, profile.verdict)).count();
    if site.config.is_staging || total < limits.waste_urls as usize || !is_much(suspects) {
        return Vec::new();
    }
    let Some(classifier) = site.ok(Classifier::load(site.store, site.crawl.id)) else { return Vec::new() };
    let mut counts = BTreeMap::<_, u64>::new();
    for (id, url, verdict) in fetched().filter_map(|(id, profile)| Some((id, site.url(id)?, profile.verdict)))
    {
        let class = classifier.of_crawled(&url, id);
        if class.is_waste() {
            *counts.entry((classifier.pattern(class, &url, Some(id)), verdict)).or_default() += 1;
        }
    }
    let wasted: u64 = counts.values().sum();
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    let group = |((pattern, verdict), count)| WasteGroup { pattern, verdict: Some(verdict), count };
    let finding = Finding::new(Evidence::CrawlWaste {
        count: wasted as usize,
        total,
        percent: whole_percent(wasted, total as u64) as usize,
        patterns: counts.into_iter().take(PATTERNS_NAMED).map(group).collect(),
    });
    is_much(wasted as usize)
        .then(|| finding.on_whole_site(site.crawl.plan.start[0].as_str()))
        .into_iter()
        .collect()
}

/// Only the largest first folders get a conditional request.
fn validators_are_untested(site: &Site) -> Option<SkipReason> {
    let mut sections = BTreeMap::<String, (usize, bool)>::new();
    site.ok(site.store.each_page_fetch(site.crawl.id, |page| {
        if let Some(url) = page.has_validator.then(|| Url::parse(&page.url).ok()).flatten() {
            let (count, was_revalidated) = sections.entry(section(&url)).or_default();
            *count += usize::from(site.profile(page.id).is_some_and(|profile| profile.is_content()));
            *was_revalidated |= page.was_revalidated;
        }
    }));
    for (_, url, probe) in &site.audit_probes {
        if matches!(probe, AuditProbe::Conditional { .. }) {
            sections.remove(&section(url));
        }
    }
    let untested = sections.into_values().filter(|(_, was_revalidated)| !was_revalidated);
    let count = untested.map(|(count, _)| count).sum();
    (count > 0).then_some(SkipReason::NotSampled { count })
}

/// One finding for each first folder.
fn no_conditional_get(site: &Site) -> Vec<Finding> {
    let ignored = AuditProbe::Conditional { status: Some(200), is_unchanged: true };
    let ignores_validators = site.audit_probes.iter().any(|(.., probe)| *probe == ignored);
    let mut sections = BTreeMap::<(String, bool), Vec<UrlId>>::new();
    site.ok(site.store.each_page_fetch(site.crawl.id, |page| {
        let may_be_at_fault = (ignores_validators || !page.has_validator)
            && !page.was_revalidated
            && site.profile(page.id).is_some_and(|profile| profile.is_content());
        let is_a_tool = |url: &Url| {
            ByDesign::of(site, page.id, url, || false)
                .is_some_and(|by_design| by_design.kind != UrlKind::Pagination)
        };
        if let Some(url) =
            may_be_at_fault.then(|| Url::parse(&page.url).ok()).flatten().filter(|url| !is_a_tool(url))
        {
            sections.entry((section(&url), page.has_validator)).or_default().push(page.id);
        }
    }));
    let check = |((name, has_validator), pages): ((String, bool), Vec<UrlId>)| {
        let is_ignored =
            |(id, url, probe): &(_, Url, _)| (*probe == ignored && section(url) == name).then_some(*id);
        let has_changed = |id| {
            site.ok(site.store.history(id))
                .unwrap_or_default()
                .last()
                .is_some_and(|visit| visit.change == Change::Changed)
        };
        let sample = match has_validator {
            true => site.audit_probes.iter().find_map(is_ignored)?,
            // A 304 would save nothing on pages that change at every visit.
            false if pages.iter().all(|&id| has_changed(id)) => return None,
            false => pages.iter().copied().min_by_key(|&id| site.rank(id))?,
        };
        Some(
            Finding::new(Evidence::NoConditionalGet { has_validator, section: name, count: pages.len() })
                .on(sample)
                .caused_by(if has_validator { "If-None-Match" } else { "ETag" })
                .hitting(site, pages),
        )
    };
    sections.into_iter().filter_map(check).collect()
}

fn is_slow(site: &Site, first_byte_ms: u32) -> bool {
    first_byte_ms > site.config.thresholds.slow_ms
}

fn retest_time(probe: &AuditProbe) -> Option<u32> {
    if let AuditProbe::Timing { first_byte_ms } = probe { *first_byte_ms } else { None }
}

/// Of the slow pages that were requested again on their own: how many were slow again, and how many there are.
fn count_retests(site: &Site) -> (usize, usize) {
    let times = || site.audit_probes.iter().filter_map(|(.., probe)| retest_time(probe));
    (times().filter(|&time| is_slow(site, time)).count(), times().count())
}

/// When no page was slow a second time, the crawl's own load may be what slowed the others.
fn slow_pages_are_unconfirmed(site: &Site) -> Option<SkipReason> {
    let (confirmed, _) = count_retests(site);
    if confirmed > 0 {
        return None;
    }
    let mut count = 0;
    site.ok(site.store.each_page_fetch(site.crawl.id, |page| {
        let was_retested = || site.audit_probes_of(page.id).find_map(retest_time).is_some();
        count += usize::from(is_slow(site, page.first_byte_ms) && !was_retested());
    }));
    (count > 0).then_some(SkipReason::NotSampled { count })
}

fn slow_response(site: &Site, page: &Page) -> Option<Finding> {
    let response = &page.stored.response;
    let first = response.first_byte_ms.filter(|&time| is_slow(site, time))?;
    let second = site.audit_probes_of(page.id).find_map(retest_time);
    let finding = Finding::new(Evidence::SlowResponse { first, second });
    if let Some(second) = second {
        return is_slow(site, second).then_some(finding);
    }
    let is_a_page = page.profile.is_html && response.status == Some(200) && page.is(ReachFlags::PAGE);
    let (confirmed, retested) = count_retests(site);
    (is_a_page && confirmed > 0).then(|| finding.severity_if(confirmed * 2 < retested, Notice))
}
