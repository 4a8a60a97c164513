//! What depends on JavaScript.

use std::collections::BTreeMap;

use epeire_model::Severity::{Error, Notice, Warning};
use epeire_model::{Evidence, ReachFlags, Reason, RenderError, RenderOutcome, SkipReason, UrlId, Verdict};
use epeire_page::{Aspect, Comparison, address, url_pattern};
use rustc_hash::FxHashMap;
use url::Url;

use super::{Basis, Check, Finding, Page, Run, Site, google, mixed};
use crate::SUBSTANTIAL_WORDS;
use crate::soft_404::phrases::says_missing;

pub(super) const BASICS: &str = "search/docs/crawling-indexing/javascript/javascript-seo-basics";

pub(super) const CHECKS: &[Check] = &[
    Check::new("js-only-content", Warning, mixed(BASICS), Run::Page(&only_content))
        .of_indexable_pages()
        .of_templates()
        .unless(needs_renders),
    Check::new("js-only-links", Warning, google(BASICS), Run::Site(only_links))
        .of_indexable_pages()
        .of_templates()
        .of_links()
        .unless(needs_renders),
    Check::new("js-changes-directives", Error, google(BASICS), Run::Page(&changes_directives))
        .of_templates()
        .unless(needs_renders),
    Check::new("js-changes-canonical", Warning, google(BASICS), Run::Page(&changes_canonical))
        .of_templates()
        .unless(needs_renders),
    Check::new("render-failed", Warning, Basis::Judgement, Run::Page(&render_failed))
        .of_pages(|verdict| verdict > Verdict::Noindex)
        .of_templates()
        .unless(needs_renders),
    Check::new("fragment-routes", Warning, google(BASICS), Run::Page(&fragment_routes)).of_indexable_pages(),
];

/// A site with no script needs none.
fn needs_renders(site: &Site) -> Option<SkipReason> {
    let has_scripts = || site.ok(site.store.has_scripted_pages(site.crawl.id)).unwrap_or_default();
    (!site.has_renders && has_scripts()).then_some(SkipReason::NoRendering)
}

fn comparison<'a>(page: &'a Page) -> Option<&'a Comparison> {
    page.render.as_ref()?.comparison.as_ref()
}

/// The raw page, and the rendered one.
pub(super) fn versions(site: &Site, id: UrlId) -> Option<(epeire_page::Page, Option<epeire_page::Page>)> {
    let raw = site.ok(site.store.raw_page(site.crawl.id, id))?;
    let rendered = site.ok(site.store.rendered_page(site.crawl.id, id, &raw))?;
    Some((raw, rendered))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty())
}

/// How many words of a page's main text another version lacks, and how many there are.
pub(super) fn absent_words(site: &Site, page: &epeire_page::Page, other: &epeire_page::Page) -> (u32, u32) {
    let mut stock = FxHashMap::<&str, i32>::default();
    words(&other.text).for_each(|word| *stock.entry(word).or_default() += 1);
    let main = page.content.clone().without(&site.texts.repeated);
    let is_absent =
        |word: &&str| stock.get_mut(*word).is_none_or(|left| std::mem::replace(left, *left - 1) <= 0);
    let own: Vec<&str> = words(main.as_str()).collect();
    (own.iter().copied().filter(is_absent).count() as u32, own.len() as u32)
}

fn only_content(site: &Site, page: &Page) -> Option<Finding> {
    let limits = &site.config.thresholds;
    comparison(page.if_content()?).filter(|comparison| comparison.words_added >= limits.gap_words)?;
    let (raw, rendered) = versions(site, page.id)?;
    let (absent, total) = absent_words(site, &rendered?, &raw);
    (absent >= limits.gap_words.max(1) && absent * 100 >= total * limits.js_percent)
        .then(|| Finding::new(Evidence::JsOnlyContent { count: absent, percent: absent * 100 / total }))
}

/// The internal links that the second version of each page adds, with the pages that have them.
pub(super) fn added_links(
    site: &Site,
    compare: impl Fn(UrlId) -> Option<Comparison>,
) -> BTreeMap<Url, Vec<UrlId>> {
    let mut added = BTreeMap::<Url, Vec<UrlId>>::new();
    for (id, _) in site.pages().filter(|(_, profile)| profile.verdict >= Verdict::Noindex) {
        let Some((comparison, own)) = compare(id).zip(site.url(id)) else { continue };
        let spelling = |url: &Url| crate::url_hints::plain_path(url) + url.query().unwrap_or_default();
        let removed: Vec<_> = comparison
            .find(Aspect::Link)
            .filter_map(|link| address::absolute(link.before.as_ref()?))
            .map(|url| spelling(&url))
            .collect();
        let links = comparison.find(Aspect::Link).filter_map(|link| address::absolute(link.after.as_ref()?));
        for url in links.filter(|url| {
            url.origin() == own.origin() && url.path() != own.path() && !removed.contains(&spelling(url))
        }) {
            added.entry(url).or_default().push(id);
        }
    }
    added
}

