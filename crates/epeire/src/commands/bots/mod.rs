//! `epeire bots`.

mod list;
mod update;
mod verify;

use clap::Subcommand;

use crate::context::Context;
use crate::fatal::Outcome;

#[derive(Subcommand)]
pub enum Command {
    List,
    Update(update::Arguments),
    Verify(verify::Arguments),
}

pub fn run(context: &Context, command: Command) -> Outcome {
    match command {
        Command::List => list::run(context),
        Command::Update(arguments) => update::run(context, arguments),
        Command::Verify(arguments) => verify::run(context, arguments),
    }
}
