//! Links that lead to the wrong place, or in the wrong way.

mod https;
mod inlinks;

use std::collections::BTreeSet;

use epeire_model::Severity::{Notice, Warning};
use epeire_model::{Evidence, UrlId, Verdict};
use epeire_page::url_pattern::parameters;
use epeire_page::{LinkKind, address};
use rustc_hash::FxHashSet;
use url::{Position, Url};

use super::canonicals::DUPLICATES;
use super::links::{CRAWLABLE, needs_all_links};
use super::lookups::is_same_host;
use super::{Basis, Check, Finding, Page, Run, Site, google, mixed};
use crate::staging::{Staging, may_be_staging, staging};
use crate::url_hints::{later_page, pagination, series};

const PAGINATION: &str = "search/docs/specialty/ecommerce/pagination-and-incremental-page-loading";
const CAMPAIGN_PREFIXES: [&str; 3] = ["utm_", "mtm_", "pk_campaign"];
const CLICK_IDS: [&str; 5] = ["gclid", "fbclid", "msclkid", "srsltid", "mc_cid"];

pub(super) const CHECKS: &[Check] = &[
    Check::new("https-missing", Warning, google(DUPLICATES), Run::Targets(https::missing))
        .of_indexable_pages()
        .of_links(),
    Check::new("mixed-content", Warning, google(DUPLICATES), Run::Targets(https::mixed_content))
        .of_indexable_pages()
        .of_links(),
    Check::new("link-to-http", Notice, google(DUPLICATES), Run::Targets(https::link_to_http))
        .of_indexable_pages()
        .of_links(),
    Check::new("link-to-staging", Warning, Basis::Judgement, Run::Targets(to_staging))
        .of_indexable_pages()
        .of_links(),
    Check::new("link-with-tracking", Notice, mixed(DUPLICATES), Run::Targets(with_tracking))
        .of_indexable_pages()
        .of_links(),
    Check::new("link-malformed", Warning, google(CRAWLABLE), Run::Page(&malformed)).of_indexable_pages(),
    Check::new("broken-fragment", Notice, Basis::Judgement, Run::Targets(broken_fragment))
        .of_indexable_pages()
        .of_links()
        .unless(|site| site.has_unrendered_pages()),
    Check::new("pagination-broken", Warning, google(PAGINATION), Run::Page(&pagination_broken))
        .of_indexable_pages()
        .unless(|site| site.has_unrendered_pages()),
    Check::new("generic-anchor", Notice, mixed(CRAWLABLE), Run::Site(inlinks::generic_anchor))
        .of_indexable_pages()
        .of_links()
        .unless(needs_all_links),
    Check::new("noindex-only-inlinks", Notice, Basis::Judgement, Run::Site(inlinks::noindex_only))
        .of_links()
        .unless(needs_all_links),
];

/// A page's first link of a wanted kind to each of some URLs, with its place among the page's links.
fn links_to(
    site: &Site,
    page: &Page,
    targets: &FxHashSet<UrlId>,
    is_wanted: fn(LinkKind) -> bool,
) -> Vec<(usize, LinkKind, Url)> {
    if targets.is_empty() {
        return Vec::new();
    }
    let mut seen = FxHashSet::default();
    let edges = page.content_edges(site).iter().enumerate();
    edges
        .filter(|(_, edge)| {
            targets.contains(&edge.target) && is_wanted(edge.kind) && seen.insert(edge.target)
        })
        .filter_map(|(place, edge)| Some((place, edge.kind, site.url(edge.target)?)))
        .collect()
}

fn host_and_port(url: &Url) -> &str {
    &url[Position::BeforeHost..Position::AfterPort]
}

fn to_staging(site: &Site, page: &Page) -> Vec<Finding> {
    let starts = &site.crawl.plan.start;
    let suspects = site.lookups.staging.get(site, |text| {
        let host = text.split('/').nth(2).unwrap_or_default();
        starts.iter().all(|start| host_and_port(start) != host)
            && address::absolute(text).is_some_and(|url| may_be_staging(&url))
    });
    let links = links_to(site, page, suspects, |kind| kind == LinkKind::Link || kind.is_embedding());
    if links.is_empty() {
        return Vec::new();
    }
    let anchors = site.ok(site.store.anchors(site.crawl.id, page.id)).unwrap_or_default();
    let anchors: Vec<&str> = anchors.split('\n').collect();
    let finding = |(place, kind, url): (usize, LinkKind, Url)| {
        let is_sure = staging(&url, &page.url)? == Staging::Surely;
        // A tutorial shows its readers an address on their own machine.
        let is_shown = kind == LinkKind::Link && anchors.get(place)?.contains(url.host_str()?);
        let host = host_and_port(&url);
        let finding = Finding::new(Evidence::LinkToStaging { host: host.to_owned(), is_sure });
        (!is_shown).then(|| finding.at(site, &url).caused_by(host).severity_if(!is_sure, Notice))
    };
    links.into_iter().filter_map(finding).collect()
}

