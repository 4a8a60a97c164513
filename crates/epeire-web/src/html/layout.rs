//! The frame around every view.

use epeire_app::{Caveat, Project, Snapshot};
use epeire_text::Language;
use maud::{DOCTYPE, Markup, html};

use crate::context::RequestContext;
use crate::locale::Locale;
use crate::preferences::Theme;
use crate::views::activity::form_of;

const VIEWS: [&[(&str, &str)]; 3] = [
    &[
        ("/", "ui-overview"),
        ("/findings", "report-findings"),
        ("/pages", "ui-pages"),
        ("/links", "column-links"),
        ("/structure", "ui-structure"),
        ("/rich-results", "report-rich-results"),
        ("/search", "ui-search"),
        ("/extract", "ui-extract"),
    ],
    &[
        ("/traffic", "ui-traffic"),
        ("/budget", "report-budget"),
        ("/logs", "ui-logs"),
        ("/robots", "ui-robots"),
        ("/compare", "ui-compare"),
        ("/redirects", "ui-redirects"),
        ("/trends", "report-trends"),
    ],
    &[
        ("/crawl", "ui-crawl"),
        ("/recheck", "ui-recheck"),
        ("/list", "ui-check-list"),
        ("/import", "ui-import"),
        ("/traffic/import", "ui-traffic-import"),
        ("/settings", "ui-settings"),
        ("/report", "ui-report"),
    ],
];

pub fn document(context: &RequestContext, title: &str, body: Markup) -> Markup {
    html! {
        (DOCTYPE)
        html lang=(context.locale.code()) data-theme=(<&str>::from(context.theme)) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) " · Epeire" }
                link rel="icon" href="/icon.svg";
                link rel="stylesheet" href="/app.css";
                script type="module" src="/app.js" {}
            }
            body { (body) }
        }
    }
}

pub fn page(context: &RequestContext, title: &str, content: Markup) -> Markup {
    let locale = context.locale;
    let here = match context.path.as_str() {
        "/url" => "/pages",
        "/links/suggest" => "/links",
        path if path.starts_with("/findings/") || path == "/all-findings" => "/findings",
        path => path,
    };
    let project = context.project_name();
    let body = html! {
        a.skip href="#content" { (say!(locale, "ui-skip")) }
        header.side {
            a.brand href="/" { img src="/icon.svg" alt="" width="28" height="28"; "Epeire" }
            a.project href="/projects" title=(say!(locale, "ui-projects")) {
                span.muted { (say!(locale, "ui-projects")) " › " } (super::clipped(project.trim_end_matches(".epeire"), 60))
            }
            nav aria-label=(say!(locale, "ui-views")) {
                @for group in VIEWS {
                    ul { @for &(path, id) in group { li { a href=(path) aria-current=[(path == here).then_some("page")] { (say!(locale, id)) } } } }
                }
            }
            (preferences(context))
        }
        main #content {
            h1 { (title) }
            @if let Some(snapshot) = context.already_read() { (crawl_banner(context, snapshot)) }
            (content)
        }
    };
    document(context, title, body)
}

fn preferences(context: &RequestContext) -> Markup {
    // A path such as `//host` must not become a link to another site.
    let choice = |name, value: &str| context.params.without("token").with(name, value).link("");
    html! {
        div.preferences {
            div.switch role="group" aria-label=(say!(context.locale, "ui-language")) {
                @for (language, name) in [(Language::Fr, "Français"), (Language::En, "English")] {
                    a href=(choice("lang", language.into())) lang=(<&str>::from(language)) aria-current=[(language == context.locale.0).then_some("true")] { (name) }
                }
            }
            div.switch role="group" aria-label=(say!(context.locale, "ui-theme")) {
                @for theme in [Theme::Auto, Theme::Light, Theme::Dark] {
                    a href=(choice("theme", theme.into())) aria-current=[(theme == context.theme).then_some("true")] { (context.locale.describe("ui-theme", &<&str>::from(theme))) }
                }
            }
        }
    }
}

/// Which crawl is shown, and what anyone who reads it must know.
fn crawl_banner(context: &RequestContext, snapshot: &Snapshot) -> Markup {
    let Ok(crawl) = snapshot.crawl() else { return html! {} };
    let locale = context.locale;
    let caveats = snapshot.caveats().unwrap_or_default();
    let job = context.job().filter(|job| job.is_writing()).map(|job| job.task);
    let awaits_work = |caveat: &Caveat| {
        matches!(
            caveat,
            Caveat::LaterUnfinished { .. }
                | Caveat::LaterElsewhere { .. }
                | Caveat::Unfinished
                | Caveat::Stale
        )
    };
    let is_busy = job.is_some() || (caveats.iter().any(awaits_work) && snapshot.project.is_being_written());
    // These show the work itself.
    let is_a_form = matches!(
        context.path.as_str(),
        "/crawl" | "/recheck" | "/list" | "/import" | "/traffic/import" | "/traffic/sync"
    );
    // The views of the logs give their own count, of all hits.
    let shows_page_hits = context.path.contains("findings")
        || ["/", "/pages", "/url", "/structure", "/traffic", "/trends", "/robots"]
            .contains(&context.path.as_str());
    // The line above them names a list.
    let is_shown = |caveat: &&Caveat| {
        let is_beside_the_point = matches!(caveat, Caveat::UnverifiedHits { .. }) && !shows_page_hits;
        !is_beside_the_point
            && !matches!(caveat, Caveat::List { .. })
            && !((is_busy || is_a_form) && awaits_work(caveat))
    };
    html! {
        p.context {
            span.url { (crawl.plan.scope.list.as_ref().map_or_else(|| super::links::readable(crawl.plan.start[0].as_str()), |list| say!(locale, "ui-list", name = list))) } " · "
            (say!(locale, "ui-crawled-as", bot = crawl.plan.bot.name(), time = locale.local_time(crawl.started_at)))
            @if Project::is_demo(snapshot.project.folder()) { " " (super::badge(super::Tone::Warn, &say!(locale, "ui-demo"))) }
            @if context.shown().is_some_and(|shown| shown.crawl.is_some()) { " · " a href=(context.in_crawl(None, "/")) { (say!(locale, "ui-back-to-site")) } }
        }
        @for caveat in caveats.iter().filter(is_shown) {
            @let may_resume = matches!(caveat, Caveat::LaterUnfinished { .. } | Caveat::Unfinished);
            (caveat_banner(locale, caveat, html! { @if may_resume { " " a href="/crawl" { (say!(locale, "ui-resume")) } } }))
        }
        @if is_busy && !is_a_form {
            p.banner.plain { (say!(locale, "ui-in-progress")) " " a href=(form_of(job)) { (say!(locale, "ui-watch")) } }
        }
    }
}

fn caveat_banner(locale: Locale, caveat: &Caveat, link: Markup) -> Markup {
    let tone = if caveat.is_severe() { super::Tone::Bad } else { super::Tone::Warn };
    html! { p.banner.(tone) { (locale.describe("caveat", &locale.dated(caveat))) (link) } }
}
