//! `epeire robots`.

mod source;
mod test;

use clap::Subcommand;

use crate::context::Context;
use crate::fatal::Outcome;
pub use source::unreachable;

#[derive(Subcommand)]
pub enum Command {
    Test(test::Arguments),
}

pub fn run(context: &Context, command: Command) -> Outcome {
    match command {
        Command::Test(arguments) => test::run(context, arguments),
    }
}
