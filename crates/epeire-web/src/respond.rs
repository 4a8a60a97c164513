//! From a view's reply, or its error, to a response.

use axum::http::StatusCode;
use axum::http::header::REFRESH;
use axum::response::{Html, IntoResponse, Redirect, Response};
use maud::html;

use crate::context::RequestContext;
use crate::html::layout;
use crate::reply::{Error, Reply, Result};
use crate::views::activity;
use crate::{address, api};

/// Views and the frame around them read the disk, so they run off the runtime's thread.
pub async fn respond(
    context: RequestContext,
    view: impl FnOnce(&RequestContext) -> Result + Send + 'static,
) -> Response {
    let response = tokio::task::spawn_blocking(move || {
        // So that the tab keeps its project, whatever other tabs do.
        let lacks_project = context.is_navigation
            && !api::is_for_api(&context.path)
            && context.addressed.is_none()
            && context.shown().is_some()
            && context.within(&context.path) != context.path;
        let result = if lacks_project {
            Ok(Reply::Redirect(context.params.link(&context.path)))
        } else {
            view(&context)
        };
        render(&context, result)
    })
    .await;
    response.unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
}

fn render(context: &RequestContext, result: Result) -> Response {
    let written = |markup: maud::Markup| Html(address::page_within(&context.prefix(), &markup.into_string()));
    match result {
        Ok(Reply::Page { title, content, status }) => {
            (status, written(layout::page(context, &title, content))).into_response()
        }
        Ok(Reply::Fragment(content)) => written(content).into_response(),
        Ok(Reply::Redirect(to)) => Redirect::to(&context.within(&to)).into_response(),
        Ok(Reply::Other(response)) => response,
        Err(error) if api::is_for_api(&context.path) => api::error_response(context, error),
        Err(Error::App(epeire_app::Error::NoCrawl)) => render(context, activity::nothing_yet(context)),
        Err(Error::App(epeire_app::Error::Preparing)) if context.params.get("token").is_none() => {
            let content = html! { p.banner.plain { (say!(context.locale, "ui-preparing")) } };
            let page = Reply::Page {
                title: say!(context.locale, "ui-stage-preparing"),
                content,
                status: StatusCode::ACCEPTED,
            };
            ([(REFRESH, "1")], render(context, Ok(page))).into_response()
        }
        Err(error) => {
            let locale = context.locale;
            let (status, message) = error.explain(context.locale, &context.project_name());
            if context.params.get("fragment").is_some() {
                return (status, Html(html! { p.banner.bad { (message) } }.into_string())).into_response();
            }
            let title =
                say!(locale, if status == StatusCode::NOT_FOUND { "ui-not-found" } else { "ui-refused" });
            let content = html! { section.card { p { (message) } p.line { a href="/" { (say!(locale, "ui-back-home")) } a href="/projects" { (say!(locale, "ui-projects")) } } } };
            render(context, Ok(Reply::Page { title, content, status }))
        }
    }
}
