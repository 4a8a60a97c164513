//! The checks themselves: `audit --explain` and `audit --list`.

use std::io::Write;

use epeire_app::rows::{CheckRow, Explanation};
use epeire_audit::Check;

use crate::context::Context;
use crate::locale::text;
use crate::output::{Destination, Format, Rows};
use epeire_app::Result;
use epeire_app::audit::Audit;

pub(super) fn explain(context: &Context, destination: &Destination, check: &Check) -> Result {
    let explanation = Explanation::of(check, text());
    if destination.format(context)? != Format::Table {
        return Rows::write_all(context, destination, [explanation]);
    }
    let words = say!(
        "audit-explanation",
        id = check.id,
        severity = text().describe("severity", &check.severity),
        title = explanation.title,
        impact = explanation.impact,
        remedy = explanation.remedy,
        basis = explanation.basis
    );
    destination.write(|out| Ok(writeln!(out, "{words}")?))
}

pub(super) fn list(context: &Context, destination: &Destination, audit: Option<&Audit>) -> Result {
    Rows::write_all(context, destination, Check::all().map(|check| CheckRow::of(check, audit, text())))
}
