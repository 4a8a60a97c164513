//! A project's folder, and the two ways to open its database.

use std::fs::{self, File, TryLockError};
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, SystemTime};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags};

use tempfile::{SpooledTempFile, TempDir};

use crate::compression::LoadedDictionary;
use crate::ids::Interner;
use crate::{Result, StoreError, schema};

const DATABASE: &str = "epeire.db";
/// A database takes its real name only once it is whole.
const UNFINISHED_DATABASE: &str = "epeire.db.new";
const DEMO: &str = "epeire-demo";
const LOG: &str = "epeire.db-wal";
const LOCK: &str = "epeire.lock";
const SETTINGS: &str = "epeire.toml";
const SCRATCH_IN_MEMORY: usize = 16 << 20;

/// A folder that is a project, or may become one.
#[derive(Clone, Debug)]
pub struct Project {
    folder: PathBuf,
    /// Of a read-only project in an older format: a copy that has been migrated.
    migrated_copy: Arc<OnceLock<TempDir>>,
}

/// Reads a project. Any number may be open, also during a crawl.
pub struct Store {
    pub(crate) db: Connection,
    pub(crate) dictionary: LoadedDictionary,
}

impl Store {
    pub(crate) fn on(db: Connection) -> Store {
        Store { db, dictionary: LoadedDictionary::default() }
    }
}

/// The one connection that may change a project.
pub struct Writer {
    store: Store,
    pub(crate) interner: Interner,
    pub(crate) folder: PathBuf,
    /// The system frees it when the process ends, however it ends. Declared last, to be dropped last.
    _lock: File,
}

impl Deref for Writer {
    type Target = Store;

    fn deref(&self) -> &Store {
        &self.store
    }
}

impl Writer {
    /// For work that may outgrow memory. It is in the project's folder, since the system's may itself be memory.
    pub fn scratch(&self) -> SpooledTempFile {
        tempfile::spooled_tempfile_in(SCRATCH_IN_MEMORY, &self.folder)
    }
}

