//! `epeire robots`.

mod bots;
mod diff;
mod fix;
mod generate;
mod lint;
mod source;
mod test;

use clap::Subcommand;

use crate::context::Context;
use crate::fatal::Outcome;
pub use source::unreachable;

#[derive(Subcommand)]
pub enum Command {
    Test(test::Arguments),
    Lint(lint::Arguments),
    Generate(generate::Arguments),
    Bots { source: String },
    Diff(diff::Arguments),
}

pub fn run(context: &Context, command: Command) -> Outcome {
    match command {
        Command::Test(arguments) => test::run(context, arguments),
        Command::Lint(arguments) => lint::run(context, arguments),
        Command::Generate(arguments) => generate::run(context, arguments),
        Command::Bots { source } => bots::run(context, &source),
        Command::Diff(arguments) => diff::run(context, arguments),
    }
}

fn answer(is_allowed: bool) -> &'static str {
    if is_allowed { "allowed" } else { "blocked" }
}

/// The first few of some bots, for a sentence.
fn some_of(bots: &[impl AsRef<str>]) -> String {
    const SHOWN: usize = 4;
    let names: Vec<&str> = bots.iter().map(AsRef::as_ref).filter(|&name| name != "*").collect();
    let first = &names[..names.len().min(SHOWN)];
    match (names.len() < bots.len(), names.len() - first.len()) {
        (true, _) if first.is_empty() => say!("bots-unnamed"),
        (true, more) => say!("bots-and-unnamed", bots = first, more = more),
        (false, more) => say!("bots-and-more", bots = first, more = more),
    }
}
