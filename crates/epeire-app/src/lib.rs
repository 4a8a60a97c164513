//! Every operation of Epeire, as a typed request and a serialisable response.
//!
//! Internal to Epeire: this API changes without notice. The terminal and the web UI parse, call and display.
//!
//! An [`App`] says which project, crawl and language an operation is for, and who watches it. Operations that read
//! a project are methods of a [`Snapshot`], from [`App::open`]. Requests derive `clap::Args`, so that a flag, a key
//! of `epeire.toml` and a field of a form are declared once.

#[macro_use]
extern crate epeire_text;

pub mod accept;
pub mod access_token;
mod alerts;
pub mod api;
mod app;
pub mod arguments;
pub mod audit;
pub mod bots;
pub mod crawl;
mod demo;
pub mod diff;
pub mod doctor;
mod error;
mod events;
pub mod export;
pub mod extract;
pub mod files;
pub mod filters;
pub mod input;
pub mod inspect;
pub mod jobs;
pub mod links;
pub mod logs;
mod network;
pub mod recheck;
pub mod redirects;
mod rich_results;
pub mod robots;
pub mod rows;
pub mod schedule;
pub mod search;
pub mod settings;
pub mod sitemap;
mod snapshot;
pub mod spelling;
mod storage;
pub mod traffic;
mod trends;

pub use app::{App, Options, latest_project_here};
pub use demo::Demo;
pub use epeire_store::{Project, StoreError};
pub use error::{Error, ErrorKind, Result};
pub use events::{Event, Observer, Step};
pub use snapshot::{Caveat, CrawlChoice, PageVersions, Snapshot};

/// The flat copy of `pages` that the UI filters and sorts.
pub mod pages {
    pub use epeire_store::pages_cache::{
        Aggregate, COLUMNS, CauseKey, Column, Condition, FindingFilter, FindingList, Kind, Reader, Selection,
        Test,
    };
}
