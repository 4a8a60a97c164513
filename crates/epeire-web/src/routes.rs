//! Which view or action answers which request.

use std::sync::Arc;

use axum::Router;
use axum::extract::rejection::PathRejection;
use axum::extract::{DefaultBodyLimit, Path, Request};
use axum::http::header::CONTENT_TYPE;
use axum::middleware::{from_fn, from_fn_with_state, map_request};
use axum::response::Response;
use axum::routing::{MethodRouter, any, get, post};

use crate::context::RequestContext;
use crate::params::Params;
use crate::reply::Result;
use crate::report::LOGO_LIMIT;
use crate::respond::respond;
use crate::state::State;
use crate::upload::{self, FORM_LIMIT, Upload};
use crate::views::*;
use crate::{address, api, guard, html, login, preferences};

type Route = MethodRouter<Arc<State>>;

pub fn router(state: Arc<State>) -> Router {
    let routes = Router::new()
        .route("/", view(overview::view))
        .route("/pages", view(pages::view))
        .route("/pages/export", view(pages::export))
        .route("/links", view(links::view))
        .route("/links/export", view(links::download))
        .route(links::suggestions::PATH, view(links::suggestions::view))
        .route("/links/suggest/export", view(links::suggestions::download))
        .route(finding_list::PATH, view(finding_list::view))
        .route("/all-findings/export", view(finding_list::download))
        .route("/url", view(inspection::view))
        .route("/findings", view(findings::view))
        .route("/findings/{check}", get(check))
        .route("/by-design", view(set_aside::by_design))
        .route("/accepted", view(set_aside::accepted))
        .route("/accept", form(set_aside::accept))
        .route("/reopen", form(set_aside::reopen))
        .route("/structure", view(structure::view))
        .route("/rich-results", view(rich_results::view))
        .route("/search", view(search::view))
        .route("/budget", view(budget::view))
        .route("/logs", view(logs::view))
        .route(logs::urls::PATH, view(logs::urls::view))
        .route("/logs/urls/export", view(logs::urls::download))
        .route("/logs/remove", form(logs::imports::remove))
        .route(robots::firewall::PATH, action(robots::firewall::run))
        .route("/traffic", view(traffic::view))
        .route("/robots", with_form(robots::view, robots::submit))
        .route("/robots/changes", view(robots::changes))
        .route("/compare", view(compare::view))
        .route("/compare/export", view(compare::download))
        .route(compare::redirects::PATH, with_form(compare::redirects::view, compare::redirects::save))
        .route("/redirects/export", view(compare::redirects::download_map))
        .route("/redirects/rules", view(compare::redirects::download_rules))
        .route("/redirects/check", form(compare::redirects::check))
        .route("/trends", view(trends::view))
        .route("/crawl", with_form(crawl::view, crawl::start))
        .route(list::PATH, with_files(list::view, list::SIZE_LIMIT, list::start))
        .route(settings::PATH, with_form(settings::view, settings::save))
        .route("/extract", view(extract::view))
        .route("/extract/export", view(extract::download))
        .route("/import", with_files(import::view, import::SIZE_LIMIT, import::start))
        .route(
            traffic_import::PATH,
            with_files(traffic_import::view, traffic_import::SIZE_LIMIT, traffic_import::start),
        )
        .route("/traffic/remove", form(traffic_import::remove))
        .route(sync::PATH, with_form(sync::view, sync::start))
        .route("/report", with_files(report::view, LOGO_LIMIT, report::submit))
        .route("/comment", form(report::comment))
        .route("/job", view(activity::fragment))
        .route("/stop", action(activity::stop))
        .route("/verify", form(import::verify))
        .route("/projects", view(projects::view))
        .route(machine::PATH, view(machine::view))
        .route(recheck::PATH, with_form(recheck::view, recheck::start))
        .route("/api/{*name}", any(api::handle).layer(DefaultBodyLimit::max(FORM_LIMIT as usize)))
        .route("/app.css", asset("text/css", html::APP_STYLE))
        .route("/app.js", asset("text/javascript", include_str!("../assets/app.js")))
        .route("/icon.svg", asset("image/svg+xml", html::ICON))
        .route("/favicon.ico", asset("image/svg+xml", html::ICON))
        .fallback(not_found)
        .method_not_allowed_fallback(not_found)
        // A request meets these layers from the last to the first.
        .layer(from_fn_with_state(Arc::clone(&state), guard::admit))
        .layer(from_fn_with_state(Arc::clone(&state), login::require))
        .layer(from_fn_with_state(Arc::clone(&state), guard::check_host))
        .layer(from_fn(preferences::remember))
        .layer(from_fn(guard::add_headers))
        .with_state(state);
    Router::new().fallback_service(routes).layer(map_request(address::take_project))
}

fn asset(content_type: &'static str, text: &'static str) -> Route {
    get(([(CONTENT_TYPE, content_type)], text))
}

type View = fn(&RequestContext) -> Result;

fn view(view: View) -> Route {
    get(move |context: RequestContext| respond(context, view))
}

/// A view, and what its form posts. A value that is refused leads back to it.
fn with_form(own: View, action: fn(&RequestContext, &Params) -> Result) -> Route {
    view(own).merge(form(move |context, fields| context.or_back_to(own, action(context, fields))))
}

/// A button: its form has no field.
fn action(action: fn(&RequestContext) -> Result) -> Route {
    post(move |context: RequestContext| respond(context, action))
}

fn form(action: impl Fn(&RequestContext, &Params) -> Result + Copy + Send + Sync + 'static) -> Route {
    let handler = move |context: RequestContext, request: Request| async move {
        let fields = upload::read_form(request, context.locale).await;
        respond(context, move |context| {
            action(context, &fields.inspect(|fields| context.note_submitted(fields))?)
        })
        .await
    };
    post(handler).layer(DefaultBodyLimit::max(FORM_LIMIT as usize))
}

/// The same with files. `limit` is for all of them together, and [`Upload`] counts their bytes as they arrive.
fn with_files(own: View, limit: u64, action: fn(&RequestContext, Upload) -> Result) -> Route {
    let handler = move |context: RequestContext, request: Request| async move {
        let upload = Upload::begin(request, limit, context.locale).await;
        respond(context, move |context| context.or_back_to(own, action(context, upload?))).await
    };
    view(own).merge(post(handler).layer(DefaultBodyLimit::disable()))
}

async fn check(context: RequestContext, id: Result<Path<String>, PathRejection>) -> Response {
    respond(context, |context| findings::check(context, &id.map_err(|_| context.not_found())?)).await
}

async fn not_found(context: RequestContext) -> Response {
    respond(context, |context| Err(context.not_found())).await
}
