//! `epeire doctor`.

use std::io::{self, Write};

use epeire_app::Result;
use epeire_app::doctor::{Diagnosis, DoctorRequest};
use serde_json::json;

use crate::context::Context;
use crate::locale::text;
use crate::output::{Format, Rows};

pub fn run(context: &Context, request: &DoctorRequest) -> Result {
    let all = context.app.doctor(request);
    if context.format() != Format::Table {
        let row = |own: &Diagnosis| json!([own.subject, own.is_fine, text().say(&own.detail)]);
        return Rows::print_all(context, &["subject", "ok", "detail"], all.iter().map(row));
    }
    let out = &mut io::stdout().lock();
    writeln!(
        out,
        "Epeire {} ({} {})\n",
        env!("CARGO_PKG_VERSION"),
        std::env::consts::OS,
        std::env::consts::ARCH
    )?;
    for Diagnosis { subject, is_fine, detail } in all {
        let subject = text().describe("doctor-subject", &subject);
        writeln!(out, "{}", say!("doctor-line", is_fine = is_fine, subject = subject, detail = detail))?;
    }
    Ok(())
}
