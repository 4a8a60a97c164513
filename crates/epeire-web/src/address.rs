//! The project in the address: `/p/NAME/pages`, or `/p/NAME@3/pages` for one of its crawls.
//!
//! Views write their links without it, as the documented routes are. It is taken off each request, and put on each link.

use axum::extract::Request;
use epeire_app::CrawlChoice;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const START: &str = "/p/";
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');

#[derive(Clone)]
pub struct Addressed {
    pub project: String,
    pub crawl: Option<CrawlChoice>,
}

impl Addressed {
    /// With the rest of the address.
    fn split(address: &str) -> Option<(Addressed, String)> {
        let rest = address.strip_prefix(START)?;
        let (name, rest) = rest.split_at(rest.find(['/', '?']).unwrap_or(rest.len()));
        let (name, crawl) = match name.split_once('@') {
            Some((name, crawl)) => (name, Some(crawl.parse().ok()?)),
            None => (name, None),
        };
        let project = percent_decode_str(name).decode_utf8_lossy().into_owned();
        Some((Addressed { project, crawl }, format!("/{}", rest.strip_prefix('/').unwrap_or(rest))))
    }

    pub fn prefix(&self) -> String {
        let crawl = match self.crawl {
            None | Some(CrawlChoice::Site) => String::new(),
            Some(other) => format!("@{other}"),
        };
        format!("{START}{}{crawl}", utf8_percent_encode(&self.project, ESCAPED))
    }
}

/// Middleware that runs before a route is chosen.
pub async fn take_project(mut request: Request) -> Request {
    let address = request.uri().path_and_query().map(|address| address.as_str());
    if let Some((addressed, uri)) =
        address.and_then(Addressed::split).and_then(|(own, rest)| Some((own, rest.parse().ok()?)))
    {
        *request.uri_mut() = uri;
        request.extensions_mut().insert(addressed);
    }
    request
}

/// A link that names its project is left as it is.
pub fn link_within(prefix: &str, link: &str) -> String {
    if link.starts_with(START) { link.to_owned() } else { format!("{prefix}{link}") }
}

/// A quote in a site's text is escaped, so only real attributes are found.
pub fn page_within(prefix: &str, html: &str) -> String {
    let mut written = String::with_capacity(html.len() + html.len() / 4);
    let mut copied = 0;
    for (at, _) in html.match_indices("=\"/") {
        if [" href", " action", " data-poll"].iter().any(|name| html[..at].ends_with(name))
            && !html[at + 2..].starts_with(START)
        {
            written.extend([&html[copied..at + 2], prefix]);
            copied = at + 2;
        }
    }
    written + &html[copied..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_comes_back_from_its_address() {
        let named = Addressed { project: "thé @ \"home\"?.epeire".into(), crawl: Some(CrawlChoice::Latest) };
        let (back, rest) = Addressed::split(&link_within(&named.prefix(), "/pages?q=/")).unwrap();
        assert_eq!(
            (back.prefix(), back.project, rest.as_str()),
            (named.prefix(), named.project, "/pages?q=/")
        );
    }

    #[test]
    fn only_links_get_the_project() {
        let page = maud::html! { a href="/pages" { " href=\"/x\"" } a href="/p/b/" {} input value="/y"; }
            .into_string();
        assert_eq!(page_within("/p/a", &page), page.replace("/pages", "/p/a/pages"));
    }
}
