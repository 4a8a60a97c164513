//! Internal and outbound links, and depth.

use epeire_model::Severity::{Error, Notice, Warning};
use epeire_model::{Evidence, ReachFlags, Reason, SkipReason, Verdict};
use url::Url;

use super::canonicals::DUPLICATES;
use super::duplicates::{is_reported, variation};
use super::{Basis, Check, Finding, Page, Run, Site, google};
use crate::redirects::Chain;
use crate::url_hints::{is_for_printing, is_private, pattern};

pub(super) const CRAWLABLE: &str = "search/docs/crawling-indexing/links-crawlable";

pub(super) const CHECKS: &[Check] = &[
    Check::new("orphan-page", Warning, google(CRAWLABLE), Run::Page(&orphan)).unless(needs_all_links),
    Check::new("deep-page", Notice, Basis::Judgement, Run::Page(&deep)).of_templates().unless(needs_depths),
    Check::new("link-to-redirect", Notice, google(DUPLICATES), Run::Page(&link_to_redirect)).of_links(),
    Check::new("link-not-crawlable", Warning, google(CRAWLABLE), Run::Targets(not_crawlable))
        .of_indexable_pages()
        .of_templates()
        .of_links()
        .unless(|site| site.is_incomplete()),
    Check::new(
        "nofollow-only-inlinks",
        Warning,
        google("search/docs/crawling-indexing/robots-meta-tag"),
        Run::Page(&nofollow_only),
    )
    .of_templates()
    .of_links()
    .unless(needs_all_links),
    Check::new("link-without-anchor", Notice, google(CRAWLABLE), Run::Targets(without_anchor))
        .of_indexable_pages()
        .of_appearance()
        .of_templates()
        .of_links(),
    Check::new("broken-external-link", Notice, Basis::Judgement, Run::Site(broken_external))
        .of_whole_crawls()
        .of_appearance()
        .of_links()
        .unless(|site| (!site.crawl.plan.checks_outbound).then_some(SkipReason::NoOutbound)),
];

pub(super) fn needs_all_links(site: &Site) -> Option<SkipReason> {
    let has_client_rendered_pages = || {
        site.pages().any(|(id, profile)| {
            profile.is_content()
                && profile.may_be_client_rendered
                && site.graph.get(id).is_some_and(|node| node.depth.is_some())
        })
    };
    let is_shut = |(id, node): (_, &crate::graph::Node)| {
        node.depth == Some(0) && site.verdict(id) < Some(Verdict::Redirect)
    };
    site.is_incomplete()
        .or_else(|| site.graph.in_scope().any(is_shut).then_some(SkipReason::Incomplete))
        .or_else(|| has_client_rendered_pages().then_some(SkipReason::UnrenderedShells))
}

/// A page that was left out may hold a shorter way, unless it lies deep itself.
fn needs_depths(site: &Site) -> Option<SkipReason> {
    let is_a_gap = |(id, _): (_, _)| {
        let node = site
            .graph
            .get(id)
            .filter(|node| node.depth.is_some_and(|depth| depth < site.config.thresholds.max_depth));
        node.is_some()
            && site.verdict(id) == Some(Verdict::NotCrawled)
            && site
                .reason(id)
                .is_some_and(|reason| reason.leaves_a_gap() && !matches!(reason, Reason::Trap { .. }))
    };
    site.is_a_list().or_else(|| site.pages().any(is_a_gap).then_some(SkipReason::Incomplete))
}

fn orphan(_: &Site, page: &Page) -> Option<Finding> {
    let is_a_page =
        page.profile.verdict == Verdict::Indexable && page.is(ReachFlags::LISTED | ReachFlags::TRAFFIC);
    // Google reaches an image by the page that shows it.
    let is_shown = page.node.inlinks > 0 && !page.node.is_clicked;
    (is_a_page && page.node.depth.is_none() && !is_shown).then(|| Finding {
        // The orphans of a folder lack one list. Those at the root have nothing in common.
        cause: Some(pattern(&page.url)).filter(|pattern| !pattern.starts_with("/*")),
        ..Finding::new(Evidence::OrphanPage {
            count: page.node.inlinks,
            is_listed: page.is(ReachFlags::LISTED),
        })
    })
}

