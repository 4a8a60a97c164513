//! The end of a crawl, for a person or for a program.

use std::io::{self, Write};

use epeire_app::crawl::CrawlSummary;
use epeire_app::rows::Overview;
use epeire_audit::{Note, Report, Summary, VerdictCount};
use epeire_model::{Cell, Crawl, Reason, Verdict};
use epeire_text::printable;
use serde_json::json;

use crate::commands::audit;
use crate::context::Context;
use crate::locale::text;
use crate::output::table::Table;
use crate::output::{Format, Rows};
use epeire_app::Result;

pub fn print(context: &Context, CrawlSummary { crawl, summary, report }: &CrawlSummary) -> Result {
    match context.format() {
        Format::Table | Format::Junit => {
            Ok(print_for_people(context, crawl, summary, report, &mut io::stdout().lock())?)
        }
        Format::Csv | Format::Xlsx | Format::Parquet => {
            let mut rows = Rows::printed(context, &["verdict", "pages", "resources"])?;
            summary
                .verdicts
                .iter()
                .try_for_each(|row| rows.values(&json!([row.verdict, row.pages, row.resources])))?;
            rows.finish()
        }
        Format::Json | Format::Jsonl => {
            let object = json!(Overview::of(&context.app, crawl, summary, report));
            Ok(writeln!(io::stdout(), "{object}")?)
        }
    }
}

fn print_for_people(
    context: &Context,
    crawl: &Crawl,
    summary: &Summary,
    report: &Report,
    out: &mut impl Write,
) -> io::Result<()> {
    let state = if summary.is_complete() {
        "complete"
    } else if summary.is_finished {
        "incomplete"
    } else {
        "unfinished"
    };
    let start = &crawl.plan.start[0];
    let more = crawl.plan.start.len() - 1;
    writeln!(
        out,
        "{}\n",
        match &crawl.plan.scope.list {
            Some(list) => say!("summary-list-title", list = list, bot = crawl.plan.bot.name(), state = state),
            None =>
                say!("summary-title", start = start, more = more, bot = crawl.plan.bot.name(), state = state),
        }
    )?;

    audit::print_alerts(report, out)?;

    let mut table = Table::default();
    table.push(
        &[String::new(), say!("summary-pages"), say!("summary-resources")]
            .map(|name| Cell::Text(name.into())),
        out,
    )?;
    let total = |count: fn(&VerdictCount) -> u64| summary.verdicts.iter().map(count).sum();
    let rows = summary
        .verdicts
        .iter()
        .map(|row| (text().describe("verdict", &row.verdict), row.pages, row.resources));
    for (name, pages, resources) in
        rows.chain([(say!("summary-total"), total(|row| row.pages), total(|row| row.resources))])
    {
        table.push(
            &[
                Cell::Text(format!("  {name}").into()),
                Cell::Integer(pages as i64),
                Cell::Integer(resources as i64),
            ],
            out,
        )?;
    }
    table.flush(out)?;

    writeln!(out)?;
    summary.remarks(text()).iter().try_for_each(|remark| writeln!(out, "- {remark}"))?;
    if summary.stop.is_none() {
        audit::print_briefly(report, out)?;
        writeln!(out, "\n{}", say!("summary-next"))?;
        for (purpose, command) in next_steps(context, crawl, summary) {
            writeln!(out, "  # {purpose}\n  epeire {command}")?;
        }
    }
    Ok(())
}

fn next_steps(context: &Context, crawl: &Crawl, summary: &Summary) -> Vec<(String, String)> {
    let name = printable(&context.app.project_name());
    let project = crate::output::quoted(&name);
    let mut steps = Vec::new();
    let raised = summary.gaps.iter().find_map(|(_, reason)| match reason {
        Reason::MaxPages { limit } => Some(format!("--max-pages {}", limit.saturating_mul(10))),
        Reason::MaxDepth { limit } => Some(format!("--max-depth {}", limit.saturating_add(2))),
        Reason::MaxTime { .. } => Some(String::new()),
        _ => None,
    });
    steps.extend(raised.map(|limit| {
        (say!("next-resume"), format!("crawl -p {project} --resume {limit}").trim_end().to_owned())
    }));
    let is_walled_in = |note: &Note| matches!(note, Note::Start { reason: Reason::Noindex { .. }, .. });
    let has_nofollow = |note: &Note| matches!(note, Note::Skipped { reason: Reason::Nofollow, .. });
    if summary.notes.iter().any(is_walled_in) && summary.notes.iter().any(has_nofollow) {
        steps.push((say!("next-nofollow"), format!("crawl -p {project} --resume --follow-nofollow")));
    }
    if summary
        .notes
        .iter()
        .any(|note| matches!(note, Note::ScriptsMatter { .. } | Note::Desktop { differing: 1.., .. }))
    {
        steps.push((say!("next-differences"), format!("export differences -p {project} -o differences.csv")));
    }
    if summary.notes.iter().any(|note| matches!(note, Note::RenderBlocked { .. } | Note::RenderFailed { .. }))
    {
        steps.push((say!("next-problems"), format!("export problems -p {project}")));
    }
    if summary.notes.iter().any(|note| matches!(note, Note::Copies { .. } | Note::LookAlikes { .. })) {
        steps.push((say!("next-duplicates"), format!("export duplicates -p {project}")));
    }
    if crawl.plan.checks_outbound {
        steps.push((say!("next-external"), format!("export external -p {project}")));
    }
    if summary
        .notes
        .iter()
        .any(|note| matches!(note, Note::History { new, changed, gone, .. } if new + changed + gone > 0))
    {
        let query =
            format!("select url, change from history where crawl = {} and change <> 'unchanged'", crawl.id.0);
        steps.push((say!("next-history"), format!("sql -p {project} \"{query}\"")));
    }
    if crawl.plan.scope.list.is_some() {
        let query = "select url, status, hops, final_url, final_status from pages";
        steps.push((say!("next-list"), format!("sql -p {project} \"{query}\"")));
    } else if summary.verdicts.iter().any(|row| row.verdict != Verdict::Indexable && row.pages > 0) {
        let query = "select url, reason, found_on from pages where role = 'page' and verdict <> 'indexable'";
        steps.push((say!("next-why"), format!("sql -p {project} \"{query}\"")));
    }
    steps.push((say!("next-serve"), format!("serve -p {project}")));
    steps.push((say!("next-report"), format!("report -p {project} -o report.html")));
    steps.push((say!("next-audit"), format!("audit -p {project}")));
    steps.push((say!("next-export"), format!("export pages -p {project} -o pages.csv")));
    steps
}
