//! One request, with who makes it, the project that it is about, and what it has read.

use std::cell::{OnceCell, RefCell};
use std::convert::Infallible;
use std::str::FromStr;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::StatusCode;
use axum::http::request::Parts;
use epeire_app::jobs::{Job, JobRequest, Upload, Workspace};
use epeire_app::{CrawlChoice, Project, Snapshot};
use epeire_robots::Catalogue;
use url::Url;

use crate::address::{self, Addressed};
use crate::forms::Submission;
use crate::locale::Locale;
use crate::params::Params;
use crate::preferences::{self, Theme};
use crate::reply::{Error, Result};
use crate::site::Site;
use crate::state::State;

pub struct RequestContext {
    pub state: Arc<State>,
    pub workspace: Arc<Workspace>,
    /// Without the project.
    pub path: String,
    pub params: Params,
    pub locale: Locale,
    pub theme: Theme,
    /// A person follows a link or a bookmark.
    pub is_navigation: bool,
    pub submission: RefCell<Submission>,
    /// What the address names.
    pub addressed: Option<Addressed>,
    /// That, or else the server's usual project. A job turns to its own.
    shown: RefCell<Option<Addressed>>,
    snapshot: OnceCell<Option<Snapshot>>,
}

impl FromRequestParts<Arc<State>> for RequestContext {
    type Rejection = Infallible;

    async fn from_request_parts(request: &mut Parts, state: &Arc<State>) -> Result<Self, Infallible> {
        let params = Params::parse(request.uri.query().unwrap_or_default().as_bytes());
        let headers = &request.headers;
        let language = preferences::chosen("lang", &params, headers)
            .or(state.language)
            .or_else(|| preferences::language_of_browser(headers));
        let addressed = request.extensions.get::<Addressed>().cloned();
        let (project, crawl) = state.workspace.usual();
        let usual = project.map(|project| Addressed { project: Workspace::name_of(&project), crawl });
        Ok(RequestContext {
            state: Arc::clone(state),
            workspace: Arc::clone(&state.workspace),
            path: request.uri.path().to_owned(),
            locale: Locale::ui(language.unwrap_or(state.workspace.app().options.language)),
            theme: preferences::chosen("theme", &params, headers).unwrap_or_default(),
            params: params.without("lang").without("theme"),
            is_navigation: request.method == axum::http::Method::GET && crate::guard::opens_a_window(headers),
            submission: RefCell::default(),
            shown: RefCell::new(addressed.clone().or(usual)),
            addressed,
            snapshot: OnceCell::new(),
        })
    }
}

impl RequestContext {
    pub fn shown(&self) -> Option<Addressed> {
        self.shown.borrow().clone()
    }

    /// Empty while there is no project.
    pub fn project_name(&self) -> String {
        self.shown().map(|shown| shown.project).unwrap_or_default()
    }

    pub fn prefix(&self) -> String {
        self.shown().map(|shown| shown.prefix()).unwrap_or_default()
    }

    pub fn within(&self, link: &str) -> String {
        address::link_within(&self.prefix(), link)
    }

    /// A link into another crawl of the project. With `None`, into the site's.
    pub fn in_crawl(&self, crawl: Option<CrawlChoice>, link: &str) -> String {
        Addressed { project: self.project_name(), crawl }.prefix() + link
    }

    /// `None` while there is no project.
    pub fn project(&self) -> Result<Option<Project>> {
        let Some(shown) = self.shown() else { return Ok(None) };
        match self.workspace.projects().into_iter().find(|(name, _)| *name == shown.project) {
            Some((_, project)) => Ok(Some(project?)),
            None => Err(Error::Refused(
                StatusCode::NOT_FOUND,
                say!(self.locale, "ui-no-such-project", name = crate::html::clipped(&shown.project, 80)),
            )),
        }
    }

    pub fn existing_project(&self) -> Result<Project> {
        Ok(self.project()?.filter(Project::exists).ok_or(epeire_app::Error::NoCrawl)?)
    }

