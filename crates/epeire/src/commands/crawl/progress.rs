//! Shows a crawl as it goes, and passes Ctrl-C on to it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use epeire_crawl::{Notice, Observer, Progress};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use url::Url;

use crate::context::Context;
use crate::speech::text;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

const BAR_INTERVAL: Duration = Duration::from_millis(200);
/// Where there is no terminal, as in a CI log, a line takes the place of the bar.
const LINE_INTERVAL: Duration = Duration::from_secs(10);

/// The first Ctrl-C asks; the second insists, which loses nothing that was committed.
pub fn catch_ctrl_c() {
    let _ = ctrlc::set_handler(|| {
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            std::process::exit(130);
        }
    });
}

/// Returns false if Ctrl-C cut it short.
pub fn sleep(time: Duration) -> bool {
    let end = Instant::now() + time;
    while Instant::now() < end && !INTERRUPTED.load(Ordering::Relaxed) {
        std::thread::sleep(end.saturating_duration_since(Instant::now()).min(BAR_INTERVAL));
    }
    !INTERRUPTED.load(Ordering::Relaxed)
}

pub struct Display<'a> {
    context: &'a Context,
    bar: ProgressBar,
    /// The last time that progress was shown, and the count then.
    shown: Option<(Instant, u64)>,
    rate: f64,
}

impl<'a> Display<'a> {
    pub fn new(context: &'a Context) -> Display<'a> {
        let target =
            if context.options.quiet { ProgressDrawTarget::hidden() } else { ProgressDrawTarget::stderr() };
        let style = ProgressStyle::with_template("{elapsed_precise} [{bar:20}] {wide_msg}")
            .expect("a valid template");
        Display {
            context,
            bar: ProgressBar::with_draw_target(Some(1), target).with_style(style.progress_chars("=> ")),
            shown: None,
            rate: 0.0,
        }
    }

    pub fn analysing(&self) {
        self.bar.set_message(say!("progress-analysing"));
        self.bar.enable_steady_tick(BAR_INTERVAL);
    }

    fn print(&self, line: &str) {
        self.bar.suspend(|| self.context.note(line));
    }
}

impl Drop for Display<'_> {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

impl Observer for Display<'_> {
    fn progress(&mut self, Progress { fetched, queued, rendering, is_braking }: Progress) {
        let now = Instant::now();
        let (then, fetched_then) = *self.shown.get_or_insert((now, fetched));
        if now - then < if self.bar.is_hidden() { LINE_INTERVAL } else { BAR_INTERVAL } {
            return;
        }
        self.shown = Some((now, fetched));
        let seconds = (now - then).as_secs_f64();
        self.rate += ((fetched - fetched_then) as f64 / seconds - self.rate) * (seconds / 2.0).min(1.0);
        let line = say!(
            "progress",
            fetched = fetched,
            queued = queued,
            rate = format!("{:.1}", self.rate).replace('.', &say!("decimal-separator")),
            braking = is_braking
        );
        let line =
            if rendering > 0 { say!("progress-rendering", progress = line, count = rendering) } else { line };
        if self.bar.is_hidden() {
            self.context.note(&line);
        } else {
            self.bar.set_length(fetched + queued);
            self.bar.set_position(fetched);
            self.bar.set_message(line);
        }
    }

    fn notice(&mut self, notice: Notice) {
        self.print(&text().describe("notice", &notice));
    }

    fn fetched(&mut self, url: &Url, status: Option<u16>) {
        if self.context.options.verbose > 0 {
            self.print(&format!("{} {url}", status.map_or("---".to_owned(), |status| status.to_string())));
        }
    }

    fn wants_to_stop(&self) -> bool {
        INTERRUPTED.load(Ordering::Relaxed)
    }
}
