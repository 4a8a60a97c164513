//! A job, from the side of the process that does it.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{Input, JobRequest};
use crate::bots::UpdateRequest;
use crate::logs::HitTotals;
use crate::{App, ErrorKind, Event, Observer, Result};

#[derive(Default)]
struct Parent {
    may_cancel: AtomicBool,
    has_let_go: AtomicBool,
}

impl Observer for Parent {
    fn event(&self, event: Event) {
        // A parent that no longer reads has closed the input too.
        let _ = writeln!(io::stdout(), "{}", serde_json::json!(event));
    }

    fn allow_cancelling(&self) {
        self.may_cancel.store(true, Ordering::Relaxed);
    }

    fn is_cancelled(&self) -> bool {
        self.has_let_go.load(Ordering::Relaxed)
    }
}

/// Returns the exit code.
pub fn run_child() -> u8 {
    let mut line = String::new();
    let input = io::stdin().read_line(&mut line).ok().and_then(|_| serde_json::from_str(&line).ok());
    let Some(Input { options, request, folder }) = input else { return ErrorKind::Usage as u8 };
    let parent = Arc::new(Parent::default());
    let watched = Arc::clone(&parent);
    std::thread::spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        watched.has_let_go.store(true, Ordering::Relaxed);
        if !watched.may_cancel.load(Ordering::Relaxed) {
            std::process::exit(ErrorKind::Interrupted as i32);
        }
    });
    let app = App::new(options, parent);
    app.run_job(request, folder).map_or_else(
        |error| {
            app.warn(error.message(&app.project_name()));
            error.kind() as u8
        },
        |()| 0,
    )
}

impl App {
    fn run_job(&self, request: JobRequest, folder: Option<PathBuf>) -> Result {
        match request {
            // Of a crawl, the views say more than its summary.
            JobRequest::Crawl(request) => self.crawl(*request, &mut |_| Ok(())),
            JobRequest::CheckList(mut request) => {
                request.options.list =
                    folder.zip(request.options.list).map(|(folder, name)| folder.join(name));
                self.crawl(*request, &mut |_| Ok(()))
            }
            JobRequest::ImportLogs { update, mut import } => {
                let updated = update.map_or(Ok(()), |update| self.update_ranges_first(update));
                // From there, messages name a file as the user knows it.
                import.verification.ranges =
                    import.verification.ranges.map(std::path::absolute).transpose()?;
                folder.map_or(Ok(()), std::env::set_current_dir)?;
                let imported = self.import_logs(*import)?;
                for file in imported.notable_files() {
                    let lines =
                        [file.message()].into_iter().chain(file.skip_messages()).chain(file.warnings());
                    lines.for_each(|line| self.note(line));
                }
                imported
                    .total_message()
                    .into_iter()
                    .chain(imported.period_message())
                    .for_each(|line| self.note(line));
                self.report_hits(&imported.hits);
                imported.outcome().and(updated)
            }
            JobRequest::ImportTraffic(request) => {
                folder.map_or(Ok(()), std::env::set_current_dir)?;
                let imported = self.import_traffic(&request)?;
                // The list of imports gives the period, as people write dates.
                let lines = imported.files.iter().flat_map(|file| file.messages());
                lines.filter(|line| line.id() != "traffic-period").for_each(|line| self.note(line));
                imported.outcome()
            }
            JobRequest::Recheck(request) => self.recheck(*request),
            JobRequest::CheckRedirects(request) => self.check_redirects(request),
            JobRequest::SyncTraffic(request) => {
                let synced = self.sync_traffic(*request)?;
                synced.messages().into_iter().for_each(|line| self.note(line));
                synced.outcome()
            }
            JobRequest::VerifyLogs { update, verification } => {
                let updated = self.update_ranges_first(update);
                self.verify_logs(&verification).map(|hits| self.report_hits(&hits)).and(updated)
            }
        }
    }

    /// The older lists and DNS still verify, so a failure only ends the job once that is done.
    fn update_ranges_first(&self, request: UpdateRequest) -> Result {
        self.update_ranges(request)?.outcome().map(|totals| self.note(totals))
    }

    fn report_hits(&self, hits: &HitTotals) {
        [hits.message()].into_iter().chain(hits.doubt_messages()).for_each(|line| self.note(line));
    }
}
