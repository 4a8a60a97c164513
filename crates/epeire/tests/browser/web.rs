//! The web UI and the report in Chromium. The steps are in `web/`.

use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::Renderer;
use crate::support::*;

fn drive(script: &str, ui: &Ui, arguments: &[&str]) {
    let script = format!("{}/tests/browser/web/{script}.js", env!("CARGO_MANIFEST_DIR"));
    let ran = Command::new("node")
        .arg(script)
        .args([&ui.host, &ui.access_token])
        .args(arguments)
        .output()
        .expect("Node.js is installed");
    assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
}

#[test]
fn every_view_of_the_demo_works_and_is_accessible() {
    let user = Renderer::new();
    user.run("demo --no-open").exits(0);
    let ui = Ui::of(&user, "");
    drive("views", &ui, &[]);
    drive("tools", &ui, &[]);
}

#[test]
fn a_crawl_is_started_stopped_and_resumed_and_a_log_imported_with_no_terminal() {
    let site = tree(60, 0);
    let user = Renderer::new();
    user.write(
        "access.log",
        r#"192.0.2.1 - - [15/Sep/2026:10:00:00 +0000] "GET /1 HTTP/1.1" 200 5 "-" "Googlebot/2.1""#
            .to_owned()
            + "\n",
    );
    drive("jobs", &Ui::of(&user, ""), &[&site.url("/"), &user.path("access.log").to_string_lossy()]);
    assert_eq!(
        (user.rows("export crawls").len(), user.pages(&site).0.len(), user.rows("export hits").len()),
        (2, 60, 1)
    );
}

#[test]
fn a_french_export_leads_from_the_overview_to_the_broken_page_with_the_most_clicks() {
    let site = Site::of([("/", links("/a-perdue /z-th%C3%A9-%C3%A9puis%C3%A9"))]);
    let user = Renderer::new();
    user.crawl(&site, "").exits(0);
    let rows = [("/", 900), ("/a-perdue", 2), ("/z-thé-épuisé", 1200)]
        .map(|(path, clicks)| format!("\n{},{clicks},{},5%,4.2", site.url(path), clicks * 20));
    let files = [
        ("Pages.csv", format!("Pages les plus populaires,Clics,Impressions,CTR,Position{}", rows.concat())),
        ("Graphique.csv", "Date,Clics,Impressions,CTR,Position\n2025-11-01,2102,42040,5%,4.2".to_owned()),
        ("Filtres.csv", "Filtre,Valeur\nType de recherche,Web\nDate,Les 28 derniers jours".to_owned()),
    ];
    let path = user.path("example.com-Performance-on-Search-2025-11-03.zip");
    std::fs::write(&path, zipped(&files.each_ref().map(|(name, table)| (*name, table.as_bytes())))).unwrap();
    drive("traffic", &Ui::of(&user, ""), &[&path.to_string_lossy()]);
}

#[test]
fn an_unpacked_export_is_imported_listed_and_removed() {
    let site = tree(5, 0);
    let user = Renderer::new();
    user.crawl(&site, "").exits(0);
    drive("traffic_import", &Ui::of(&user, ""), &[&site.url("/")]);
}

#[test]
fn a_migration_is_mapped_and_checked_with_no_terminal() {
    let old = audit::site_of("/moved /astray /dropped", []);
    let new = audit::site_of(
        "/blog/moved /blog/astray /contact",
        [
            ("/blog/moved", audit::sound("/moved", "", "")),
            ("/blog/astray", audit::sound("/astray", "", "")),
            ("/astray", Reply::redirect(301, "/")),
        ],
    );
    let user = Renderer::new();
    user.crawl(&old, "-p old.epeire").exits(0);
    user.crawl(&new, "-p new.epeire").exits(0);
    drive("migration", &Ui::of(&user, "-p new.epeire"), &[]);
    assert_eq!(new.count("/dropped"), 1);
}

#[test]
fn a_consultant_finds_links_sets_up_the_project_and_makes_the_report_in_french() {
    let user = Renderer::new();
    user.run("demo --no-open").exits(0);
    let site = tree(3, 0);
    drive("consultant", &Ui::of(&user, ""), &[&site.url("/")]);
    assert_has(user.read("demo.epeire/epeire.toml"), "summary = \"Trois chantiers.\"");
}

#[test]
fn the_browser_is_opened_through_a_private_file_that_logs_it_in() {
    let user = Renderer::new();
    user.crawl(&tree(3, 0), "").exits(0);
    user.write(
        "browser",
        "#!/bin/sh\nprintf %s \"$1\" > arguments.part && /bin/mv arguments.part arguments\n",
    );
    std::fs::set_permissions(user.path("browser"), PermissionsExt::from_mode(0o755)).unwrap();
    let opener = User::new().with("BROWSER", user.path("browser").display());
    let mut child = opener.start(&format!("serve --port 0 -p {}", user.path("127.0.0.1.epeire").display()));
    let line = BufReader::new(child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    let ui = Ui { host: line.split('/').nth(2).unwrap().to_owned(), access_token: String::new(), child };
    wait_until(|| opener.path("arguments").exists());
    let opened = opener.read("arguments");
    let mode = std::fs::metadata(opened.trim_start_matches("file://")).unwrap().permissions().mode();
    assert!(!opened.contains("token") && mode & 0o77 == 0, "{opened}");
    drive("login", &ui, &[&opened]);
}

#[test]
fn markup_from_a_site_stays_text() {
    const MARKUP: &str =
        r#""'></title></textarea></pre><img class=planted src=x onerror=alert(1)><script>alert(2)</script>"#;
    let escaped = MARKUP.replace('<', "&lt;").replace('"', "&quot;");
    let page = format!(
        r#"<title>{escaped}</title><meta name=description content="{escaped}"><meta name=robots content="{escaped}">
        <link rel=canonical href="javascript:alert(3)"><h1>tea {escaped}</h1><a href="javascript:alert(4)">{escaped}</a>
        <a href="/">{escaped}</a> <a href="/{escaped}/x">{escaped}</a> <a href="/copy">{escaped}</a> <img class=planted src=y>"#
    );
    let site = Site::of([
        ("/", Reply::html(page.clone()).header("X-Note", MARKUP)),
        ("/copy", Reply::html(page)),
        (
            "/robots.txt",
            Reply::text(format!(
                "\n# {MARKUP}\nUser-agent: *\nDisallow: /no{MARKUP}\n{MARKUP}: x\nSitemap: javascript:alert(5)"
            )),
        ),
    ]);
    let user = Renderer::new();
    for _ in 0..2 {
        user.crawl(&site, "").exits(0);
    }
    user.run("report").exits(0);
    drive("markup", &Ui::of(&user, ""), &[MARKUP, &user.path("report.html").to_string_lossy()]);
}

#[test]
fn the_report_prints_on_a4_with_its_logo() {
    let user = Renderer::new();
    user.crawl(&tree(5, 0), "").exits(0);
    let logo = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/images/overview.png");
    user.run(&format!("report -o report.pdf --logo '{}'", logo.display())).exits(0);
    let pdf = String::from_utf8_lossy(&std::fs::read(user.path("report.pdf")).unwrap()).into_owned();
    assert!(pdf.starts_with("%PDF") && pdf.contains("/Subtype /Image"));
    assert!(regex::Regex::new(r"/MediaBox \[0 0 59[45][.\d]* 84[12][.\d]*\]").unwrap().is_match(&pdf));
}