fn deep(site: &Site, page: &Page) -> Option<Finding> {
    let depth = page.if_content()?.node.depth.filter(|&depth| depth > site.config.thresholds.max_depth)?;
    Some(Finding::new(Evidence::DeepPage { depth, parent: site.url(page.node.found_on?)? }))
}

fn link_to_redirect(site: &Site, page: &Page) -> Option<Finding> {
    let target = match &page.reason {
        _ if !page.node.is_followed => return None,
        Reason::PermanentRedirect { .. } => match site.redirects.chain(page.id) {
            // One that leaves the site counts clicks.
            Chain::Ends { at, .. } if site.verdict(at) >= Some(Verdict::UnsupportedType) => site.url(at)?,
            _ => return None,
        },
        Reason::Duplicate { .. } | Reason::OverruledDuplicate { .. } if is_reported(site, page.id) => {
            return None;
        }
        // A link that only adds a query sorts or filters a list.
        Reason::Canonical { target }
        | Reason::Duplicate { original: target, .. }
        | Reason::OverruledDuplicate { original: target, .. }
            if page.url.query().is_none() =>
        {
            target.clone()
        }
        _ => return None,
    };
    let cause = variation(&page.url, &target);
    let finding = Finding::new(Evidence::LinkToRedirect {
        target,
        count: page.node.inlinks,
        verdict: page.profile.verdict,
    });
    Some(Finding { cause: cause.map(String::from), ..finding })
}

fn not_crawlable(site: &Site, page: &Page) -> Vec<Finding> {
    let is_lost = |url: &&Url| {
        let has_a_link = site
            .id_of(url)
            .and_then(|id| site.graph.get(id))
            .is_some_and(|node| node.is_clicked || node.inlinks > 0 || node.depth.is_some());
        let is_hidden_on_purpose = url.query().is_some()
            || is_private(url)
            || is_for_printing(url)
            || site.access.blocks_bot(url).is_some();
        url.host() == page.url.host() && **url != page.url && !has_a_link && !is_hidden_on_purpose
    };
    let offered: std::collections::BTreeSet<&Url> = page
        .if_content()
        .iter()
        .flat_map(|page| &page.stored.facts.flaws.pseudo_links)
        .filter(is_lost)
        .collect();
    let hides_the_site = offered.len() > 1 && site.indexable_share().is_a_single_page();
    let finding =
        |url| Finding::new(Evidence::LinkNotCrawlable).at(site, url).severity_if(hides_the_site, Error);
    offered.into_iter().map(finding).collect()
}

fn nofollow_only(site: &Site, page: &Page) -> Option<Finding> {
    let node = page.node;
    let is_shunned = (node.is_clicked || node.indirect_inlinks > 0)
        && !(node.is_followed || node.is_followed_indirectly)
        && node.depth != Some(0);
    // One that was not fetched may or may not be indexable.
    let is_unread = page.reason == Reason::Nofollow && page.url.query().is_none();
    (is_shunned && !is_private(&page.url) && (is_unread || page.if_content().is_some())).then(|| {
        Finding::new(Evidence::NofollowOnlyInlinks { count: node.inlinks + node.indirect_inlinks, is_unread })
            .severity_if(is_unread, Notice)
            // With no sitemap either, the bot never gets past the start page.
            .severity_if(
                is_unread
                    && node.depth == Some(1)
                    && site.is_live()
                    && site.indexable_share().is_start_nofollow,
                Error,
            )
    })
}

fn without_anchor(site: &Site, page: &Page) -> Vec<Finding> {
    let targets = page.if_content().into_iter().flat_map(|page| &page.stored.facts.flaws.unnamed_links);
    targets.map(|url| Finding::new(Evidence::LinkWithoutAnchor).at(site, url)).collect()
}

fn broken_external(site: &Site) -> Vec<Finding> {
    let broken = site.ok(site.store.broken_outbound(site.crawl.id)).unwrap_or_default();
    broken
        .into_iter()
        .map(|(id, outbound)| Finding::new(Evidence::BrokenExternalLink { outbound }).on(id))
        .collect()
}
