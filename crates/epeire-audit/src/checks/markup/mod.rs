//! What a page declares about itself, and whether its text is fit to show.

mod text;

use std::collections::BTreeSet;

use epeire_model::Severity::{Notice, Warning};
use epeire_model::{CanonicalForm, Evidence, MetadataTag, Verdict, stored_header};
use epeire_page::url_pattern::parameters;
use url::Url;

use super::canonicals::DUPLICATES;
use super::{Basis, Check, Finding, Page, Run, Site, google, mixed};
use crate::url_hints::has_word;

const TAGS: &str = "search/docs/crawling-indexing/special-tags";
const METADATA: &str = "search/docs/crawling-indexing/valid-page-metadata";
const URLS: &str = "search/docs/crawling-indexing/url-structure";
/// In CSS pixels. No phone is that wide.
const DESKTOP_WIDTH: u32 = 700;

pub(super) const CHECKS: &[Check] = &[
    Check::new("viewport-missing", Warning, google(TAGS), Run::Page(&viewport_missing))
        .of_indexable_pages()
        .unless(|site| site.has_unrendered_pages()),
    Check::new("viewport-fixed-width", Notice, mixed(TAGS), Run::Targets(viewport_fixed_width))
        .of_indexable_pages()
        .of_links(),
    Check::new("title-multiple", Warning, Basis::Judgement, Run::Page(&title_multiple))
        .of_indexable_pages()
        .of_appearance(),
    Check::new("metadata-outside-head", Notice, google(METADATA), Run::Page(&outside_head))
        .of_indexable_pages()
        .of_appearance(),
    Check::new("placeholder-content", Warning, Basis::Judgement, Run::Page(&text::placeholder))
        .unless(|site| site.has_unrendered_pages()),
    Check::new("language-mismatch", Notice, Basis::Judgement, Run::Page(&text::language_mismatch))
        .of_indexable_pages(),
    Check::new("charset-wrong", Warning, google(TAGS), Run::Page(&text::charset_wrong)).of_indexable_pages(),
    Check::new("content-type-wrong", Warning, Basis::Judgement, Run::Page(&text::content_type_wrong))
        .of_indexable_pages(),
    Check::new("canonical-url-form", Notice, google(DUPLICATES), Run::Page(&canonical_form))
        .of_pages(|verdict| verdict > Verdict::Noindex),
    Check::new(
        "hreflang-no-default",
        Notice,
        google("search/docs/specialty/international/localized-versions"),
        Run::Site(no_default),
    )
    .of_indexable_pages(),
    Check::new("url-with-space", Notice, google(URLS), Run::Page(&url_with_space))
        .of_indexable_pages()
        .of_appearance(),
    Check::new("search-page-indexable", Notice, mixed(URLS), Run::Page(&search_page)),
];

/// Phones get another URL, or other markup than this crawl did.
fn has_a_mobile_version(site: &Site, page: &Page) -> bool {
    let mut varies = stored_header(&page.stored.response.headers, "vary");
    page.stored.facts.has_mobile_alternate
        || (!site.crawl.plan.user_agent.contains("Mobile")
            && varies.any(|names| names.to_ascii_lowercase().contains("user-agent")))
}

fn viewport_missing(site: &Site, page: &Page) -> Option<Finding> {
    let facts = page.settled_facts().filter(|facts| !facts.may_write_viewport)?;
    (facts.viewport.as_ref().is_none_or(String::is_empty) && !has_a_mobile_version(site, page))
        .then(|| Finding::new(Evidence::ViewportMissing).caused_by("<meta name=viewport>"))
}

/// It is a choice of the theme, so a host has one finding.
fn viewport_fixed_width(site: &Site, page: &Page) -> Vec<Finding> {
    let finding = || {
        let mut settings = page.settled_facts()?.viewport.as_ref()?.split([',', ';']);
        let width: u32 = settings.find_map(|setting| {
            let (name, value) = setting.split_once('=')?;
            value.trim().parse().ok().filter(|_| name.trim() == "width")
        })?;
        (width >= DESKTOP_WIDTH && !has_a_mobile_version(site, page)).then_some(())?;
        let finding = Finding::new(Evidence::ViewportFixedWidth { width });
        Some(finding.at(site, &page.url.join("/").ok()?).caused_by(format!("width={width}")))
    };
    finding().into_iter().collect()
}

fn markup_of(tag: MetadataTag) -> &'static str {
    match tag {
        MetadataTag::Title => "<title>",
        MetadataTag::Description => "<meta name=description>",
    }
}

