//! `epeire extract`.

use clap::Args;
use epeire_app::export::RowSink;
use epeire_app::extract::ExtractRequest;
use epeire_app::rows::{ExtractRow, Row, RowWriter};
use epeire_app::{CrawlChoice, Result};
use serde_json::json;

use crate::context::Context;
use crate::output::{Destination, Rows};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    request: ExtractRequest,
    #[arg(long)]
    count: bool,
    #[command(flatten)]
    destination: Destination,
}

pub fn run(context: &Context, Arguments { request, count, destination }: Arguments) -> Result {
    let extraction = request.compile()?;
    let snapshot = context.open(CrawlChoice::Latest)?;
    let mut rows = Rows::to(context, &destination)?;
    let totals = if count {
        rows.columns(&["url", "pattern", "count"])?;
        snapshot.extract(&extraction, |found| {
            rows.values(&json!([found.url, found.pattern, found.values.len()]))
        })?
    } else {
        let mut writer = RowWriter::new(&mut rows, ExtractRow::columns())?;
        snapshot.extract(&extraction, |found| ExtractRow::all(found).try_for_each(|row| writer.write(row)))?
    };
    rows.finish()?;
    context.note_all(totals.remarks());
    Ok(())
}
