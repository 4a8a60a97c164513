//! `epeire logs report`.

use std::io::Write;

use clap::Args;
use epeire_audit::budget::whole_percent;
use epeire_audit::logs::{LogReport, Row, Section, Visits};
use serde_json::{Value, json};

use crate::context::Context;
use crate::locale::text;
use crate::output::{Destination, Format, Rows, table};
use epeire_app::Result;
use epeire_app::logs::LogFilter;
use epeire_app::rows::LogReportRow;

const SHOWN: usize = 10;
const DAYS_SHOWN: usize = 32;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    filter: LogFilter,
    #[arg(long, value_name = "NAME")]
    segment: Option<String>,
    #[command(flatten)]
    destination: Destination,
}

pub fn run(context: &Context, arguments: Arguments) -> Result {
    let snapshot = context.with_caveats(context.app.open_logs()?)?;
    let report = snapshot.log_report(&arguments.filter, arguments.segment)?;
    if report.foreign_hits > 0 {
        crate::locale::tell(&say!("logs-foreign", count = report.foreign_hits));
    }
    if arguments.destination.format(context)? != Format::Table {
        return Rows::write_all(context, &arguments.destination, report.rows.iter().map(LogReportRow::from));
    }
    arguments
        .destination
        .write(|out| print(&report, snapshot.crawl_for_logs().is_some(), context.options.verbose > 0, out))
}

fn print(report: &LogReport, has_crawl: bool, shows_all: bool, out: &mut impl Write) -> Result {
    writeln!(
        out,
        "{}\n{}",
        text().format("logs-period", &json!(report.period)),
        say!("logs-others", count = report.other_requests)
    )?;
    let mut is_introduced = false;
    for rows in report.rows.chunk_by(|a, b| a.section == b.section) {
        if rows[0].section >= Section::Day && !std::mem::replace(&mut is_introduced, true) {
            writeln!(
                out,
                "\n{}",
                say!(
                    "logs-bot-heading",
                    bot = report.bot,
                    hits = report.account.hits,
                    unverified = report.account.unverified
                )
            )?;
        }
        match (rows[0].section, &report.visits) {
            (Section::VisitDay, _) if !shows_all => {}
            (Section::OperatorVisits, _) => {}
            (Section::OperatorCrawls, Some(visits)) => print_operators(visits, out)?,
            (Section::Class, _) => {
                writeln!(out)?;
                crate::commands::budget::print_account(&report.bot, &report.account, out)?;
            }
            _ => print_section(rows, shows_all, out)?,
        }
    }
    if report.rows.iter().all(|row| row.section != Section::Day) {
        writeln!(out, "\n{}", say!("logs-bot-absent", bot = report.bot))?;
    }
    if !has_crawl {
        writeln!(out, "\n{}", say!("logs-no-crawl"))?;
    }
    Ok(())
}

fn print_operators(visits: &Visits, out: &mut impl Write) -> Result {
    writeln!(out, "\n{}", say!("ui-operators"))?;
    let rows = visits
        .exchanges()
        .into_iter()
        .map(|(operator, exchange)| json!([exchange.crawls, exchange.visits, operator]));
    table::print(&say!("logs-operator-columns"), rows, out)?;
    Ok(writeln!(out, "  {}", say!("logs-operators-note"))?)
}

/// Of a long section: the last days, both ends of the segments, and else the first rows.
fn print_section(rows: &[Row], shows_all: bool, out: &mut impl Write) -> Result {
    let section = rows[0].section;
    let (head, tail) = match section {
        _ if shows_all => (rows.len(), 0),
        Section::Day => (0, DAYS_SHOWN),
        Section::Segment => (SHOWN, SHOWN / 2),
        Section::Bots => (3 * SHOWN, 0),
        _ => (SHOWN, 0),
    };
    let left_out = rows.len().saturating_sub(head + tail);
    writeln!(out, "\n{}", text().describe("section", &json!({ "code": section, "count": rows.len() })))?;
    let shown = rows.iter().take(head).chain(rows.iter().skip(head + left_out));
    if section == Section::NeverFetched {
        shown.into_iter().try_for_each(|row| writeln!(out, "  {}", row.name))?;
    } else {
        let total = rows.iter().map(|row| row.hits).sum();
        let line = |row: &Row| -> Value {
            let (pages, visited) = row.pages.unzip();
            json!([
                row.hits,
                format!("{:>3} %", whole_percent(row.hits, total)),
                pages,
                visited,
                row.label(text())
            ])
        };
        let has_pages = rows.iter().any(|row| row.pages.is_some());
        table::print(
            &match section {
                Section::Referrers | Section::VisitDay => say!("logs-visit-columns"),
                _ if has_pages => say!("logs-page-columns"),
                _ => say!("logs-columns"),
            },
            shown.map(line),
            out,
        )?;
    }
    if left_out > 0 {
        writeln!(out, "  {}", say!("more-with-verbose", count = left_out))?;
    }
    Ok(())
}
