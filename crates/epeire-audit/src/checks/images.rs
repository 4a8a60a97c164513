//! Images, favicons and the previews that links get when they are shared.

use epeire_model::Severity::{Notice, Warning};
use epeire_model::{AuditProbe, Evidence, PreviewFault, ReachFlags, Reason, UrlId, Verdict, stored_header};
use epeire_page::sitemap::Sitemap;
use epeire_page::{LinkKind, address};
use rustc_hash::FxHashSet;

use super::{Basis, Check, Finding, Page, Run, Site, google, mixed};
use crate::staging::{Staging, staging};
use crate::url_hints::{is_cdn_helper, is_tracker};

const IMAGES: &str = "search/docs/appearance/google-images";

pub(super) const CHECKS: &[Check] = &[
    Check::new("image-heavy", Notice, mixed(IMAGES), Run::Targets(heavy))
        .of_indexable_pages()
        .of_templates()
        .of_appearance()
        .of_links(),
    Check::new("image-blocked", Warning, google(IMAGES), Run::Targets(blocked))
        .of_indexable_pages()
        .of_links(),
    Check::new(
        "sitemap-image-broken",
        Warning,
        google("search/docs/crawling-indexing/sitemaps/image-sitemaps"),
        Run::Stream(broken_in_sitemaps),
    )
    .unless(|site| site.is_a_list()),
    Check::new(
        "favicon-missing",
        Notice,
        google("search/docs/appearance/favicon-in-search"),
        Run::Site(favicon),
    )
    .of_indexable_pages()
    .of_whole_crawls()
    .of_appearance()
    .unless(|site| site.needs_probes()),
    Check::new("open-graph-broken", Notice, Basis::Judgement, Run::Page(&open_graph))
        .of_indexable_pages()
        .of_appearance(),
];

/// At the end of their redirects.
fn shown(site: &Site, page: &Page, is_wanted: impl Fn(UrlId) -> bool) -> Vec<UrlId> {
    let images = page.content_edges(site).iter().filter(|edge| edge.kind == LinkKind::Image);
    let mut ids: Vec<UrlId> =
        images.map(|edge| site.landing(edge.target)).filter(|&id| is_wanted(id)).collect();
    ids.sort_unstable();
    ids.dedup();
    ids
}

fn heavy(site: &Site, page: &Page) -> Vec<Finding> {
    let heavy = site.lookups.heavy_images.get_or_init(|| {
        let limit = u64::from(site.config.thresholds.image_kb) * 1000;
        site.ok(site.store.images_over(site.crawl.id, limit)).into_iter().flatten().collect()
    });
    let finding = |id| {
        let response = site.stored(id)?.response;
        let is_exact = !response.cut
            || stored_header(&response.headers, "content-length")
                .any(|bytes| bytes.parse() == Ok(response.size));
        Some(Finding::new(Evidence::ImageHeavy { kilobytes: response.size / 1000, is_exact }).on(id))
    };
    shown(site, page, |id| heavy.contains(&id)).into_iter().filter_map(finding).collect()
}

fn blocked(site: &Site, page: &Page) -> Vec<Finding> {
    let is_kept_out = |id| matches!(site.verdict(id), Some(Verdict::BlockedByRobots | Verdict::Noindex));
    let finding = |id| {
        let url = site.url(id).filter(|url| !is_tracker(url) && !is_cdn_helper(url))?;
        let reason = site.reason(id)?;
        let cause = match &reason {
            Reason::Noindex { declaration } | Reason::Noimageindex { declaration, .. } => declaration,
            _ => reason.blocking_rule()?,
        };
        // A directive is seldom there by accident, and nobody searches for an icon.
        let is_minor = reason.blocking_rule().is_none()
            || [".svg", ".ico", ".gif"].iter().any(|end| url.path().ends_with(end));
        let finding = Finding::new(Evidence::ImageBlocked { reason: reason.clone() });
        Some(finding.on(id).caused_by(cause).severity_if(is_minor, Notice))
    };
    shown(site, page, is_kept_out).into_iter().filter_map(finding).collect()
}

