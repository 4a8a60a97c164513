//! `epeire traffic import`, `list` and `remove`.

use std::io::{self, Write};

use epeire_app::Result;
use epeire_app::rows::TrafficImportRow;
use epeire_app::traffic::TrafficImportRequest;

use crate::context::Context;
use crate::locale::text;
use crate::output::{Format, Rows, quoted};

pub fn import(context: &Context, request: &TrafficImportRequest) -> Result {
    let imported = context.app.import_traffic(request)?;
    if context.format() != Format::Table {
        Rows::print(context, imported.files.iter().map(|file| TrafficImportRow::from(&file.import)))?;
        return imported.outcome();
    }
    let out = &mut io::stdout().lock();
    for file in &imported.files {
        let lines: Vec<String> = file.messages().iter().map(|line| text().say(line)).collect();
        writeln!(out, "{}", lines.join("\n  "))?;
    }
    let project = quoted(&epeire_text::printable(&context.app.project_name()));
    writeln!(out, "\n{}\n  epeire audit -p {project}", say!("summary-next"))?;
    imported.outcome()
}

pub fn list(context: &Context) -> Result {
    let imports = context.app.traffic_imports()?;
    if imports.is_empty() && context.format() == Format::Table {
        context.note(&say!("traffic-no-imports"));
        return Ok(());
    }
    Rows::print(context, imports.iter().map(TrafficImportRow::from))
}

pub fn remove(context: &Context, ids: &[u32]) -> Result {
    context.app.remove_traffic_imports(ids)?.iter().for_each(|line| context.note(&text().say(line)));
    Ok(())
}
