//! Two crawls compared, of one project or of two.

use std::path::Path;
use std::sync::Arc;

use clap::Args;
use epeire_audit::diff::{Change, Diff, Mapping, Setting, Side};
use epeire_crawl::{Draft, Settings, TypedUrl};
use epeire_model::{Crawl, CrawlId, RenderMode, RobotsOutcome};
use epeire_store::Project;
use epeire_text::{Message, Text};
use serde::{Deserialize, Serialize};
use url::Url;

use crate::crawl::Connection;
use crate::crawl::live::{self, TemporaryCrawl};
use crate::export::RowSink;
use crate::rows::{ChangeRow, write_all};
use crate::settings::SettingsFile;
use crate::{App, Caveat, CrawlChoice, Error, Result, Snapshot};

/// What the open project's crawl is compared with.
#[derive(Clone, Serialize, Deserialize)]
pub enum OldSide {
    Crawl(CrawlId),
    /// One of [`Snapshot::neighbours`].
    Neighbour(String),
}

#[derive(Args, Default)]
pub struct DiffRequest {
    pub old: Option<String>,
    pub new: Option<String>,
    #[arg(long, value_name = "OLD=NEW")]
    pub map: Vec<String>,
    #[arg(long)]
    pub live: bool,
    #[command(flatten)]
    pub connection: Connection,
}

#[derive(Serialize)]
pub struct Comparison {
    pub old: ComparedCrawl,
    pub new: ComparedCrawl,
    /// Those of the new crawl.
    pub caveats: Vec<Caveat>,
    /// In which the two crawls differ.
    pub settings: Vec<Setting>,
    /// The most harmful first.
    pub changes: Vec<Change>,
    /// The whole new site is marked noindex, as staging sites are.
    pub is_hidden: bool,
}

#[derive(Serialize)]
pub struct ComparedCrawl {
    pub project: String,
    pub crawl: Crawl,
    pub is_complete: bool,
}

impl ComparedCrawl {
    fn of(snapshot: &Snapshot) -> Result<ComparedCrawl> {
        Ok(ComparedCrawl {
            project: snapshot.app.project_name(),
            crawl: snapshot.crawl()?.clone(),
            is_complete: snapshot.summary()?.is_complete(),
        })
    }

    pub fn name(&self) -> Message {
        let Crawl { id, plan, started_at, .. } = &self.crawl;
        message!(
            "diff-side",
            project = self.project,
            crawl = id.0,
            start = plan.start[0],
            time = format!("{started_at:.0}")
        )
    }
}

impl Comparison {
    fn of(old: &Snapshot, new: &Snapshot, diff: Diff) -> Result<Comparison> {
        Ok(Comparison {
            old: ComparedCrawl::of(old)?,
            new: ComparedCrawl::of(new)?,
            caveats: new.caveats()?,
            is_hidden: diff.is_hidden,
            settings: Setting::differences(&old.crawl()?.plan, &new.crawl()?.plan),
            changes: diff.finish()?,
        })
    }

    pub fn other_settings(&self) -> Option<Message> {
        let settings: Vec<Message> =
            self.settings.iter().map(|setting| Message::of("diff-setting", setting)).collect();
        (!settings.is_empty()).then(|| message!("diff-other-settings", settings = settings))
    }

    /// What a reader must know of the two sides, besides the caveats and the settings.
    pub fn remarks(&self) -> Vec<Message> {
        let incomplete = [&self.old, &self.new].into_iter().filter(|side| !side.is_complete);
        let incomplete = incomplete.map(|side| message!("diff-incomplete", side = side.name()));
        incomplete.chain(self.is_hidden.then(|| message!("diff-hidden"))).collect()
    }

    pub fn export<S: RowSink>(
        &self,
        text: &Text,
        is_wanted: impl Fn(&Change) -> bool,
        sink: &mut S,
    ) -> Result<(), S::Error> {
        let wanted = self.changes.iter().filter(|change| is_wanted(change));
        write_all(sink, wanted.map(|change| ChangeRow::of(change, text)))
    }
}

