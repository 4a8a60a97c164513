//! A running browser.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use serde_json::{Value, json};

use crate::process::Process;
use crate::protocol::{Connection, Fault};

/// For a call that no page can hold up. A first start on a busy machine takes seconds.
const PATIENCE: Duration = Duration::from_secs(30);
/// Chrome's main process grows with every page, so it is replaced after this many.
const PAGES_IN_A_LIFE: usize = 500;

pub(crate) struct Browser {
    pub connection: Connection,
    pages: AtomicUsize,
    _process: Process,
}

impl Browser {
    /// For a crawl, which has no use for pictures.
    pub fn launch(program: &Path) -> Result<Browser, String> {
        Browser::launch_with(program, &["--blink-settings=imagesEnabled=false"])
    }

    pub fn launch_with(program: &Path, flags: &[&str]) -> Result<Browser, String> {
        let (process, commands, messages) =
            Process::start(program, flags).map_err(|error| error.to_string())?;
        let connection = Connection::new(commands, messages);
        match connection.call(None, "Browser.getVersion", json!({}), PATIENCE) {
            Ok(_) => Ok(Browser { connection, pages: 0.into(), _process: process }),
            Err(_) => Err(process.last_words()),
        }
    }

    /// A browser that does not answer counts as crashed.
    pub fn call(&self, method: &str, params: Value) -> Result<Value, Fault> {
        self.connection.call(None, method, params, PATIENCE).inspect_err(|fault| {
            if matches!(fault, Fault::Silent) {
                self.connection.close();
            }
        })
    }

    pub fn count_page(&self) {
        self.pages.fetch_add(1, Ordering::Relaxed);
    }

    pub fn is_spent(&self) -> bool {
        self.connection.is_closed() || self.pages.load(Ordering::Relaxed) >= PAGES_IN_A_LIFE
    }
}
