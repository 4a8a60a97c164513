//! Where rows and files go.

pub mod junit;

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use epeire_app::export::RowSink;
use epeire_app::files::NewFile;
use epeire_app::rows::{Row, RowWriter};
use epeire_model::Cell;
use epeire_table::{Csv, Encoder, cell};
pub use epeire_table::{Format, aligned as table};
use serde_json::Value;

use crate::context::Context;
use epeire_app::{Error, ErrorKind, Result};

#[derive(Args, Clone, Default)]
pub struct Destination {
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long, value_name = "CHAR", value_parser = [",", ";"])]
    separator: Option<String>,
}

/// Standard output, or a file that only takes its name at [`Out::finish`].
pub struct Out(BufWriter<Sink>);

enum Sink {
    Stdout(io::Stdout),
    File(NewFile),
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Sink::Stdout(out) => out.write(bytes),
            Sink::File(file) => file.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Sink::Stdout(out) => out.flush(),
            Sink::File(file) => file.flush(),
        }
    }
}

impl Write for Out {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

impl Out {
    fn finish(mut self) -> Result {
        self.flush()?;
        match self.0.into_parts().0 {
            Sink::Stdout(_) => Ok(()),
            Sink::File(file) => file.finish(),
        }
    }
}

impl Destination {
    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != Path::new("-"))
    }

    pub fn format(&self, context: &Context) -> Result<Format> {
        self.file().filter(|_| context.options.format.is_none()).map_or(Ok(context.format()), format_of)
    }

    fn open(&self) -> Result<Out> {
        let sink = match self.file() {
            Some(path) => {
                let file = NewFile::create(path)?;
                file.temporary_path().into_iter().for_each(crate::interruption::remove_on_exit);
                Sink::File(file)
            }
            None => Sink::Stdout(io::stdout()),
        };
        Ok(Out(BufWriter::with_capacity(1 << 16, sink)))
    }

    /// If `write` fails, an earlier file of that name stays as it was.
    pub fn write(&self, write: impl FnOnce(&mut Out) -> Result) -> Result {
        let mut out = self.open()?;
        write(&mut out)?;
        out.finish()
    }

    /// For a format that is no text.
    pub fn refuse_a_terminal(&self) -> Result {
        if self.file().is_none() && io::IsTerminal::is_terminal(&io::stdout()) {
            Err(Error::Usage(message!("error-binary-output")))
        } else {
            Ok(())
        }
    }
}

pub struct Rows {
    out: Out,
    encoder: Encoder,
}

impl Rows {
    /// Rows on standard output, with their columns named.
    pub fn printed(context: &Context, columns: &[&str]) -> Result<Rows> {
        Rows::named(context, &Destination::default(), columns)
    }

    pub fn print_all(context: &Context, columns: &[&str], mut values: impl Iterator<Item = Value>) -> Result {
        let mut rows = Rows::printed(context, columns)?;
        values.try_for_each(|row| rows.values(&row))?;
        rows.finish()
    }

    pub fn write_all(
        context: &Context,
        destination: &Destination,
        all: impl IntoIterator<Item = impl Row>,
    ) -> Result {
        let mut rows = Rows::to(context, destination)?;
        epeire_app::rows::write_all(&mut rows, all)?;
        rows.finish()
    }

    pub fn print(context: &Context, all: impl IntoIterator<Item = impl Row>) -> Result {
        Rows::write_all(context, &Destination::default(), all)
    }

    /// On standard output, without some of their columns.
    pub fn print_without<T: Row>(
        context: &Context,
        hidden: &[&str],
        all: impl IntoIterator<Item = T>,
    ) -> Result {
        let mut columns = T::columns();
        columns.retain(|name| !hidden.contains(&name.as_str()));
        let mut rows = Rows::to(context, &Destination::default())?;
        let mut writer = RowWriter::new(&mut rows, columns)?;
        all.into_iter().try_for_each(|row| writer.write(row))?;
        rows.finish()
    }

    pub fn named(context: &Context, destination: &Destination, columns: &[&str]) -> Result<Rows> {
        let mut rows = Rows::to(context, destination)?;
        rows.columns(columns)?;
        Ok(rows)
    }

    pub fn to(context: &Context, destination: &Destination) -> Result<Rows> {
        let format = destination.format(context)?;
        if matches!(format, Format::Xlsx | Format::Parquet) {
            destination.refuse_a_terminal()?;
        }
        let csv = Csv {
            has_decimal_comma: false,
            separator: destination.separator.as_ref().map_or(b',', |separator| separator.as_bytes()[0]),
            wants_mark: destination.file().is_some() || stdout_is_a_file(),
        };
        let encoder = Encoder::new(format, csv)?.ok_or_else(|| Error::Usage(message!("error-no-junit")))?;
        Ok(Rows { out: destination.open()?, encoder })
    }

    /// A row given as JSON values, one for each column.
    pub fn values(&mut self, row: &Value) -> Result {
        self.row(&row.as_array().into_iter().flatten().map(cell).collect::<Vec<_>>())
    }

    pub fn finish(mut self) -> Result {
        self.encoder.finish(&mut self.out)?;
        self.out.finish()
    }
}

impl RowSink for Rows {
    type Error = Error;

    fn columns(&mut self, names: &[&str]) -> Result {
        Ok(self.encoder.columns(names, &mut self.out)?)
    }

    fn row(&mut self, cells: &[Cell]) -> Result {
        Ok(self.encoder.row(cells, &mut self.out)?)
    }
}

/// For the output of a command with a gate: a reader who has seen enough must not open it.
pub fn past_closed_pipe(printed: Result) -> Result {
    printed.or_else(|error| if error.kind() == ErrorKind::ClosedPipe { Ok(()) } else { Err(error) })
}

/// Prints a file that came from outside. Only a terminal gets it altered.
pub fn print_file(content: &[u8]) -> Result {
    let mut out = io::stdout().lock();
    if !io::IsTerminal::is_terminal(&out) {
        return Ok(out.write_all(content).and_then(|()| out.flush())?);
    }
    let text = String::from_utf8_lossy(content).replace("\r\n", "\n").replace('\r', "\n");
    Ok(text.lines().try_for_each(|line| writeln!(out, "{}", epeire_text::printable(line)))?)
}

/// As one word of a command that the user may paste into their shell.
pub fn quoted(word: &str) -> String {
    match shlex::try_quote(word) {
        Ok(Cow::Owned(_)) if cfg!(windows) => format!("\"{word}\""),
        quoted => quoted.unwrap_or_default().into_owned(),
    }
}

fn format_of(path: &Path) -> Result<Format> {
    match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "txt" => Ok(Format::Table),
        "xml" => Ok(Format::Junit),
        "ndjson" => Ok(Format::Jsonl),
        extension => extension
            .parse()
            .map_err(|_| Error::Usage(message!("error-unknown-extension", path = path.to_string_lossy()))),
    }
}

fn stdout_is_a_file() -> bool {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned();
    // One that is being appended to has its mark already.
    handle
        .and_then(|handle| File::from(handle).metadata())
        .is_ok_and(|file| file.is_file() && file.len() == 0)
}
