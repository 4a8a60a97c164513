//! The form that fetches a few URLs again, and what became of their findings.

use epeire_app::crawl::RecheckRequest;
use epeire_app::jobs::{JobRequest, Task};
use epeire_app::recheck::{Rechecked, State};
use maud::{Markup, html};

use super::activity::Activity;
use crate::context::RequestContext;
use crate::html::{self, Tone, capital, card};
use crate::params::Params;
use crate::reply::{Reply, Result};
use crate::site::Site;

pub const PATH: &str = "/recheck";

fn tone(state: State) -> Tone {
    match state {
        State::New => Tone::Bad,
        State::Remains | State::Reduced => Tone::Warn,
        State::NotChecked => Tone::Unknown,
        State::Gone => Tone::Good,
    }
}

fn result(site: &Site, rechecked: &Rechecked) -> Markup {
    let locale = site.locale;
    card(
        &say!(locale, "ui-last-recheck"),
        html! {
            @for alert in &rechecked.alerts { p.banner.bad { (locale.text().say(alert)) } }
            @for line in rechecked.conclusion() { p { (locale.with_local_times(&locale.text().say(&line))) } }
            ul.lines { @for line in &rechecked.urls { li { (site.linked(&locale.text().say(line))) } } }
            ul.entries { @for own in &rechecked.findings { li {
                div.line {
                    (html::badge(tone(own.state), &locale.describe("recheck-state", &own.state)))
                    a href=(format!("/findings/{}", own.finding.check)) { (locale.describe("check", &own.finding.check)) }
                    (site.link(&own.finding.url))
                }
                p.muted[own.state == State::Gone] { (site.linked(&capital(&own.detail(locale.text())))) }
            } } }
        },
    )
}

pub fn view(context: &RequestContext) -> Result {
    let locale = context.locale;
    let title = say!(locale, "ui-recheck");
    let activity = Activity::of(context, Some(Task::Recheck))?;
    if let Some(activity) = activity.as_ref().filter(|activity| activity.is_busy) {
        return Reply::page(title, activity.card(context));
    }
    let site = context.site()?;
    let values = context.failed_form(Task::Recheck).unwrap_or_else(|| context.params.clone());
    // Beside a form for another URL, an earlier result would pass for its own.
    let rechecked = if values.get("urls").is_none() { site.rechecked()? } else { None };
    let content = html! {
        @if let Some(rechecked) = &rechecked { (result(&site, rechecked)) }
        @else if let Some(activity) = activity.filter(|_| context.params.get("urls").is_none()) { (activity.card(context)) }
        form.card.narrow method="post" action=(context.action(PATH)) {
            p { (say!(locale, "ui-recheck-help")) }
            (context.input("urls", &say!(locale, "ui-list-urls"), html! {
                textarea name="urls" rows="5" wrap="off" spellcheck="false" required { (values.get("urls").unwrap_or_default()) }
            }))
            (super::crawl::secret_fields(context, &values, site.crawl.plan.has_secrets))
            p { button.primary { (say!(locale, "ui-do-recheck")) } }
        }
    };
    Reply::page(title, content)
}

pub fn start(context: &RequestContext, fields: &Params) -> Result {
    context.refuse_if_busy()?;
    let typed = fields.get("urls").unwrap_or_default().lines().map(str::trim).filter(|line| !line.is_empty());
    let request =
        RecheckRequest::new(typed.map(str::to_owned).collect(), super::crawl::request(context, fields)?);
    let project = context.existing_project()?;
    let snapshot = context.workspace.snapshot(&project, None)?.ok_or(epeire_app::Error::NoCrawl)?;
    context.at_field("urls", snapshot.validate_recheck(&request))?;
    context.start(project, JobRequest::Recheck(Box::new(request)))?;
    Ok(Reply::Redirect(PATH.to_owned()))
}
