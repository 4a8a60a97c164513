//! The token that guards the UI from the other users of the machine.

use axum::extract::Request;
use axum::http::header::{AUTHORIZATION, SET_COOKIE, WWW_AUTHENTICATE};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::Next;
use axum::response::{Html, IntoResponse, Redirect, Response};
use epeire_app::api::{Failure, FailureCode};
use maud::html;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::context::RequestContext;
use crate::html::{field, layout};
use crate::{api, guard, preferences};

/// The page that asks for the token needs them.
const PUBLIC: [&str; 4] = ["/app.css", "/app.js", "/icon.svg", "/favicon.ico"];

pub fn encoded(token: &str) -> String {
    utf8_percent_encode(token, NON_ALPHANUMERIC).to_string()
}

/// It takes as long wherever the two differ.
fn is_same(given: &str, wanted: &str) -> bool {
    given.len() == wanted.len() && given.bytes().zip(wanted.bytes()).fold(0, |all, (a, b)| all | (a ^ b)) == 0
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then_some(token.trim())
}

/// Unlike a cookie, a browser never adds this header by itself.
pub fn has_bearer_token(context: &RequestContext, headers: &HeaderMap) -> bool {
    bearer(headers).is_some_and(|given| is_same(given, &context.state.access_token))
}

/// It holds nothing of any project.
fn ask(context: &RequestContext) -> Response {
    let locale = context.locale;
    if api::is_for_api(&context.path) {
        let message = say!(locale, "http-needs-token");
        return api::failure_response(&Failure { code: FailureCode::Unauthorized, message });
    }
    let title = say!(locale, "ui-login");
    let content = html! { main { form.card.narrow {
        h1 { (title) }
        p { (say!(locale, "ui-login-help")) }
        (field(&say!(locale, "ui-token"), html! { input type="password" name="token" required; }))
        button.primary { (title) }
    } } };
    let page = layout::document(context, &title, content).into_string();
    (StatusCode::UNAUTHORIZED, [(WWW_AUTHENTICATE, "Bearer")], Html(page)).into_response()
}

/// Middleware. A token in the address is exchanged for a cookie, and leaves the address.
pub async fn require(context: RequestContext, request: Request, next: Next) -> Response {
    let token = &context.state.access_token;
    let headers = request.headers();
    if context.params.get("token").is_some_and(|given| is_same(given, token)) {
        let cookie = [(SET_COOKIE, preferences::cookie("token", &encoded(token)))];
        if !guard::opens_a_window(headers) {
            return (cookie, next.run(request).await).into_response();
        }
        let own = context.within(
            &context
                .params
                .without("token")
                .link(&format!("/{}", context.path.trim_start_matches(['/', '\\']))),
        );
        return (cookie, Redirect::to(&own)).into_response();
    }
    let is_known = has_bearer_token(&context, headers)
        || preferences::kept("token", headers).is_some_and(|given| is_same(&given, &encoded(token)));
    if is_known || PUBLIC.contains(&context.path.as_str()) { next.run(request).await } else { ask(&context) }
}
