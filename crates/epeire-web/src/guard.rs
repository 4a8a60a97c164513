//! What keeps other sites, and what was crawled from them, away from the UI.

use axum::http::header::{self, HeaderMap, HeaderName};
use axum::http::uri::Authority;

pub const HEADERS: [(HeaderName, &str); 5] = [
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
];

fn value<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name).map(|value| value.to_str().unwrap_or("?"))
}

/// A site can point its own name at this machine, but not one of these. Any port will do, for a tunnel's sake.
pub fn has_own_host(headers: &HeaderMap) -> bool {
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
