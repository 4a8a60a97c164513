//! A crawl: works out what to crawl and where to keep it, runs it, and sums it up.

mod broker;
mod chrome;
pub(crate) mod live;
mod options;
mod progress;
mod recheck;
mod retention;
mod secrets;
mod session;
mod settings;
mod starts;
mod time_left;
pub mod worker;

use std::num::NonZeroU64;
use std::time::{Duration, Instant};

use clap::Args;
use epeire_audit::{Config, Report, Summary};
use epeire_crawl::fleet::Fleet;
use epeire_crawl::{Fetcher, Observer, SecretParameters, Settings, SetupError};
use epeire_model::{Crawl, RenderMode};
use epeire_store::{Project, Store};
use serde::{Deserialize, Serialize};
use url::Url;

use crate::alerts::Channel;
use crate::arguments::seconds;
use crate::settings::SettingsFile;
use crate::{App, Error, Result, Snapshot};
pub use chrome::ChromeOptions;
pub use epeire_crawl::fleet::WorkerCounts;
pub use live::Connection;
pub use options::CrawlOptions;
pub use progress::Progress;
use progress::Reporter;
pub use recheck::RecheckRequest;
pub use secrets::Secrets;
pub(crate) use secrets::{NAMES as SECRET_NAMES, take_credentials};
use session::Session;
pub(crate) use settings::proxy;
use starts::Starts;

const USUAL_PAUSE_SECONDS: f64 = 900.0;

#[derive(Args, Clone, Default, Serialize, Deserialize)]
pub struct CrawlRequest {
    #[command(flatten)]
    pub options: CrawlOptions,
    #[command(flatten)]
    pub secrets: Secrets,
    #[command(flatten)]
    pub chrome: ChromeOptions,
    #[arg(long, conflicts_with = "restart", help_heading = "again")]
    pub resume: bool,
    #[arg(long, help_heading = "again")]
    pub restart: bool,
    #[arg(long, help_heading = "again")]
    pub refetch: bool,
    #[arg(long, help_heading = "again")]
    pub due: bool,
    #[arg(long, value_name = "N", help_heading = "again")]
    pub budget: Option<NonZeroU64>,
    #[arg(long, help_heading = "again")]
    pub watch: bool,
    #[arg(long, value_name = "TIME", value_parser = seconds, requires = "watch", help_heading = "again")]
    pub every: Option<f64>,
    /// A secret, like the password in it.
    #[arg(long, value_name = "URL", env = "EPEIRE_NOTIFY", help_heading = "again")]
    pub notify: Option<String>,
    #[arg(long, value_name = "SETTING", help_heading = "again")]
    pub unset: Vec<String>,
    #[command(flatten)]
    pub access: broker::Access,
    /// A program's crawl leaves the settings of the user's next ones as they were. A new project only keeps its start URLs.
    #[arg(skip)]
    pub is_one_off: bool,
}

#[derive(Serialize)]
pub struct CrawlSummary {
    pub crawl: Crawl,
    pub summary: Summary,
    pub report: Report,
}

impl CrawlSummary {
    fn of(store: &Store, crawl: &Crawl) -> Result<CrawlSummary> {
        Ok(CrawlSummary {
            crawl: crawl.clone(),
            summary: Summary::of(store, crawl)?,
            report: Report::of(store, crawl.id)?,
        })
    }
}

impl Snapshot {
    pub fn crawl_summary(&self) -> Result<CrawlSummary> {
        CrawlSummary::of(&self.store, self.crawl()?)
    }
}

