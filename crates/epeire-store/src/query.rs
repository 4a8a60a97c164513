//! The public tables, and users' own SQL over them.

use std::time::{Duration, Instant};

use epeire_model::{Cell, CrawlId, ReachFlags, State, Table};
use epeire_text::Text;
use rusqlite::fallible_iterator::FallibleIterator;
use rusqlite::functions::FunctionFlags;
use rusqlite::hooks::{AuthAction, AuthContext, Authorization};
use rusqlite::limits::Limit;
use rusqlite::types::ValueRef;
use rusqlite::{Batch, ErrorCode, Statement};

use crate::traffic::google;
use crate::{Result, Store, StoreError, links_table, patterns};

const LINK_COLUMNS: &str = "(SELECT url FROM urls WHERE id = l.target) AS target, l.anchor, l.kind, l.follow, l.position,
    ifnull(
        (SELECT status FROM responses WHERE crawl = (SELECT crawl FROM latest) AND url = l.target),
        (SELECT outcome ->> 'status' FROM outbound_checks WHERE crawl = (SELECT crawl FROM latest) AND url = l.target)
    ) AS status";
const LINK_JOIN: &str = "CROSS JOIN documents d ON d.id = s.document CROSS JOIN unpack_links(d.edges, CAST(decompressed(d.anchors) AS BLOB)) l";

/// `l.image` is an `ImageUse`.
const IMAGE_COLUMNS: &str =
    "(SELECT url FROM urls WHERE id = l.target) AS url, iif(l.image = 1, l.anchor, NULL) AS alt,
    r.status, r.content_type, iif(r.status IS NULL, NULL, r.size) AS bytes, v.verdict";
const IMAGE_JOIN: &str =
    "CROSS JOIN documents d ON d.id = s.document CROSS JOIN unpack_links(d.edges, CAST(decompressed(d.anchors) AS BLOB)) l
    LEFT JOIN responses r ON r.crawl = (SELECT crawl FROM latest) AND r.url = l.target
    LEFT JOIN verdicts v ON v.crawl = (SELECT crawl FROM latest) AND v.url = l.target
    WHERE l.image > 0";

/// SQLite has no booleans, so 0 and 1 are shown as such in the columns of these names.
const BOOLEAN_COLUMNS: [&str; 6] =
    ["eligible", "in_sitemap", "follow", "rendered", "google_indexed", "changed_since_google"];

/// In bytes. A query that makes a larger value would take a server's memory.
const VALUE_LIMIT: i32 = 64 << 20;

/// Takes rows as they are read.
pub trait RowSink {
    type Error: From<StoreError>;

    fn columns(&mut self, names: &[&str]) -> std::result::Result<(), Self::Error>;
    fn row(&mut self, cells: &[Cell]) -> std::result::Result<(), Self::Error>;
}

impl Store {
    /// A whole table, in an order that does not depend on timing.
    pub fn export<S: RowSink>(
        self,
        crawl: Option<CrawlId>,
        table: Table,
        text: &'static Text,
        sink: &mut S,
    ) -> std::result::Result<(), S::Error> {
        self.define_tables(crawl, text)?;
        let sql = match table {
            // Sorting the sources alone spares a sort of every link.
            Table::Links => format!(
                "WITH s AS MATERIALIZED (SELECT * FROM link_sources ORDER BY url LIMIT -1) SELECT s.url AS source, {LINK_COLUMNS} FROM s {LINK_JOIN}"
            ),
            Table::Images => format!(
                "WITH s AS MATERIALIZED (SELECT * FROM page_documents ORDER BY url LIMIT -1) SELECT s.url AS page, {IMAGE_COLUMNS} FROM s {IMAGE_JOIN}"
            ),
            Table::Queries => "SELECT * FROM queries ORDER BY url, clicks DESC, query".to_owned(),
            Table::Findings => {
                "SELECT * FROM findings ORDER BY severity = 'notice', severity, 1, 3, 4".to_owned()
            }
            Table::Headings
            | Table::History
            | Table::Traps
            | Table::Visits
            | Table::Differences
            | Table::Problems
            | Table::StructuredData
            | Table::Duplicates => {
                format!("SELECT * FROM {} ORDER BY 1, 2, 3, 4", <&str>::from(table))
            }
            _ => format!("SELECT * FROM {} ORDER BY 1", <&str>::from(table)),
        };
        let statement = self.db.prepare(&sql).map_err(StoreError::from)?;
        stream(statement, [], sink, StoreError::from)
    }

    /// Runs one statement that only reads. It is stopped after `patience`: a long reader makes a crawl's log grow.
    pub fn query<S: RowSink>(
        mut self,
        crawl: Option<CrawlId>,
        sql: &str,
        patience: Duration,
        text: &'static Text,
        sink: &mut S,
    ) -> std::result::Result<(), S::Error> {
        let explain = |error: rusqlite::Error| match (error.sqlite_error_code(), error) {
            (Some(ErrorCode::AuthorizationForStatementDenied), _) => StoreError::QueryWrites,
            (Some(ErrorCode::OperationInterrupted), _) => {
                StoreError::QueryTooSlow { seconds: patience.as_secs() }
            }
            (_, error @ rusqlite::Error::SqlInputError { .. })
            | (Some(ErrorCode::Unknown | ErrorCode::TooBig) | None, error) => StoreError::bad_query(error),
            (_, error) => error.into(),
        };
        self.define_tables(crawl, text)?;
        self.db.set_limit(Limit::SQLITE_LIMIT_LENGTH, VALUE_LIMIT).map_err(explain)?;
        self.db.authorizer(Some(only_reads)).map_err(explain)?;
        let deadline = Instant::now() + patience;
        self.db.progress_handler(10_000, Some(move || Instant::now() > deadline)).map_err(explain)?;

        let mut statements = Batch::new(&self.db, sql);
        match (statements.next().map_err(explain)?, statements.next().map_err(explain)?) {
            (Some(statement), None) if statement.readonly() => stream(statement, [], sink, explain),
            _ => Err(StoreError::QueryWrites.into()),
        }
    }

