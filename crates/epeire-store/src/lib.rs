//! What do we know? The project's database: schema, migrations, typed reads and writes.
//!
//! Internal to Epeire: this API changes without notice. The format on disk does not: see `schema`.

mod content;
mod copies;
mod crawls;
mod decoys;
mod desktop;
mod edges;
mod error;
mod findings;
mod frontier;
mod ids;
mod links_table;
pub mod listing;
mod logs;
mod outbound;
mod patterns;
mod project;
mod query;
mod reasons;
mod renders;
mod responses;
mod robots;
mod schema;
mod sitemaps;
mod sql;
mod texts;
mod trials;
mod verdicts;
mod visits;

pub use content::{Body, Document, Prints};
pub use copies::{Likeness, Preference, Resemblance};
pub use crawls::{Crawl, Extent, Plan, Stop};
pub use decoys::Decoy;
pub use desktop::Desktop;
pub use edges::Edge;
pub use error::{Result, StoreError, is_out_of_files};
pub use findings::{Finding, NewFinding, Severity, Subject};
pub use frontier::{Known, Reach, State};
pub use ids::{ClientId, CrawlId, DocumentId, HostId, LogUrlId, UrlId};
pub use logs::{Client, Hit, LogDay, LogState, Names, NewClient, PageHits, Proof, Stretch, Verification};
pub use outbound::{LinkResult, Outbound};
pub use patterns::{Pattern, PatternId, Trap, TrapKind};
pub use project::{Project, Store, Writer};
pub use query::{Cell, RowSink, Table};
pub use reasons::{Reason, Verdict};
pub use renders::{
    Effect, Problem, Render, RenderMode, RenderOutcome, RenderTally, Renderable, Trouble, WhyRendered,
};
pub use responses::{Earlier, Failure, Response, Stored, WorkerName, header_map, stored_header};
pub use robots::{OWN_TOKEN, RobotsFile, RobotsOutcome};
pub use sitemaps::{Listing, SitemapFile, SitemapOutcome};
pub use texts::{TextEntry, TextSource};
pub use trials::{Fetch, Trial};
pub use verdicts::{Judged, Judgement, Tally};
pub use visits::{Candidate, Change, PastVisit, Sighting, Visits};
