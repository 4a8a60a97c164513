//! `epeire traffic report`.

use std::io::Write;

use clap::Args;
use epeire_app::Result;
use epeire_app::traffic::{TrafficReport, TrafficReportRequest};
use epeire_audit::funnel::{Funnel, StepCount};
use epeire_model::traffic::Figures;
use serde_json::{Value, json};

use crate::commands::audit::print_clicks_at_stake;
use crate::context::Context;
use crate::locale::text;
use crate::output::{Destination, Format, Rows, table};

const SHOWN: usize = 10;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    request: TrafficReportRequest,
    #[command(flatten)]
    destination: Destination,
}

pub fn run(context: &Context, Arguments { request, destination }: Arguments) -> Result {
    let snapshot = context.with_caveats(context.app.open_traffic()?)?;
    if let Some(step) = request.step {
        let mut rows = Rows::to(context, &destination)?;
        snapshot.export_step(step, &request, &mut rows)?;
        return rows.finish();
    }
    let report = snapshot.traffic_report()?;
    let shown = if context.options.verbose > 0 { usize::MAX } else { SHOWN };
    match destination.format(context)? {
        Format::Table => destination.write(|out| print(&report, shown, out)),
        Format::Json => destination.write(|out| Ok(writeln!(out, "{}", json!(report))?)),
        _ => {
            let mut rows =
                Rows::named(context, &destination, &["segment", "step", "reached", "missed", "unknown"])?;
            for funnel in report.funnel.iter().chain(&report.segments) {
                for StepCount { step, reached, missed, unknown } in &funnel.steps {
                    rows.values(&json!([funnel.segment, step, reached, missed, unknown]))?;
                }
            }
            rows.finish()
        }
    }
}

fn reached(count: &StepCount) -> String {
    match count.reached {
        None => "?".to_owned(),
        Some(reached) if count.unknown > 0 => format!("≥ {reached}"),
        Some(reached) => reached.to_string(),
    }
}

fn position(figures: Figures) -> Option<String> {
    figures.position.map(|position| format!("{position:.1}").replace('.', &say!("decimal-mark")))
}

fn print(report: &TrafficReport, shown: usize, out: &mut impl Write) -> Result {
    for remark in report.remarks(ToString::to_string, |count| count.to_string()) {
        writeln!(out, "{}", text().say(&remark))?;
    }
    print_clicks_at_stake(report.at_stake, out)?;
    match &report.funnel {
        Some(funnel) => print_funnel(funnel, out)?,
        None => writeln!(out, "{}", say!("traffic-needs-crawl"))?,
    }
    if report.segments.len() > 1 {
        let row = |funnel: &Funnel| {
            let steps = funnel.steps.iter().map(|count| json!(reached(count)));
            [json!(funnel.segment)].into_iter().chain(steps).chain([json!(funnel.clicks)]).collect::<Value>()
        };
        print_table(
            "funnel-by-segment",
            "funnel-segment-columns",
            report.segments.iter().map(row),
            shown,
            out,
        )?;
    }
    let comparisons = report.comparisons.iter().map(|row| {
        json!([
            text().describe("verdict", &row.verdict),
            text().describe("google", &row.google_status),
            text().describe("agreement", &row.agreement),
            row.pages,
            (row.changed > 0).then_some(row.changed)
        ])
    });
    print_table("comparison-title", "comparison-columns", comparisons, usize::MAX, out)?;
    let pages = report.pages.iter().map(|page| {
        let Figures { clicks, impressions, .. } = page.figures;
        json!([
            page.url,
            text().describe("verdict", &page.verdict),
            clicks,
            impressions,
            position(page.figures)
        ])
    });
    print_table("clicked-pages", "clicked-page-columns", pages.take(shown), shown, out)?;
    let queries = report
        .queries
        .iter()
        .map(|row| json!([row.query, row.figures.clicks, row.figures.impressions, position(row.figures)]));
    print_table("clicked-queries", "clicked-query-columns", queries.take(shown), shown, out)?;
    if report.funnel.is_some() {
        writeln!(out, "\n{}", say!("funnel-next"))?;
    }
    Ok(())
}

fn print_funnel(funnel: &Funnel, out: &mut impl Write) -> Result {
    let row = |count: &StepCount| {
        let missed = Some(count.missed).filter(|&missed| missed > 0);
        let unknown = Some(count.unknown).filter(|&unknown| unknown > 0);
        json!([text().describe("step", &count.step), count.step, reached(count), missed, unknown])
    };
    print_table("funnel-title", "funnel-columns", funnel.steps.iter().map(row), usize::MAX, out)?;
    writeln!(out, "{}", say!("funnel-help"))?;
    for count in funnel.steps.iter().filter(|count| count.reached.is_none()) {
        writeln!(out, "{}", say!("step-unknown", step = count.step))?;
    }
    Ok(())
}

/// Nothing if there is no row.
fn print_table(
    title: &str,
    columns: &str,
    rows: impl ExactSizeIterator<Item = Value>,
    shown: usize,
    out: &mut impl Write,
) -> Result {
    let count = rows.len();
    if count > 0 {
        writeln!(out, "\n{}", say!(title))?;
        table::print(&say!(columns).replace('#', ""), rows.take(shown), out)?;
    }
    if count > shown {
        writeln!(out, "  {}", say!("more-with-verbose", count = count - shown))?;
    }
    Ok(())
}