fn only_links(site: &Site) -> Vec<Finding> {
    let added = added_links(site, |id| site.ok(site.store.render(site.crawl.id, id))??.comparison);
    let check = |(url, pages): (Url, Vec<UrlId>)| {
        let id = site
            .id_of(&url)
            .filter(|&id| matches!(site.verdict(id), Some(Verdict::Indexable | Verdict::NotCrawled)))?;
        let node = site.graph.get(id).filter(|node| !node.known.reach.is(ReachFlags::START))?;
        // Recommendations drawn at random point to pages that plain links reach too.
        let raw_inlinks = node.inlinks.saturating_sub(pages.len() as u32);
        Some(
            Finding::new(Evidence::JsOnlyLinks { count: pages.len(), raw: raw_inlinks })
                .on(id)
                .hitting(site, pages)
                .severity_if(raw_inlinks > 0, Notice),
        )
    };
    added.into_iter().filter_map(check).collect()
}

fn changes_directives(site: &Site, page: &Page) -> Option<Finding> {
    comparison(page.if_read()?)?.find(Aspect::Robots).next()?;
    let (raw, rendered) = versions(site, page.id)?;
    let rendered = rendered?;
    let labels = || {
        rendered
            .facts
            .title
            .iter()
            .chain(rendered.facts.headings.iter().map(|heading| &heading.text))
            .map(String::as_str)
    };
    let is_not_found = || labels().chain(rendered.text.lines().take(5)).any(says_missing);
    match (site.directives(&raw.facts).noindex, site.directives(&rendered.facts).noindex) {
        (Some(declaration), None) => Some(Finding::new(Evidence::JsChangesDirectives {
            is_added: false,
            declaration: declaration.quote(),
        })),
        (None, Some(declaration)) if page.is_wanted() && !is_not_found() => {
            Some(Finding::new(Evidence::JsChangesDirectives {
                is_added: true,
                declaration: declaration.quote(),
            }))
        }
        _ => None,
    }
}

fn changes_canonical(_: &Site, page: &Page) -> Option<Finding> {
    let change = comparison(page.if_read()?)?.find(Aspect::Canonical).next()?;
    Some(Finding::new(Evidence::JsChangesCanonical {
        before: change.before.clone()?.into(),
        after: change.after.clone()?.into(),
    }))
}

fn render_failed(site: &Site, page: &Page) -> Option<Finding> {
    let render = page.if_read()?.render.as_ref().filter(|_| page.profile.verdict != Verdict::Noindex)?;
    if let Reason::EmptyAfterRendering { resource, error } = &page.reason {
        let reason = Some(page.reason.clone());
        let finding = Finding::new(Evidence::RenderFailed { render: None, before: 0, after: 0, reason });
        let cause = match (error, resource) {
            (RenderError::ScriptError { message }, _) => message.clone(),
            (_, resource) => resource.as_ref().map(url_pattern::section).unwrap_or_default(),
        };
        return Some(finding.caused_by(cause).severity_if(true, Error));
    }
    if matches!(render.outcome, RenderOutcome::Frozen { .. } | RenderOutcome::Crashed) {
        return Some(Finding::new(Evidence::RenderFailed {
            render: Some(render.outcome.clone()),
            before: 0,
            after: 0,
            reason: None,
        }));
    }
    let is_unsettled = matches!(render.outcome, RenderOutcome::Unsettled { .. });
    render
        .comparison
        .as_ref()
        .filter(|comparison| is_unsettled || comparison.words_removed >= SUBSTANTIAL_WORDS / 2)?;
    let (raw, rendered) = versions(site, page.id)?;
    let count = |page: epeire_page::Page| {
        page.content.without(&site.texts.repeated).as_str().split_whitespace().count() as u32
    };
    match (count(raw), count(rendered?)) {
        (before @ SUBSTANTIAL_WORDS.., after) if after * 2 < before => {
            Some(Finding::new(Evidence::RenderFailed { render: None, before, after, reason: None }))
        }
        // A page that keeps a request open has usually shown its text.
        (_, 0) if is_unsettled => Some(Finding::new(Evidence::RenderFailed {
            render: Some(render.outcome.clone()),
            before: 0,
            after: 0,
            reason: None,
        })),
        _ => None,
    }
}

fn fragment_routes(site: &Site, page: &Page) -> Option<Finding> {
    let routes =
        Some(&page.if_content()?.stored.facts.flaws.fragment_routes).filter(|routes| !routes.is_empty())?;
    site.ok(site.store.renderable(site.crawl.id, page.id))??.template?;
    let hides_the_site = routes.len() > 1 && site.is_live() && site.indexable_share().is_a_single_page();
    let finding = Finding::new(Evidence::FragmentRoutes { routes: routes.clone() });
    Some(finding.caused_by(&routes[0]).severity_if(hides_the_site, Error))
}
