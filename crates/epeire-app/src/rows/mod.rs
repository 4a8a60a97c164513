//! What programs read: the rows and objects of `--format json`, of the exports, of the JSON API and of MCP.
//!
//! Their field names are documented, so none is renamed. A field's comment is its description in the OpenAPI document.

mod audit;
mod budget;
mod changes;
mod crawl;
mod inspection;
mod logs;
mod robots;
mod search;
mod traffic;

use epeire_store::RowSink;
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::Serialize;
use serde_json::{Value, json};

pub use audit::{AcceptedRow, ByDesignRow, CheckRow, Explanation, FindingRow, PriorityRow};
pub use budget::{BudgetReport, WasteRow};
pub use changes::{ChangeRow, RecheckRow, RedirectRow};
pub use crawl::{ExtractRow, Overview, ScheduleRow};
pub use inspection::UrlInspection;
pub use logs::{LogImportRow, LogReportRow, LoggedUrlRow, ReplayRow};
pub use robots::{BotAccessRow, BotRow, LintRow, LiveAccessRow, RobotsChangeRow};
pub use search::{SearchRow, SuggestionRow, WhyRow};
pub use traffic::TrafficImportRow;

/// A struct whose fields are the columns of a table, in their order.
pub trait Row: Serialize + JsonSchema {
    fn columns() -> Vec<String> {
        let schema =
            SchemaSettings::default().for_serialize().into_generator().into_root_schema_for::<Self>();
        // Unlike `properties`, this list keeps the order of the fields.
        let names = schema.get("required").and_then(Value::as_array).into_iter().flatten();
        names.filter_map(Value::as_str).map(str::to_owned).collect()
    }
}

impl<T: Serialize + JsonSchema> Row for T {}

/// Names the columns, then takes rows one at a time.
pub struct RowWriter<'a, S> {
    sink: &'a mut S,
    columns: Vec<String>,
}

impl<'a, S: RowSink> RowWriter<'a, S> {
    pub fn new(sink: &'a mut S, columns: Vec<String>) -> Result<Self, S::Error> {
        sink.columns(&columns.iter().map(String::as_str).collect::<Vec<_>>())?;
        Ok(RowWriter { sink, columns })
    }

    pub fn write(&mut self, row: impl Row) -> Result<(), S::Error> {
        let row = json!(row);
        self.sink.row(&self.columns.iter().map(|name| epeire_table::cell(&row[name])).collect::<Vec<_>>())
    }
}

pub fn write_all<S: RowSink, T: Row>(
    sink: &mut S,
    rows: impl IntoIterator<Item = T>,
) -> Result<(), S::Error> {
    let mut writer = RowWriter::new(sink, T::columns())?;
    rows.into_iter().try_for_each(|row| writer.write(row))
}

/// The id of an enum, with or without fields.
fn code(event: &impl Serialize) -> String {
    let event = json!(event);
    event.get("code").unwrap_or(&event).as_str().unwrap_or_default().to_owned()
}

/// `None` for an empty list.
fn joined(items: &[String], separator: &str) -> Option<String> {
    (!items.is_empty()).then(|| items.join(separator))
}

fn in_thousandths(number: f32) -> f64 {
    (f64::from(number) * 1000.0).round() / 1000.0
}
