//! What changes from one robots.txt to another: for each bot, and for the URLs and hits of a project.

use std::sync::Arc;

use clap::Args;
use epeire_audit::draft::{self, ChangedUrl, CrawledUrls, Draft, HitChanges, LoggedHits, UrlChanges};
use epeire_audit::logs::Selection;
use epeire_model::RobotsFile;
use epeire_robots::{Bot, Difference, RobotsTxt};
use serde::Serialize;

use super::{Loaded, source};
use crate::{App, Caveat, CrawlChoice, Result, Snapshot};

#[derive(Args)]
pub struct DiffRequest {
    pub old: String,
    pub new: String,
    #[arg(long = "as", value_name = "BOT")]
    pub bot: Option<String>,
}

#[derive(Serialize)]
pub struct RobotsDiff {
    /// With a project, the crawl's own bot is the first of its set.
    pub differences: Vec<Difference>,
    /// For each difference, the URLs that it touches. `None` unless a project or a crawl was named.
    pub crawled: Option<Vec<Vec<ChangedUrl>>>,
    pub caveats: Vec<Caveat>,
}

pub fn diff(app: &App, request: &DiffRequest) -> Result<RobotsDiff> {
    let loaded = [source::load(app, &request.old)?, source::load(app, &request.new)?];
    diff_files(app, &loaded, request.bot.as_deref())
}

/// The old file, then the new.
pub(crate) fn diff_files(app: &App, loaded: &[Loaded; 2], bot: Option<&str>) -> Result<RobotsDiff> {
    let [old, new] = loaded.each_ref().map(|loaded| loaded.parsed());
    let mut differences = epeire_robots::diff(&old, &new, app.catalogue()?);
    if let Some(bot) = bot.map(|name| app.bot(name)).transpose()? {
        let is_listed = bot.is_catalogued() || old.names(&bot) || new.names(&bot);
        let name = if is_listed { bot.name() } else { "*" };
        differences
            .retain(|difference| difference.bots.iter().any(|other| other.name().eq_ignore_ascii_case(name)));
        differences.iter_mut().for_each(|difference| difference.bots = vec![bot.clone()]);
    }
    if app.options.project.is_none() && app.options.crawl.is_none() {
        return Ok(RobotsDiff { differences, crawled: None, caveats: Vec::new() });
    }
    let snapshot = app.open_analysed(CrawlChoice::Site)?;
    let crawl = snapshot.crawl()?;
    let origins =
        draft::origins(&snapshot.store, crawl.id, loaded.iter().find_map(|loaded| loaded.site.as_ref()))?;
    let draft = Draft { origins: &origins, old: &old, new: &new };
    let mut crawled = Vec::new();
    for difference in &mut differences {
        difference.bots.sort_by_key(|bot| bot.name() != crawl.plan.bot.name());
        crawled.push(snapshot.changed_urls(&draft, &difference.bots[0])?.urls);
    }
    Ok(RobotsDiff { differences, crawled: Some(crawled), caveats: snapshot.caveats()? })
}

impl Snapshot {
    /// In the order in which they were read.
    pub fn robots_files(&self) -> Result<Vec<RobotsFile>> {
        Ok(self.store.robots_files(self.crawl()?.id)?)
    }

    /// The site's own file, even if the crawl obeyed a draft.
    pub fn served_robots(&self, origin: &str) -> Result<RobotsTxt> {
        Ok(draft::served_file(&self.store, self.crawl()?.id, origin)?)
    }

    pub fn changed_urls(&self, draft: &Draft, bot: &Bot) -> Result<UrlChanges> {
        let crawl = self.crawl()?.id;
        let crawled = self.derived.crawled_urls.get(|| CrawledUrls::load(&self.store, crawl))?;
        Ok(draft.urls(&crawled, bot))
    }

    /// Empty with no logs.
    pub fn changed_hits(&self, draft: &Draft) -> Result<Vec<HitChanges>> {
        Ok(if self.has_logs() {
            draft.hits(&*self.logged_hits()?, self.app.catalogue()?)
        } else {
            Vec::new()
        })
    }

    pub(crate) fn logged_hits(&self) -> Result<Arc<LoggedHits>> {
        let crawl = self.crawl_for_logs().map(|crawl| crawl.id);
        self.derived.logged_hits.get(|| LoggedHits::load(&self.store, crawl, &Selection::default()))
    }
}
