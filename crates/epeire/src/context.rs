//! What every command shares: the global options and the project.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};

use epeire_store::{Crawl, Project, Store, StoreError};

use crate::cli::Global;
use crate::fatal::{Fatal, Outcome};
use crate::output::Format;
use crate::speech::tell;

pub const PROJECT_EXTENSION: &str = "epeire";

pub struct Context {
    pub options: Global,
    /// Once chosen, for the messages that name it.
    folder: OnceCell<PathBuf>,
}

impl Context {
    pub fn new(options: Global) -> Context {
        Context { options, folder: OnceCell::new() }
    }

    pub fn format(&self) -> Format {
        self.options.format.unwrap_or(Format::Table)
    }

    /// A remark on standard error, unless the user asked for quiet.
    pub fn note(&self, line: &str) {
        if !self.options.quiet {
            tell(line);
        }
    }

    pub fn project_name(&self) -> String {
        self.folder.get().map(|folder| folder.display().to_string()).unwrap_or_default()
    }

    /// The project of `-p`, else `default`, else the only one in the current folder.
    pub fn project(&self, default: Option<PathBuf>) -> Outcome<Project> {
        let folder = match self.options.project.clone().or(default) {
            Some(folder) => folder,
            None => only_project_here()?,
        };
        Ok(Project::at(self.folder.get_or_init(|| folder))?)
    }

    /// Opens the project with its latest crawl judged, if no running crawl prevents that.
    pub fn read_project(&self) -> Outcome<(Store, Crawl)> {
        let project = self.project(None)?;
        let open = || -> Outcome<_> {
            let store = project.read()?;
            let crawl = store
                .latest_crawl()?
                .ok_or_else(|| Fatal::Usage(say!("error-no-crawl", project = self.project_name())))?;
            Ok((store, crawl))
        };
        let (mut store, mut crawl) = open()?;
        if epeire_audit::needs_analysis(&crawl) {
            match project.write() {
                Ok(writer) => {
                    drop(store);
                    writer
                        .latest_crawl()?
                        .iter()
                        .try_for_each(|crawl| epeire_audit::analyse(&writer, crawl))?;
                    drop(writer);
                    (store, crawl) = open()?;
                }
                Err(StoreError::InUse | StoreError::ReadOnly) => {
                    self.note(&say!("note-no-verdicts"));
                    return Ok((store, crawl));
                }
                Err(error) => return Err(error.into()),
            }
        }
        if crawl.ended_at.is_none() {
            self.note(&say!("note-unfinished"));
        }
        Ok((store, crawl))
    }
}

fn only_project_here() -> Outcome<PathBuf> {
    let entries =
        std::fs::read_dir(".").into_iter().flatten().flatten().map(|entry| PathBuf::from(entry.file_name()));
    let mut projects: Vec<PathBuf> = entries
        .filter(|path| path.extension().is_some_and(|e| e == PROJECT_EXTENSION) && path.is_dir())
        .collect();
    projects.sort();
    match projects.as_slice() {
        [only] => Ok(only.clone()),
        [] if Project::at(Path::new(".")).is_ok_and(|here| here.exists()) => Ok(".".into()),
        [] => Err(Fatal::Usage(say!("error-no-project-here"))),
        several => Err(Fatal::Usage(say!(
            "error-several-projects",
            projects = several.iter().map(|p| p.to_string_lossy()).collect::<Vec<_>>()
        ))),
    }
}