    /// Where work on a site goes.
    pub fn project_for(&self, site: Option<&Url>) -> Result<Option<Project>> {
        Ok(self.workspace.project_for(self.project()?, site)?)
    }

    /// One of its own, for a download that outlives the request.
    pub fn open_snapshot(&self) -> Result<Option<Snapshot>> {
        let crawl = self.shown().and_then(|shown| shown.crawl);
        Ok(self.project()?.map(|project| self.workspace.snapshot(&project, crawl)).transpose()?.flatten())
    }

    /// `None` while there is no project.
    pub fn snapshot(&self) -> Result<Option<&Snapshot>> {
        if self.snapshot.get().is_none() {
            let _ = self.snapshot.set(self.open_snapshot()?);
        }
        Ok(self.already_read())
    }

    pub fn already_read(&self) -> Option<&Snapshot> {
        self.snapshot.get()?.as_ref()
    }

    pub fn site(&self) -> Result<Site<'_>> {
        let site = Site::of(self.snapshot()?.ok_or(epeire_app::Error::NoCrawl)?, self.locale)?;
        Ok(Site { lengths: self.lengths(), ..site })
    }

    /// For a view that also serves a project of logs alone.
    pub fn site_if_crawled(&self) -> Result<Option<Site<'_>>> {
        match self.site() {
            Err(Error::App(epeire_app::Error::NoCrawl)) => Ok(None),
            site => site.map(Some),
        }
    }

    pub fn lengths(&self) -> crate::html::Lengths {
        match self.params.get("all") {
            Some(_) => crate::html::Lengths::Whole,
            None => crate::html::Lengths::Short {
                whole: Some(self.params.without("token").without("fragment").with("all", 1).link(&self.path)),
            },
        }
    }

    pub fn catalogue(&self) -> Result<&Catalogue> {
        Ok(self.workspace.app().catalogue()?)
    }

    /// The server's latest, unless the address names another project.
    pub fn job(&self) -> Option<Arc<Job>> {
        let is_own = |job: &Arc<Job>| {
            self.addressed.as_ref().is_none_or(|own| own.project == Workspace::name_of(&job.project))
        };
        self.workspace.job().filter(is_own)
    }

    pub fn refuse_if_busy(&self) -> Result<()> {
        match self.workspace.job().filter(|job| job.is_writing()) {
            Some(job) => Err(Error::Refused(
                StatusCode::CONFLICT,
                say!(self.locale, "ui-busy", name = Workspace::name_of(&job.project)),
            )),
            None => Ok(()),
        }
    }

    pub fn show(&self, project: &Project) {
        self.shown.replace(Some(Addressed { project: Workspace::name_of(project), crawl: None }));
    }

    fn turn_to(&self, project: &Project) {
        self.show(project);
        *self.state.job_form.lock() = self.submitted().unwrap_or_default();
    }

    pub fn start(&self, project: Project, request: JobRequest) -> Result<()> {
        self.refuse_if_busy()?;
        self.turn_to(&project);
        Ok(self.workspace.start(project, request, self.locale.0)?)
    }

    pub fn start_with_files(&self, files: Upload, request: JobRequest) -> Result<()> {
        self.refuse_if_busy()?;
        self.turn_to(files.project());
        Ok(self.workspace.start_with_files(files, request, self.locale.0)?)
    }

    /// Where a form of the UI posts to.
    pub fn action(&self, path: &str) -> String {
        format!("{path}?token={}", self.state.form_token)
    }

    pub fn parsed<T: FromStr>(&self, name: &str) -> Result<Option<T>> {
        self.params.get(name).map(|value| value.parse().map_err(|_| self.bad_value(name, value))).transpose()
    }

    pub fn not_found(&self) -> Error {
        Error::Refused(StatusCode::NOT_FOUND, say!(self.locale, "ui-no-such-page"))
    }
}