impl App {
    /// `on_summary` is called at the end of the crawl, even one that failed, or of each round of a watch.
    pub fn crawl(
        &self,
        mut request: CrawlRequest,
        on_summary: &mut dyn FnMut(&CrawlSummary) -> Result,
    ) -> Result {
        request.secrets.take_from(&mut request.options)?;
        let channel = request
            .notify
            .as_deref()
            .filter(|typed| !typed.trim().is_empty())
            .map(Channel::parse)
            .transpose()?;
        let mut tokens = SecretParameters::default();
        tokens.take_from(&mut request.options.start, &mut request.options.sitemap);
        let flags = &request.options;
        let given = Starts::read(self, &flags.start, flags.list.as_deref())?;
        let project = self.project_or(given.default_folder())?;
        let file = SettingsFile::load(&project)?;
        let comment = t!(self.text(), "settings-comment");
        let edit = file.with_flags(flags, &request.unset, &comment)?;
        let config = file.audit()?;
        let mut options = edit.options()?;
        if flags.start.is_empty() {
            tokens.clone_from(&edit.tokens);
        }
        tokens.take_from(&mut options.start, &mut options.sitemap);
        tokens.names().iter().for_each(|name| self.note(message!("crawl-secret-parameter", name = name)));
        options.proxy = request.secrets.proxy.clone().or(options.proxy);
        if flags.render.is_none() {
            options.render = settings::render_mode_of_environment()?.or(options.render);
        }
        let starts = match given.first() {
            Some(_) => given,
            None => Starts::read(self, &options.start, options.list.as_deref())?,
        };
        options.sitemaps(starts.first().ok_or_else(|| Error::Usage(message!("error-no-start")))?)?;
        let mut settings =
            Settings { slow_ms: config.thresholds.slow_ms, ..request.settings(self, &options)? };
        settings.network.secret_parameters = tokens;
        settings.browsing.renders_noindex = config.is_staging;
        match settings.fleet {
            Some(_) => self.reach_workers(&settings, starts.needs_a_request())?,
            None => settings::require_browser(&settings.browsing)?,
        }

        let store = project.write()?;
        self.observer.allow_cancelling();
        crate::storage::risk_of(project.folder()).into_iter().for_each(|risk| self.note(risk));
        if !edit.inherited.is_empty() {
            let path = project.settings_file();
            self.note(message!("crawl-inherited", path = path.to_string_lossy(), settings = edit.inherited));
        }
        let known = working_starts(&store)?;
        if let Some(Crawl { plan, ended_at: None, .. }) = store.latest_crawl()?
            && plan.is_due
            && plan.rechecked.is_empty()
            && !settings.is_due
            && !request.restart
            && !known.is_empty()
        {
            settings.is_due = true;
            settings.budget = plan.budget;
        }
        starts.settle(self, &known, &mut settings)?;
        settings.sitemaps = options.sitemaps(&settings.start[0])?;
        let is_elsewhere = |old: &Url| settings.start.iter().all(|new| new.origin() != old.origin());
        if let Some(before) = known.first().filter(|_| known.iter().all(is_elsewhere)) {
            self.note(message!("crawl-other-site", project = self.project_name(), before = before));
        }

        let mut session = Session {
            app: self,
            project: project.clone(),
            store,
            settings,
            keep: options.keep,
            config,
            channel,
            on_summary,
        };
        let crawl = session.begin(request.resume, request.restart)?;
        if !request.is_one_off {
            edit.save()?;
        } else if file.crawl_options()?.start.is_empty() {
            let start = CrawlOptions { start: flags.start.clone(), ..CrawlOptions::default() };
            file.with_flags(&start, &[], &comment)?.save()?;
        }
        match request.watch {
            true => {
                session.watch(crawl, Duration::from_secs_f64(request.every.unwrap_or(USUAL_PAUSE_SECONDS)))
            }
            false => session.crawl(crawl),
        }
    }

    /// Checks some URLs in a project, beside the crawls of its site.
    pub(crate) fn crawl_list(
        &self,
        project: &Project,
        mut settings: Settings,
        name: String,
        urls: Vec<Url>,
        config: Config,
    ) -> Result {
        settings.scope.list = Some(name);
        settings.start = urls[..1].to_vec();
        settings.listed = urls;
        self.observer.allow_cancelling();
        let mut session = Session {
            app: self,
            project: project.clone(),
            store: project.write()?,
            settings,
            keep: None,
            config,
            channel: None,
            on_summary: &mut |_| Ok(()),
        };
        let is_its_own = session
            .store
            .latest_crawl()?
            .is_some_and(|crawl| crawl.plan.scope.list == session.settings.scope.list);
        let crawl = session.begin(false, is_its_own)?;
        session.crawl(crawl)
    }

    /// So that a broker's refusal leaves no project behind. It takes a worker to learn a site's scheme.
    fn reach_workers(&self, settings: &Settings, needs_one: bool) -> Result {
        let fetcher = Fetcher::new(settings)?;
        let mut reporter = Reporter::new(self);
        let began = Instant::now();
        while let Some(status) = fetcher.fleet_status().filter(|status| needs_one && status.slots == 0) {
            if settings.max_time.is_some_and(|limit| began.elapsed() >= limit) {
                return Err(SetupError::NoWorkerInTime.into());
            }
            reporter.workers(status);
            std::thread::sleep(Duration::from_millis(20));
        }
        Ok(())
    }
}

impl CrawlRequest {
    /// `options` are its own, over those of the project's file.
    fn settings(&self, app: &App, options: &CrawlOptions) -> Result<Settings> {
        let mut settings = Settings {
            revalidates: !self.refetch,
            is_due: self.due || self.watch || self.budget.is_some(),
            budget: self.budget.map(NonZeroU64::get),
            ..options.settings(app)?
        };
        settings.network.secrets = self.secrets.headers()?;
        settings.browsing.chrome = (&self.chrome).into();
        let regions = options.regions()?;
        let needs_browser = settings.browsing.mode == RenderMode::Always;
        settings.fleet = self.access.clone().broker()?.map(|broker| Fleet { broker, regions, needs_browser });
        Ok(settings)
    }
}

/// The start URLs of the latest crawl, if some page of it worked.
fn working_starts(store: &Store) -> Result<Vec<Url>> {
    Ok(match store.latest_crawl()? {
        Some(crawl) if !store.working_pages(crawl.id)?.is_empty() => crawl.plan.start,
        _ => Vec::new(),
    })
}
