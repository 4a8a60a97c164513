//! `epeire search`.

use std::io::{self, IsTerminal, Write};

use clap::Args;
use epeire_app::rows::{SearchRow, WhyRow};
use epeire_app::search::{RankedHit, SearchRequest, Why, WhyRequest};
use epeire_app::{CrawlChoice, Result};
use epeire_text::printable;

use crate::context::Context;
use crate::locale::text;
use crate::output::{Format, Rows};

#[derive(Args)]
pub struct Arguments {
    #[arg(allow_hyphen_values = true)]
    query: String,
    #[arg(hide = true)]
    more: Vec<String>,
    #[arg(long, value_name = "N", default_value = "10")]
    limit: usize,
    #[arg(long, value_name = "URL")]
    why: Option<String>,
}

pub fn run(context: &Context, arguments: Arguments) -> Result {
    let snapshot = context.open(CrawlChoice::Site)?;
    let why = arguments.why.map(|typed| snapshot.url(&typed)).transpose()?;
    let results = snapshot.search(&SearchRequest {
        query: [vec![arguments.query], arguments.more].concat().join(" "),
        page: 1,
        page_size: if why.is_some() { 0 } else { arguments.limit },
        why: why.map(|url| WhyRequest { url, rivals: arguments.limit }),
    })?;
    context.note_all(results.remarks());
    if let Some(why) = &results.why {
        return explain(context, why);
    }
    list(context, &results.hits)?;
    context.note(&text().say(&results.count()));
    Ok(())
}

fn list(context: &Context, hits: &[RankedHit]) -> Result {
    if context.format() == Format::Table {
        return Ok(hits.iter().try_for_each(|hit| show(hit, &mut io::stdout().lock()))?);
    }
    Rows::print(context, hits.iter().map(|hit| SearchRow::of(hit, text())))
}

fn show(RankedHit { rank, hit }: &RankedHit, out: &mut impl Write) -> io::Result<()> {
    // Older consoles of Windows would print the codes.
    let is_styled = !cfg!(windows)
        && io::stdout().is_terminal()
        && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let (open, close) = if is_styled { ("\x1B[1m", "\x1B[0m") } else { ("**", "**") };
    match hit.title.as_deref().filter(|title| !title.is_empty()) {
        Some(title) => writeln!(out, "{rank:>2}. {}\n    {}", printable(title), hit.url)?,
        None => writeln!(out, "{rank:>2}. {}", hit.url)?,
    }
    match &hit.snippet {
        Ok(snippet) => writeln!(out, "    {}", snippet.marked(open, close, printable))?,
        Err(withheld) => writeln!(out, "    {}", text().describe("withheld", withheld))?,
    }
    if !hit.missing.is_empty() {
        writeln!(out, "    {}", say!("search-missing", words = hit.missing))?;
    }
    writeln!(out)
}

fn explain(context: &Context, why: &Why) -> Result {
    let rows = WhyRow::all(why, text());
    if context.format() != Format::Table {
        context.note(&say!("search-not-google"));
        return Rows::print(context, rows);
    }
    writeln!(io::stdout(), "{}\n{}\n", why.url, why.standing.explain(text()))?;
    if !why.hits.is_empty() {
        Rows::print_without(context, &["stage", "reason"], rows)?;
        writeln!(io::stdout())?;
    }
    Ok(writeln!(io::stdout(), "{}", say!("search-not-google"))?)
}
