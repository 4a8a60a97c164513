//! What this machine has of the things that Epeire uses. It makes no request.

use std::path::{Path, PathBuf};

use clap::Args;
use epeire_crawl::{Browsing, parse_proxy};
use epeire_logs::ranges::Ranges;
use epeire_text::Message;
use serde::Serialize;
use strum::VariantNames;

use crate::crawl::ChromeOptions;
use crate::logs::usual_ranges_folder;
use crate::{App, storage};

/// A crawl of many hosts has this many open.
#[cfg(unix)]
const ENOUGH_FILES: u64 = 1024;
/// A project of about 100,000 pages.
const ENOUGH_MEGABYTES: u64 = 2000;

#[derive(Args)]
pub struct DoctorRequest {
    #[arg(long, value_name = "DIR", env = "EPEIRE_RANGES")]
    pub ranges: Option<PathBuf>,
    #[arg(long, value_name = "URL", env = "EPEIRE_PROXY")]
    pub proxy: Option<String>,
    #[command(flatten)]
    pub chrome: ChromeOptions,
}

#[derive(Clone, Copy, Serialize, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Subject {
    Browser,
    IpRanges,
    OpenFiles,
    Proxy,
    Disk,
    Folder,
}

pub struct Diagnosis {
    pub subject: Subject,
    pub is_fine: bool,
    /// With what to do, if it is not fine.
    pub detail: Message,
}

/// `Err` is a warning.
type Finding = Result<Message, Message>;

impl App {
    pub fn doctor(&self, request: &DoctorRequest) -> Vec<Diagnosis> {
        let folder = self.options.project.clone().or(std::env::current_dir().ok()).unwrap_or_default();
        let is_safe = || message!("doctor-folder-local", path = folder.to_string_lossy());
        let mut all =
            vec![(Subject::Browser, browser(&request.chrome)), (Subject::IpRanges, ranges(request))];
        all.extend(open_files().map(|finding| (Subject::OpenFiles, finding)));
        all.extend(self.proxies(request).into_iter().map(|finding| (Subject::Proxy, finding)));
        all.push((Subject::Disk, disk(&folder)));
        all.push((Subject::Folder, storage::risk_of(&folder).map_or_else(|| Ok(is_safe()), Err)));
        let diagnosis = |(subject, finding): (_, Finding)| Diagnosis {
            subject,
            is_fine: finding.is_ok(),
            detail: finding.unwrap_or_else(|warning| warning),
        };
        all.into_iter().map(diagnosis).collect()
    }

    fn proxies(&self, request: &DoctorRequest) -> Vec<Finding> {
        let environment = self.environment_proxies();
        let variables: Vec<(&str, &str)> =
            match request.proxy.as_deref().filter(|typed| !typed.trim().is_empty()) {
                Some(typed) => vec![("EPEIRE_PROXY", typed)],
                None => environment.variables().collect(),
            };
        if variables.is_empty() {
            return vec![Ok(message!("doctor-no-proxy"))];
        }
        // Only its origin is shown: the rest may hold a password.
        let describe = |(variable, value): (&str, &str)| match parse_proxy(value.trim()) {
            Some(url) => Ok(message!(
                "doctor-proxy",
                variable = variable,
                address = url.origin().ascii_serialization()
            )),
            None => Err(message!("doctor-bad-proxy", variable = variable)),
        };
        variables.into_iter().map(describe).collect()
    }
}

/// It is started, since one that is found may still lack a library or its sandbox.
fn browser(options: &ChromeOptions) -> Finding {
    let browsing = Browsing { chrome: options.into(), ..Browsing::default() };
    epeire_render::find_browser(browsing.chrome.program.as_deref())
        .and_then(|program| epeire_crawl::check_browser(&browsing).map(|()| program))
        .map(|program| message!("doctor-browser", path = program.to_string_lossy()))
        .map_err(|cause| cause.explain("doctor-no-browser"))
}

fn ranges(request: &DoctorRequest) -> Finding {
    let folder = request.ranges.clone().or_else(usual_ranges_folder).unwrap_or_default();
    match Ranges::read(&folder).unwrap_or_default().count_and_outdated(epeire_logs::today()) {
        (0, _) => Err(message!("doctor-no-ranges")),
        (count, 0) => Ok(message!("doctor-ranges", count = count, path = folder.to_string_lossy())),
        (count, outdated) => Err(message!("doctor-old-ranges", count = count, outdated = outdated)),
    }
}

#[cfg(unix)]
fn open_files() -> Option<Finding> {
    let limit = rustix::process::getrlimit(rustix::process::Resource::Nofile).current?;
    Some(match limit >= ENOUGH_FILES {
        true => Ok(message!("doctor-files", limit = limit)),
        false => Err(message!("doctor-few-files", limit = limit, enough = ENOUGH_FILES)),
    })
}

/// Windows has no limit that a crawl could meet.
#[cfg(windows)]
fn open_files() -> Option<Finding> {
    None
}

fn disk(folder: &Path) -> Finding {
    let bytes =
        fs4::available_space(storage::existing_part(folder).unwrap_or_default()).map_err(|error| {
            message!("error-read", path = folder.to_string_lossy(), detail = error.to_string())
        })?;
    match bytes / 1_000_000 {
        megabytes @ ..ENOUGH_MEGABYTES => Err(message!("doctor-little-disk", megabytes = megabytes)),
        megabytes => Ok(message!("doctor-disk", gigabytes = megabytes / 1000)),
    }
}
