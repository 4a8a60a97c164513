//! `epeire recheck`.

use std::io::{self, Write};

use epeire_app::crawl::RecheckRequest;
use epeire_app::recheck::Rechecked;
use epeire_app::rows::RecheckRow;
use epeire_app::{CrawlChoice, Error, Result};
use epeire_text::printable;

use crate::context::Context;
use crate::locale::text;
use crate::output::{Format, Rows};

pub fn run(context: &Context, request: RecheckRequest) -> Result {
    context.app.recheck(request)?;
    let rechecked = context.app.open_analysed(CrawlChoice::Site)?.rechecked()?.ok_or(Error::NoCrawl)?;
    if context.format() == Format::Table {
        return Ok(print(&rechecked, &mut io::stdout().lock())?);
    }
    Rows::print(context, rechecked.findings.iter().map(|finding| RecheckRow::of(finding, text())))?;
    context.note_all([rechecked.alerts.clone(), rechecked.urls.clone(), rechecked.conclusion()].concat());
    Ok(())
}

fn print(rechecked: &Rechecked, out: &mut impl Write) -> io::Result<()> {
    rechecked
        .alerts
        .iter()
        .chain(&rechecked.urls)
        .try_for_each(|line| writeln!(out, "{}", text().say(line)))?;
    for group in rechecked.findings.chunk_by(|a, b| a.state == b.state) {
        writeln!(out, "\n{} ({})", text().describe("recheck-state", &group[0].state), group.len())?;
        for own in group {
            let finding = &own.finding;
            let severity = text().describe("severity", &finding.severity);
            let line =
                say!("inspect-finding", severity = severity, id = finding.check, detail = own.detail(text()));
            writeln!(out, "  {}\n    {line}", printable(&finding.url))?;
        }
    }
    writeln!(out)?;
    rechecked.conclusion().iter().try_for_each(|line| writeln!(out, "{}", text().say(line)))
}
