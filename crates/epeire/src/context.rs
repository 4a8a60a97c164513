//! What every command shares: the global options, and the application that they describe.

use std::process::ExitCode;
use std::sync::Arc;

use epeire_app::{App, Caveat, CrawlChoice, Error, ErrorKind, Options, Result, Snapshot};
use epeire_text::Message;

use crate::cli::Global;
use crate::locale::{language, tell, text};
use crate::output::Format;
use crate::progress::Terminal;

pub struct Context {
    pub options: Global,
    pub app: App,
}

impl Context {
    pub fn new(options: Global) -> Context {
        let Global { project, crawl, bots, quiet, verbose, .. } = options.clone();
        let terminal = Arc::new(Terminal::new(quiet, verbose > 0));
        Context { options, app: App::new(Options { project, crawl, bots, language: language() }, terminal) }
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

    pub fn note_all(&self, lines: impl IntoIterator<Item = Message>) {
        lines.into_iter().for_each(|line| self.note(&text().say(&line)));
    }

    /// Opens the project, and says first what a reader of its crawl must know.
    pub fn open(&self, default: CrawlChoice) -> Result<Snapshot> {
        self.with_caveats(self.app.open_analysed(default)?)
    }

    pub fn with_caveats(&self, snapshot: Snapshot) -> Result<Snapshot> {
        self.tell_caveats(&snapshot.caveats()?);
        Ok(snapshot)
    }

    /// Even a quiet run must not let last week's result pass for today's.
    pub fn tell_caveats(&self, caveats: &[Caveat]) {
        let shown = caveats.iter().filter(|caveat| caveat.is_severe() || !self.options.quiet);
        shown.for_each(|caveat| tell(&text().say(&caveat.message())));
    }

    pub fn report(&self, error: &Error) -> ExitCode {
        let message: Message = error.message(&self.app.project_name());
        let message = text().say(&message);
        match error.kind() {
            ErrorKind::ClosedPipe => {}
            ErrorKind::CheckFailed => self.note(&message),
            ErrorKind::Interrupted => tell(&message),
            ErrorKind::Usage | ErrorKind::Failed => tell(&format!("{} {message}", say!("error-label"))),
        }
        ExitCode::from(error.kind() as u8)
    }
}
