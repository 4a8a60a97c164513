//! The inspection of one URL, from the project or live.

use clap::Args;
use epeire_audit::inspection::Inspection;
use epeire_model::Crawl;
use serde::Serialize;
use url::Url;

use crate::crawl::{Connection, live};
use crate::input::looks_like_a_host;
use crate::settings::SettingsFile;
use crate::{App, Caveat, CrawlChoice, Error, Result, Snapshot};

#[derive(Args, Default)]
pub struct InspectRequest {
    #[arg(value_name = "URL")]
    pub url: String,
    #[arg(long)]
    pub live: bool,
    #[command(flatten)]
    pub connection: Connection,
}

#[derive(Serialize)]
pub struct Inspected {
    pub inspection: Inspection,
    pub crawl: Crawl,
    pub caveats: Vec<Caveat>,
    pub is_live: bool,
}

impl Snapshot {
    /// For a URL that this crawl does not have: from the latest other crawl that has it.
    pub fn other_inspection(&self, url: &Url) -> Result<Option<(&Crawl, Inspection)>> {
        for crawl in self.crawls.iter().filter(|crawl| crawl.analysis.is_some()) {
            if let Some(inspection) = Inspection::of(&self.store, crawl, url)? {
                return Ok(Some((crawl, inspection)));
            }
        }
        Ok(None)
    }

    /// `None` for a URL that the crawl does not have.
    pub fn inspection(&self, url: &Url) -> Result<Option<Inspection>> {
        Ok(Inspection::of(&self.store, self.crawl()?, url)?)
    }
}

impl App {
    pub fn inspect(&self, mut request: InspectRequest) -> Result<Inspected> {
        request.connection.take_password(&mut request.url);
        if request.live || !self.has_project() {
            return self.inspect_live(request);
        }
        if request.connection.changes_the_view() {
            return Err(Error::Usage(message!("error-needs-live")));
        }
        let snapshot = self.open_analysed(CrawlChoice::Site)?;
        let url = snapshot.url(&request.url)?;
        let shown = snapshot.crawl()?;
        // Unless one was named, any crawl that has the URL is better than no answer.
        let others = snapshot.crawls.iter().filter(|crawl| crawl.analysis.is_some() && crawl.id != shown.id);
        let others = others.filter(|_| self.options.crawl.is_none());
        for crawl in [shown].into_iter().chain(others) {
            let Some(inspection) = Inspection::of(&snapshot.store, crawl, &url)? else { continue };
            if crawl.id != shown.id {
                self.warn(message!(
                    "inspect-other-crawl",
                    crawl = crawl.id.0,
                    is_earlier = crawl.id < shown.id
                ));
            }
            return Ok(Inspected {
                inspection,
                crawl: crawl.clone(),
                caveats: snapshot.caveats()?,
                is_live: false,
            });
        }
        Err(Error::NotFound(message!("error-unknown-url", url = url, nearest = snapshot.nearest_url(&url)?)))
    }

    fn inspect_live(&self, request: InspectRequest) -> Result<Inspected> {
        let own = self.url_of_own_site(&request.url)?;
        let file = own.as_ref().map(|_| SettingsFile::load(&self.project()?)).transpose()?;
        let mut settings = request.connection.settings(self, file.as_ref())?;
        live::require_browser(&settings.browsing)?;
        settings.browsing.tabs = Some(1);
        let mut typed = own.map_or_else(|| request.url.clone(), String::from);
        let tokens = &mut settings.network.secret_parameters;
        tokens.take_from(std::slice::from_mut(&mut typed), &mut []);
        tokens.names().iter().for_each(|name| self.note(message!("inspect-secret-parameter", name = name)));
        let url = live::resolve(&typed, &settings)?;
        live::refuse_guessed_http(&settings, &url, Some(&request.url), file.as_ref())?;
        let config = file.as_ref().map(SettingsFile::audit).transpose()?.unwrap_or_default();
        let fetched = live::fetch(self, settings, vec![url.clone()], &config)?;
        let inspection = Inspection::of(&fetched.store, &fetched.crawl, &url)?;
        let inspection = inspection.ok_or_else(|| crate::input::not_a_url(&typed))?;
        Ok(Inspected { inspection, crawl: fetched.crawl, caveats: Vec::new(), is_live: true })
    }

    /// `None` if there is no project, or the URL is on another site, to which its settings do not apply.
    fn url_of_own_site(&self, typed: &str) -> Result<Option<Url>> {
        let Some(project) = self.project().ok().filter(|project| project.exists()) else { return Ok(None) };
        let store = project.read()?;
        let crawls = store.crawls()?;
        let choice = self.options.crawl.unwrap_or(CrawlChoice::Site);
        let Some(crawl) = choice.among(&store, &crawls, &self.project_name())? else { return Ok(None) };
        Ok(epeire_audit::address::typed(&store, crawl, typed)?.filter(|url| {
            // `other.example/page` is no path of the project's site.
            url.host() == crawl.plan.start[0].host()
                && (!looks_like_a_host(typed) || url.host_str().is_some_and(|host| typed.starts_with(host)))
        }))
    }
}
