//! The command line. Its help is in the message catalogues: see `help`.

use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgAction, Args, Parser, Subcommand};
use epeire_text::Language;
use strum::VariantNames;

use crate::commands::{
    audit, bots, budget, crawl, data, diff, extract, inspect, logs, report, robots, schedule, search, serve,
    sitemap, worker,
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
    #[arg(long, global = true, value_parser = one_of::<Format>(), ignore_case = true)]
    pub format: Option<Format>,
    // Declared for the parser's sake: `speech` has read it already.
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
    Crawl(Box<crawl::Arguments>),
    Serve(serve::Arguments),
    Report(report::Arguments),
    Audit(audit::Arguments),
    Inspect(Box<inspect::Arguments>),
    Budget(budget::Arguments),
    Diff(Box<diff::Arguments>),
    Search(search::Arguments),
    #[command(subcommand)]
    Logs(logs::Command),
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
    Worker(worker::Arguments),
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    Man {
        #[arg(value_name = "DIR")]
        folder: Option<PathBuf>,
    },
}

/// Parses an enum of another crate by the names of its variants.
pub fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse::<T>())
}

/// A number above zero, with a decimal point or a decimal comma.
pub fn positive(text: &str) -> Result<f64, String> {
    text.trim()
        .replace(',', ".")
        .parse()
        .ok()
        .filter(|number| POSITIVE.contains(number))
        .ok_or_else(|| say!("error-not-positive"))
}

/// Wide enough for any rate or time, and safe to turn into a `Duration` either way up.
pub const POSITIVE: std::ops::RangeInclusive<f64> = 0.0001..=10_000_000.0;

/// Seconds, or a time such as `30m` or `2h`.
pub fn seconds(text: &str) -> Result<f64, String> {
    let with_units = || text.parse::<jiff::SignedDuration>().ok().map(|time| time.as_secs_f64());
    positive(text)
        .ok()
        .or_else(with_units)
        .filter(|seconds| POSITIVE.contains(seconds))
        .ok_or_else(|| say!("error-not-a-time"))
}
