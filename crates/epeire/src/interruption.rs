//! A request to stop: Ctrl-C, or the web UI letting go of a command that it runs.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

static IS_CAUGHT: AtomicBool = AtomicBool::new(false);
static IS_ASKED: AtomicBool = AtomicBool::new(false);

pub fn is_supervised() -> bool {
    std::env::var_os(epeire_web::SUPERVISED).is_some()
}

pub fn obey_supervisor() {
    if is_supervised() {
        std::thread::spawn(|| {
            let _ = io::copy(&mut io::stdin(), &mut io::sink());
            IS_ASKED.store(true, Ordering::Relaxed);
            if !IS_CAUGHT.load(Ordering::Relaxed) {
                std::process::exit(130);
            }
        });
    }
}

/// From now on the first Ctrl-C asks. The second insists, which loses nothing that was committed.
pub fn catch() {
    static WAS_PRESSED: AtomicBool = AtomicBool::new(false);
    IS_CAUGHT.store(true, Ordering::Relaxed);
    let _ = ctrlc::set_handler(|| {
        IS_ASKED.store(true, Ordering::Relaxed);
        if WAS_PRESSED.swap(true, Ordering::Relaxed) {
            std::process::exit(130);
        }
    });
}

pub fn is_asked() -> bool {
    IS_ASKED.load(Ordering::Relaxed)
}

/// Returns false if it was cut short.
pub fn sleep(time: Duration) -> bool {
    let end = Instant::now() + time;
    while Instant::now() < end && !is_asked() {
        std::thread::sleep(end.saturating_duration_since(Instant::now()).min(Duration::from_millis(200)));
    }
    !is_asked()
}
