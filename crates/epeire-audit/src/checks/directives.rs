//! Robots meta tags and headers, and the head that holds them.

use epeire_model::Severity::{Error, Notice, Warning};
use epeire_model::{Evidence, PageShare, ReachFlags, SkipReason, UrlId, Verdict};
use epeire_store::Stored;

use super::canonicals::declarations_count;
use super::indexable_share::is_nearly_nothing;
use super::{Basis, Check, Finding, Page, Run, Site, google};

const META: &str = "search/docs/crawling-indexing/robots-meta-tag";

pub(super) const CHECKS: &[Check] = &[
    Check::new("nothing-indexable", Error, Basis::Judgement, Run::Site(nothing_indexable))
        .unless(site_is_unseen),
    Check::new("noindex-page", Notice, google(META), Run::Page(&noindex_page)),
    Check::new("noindex-blocked-by-robots", Warning, google(META), Run::Page(&noindex_blocked))
        .unless(blocked_are_unread),
    Check::new("directive-conflict", Warning, google(META), Run::Page(&conflict)),
    Check::new("directive-unknown", Notice, google(META), Run::Page(&unknown)),
    Check::new(
        "head-closed-early",
        Warning,
        google("search/docs/crawling-indexing/valid-page-metadata"),
        Run::Page(&head_closed_early),
    )
    .of_pages(declarations_count),
    Check::new("snippet-restricted", Notice, google(META), Run::Page(&snippet_restricted))
        .of_indexable_pages(),
];

/// The site would pass only thanks to pages that were not checked.
fn site_is_unseen(site: &Site) -> Option<SkipReason> {
    site.is_a_list().or_else(|| {
        let pages = site.indexable_share();
        let may_be_empty = is_nearly_nothing(pages.indexable, pages.excluded() + pages.unchecked);
        (may_be_empty && !pages.is_nearly_empty())
            .then_some(SkipReason::SiteUnseen { count: pages.unchecked })
    })
}

fn nothing_indexable(site: &Site) -> Vec<Finding> {
    let pages = site.indexable_share();
    let finding = || {
        let (verdict, count, example) = pages.main_exclusion().filter(|_| pages.is_nearly_empty())?;
        let indexable = pages.indexable + pages.unchecked;
        let evidence = Evidence::NothingIndexable {
            indexable,
            total: indexable + pages.excluded(),
            count,
            verdict,
            example: site.url(example)?,
            reason: site.reason(example)?,
        };
        Some(Finding::new(evidence).on_whole_site(site.crawl.plan.start[0].as_str()))
    };
    finding().into_iter().collect()
}

fn noindex_page(site: &Site, page: &Page) -> Option<Finding> {
    page.if_read().filter(|page| page.profile.verdict == Verdict::Noindex)?;
    let pages = site.is_live().then(|| site.indexable_share());
    let share = pages
        .filter(|pages| pages.is_noindex_site_wide())
        .map(|pages| PageShare { count: pages.noindex, total: pages.read });
    let is_common = pages.is_some_and(|pages| pages.has_mostly(Verdict::Noindex));
    let is_start = page.is(ReachFlags::START) && site.is_live();
    let directives = site.directives(&page.stored.facts);
    let declaration =
        directives.noindex.or(directives.unavailable_after.map(|(_, declaration)| declaration))?;
    Some(
        Finding::new(Evidence::NoindexPage { reason: page.reason.clone(), share })
            .caused_by(declaration.quote())
            .severity_if(is_common, Warning)
            .severity_if(is_start || share.is_some(), Error),
    )
}

/// From `--ignore-robots`, or from a crawl made before it was blocked.
fn last_answer(site: &Site, id: UrlId) -> Option<Stored> {
    site.stored(id)
        .or_else(|| site.ok(site.store.response(site.ok(site.store.earlier_response(id))??.crawl, id))?)
}

fn blocked_are_unread(site: &Site) -> Option<SkipReason> {
    let mut blocked =
        site.pages().filter(|(_, profile)| profile.verdict == Verdict::BlockedByRobots).peekable();
    (blocked.peek().is_some() && blocked.all(|(id, _)| last_answer(site, id).is_none()))
        .then_some(SkipReason::BlockedUnread)
}

fn noindex_blocked(site: &Site, page: &Page) -> Option<Finding> {
    (page.profile.verdict == Verdict::BlockedByRobots
        && page.is(ReachFlags::PAGE)
        && !site.config.is_staging)
        .then_some(())?;
    let stored = last_answer(site, page.id)?;
    let declaration = site.directives(&stored.facts).noindex?.quote();
    let rule = page.reason.blocking_rule()?;
    let time = jiff::Timestamp::from_second(stored.response.fetched_at.as_second()).ok()?;
    Some(
        Finding::new(Evidence::NoindexBlockedByRobots { reason: page.reason.clone(), declaration, time })
            .caused_by(rule),
    )
}

fn conflict(site: &Site, page: &Page) -> Option<Finding> {
    let all = &page.if_read()?.stored.facts.robots;
    let directives = site.directives(&page.stored.facts);
    [("index", directives.noindex), ("follow", directives.nofollow)].into_iter().find_map(|(flag, strict)| {
        let strict = strict?;
        // A rule for one bot that tightens the rule for all is meant.
        let is_opposed = |other: &&epeire_page::directives::Declaration| {
            other.addresses(site.tokens()) && (other.agent.is_some() || strict.agent.is_none())
        };
        let loose =
            all.iter().filter(is_opposed).find(|other| other.has_flag(flag) || other.has_flag("all"))?;
        Some(
            Finding::new(Evidence::DirectiveConflict {
                flag: flag.to_owned(),
                is_one: loose == strict,
                loose: loose.quote(),
                strict: strict.quote(),
            })
            .caused_by(format!("{} + {}", loose.quote(), strict.quote())),
        )
    })
}

fn unknown(site: &Site, page: &Page) -> Option<Finding> {
    let mut declarations =
        page.if_read()?.stored.facts.robots.iter().filter(|declaration| declaration.addresses(site.tokens()));
    declarations.find_map(|declaration| {
        declaration.unknown_rule().map(|rule| {
            Finding::new(Evidence::DirectiveUnknown {
                rule: rule.to_owned(),
                declaration: declaration.quote(),
            })
            .caused_by(rule)
        })
    })
}

fn head_closed_early(_: &Site, page: &Page) -> Option<Finding> {
    let end = page
        .if_read()
        .filter(|page| declarations_count(page.profile.verdict))?
        .stored
        .facts
        .head_end
        .as_ref()
        .filter(|end| !end.strays.is_empty())?;
    Some(
        Finding::new(Evidence::HeadClosedEarly {
            tag: end.by.clone(),
            is_text: end.by == "#text",
            strays: end.strays.clone(),
        })
        .caused_by(format!("<{}>", end.by)),
    )
}

fn snippet_restricted(site: &Site, page: &Page) -> Option<Finding> {
    let (_, declaration) =
        site.directives(&page.if_content()?.stored.facts).snippet_limit.filter(|(limit, _)| *limit == 0)?;
    Some(
        Finding::new(Evidence::SnippetRestricted { declaration: declaration.quote() })
            .caused_by(declaration.quote()),
    )
}
