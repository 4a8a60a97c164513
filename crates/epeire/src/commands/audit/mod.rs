//! `epeire audit`.

mod catalogue;
mod report;
mod set_aside;

use std::path::PathBuf;

use clap::{ArgGroup, Args};
use epeire_app::audit::{Audit, AuditRequest};
use epeire_app::rows::{FindingRow, Row, RowWriter};
use epeire_app::settings::check_named;
use epeire_app::{CrawlChoice, Result};
use epeire_audit::Check;

use crate::context::Context;
use crate::locale::text;
use crate::output::{Destination, Format, Rows, past_closed_pipe};
pub use report::{print_alerts, print_briefly, print_clicks_at_stake};

// A gate must never pass because the command did something else.
#[derive(Args)]
#[command(group(
    ArgGroup::new("decision").conflicts_with_all(["explain", "list", "check", "severity", "segment", "fail_on", "baseline", "save_baseline"])
))]
pub struct Arguments {
    #[command(flatten)]
    request: AuditRequest,
    #[arg(long, value_name = "FILE")]
    save_baseline: Option<PathBuf>,
    #[arg(long, value_name = "ID", value_parser = check_named)]
    explain: Option<&'static Check>,
    #[arg(long, conflicts_with = "explain")]
    list: bool,
    #[arg(long, conflicts_with_all = ["explain", "list", "decision"])]
    accepted: bool,
    #[arg(long, conflicts_with_all = ["explain", "list", "decision", "accepted"])]
    by_design: bool,
    #[command(flatten)]
    decision: set_aside::AcceptArguments,
    #[command(flatten)]
    destination: Destination,
}

pub fn run(context: &Context, arguments: Arguments) -> Result {
    let Arguments { request, save_baseline, explain, list, accepted, by_design, decision, destination } =
        arguments;
    if let Some(outcome) = decision.run(context)? {
        context.note(&text().say(&outcome));
        return Ok(());
    }
    if let Some(check) = explain {
        return catalogue::explain(context, &destination, check);
    }
    if list && !context.app.has_project() {
        return catalogue::list(context, &destination, None);
    }
    let snapshot = context.app.open_analysed(CrawlChoice::Site)?;
    let audit = snapshot.audit(&request)?;
    let format = destination.format(context)?;
    // The text of an audit begins with them.
    if list || accepted || by_design || format != Format::Table || destination.file().is_some() {
        context.tell_caveats(&audit.caveats);
        audit.report.alerts().iter().for_each(|alert| context.note(&say!("audit-alert", alert = alert)));
    }
    past_closed_pipe(match format {
        _ if list => catalogue::list(context, &destination, Some(&audit)),
        _ if accepted => set_aside::write_accepted(context, &audit, &destination),
        _ if by_design => set_aside::write_by_design(context, &audit, &destination),
        Format::Table => destination.write(|out| report::print(context, &audit, out)),
        Format::Junit => destination.write(|out| report::print_junit(&audit, out)),
        _ => write_rows(context, &audit, &destination),
    })?;
    save_baseline.iter().try_for_each(|path| snapshot.save_baseline(path))?;
    audit.gate()
}

fn write_rows(context: &Context, audit: &Audit, destination: &Destination) -> Result {
    let mut rows = Rows::to(context, destination)?;
    let mut writer = RowWriter::new(&mut rows, FindingRow::columns())?;
    audit.each_finding(|finding| writer.write(FindingRow::of(finding, audit.snapshot)?))?;
    rows.finish()?;
    context.note_all(audit.report.set_aside_lines());
    context.note_all(audit.skipped_lines());
    Ok(())
}