impl App {
    pub fn diff(&self, request: DiffRequest) -> Result<Comparison> {
        let (old, new) = self.open_sides(&request)?;
        let mut diff = Diff::begin(
            old.side()?,
            new.side()?,
            mapping(&request.map, &old, &new)?,
            old.is_in_project_of(&new),
        )?;
        if let Some(fetched) = request
            .live
            .then(|| self.fetch_old_urls(&new, request.connection, diff.unchecked()))
            .transpose()?
            .flatten()
        {
            diff.check_moves(&fetched.store, &[fetched.crawl.id])?;
        }
        Comparison::of(&old, &new, diff)
    }

    /// `None` if there are none.
    pub(crate) fn fetch_old_urls(
        &self,
        new: &Snapshot,
        connection: Connection,
        urls: Vec<Url>,
    ) -> Result<Option<TemporaryCrawl>> {
        let Some(first) = urls.first() else { return Ok(None) };
        live::fetch(self, new.settings_for_old_urls(connection, first)?, urls, &new.config).map(Some)
    }

    /// The old, then the new.
    pub(crate) fn open_sides(&self, request: &DiffRequest) -> Result<(Snapshot, Snapshot)> {
        if request.new.is_some() && self.options.crawl.is_some() {
            return Err(Error::Usage(message!("usage-conflict", argument = "--crawl", other = "NEW")));
        }
        let named = request.old.as_deref().map(|typed| self.open_side(typed)).transpose()?;
        let new = match request.new.as_deref() {
            Some(typed) => self.open_side(typed)?,
            None => self.open(CrawlChoice::Site)?,
        };
        let old = match (named, new.crawl_to_compare_with()?) {
            (Some(old), _) => old,
            (None, Some(id)) => self.open_crawl(CrawlChoice::Number(id))?,
            (None, None) => return Err(new.too_few_crawls()),
        };
        if request.new.is_none() && self.options.crawl.is_none() && !new.crawl()?.is_finished() {
            return Err(new.too_few_crawls());
        }
        Ok((old, new))
    }

    /// `typed` is a project's folder, or names a crawl of this project.
    pub(crate) fn open_side(&self, typed: &str) -> Result<Snapshot> {
        let folder = Path::new(typed);
        if let Some(choice) = typed.parse().ok().filter(|_| !folder.is_dir()) {
            return self.open_crawl(choice);
        }
        let project = Project::at(folder).ok().filter(Project::exists);
        let project = project.ok_or_else(|| Error::Usage(message!("store-missing", project = typed)))?;
        let snapshot = self.in_project(&project).open_crawl(CrawlChoice::Site)?;
        if snapshot.crawl.as_ref().is_some_and(Crawl::is_finished) {
            Ok(snapshot)
        } else {
            Err(snapshot.too_few_crawls())
        }
    }
}

impl Snapshot {
    /// Newest first. Lists are compared only with each other.
    pub fn comparable_crawls(&self) -> Vec<&Crawl> {
        let is_a_list = self.crawl.as_ref().is_some_and(Crawl::is_a_list);
        self.crawls.iter().filter(|crawl| crawl.is_finished() && crawl.is_a_list() == is_a_list).collect()
    }

    /// The one that was the site's crawl before this one.
    pub fn crawl_to_compare_with(&self) -> Result<Option<CrawlId>> {
        let Some(shown) = &self.crawl else { return Ok(None) };
        let earlier: Vec<Crawl> =
            self.comparable_crawls().into_iter().filter(|crawl| crawl.id < shown.id).cloned().collect();
        Ok(crate::snapshot::site_crawl(&self.store, &earlier)?.or(earlier.first()).map(|crawl| crawl.id))
    }

    /// The other projects in the folder that holds this one, by name.
    pub fn neighbours(&self) -> Vec<String> {
        let own = self.project.folder().canonicalize().unwrap_or_default();
        let others = own
            .parent()
            .into_iter()
            .flat_map(Project::folders_in)
            .filter(|name| own.file_name() != name.file_name());
        others.map(|name| name.display().to_string()).collect()
    }

    pub(crate) fn open_old(&self, old: &OldSide) -> Result<Snapshot> {
        match old {
            OldSide::Crawl(id) => self.app.open_apart(*id),
            OldSide::Neighbour(name) => {
                let folder = self
                    .project
                    .folder()
                    .canonicalize()
                    .map_err(epeire_store::StoreError::from)?
                    .with_file_name(name);
                App::new(self.app.options.clone(), Arc::new(())).open_side(&folder.to_string_lossy())
            }
        }
    }

