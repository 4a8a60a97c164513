//! The one writer of rows, for every command and format.

pub mod junit;
mod parquet;
mod spreadsheet;
pub mod table;
pub mod warc;
mod workbook;

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use epeire_store::{Cell, RowSink};
use serde_json::Value;
use strum::{EnumString, VariantNames};

use crate::context::Context;
use crate::fatal::{Fatal, Outcome};
use table::Table;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Format {
    Table,
    Json,
    Jsonl,
    Csv,
    Xlsx,
    Parquet,
    /// For checks alone.
    Junit,
}

#[derive(Args, Clone, Default)]
pub struct Destination {
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long, value_name = "CHAR", value_parser = [",", ";"])]
    separator: Option<String>,
}

pub type Out = BufWriter<Box<dyn Write + Send>>;

impl Destination {
    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != Path::new("-"))
    }

    pub fn format(&self, context: &Context) -> Outcome<Format> {
        self.file().filter(|_| context.options.format.is_none()).map_or(Ok(context.format()), format_of)
    }

    /// Empties the file.
    pub fn open(&self) -> Outcome<Out> {
        let out: Box<dyn Write + Send> = match self.file() {
            Some(path) => Box::new(File::create(path).map_err(|error| cannot_write(path, &error))?),
            None => Box::new(io::stdout()),
        };
        Ok(BufWriter::with_capacity(1 << 16, out))
    }

    /// For a format that is no text.
    pub fn refuse_a_terminal(&self) -> Outcome {
        if self.file().is_none() && io::IsTerminal::is_terminal(&io::stdout()) {
            Err(Fatal::Usage(say!("error-binary-output")))
        } else {
            Ok(())
        }
    }
}

enum Layout {
    Table(Table),
    Json { is_array: bool, keys: Vec<String>, rows: u64 },
    Csv { separator: u8, wants_mark: bool },
    Xlsx(Box<workbook::Workbook>),
    Parquet(parquet::Spool),
}

pub struct Rows {
    out: Out,
    layout: Layout,
    /// Opened with the first line, so that a bad query does not empty an existing file.
    destination: Destination,
}

impl Rows {
    /// Rows on standard output, with their columns named.
    pub fn printed(context: &Context, columns: &[&str]) -> Outcome<Rows> {
        Rows::named(context, &Destination::default(), columns)
    }

    pub fn named(context: &Context, destination: &Destination, columns: &[&str]) -> Outcome<Rows> {
        let mut rows = Rows::to(context, destination.clone())?;
        rows.columns(columns)?;
        Ok(rows)
    }

    pub fn to(context: &Context, destination: Destination) -> Outcome<Rows> {
        let format = destination.format(context)?;
        let layout = match format {
            Format::Table => Layout::Table(Table::default()),
            Format::Xlsx => destination.refuse_a_terminal().map(|()| Layout::Xlsx(Box::default()))?,
            Format::Parquet => {
                destination.refuse_a_terminal().and_then(|()| Ok(Layout::Parquet(parquet::Spool::new()?)))?
            }
            Format::Junit => return Err(Fatal::Usage(say!("error-no-junit"))),
            Format::Json | Format::Jsonl => {
                Layout::Json { is_array: format == Format::Json, keys: Vec::new(), rows: 0 }
            }
            Format::Csv => Layout::Csv {
                separator: destination.separator.as_ref().map_or(b',', |separator| separator.as_bytes()[0]),
                wants_mark: destination.file().is_some() || stdout_is_a_file(),
            },
        };
        Ok(Rows { out: Destination::default().open()?, layout, destination })
    }

    /// A row given as JSON values, one for each column.
    pub fn values(&mut self, row: &Value) -> Outcome {
        self.row(&row.as_array().into_iter().flatten().map(cell).collect::<Vec<_>>())
    }

    pub fn finish(mut self) -> Outcome {
        match &mut self.layout {
            Layout::Table(table) => table.flush(&mut self.out)?,
            Layout::Xlsx(workbook) => workbook.save(&mut self.out)?,
            Layout::Parquet(spool) => spool.save(&mut self.out)?,
            Layout::Json { is_array: true, rows, .. } => {
                self.out.write_all(if *rows == 0 { b"[]\n" } else { b"\n]\n" })?
            }
            _ => {}
        }
        Ok(self.out.flush()?)
    }
}

impl RowSink for Rows {
    type Error = Fatal;

