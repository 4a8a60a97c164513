//! Where Chrome or Chromium is installed.

use std::env::var_os;
use std::path::{Path, PathBuf};

use epeire_model::RenderOutcome;

const NAMES: [&str; 7] = [
    "google-chrome-stable",
    "google-chrome",
    "chromium",
    "chromium-browser",
    "chrome",
    "microsoft-edge-stable",
    "microsoft-edge",
];
const FLATPAKS: [&str; 3] = ["com.google.Chrome", "org.chromium.Chromium", "com.microsoft.Edge"];
const FLATPAK_EXPORTS: &str = "flatpak/exports/bin";

/// The one that the user chose, or else the first on the `PATH` or in a usual place.
pub fn program(chosen: Option<&Path>) -> Result<PathBuf, RenderOutcome> {
    match chosen {
        Some(chosen) => which::which(chosen)
            .map_err(|_| RenderOutcome::NoSuchBrowser { path: chosen.display().to_string() }),
        None => NAMES
            .into_iter()
            .map(PathBuf::from)
            .chain(usual_places())
            .find_map(|name| which::which(name).ok())
            .ok_or(RenderOutcome::NoBrowser),
    }
}

fn home() -> Option<PathBuf> {
    std::env::home_dir()
}

/// The first file in every folder, then the second.
fn within(folders: &[PathBuf], files: &[&str]) -> Vec<PathBuf> {
    files.iter().flat_map(|file| folders.iter().map(move |folder| folder.join(file))).collect()
}

fn usual_places() -> Vec<PathBuf> {
    if cfg!(windows) {
        let roots = ["ProgramFiles", "ProgramFiles(x86)", "LocalAppData"].into_iter().filter_map(var_os);
        let files = [
            r"Google\Chrome\Application\chrome.exe",
            r"Chromium\Application\chrome.exe",
            r"Microsoft\Edge\Application\msedge.exe",
        ];
        return within(&roots.map(PathBuf::from).collect::<Vec<_>>(), &files);
    }
    if cfg!(target_os = "macos") {
        let roots = home().into_iter().chain(["/".into()]).map(|root| root.join("Applications"));
        let files = [
            "Google Chrome.app/Contents/MacOS/Google Chrome",
            "Chromium.app/Contents/MacOS/Chromium",
            "Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
        ];
        return within(&roots.collect::<Vec<_>>(), &files);
    }
    let folders =
        ["/usr/bin", "/usr/local/bin", "/opt/google/chrome", "/snap/bin", "/var/lib/snapd/snap/bin"];
    let own_data =
        var_os("XDG_DATA_HOME").map(PathBuf::from).or(home().map(|home| home.join(".local/share")));
    let exports = own_data.into_iter().chain(["/var/lib".into()]).map(|data| data.join(FLATPAK_EXPORTS));
    [within(&folders.map(PathBuf::from), &NAMES), within(&exports.collect::<Vec<_>>(), &FLATPAKS)].concat()
}

/// A snap or a Flatpak has a temporary folder of its own. This is one that it shares with Epeire.
pub(crate) fn folder_if_confined(program: &Path) -> Option<PathBuf> {
    let folder = program.parent()?;
    let name = program.file_name()?;
    if folder.ends_with("snap/bin") {
        Some(home()?.join("snap").join(name).join("common"))
    } else if folder.ends_with(FLATPAK_EXPORTS) {
        Some(home()?.join(".var/app").join(name).join("cache"))
    } else {
        None
    }
}
