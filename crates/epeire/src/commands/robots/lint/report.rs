//! Shows lint findings as a compiler would, as rows, or as JUnit.

use std::collections::BTreeMap;
use std::io::{self, Write};

use epeire_app::rows::LintRow;
use epeire_robots::Severity;
use epeire_text::printable;

use crate::context::Context;
use crate::locale::text;
use crate::output::{Format, Rows, junit};
use epeire_app::Result;
use epeire_app::robots::{LintMessage, LintedFile};

/// A terminal shows this many notices of one code.
const NOTICES_SHOWN: usize = 3;

pub(super) fn print(context: &Context, linted: &LintedFile, gate: Severity) -> Result {
    match context.format() {
        Format::Table => Ok(print_for_people(context, linted, &mut io::BufWriter::new(io::stdout().lock()))?),
        Format::Junit => {
            Ok(junit::write("epeire robots lint", &cases(linted, gate), &mut io::stdout().lock())?)
        }
        format => {
            // A cell of a spreadsheet is kept to one line.
            let separator = if format == Format::Csv { " ⏎ " } else { "\n" };
            let row = |lint| {
                let mut row = LintRow::of(lint, text());
                row.replacement = row.replacement.map(|lines| lines.replace('\n', separator));
                row
            };
            Rows::print(context, linted.messages.iter().map(row))
        }
    }
}

fn place(linted: &LintedFile, lint: &LintMessage) -> String {
    printable(&lint.line.map_or(linted.name.clone(), |line| format!("{}:{line}", linted.name)))
}

fn cases(linted: &LintedFile, gate: Severity) -> Vec<junit::Case> {
    let case = |name, message, failure| junit::Case {
        is_skipped: false,
        class: linted.name.clone(),
        name,
        message,
        failure,
    };
    let cases = linted.messages.iter().map(|lint| {
        let message = [&lint.message]
            .into_iter()
            .chain(&lint.advice)
            .map(|part| text().say(part))
            .collect::<Vec<_>>()
            .join(" ");
        let failure = (lint.severity >= gate).then(|| lint.severity.into());
        case(format!("{} ({})", lint.code, place(linted, lint)), message, failure)
    });
    // Some CI systems take a report with no case for a failure.
    cases
        .chain(linted.messages.is_empty().then(|| case("lint".to_owned(), say!("linted-clean"), None)))
        .collect()
}

fn print_for_people(context: &Context, linted: &LintedFile, out: &mut impl Write) -> io::Result<()> {
    let file = String::from_utf8_lossy(&linted.bytes).replace("\r\n", "\n");
    let lines: Vec<&str> = file.split(['\n', '\r']).collect();
    let mut notices = BTreeMap::<&str, usize>::new();
    for lint in &linted.messages {
        if lint.severity == Severity::Notice && context.options.verbose == 0 {
            let seen = notices.entry(lint.code).or_default();
            *seen += 1;
            if *seen > NOTICES_SHOWN {
                continue;
            }
        }
        let severity = text().describe("severity", &<&str>::from(lint.severity));
        writeln!(out, "{}: {severity}[{}]: {}", place(linted, lint), lint.code, text().say(&lint.message))?;
        if let Some((number, line)) =
            lint.line.and_then(|number| Some((number, lines.get(number as usize - 1)?)))
        {
            writeln!(out, "{number:>5} | {}", printable(&line[..line.floor_char_boundary(200)]))?;
        }
        lint.advice.iter().try_for_each(|advice| writeln!(out, "      = {}", text().say(advice)))?;
        lint.replacement
            .iter()
            .flat_map(|text| text.lines())
            .try_for_each(|line| writeln!(out, "      + {}", printable(line)))?;
        writeln!(out)?;
    }
    for (code, count) in notices.into_iter().filter(|(_, count)| *count > NOTICES_SHOWN) {
        writeln!(out, "{}", say!("linted-more", count = count - NOTICES_SHOWN, code = code))?;
    }
    let count = |severity| linted.messages.iter().filter(|lint| lint.severity == severity).count();
    let errors = count(Severity::Error);
    let warnings = count(Severity::Warning);
    let notices = count(Severity::Notice);
    let fixable = linted.messages.iter().filter(|lint| lint.replacement.is_some()).count();
    match linted.messages.len() {
        0 => writeln!(out, "{}", say!("linted-clean"))?,
        _ => writeln!(
            out,
            "{}",
            say!("linted-total", errors = errors, warnings = warnings, notices = notices, mendable = fixable)
        )?,
    }
    out.flush()
}
