//! The command line. Its help is in the message catalogues: see `help`.

use std::path::PathBuf;

use clap::{ArgAction, Args, Parser, Subcommand};
use epeire_app::CrawlChoice;
use epeire_app::arguments::one_of;
use epeire_app::crawl::worker::WorkerRequest;
use epeire_app::crawl::{CrawlRequest, RecheckRequest};
use epeire_app::doctor::DoctorRequest;
use epeire_app::inspect::InspectRequest;
use epeire_text::Language;

use crate::commands::{
    audit, bots, budget, data, diff, extract, links, logs, mcp, redirects, report, robots, schedule, search,
    serve, sitemap, traffic,
};
use crate::output::Format;

#[derive(Parser)]
#[command(name = "epeire", version)]
pub struct Cli {
    #[command(flatten)]
    pub global: Global,
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Args, Clone)]
pub struct Global {
    #[arg(short, long, global = true, value_name = "DIR")]
    pub project: Option<PathBuf>,
    #[arg(long, global = true, value_name = "N|site|latest")]
    pub crawl: Option<CrawlChoice>,
    #[arg(long, global = true, value_parser = one_of::<Format>(), ignore_case = true)]
    pub format: Option<Format>,
    // Declared for the parser's sake: `locale` has read it already.
    #[arg(long, global = true, value_parser = one_of::<Language>(), ignore_case = true)]
    pub lang: Option<Language>,
    #[arg(long, global = true, value_name = "FILE", env = "EPEIRE_BOTS")]
    pub bots: Option<PathBuf>,
    #[arg(short, long, global = true)]
    pub quiet: bool,
    #[arg(short, long, global = true, action = ArgAction::Count)]
    pub verbose: u8,
}

#[derive(Subcommand)]
pub enum Command {
    Demo(serve::Arguments),
    Crawl(Box<CrawlRequest>),
    Serve(serve::Arguments),
    Report(report::Arguments),
    Audit(audit::Arguments),
    Inspect(Box<InspectRequest>),
    Recheck(Box<RecheckRequest>),
    Budget(budget::Arguments),
    Diff(Box<diff::Arguments>),
    Redirects(Box<redirects::Arguments>),
    #[command(subcommand)]
    Links(links::Command),
    Search(search::Arguments),
    #[command(subcommand)]
    Logs(logs::Command),
    #[command(subcommand)]
    Traffic(traffic::Command),
    Schedule(schedule::Arguments),
    Export(data::ExportArguments),
    Sql(data::SqlArguments),
    Extract(extract::Arguments),
    #[command(subcommand)]
    Robots(robots::Command),
    #[command(subcommand)]
    Sitemap(sitemap::Command),
    #[command(subcommand)]
    Bots(bots::Command),
    Mcp(mcp::Arguments),
    Worker(WorkerRequest),
    Doctor(DoctorRequest),
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    Man {
        #[arg(value_name = "DIR")]
        folder: Option<PathBuf>,
    },
}

impl Command {
    pub fn reads_a_crawl(&self) -> bool {
        match self {
            Command::Logs(command) => matches!(
                command,
                logs::Command::Report(_) | logs::Command::Urls(_) | logs::Command::Replay(_)
            ),
            Command::Traffic(command) => command.reads_a_crawl(),
            Command::Robots(command) => matches!(command, robots::Command::Diff(_)),
            Command::Sitemap(command) => matches!(command, sitemap::Command::Generate { .. }),
            Command::Demo(_)
            | Command::Crawl(_)
            | Command::Recheck(_)
            | Command::Bots(_)
            | Command::Worker(_)
            | Command::Doctor(_)
            | Command::Completions { .. }
            | Command::Man { .. } => false,
            _ => true,
        }
    }
}
