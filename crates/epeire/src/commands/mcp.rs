//! `epeire mcp`.

use std::path::PathBuf;

use clap::Args;
use epeire_app::api::{CrawlableSites, Service};
use epeire_app::crawl::ChromeOptions;
use epeire_app::input::typed_url;
use epeire_app::jobs::Workspace;
use epeire_app::{Error, Result};

use crate::context::Context;

#[derive(Args)]
pub struct Arguments {
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
    #[arg(long, value_name = "SITE")]
    allow_crawl: Vec<String>,
    #[command(flatten)]
    chrome: ChromeOptions,
}

pub fn run(context: &Context, Arguments { folder, allow_crawl, chrome }: Arguments) -> Result {
    if let Some(folder) = folder {
        std::env::set_current_dir(&folder).map_err(|error| {
            Error::Usage(message!("error-read", path = folder.to_string_lossy(), detail = error.to_string()))
        })?;
    }
    let sites = allow_crawl.iter().map(|typed| typed_url(typed)).collect::<Result<_>>()?;
    let app = &context.app;
    app.catalogue()?;
    // Among several projects, each call names its own.
    let project = if context.options.project.is_some() { Some(app.project()?) } else { app.project().ok() };
    let workspace = Workspace::new(app, project).into();
    epeire_mcp::serve(Service { workspace, chrome, sites: CrawlableSites::Only(sites) })
        .map_err(|error| Error::Failed(message!("mcp-failed", detail = error.to_string())))
}
