//! The crawl's settings as flags and as keys of `epeire.toml`, which have the same names.

use std::num::{NonZeroU64, NonZeroUsize};
use std::ops::Not;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use epeire_crawl::{Draft, Pace, Settings};
use epeire_page::address;
use serde::{Deserialize, Serialize};
use url::Url;

use crate::cli::{POSITIVE, one_of, positive};
use crate::context::Context;
use crate::fatal::{Fatal, Outcome};
use crate::input;

/// More would run out of file descriptors on a usual system.
const CONCURRENCY_LIMIT: usize = 512;

#[derive(Args, Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Options {
    #[arg(value_name = "URL")]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub start: Vec<String>,
    #[arg(long = "as", value_name = "BOT")]
    #[serde(rename = "as")]
    bot: Option<String>,
    #[arg(long, value_name = "FILE", value_parser = absolute_path)]
    robots: Option<PathBuf>,
    #[arg(long)]
    #[serde(skip_serializing_if = "Not::not")]
    ignore_robots: bool,
    #[arg(long, value_name = "URL", help_heading = "scope")]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sitemap: Vec<String>,
    #[arg(long, value_name = "N", help_heading = "scope")]
    max_pages: Option<NonZeroU64>,
    #[arg(long, value_name = "N", help_heading = "scope")]
    max_depth: Option<u32>,
    #[arg(long, value_parser = one_of::<Pace>(), ignore_case = true, help_heading = "pace")]
    pace: Option<Pace>,
    #[arg(long, value_name = "N", value_parser = positive, help_heading = "pace")]
    rate: Option<f64>,
    #[arg(long, value_name = "N", help_heading = "pace")]
    concurrency: Option<NonZeroUsize>,
    #[arg(long, value_name = "SECONDS", value_parser = positive, help_heading = "pace")]
    timeout: Option<f64>,
}

/// A saved setting must hold from any folder.
fn absolute_path(text: &str) -> std::io::Result<PathBuf> {
    std::path::absolute(text)
}

fn read_draft(path: &std::path::Path) -> Outcome<Draft> {
    let content = input::read_bytes(path, epeire_robots::SIZE_LIMIT as u64)?;
    Ok(Draft { name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(), content })
}

fn bad_setting(name: &str, detail: String) -> Fatal {
    Fatal::Usage(say!("error-setting", name = name, detail = detail))
}

fn checked(name: &str, number: Option<f64>) -> Outcome<Option<f64>> {
    if number.is_none_or(|number| POSITIVE.contains(&number)) {
        Ok(number)
    } else {
        Err(bad_setting(name, say!("error-not-positive")))
    }
}

impl Options {
    /// Checks every value. The start URLs and sitemaps are left out: their scheme may take a request to learn.
    pub fn settings(&self, context: &Context) -> Outcome<Settings> {
        let defaults = Settings::default();
        let concurrency = self.concurrency.map(NonZeroUsize::get);
        if concurrency > Some(CONCURRENCY_LIMIT) {
            return Err(bad_setting("concurrency", say!("error-above", limit = CONCURRENCY_LIMIT)));
        }
        Ok(Settings {
            bot: context.bot(self.bot.as_deref().unwrap_or(defaults.bot.name()))?,
            draft: self.robots.as_deref().map(read_draft).transpose()?,
            ignores_robots: self.ignore_robots,
            pace: self.pace.unwrap_or_default(),
            rate: checked("rate", self.rate)?,
            concurrency,
            max_pages: self.max_pages.map(NonZeroU64::get),
            max_depth: self.max_depth,
            timeout: checked("timeout", self.timeout)?.map_or(defaults.timeout, Duration::from_secs_f64),
            ..defaults
        })
    }

    /// A sitemap may be named by its path, or without its scheme.
    pub fn sitemaps(&self, site: &Url) -> Outcome<Vec<Url>> {
        let resolve = |text: &String| {
            let reference = if input::looks_like_a_host(text) { format!("//{text}") } else { text.clone() };
            address::relative(site, &reference)
                .ok_or_else(|| bad_setting("sitemap", say!("error-not-a-url", address = text)))
        };
        self.sitemap.iter().map(resolve).collect()
    }
}
