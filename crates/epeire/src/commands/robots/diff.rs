//! `epeire robots diff`.

use std::io::{self, Write};

use clap::Args;
use epeire_app::robots::{self, DiffRequest, RobotsDiff, some_of};
use epeire_app::rows::RobotsChangeRow;
use epeire_app::{Error, Result};
use epeire_audit::draft::ChangedUrl;
use epeire_robots::{Bot, Change, Difference, Rule};
use epeire_text::Message;

use crate::context::Context;
use crate::output::{Format, Rows, past_closed_pipe};

/// Crawled URLs that a terminal shows for each set of bots.
const URLS_SHOWN: usize = 30;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    request: DiffRequest,
    #[arg(long, value_parser = ["change"], ignore_case = true)]
    fail_on: Option<String>,
}

pub fn run(context: &Context, arguments: Arguments) -> Result {
    let diff = robots::diff(&context.app, &arguments.request)?;
    let RobotsDiff { differences, crawled, caveats } = &diff;
    context.tell_caveats(caveats);
    past_closed_pipe(match context.format() {
        Format::Table => print_for_people(context, differences, crawled.as_deref(), &mut io::stdout().lock())
            .map_err(Error::from),
        _ => Rows::print(context, RobotsChangeRow::all(&diff)),
    })?;
    match (differences.is_empty(), differences.iter().any(|difference| !difference.changes.is_empty())) {
        (false, is_sure) if arguments.fail_on.is_some() => {
            Err(Error::CheckFailed(message!("diff-gate", sure = is_sure)))
        }
        _ => Ok(()),
    }
}

pub fn bots_of(difference: &Difference) -> Message {
    some_of(&difference.bots.iter().map(Bot::name).collect::<Vec<_>>())
}

fn print_for_people(
    context: &Context,
    differences: &[Difference],
    crawled: Option<&[Vec<ChangedUrl>]>,
    out: &mut impl Write,
) -> io::Result<()> {
    if differences.is_empty() {
        return writeln!(out, "{}", say!("diff-equivalent"));
    }
    let cause = |rule: &Option<Rule>| {
        rule.as_ref().map_or_else(
            || say!("diff-no-rule"),
            |rule| say!("diff-rule", line = rule.line(), rule = rule.text()),
        )
    };
    for (index, difference) in differences.iter().enumerate() {
        writeln!(
            out,
            "{}{}",
            if index > 0 { "\n" } else { "" },
            say!("diff-for", bots = bots_of(difference))
        )?;
        for Change { example, opens, before, after, .. } in &difference.changes {
            writeln!(
                out,
                "  {}",
                say!(
                    "diff-change",
                    opens = opens,
                    example = example,
                    before = cause(before),
                    after = cause(after)
                )
            )?;
        }
        if !difference.is_proved {
            writeln!(out, "  {}", say!("diff-not-proved"))?;
        }
        let Some(urls) = crawled.map(|crawled| &crawled[index]) else { continue };
        let closed = urls.iter().filter(|url| !url.opens).count();
        writeln!(out, "  {}", say!("diff-crawled", closed = closed, opened = urls.len() - closed))?;
        let shown = if context.options.verbose > 0 { urls.len() } else { urls.len().min(URLS_SHOWN) };
        for changed in &urls[..shown] {
            writeln!(
                out,
                "    {}",
                say!("diff-url", opens = changed.opens, url = changed.url, role = changed.role())
            )?;
        }
        if shown < urls.len() {
            writeln!(out, "    {}", say!("diff-more", count = urls.len() - shown))?;
        }
    }
    Ok(())
}
