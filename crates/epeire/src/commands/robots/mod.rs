//! `epeire robots`.

mod diff;
mod fix;
mod lint;

use std::path::PathBuf;

use clap::{Args, Subcommand};
use epeire_app::files::{is_standard_stream, replace_file};
use epeire_app::robots::{self, GenerateRequest, TestRequest};
use epeire_app::rows::{BotAccessRow, LiveAccessRow};
use epeire_app::{Error, Result};

use crate::context::Context;
use crate::locale::text;
use crate::output::{Rows, past_closed_pipe, print_file};

#[derive(Subcommand)]
pub enum Command {
    Test(TestRequest),
    Lint(lint::Arguments),
    Generate(GenerateArguments),
    Bots {
        source: String,
        #[arg(long)]
        live: bool,
    },
    Diff(diff::Arguments),
}

#[derive(Args)]
pub struct GenerateArguments {
    #[command(flatten)]
    request: GenerateRequest,
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long)]
    force: bool,
}

pub fn run(context: &Context, command: Command) -> Result {
    match command {
        Command::Test(request) => test(context, request),
        Command::Lint(arguments) => lint::run(context, arguments),
        Command::Generate(arguments) => generate(context, arguments),
        Command::Bots { source, live } => bots(context, &source, live),
        Command::Diff(arguments) => diff::run(context, arguments),
    }
}

fn test(context: &Context, request: TestRequest) -> Result {
    let test = robots::test(&context.app, request)?;
    past_closed_pipe(Rows::print(context, &test.urls))?;
    test.gate()
}

fn generate(context: &Context, GenerateArguments { request, output, force }: GenerateArguments) -> Result {
    let output = output.filter(|path| !is_standard_stream(path));
    if let Some(path) = output.as_ref().filter(|path| path.is_file() && request.from.is_none() && !force) {
        return Err(Error::Usage(message!("generate-exists", path = path.to_string_lossy())));
    }
    let file = robots::generate(&context.app, &request)?;
    output.map_or_else(|| print_file(&file), |path| replace_file(&path, &file))
}

fn bots(context: &Context, source: &str, is_live: bool) -> Result {
    let test = is_live.then(|| robots::test_firewall(&context.app, source)).transpose()?;
    let all = robots::access_of_bots(&context.app, source)?.into_iter();
    let Some(test) = test else {
        return Rows::print(context, all.map(|access| BotAccessRow::of(access, text())));
    };
    Rows::print(context, all.map(|access| LiveAccessRow::of(access, &test, text())))?;
    crate::locale::tell(&text().say(&test.conclusion()));
    Ok(())
}
