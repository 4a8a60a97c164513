//! What keeps other sites, and what was crawled from them, away from the UI.

use axum::extract::Request;
use axum::http::header::{self, HeaderMap, HeaderName};
use axum::http::uri::Authority;
use axum::http::{HeaderValue, Method, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::context::RequestContext;
use crate::reply::Error;
use crate::respond::respond;
use crate::{api, login};

/// Room for the longest URL that a crawl keeps, with each of its bytes escaped.
const URL_LIMIT: usize = 30_000;

const HEADERS: [(HeaderName, &str); 6] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; connect-src 'self'; \
         form-action 'self'; frame-ancestors 'none'; base-uri 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    // With no referrer at all, a browser would also hide the origin of the UI's own forms.
    (header::REFERRER_POLICY, "same-origin"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
    (HeaderName::from_static("cross-origin-opener-policy"), "same-origin"),
    (header::CACHE_CONTROL, "no-cache, private"),
];

/// Middleware for every response, refusals included.
pub async fn add_headers(request: Request, next: Next) -> Response {
    let mut response = next.run(request).await;
    response.headers_mut().extend(HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

/// Middleware that comes before the login, whose cookie must go to no other name.
pub async fn check_host(context: RequestContext, request: Request, next: Next) -> Response {
    if !has_own_host(request.headers()) {
        // Whoever asks can read this response, so it holds nothing of the project.
        return (StatusCode::FORBIDDEN, say!(context.locale, "ui-foreign-host")).into_response();
    }
    next.run(request).await
}

/// Middleware that decides whether a request reaches its route.
pub async fn admit(context: RequestContext, request: Request, next: Next) -> Response {
    match refusal(&context, &request) {
        None => next.run(request).await,
        Some((status, id)) => {
            respond(context, move |context| Err(Error::Refused(status, say!(context.locale, id)))).await
        }
    }
}

/// A status, and the id of the message that explains it.
fn refusal(context: &RequestContext, request: &Request) -> Option<(StatusCode, &'static str)> {
    if request.uri().to_string().len() > URL_LIMIT {
        return Some((StatusCode::URI_TOO_LONG, "ui-too-long"));
    }
    let is_foreign = is_foreign(request.headers());
    let is_link_to_a_view = opens_a_window(request.headers()) && !context.path.ends_with("/export");
    let is_read = matches!(*request.method(), Method::GET | Method::HEAD);
    match *request.method() {
        _ if api::is_for_api(&context.path) && is_foreign => {
            Some((StatusCode::FORBIDDEN, "ui-foreign-request"))
        }
        _ if api::is_for_api(&context.path) => (!is_read
            && !login::has_bearer_token(context, request.headers()))
        .then_some((StatusCode::UNAUTHORIZED, "http-needs-token")),
        Method::GET | Method::HEAD if !is_foreign || is_link_to_a_view => None,
        _ if is_foreign => Some((StatusCode::FORBIDDEN, "ui-foreign-request")),
        Method::POST if context.params.get("token") == Some(&context.state.form_token) => None,
        Method::POST => Some((StatusCode::FORBIDDEN, "ui-stale-form")),
        _ => Some((StatusCode::METHOD_NOT_ALLOWED, "ui-no-such-page")),
    }
}

fn value<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name).map(|value| value.to_str().unwrap_or("?"))
}

/// A site can point its own name at this machine, but not one of these. Any port will do, for a tunnel's sake.
fn has_own_host(headers: &HeaderMap) -> bool {
    let host = value(headers, "host")
        .filter(|host| !host.contains('@'))
        .and_then(|host| host.parse::<Authority>().ok());
    host.is_some_and(|host| {
        ["127.0.0.1", "localhost", "[::1]"].iter().any(|own| host.host().eq_ignore_ascii_case(own))
    })
}

/// Whether a page of another origin, be it another port of this machine, is behind the request.
pub fn is_foreign(headers: &HeaderMap) -> bool {
    value(headers, "sec-fetch-site").is_some_and(|site| !matches!(site, "same-origin" | "none"))
        || value(headers, "origin")
            .is_some_and(|origin| origin.strip_prefix("http://") != value(headers, "host"))
}

/// Another site may link to a view, and no more.
pub fn opens_a_window(headers: &HeaderMap) -> bool {
    value(headers, "sec-fetch-dest") == Some("document")
}
