//! `epeire sitemap`.

mod generate;
mod list;

use clap::Subcommand;

use crate::context::Context;
use crate::fatal::Outcome;

#[derive(Subcommand)]
pub enum Command {
    List { source: String },
    Generate(generate::Arguments),
}

pub fn run(context: &Context, command: Command) -> Outcome {
    match command {
        Command::List { source } => list::run(context, &source),
        Command::Generate(arguments) => generate::run(context, arguments),
    }
}