    fn define_tables(&self, crawl: Option<CrawlId>, text: &'static Text) -> Result<()> {
        define_words(&self.db, Some(text))?;
        self.define_views(&crawl.map_or("SELECT NULL".to_owned(), |crawl| format!("SELECT {}", crawl.0)))?;
        Ok(self.db.execute_batch("PRAGMA query_only = ON")?)
    }

    pub(crate) fn define_views(&self, crawl: &str) -> Result<()> {
        self.define_decompressed()?;
        links_table::register(&self.db)?;
        crate::logs::register(&self.db)?;
        crate::structured_data::register(&self.db)?;
        let traffic = self.traffic_data()?;
        let is_indexed = google::is_indexed(&traffic);
        let [page_queries, site_queries] = [traffic.page_queries, traffic.site_queries]
            .map(|import| import.map_or(0, |import| import.id.0).to_string());
        let views = include_str!("views.sql")
            .replace("{CRAWL}", crawl)
            .replace("{PAGE_QUERIES}", &page_queries)
            .replace("{SITE_QUERIES}", &site_queries)
            .replace("{QUERY_SUMS}", crate::traffic::QUERY_SUMS)
            .replace("{HAS_REFERRERS}", &self.logs_have_referrers()?.to_string())
            .replace("{PAGE}", &ReachFlags::PAGE.bits().to_string())
            .replace("{DOCUMENT}", &ReachFlags::DOCUMENT.bits().to_string())
            .replace("{OUTSIDE}", &(State::Outside as u8).to_string())
            .replace("{TRAPS}", &patterns::traps_sql("(SELECT crawl FROM latest)"))
            .replace("{HTML}", &(epeire_page::Media::Html as u8).to_string())
            .replace("{GOOGLE_INDEXED}", &is_indexed)
            .replace("{CHANGED_SINCE_GOOGLE}", google::HAS_CHANGED)
            .replace("{IMAGE_COLUMNS}", IMAGE_COLUMNS)
            .replace("{IMAGE_JOIN}", IMAGE_JOIN)
            .replace("{LINK_COLUMNS}", LINK_COLUMNS)
            .replace("{LINK_JOIN}", LINK_JOIN);
        Ok(self.db.execute_batch(&views)?)
    }
}

/// `in_words(topic, event)`. With no language, it leaves the event as it is.
pub(crate) fn define_words(db: &rusqlite::Connection, text: Option<&'static Text>) -> Result<()> {
    Ok(db.create_scalar_function("in_words", 2, FunctionFlags::SQLITE_DETERMINISTIC, move |call| {
        let [topic, json] = [0, 1].map(|at| call.get_raw(at).as_str().ok());
        let (Some(text), Some(topic)) = (text, topic) else { return Ok(json.map(str::to_owned)) };
        Ok(json
            .and_then(|json| serde_json::from_str::<serde_json::Value>(json).ok())
            .map(|event| text.describe(topic, &event)))
    })?)
}

fn only_reads(context: AuthContext) -> Authorization {
    const DESCRIBING: [&str; 5] =
        ["table_info", "table_xinfo", "table_list", "integrity_check", "quick_check"];
    match context.action {
        AuthAction::Select
        | AuthAction::Read { .. }
        | AuthAction::Function { .. }
        | AuthAction::Recursive => Authorization::Allow,
        AuthAction::Pragma { pragma_name, .. }
            if DESCRIBING.contains(&pragma_name.to_ascii_lowercase().as_str()) =>
        {
            Authorization::Allow
        }
        _ => Authorization::Deny,
    }
}

pub(crate) fn stream<S: RowSink>(
    mut statement: Statement,
    values: impl rusqlite::Params,
    sink: &mut S,
    explain: impl Fn(rusqlite::Error) -> StoreError,
) -> std::result::Result<(), S::Error> {
    let names: Vec<&str> = statement.column_names().collect();
    let booleans: Vec<bool> = names.iter().map(|name| BOOLEAN_COLUMNS.contains(name)).collect();
    sink.columns(&names)?;
    let mut rows = statement.query(values).map_err(&explain)?;
    while let Some(row) = rows.next().map_err(&explain)? {
        let cell = |(column, &is_boolean): (usize, &bool)| match row.get_ref_unwrap(column) {
            ValueRef::Null => Cell::Null,
            ValueRef::Integer(number @ 0..=1) if is_boolean => Cell::Bool(number == 1),
            ValueRef::Integer(number) => Cell::Integer(number),
            ValueRef::Real(number) => Cell::Real(number),
            ValueRef::Text(bytes) => Cell::Text(String::from_utf8_lossy(bytes)),
            ValueRef::Blob(bytes) => {
                Cell::Text(bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>().into())
            }
        };
        sink.row(&booleans.iter().enumerate().map(cell).collect::<Vec<_>>())?;
    }
    Ok(())
}
