//! `epeire logs list` and `epeire logs remove`.

use epeire_app::Result;
use epeire_app::rows::LogImportRow;

use crate::context::Context;
use crate::locale::text;
use crate::output::{Format, Rows};

pub fn list(context: &Context) -> Result {
    let imports = context.app.log_imports()?;
    if imports.is_empty() && context.format() == Format::Table {
        context.note(&say!("lack-no-logs"));
        return Ok(());
    }
    Rows::print(context, imports.iter().map(|import| LogImportRow::of(import, text())))
}

pub fn remove(context: &Context, ids: &[u32]) -> Result {
    context.app.remove_log_imports(ids)?.iter().for_each(|line| context.note(&text().say(line)));
    Ok(())
}
