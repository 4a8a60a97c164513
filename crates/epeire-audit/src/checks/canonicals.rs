//! `rel=canonical`.

use std::collections::BTreeSet;

use epeire_model::Severity::{Error, Notice, Warning};
use epeire_model::{
    DuplicateKind, DuplicatePair, Evidence, PageShare, ReachFlags, Reason, SkipReason, Verdict,
};

use super::duplicates::is_reported;
use super::refusals::is_refused;
use super::{Basis, Check, Finding, Page, Run, Site, google};
use crate::url_hints::{later_page, series};

pub(super) const DUPLICATES: &str = "search/docs/crawling-indexing/consolidate-duplicate-urls";
const PAGINATION: &str = "search/docs/specialty/ecommerce/pagination-and-incremental-page-loading";

pub(super) const CHECKS: &[Check] = &[
    Check::new("canonical-conflict", Error, google(DUPLICATES), Run::Page(&conflict))
        .of_pages(declarations_count)
        .of_templates(),
    Check::new("canonical-bad-target", Error, google(DUPLICATES), Run::Page(&bad_target))
        .of_pages(declarations_count),
    Check::new("canonical-off-site", Warning, google(DUPLICATES), Run::Page(&off_site))
        .of_pages(declarations_count),
    Check::new("canonical-chain", Warning, Basis::Judgement, Run::Page(&chain)).of_pages(declarations_count),
    Check::new("canonical-ignored", Warning, google(DUPLICATES), Run::Page(&ignored))
        .of_pages(declarations_count),
    Check::new("canonical-content-differs", Warning, Basis::Judgement, Run::Page(&content_differs))
        .of_pages(declarations_count),
    Check::new("canonical-paginated-to-first", Warning, google(PAGINATION), Run::Page(&paginated_to_first))
        .of_pages(declarations_count),
    Check::new("canonical-missing", Notice, google(DUPLICATES), Run::Site(missing))
        .unless(are_reported_as_duplicates),
];

/// The canonical of a page that is kept out anyway does not matter.
pub(super) fn declarations_count(verdict: Verdict) -> bool {
    verdict > Verdict::Soft404
}

fn counts(page: &Page) -> Option<()> {
    page.if_read().filter(|page| declarations_count(page.profile.verdict)).map(drop)
}

fn target<'a>(site: &'a Site, page: &Page) -> Option<Page<'a>> {
    counts(page)?;
    site.page(page.profile.canonical.filter(|_| page.profile.verdict == Verdict::AlternateCanonical)?)
}

fn conflict(_: &Site, page: &Page) -> Option<Finding> {
    counts(page)?;
    let targets: BTreeSet<_> = page.stored.facts.valid_canonicals().collect();
    (targets.len() > 1).then(|| {
        Finding::new(Evidence::CanonicalConflict { targets: targets.into_iter().cloned().collect() })
    })
}

fn bad_target(site: &Site, page: &Page) -> Option<Finding> {
    let is_bad = |target: &Page| {
        let is_unknown = matches!(target.profile.verdict, Verdict::NotCrawled | Verdict::UnsupportedType)
            || is_refused(target);

        target.profile.verdict < Verdict::AlternateCanonical
            && !is_unknown
            && !site.config.closes_on_purpose(target.profile.verdict)
    };
    let finding = |target: Page| {
        Finding::new(Evidence::CanonicalBadTarget { target: target.url.clone(), reason: target.reason })
            .caused_by(&target.url)
    };
    target(site, page).filter(is_bad).map(finding)
}

fn off_site(site: &Site, page: &Page) -> Option<Finding> {
    counts(page)?;
    let pages = site.indexable_share();
    let target = page.stored.facts.canonical().filter(|_| pages.has_off_site_canonical(site, page.id))?;
    let is_site_wide = pages.is_mostly_off_site();
    let is_severe = is_site_wide || page.is(ReachFlags::START);
    // A staging site rightly names the live one.
    if is_severe && site.config.is_staging {
        return None;
    }
    let share =
        (is_site_wide && site.is_live()).then_some(PageShare { count: pages.off_site, total: pages.read });
    Some(
        Finding::new(Evidence::CanonicalOffSite { target: target.clone(), share })
            .caused_by(target.origin().ascii_serialization())
            .severity_if(is_severe && site.is_live(), Error),
    )
}

