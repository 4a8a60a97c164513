//! The demo: two crawls of a made-up shop, a month of its logs, and its traffic.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use epeire_crawl::Pace;
use epeire_demo::{Shop, logs, traffic};
use epeire_logs::Dns;
use epeire_store::Project;

use crate::accept::FindingChoice;
use crate::crawl::{ChromeOptions, CrawlOptions, CrawlRequest};
use crate::files::{create_folder, replace_file};
use crate::logs::{ImportRequest, VerificationOptions};
use crate::settings::check_named;
use crate::traffic::TrafficImportRequest;
use crate::{App, CrawlChoice, Error, Observer, Result};

const USUAL_FOLDER: &str = "demo.epeire";

/// The shop answers for as long as this lasts, so that the UI can fetch its pages again.
pub struct Demo {
    pub project: Project,
    _shop: Shop,
}

/// Shows nothing of a step, and lets it be cancelled.
struct Silent(Arc<dyn Observer>);

impl Observer for Silent {
    fn allow_cancelling(&self) {
        self.0.allow_cancelling();
    }

    fn is_cancelled(&self) -> bool {
        self.0.is_cancelled()
    }
}

impl App {
    /// What the environment says of real sites, such as a proxy or a password, is not for this one.
    pub fn demo(&self, chrome: ChromeOptions) -> Result<Demo> {
        let project = self.project_or(Some(USUAL_FOLDER.into()))?;
        let folder = project.begin_demo()?;
        let shop = Shop::open()
            .map_err(|error| Error::Failed(message!("error-listen", detail = error.to_string())))?;
        self.note(message!("demo-begins", url = shop.origin()));
        let silent = self.with_observer(Arc::new(Silent(Arc::clone(&self.observer))));

        let options = CrawlOptions {
            start: vec![shop.origin()],
            pace: Some(Pace::Max),
            resolve: vec![shop.resolution()],
            ..CrawlOptions::default()
        };
        let request = CrawlRequest { options, chrome, ..CrawlRequest::default() };
        silent.crawl(request.clone(), &mut |_| Ok(()))?;
        // Before the second crawl, which then fetches the URLs that only backlinks name.
        for files in write_traffic(&folder.join("made-up-traffic"), &shop.origin())? {
            silent
                .import_traffic(&TrafficImportRequest { files: vec![files], is_upload: false })?
                .outcome()?;
        }
        shop.redesign();
        silent.crawl(request, &mut |_| Ok(()))?;

        let log = folder.join("made-up-access.log");
        let ranges = folder.join("made-up-ranges");
        replace_file(&log, logs::month(jiff::Timestamp::now()).as_bytes())?;
        write_ranges(&ranges)?;
        let verification =
            VerificationOptions { ranges: Some(ranges), dns: Some(Dns::Off), trusted_proxy: Vec::new() };
        silent
            .import_logs(ImportRequest { files: vec![log], verification, ..ImportRequest::default() })?
            .outcome()?;
        let reprint = FindingChoice {
            check: check_named("canonical-off-site").map_err(Error::Failed)?,
            url: Some(epeire_demo::SYNDICATED),
            cause: None,
        };
        silent.open_analysed(CrawlChoice::Site)?.accept(&reprint, epeire_demo::SYNDICATION_NOTE)?;
        Ok(Demo { project, _shop: shop })
    }
}

/// A folder for each export.
fn write_traffic(parent: &Path, origin: &str) -> Result<Vec<PathBuf>> {
    let write = |export: traffic::Export| {
        let folder = parent.join(export.folder);
        create_folder(&folder)?;
        export
            .files
            .iter()
            .try_for_each(|(name, table)| replace_file(&folder.join(name), table.as_bytes()))?;
        Ok(folder)
    };
    traffic::exports(origin, jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::now()).date())
        .into_iter()
        .map(write)
        .collect()
}

fn write_ranges(folder: &Path) -> Result {
    create_folder(folder)?;
    logs::ranges()
        .try_for_each(|(name, block)| replace_file(&folder.join(format!("{name}.txt")), block.as_bytes()))
}
