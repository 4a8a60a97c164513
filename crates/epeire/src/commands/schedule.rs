//! `epeire schedule`.

use clap::Args;
use epeire_app::rows::ScheduleRow;
use epeire_app::schedule::{Schedule, ScheduleRequest};
use epeire_app::{CrawlChoice, Result};

use crate::context::Context;
use crate::locale::text;
use crate::output::{Format, Rows};

/// A terminal shows this many unless told otherwise.
const ROWS_SHOWN: usize = 30;

#[derive(Args)]
pub struct Arguments {
    #[arg(long)]
    due: bool,
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
}

pub fn run(context: &Context, arguments: Arguments) -> Result {
    let limit = arguments.limit.or((context.format() == Format::Table).then_some(ROWS_SHOWN));
    let snapshot = context.with_caveats(context.app.open(CrawlChoice::Site)?)?;
    let Schedule { visits, due, total } =
        snapshot.schedule(&ScheduleRequest { only_due: arguments.due, limit })?;
    Rows::print(context, visits.iter().map(|visit| ScheduleRow::of(visit, text())))?;
    context.note(&say!("schedule-total", due = due, total = total, shown = visits.len()));
    Ok(())
}
