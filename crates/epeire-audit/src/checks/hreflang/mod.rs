//! hreflang, from the head, the headers and the sitemaps together.

mod codes;
mod external;

use std::collections::BTreeSet;

use epeire_model::Severity::{Error, Warning};
use epeire_model::{Evidence, Href, ReachFlags, Reason, SkipReason, UrlId, Verdict};
use epeire_page::{LinkKind, Origin, address};
use url::Url;

use super::refusals::is_refused;
use super::{Basis, Check, Finding, Page, Run, Site, google};
use crate::duplicates::alternates;
use codes::is_valid;
use external::{External, external};

const VERSIONS: &str = "search/docs/specialty/international/localized-versions";

pub(super) const CHECKS: &[Check] = &[
    Check::new("hreflang-invalid-code", Error, google(VERSIONS), Run::Page(&invalid_code))
        .of_indexable_pages(),
    Check::new("hreflang-no-return", Error, google(VERSIONS), Run::Page(&no_return))
        .of_indexable_pages()
        .unless(unchecked_alternates),
    Check::new("hreflang-bad-target", Warning, google(VERSIONS), Run::Page(&bad_targets))
        .of_indexable_pages()
        .unless(unchecked_alternates),
    Check::new("hreflang-ignored", Warning, google(VERSIONS), Run::Page(&ignored)).of_indexable_pages(),
    Check::new("hreflang-no-self", Warning, google(VERSIONS), Run::Page(&no_self))
        .of_indexable_pages()
        .of_templates(),
    Check::new("hreflang-conflict", Warning, Basis::Judgement, Run::Page(&conflict)).of_indexable_pages(),
];

/// Those of a page that is not canonical do not count.
fn declared(site: &Site, page: &Page) -> Option<Vec<(String, Url)>> {
    (page.profile.has_hreflang && page.profile.verdict == Verdict::Indexable).then_some(())?;
    site.ok(alternates(site.store, site.crawl.id, page.id, &page.stored))
}

/// Each code with its `href`, where a sitemap gives no absolute URL.
fn relative_in_sitemaps(site: &Site, page: &Page) -> Vec<(String, String)> {
    let is_listed = page.is(ReachFlags::LISTED) && page.profile.verdict == Verdict::Indexable;
    let entries = is_listed.then(|| site.ok(site.store.sitemap_entries(site.crawl.id, page.id))).flatten();
    entries.into_iter().flatten().flat_map(|entry| entry.relative_alternates).collect()
}

/// `None` for an alternate that the crawl itself covers.
fn on_other_site(site: &Site, page: &Page, url: &Url) -> Option<External> {
    match site.id_of(url) {
        Some(id) => site.profile(id).is_none().then(|| external(site, id, url)),
        None => (url.origin() != page.url.origin()).then_some(External::Unchecked),
    }
}

fn unchecked_alternates(site: &Site) -> Option<SkipReason> {
    let count = || {
        let mut unchecked = BTreeSet::new();
        for page in
            site.pages().filter(|(_, profile)| profile.has_hreflang).filter_map(|(id, _)| site.page(id))
        {
            let urls = declared(site, &page).into_iter().flatten().map(|(_, url)| url);
            unchecked.extend(
                urls.filter(|url| matches!(on_other_site(site, &page, url), Some(External::Unchecked))),
            );
        }
        Some(SkipReason::ExternalAlternates {
            count: unchecked.len(),
            example: unchecked.first()?.to_string(),
            was_asked: site.crawl.plan.checks_outbound,
        })
    };
    site.unchecked_alternates.get_or_init(count).clone()
}

fn invalid_code(site: &Site, page: &Page) -> Option<Finding> {
    let mut codes: Vec<String> =
        declared(site, page)?.into_iter().map(|(code, _)| code).filter(|code| !is_valid(code)).collect();
    codes.sort();
    codes.dedup();
    (!codes.is_empty()).then(|| {
        Finding::new(Evidence::HreflangInvalidCode { codes: codes.clone() }).caused_by(codes.join(", "))
    })
}

/// Its links are quicker to read than its facts.
fn names(site: &Site, page: UrlId, other: UrlId) -> Option<bool> {
    let edges = site.ok(site.store.edges(site.crawl.id, page))?;
    if edges.iter().any(|edge| edge.kind == LinkKind::Hreflang && edge.target == other) {
        return Some(true);
    }
    let sitemap_entries = site.ok(site.store.sitemap_entries(site.crawl.id, page))?;
    let other = site.url(other)?;
    Some(sitemap_entries.iter().flat_map(|listed| &listed.alternates).any(|(_, url)| *url == other))
}

