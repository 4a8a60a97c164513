//! What an audit sets aside: accepted findings, and URLs that are kept out by design.

use std::io::{self, Write};

use clap::Args;
use epeire_app::accept::FindingChoice;
use epeire_app::audit::Audit;
use epeire_app::rows::{AcceptedRow, ByDesignRow};
use epeire_app::settings::check_named;
use epeire_app::{CrawlChoice, Result};
use epeire_audit::Check;
use epeire_text::Message;

use crate::context::Context;
use crate::output::{Destination, Rows};

#[derive(Args)]
#[group(skip)]
pub(super) struct AcceptArguments {
    #[arg(long, value_name = "ID", value_parser = check_named, group = "decision", requires = "note")]
    accept: Option<&'static Check>,
    #[arg(long, value_name = "ID", value_parser = check_named, group = "decision")]
    reopen: Option<&'static Check>,
    #[arg(long, value_name = "URL", requires = "decision")]
    url: Option<String>,
    #[arg(long, value_name = "CAUSE", requires = "decision", allow_hyphen_values = true)]
    cause: Option<String>,
    #[arg(
        long,
        value_name = "TEXT",
        requires = "accept",
        conflicts_with = "reopen",
        allow_hyphen_values = true
    )]
    note: Option<String>,
}

impl AcceptArguments {
    /// `None` if they ask for nothing.
    pub fn run(&self, context: &Context) -> Result<Option<Message>> {
        let Some(check) = self.accept.or(self.reopen) else { return Ok(None) };
        let snapshot = context.app.open_analysed(CrawlChoice::Site)?;
        let choice = FindingChoice { check, url: self.url.as_deref(), cause: self.cause.as_deref() };
        self.note
            .as_ref()
            .map_or_else(|| snapshot.reopen(&choice), |note| snapshot.accept(&choice, note))
            .map(Some)
    }
}

pub(super) fn write_accepted(context: &Context, audit: &Audit, destination: &Destination) -> Result {
    Rows::write_all(context, destination, AcceptedRow::all(audit)?)
}

pub(super) fn write_by_design(context: &Context, audit: &Audit, destination: &Destination) -> Result {
    let urls = audit.snapshot.by_design_urls(None, 0)?.collect::<Result<Vec<_>>>()?;
    Rows::write_all(context, destination, urls.into_iter().map(ByDesignRow::from))
}

pub(super) fn print_accepted(audit: &Audit, out: &mut impl Write) -> io::Result<()> {
    let groups = audit.report.accepted.iter().filter(|group| audit.request.wants_check(&group.check));
    for (place, group) in groups.enumerate() {
        if place == 0 {
            writeln!(out, "\n{}", say!("accepted-heading"))?;
        }
        let line = say!(
            "accepted-line",
            id = group.check,
            count = group.count,
            place = group.url.as_ref().or(group.cause.as_ref()),
            note = group.note
        );
        writeln!(out, "  - {line}")?;
    }
    Ok(())
}