pub(crate) fn is_locked(lock: &Path) -> bool {
    File::open(lock).is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

/// A project holds pages from behind a password, and visitors' IP addresses. The folder may exist already.
fn create_private_folder(folder: &Path) -> std::io::Result<()> {
    fs::create_dir_all(folder)?;
    #[cfg(unix)]
    {
        use std::io::ErrorKind::{PermissionDenied, Unsupported};
        use std::os::unix::fs::PermissionsExt;

        // A read-only folder stays so.
        let owners_part = folder.metadata()?.permissions().mode() & 0o700;
        match fs::set_permissions(folder, fs::Permissions::from_mode(owners_part)) {
            // Someone else owns it, as with a volume in a container, or its file system has no modes.
            Err(error) if matches!(error.kind(), PermissionDenied | Unsupported) => {
                tracing::warn!(%error, "the project's folder keeps its mode");
            }
            changed => changed?,
        }
    }
    Ok(())
}

impl Project {
    const EXTENSION: &str = "epeire";

    /// Where a site's project is kept, unless the user says otherwise.
    pub fn folder_for(site: &url::Url) -> Option<PathBuf> {
        // Windows allows no colon in a name, and an IPv6 address is full of them.
        let host = site.host_str()?.replace(['[', ']'], "").replace(':', "-");
        Some(format!("{host}.{}", Project::EXTENSION).into())
    }

    /// Those of the current folder, by name.
    pub fn folders_here() -> Vec<PathBuf> {
        Project::folders_in(Path::new("."))
    }

    pub fn folders_in(parent: &Path) -> Vec<PathBuf> {
        let entries = fs::read_dir(parent)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| PathBuf::from(entry.file_name()));
        let mut folders: Vec<PathBuf> = entries
            .filter(|path| {
                path.extension().is_some_and(|ending| ending == Project::EXTENSION)
                    && parent.join(path).is_dir()
            })
            .collect();
        folders.sort();
        folders
    }

    pub fn changed_at(folder: &Path) -> Option<SystemTime> {
        folder.join(DATABASE).metadata().and_then(|file| file.modified()).ok()
    }

    /// Whether it holds the demo's made-up site and logs.
    pub fn is_demo(folder: &Path) -> bool {
        folder.join(DEMO).is_dir()
    }

    /// Empties the project of an earlier demo, or makes one. Returns the folder for the demo's own files.
    pub fn begin_demo(&self) -> Result<PathBuf> {
        if self.exists() && !Project::is_demo(&self.folder) {
            return Err(StoreError::NotADemo);
        }
        let _lock = self.lock()?;
        for entry in fs::read_dir(&self.folder)?.flatten() {
            if [DATABASE, SETTINGS].iter().any(|name| entry.file_name().to_string_lossy().starts_with(name)) {
                fs::remove_file(entry.path())?;
            }
        }
        fs::create_dir_all(self.folder.join(DEMO))?;
        Ok(self.folder.join(DEMO))
    }

    /// Refuses anything that is neither a project nor free to become one, and changes nothing.
    pub fn at(folder: &Path) -> Result<Project> {
        let project = Project { folder: folder.to_owned(), migrated_copy: Arc::default() };
        if project.exists() {
            schema::check_header(&project.database()).map_err(|error| match error {
                StoreError::NotAProject if folder.join(LOCK).exists() => StoreError::damaged("bad header"),
                error => error,
            })?;
        } else if folder.is_dir() && !Project::is_demo(folder) {
            let is_ours =
                |name: &str| [LOCK, SETTINGS, UNFINISHED_DATABASE].iter().any(|ours| name.starts_with(ours));
            for entry in fs::read_dir(folder)? {
                let name = entry?.file_name();
                if !is_ours(&name.to_string_lossy()) && name != ".DS_Store" {
                    return Err(StoreError::NotAProject);
                }
            }
        } else if folder.exists() && !folder.is_dir() {
            return Err(StoreError::NotAProject);
        }
        Ok(project)
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn settings_file(&self) -> PathBuf {
        self.folder.join(SETTINGS)
    }

    pub fn exists(&self) -> bool {
        self.database().is_file()
    }

    fn database(&self) -> PathBuf {
        self.folder.join(DATABASE)
    }

    fn migrate_temporary_copy(&self) -> Result<()> {
        let copy = tempfile::tempdir()?;
        for name in [DATABASE, LOG].into_iter().filter(|name| self.folder.join(name).exists()) {
            std::io::copy(
                &mut File::open(self.folder.join(name))?,
                &mut File::create(copy.path().join(name))?,
            )?;
        }
        Project::at(copy.path())?.write()?;
        self.migrated_copy.get_or_init(|| copy);
        Ok(())
    }

    /// Every read through the result sees the project as it is now.
    pub fn read(&self) -> Result<Store> {
        if !self.exists() {
            return Err(if self.folder.exists() { StoreError::NotAProject } else { StoreError::Missing });
        }
        let mut db = self.connect()?;
        if schema::format_of(&db)? < schema::FORMAT {
            drop(db);
            match self.write() {
                Err(StoreError::ReadOnly) => self.migrate_temporary_copy()?,
                // Another reader may have got there first.
                Err(StoreError::InUse) => std::thread::sleep(Duration::from_millis(200)),
                migrated => drop(migrated?),
            }
            db = self.connect()?;
            if schema::format_of(&db)? < schema::FORMAT {
                return Err(StoreError::InUse);
            }
        }
        db.execute_batch("BEGIN")?;
        Ok(Store::on(db))
    }

    /// Creates or migrates the project as needed.
    pub fn write(&self) -> Result<Writer> {
        let lock = self.lock()?;
        if !self.exists() {
            let unfinished = self.folder.join(UNFINISHED_DATABASE);
            schema::create(&mut Connection::open(&unfinished)?)?;
            fs::rename(unfinished, self.database())?;
        }
        let mut db = self.connect()?;
        schema::migrate(&mut db)?;
        // With NORMAL, a power cut may lose the last transactions but cannot damage the file.
        db.execute_batch("PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 2000; PRAGMA journal_size_limit = 67108864")?;
        Ok(Writer {
            store: Store::on(db),
            interner: Interner::default(),
            folder: self.folder.clone(),
            _lock: lock,
        })
    }

    fn lock(&self) -> Result<File> {
        if !self.exists() && !Project::is_demo(&self.folder) {
            create_private_folder(&self.folder)?;
        }
        let lock = File::options().create(true).write(true).truncate(false).open(self.folder.join(LOCK))?;
        // A reader may hold it for an instant, to see whether it is free.
        let second_try = |_| {
            std::thread::sleep(Duration::from_millis(50));
            lock.try_lock()
        };
        lock.try_lock().or_else(second_try).map_err(|error| match error {
            TryLockError::WouldBlock => StoreError::InUse,
            TryLockError::Error(error) => error.into(),
        })?;
        Ok(lock)
    }

    pub fn is_being_written(&self) -> bool {
        is_locked(&self.folder.join(LOCK))
    }

    pub(crate) fn connect(&self) -> Result<Connection> {
        // Readers open for writing too: only such a connection tidies the log files away when it closes.
        let path =
            self.migrated_copy.get().map_or_else(|| self.database(), |copy| copy.path().join(DATABASE));
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let mut db = Connection::open_with_flags(&path, flags)?;
        db.busy_timeout(Duration::from_secs(5))?;
        // Even to read, SQLite wants to make its log files. With none there and none possible, nobody here is writing.
        let is_stuck = match db
            .execute_batch("SELECT 1 FROM sqlite_schema LIMIT 0")
            .map_err(|error| (error.sqlite_error_code(), error.into()))
        {
            Err((_, StoreError::TooManyFiles)) => return Err(StoreError::TooManyFiles),
            Err((_, StoreError::DiskFull)) if self.is_being_written() => return Err(StoreError::DiskFull),
            Err((Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen), _) | (_, StoreError::DiskFull)) => true,
            _ => false,
        };
        if is_stuck && !self.folder.join(LOG).metadata().is_ok_and(|log| log.len() > 0) {
            let address =
                url::Url::from_file_path(std::path::absolute(path)?).map_err(|()| StoreError::ReadOnly)?;
            db = Connection::open_with_flags(
                format!("{address}?immutable=1"),
                flags | OpenFlags::SQLITE_OPEN_URI,
            )?;
        }
        db.set_prepared_statement_cache_capacity(64);
        // Without this, a statement that compares with a parameter may be planned anew for each value.
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
        db.execute_batch("PRAGMA cache_size = -32000")?;
        Ok(db)
    }
}
