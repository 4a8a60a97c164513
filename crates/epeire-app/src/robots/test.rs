//! Which URLs a robots.txt lets a bot fetch.

use std::io::IsTerminal;
use std::path::Path;

use clap::Args;
use epeire_crawl::TypedUrl;
use epeire_page::address;
use epeire_robots::Bot;
use schemars::JsonSchema;
use serde::Serialize;
use url::Url;

use super::{Loaded, answer, source};
use crate::input::{looks_like_a_host, not_a_url, read_url_list};
use crate::{App, Error, Result};
use epeire_table::url_list::UrlList;

#[derive(Args)]
pub struct TestRequest {
    pub source: String,
    #[arg(value_name = "URL")]
    pub urls: Vec<String>,
    #[arg(long = "as", value_name = "BOT", default_value = "Googlebot")]
    pub bot: String,
    #[arg(long, value_parser = ["allowed", "blocked"], ignore_case = true)]
    pub expect: Option<String>,
}

#[derive(Serialize)]
pub struct RobotsTest {
    pub urls: Vec<TestedUrl>,
    /// Rows of a list that hold no URL.
    pub skipped: usize,
    pub expected: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct TestedUrl {
    pub url: String,
    pub allowed: bool,
    pub line: Option<u32>,
    pub rule: Option<String>,
}

impl RobotsTest {
    pub fn gate(&self) -> Result {
        let Some(expected) = &self.expected else { return Ok(()) };
        let unexpected: Vec<_> =
            self.urls.iter().filter(|url| !expected.eq_ignore_ascii_case(answer(url.allowed))).collect();
        match unexpected.first() {
            Some(first) => Err(Error::CheckFailed(message!(
                "robots-unexpected",
                count = unexpected.len(),
                url = first.url,
                answer = answer(first.allowed)
            ))),
            None if self.skipped > 0 => Err(Error::Usage(message!("robots-untested", count = self.skipped))),
            None => Ok(()),
        }
    }
}

/// With no URL, it reads them from standard input, or else tests the source's own.
pub fn test(app: &App, request: TestRequest) -> Result<RobotsTest> {
    let loaded = source::load(app, &request.source)?;
    let bot = app.bot(&request.bot)?;
    let UrlList { urls, skipped, .. } = addresses(app, request.urls, loaded.site.as_ref())?;
    Ok(RobotsTest { urls: test_urls(app, &loaded, &bot, urls)?, skipped, expected: request.expect })
}

pub(crate) fn test_urls(
    app: &App,
    loaded: &Loaded,
    bot: &Bot,
    addresses: Vec<String>,
) -> Result<Vec<TestedUrl>> {
    let rules = loaded.parsed().rules_for(bot);
    let urls =
        addresses.iter().map(|address| resolve(address, loaded.site.as_ref())).collect::<Result<Vec<_>>>()?;
    if let Some(site) = &loaded.site
        && let Some(foreign) = urls.iter().find(|url| url.origin() != site.origin())
    {
        app.note(message!(
            "robots-other-origin",
            url = foreign,
            origin = site.origin().ascii_serialization()
        ));
    }
    let test = |(typed, url): (String, Url)| {
        let (allowed, rule) = super::decide(&rules, &url);
        let (line, rule) = rule.map(|rule| (rule.line(), rule.text().to_owned())).unzip();
        let is_as_typed = address::absolute(&typed).is_some() || url.host_str() == Some(NO_HOST);
        TestedUrl { allowed, url: if is_as_typed { typed } else { url.into() }, line, rule }
    };
    Ok(addresses.into_iter().zip(urls).map(test).collect())
}

fn addresses(app: &App, given: Vec<String>, site: Option<&Url>) -> Result<UrlList> {
    if !given.is_empty() {
        return Ok(UrlList { urls: given, ..UrlList::default() });
    }
    let piped =
        if std::io::stdin().is_terminal() { UrlList::default() } else { read_url_list(app, Path::new("-"))? };
    match site {
        _ if !piped.urls.is_empty() => Ok(piped),
        Some(site) => Ok(UrlList { urls: vec![site.to_string()], ..UrlList::default() }),
        None => Err(Error::Usage(message!("robots-no-url"))),
    }
}

/// Stands in for the site when a bare path is tested against a file.
const NO_HOST: &str = "host.invalid";

/// The URL as a crawler would ask for it.
fn resolve(address: &str, site: Option<&Url>) -> Result<Url> {
    let url = if address.contains("://") && !address.starts_with('/') || looks_like_a_host(address) {
        TypedUrl::parse(address).map(|typed| match site {
            Some(site) if typed.scheme_is_guessed && site.scheme() == "http" => typed.over_http(),
            _ => typed.url,
        })
    } else {
        let origin =
            site.map_or_else(|| format!("https://{NO_HOST}"), |site| site.origin().ascii_serialization());
        address::absolute(&format!("{origin}/{}", address.strip_prefix('/').unwrap_or(address)))
    };
    url.ok_or_else(|| not_a_url(address))
}