fn tracking_parameter(url: &Url) -> Option<&str> {
    let tracks = |name: &&str| {
        CLICK_IDS.contains(name) || CAMPAIGN_PREFIXES.iter().any(|start| name.starts_with(start))
    };
    // What follows another URL belongs to that one.
    parameters(url).take_while(|(_, value)| !value.starts_with("http")).map(|(name, _)| name).find(tracks)
}

fn with_tracking(site: &Site, page: &Page) -> Vec<Finding> {
    let tracked = site.lookups.tracked.get(site, |text| {
        text.contains('?') && address::absolute(text).is_some_and(|url| tracking_parameter(&url).is_some())
    });
    let finding = |(.., url): (usize, LinkKind, Url)| {
        let leaves_the_site = || site.id_of(&url).is_some_and(|id| site.profile(site.landing(id)).is_none());
        let name =
            tracking_parameter(&url).filter(|_| is_same_host(&url, &page.url) && !leaves_the_site())?;
        Some(
            Finding::new(Evidence::LinkWithTracking { parameter: name.to_owned() })
                .at(site, &url)
                .caused_by(name),
        )
    };
    links_to(site, page, tracked, |kind| kind == LinkKind::Link).into_iter().filter_map(finding).collect()
}

fn malformed(site: &Site, page: &Page) -> Vec<Finding> {
    let Some(facts) = page.if_content().map(|page| &page.stored.facts) else { return Vec::new() };
    // A folder may well be named after a host.
    let works = |href: &str| {
        let id = facts.resolve(&page.url, href).and_then(|url| site.id_of(&url));
        id.and_then(|id| site.verdict(site.landing(id))).is_some_and(|verdict| {
            matches!(verdict, Verdict::Indexable | Verdict::Noindex | Verdict::UnsupportedType)
        })
    };
    let hrefs = facts.flaws.malformed_links.iter().filter(|href| !works(href));
    hrefs.map(|href| Finding::new(Evidence::LinkMalformed { href: href.clone() }).caused_by(href)).collect()
}

fn broken_fragment(site: &Site, page: &Page) -> Vec<Finding> {
    let Some(facts) = page.if_content().map(|page| &page.stored.facts) else { return Vec::new() };
    let broken: BTreeSet<(UrlId, &String)> = (facts.fragments.iter())
        .filter_map(|(place, fragment)| {
            Some((site.landing(page.content_edges(site).get(*place)?.target), fragment))
        })
        .filter(|(target, fragment)| site.lacks_id(*target, fragment))
        .collect();
    let finding = |(target, fragment): (UrlId, &String)| {
        let fragment = format!("#{fragment}");
        Finding::new(Evidence::BrokenFragment { fragment: fragment.clone() }).on(target).caused_by(fragment)
    };
    broken.into_iter().map(finding).collect()
}

fn pagination_broken(site: &Site, page: &Page) -> Option<Finding> {
    let facts = page.settled_facts()?;
    let target = facts.resolve(&page.url, facts.next.as_ref()?)?;
    (is_same_host(&target, &page.url) && target != page.url).then_some(())?;
    let id = site.id_of(&target);
    let reason = id.and_then(|id| site.failure_of(id));
    if reason.is_none() {
        let is_linked =
            |id| site.graph.get(id).is_some_and(|node| node.is_clicked || node.indirect_inlinks > 0);
        let links = page.content_edges(site).iter().filter(|edge| edge.kind == LinkKind::Link);
        let is_unlinked = !id.is_some_and(|id| is_linked(id) || is_linked(site.landing(id)))
            && site.is_a_list().is_none()
            // The next article may be linked from a page that the crawl did not reach.
            && (later_page(&target).is_some() || *site.lookups.is_complete.get_or_init(|| site.is_incomplete().is_none()));
        is_unlinked.then_some(())?;
        // The link may spell that page's URL in another way.
        let place = pagination(&target);
        links
            .filter_map(|edge| site.url(edge.target))
            .all(|url| place.is_none() || pagination(&url) != place)
            .then_some(())?;
    }
    let cause = reason.as_ref().map_or_else(|| "rel=next".to_owned(), |_| format!("/{}", series(&target)));
    Some(Finding::new(Evidence::PaginationBroken { target, reason }).caused_by(cause))
}