fn title_multiple(_: &Site, page: &Page) -> Option<Finding> {
    let facts = &page.if_content()?.stored.facts;
    let tags = [
        (MetadataTag::Title, &facts.title, &facts.flaws.other_title),
        (MetadataTag::Description, &facts.description, &facts.flaws.other_description),
    ];
    tags.into_iter().find_map(|(tag, first, second)| {
        let evidence = Evidence::TitleMultiple { tag, second: second.clone()?, first: first.clone()? };
        Some(
            Finding::new(evidence)
                .caused_by(markup_of(tag))
                .severity_if(tag == MetadataTag::Description, Notice),
        )
    })
}

fn outside_head(_: &Site, page: &Page) -> Option<Finding> {
    let facts = &page.if_content()?.stored.facts;
    // Then it is a `head-closed-early`.
    facts.head_end.as_ref().is_none_or(|end| end.strays.is_empty()).then_some(())?;
    let title = facts.flaws.is_title_in_body.then_some(MetadataTag::Title);
    let tag = title.or(facts.flaws.is_description_in_body.then_some(MetadataTag::Description))?;
    Some(Finding::new(Evidence::MetadataOutsideHead { tag }).caused_by(markup_of(tag)))
}

fn canonical_form(site: &Site, page: &Page) -> Option<Finding> {
    let facts = &page.if_read().filter(|page| page.profile.verdict != Verdict::Noindex)?.stored.facts;
    let target = facts.canonical()?;
    let href = facts.canonicals.iter().find(|canonical| canonical.flaw.is_none())?.href.trim();
    // One that redirects or fails is a `canonical-bad-target`.
    let is_served = || page.profile.canonical.and_then(|id| site.verdict(id)) == Some(Verdict::Indexable);
    let is_absolute = href.starts_with("https://") || Url::parse(href).is_ok();
    let (kind, cause) = if page.url.scheme() == "https" && target.scheme() == "http" && is_served() {
        (CanonicalForm::Http, "http://")
    } else if href.contains('#') {
        (CanonicalForm::Fragment, "#")
    } else {
        (!is_absolute).then_some((CanonicalForm::Relative, "href=\"/…\""))?
    };
    let finding = Finding::new(Evidence::CanonicalUrlForm { kind, href: href.to_owned() });
    Some(finding.caused_by(cause).severity_if(kind == CanonicalForm::Http, Warning))
}

/// Google suggests it above all for the home page.
fn no_default(site: &Site) -> Vec<Finding> {
    let finding = || {
        let home = site.home_page()?;
        let listed = site.ok(site.store.sitemap_entries(site.crawl.id, home.id))?;
        let declared = home.if_content()?.stored.facts.alternates.iter().map(|link| &link.hreflang);
        let codes = declared.chain(listed.iter().flat_map(|entry| &entry.alternates).map(|(code, _)| code));
        let codes: BTreeSet<_> = codes.map(|code| code.to_ascii_lowercase()).collect();
        (codes.len() > 1 && !codes.contains("x-default"))
            .then(|| Finding::new(Evidence::HreflangNoDefault { count: codes.len() }).on(home.id))
    };
    finding().into_iter().collect()
}

fn url_with_space(_: &Site, page: &Page) -> Option<Finding> {
    let path = page.if_content()?.url.path();
    let before = &path[..path.find("%20")?];
    Some(Finding::new(Evidence::UrlWithSpace).caused_by(&before[..=before.rfind('/')?]))
}

fn search_page(_: &Site, page: &Page) -> Option<Finding> {
    let url = &page.if_content().filter(|page| !page.is_wanted())?.url;
    let is_for_searching = || has_word(url.path(), "search recherche rechercher suche");
    let (name, _) = parameters(url).find(|(name, value)| {
        !value.is_empty()
            && match *name {
                "search" | "search_query" | "recherche" | "searchword" => true,
                // Elsewhere they may hold a page's path, a section or a session.
                "q" | "s" | "query" => is_for_searching() || echoes(page, name),
                _ => false,
            }
    })?;
    Some(
        Finding::new(Evidence::SearchPageIndexable { parameter: name.to_owned() })
            .caused_by(format!("{name}=")),
    )
}

/// Its title says that it gives the results for the value of this parameter.
fn echoes(page: &Page, name: &str) -> bool {
    let title = page.stored.facts.title.as_deref().unwrap_or_default();
    has_word(title, "search results recherche")
        && page.url.query_pairs().any(|(own, value)| own == name && title.contains(&*value))
}
