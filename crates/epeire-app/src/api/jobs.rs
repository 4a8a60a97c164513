//! Starting, watching and stopping the server's one job.

use std::num::NonZeroU64;

use epeire_store::Project;
use epeire_text::Text;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::parameters::bad_value;
use super::{Call, CrawlableSites, Effect, Request, Whole};
use crate::arguments::from_environment;
use crate::crawl::{CrawlRequest, RecheckRequest, take_credentials};
use crate::input::{not_a_url, typed_url};
use crate::jobs::{JobRequest, Stage, Task, Workspace};
use crate::settings::SettingsFile;
use crate::{CrawlChoice, Error, Result};

const MESSAGES_SHOWN: usize = 20;

#[derive(Serialize, JsonSchema)]
pub struct JobStatus {
    project: String,
    task: Task,
    stage: Stage,
    /// The stage is `done`, `stopped` or `failed`.
    is_over: bool,
    fetched: Option<u64>,
    queued: Option<u64>,
    /// For the URLs that are queued. They may lead to more.
    seconds_left: Option<u64>,
    /// The last that it said, such as why it failed.
    messages: Vec<String>,
}

impl JobStatus {
    pub fn of(workspace: &Workspace, text: &Text) -> Result<JobStatus> {
        let job = workspace.job().ok_or_else(|| Error::NotFound(message!("job-none")))?;
        let state = job.state();
        let progress = state.progress.as_ref().filter(|_| !state.stage.is_over());
        let messages = state.messages.iter().skip(state.messages.len().saturating_sub(MESSAGES_SHOWN));
        Ok(JobStatus {
            project: Workspace::name_of(&job.project),
            task: job.task,
            stage: state.stage,
            is_over: state.stage.is_over(),
            fetched: progress.map(|progress| progress.fetched),
            queued: progress.map(|progress| progress.queued),
            seconds_left: progress.and_then(|progress| progress.seconds_left),
            messages: messages.map(|message| text.say(message)).collect(),
        })
    }
}

impl Call<'_> {
    fn job_status(&self) -> Result<Whole<JobStatus>> {
        Whole::of(JobStatus::of(&self.service.workspace, self.text())?)
    }

    fn start(&self, project: Project, request: JobRequest) -> Result<Whole<JobStatus>> {
        self.service.workspace.start(project, request, self.app.options.language)?;
        self.job_status()
    }

    /// Passwords and the proxy come from the server's environment.
    fn crawl_request(&self) -> Result<CrawlRequest> {
        Ok(CrawlRequest { chrome: self.service.chrome.clone(), is_one_off: true, ..from_environment()? })
    }

    /// Only the user may give a password, be it inside a URL.
    fn refuse_secrets(&self, parameter: &str, typed: &str) -> Result {
        let has_one = take_credentials(&mut typed.to_owned()).is_some();
        match self.service.sites {
            CrawlableSites::Only(_) if has_one => Err(bad_value(parameter, message!("mcp-no-secret"))),
            _ => Ok(()),
        }
    }
}

/// How the latest job is going.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Status {}

impl Request for Status {
    type Response = Whole<JobStatus>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        call.job_status()
    }
}

/// Stops the job. A crawl is saved, and the next one resumes it.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Stop {}

impl Request for Stop {
    const EFFECT: Effect = Effect::Acts;
    type Response = Whole<JobStatus>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        call.service.workspace.job().inspect(|job| job.stop());
        call.job_status()
    }
}

/// Starts or resumes a crawl, and returns at once. It keeps to the project's saved settings and pace. What is given here holds for this crawl alone.
#[derive(Deserialize, JsonSchema)]
pub(super) struct StartCrawl {
    /// Where to start. By default, where the project's crawls start.
    url: Option<String>,
    /// Stop after this many pages.
    max_pages: Option<NonZeroU64>,
    /// Follow links no deeper.
    max_depth: Option<u32>,
}

impl Request for StartCrawl {
    const EFFECT: Effect = Effect::Acts;
    type Response = Whole<JobStatus>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        let mut request = call.crawl_request()?;
        let start = self.url.as_deref().map(typed_url).transpose()?;
        let project = call
            .service
            .workspace
            .project_for(call.project.clone(), start.as_ref().map(|start| &start.url))?;
        let project = match (project, &self.url) {
            (Some(project), _) => project,
            (None, Some(typed)) => return Err(not_a_url(typed)),
            (None, None) => return Err(Error::Usage(message!("usage-missing", argument = "url"))),
        };
        let saved = SettingsFile::load(&project)?.crawl_options()?;
        self.url.iter().try_for_each(|typed| call.refuse_secrets("url", typed))?;
        request.options.start.extend(self.url);
        let starts = if start.is_some() { &request.options.start } else { &saved.start };
        if starts.is_empty() {
            return Err(Error::Usage(message!("usage-missing", argument = "url")));
        }
        starts.iter().try_for_each(|typed| call.service.sites.require(&typed_url(typed)?.url))?;
        // A list may name any site.
        request.unset.extend(saved.list.map(|_| "list".to_owned()));
        request.options.max_pages = self.max_pages;
        request.options.max_depth = self.max_depth;
        call.start(project, JobRequest::Crawl(Box::new(request)))
    }
}

/// Fetches a few URLs again after a fix, and updates the audit with no whole crawl.
#[derive(Deserialize, JsonSchema)]
pub(super) struct StartRecheck {
    /// URLs or paths of the crawled site, 50 at most: the pages that were changed, or those of the findings.
    urls: Vec<String>,
}

impl Request for StartRecheck {
    const EFFECT: Effect = Effect::Acts;
    type Response = Whole<JobStatus>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        self.urls.iter().try_for_each(|typed| call.refuse_secrets("urls", typed))?;
        let snapshot = call.in_project()?.open_crawl(CrawlChoice::Site)?;
        snapshot.crawl()?.plan.start.iter().try_for_each(|url| call.service.sites.require(url))?;
        let request = RecheckRequest::new(self.urls, call.crawl_request()?);
        snapshot.validate_recheck(&request)?;
        call.start(snapshot.project.clone(), JobRequest::Recheck(Box::new(request)))
    }
}
