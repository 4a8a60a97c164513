//! Files that are derived from one crawl, and built again whenever they are missing, stale or damaged.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use epeire_model::CrawlId;
use tempfile::TempDir;

const LOCK: &str = "lock";
const UNFINISHED: &str = "unfinished";

#[derive(Clone, Copy, Debug)]
pub enum DerivedKind {
    PagesCache,
    SearchIndex,
}

impl DerivedKind {
    const ALL: [DerivedKind; 2] = [DerivedKind::PagesCache, DerivedKind::SearchIndex];

    pub fn is_being_built(self, project: &Path) -> bool {
        crate::project::is_locked(&project.join(self.folder()).join(LOCK))
    }

    /// In the project. It holds a lock, and one folder for each crawl.
    fn folder(self) -> &'static str {
        match self {
            DerivedKind::PagesCache => "listing",
            DerivedKind::SearchIndex => "index",
        }
    }
}

/// One folder of derived files, named after its inputs.
#[derive(Clone, Copy, Debug)]
pub struct DerivedFiles {
    pub kind: DerivedKind,
    pub crawl: CrawlId,
    /// Of the files' layout.
    pub version: u32,
    /// Of the data that they are built from.
    pub revision: i64,
}

impl DerivedFiles {
    /// Opens the folder, after building it if that fails. `build` gets an empty folder, and the latest files of
    /// this version if there are any, which may be damaged.
    ///
    /// If the project cannot be written to, the files last as long as the temporary folder that is returned.
    pub fn open_or_build<T, E: From<io::Error>>(
        &self,
        project: &Path,
        open: impl Fn(&Path) -> Result<T, E>,
        build: impl FnOnce(&Path, Option<&Path>) -> Result<(), E>,
    ) -> Result<(T, Option<TempDir>), E> {
        let root = project.join(self.kind.folder());
        let folder = root.join(format!("crawl-{}-v{}-{:016x}", self.crawl.0, self.version, self.revision));
        if let Ok(opened) = open(&folder) {
            return Ok((opened, None));
        }
        let Ok(lock) = fs::create_dir_all(&root).and_then(|()| File::create(root.join(LOCK))) else {
            let temporary = tempfile::tempdir()?;
            build(temporary.path(), None)?;
            return Ok((open(temporary.path())?, Some(temporary)));
        };
        // Another process may be building the same files.
        lock.lock()?;
        if let Ok(opened) = open(&folder) {
            return Ok((opened, None));
        }
        remove_where(&root, |crawl| crawl.is_none());
        tracing::info!(files = ?self, "building derived files");
        let unfinished = root.join(UNFINISHED);
        fs::create_dir(&unfinished)?;
        build(&unfinished, self.latest_in(&root).as_deref())
            .inspect_err(|_| _ = fs::remove_dir_all(&unfinished))?;
        remove_where(&root, |crawl| crawl == Some(self.crawl));
        fs::rename(unfinished, &folder)?;
        Ok((open(&folder)?, None))
    }

    fn latest_in(&self, root: &Path) -> Option<PathBuf> {
        let version = format!("-v{}-", self.version);
        let folders = fs::read_dir(root).ok()?.flatten();
        let folders = folders.filter(|entry| entry.file_name().to_string_lossy().contains(&version));
        Some(folders.max_by_key(|entry| entry.metadata().and_then(|folder| folder.modified()).ok())?.path())
    }
}

/// Removes that kind of files for every other crawl.
pub(crate) fn keep_only(project: &Path, kind: DerivedKind, crawl: CrawlId) {
    remove_where(&project.join(kind.folder()), |other| other.is_some_and(|other| other != crawl));
}

/// Removes the files of every crawl but these.
pub(crate) fn retain(project: &Path, crawls: &[CrawlId]) {
    for kind in DerivedKind::ALL {
        remove_where(&project.join(kind.folder()), |crawl| {
            crawl.is_some_and(|crawl| !crawls.contains(&crawl))
        });
    }
}

/// `is_stale` gets the crawl that an entry is named after, if any.
fn remove_where(root: &Path, is_stale: impl Fn(Option<CrawlId>) -> bool) {
    let crawl_of = |name: &str| name.strip_prefix("crawl-")?.split('-').next()?.parse().ok().map(CrawlId);
    for entry in fs::read_dir(root).into_iter().flatten().flatten() {
        let name = entry.file_name();
        if name != LOCK && is_stale(name.to_str().and_then(crawl_of)) {
            let path = entry.path();
            // On Windows, one that is being read stays until the next time.
            let _ = if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(project: &Path, crawl: u32, revision: i64, content: Option<&str>) -> io::Result<String> {
        let files =
            DerivedFiles { kind: DerivedKind::SearchIndex, crawl: CrawlId(crawl), version: 1, revision };
        let build = |folder: &Path, _: Option<&Path>| {
            fs::write(folder.join("file"), content.unwrap_or("half"))?;
            content.map(drop).ok_or_else(|| io::Error::other("failed"))
        };
        Ok(files.open_or_build(project, |folder| fs::read_to_string(folder.join("file")), build)?.0)
    }

    fn count_folders(project: &Path) -> usize {
        fs::read_dir(project.join("index")).unwrap().flatten().filter(|entry| entry.path().is_dir()).count()
    }

    #[test]
    fn each_crawl_keeps_its_latest_files_until_it_is_deleted() {
        let project = tempfile::tempdir().unwrap();
        let project = project.path();
        fs::create_dir_all(project.join("index/1-0123")).unwrap();
        assert_eq!(read(project, 1, 7, Some("one")).unwrap(), "one");
        assert_eq!(read(project, 12, 7, Some("twelve")).unwrap(), "twelve");
        assert_eq!(read(project, 1, 7, Some("again")).unwrap(), "one");
        assert_eq!(read(project, 1, 8, Some("revised")).unwrap(), "revised");
        assert_eq!(count_folders(project), 2);
        retain(project, &[CrawlId(12)]);
        assert_eq!(count_folders(project), 1);
        assert_eq!(read(project, 12, 7, Some("again")).unwrap(), "twelve");
    }

    #[test]
    fn a_failed_build_leaves_nothing_to_open() {
        let project = tempfile::tempdir().unwrap();
        assert!(read(project.path(), 1, 7, None).is_err());
        assert_eq!(count_folders(project.path()), 0);
        assert_eq!(read(project.path(), 1, 7, Some("whole")).unwrap(), "whole");
    }
}
