//! The crawl or the import that is under way, or has just ended.

use epeire_app::crawl::Progress;
use epeire_app::jobs::{Job, Stage, Task};
use epeire_model::Stop;
use maud::{Markup, html};

use crate::context::RequestContext;
use crate::html::charts::strip;
use crate::html::{Tone, clipped};

use crate::locale::Locale;
use crate::reply::{Reply, Result};

pub struct Activity {
    pub is_busy: bool,
    status: Markup,
    may_stop: bool,
}

/// The view that starts a task, and shows it.
pub fn form_of(task: Option<Task>) -> &'static str {
    match task {
        Some(Task::Import) => "/import",
        Some(Task::List) => super::list::PATH,
        Some(Task::Recheck) => super::recheck::PATH,
        Some(Task::Traffic) => super::traffic_import::PATH,
        Some(Task::Sync) => super::sync::PATH,
        Some(Task::Redirects) => super::compare::redirects::PATH,
        Some(Task::Crawl) | None => "/crawl",
    }
}

fn progress_bar(locale: Locale, progress: &Progress, is_analysing: bool) -> Markup {
    let Progress { fetched, queued, rate, is_backing_off, .. } = *progress;
    html! {
        (strip([(Tone::Plain, fetched)], fetched + queued))
        p { @if is_analysing { (say!(locale, "progress-analysing")) "…" } @else {
            (say!(locale, "ui-progress", fetched = locale.number(fetched), queued = locale.number(queued)))
            @if rate > 0.0 { " " (say!(locale, "ui-rate", rate = locale.decimal(rate, 1))) }
            @if let Some(time) = progress.time_left() { " " (say!(locale, "ui-time-left", time = locale.text().say(&time))) }
            @if is_backing_off { " " (say!(locale, "ui-braking")) }
        } }
    }
}

fn results_of(context: &RequestContext, task: Task) -> String {
    match task {
        Task::Recheck => "/findings".to_owned(),
        Task::Import => "/logs".to_owned(),
        Task::List => super::list::results(context, epeire_app::CrawlChoice::Latest),
        Task::Redirects => crate::params::link(
            "/compare",
            &[("old", context.state.job_form.lock().get("old").unwrap_or_default())],
        ),
        _ => "/".to_owned(),
    }
}

fn of_job(context: &RequestContext, job: &Job) -> Activity {
    let locale = context.locale;
    let state = job.state();
    let tone = match state.stage {
        Stage::Done => Tone::Good,
        Stage::Failed => Tone::Bad,
        Stage::Stopped => Tone::Warn,
        _ => Tone::Plain,
    };
    let status = html! {
        h2.dot.(tone) { (locale.describe("ui-stage", &serde_json::json!({ "code": state.stage, "task": job.task }))) }
        @if !state.stage.is_over() && (state.progress.is_some() || state.is_analysing) {
            (progress_bar(locale, &state.progress.clone().unwrap_or_default(), state.is_analysing))
        }
        @if state.stage != Stage::Stopped { @for message in &state.messages {
            @for line in locale.text().say(message).lines() { p.said { (clipped(&locale.with_local_times(line), 1000)) } }
        } }
        @if let Some((done, total)) = state.inspected.filter(|_| !state.stage.is_over()) { (strip([(Tone::Plain, done)], total)) }
        @if state.stage == Stage::Done { p { a.button.primary href=(results_of(context, job.task)) { (say!(locale, "ui-see-results")) } } }
    };
    Activity { is_busy: !state.stage.is_over(), status, may_stop: state.stage == Stage::Running }
}

impl Activity {
    /// An ended job is only shown beside its own form.
    pub fn of(context: &RequestContext, form: Option<Task>) -> Result<Option<Activity>> {
        let locale = context.locale;
        let job = context.job();
        let own = job.as_ref().map(|job| (of_job(context, job), job.task));
        let own = own
            .filter(|(activity, task)| activity.is_busy || form == Some(*task))
            .map(|(activity, _)| activity);
        if own.as_ref().is_some_and(|activity| activity.is_busy) {
            return Ok(own);
        }
        let Some(snapshot) = context.snapshot()? else { return Ok(own) };
        let Some(latest) =
            snapshot.crawls.first().filter(|crawl| crawl.ended_at.is_none() || crawl.analysis.is_none())
        else {
            return Ok(own);
        };
        let (fetched, queued) = snapshot.progress(latest.id)?;
        let progress_bar =
            progress_bar(locale, &Progress { fetched, queued, ..Progress::default() }, latest.is_finished());
        if snapshot.project.is_being_written() {
            let status = html! { h2.dot.plain { (say!(locale, "ui-elsewhere")) } (progress_bar) };
            return Ok(Some(Activity { is_busy: true, status, may_stop: false }));
        }
        let has_failed = job.is_some_and(|job| job.state().stage == Stage::Failed);
        if form != Some(Task::Crawl) || has_failed || latest.ended_at.is_some() {
            return Ok(own);
        }
        let status = html! {
            h2.dot.warn { (say!(locale, "ui-stage-stopped", task = Task::Crawl)) }
            (progress_bar)
            @if let Some(stop) = latest.stop.as_ref().filter(|stop| **stop != Stop::Interrupted) { p { (locale.text().say(&stop.message())) } }
            @if snapshot.crawl().is_ok_and(|shown| shown.id == latest.id) { p { a href="/" { (say!(locale, "ui-see-so-far")) } } }
        };
        Ok(Some(Activity { is_busy: false, status, may_stop: false }))
    }

    pub fn card(&self, context: &RequestContext) -> Markup {
        html! { section.card #activity {
            div role="status" data-poll=[self.is_busy.then_some("/job?fragment=1")] data-offline=(say!(context.locale, "ui-offline")) { (self.status) }
            @if self.may_stop { form method="post" action=(context.action("/stop")) { button { (say!(context.locale, "ui-stop")) } } }
            @if self.is_busy { noscript { p { a href="" { (say!(context.locale, "ui-refresh")) } } } }
        } }
    }
}

/// Empty once the work has ended.
pub fn fragment(context: &RequestContext) -> Result {
    Ok(Reply::Fragment(Activity::of(context, None)?.map(|activity| activity.status).unwrap_or_default()))
}

pub fn stop(context: &RequestContext) -> Result {
    let task = context.job().inspect(|job| job.stop()).map(|job| job.task);
    Ok(Reply::Redirect(form_of(task).to_owned()))
}

/// In the place of a view that needs a crawl.
pub fn nothing_yet(context: &RequestContext) -> Result {
    let locale = context.locale;
    let content = match Activity::of(context, None)? {
        Some(activity) => html! { p { (say!(locale, "ui-wait-for-crawl")) } (activity.card(context)) },
        None => html! { section.card {
            p { (say!(locale, "ui-no-crawl")) }
            p.line {
                a.button.primary href="/crawl" { (say!(locale, "ui-start")) }
                @if context.already_read().is_some_and(|snapshot| snapshot.has_logs()) { a.button href="/logs" { (say!(locale, "ui-logs")) } }
            }
        } },
    };
    Reply::page(say!(locale, "ui-nothing-yet"), content)
}
