//! `epeire export` and `epeire sql`.

use std::time::Duration;

use clap::Args;
use epeire_store::Table;

use crate::cli::{one_of, positive};
use crate::context::Context;
use crate::fatal::Outcome;
use crate::output::{Destination, Rows};
use crate::speech::text;

#[derive(Args)]
pub struct ExportArguments {
    #[arg(value_parser = one_of::<Table>(), ignore_case = true)]
    table: Table,
    #[command(flatten)]
    destination: Destination,
}

#[derive(Args)]
pub struct SqlArguments {
    query: String,
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = positive)]
    timeout: f64,
    #[command(flatten)]
    destination: Destination,
}

pub fn export(context: &Context, arguments: ExportArguments) -> Outcome {
    let mut rows = Rows::to(context, arguments.destination)?;
    context.read_project()?.0.export(arguments.table, text(), &mut rows)?;
    rows.finish()
}

pub fn sql(context: &Context, arguments: SqlArguments) -> Outcome {
    let mut rows = Rows::to(context, arguments.destination)?;
    context.read_project()?.0.query(
        &arguments.query,
        Duration::from_secs_f64(arguments.timeout),
        text(),
        &mut rows,
    )?;
    rows.finish()
}
