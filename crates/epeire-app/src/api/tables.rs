//! Pages and links by filter, whole tables, SQL, and values taken from the stored pages.

use std::time::Duration;

use epeire_model::Table;
use schemars::JsonSchema;
use serde::Deserialize;
use strum::VariantNames;

use super::paging::{AnyRow, Page};
use super::parameters::{Id, quoted};
use super::{Call, Effect, Request};
use crate::export::{RowSink, usual_crawl};
use crate::extract::ExtractRequest;
use crate::filters::{self, CONDITION_LIMIT};
use crate::links::{self, LinkSelection};
use crate::pages::{self, Column, Condition, Selection};
use crate::rows::{ExtractRow, ScheduleRow};
use crate::schedule::ScheduleRequest;
use crate::settings::check_named;
use crate::{CrawlChoice, Error, Result, Snapshot};

/// Past the page. Each may take the parsing of a page.
const VALUES_COUNTED: usize = 1000;
const SQL_TIMEOUT: Duration = Duration::from_secs(30);

fn unknown_column(parameter: &str, name: &str, columns: &[Column]) -> Error {
    let known: Vec<&str> = columns.iter().map(|column| column.name).collect();
    Error::Usage(message!("usage-not-among", argument = parameter, value = quoted(name), known = known))
}

#[derive(Deserialize, JsonSchema)]
struct RowFilter {
    /// Conditions that must all hold, each as `column=value`. Numbers: `status=4xx`, `depth=>3`, `words=10..50`.
    /// Ids: `verdict=noindex,soft-404`. Text: `url=blog` contains, `url=^/blog/` begins with, `url==/blog/` equals.
    /// `title=-` is empty. `!` before the value reverses it.
    #[serde(default)]
    filter: Vec<String>,
    /// Only the rows that this check has a finding about.
    check: Option<String>,
}

impl RowFilter {
    fn conditions(&self, columns: &'static [Column], snapshot: &Snapshot) -> Result<Vec<Condition>> {
        let home = snapshot.home()?;
        let mut conditions = Vec::new();
        for typed in &self.filter {
            // `depth>3` is as clear as `depth=>3`.
            let (name, value) = typed.split_at(typed.find(['=', '<', '>', '!']).unwrap_or(typed.len()));
            let value = value.strip_prefix("!=").map_or_else(
                || value.strip_prefix('=').unwrap_or(value).trim().to_owned(),
                |rest| format!("!{}", rest.trim()),
            );
            let column = columns.iter().find(|column| column.name == name.trim());
            let column = column.ok_or_else(|| unknown_column("filter", name, columns))?;
            if value.is_empty() {
                return Err(Error::Usage(message!("usage-needs-value", argument = column.name)));
            }
            conditions.extend(filters::conditions(column, &value, &home).map_err(Error::Usage)?);
        }
        if conditions.len() > CONDITION_LIMIT {
            return Err(Error::Usage(message!("ui-too-many-filters", limit = CONDITION_LIMIT)));
        }
        Ok(conditions)
    }

    fn check(&self) -> Result<Option<String>> {
        let check = self.check.as_deref().map(check_named).transpose().map_err(Error::Usage)?;
        Ok(check.map(|check| check.id.to_owned()))
    }
}

/// The site's URLs, filtered and sorted on any column of the table `pages`, such as status, verdict, depth, inlinks, title, words, in_sitemap, clicks or googlebot_hits.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Pages {
    #[serde(flatten)]
    rows: RowFilter,
    /// Words to look for in the URL or the title.
    q: Option<String>,
    /// A column. With `-` before it, the highest come first.
    sort: Option<String>,
    /// The columns to return, in place of the usual few.
    #[serde(default)]
    columns: Vec<String>,
}

impl Request for Pages {
    type Response = Page<AnyRow>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        let snapshot = call.open_site()?;
        let sort = self.sort.as_deref().map(|name| name.trim_start_matches('-'));
        let selection = Selection {
            conditions: self.rows.conditions(pages::COLUMNS, &snapshot)?,
            check: self.rows.check()?,
            words: self.q,
            sort: sort
                .map(|name| Column::named(name).ok_or_else(|| unknown_column("sort", name, pages::COLUMNS)))
                .transpose()?,
            is_descending: self.sort.is_some_and(|name| name.starts_with('-')),
            ..Selection::default()
        };
        let mut names: Vec<&str> = self.columns.iter().flat_map(|names| names.split(',')).collect();
        if names.is_empty() {
            names = snapshot.usual_columns(&selection)?;
        }
        let columns =
            filters::columns_named(names).map_err(|name| unknown_column("columns", name, pages::COLUMNS))?;
        let reader = snapshot.pages(call.text())?;
        call.page().fill(reader.count(&selection)? as usize, |page| {
            page.columns(&columns.iter().map(|column| column.name).collect::<Vec<_>>())?;
            let rows = reader.rows(&selection, &columns, page.offset as u64, page.limit as u64)?;
            rows.iter().try_for_each(|row| page.row(row))
        })
    }
}

