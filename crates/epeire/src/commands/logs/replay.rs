//! `epeire logs replay`.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use epeire_app::input::read_draft;
use epeire_app::logs::LogFilter;
use epeire_app::rows::ReplayRow;
use serde_json::json;

use crate::context::Context;
use epeire_app::Result;

use crate::output::{Destination, Format, Rows, table};

const SHOWN: usize = 10;

#[derive(Args)]
pub struct Arguments {
    draft: PathBuf,
    #[command(flatten)]
    filter: LogFilter,
    #[command(flatten)]
    destination: Destination,
}

pub fn run(context: &Context, arguments: Arguments) -> Result {
    let snapshot = context.with_caveats(context.app.open_logs()?)?;
    let crawl = snapshot.crawl_for_logs();
    let bots = snapshot.replay_logs(&read_draft(&arguments.draft)?, &arguments.filter)?;
    let rows = bots.iter().map(|bot| ReplayRow::of(bot, crawl.is_some()));
    if crawl.is_none() {
        context.note(&say!("logs-no-crawl"));
    }
    if arguments.destination.format(context)? != Format::Table {
        return Rows::write_all(context, &arguments.destination, rows);
    }
    arguments.destination.write(|out| {
        let line = |row: ReplayRow| json!([row.bot, row.hits, row.saved, row.pages_lost, row.resources_lost]);
        table::print(&say!("replay-columns"), rows.map(line), out)?;
        let shown = if context.options.verbose > 0 { usize::MAX } else { SHOWN };
        for bot in &bots {
            if !bot.obeys {
                writeln!(out, "\n{}", say!("replay-disobeys", bot = bot.bot))?;
            } else if !bot.lost_pages.is_empty() || !bot.lost_resources.is_empty() {
                writeln!(out, "\n{}", say!("replay-lost", bot = bot.bot))?;
                bot.lost_pages
                    .iter()
                    .take(shown)
                    .chain(bot.lost_resources.iter().take(shown))
                    .try_for_each(|url| writeln!(out, "  {url}"))?;
            }
        }
        Ok(())
    })
}
