//! `epeire diff`.

use std::io::Write;

use clap::Args;
use epeire_app::Result;
use epeire_app::diff::DiffRequest;
use epeire_audit::diff::{Change, Harm, fold, groups};
use epeire_text::printable;

use crate::context::Context;
use crate::locale::{tell, text};
use crate::output::{Destination, Format, Rows};

const SHOWN: usize = 10;
/// Of a harmless kind.
const FEW: usize = 3;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    request: DiffRequest,
    #[command(flatten)]
    destination: Destination,
}

pub fn run(context: &Context, arguments: Arguments) -> Result {
    let format = arguments.destination.format(context)?;
    let comparison = context.app.diff(arguments.request)?;
    context.tell_caveats(&comparison.caveats);
    context.note_all(comparison.remarks());
    comparison.other_settings().iter().for_each(|settings| tell(&text().say(settings)));
    if format == Format::Table {
        return arguments.destination.write(|out| {
            writeln!(
                out,
                "{}",
                say!("diff-title", old = comparison.old.name(), new = comparison.new.name())
            )?;
            print(&comparison.changes, context.options.verbose > 0, out)
        });
    }
    let mut rows = Rows::to(context, &arguments.destination)?;
    comparison.export(text(), |_| true, &mut rows)?;
    rows.finish()
}

fn print_row(change: &Change, out: &mut impl Write) -> Result {
    let suggestion =
        change.suggestion().map(|target| format!("; {}", say!("diff-suggestion", target = target)));
    let how = text().say(&change.summary()) + &suggestion.unwrap_or_default();
    Ok(writeln!(
        out,
        "  {}",
        printable(&format!("{}  {}", change.url, how.trim_start_matches("; "))).trim_end()
    )?)
}

fn print(changes: &[Change], shows_all: bool, out: &mut impl Write) -> Result {
    if changes.is_empty() {
        writeln!(out, "\n{}", say!("diff-nothing"))?;
    }
    for group in groups(changes) {
        let Change { kind, harm, .. } = &group[0];
        writeln!(
            out,
            "\n{} ({}) [{}]",
            text().describe("change", kind),
            group.len(),
            text().describe("severity", harm)
        )?;
        if shows_all {
            group.iter().try_for_each(|change| print_row(change, out))?;
            continue;
        }
        let mut left = group.len();
        for same in fold(group).iter().take(if *harm == Harm::Info { FEW } else { SHOWN }) {
            print_row(same.first, out)?;
            if same.count > 1 {
                writeln!(out, "    {}", say!("diff-same", count = same.count - 1))?;
            }
            left -= same.count;
        }
        if left > 0 {
            writeln!(out, "  {}", say!("more-with-verbose", count = left))?;
        }
    }
    Ok(())
}