    pub(crate) fn is_in_project_of(&self, other: &Snapshot) -> bool {
        self.project.folder().canonicalize().ok() == other.project.folder().canonicalize().ok()
    }

    /// `new` is a crawl of this project. The result is kept.
    pub fn compare(&self, old: &OldSide, new: CrawlId) -> Result<Arc<Comparison>> {
        let old = self.open_old(old)?;
        let new = self.app.open_apart(new)?;
        let key = [old.crawl()?.revision, new.crawl()?.revision];
        self.derived.diffs.of(key).get(|| {
            Comparison::of(
                &old,
                &new,
                Diff::begin(old.side()?, new.side()?, mapping(&[], &old, &new)?, old.is_in_project_of(&new))?,
            )
        })
    }

    /// To ask this crawl's site for URLs such as `first`.
    pub(crate) fn settings_for_old_urls(&self, connection: Connection, first: &Url) -> Result<Settings> {
        let file = SettingsFile::load(&self.project)?;
        let mut settings = connection.settings(&self.app, Some(&file))?;
        live::refuse_guessed_http(&settings, first, None, Some(&file))?;
        settings.browsing.mode = RenderMode::Off;
        settings.draft = self.draft()?;
        settings.ignores_robots = self.crawl()?.plan.ignores_robots;
        Ok(settings)
    }

    pub(crate) fn too_few_crawls(&self) -> Error {
        let known: Vec<u32> =
            self.crawls.iter().filter(|crawl| crawl.is_finished()).rev().map(|crawl| crawl.id.0).collect();
        Error::Usage(message!(
            "error-diff-crawls",
            project = self.app.project_name(),
            known = known,
            count = known.len()
        ))
    }

    pub(crate) fn side(&self) -> Result<Side<'_>> {
        Ok(Side { store: &self.store, crawl: self.crawl()? })
    }

    /// The file that stood in for the site's robots.txt.
    pub(crate) fn draft(&self) -> Result<Option<Draft>> {
        let file = self.robots_files()?.into_iter().rfind(|file| file.outcome == RobotsOutcome::Draft);
        Ok(self
            .crawl()?
            .plan
            .draft
            .clone()
            .zip(file)
            .map(|(name, file)| Draft { name, content: file.content }))
    }
}

/// From pairs typed as `OLD=NEW`, and the origins of the start URLs.
pub(crate) fn mapping(typed: &[String], old: &Snapshot, new: &Snapshot) -> Result<Mapping> {
    let mut pairs = typed_pairs(typed, &old.crawl()?.plan.start[0], &new.crawl()?.plan.start[0])?;
    for (from, _) in &pairs {
        let mut is_met = false;
        old.store.each_in_scope(old.crawl()?.id, |url, _| is_met |= url.starts_with(from))?;
        if !is_met {
            return Err(Error::Usage(message!("error-map-unused", start = from)));
        }
    }
    pairs.extend(Mapping::between(old.side()?, new.side()?)?.0);
    Ok(Mapping(pairs))
}

pub(crate) fn typed_pairs(
    typed: &[String],
    old_start: &Url,
    new_start: &Url,
) -> Result<Vec<(String, String)>> {
    // A host with no scheme takes that of its crawl.
    let prefix = |text: &str, start: &Url| {
        let typed = TypedUrl::parse(text)?;
        let url =
            if typed.scheme_is_guessed && start.scheme() == "http" { typed.over_http() } else { typed.url };
        Some(format!("{}/", url.as_str().trim_end_matches('/')))
    };
    let mut pairs = Vec::new();
    for text in typed {
        let pair =
            text.split_once('=').and_then(|(from, to)| prefix(from, old_start).zip(prefix(to, new_start)));
        let (mut from, mut to) = pair.ok_or_else(|| Error::Usage(message!("error-map", map = text)))?;
        // People write the pair either way round.
        if new_start.as_str().starts_with(&from) && !old_start.as_str().starts_with(&from) {
            std::mem::swap(&mut from, &mut to);
        }
        pairs.push((from, to));
    }
    Ok(pairs)
}
