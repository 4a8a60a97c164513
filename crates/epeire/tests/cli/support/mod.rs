pub mod apache;
pub mod audit;
pub mod nats;
pub mod nginx;
mod site;
pub mod ui;
mod user;

use std::io::Write;
use std::time::{Duration, Instant};

pub use serde_json::{Value, json};
pub use site::{Reply, Request, Site};
pub use ui::Ui;
pub use user::{Pages, Ran, User};

pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, content) in files {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes.as_ref()).unwrap();
    encoder.finish().unwrap()
}

/// A page that links to each of some addresses, separated by spaces. With none it shows a drawing, so it is not blank.
pub fn links(addresses: &str) -> Reply {
    if addresses.is_empty() {
        return Reply::html("<svg></svg>");
    }
    Reply::html(
        addresses.split_whitespace().map(|to| format!("<a href=\"{to}\">{to}</a> ")).collect::<String>(),
    )
}

/// Made-up words, the same for the same seed.
pub fn prose(seed: u64, words: usize) -> String {
    let mut random = fastrand::Rng::with_seed(seed);
    (0..words).map(|_| (0..7).map(|_| random.lowercase()).collect::<String>()).collect::<Vec<_>>().join(" ")
}

pub fn urlset(urls: impl IntoIterator<Item = String>) -> String {
    let entries: String = urls.into_iter().map(|url| format!("<url><loc>{url}</loc></url>")).collect();
    format!(
        "<?xml version=\"1.0\"?><urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">{entries}</urlset>"
    )
}

pub fn wait_until(mut is_true: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(120);
    while !is_true() {
        assert!(Instant::now() < deadline, "it never happened");
        std::thread::sleep(Duration::from_millis(2));
    }
}

/// A port on which nothing listens.
pub fn free_port() -> u16 {
    std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

#[track_caller]
pub fn assert_has(text: impl ToString, part: &str) {
    let text = text.to_string();
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

/// Compares a page of the manual with what the code gives, or rewrites it if `UPDATE_DOCS` is set.
pub fn assert_generated(name: &str, page: &str) {
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs").join(name);
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(&path, page).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == page, "docs/{name} is stale: UPDATE_DOCS=1 cargo test");
}

/// Each page of `/0` to `/(pages - 1)` links to ten more, and the home page is `/0`.
pub fn tree(pages: usize, delay: u64) -> Site {
    Site::new(move |request| match (request.path.as_str(), request.path[1..].parse::<usize>()) {
        ("/", _) | (_, Ok(_)) => {
            let first = request.path[1..].parse::<usize>().unwrap_or(0) * 10 + 1;
            links(&(first..pages.min(first + 10)).map(|n| format!("/{n} ")).collect::<String>()).after(delay)
        }
        _ => Reply::status(404),
    })
}

/// Presses Ctrl-C.
pub fn interrupt(child: std::process::Child) -> Ran {
    assert!(
        std::process::Command::new("kill")
            .args(["-INT", &child.id().to_string()])
            .status()
            .unwrap()
            .success()
    );
    Ran::of(child)
}
