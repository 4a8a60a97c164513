//! Fetches a few URLs again. Every other response is carried over, so that all the checks see the whole site.

use clap::Args;
use epeire_crawl::{Fetcher, SecretParameters, Settings};
use epeire_model::{Crawl, CrawlId, Stop};
use epeire_store::Writer;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::progress::Reporter;
use super::{ChromeOptions, CrawlOptions, CrawlRequest, Secrets, live, take_credentials};
use crate::recheck::URL_LIMIT;
use crate::settings::SettingsFile;
use crate::{App, CrawlChoice, Error, Event, Result, Snapshot};

#[derive(Args, Clone, Default, Serialize, Deserialize)]
pub struct RecheckRequest {
    #[arg(value_name = "URL", required = true)]
    pub urls: Vec<String>,
    #[arg(long, value_name = "URL", env = "EPEIRE_PROXY", help_heading = "connection")]
    pub proxy: Option<String>,
    #[command(flatten)]
    pub secrets: Secrets,
    #[command(flatten)]
    pub chrome: ChromeOptions,
}

impl RecheckRequest {
    /// With the connection of a request for a crawl.
    pub fn new(urls: Vec<String>, like: CrawlRequest) -> RecheckRequest {
        RecheckRequest { urls, proxy: like.options.proxy, secrets: like.secrets, chrome: like.chrome }
    }
}

impl App {
    /// Makes a new crawl of the site, in the place of the last recheck. One that fails leaves nothing.
    pub fn recheck(&self, request: RecheckRequest) -> Result {
        let snapshot = self.open_analysed(CrawlChoice::Site)?;
        let settings = snapshot.recheck_settings(request)?;
        let project = snapshot.project.clone();
        let config = snapshot.config.clone();
        drop(snapshot);
        let mut store = project.write()?;
        self.observer.allow_cancelling();
        let id = store.begin_crawl(&settings.plan(), Timestamp::now())?;
        store.commit()?;
        let mut reporter = Reporter::new(self);
        if let Err(error) = fetch(&mut store, id, &settings, &mut reporter) {
            store.delete_crawls(&[id])?;
            return Err(error);
        }
        self.observer.event(Event::Analysing);
        delete_earlier_rechecks(&store)?;
        Ok(epeire_audit::analyse(&store, &store.crawls()?[0], &config)?)
    }
}

/// Once a later crawl of the site has ended. They must neither be its baseline nor count among the crawls to keep.
pub(super) fn delete_earlier_rechecks(store: &Writer) -> Result {
    let crawls = store.crawls()?;
    let Some((latest, earlier)) = crawls.split_first().filter(|(latest, _)| !latest.is_a_list()) else {
        return Ok(());
    };
    let is_replaced = |crawl: &&Crawl| crawl.is_a_recheck() && crawl.plan.has_same_start(&latest.plan);
    let replaced: Vec<CrawlId> = earlier.iter().filter(is_replaced).map(|crawl| crawl.id).collect();
    if !replaced.is_empty() {
        store.delete_crawls(&replaced)?;
    }
    Ok(())
}

fn fetch(store: &mut Writer, id: CrawlId, settings: &Settings, reporter: &mut Reporter) -> Result {
    match epeire_crawl::run(store, id, settings, &Fetcher::new(settings)?, reporter)? {
        None => Ok(()),
        Some(Stop::Interrupted) => Err(Error::Interrupted(message!("live-interrupted"))),
        Some(stop) => Err(Error::Failed(message!("recheck-failed", cause = stop.message()))),
    }
}

impl Snapshot {
    /// Whether a recheck can begin. A server asks before it starts the job.
    pub fn validate_recheck(&self, request: &RecheckRequest) -> Result {
        self.recheck_settings(request.clone()).map(drop)
    }

    fn recheck_settings(&self, mut request: RecheckRequest) -> Result<Settings> {
        let crawl = self.crawl()?;
        let latest = self.crawls.iter().find(|other| !other.is_a_recheck());
        if crawl.is_a_list() || latest.is_some_and(|latest| !latest.is_finished()) {
            return Err(Error::Usage(message!("recheck-needs-crawl")));
        }
        if !(1..=URL_LIMIT).contains(&request.urls.len()) {
            return Err(Error::Usage(message!("recheck-count", limit = URL_LIMIT)));
        }
        let file = SettingsFile::load(&self.project)?;
        let mut options = options_of(crawl, file.crawl_options()?);
        let mut tokens = SecretParameters::default();
        tokens.take_from(&mut options.start, &mut options.sitemap);
        for typed in &mut request.urls {
            request.secrets.basic_auth = request.secrets.basic_auth.take().or(take_credentials(typed));
        }
        if crawl.plan.has_secrets {
            tokens.take_from(&mut request.urls, &mut []);
        }
        let recheck = self.urls_to_recheck(&request.urls)?;
        options.proxy = request.proxy.or(options.proxy);
        let access =
            CrawlRequest { secrets: request.secrets, chrome: request.chrome, ..CrawlRequest::default() };
        let mut settings = access.settings(&self.app, &options)?;
        settings.network.secret_parameters = tokens;
        if crawl.plan.has_secrets && !settings.network.has_secrets() {
            return Err(Error::Usage(message!("recheck-needs-secrets")));
        }
        let start = &crawl.plan.start[0];
        live::refuse_guessed_http(&settings, start, None, Some(&file))?;
        settings.network.user_agent.clone_from(&crawl.plan.user_agent);
        settings.browsing.renders_noindex = self.config.is_staging;
        Ok(Settings {
            start: crawl.plan.start.clone(),
            sitemaps: options.sitemaps(start)?,
            bot: crawl.plan.bot.clone(),
            draft: self.draft()?,
            slow_ms: self.config.thresholds.slow_ms,
            revalidates: false,
            is_due: true,
            budget: Some(recheck.to_fetch.len() as u64 + recheck.new_url_limit),
            recheck: Some(recheck),
            ..settings
        })
    }
}

/// The saved settings may have changed since, so those that decide what a crawl sees come from its plan.
fn options_of(Crawl { plan, .. }: &Crawl, saved: CrawlOptions) -> CrawlOptions {
    CrawlOptions {
        list: None,
        robots: None,
        max_time: None,
        ignore_robots: plan.ignores_robots,
        subdomains: plan.scope.subdomains,
        include: plan.scope.include.clone(),
        exclude: plan.scope.exclude.clone(),
        check_external: plan.checks_outbound,
        max_pages: plan.max_pages.and_then(std::num::NonZeroU64::new),
        max_depth: plan.max_depth,
        render: Some(plan.render),
        compare_desktop: plan.compares_desktop,
        ..saved
    }
}