/// The links between URLs, filtered on source, target, anchor, kind, follow, position, internal or the target's status.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Links {
    #[serde(flatten)]
    rows: RowFilter,
}

impl Request for Links {
    type Response = Page<AnyRow>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        let snapshot = call.open_site()?;
        let selection = LinkSelection {
            conditions: self.rows.conditions(links::COLUMNS, &snapshot)?,
            check: self.rows.check()?,
        };
        let links = snapshot.links(&selection)?;
        call.page().of_query(|page| links.export(page))
    }
}

/// A whole table.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Export {
    table: Id<Table>,
}

impl Request for Export {
    type Response = Page<AnyRow>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        let snapshot = call.open_with(|app| app.open(usual_crawl(self.table.0)))?;
        call.page().of_query(|page| snapshot.export(self.table.0, page))
    }
}

/// The rows of one SQLite statement that only reads. It is stopped after 30 s. The main tables are pages, links, findings, hits and queries.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Sql {
    /// As in `select verdict, count(*) as urls from pages group by 1`.
    query: String,
}

impl Request for Sql {
    const EFFECT: Effect = Effect::ReadsText;
    type Response = Page<AnyRow>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        let snapshot = call.open_with(|app| app.open(CrawlChoice::Latest))?;
        call.page().of_query(|page| snapshot.query(&self.query, SQL_TIMEOUT, page))
    }
}

/// The tables that SQL can read, each with its columns.
#[derive(Deserialize, JsonSchema)]
pub(super) struct SqlSchema {}

impl Request for SqlSchema {
    type Response = Page<AnyRow>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        let query = format!(
            "SELECT t.value AS \"table\", (SELECT group_concat(name, ', ') FROM pragma_table_info(t.value)) AS columns FROM json_each('{}') t",
            serde_json::json!(Table::VARIANTS)
        );
        Sql { query }.run(call)
    }
}

/// The values that CSS selectors or regular expressions find in the stored pages.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Extract {
    /// CSS selectors.
    #[serde(default)]
    css: Vec<String>,
    /// Regular expressions, run over the HTML.
    #[serde(default)]
    regex: Vec<String>,
    /// Return this attribute of the selected elements, and not their text.
    attr: Option<String>,
    /// Return their HTML.
    #[serde(default)]
    html: bool,
    /// Read pages as they were served, before their scripts ran.
    #[serde(default)]
    raw: bool,
    /// Only the URLs that match one of these regular expressions.
    #[serde(default)]
    include: Vec<String>,
}

impl Request for Extract {
    type Response = Page<ExtractRow>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        let Extract { css, regex, attr, html, raw, include } = self;
        if css.is_empty() && regex.is_empty() {
            return Err(Error::Usage(message!("usage-missing", argument = "css | regex")));
        }
        let request = ExtractRequest { css, regex, attr, html, raw, include };
        let extraction = request.compile()?;
        let snapshot = call.open_with(|app| app.open_analysed(CrawlChoice::Latest))?;
        call.page().counting_up_to(VALUES_COUNTED, |page| {
            let totals = snapshot.extract(&extraction, |found| {
                ExtractRow::all(found).try_for_each(|row| page.push(|| Ok(row)))
            })?;
            call.note_all(totals.remarks());
            Ok(())
        })
    }
}

/// When each URL is due for a recrawl, and why.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Schedule {
    /// Only those that are due.
    #[serde(default)]
    due: bool,
}

impl Request for Schedule {
    type Response = Page<ScheduleRow>;

    fn run(self, call: &Call) -> Result<Self::Response> {
        let page = call.page();
        let request = ScheduleRequest { only_due: self.due, limit: Some(page.offset + page.limit) };
        let schedule = call.open_with(|app| app.open(CrawlChoice::Site))?.schedule(&request)?;
        page.fill(if self.due { schedule.due } else { schedule.total }, |page| {
            schedule
                .visits
                .iter()
                .skip(page.offset)
                .try_for_each(|visit| page.push(|| Ok(ScheduleRow::of(visit, call.text()))))
        })
    }
}