fn broken_in_sitemaps(site: &Site, report: &mut dyn FnMut(Finding)) {
    let fault = |id| {
        let is_blocked = site.verdict(id) == Some(Verdict::BlockedByRobots) && !site.config.is_staging;
        if is_blocked { site.reason(id) } else { site.failure_of(id) }
    };
    let mut listed = site.graph.in_scope().filter(|(_, node)| node.known.reach.is(ReachFlags::LISTED_IMAGE));
    // The files are only read again to tell which entry is at fault.
    if !listed.any(|(id, _)| fault(id).is_some()) {
        return;
    }
    let mut seen = FxHashSet::default();
    for file in &site.sitemaps {
        let Some(body) = site.ok(site.store.sitemap_body(site.crawl.id, file.id)).flatten() else { continue };
        for entry in Sitemap::read(&body, Some(&file.url)).entries {
            let images = entry.images.iter().filter_map(|image| site.id_of(image));
            for (id, reason) in images.filter(|&id| seen.insert(id)).filter_map(|id| Some((id, fault(id)?))) {
                let evidence =
                    Evidence::SitemapImageBroken { file: file.url.clone(), page: entry.url.clone(), reason };
                report(Finding::new(evidence).on(id).caused_by(&file.url));
            }
        }
    }
}

fn favicon(site: &Site) -> Vec<Finding> {
    let finding = || {
        let home = site.home_page()?;
        let facts = home.settled_facts()?;
        let usual = home.url.join("/favicon.ico").ok()?;
        let evidence = if let Some(first) = facts.icons.first() {
            let fault = |href: &String| {
                let url = facts.resolve(&home.url, href)?;
                site.access.blocks_image(&url).or_else(|| site.failure_of(site.id_of(&url)?))
            };
            facts.icons.iter().all(|href| fault(href).is_some()).then_some(())?;
            Evidence::FaviconMissing { icon: facts.resolve(&home.url, first)?, reason: fault(first) }
        } else {
            let reason = site.access.blocks_image(&usual);
            let is_absent =
                site.audit_probes_of(home.id).any(|probe| *probe == AuditProbe::Favicon { is_found: false });
            (is_absent || reason.is_some()).then_some(Evidence::FaviconMissing { icon: usual, reason })?
        };
        Some(Finding::new(evidence).on(home.id))
    };
    finding().into_iter().collect()
}

fn open_graph(site: &Site, page: &Page) -> Vec<Finding> {
    let Some(tags) = page.if_content().map(|page| &page.stored.facts.open_graph) else { return Vec::new() };
    let finding = |(tag, href): (&str, &Option<String>)| {
        let href = href.as_ref().filter(|href| *href != page.url.as_str())?;
        let url =
            if href.starts_with("//") { address::relative(&page.url, href) } else { address::absolute(href) };
        let (kind, reason, cause) = match url {
            None => (PreviewFault::Relative, None, tag),
            Some(url) if staging(&url, &page.url) == Some(Staging::Surely) => {
                (PreviewFault::Staging, None, tag)
            }
            Some(url) => {
                let id = site.id_of(&url)?;
                let reason = site.failure_of(id);
                let is_a_page = tag == "og:image"
                    && site.profile(site.landing(id)).is_some_and(|end| end.is_html && !end.is_intercepted);
                let kind = if reason.is_some() {
                    PreviewFault::Fails
                } else {
                    is_a_page.then_some(PreviewFault::NotAnImage)?
                };
                (kind, reason, href.as_str())
            }
        };
        let evidence = Evidence::OpenGraphBroken { tag: tag.to_owned(), href: href.clone(), kind, reason };
        Some(Finding::new(evidence).caused_by(cause))
    };
    [("og:image", &tags.image), ("og:url", &tags.url)].into_iter().filter_map(finding).collect()
}
