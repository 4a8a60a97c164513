//! Users' files: read within a limit, and written whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use epeire_text::Message;
use tempfile::NamedTempFile;

use crate::{Error, Result};

const TEXT_LIMIT: u64 = 256 << 20;

pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn name_of(path: &Path) -> Message {
    match is_standard_stream(path) {
        true => message!("standard-input"),
        // A malformed URL is taken for a file's name.
        false if !path.exists() => {
            message!("verbatim", text = crate::input::without_password(&path.to_string_lossy()))
        }
        false => message!("verbatim", text = path.to_string_lossy()),
    }
}

pub(crate) fn cannot_read(path: &Path, error: &io::Error) -> Error {
    Error::Usage(match error.kind() {
        io::ErrorKind::NotFound => message!("error-no-file", path = name_of(path)),
        _ => message!("error-read", path = name_of(path), detail = error.to_string()),
    })
}

/// A file, or standard input for `-`.
pub(crate) fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if is_standard_stream(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

/// The first `limit` bytes.
pub(crate) fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open(path)
        .and_then(|file| file.take(limit).read_to_end(&mut bytes))
        .map_err(|error| cannot_read(path, &error))?;
    Ok(bytes)
}

/// Refuses a file of more than `limit` bytes.
pub fn read_whole(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let bytes = read_bytes(path, limit + 1)?;
    if bytes.len() as u64 > limit {
        return Err(Error::Usage(message!("error-too-large", path = name_of(path), megabytes = limit >> 20)));
    }
    Ok(bytes)
}

/// A text file in UTF-8, or in the encoding that its byte order mark names.
pub(crate) fn read_text(path: &Path) -> Result<String> {
    Ok(encoding_rs::UTF_8.decode(&read_whole(path, TEXT_LIMIT)?).0.into_owned())
}

pub fn cannot_write(path: &Path, error: &io::Error) -> Error {
    let message = message!("error-write", path = path.to_string_lossy(), detail = error.to_string());
    if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::IsADirectory) {
        Error::Usage(message)
    } else {
        Error::Failed(message)
    }
}

pub fn create_folder(path: &Path) -> Result {
    fs::create_dir_all(path).map_err(|error| cannot_write(path, &error))
}

/// A file that is written aside, and takes its name at [`NewFile::finish`]. Dropped before that, it leaves the
/// earlier file as it was.
pub struct NewFile {
    path: PathBuf,
    target: Target,
}

enum Target {
    Aside {
        file: NamedTempFile,
        real_path: PathBuf,
    },
    /// A device or a pipe, which cannot be replaced.
    InPlace(File),
}

impl NewFile {
    pub fn create(path: &Path) -> Result<NewFile> {
        let target = Target::create(path).map_err(|error| cannot_write(path, &error))?;
        Ok(NewFile { path: path.to_owned(), target })
    }

    /// For whoever must remove it when the process ends with no destructor run.
    pub fn temporary_path(&self) -> Option<&Path> {
        match &self.target {
            Target::Aside { file, .. } => Some(file.path()),
            Target::InPlace(_) => None,
        }
    }

    pub fn finish(self) -> Result {
        let Target::Aside { file, real_path } = self.target else { return Ok(()) };
        file.persist(real_path).map(drop).map_err(|failed| cannot_write(&self.path, &failed.error))
    }

    fn file(&mut self) -> &mut File {
        match &mut self.target {
            Target::Aside { file, .. } => file.as_file_mut(),
            Target::InPlace(file) => file,
        }
    }
}

impl Target {
    fn create(path: &Path) -> io::Result<Target> {
        // A link keeps pointing to the file.
        let real_path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let earlier = real_path.symlink_metadata().ok();
        // `/dev/stdout` may lead to a file that the shell holds open.
        let is_a_device =
            path.starts_with("/dev") || (cfg!(windows) && path.as_os_str().eq_ignore_ascii_case("nul"));
        if is_a_device || earlier.as_ref().is_some_and(|earlier| !earlier.is_file()) {
            return File::create(path).map(Target::InPlace);
        }
        if earlier.is_some() {
            // A rename would replace a file that the user may not write to.
            File::options().write(true).open(&real_path)?;
        }
        let folder = real_path.parent().unwrap_or(Path::new("."));
        let file =
            tempfile::Builder::new().prefix(".epeire-").make_in(folder, |path| File::create_new(path))?;
        if let Some(earlier) = earlier {
            file.as_file().set_permissions(earlier.permissions())?;
        }
        Ok(Target::Aside { file, real_path })
    }
}

impl Write for NewFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file().flush()
    }
}

pub fn replace_file(path: &Path, content: &[u8]) -> Result {
    let mut file = NewFile::create(path)?;
    file.write_all(content).map_err(|error| cannot_write(path, &error))?;
    file.finish()
}
