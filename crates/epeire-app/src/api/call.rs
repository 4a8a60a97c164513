//! What one call of an operation works with: its project, its language, and the notes that it gathers.

use std::sync::Arc;

use epeire_crawl::TypedUrl;
use epeire_store::Project;
use epeire_text::{Message, Text};
use parking_lot::Mutex;
use serde::Serialize;
use serde_json::{Map, Value};
use url::Url;

use super::paging::{Page, Position, ROW_LIMIT};
use super::parameters::{self, Common, Window, bad_value, quoted};
use super::{Answer, Failure};
use crate::crawl::ChromeOptions;
use crate::jobs::Workspace;
use crate::{App, Caveat, CrawlChoice, Error, Event, Observer, Result, Snapshot};

/// What a server was started with.
#[derive(Clone)]
pub struct Service {
    pub workspace: Arc<Workspace>,
    pub chrome: ChromeOptions,
    pub sites: CrawlableSites,
}

#[derive(Clone)]
pub enum CrawlableSites {
    /// The caller is the user.
    Any,
    /// The caller may be misled by what it reads. One that was typed with no scheme has both.
    Only(Vec<TypedUrl>),
}

impl CrawlableSites {
    pub(super) fn require(&self, url: &Url) -> Result {
        let CrawlableSites::Only(sites) = self else { return Ok(()) };
        let is_its = |site: &TypedUrl| {
            site.url.origin() == url.origin()
                || (site.scheme_is_guessed && site.over_http().origin() == url.origin())
        };
        match sites.iter().any(is_its) {
            true => Ok(()),
            false => Err(Error::Forbidden(message!(
                "mcp-site-not-allowed",
                site = url.origin().ascii_serialization()
            ))),
        }
    }
}

/// Each with whether it is a warning.
#[derive(Default)]
struct Notes(Mutex<Vec<(bool, Message)>>);

impl Observer for Notes {
    fn event(&self, event: Event) {
        match event {
            Event::Warning(message) => self.0.lock().push((true, message)),
            Event::Note(message) => self.0.lock().push((false, message)),
            _ => {}
        }
    }
}

pub(super) struct Call<'a> {
    pub service: &'a Service,
    /// With no project.
    pub app: App,
    /// `None` if none is named, and the server has no usual one.
    pub project: Option<Project>,
    window: Window,
    notes: Arc<Notes>,
}

impl<'a> Call<'a> {
    pub fn new(service: &'a Service, arguments: &Map<String, Value>) -> Result<Call<'a>> {
        let common: Common = parameters::read(arguments)?;
        let window: Window = parameters::read(arguments)?;
        if window.limit.is_some_and(|limit| limit.get() > ROW_LIMIT) {
            return Err(bad_value("limit", message!("error-above", limit = ROW_LIMIT)));
        }
        let (project, usual_crawl) = match &common.project {
            Some(name) => (Some(service.project_named(name)?), None),
            None => service.workspace.usual(),
        };
        let crawl = common
            .crawl
            .map(|typed| typed.parse())
            .transpose()
            .map_err(|detail| bad_value("crawl", detail))?;
        let notes = Arc::<Notes>::default();
        let mut app = service.workspace.app().with_observer(Arc::clone(&notes) as _);
        app.options.crawl = crawl.or(usual_crawl);
        app.options.language = common.lang.map_or(app.options.language, |language| language.0);
        Ok(Call { service, app, project, window, notes })
    }

    pub fn text(&self) -> &'static Text {
        self.app.text()
    }

    pub fn page<T: Serialize>(&self) -> Page<T> {
        Page::new(self.window)
    }

    pub fn note_all(&self, messages: impl IntoIterator<Item = Message>) {
        messages.into_iter().for_each(|message| self.app.note(message));
    }

    pub fn tell_caveats(&self, caveats: &[Caveat]) {
        caveats.iter().for_each(|caveat| self.app.warn(caveat.message()));
    }

    pub fn in_project(&self) -> Result<App> {
        let project = self.project.as_ref().ok_or_else(|| self.service.no_such_project(None))?;
        if Project::is_demo(project.folder()) {
            self.app.note(message!("note-demo"));
        }
        Ok(self.app.in_project(project))
    }

    /// Opens the project in some way, and notes its caveats.
    pub fn open_with(&self, open: impl FnOnce(&App) -> Result<Snapshot>) -> Result<Snapshot> {
        let snapshot = open(&self.in_project()?)?;
        self.tell_caveats(&snapshot.caveats()?);
        Ok(snapshot)
    }

    pub fn open_site(&self) -> Result<Snapshot> {
        self.open_with(|app| app.open_analysed(CrawlChoice::Site))
    }

    pub fn failure(&self, error: &Error) -> Failure {
        let project = self.project.as_ref().map(Workspace::name_of).unwrap_or_default();
        Failure::of(error, &project, self.app.options.language)
    }

    pub fn answer(&self, body: Value, position: Option<Position>) -> Answer {
        let mut notes = self.notes.0.lock();
        notes.sort_by_key(|(is_warning, _)| !is_warning);
        Answer {
            body,
            position,
            notes: notes.iter().map(|(_, note)| self.text().say(note)).collect(),
            project: self.project.as_ref().map(Workspace::name_of),
        }
    }
}

impl Service {
    /// A name is looked up among the server's projects, and never taken for a path.
    pub fn project_named(&self, name: &str) -> Result<Project> {
        let is_meant = |own: &str| own == name || own.strip_suffix(".epeire") == Some(name);
        let found = self.workspace.projects().into_iter().find(|(own, _)| is_meant(own));
        found.map_or_else(|| Err(self.no_such_project(Some(name))), |(_, project)| project)
    }

    fn no_such_project(&self, name: Option<&str>) -> Error {
        let known: Vec<String> = self.workspace.projects().into_iter().map(|(name, _)| name).collect();
        match name {
            _ if known.is_empty() => Error::NotFound(message!("parameter-no-project")),
            Some(name) => Error::NotFound(message!(
                "usage-not-among",
                argument = "project",
                value = quoted(name),
                known = known
            )),
            None => Error::Usage(message!("parameter-needs-project", known = known)),
        }
    }
}
