//! What do we know? The project's database: schema, migrations, typed reads and writes.
//!
//! Internal to Epeire: this API changes without notice. The format on disk does not: see `schema`.

mod content;
mod crawls;
mod edges;
mod error;
mod frontier;
mod ids;
mod links_table;
mod project;
mod query;
mod responses;
mod robots;
mod schema;
mod sitemaps;
mod sql;
mod verdicts;

pub use content::{Body, Document};
pub use crawls::{Crawl, Plan, Stop};
pub use edges::Edge;
pub use error::{Result, StoreError};
pub use frontier::{Known, Reach, State};
pub use ids::{CrawlId, HostId, UrlId};
pub use project::{Project, Store, Writer};
pub use query::{Cell, RowSink, Table};
pub use responses::{Failure, Response, Stored};
pub use robots::{OWN_TOKEN, RobotsFile, RobotsOutcome};
pub use sitemaps::{SitemapFile, SitemapOutcome};
pub use verdicts::{Judgement, Reason, Tally, Verdict};
