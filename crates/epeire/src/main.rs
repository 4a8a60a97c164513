//! The `epeire` command: arguments, progress and tables. The operations are in `epeire-app`.

#[macro_use(message)]
extern crate epeire_text;
#[macro_use]
mod locale;

mod cli;
mod commands;
mod context;
mod diagnostics;
#[cfg(windows)]
mod double_click;
mod help;
mod interruption;
mod output;
mod progress;

use std::ffi::OsString;
use std::process::ExitCode;

use cli::{Cli, Command};
use commands::robots;
use context::Context;
use epeire_app::{Error, Result, jobs, search};
use output::Format;

/// A crawl allocates on one thread what another frees, which the system's allocator does slowly.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let is_called_as = |hidden| std::env::args_os().nth(1).is_some_and(|command| command == hidden);
    if is_called_as(search::PDF_COMMAND) {
        return search::serve_pdf_text().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    #[cfg(unix)]
    allow_more_files();
    if is_called_as(jobs::JOB_COMMAND) {
        // The server has checked the variable.
        let _ = diagnostics::start();
        return jobs::run_child().into();
    }
    locale::choose_language();
    #[cfg(windows)]
    if double_click::has_started_this() {
        return double_click::open_the_ui();
    }
    // The shells of Windows leave `*.log` for the program to expand.
    run_command(wild::args_os())
}

fn run_command(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let Cli { global, command } = help::parse(arguments);
    let context = Context::new(global);
    diagnostics::start()
        .and_then(|()| run(&context, command))
        .map_or_else(|error| context.report(&error), |()| ExitCode::SUCCESS)
}

/// macOS starts at 256, which is less than a crawl of many hosts needs.
#[cfg(unix)]
fn allow_more_files() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let limit = getrlimit(Resource::Nofile);
    let wanted = limit.maximum.unwrap_or(u64::MAX).min(10_240);
    let _ =
        setrlimit(Resource::Nofile, Rlimit { current: limit.current.map(|now| now.max(wanted)), ..limit });
}

fn run(context: &Context, command: Command) -> Result {
    if context.format() == Format::Junit
        && !matches!(command, Command::Robots(robots::Command::Lint(_)) | Command::Audit(_))
    {
        return Err(Error::Usage(message!("error-no-junit")));
    }
    if context.options.crawl.is_some() && !command.reads_a_crawl() {
        return Err(Error::Usage(message!("error-reads-no-crawl")));
    }
    match command {
        Command::Crawl(arguments) => commands::crawl::run(context, *arguments),
        Command::Demo(arguments) => commands::demo::run(context, arguments),
        Command::Serve(arguments) => commands::serve::run(context, arguments),
        Command::Report(arguments) => commands::report::run(context, arguments),
        Command::Audit(arguments) => commands::audit::run(context, arguments),
        Command::Inspect(arguments) => commands::inspect::run(context, *arguments),
        Command::Recheck(arguments) => commands::recheck::run(context, *arguments),
        Command::Mcp(arguments) => commands::mcp::run(context, arguments),
        Command::Budget(arguments) => commands::budget::run(context, arguments),
        Command::Diff(arguments) => commands::diff::run(context, *arguments),
        Command::Redirects(arguments) => commands::redirects::run(context, *arguments),
        Command::Extract(arguments) => commands::extract::run(context, arguments),
        Command::Search(arguments) => commands::search::run(context, arguments),
        Command::Schedule(arguments) => commands::schedule::run(context, arguments),
        Command::Export(arguments) => commands::data::export(context, arguments),
        Command::Sql(arguments) => commands::data::sql(context, arguments),
        Command::Worker(arguments) => context.app.work(arguments),
        Command::Doctor(arguments) => commands::doctor::run(context, &arguments),
        Command::Completions { shell } => commands::manual::completions(shell),
        Command::Man { folder } => commands::manual::man(folder.as_deref()),
        Command::Links(command) => commands::links::run(context, command),
        Command::Logs(command) => commands::logs::run(context, command),
        Command::Traffic(command) => commands::traffic::run(context, command),
        Command::Robots(command) => commands::robots::run(context, command),
        Command::Bots(command) => commands::bots::run(context, command),
        Command::Sitemap(command) => commands::sitemap::run(context, command),
    }
}
