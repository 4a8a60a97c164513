//! `epeire bots`.

use clap::Subcommand;
use epeire_app::Result;
use epeire_app::bots::{UpdateRequest, UpdatedList, VerifiedAddress, VerifyRequest};
use epeire_app::rows::BotRow;
use serde_json::json;

use crate::context::Context;
use crate::locale::text;
use crate::output::{Format, Rows};

#[derive(Subcommand)]
pub enum Command {
    List,
    Update(UpdateRequest),
    Verify(VerifyRequest),
}

pub fn run(context: &Context, command: Command) -> Result {
    match command {
        Command::List => list(context),
        Command::Update(request) => update(context, request),
        Command::Verify(request) => verify(context, &request),
    }
}

fn list(context: &Context) -> Result {
    // The addresses would not fit a terminal.
    let hidden: &[&str] = if context.format() == Format::Table { &["reverse_dns", "ranges"] } else { &[] };
    Rows::print_without(context, hidden, context.app.catalogue()?.bots().iter().map(BotRow::from))
}

fn update(context: &Context, request: UpdateRequest) -> Result {
    let updated = context.app.update_ranges(request)?;
    let row = |UpdatedList { name, saved, .. }: &UpdatedList| match saved {
        Ok((blocks, path)) => json!([name, blocks, path, null]),
        Err(error) => json!([name, null, null, text().say(error)]),
    };
    Rows::print_all(context, &["list", "blocks", "file", "error"], updated.0.iter().map(row))?;
    updated.outcome().map(|totals| context.note(&text().say(&totals)))
}

fn verify(context: &Context, request: &VerifyRequest) -> Result {
    let row = |VerifiedAddress { ip, bot, proof }| {
        json!([ip, bot, proof.verification(), text().describe("proof", &proof)])
    };
    let rows = context.app.verify_address(request)?.into_iter().map(row);
    Rows::print_all(context, &["ip", "bot", "verification", "reason"], rows)
}