fn chain(site: &Site, page: &Page) -> Option<Finding> {
    let target = target(site, page).filter(|target| target.profile.verdict == Verdict::AlternateCanonical)?;
    let next = target.stored.facts.canonical()?;
    Some(
        Finding::new(Evidence::CanonicalChain {
            target: target.url.clone(),
            next: next.clone(),
            is_a_loop: *next == page.url,
        })
        .caused_by(&target.url),
    )
}

fn ignored(_: &Site, page: &Page) -> Option<Finding> {
    counts(page)?;
    let facts = &page.stored.facts;
    // One that only repeats a sound one loses nothing.
    let mut lost = facts
        .canonicals
        .iter()
        .filter(|canonical| canonical.url.is_none() || canonical.url.as_ref() != facts.canonical());
    let (href, flaw) =
        lost.find_map(|canonical| Some((canonical.href.chars().take(300).collect(), canonical.flaw?)))?;
    Some(
        Finding::new(Evidence::CanonicalIgnored { reason: Reason::IgnoredCanonical { href, flaw } })
            .caused_by(<&str>::from(flaw)),
    )
}

fn content_differs(_: &Site, page: &Page) -> Option<Finding> {
    let Reason::CanonicalDiffers { target, percent } = &page.reason else { return None };
    // A later page may name the one that shows all, and has its own check if it names the first.
    later_page(&page.url).is_none().then(|| {
        Finding::new(Evidence::CanonicalContentDiffers { target: target.clone(), percent: *percent })
            .caused_by(target)
    })
}

fn paginated_to_first(site: &Site, page: &Page) -> Option<Finding> {
    counts(page)?;
    let target = page
        .stored
        .facts
        .canonical()
        .filter(|target| **target != page.url && target.host() == page.url.host())?;
    let own = later_page(&page.url).filter(|_| later_page(target).is_none())?;
    let text = |id| Some(site.ok(site.texts.of(id, page.stored.response.media))??.content);
    // The first may show all, or the site may ignore the number.
    let holds_it_all = || {
        text(page.id).zip(text(page.profile.canonical?)).map(|(own, first)| {
            let lines: rustc_hash::FxHashSet<&str> = first.as_str().lines().collect();
            // A line may be a part of one there. Only a few are sought so, since each search reads the whole text.
            let mut others = own.as_str().lines().filter(|line| !lines.contains(line));
            others.by_ref().take(100).all(|line| first.as_str().contains(line)) && others.next().is_none()
        })
    };
    (own == series(target) && holds_it_all() != Some(true)).then(|| {
        Finding::new(Evidence::CanonicalPaginatedToFirst { target: target.clone() }).caused_by(target)
    })
}

/// For each page that has duplicates and no canonical, the first of them.
fn without_canonical<'a>(site: &'a Site) -> impl Iterator<Item = &'a DuplicatePair> {
    let mut originals = BTreeSet::new();
    let firsts = site.duplicates.iter().filter(move |duplicate| {
        duplicate.kind == DuplicateKind::Exact && originals.insert(duplicate.original)
    });
    firsts.filter(|duplicate| {
        site.stored(duplicate.original).is_some_and(|stored| stored.facts.canonicals.is_empty())
    })
}

fn are_reported_as_duplicates(site: &Site) -> Option<SkipReason> {
    let count = without_canonical(site).filter(|duplicate| is_reported(site, duplicate.page)).count();
    (count > 0).then_some(SkipReason::ReportedAsDuplicates { count })
}

fn missing(site: &Site) -> Vec<Finding> {
    without_canonical(site)
        .filter(|duplicate| !is_reported(site, duplicate.page))
        .filter_map(|duplicate| {
            Some(
                Finding::new(Evidence::CanonicalMissing { duplicate: site.url(duplicate.page)? })
                    .on(duplicate.original),
            )
        })
        .collect()
}