    fn columns(&mut self, names: &[&str]) -> Outcome {
        self.out = self.destination.open()?;
        match &mut self.layout {
            Layout::Json { keys, .. } => {
                *keys = names.iter().map(|name| Value::from(*name).to_string()).collect();
                return Ok(());
            }
            Layout::Xlsx(workbook) => return Ok(workbook.name_columns(names)?),
            Layout::Parquet(spool) => {
                spool.name_columns(names);
                return Ok(());
            }
            // Excel needs the byte order mark to read UTF-8. A program at the end of a pipe would trip on it.
            Layout::Csv { wants_mark: true, .. } => self.out.write_all("\u{FEFF}".as_bytes())?,
            _ => {}
        }
        self.row(&names.iter().map(|&name| Cell::Text(name.into())).collect::<Vec<_>>())
    }

    fn row(&mut self, cells: &[Cell]) -> Outcome {
        let out = &mut self.out;
        match &mut self.layout {
            Layout::Table(table) => table.push(cells, out)?,
            Layout::Xlsx(workbook) => workbook.push(cells)?,
            Layout::Parquet(spool) => spool.push(cells)?,
            Layout::Csv { separator, .. } => spreadsheet::write_row(cells, *separator, out)?,
            Layout::Json { is_array, keys, rows } => {
                if *is_array {
                    out.write_all(if *rows == 0 { b"[\n" } else { b",\n" })?;
                }
                *rows += 1;
                write_object(keys, cells, out)?;
                out.write_all(if *is_array { b"" } else { b"\n" })?;
            }
        }
        Ok(())
    }
}

/// Writes aside and renames, so that a crash cannot leave half a file. A link keeps pointing to it.
pub fn replace_file(path: &Path, content: &[u8]) -> Outcome {
    let real = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let aside = real.with_added_extension("epeire-new");
    let replace = || match std::fs::metadata(&real) {
        Ok(old) if old.is_file() => {
            std::fs::write(&aside, content)?;
            std::fs::set_permissions(&aside, old.permissions())?;
            std::fs::rename(&aside, &real)
        }
        _ => std::fs::write(&real, content),
    };
    replace().map_err(|error| cannot_write(path, &error))
}

/// Prints a file that came from outside. Only a terminal gets it altered.
pub fn print_file(content: &[u8]) -> Outcome {
    let mut out = io::stdout().lock();
    if !io::IsTerminal::is_terminal(&out) {
        return Ok(out.write_all(content).and_then(|()| out.flush())?);
    }
    let text = String::from_utf8_lossy(content).replace("\r\n", "\n").replace('\r', "\n");
    Ok(text.lines().try_for_each(|line| writeln!(out, "{}", epeire_text::printable(line)))?)
}

pub fn cannot_write(path: &Path, error: &io::Error) -> Fatal {
    let message = say!("error-write", path = path.to_string_lossy(), detail = error.to_string());
    if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::IsADirectory) {
        Fatal::Usage(message)
    } else {
        Fatal::Failed(message)
    }
}

fn cell(value: &Value) -> Cell<'_> {
    match value {
        Value::Null => Cell::Null,
        Value::Bool(value) => Cell::Bool(*value),
        Value::Number(number) => {
            number.as_i64().map_or_else(|| Cell::Real(number.as_f64().unwrap_or_default()), Cell::Integer)
        }
        Value::String(text) => Cell::Text(text.into()),
        nested => Cell::Text(nested.to_string().into()),
    }
}

/// A cell as tables and spreadsheets show it.
fn plain<'a>(cell: &'a Cell) -> std::borrow::Cow<'a, str> {
    match cell {
        Cell::Null => "".into(),
        Cell::Bool(value) => value.to_string().into(),
        Cell::Integer(number) => number.to_string().into(),
        Cell::Real(number) => number.to_string().into(),
        Cell::Text(text) => text.as_ref().into(),
    }
}

fn write_object(keys: &[String], cells: &[Cell], out: &mut impl Write) -> io::Result<()> {
    for (index, (key, cell)) in keys.iter().zip(cells).enumerate() {
        write!(out, "{}{key}:", if index == 0 { '{' } else { ',' })?;
        match cell {
            Cell::Null => out.write_all(b"null")?,
            Cell::Text(text) => serde_json::to_writer(&mut *out, text)?,
            Cell::Real(number) => serde_json::to_writer(&mut *out, number)?,
            Cell::Bool(_) | Cell::Integer(_) => out.write_all(plain(cell).as_bytes())?,
        }
    }
    out.write_all(b"}")
}

fn format_of(path: &Path) -> Outcome<Format> {
    match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "txt" => Ok(Format::Table),
        "xml" => Ok(Format::Junit),
        "ndjson" => Ok(Format::Jsonl),
        extension => extension
            .parse()
            .map_err(|_| Fatal::Usage(say!("error-unknown-extension", path = path.to_string_lossy()))),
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
