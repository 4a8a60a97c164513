//! The inspection of one URL.

mod preview;
mod versions;

use epeire_audit::inspection::{Inspection, InspectionSection, Line};
use epeire_model::Verdict;
use maud::{Markup, html};

use super::links;
use crate::context::RequestContext;
use crate::html::links::readable;
use crate::html::{self, Tone, capital, card, clipped, field};
use crate::params::link;
use crate::reply::{Reply, Result};
use crate::site::Site;

const HEADERS_SHOWN: usize = 100;

fn lookup(context: &RequestContext, typed: Option<&str>) -> Markup {
    html! {
        form.toolbar action="/url" role="search" {
            div.grow { (field(&say!(context.locale, "ui-url-or-path"), html! { input name="u" value=[typed] required; })) }
            button { (say!(context.locale, "ui-inspect")) }
        }
    }
}

pub fn view(context: &RequestContext) -> Result {
    let locale = context.locale;
    let site = context.site()?;
    let title = say!(context.locale, "ui-one-url");
    let Some(typed) = context.params.get("u") else {
        return Reply::page(title, html! { section.card { (lookup(context, None)) } });
    };
    let url = site.url(typed).ok();
    let inspection = url.as_ref().map(|url| site.inspection(url)).transpose()?.flatten();
    let Some(inspection) = inspection else {
        if let Some((crawl, inspection)) =
            url.as_ref().map(|url| site.other_inspection(url)).transpose()?.flatten()
        {
            return Reply::page(title, of_another_crawl(&site, crawl, &inspection));
        }
        let nearest = url.map(|url| site.nearest_url(&url)).transpose()?;
        let content = html! { section.card {
            (lookup(context, Some(typed)))
            p.banner.warn { (locale.describe("standing", &"unknown")) }
            @if let Some(nearest) = nearest { p { (say!(locale, "ui-nearest")) " " (site.link(&nearest)) } }
        } };
        return Reply::page(title, content);
    };
    let verdict = inspection.indexability.reason.verdict();
    let id = inspection.id;
    let content = html! {
        section.card.verdict-card.(Tone::of(verdict)) {
            p.address.url { (readable(inspection.url.as_str())) }
            h2 { (locale.describe("verdict", &verdict)) }
            p { (site.linked(&capital(&locale.describe("reason", &inspection.indexability.reason)))) }
            p.muted { (inspection.advice(locale.text()).join(" ")) }
            div.line {
                // A crawl only keeps http and https URLs.
                a.button href=(inspection.url) rel="noopener noreferrer" target="_blank" { (say!(locale, "ui-open-page")) }
                a.button href=(link(super::recheck::PATH, &[("urls", inspection.url.as_str())])) { (say!(locale, "ui-do-recheck")) }
                a.button href=(link("/robots", &[("urls", inspection.url.as_str())])) { (say!(locale, "ui-test-robots")) }
                a.button href=(link("/search", &[("q", query_for(&inspection)), ("why", inspection.url.as_str())])) { (say!(locale, "ui-try-search")) }
                a.button href=(links::to(inspection.url.as_str())) { (say!(locale, "ui-inlinks")) }
                @if inspection.stored.is_some() { a.button href=(link("/links", &[("source", &format!("={}", inspection.url))])) { (say!(locale, "ui-outlinks")) } }
                @if verdict == Verdict::Indexable { a.button href=(link(links::suggestions::PATH, &[("u", inspection.url.as_str())])) { (say!(locale, "ui-suggest-links")) } }
            }
        }
        (answers(&site, &inspection)?)
        (preview::of(&site, &inspection))
        @if !inspection.findings.is_empty() {
            (card(&say!(locale, "chapter-findings"), html! { ul.entries { @for finding in &inspection.findings { li {
                div.line { a href=(format!("/findings/{}", finding.check)) { (locale.describe("check", &finding.check)) } (html::severity(locale, finding.severity)) }
                p { (site.linked(&capital(&finding.evidence(locale.text())))) }
                @if let Some(note) = &finding.accepted { p.muted { (say!(locale, "accepted-note", note = note)) } }
            } } } }))
        }
        div.masonry { @for lines in inspection.lines.chunk_by(|a, b| a.0 == b.0) {
            @if lines[0].0 == InspectionSection::Queries { (card(&say!(locale, "chapter-queries"), super::traffic::queries(locale, &inspection.queries))) }
            @else { (section(&site, &inspection, lines)) }
        } }
        (versions::side_by_side(&site, id, &inspection)?)
        (headers(&site, &inspection))
        section.card { (lookup(context, None)) }
    };
    Reply::page(title, content)
}

