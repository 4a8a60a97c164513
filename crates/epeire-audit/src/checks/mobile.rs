//! What the smartphone version lacks. Google indexes that one alone.

use epeire_model::Severity::{Error, Warning};
use epeire_model::{AuditProbe, Desktop, Evidence, Reason, SkipReason, Verdict, header_map};
use epeire_page::{Aspect, Media, Page as Parsed};
use url::Url;

use super::refusals::is_refused;
use super::scripts::{absent_words, added_links, versions};
use super::{Check, Finding, Page, Run, Site, google, mixed};
use crate::url_hints::{is_private, plain_path};

const MOBILE: &str = "search/docs/crawling-indexing/mobile/mobile-sites-mobile-first-indexing";

pub(super) const CHECKS: &[Check] = &[
    Check::new("mobile-content-gap", Warning, google(MOBILE), Run::Page(&content_gap))
        .of_indexable_pages()
        .of_templates()
        .unless(needs_desktop),
    Check::new("mobile-links-gap", Warning, mixed(MOBILE), Run::Site(links_gap))
        .of_templates()
        .of_links()
        .unless(|site| needs_desktop(site).or_else(|| site.is_incomplete())),
    Check::new("mobile-metadata-gap", Warning, google(MOBILE), Run::Page(&metadata_gap))
        .unless(needs_desktop),
    Check::new("mobile-status-gap", Error, google(MOBILE), Run::Page(&status_gap))
        .of_templates()
        .unless(needs_desktop),
];

fn needs_desktop(site: &Site) -> Option<SkipReason> {
    (!site.crawl.plan.compares_desktop).then_some(SkipReason::NoDesktop)
}

/// If a desktop gets a page there, and is sent nowhere else.
fn desktop<'a>(page: &'a Page) -> Option<&'a Desktop> {
    let stays = |desktop: &&Desktop| {
        desktop.comparison.find(Aspect::Redirect).all(|redirect| redirect.after.is_none())
    };
    page.desktop.as_ref().filter(|desktop| desktop.status == Some(200)).filter(stays)
}

/// The smartphone's version, and the desktop's.
fn both(site: &Site, page: &Page) -> Option<(Parsed, Parsed)> {
    let (raw, rendered) = versions(site, page.id)?;
    let body = site.ok(site.store.desktop_body(site.crawl.id, page.id))??;
    let headers = header_map(&page.stored.response.headers);
    let wide = match rendered {
        Some(_) => Parsed::rendered(&page.url, &headers, &String::from_utf8_lossy(&body), &raw),
        None => Parsed::read(&page.url, &headers, Media::Html, &body),
    };
    Some((rendered.unwrap_or(raw), wide))
}

fn content_gap(site: &Site, page: &Page) -> Option<Finding> {
    let limits = &site.config.thresholds;
    desktop(page.if_content()?).filter(|desktop| desktop.comparison.words_added >= limits.gap_words)?;
    let rotation =
        |probe: &AuditProbe| if let AuditProbe::Rotation { words } = probe { Some(*words) } else { None };
    // A page that was not sampled may rotate as much as any that was.
    let rotating = site
        .audit_probes_of(page.id)
        .find_map(rotation)
        .or_else(|| site.audit_probes.iter().filter_map(|(.., probe)| rotation(probe)).max());
    let (narrow, wide) = both(site, page)?;
    let (absent, total) = absent_words(site, &wide, &narrow);
    let absent = absent.saturating_sub(rotating.unwrap_or_default());
    (absent >= limits.gap_words.max(1) && absent * 100 >= total * limits.mobile_percent)
        .then(|| Finding::new(Evidence::MobileContentGap { count: absent, percent: absent * 100 / total }))
}

fn links_gap(site: &Site) -> Vec<Finding> {
    let added = added_links(site, |id| Some(site.ok(site.store.desktop(site.crawl.id, id))??.comparison));
    let is_lost = |url: &Url| match site.id_of(url) {
        Some(id) => {
            site.verdict(id) == Some(Verdict::Indexable)
                && site.graph.get(id).is_some_and(|node| !node.is_clicked && node.depth.is_none())
        }
        None => site.access.blocks_bot(url).is_none() && !is_private(url) && url.query().is_none(),
    };
    let lost = added.into_iter().filter(|(url, _)| is_lost(url));
    lost.map(|(url, pages)| {
        Finding::new(Evidence::MobileLinksGap { count: pages.len(), is_known: site.id_of(&url).is_some() })
            .at(site, &url)
            .hitting(site, pages)
    })
    .collect()
}

fn metadata_gap(site: &Site, page: &Page) -> Option<Finding> {
    let comparison = &desktop(page.if_read()?)?.comparison;
    // A separate mobile URL names its desktop twin.
    (page.profile.verdict != Verdict::AlternateCanonical).then_some(())?;
    let says = |text: &Option<String>| {
        let rules = text.as_deref().unwrap_or_default().to_lowercase();
        ["noindex", "nofollow", "nosnippet", "\"none"].map(|rule| rules.contains(rule))
    };
    let robots = comparison.find(Aspect::Robots).find(|rules| says(&rules.before) != says(&rules.after));
    let gap = robots.or_else(|| {
        [Aspect::Title, Aspect::Description, Aspect::StructuredData]
            .into_iter()
            .find_map(|aspect| comparison.find(aspect).next())
    })?;
    let only_mobile_is_out = site.directives(&page.stored.facts).noindex.is_some()
        && robots.is_some_and(|rules| !says(&rules.after)[0] && !says(&rules.after)[3]);
    let finding = Finding::new(Evidence::MobileMetadataGap {
        aspect: gap.aspect,
        mobile: gap.before.clone(),
        desktop: gap.after.clone(),
    });
    Some(finding.caused_by(<&str>::from(gap.aspect)).severity_if(only_mobile_is_out, Error))
}

fn status_gap(_: &Site, page: &Page) -> Option<Finding> {
    desktop(page)?;
    let is_unrelated = |target: &Url| {
        let own = plain_path(&page.url);
        let other = plain_path(target);
        !other.ends_with(&own)
            && !own.rsplit('/').next().is_some_and(|name| name.len() > 3 && other.contains(name))
    };
    let fails = match &page.reason {
        Reason::PermanentRedirect { target, .. }
        | Reason::TemporaryRedirect { target, .. }
        | Reason::Refresh { target, .. }
        | Reason::ScriptRedirect { target, .. } => is_unrelated(target),
        _ => {
            (Verdict::ServerError..=Verdict::RedirectError).contains(&page.profile.verdict)
                && !(is_refused(page) && page.profile.verdict == Verdict::ServerError)
        }
    };
    fails.then(|| Finding::new(Evidence::MobileStatusGap { reason: page.reason.clone() }))
}