fn no_return(site: &Site, page: &Page) -> Option<Finding> {
    let is_silent = |id: UrlId| {
        let is_read = id != page.id
            && site
                .profile(id)
                .is_some_and(|other| other.verdict == Verdict::Indexable && !other.may_be_client_rendered);
        is_read && names(site, id, page.id) == Some(false)
    };
    let lacks_return = |url: &Url| {
        let id = site.id_of(url)?;
        Some(match on_other_site(site, page, url) {
            // This site's sitemaps may speak for the other one too.
            Some(External::Indexable(named)) => {
                !named.contains(&page.url) && names(site, id, page.id) == Some(false)
            }
            Some(External::Unchecked | External::NotIndexable(_)) => false,
            None => is_silent(id),
        })
    };
    let mut silent: Vec<Url> = declared(site, page)?
        .into_iter()
        .map(|(_, url)| url)
        .filter(|url| lacks_return(url) == Some(true))
        .collect();
    silent.sort();
    silent.dedup();
    Some(
        Finding::new(Evidence::HreflangNoReturn { targets: silent.iter().take(5).cloned().collect() })
            .caused_by(silent.first()?),
    )
}

fn why_not_indexable(site: &Site, page: &Page, url: &Url) -> Option<Reason> {
    match on_other_site(site, page, url) {
        Some(External::NotIndexable(reason)) => Some(reason),
        Some(External::Unchecked | External::Indexable(_)) => None,
        None => {
            let id = site.id_of(url)?;
            site.verdict(id).filter(|verdict| {
                !matches!(verdict, Verdict::Indexable | Verdict::NotCrawled | Verdict::Duplicate)
            })?;
            site.page(id).filter(|target| !is_refused(target)).map(|target| target.reason)
        }
    }
}

fn bad_targets(site: &Site, page: &Page) -> Vec<Finding> {
    let declared = declared(site, page);
    let tags = (page.stored.facts.alternates.iter())
        .filter(|tag| {
            declared.is_some() && tag.origin != Origin::Body && address::absolute(&tag.href).is_none()
        })
        .map(|tag| (tag.hreflang.clone(), tag.href.clone()));
    let relative = tags.chain(relative_in_sitemaps(site, page)).map(|(hreflang, href)| {
        Finding::new(Evidence::HreflangBadTarget { hreflang, target: href.clone().into(), reason: None })
            .caused_by(href)
    });
    let unindexable = declared.iter().flatten().cloned().filter_map(|(code, url)| {
        let may_choose_a_language =
            |reason: &Reason| reason.verdict() == Verdict::Redirect && code.eq_ignore_ascii_case("x-default");
        let reason = why_not_indexable(site, page, &url).filter(|reason| !may_choose_a_language(reason))?;
        Some(
            Finding::new(Evidence::HreflangBadTarget {
                hreflang: code,
                target: Href::Url(url.clone()),
                reason: Some(reason),
            })
            .caused_by(&url),
        )
    });
    let mut findings: Vec<_> =
        relative.chain(unindexable).map(|finding| finding.hitting(site, [page.id])).collect();
    // Several languages may share one target.
    findings.sort_by(|a, b| a.cause.cmp(&b.cause));
    findings.dedup_by(|a, b| a.cause == b.cause);
    findings
}

/// The tags in the body that nothing else makes up for. Those of a head that ended early are `head-closed-early`.
fn ignored(site: &Site, page: &Page) -> Option<Finding> {
    let facts = &page.stored.facts;
    let mut tags = facts.alternates.iter().filter(|tag| tag.origin == Origin::Body).peekable();
    let are_strays = facts.head_end.iter().flat_map(|end| &end.strays).any(|stray| stray == "hreflang");
    tags.peek().filter(|_| !are_strays)?;
    let declared = declared(site, page)?;
    let is_lost = |code: &String| declared.iter().all(|(other, _)| !other.eq_ignore_ascii_case(code));
    let codes: BTreeSet<String> = tags.map(|tag| tag.hreflang.clone()).filter(is_lost).collect();
    let codes = Vec::from_iter(codes);
    let cause = codes.join(", ");
    (!codes.is_empty()).then(|| Finding::new(Evidence::HreflangIgnored { codes }).caused_by(cause))
}

fn no_self(site: &Site, page: &Page) -> Option<Finding> {
    let declared = declared(site, page)?;
    // That one is reported as relative.
    let names_it = |(_, href): &(String, String)| page.url.join(href).is_ok_and(|url| url == page.url);
    (!declared.is_empty()
        && declared.iter().all(|(_, url)| *url != page.url)
        && !relative_in_sitemaps(site, page).iter().any(names_it))
    .then(|| Finding::new(Evidence::HreflangNoSelf { count: declared.len() }))
}

fn conflict(site: &Site, page: &Page) -> Option<Finding> {
    let mut declared = declared(site, page)?;
    declared.iter_mut().for_each(|(code, _)| code.make_ascii_lowercase());
    declared.sort();
    let pair = declared.windows(2).find(|pair| pair[0].0 == pair[1].0 && pair[0].1 != pair[1].1)?;
    Some(
        Finding::new(Evidence::HreflangConflict {
            hreflang: pair[0].0.clone(),
            first: pair[0].1.clone(),
            second: pair[1].1.clone(),
        })
        .caused_by(&pair[0].0),
    )
}