/// A URL that has gone, as it was last seen.
fn of_another_crawl(site: &Site, crawl: &epeire_model::Crawl, inspection: &Inspection) -> Markup {
    let locale = site.locale;
    let reason = &inspection.indexability.reason;
    html! {
        p.banner.warn { (say!(locale, "ui-of-another-crawl", number = crawl.id.0, time = locale.local_time(crawl.started_at))) }
        section.card.verdict-card.(Tone::of(reason.verdict())) {
            p.address.url { (readable(inspection.url.as_str())) }
            h2 { (locale.describe("verdict", &reason.verdict())) }
            p { (site.linked(&capital(&locale.describe("reason", reason)))) }
        }
        div.masonry { @for lines in inspection.lines.chunk_by(|a, b| a.0 == b.0) { (section(site, inspection, lines)) } }
    }
}

fn query_for(inspection: &Inspection) -> &str {
    let title = inspection.stored.as_ref().and_then(|stored| stored.facts.title.as_deref());
    let words = title.and_then(|title| title.split(['|', '—', '–']).next()).unwrap_or(inspection.url.path());
    &words[..words.floor_char_boundary(100)]
}

fn answers(site: &Site, inspection: &Inspection) -> Result<Markup> {
    let locale = site.locale;
    let verdict = inspection.indexability.reason.verdict();
    let is_allowed =
        !matches!(inspection.indexability.reason, epeire_model::Reason::RobotsUnreachable { .. });

    let answers = [
        ("ui-may-crawl", is_allowed.then_some(verdict != Verdict::BlockedByRobots)),
        ("ui-would-index", (verdict != Verdict::NotCrawled).then_some(verdict == Verdict::Indexable)),
        ("ui-in-sitemap", inspection.indexability.in_sitemap),
        ("ui-did-come", site.googlebot_hits(inspection.id)?.map(|hits| hits > 0)),
    ];
    Ok(html! { dl.answers { @for (question, answer) in answers { div {
        dt { (say!(locale, question)) }
        @let (tone, id) = answer.map_or((Tone::Unknown, "ui-unknown"), |yes| if yes { (Tone::Good, "ui-yes") } else { (Tone::Warn, "ui-no") });
        dd.dot.(tone) { (say!(locale, id)) }
    } } } })
}

fn section(site: &Site, inspection: &Inspection, lines: &[(InspectionSection, Line)]) -> Markup {
    let locale = site.locale;
    let line = |line: &Line| match line {
        Line::Step { url } => html! { "→ " (site.link(url.as_str())) },
        Line::Item { .. } | Line::MissingRecommended { .. } => super::rich_results::line(locale, line),
        Line::Inlink { url, anchor, is_followed } => html! {
            (site.link(url.as_str())) " "
            @if !anchor.is_empty() { q.muted { (clipped(anchor, 120)) } }
            @if !is_followed { " " (html::badge(Tone::Warn, "nofollow")) }
        },

        line => site.linked(&locale.describe("story", &locale.dated(line))),
    };
    let inlinks = lines.iter().filter(|(_, one)| matches!(one, Line::Inlink { .. })).count() as u64;
    let more = html::more(
        locale,
        inspection.indexability.inlinks.into(),
        inlinks,
        Some(links::to(inspection.url.as_str())),
    );
    card(
        &locale.describe("chapter", &lines[0].0),
        html! { ul.lines { @for (_, one) in lines { li { (line(one)) } } } @if inlinks > 0 { (more) } },
    )
}

fn headers(site: &Site, inspection: &Inspection) -> Markup {
    html! { @if let Some(stored) = &inspection.stored { section.card { details {
        summary { (say!(site.locale, "ui-headers")) }
        pre tabindex="0" { @for line in stored.response.headers.lines().take(HEADERS_SHOWN) { (clipped(line, 1000)) "\n" } }
    } } } }
}
