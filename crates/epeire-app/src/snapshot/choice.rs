//! Which of a project's crawls an operation reads.

use std::str::FromStr;

use epeire_model::{Crawl, CrawlId};
use epeire_store::Store;
use epeire_text::Message;
use serde::{Deserialize, Serialize};

use crate::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CrawlChoice {
    /// The latest finished crawl of the site. With none, the latest.
    Site,
    /// Be it a list or unfinished.
    Latest,
    Number(CrawlId),
}

impl FromStr for CrawlChoice {
    type Err = Message;

    fn from_str(text: &str) -> Result<CrawlChoice, Message> {
        match text.trim().to_lowercase().as_str() {
            "site" => Ok(CrawlChoice::Site),
            "latest" => Ok(CrawlChoice::Latest),
            number => number
                .parse()
                .map(|number| CrawlChoice::Number(CrawlId(number)))
                .map_err(|_| message!("error-not-a-crawl")),
        }
    }
}

impl std::fmt::Display for CrawlChoice {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            CrawlChoice::Site => out.write_str("site"),
            CrawlChoice::Latest => out.write_str("latest"),
            CrawlChoice::Number(id) => id.0.fmt(out),
        }
    }
}

impl CrawlChoice {
    /// `crawls` go newest first. `None` if there are none.
    pub(crate) fn among<'a>(
        self,
        store: &Store,
        crawls: &'a [Crawl],
        project: &str,
    ) -> Result<Option<&'a Crawl>> {
        Ok(match self {
            CrawlChoice::Latest => crawls.iter().find(|crawl| crawl.is_finished() || !crawl.is_a_recheck()),
            // A recrawl that is under way says more of the site than a list does.
            CrawlChoice::Site => {
                site_crawl(store, crawls)?.or(crawls.iter().min_by_key(|crawl| crawl.is_a_list()))
            }
            CrawlChoice::Number(id) => Some(crawls.iter().find(|crawl| crawl.id == id).ok_or_else(|| {
                let known: Vec<u32> = crawls.iter().rev().map(|crawl| crawl.id.0).collect();
                Error::NotFound(message!(
                    "error-unknown-crawl",
                    project = project,
                    number = id.0,
                    known = known,
                    count = known.len()
                ))
            })?),
        })
    }
}

/// The newest finished crawl that followed links. One that got no answer only counts if it began where the site
/// last answered: the site has then really broken, whereas another start URL was mistyped.
pub(crate) fn site_crawl<'a>(store: &Store, crawls: &'a [Crawl]) -> Result<Option<&'a Crawl>> {
    let finished = || crawls.iter().filter(|crawl| crawl.is_finished() && !crawl.is_a_list());
    for answered in finished() {
        if store.was_answered(answered.id)? {
            return Ok(finished().find(|crawl| crawl.plan.has_same_start(&answered.plan)));
        }
    }
    Ok(finished().next())
}
