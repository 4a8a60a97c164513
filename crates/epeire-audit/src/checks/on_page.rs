//! Titles, descriptions, headings and images.

use epeire_model::Severity::{Notice, Warning};
use epeire_model::{Evidence, UrlId};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Basis, Check, Finding, Page, Run, Site, google};
use crate::url_hints::{is_tracker, later_page, pattern};

const TITLES: &str = "search/docs/appearance/title-link";

pub(super) const CHECKS: &[Check] = &[
    Check::new("title-missing", Warning, google(TITLES), Run::Page(&title_missing))
        .of_indexable_pages()
        .of_templates()
        .unless(|site| site.has_unrendered_pages()),
    Check::new("title-duplicate", Warning, google(TITLES), Run::Page(&title_duplicate))
        .of_appearance()
        .unless(|site| site.has_unrendered_pages()),
    Check::new("title-length", Notice, Basis::Folklore, Run::Page(&title_length))
        .of_indexable_pages()
        .of_appearance()
        .unless(|site| site.has_unrendered_pages()),
    Check::new(
        "description-missing-or-duplicate",
        Notice,
        google("search/docs/appearance/snippet"),
        Run::Page(&description),
    )
    .of_indexable_pages()
    .of_appearance()
    .of_templates()
    .unless(|site| site.has_unrendered_pages()),
    Check::new("h1-missing", Notice, Basis::Folklore, Run::Page(&h1_missing))
        .of_indexable_pages()
        .of_appearance()
        .of_templates()
        .unless(|site| site.has_unrendered_pages()),
    Check::new("image-alt-missing", Notice, Basis::Judgement, Run::Page(&image_alt_missing))
        .of_indexable_pages()
        .of_appearance(),
];

/// For each title, and each description, that several pages have: those pages, in alphabetical order.
pub(crate) struct SharedMetadata {
    pages: [FxHashMap<u64, Vec<UrlId>>; 2],
    has_descriptions: bool,
}

/// The cause of what no template of the site has.
const EVERY_PAGE: &str = "*";

const TITLE: usize = 0;
const DESCRIPTION: usize = 1;

fn hashes(profile: &crate::profile::Profile) -> [u64; 2] {
    [profile.title, profile.description]
}

impl SharedMetadata {
    fn of(site: &Site) -> SharedMetadata {
        let duplicates: FxHashSet<UrlId> = site.duplicates.iter().map(|duplicate| duplicate.page).collect();
        let own = || {
            site.pages().filter(|(id, profile)| {
                profile.is_content() && !profile.may_be_client_rendered && !duplicates.contains(id)
            })
        };
        let pages = [TITLE, DESCRIPTION].map(|part| {
            let mut pages = Vec::with_capacity(own().count());
            pages.extend(
                own()
                    .map(|(id, profile)| (hashes(profile)[part], site.rank(id), id))
                    .filter(|(hash, ..)| *hash != 0),
            );
            pages.sort_unstable();
            let shared = pages.chunk_by(|a, b| a.0 == b.0).filter(|pages| pages.len() > 1);
            let is_a_first_page = |id: &UrlId| site.url(*id).is_some_and(|url| later_page(&url).is_none());
            shared
                .map(|pages| (pages[0].0, pages.iter().map(|(.., id)| *id).filter(is_a_first_page).collect()))
                .collect()
        });
        SharedMetadata { pages, has_descriptions: own().any(|(_, profile)| profile.description != 0) }
    }
}

fn shared_metadata<'a>(site: &'a Site) -> &'a SharedMetadata {
    site.shared_metadata.get_or_init(|| SharedMetadata::of(site))
}

/// How many other pages have the same, and the first of them.
fn shared(site: &Site, page: &Page, part: usize) -> Option<(usize, url::Url)> {
    let pages = shared_metadata(site).pages[part].get(&hashes(page.profile)[part])?;
    pages.binary_search_by_key(&page.node.rank, |&id| site.rank(id)).ok()?;
    Some((pages.len() - 1, site.url(*pages.iter().find(|&&id| id != page.id)?)?))
}

/// Scripts that were not run may well write what is missing.
fn final_facts<'a>(page: &'a Page) -> Option<&'a epeire_page::Facts> {
    page.if_content().filter(|page| !page.profile.may_be_client_rendered).map(|page| &page.stored.facts)
}

fn title_missing(_: &Site, page: &Page) -> Option<Finding> {
    final_facts(page)?
        .title
        .as_ref()
        .is_none_or(String::is_empty)
        .then(|| Finding::new(Evidence::TitleMissing))
}

fn title_duplicate(site: &Site, page: &Page) -> Option<Finding> {
    let title = final_facts(page)?.title.as_ref()?;
    shared(site, page, TITLE).map(|(count, other)| {
        Finding::new(Evidence::TitleDuplicate { title: title.clone(), count, other }).caused_by(title)
    })
}

/// Nothing is lost when a search result cuts the name of the site off the end.
fn without_site_name(title: &str) -> &str {
    let end = [" | ", " - ", " – ", " — ", " · ", " » "].iter().filter_map(|mark| title.rfind(mark)).max();
    end.filter(|end| end * 2 > title.len()).map_or(title, |end| &title[..end])
}

fn title_length(site: &Site, page: &Page) -> Option<Finding> {
    let title = final_facts(page)?.title.as_ref().filter(|title| !title.is_empty())?;
    let count = title.chars().count() as u32;
    let limits = &site.config.thresholds;
    // A few Chinese or Japanese characters say much.
    let is_short = count < limits.title_min && title.len() < 3 * count as usize;
    let cause = if is_short { format!("< {}", limits.title_min) } else { format!("> {}", limits.title_max) };
    (is_short || without_site_name(title).chars().count() as u32 > limits.title_max)
        .then(|| Finding::new(Evidence::TitleLength { title: title.clone(), count }).caused_by(cause))
}

fn description(site: &Site, page: &Page) -> Option<Finding> {
    match final_facts(page)?.description.as_ref().filter(|text| !text.is_empty()) {
        None => later_page(&page.url).is_none().then(|| {
            let finding = Finding::new(Evidence::DescriptionMissingOrDuplicate { count: 0, other: None });
            if shared_metadata(site).has_descriptions { finding } else { finding.caused_by(EVERY_PAGE) }
        }),
        Some(text) => shared(site, page, DESCRIPTION).map(|(count, other)| {
            Finding::new(Evidence::DescriptionMissingOrDuplicate { count, other: Some(other) })
                .caused_by(text)
        }),
    }
}

fn h1_missing(_: &Site, page: &Page) -> Option<Finding> {
    (!final_facts(page)?.headings.iter().any(|heading| heading.level == 1 && !heading.text.is_empty()))
        .then(|| Finding::new(Evidence::H1Missing))
}

fn image_alt_missing(site: &Site, page: &Page) -> Option<Finding> {
    let images = page
        .if_content()?
        .stored
        .facts
        .flaws
        .images_without_alt
        .iter()
        .filter_map(|source| page.url.join(source).ok());
    let images: Vec<_> = images.filter(|url| !is_tracker(url) && *url != page.url).collect();
    images.first().map(|first| {
        // A picture that only this page shows comes from a field of its template.
        let is_shared =
            site.id_of(first).and_then(|id| site.graph.get(id)).is_some_and(|node| node.inlinks > 1);
        let cause = if is_shared { first.to_string() } else { pattern(&page.url) };
        Finding::new(Evidence::ImageAltMissing { count: images.len(), image: first.clone() }).caused_by(cause)
    })
}
