//! The real binary with real Chromium. These tests keep the cores busy, so they run apart from those that
//! measure a pace, and take turns.

mod applications;
mod checks;
mod choosing;
mod desktop;
mod googlebot;
mod hostile;
mod requests;
#[path = "../cli/support/mod.rs"]
#[expect(dead_code, unused_imports, reason = "the other test binary uses the rest")]
mod support;
mod web;
mod workers;

use std::ops::Deref;
use std::sync::{Mutex, MutexGuard, PoisonError};

use support::*;

/// A user who leaves rendering to its default, and has the machine alone.
struct Renderer {
    user: User,
    _turn: MutexGuard<'static, ()>,
}

impl Renderer {
    fn new() -> Renderer {
        static MACHINE: Mutex<()> = Mutex::new(());
        let turn = MACHINE.lock().unwrap_or_else(PoisonError::into_inner);
        let user = User::new();
        std::fs::create_dir(user.path("tmp")).unwrap();
        let scratch = user.path("tmp").display().to_string();
        Renderer { user: user.with("EPEIRE_RENDER", "").with("TMPDIR", scratch), _turn: turn }
    }

    /// Each row as its cells joined by spaces, with the site's origin left out.
    #[track_caller]
    fn lines(&self, site: &Site, query: &str) -> Vec<String> {
        let csv = self.run(&format!("sql \"{query}\" --format csv --separator ';'")).exits(0).out;
        csv.lines()
            .skip(1)
            .map(|line| line.replace(&site.url(""), "").replace(';', " ").trim().to_owned())
            .collect()
    }
}

impl Deref for Renderer {
    type Target = User;

    fn deref(&self) -> &User {
        &self.user
    }
}

fn script(code: &str) -> Reply {
    Reply::typed("text/javascript", code)
}

/// An empty page that runs `code`, with `say(text)` to set its title and `link(path)` to add a link.
fn shell(code: &str) -> Reply {
    Reply::html(format!(
        "<!doctype html><meta name=viewport content='width=device-width'><body>{}",
        inline(code)
    ))
}

fn inline(code: &str) -> String {
    format!(
        "<script>{code}
        function say(text) {{ document.title = text }}
        function link(path) {{ document.body.insertAdjacentHTML('beforeend', `<a href='${{path}}'>to ${{path}}</a> `) }}</script>"
    )
}

/// A hundred words that no other `seed` gives.
fn prose(seed: impl std::fmt::Display) -> String {
    (0..100).map(|n| format!("w{n}{seed} ")).collect()
}
