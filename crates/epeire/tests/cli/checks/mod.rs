//! The checks that depend on the network, on settings or on an earlier crawl. Those that need a browser are with its
//! tests, and the others in `epeire-audit`.

mod budget;
mod duplicates;
mod hreflang;
mod links;
mod mobile;
mod responses;
mod robots;
mod sitemaps;

use std::path::Path;

use epeire_audit::{Check, FAMILIES};
use epeire_text::Language;

use crate::support::audit::*;
use crate::support::*;

fn canonical(to: &str) -> String {
    format!("<link rel=canonical href='{to}'>")
}

fn robots_meta(rules: &str) -> String {
    format!("<meta name=robots content='{rules}'>")
}

fn sitemap(paths: &str) -> Reply {
    Reply::typed("application/xml", urlset(paths.split_whitespace().map(|path| format!("ORIGIN{path}"))))
}

#[test]
fn a_sound_site_draws_no_finding() {
    let site = site_with("", |request| {
        let path = request.path.as_str();
        let alternates =
            "<link rel=alternate hreflang=en href=ORIGIN/a><link rel=alternate hreflang=fr href=ORIGIN/b>";
        let head = canonical(&format!("ORIGIN{path}")) + if path == "/" { "" } else { alternates };
        Some(match path {
            _ if request.header("if-none-match").is_some() => Reply::status(304),
            "/robots.txt" => Reply::text("User-agent: *\nDisallow: /cart\nSitemap: ORIGIN/sitemap.xml"),
            "/sitemap.xml" => sitemap("/ /a /b"),
            "/logo.png" | "/favicon.ico" => Reply::typed("image/png", "png"),
            "/" | "/a" | "/b" => sound(
                path,
                &head,
                &(anchors("/ /a /b /cart").replace("more", "Teas") + "<img src=/logo.png alt=Logo>"),
            )
            .header("ETag", "\"1\""),
            _ => return None,
        })
    });
    assert_eq!(Findings::of(&site, "--compare-desktop").rows, [] as [Value; 0]);
}

#[test]
fn every_check_has_a_case_in_which_it_fires() {
    let tests = ["tests", "../epeire-audit/src/checks/tests"]
        .map(|folder| crate::messages::sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)))
        .concat();
    let fires = regex::Regex::new(r#"\(\s*"([a-z0-9-]+)",\s*"(/|http)"#).unwrap();
    let tested: Vec<&str> = fires.captures_iter(&tests).map(|case| case.get(1).unwrap().as_str()).collect();
    assert_eq!(
        Check::all().map(|check| check.id).filter(|id| !tested.contains(id)).collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn the_manual_lists_every_check() {
    let opening =
        "# Checks\n\nGenerated from the code. [The audit](audit.md) says how to run, tune and mute them.\n";
    let columns = "Check | Severity | Why it matters | How to fix it | Basis";
    assert_generated("checks.md", &list_of_checks(Language::En, opening, columns));
    let opening = "# Contrôles\n\nCette page est générée à partir du code. Le [guide](tasks.md) montre comment mener un audit, et le \
                   [glossaire](glossary.md) définit les termes.\n";
    let columns = "Contrôle | Gravité | Pourquoi c’est important | Comment corriger | Fondement";
    assert_generated("fr/checks.md", &list_of_checks(Language::Fr, opening, columns));
}

fn list_of_checks(language: Language, opening: &str, columns: &str) -> String {
    let text = language.text();
    let mut page = opening.to_owned();
    for family in FAMILIES {
        page += &format!(
            "\n## {}\n\n| {columns} |\n|---|---|---|---|---|\n",
            text.describe("family", &family.id)
        );
        for check in family.checks {
            let [title, impact, remedy] = ["check", "impact", "remedy"]
                .map(|topic| text.describe(topic, &check.id).replace('<', "&lt;").replace('*', "\\*"));
            let basis = match json!(check.basis)["source"].as_str() {
                Some(source) => format!(
                    "[{}](https://developers.google.com/{source})",
                    text.describe("rests", &check.basis)
                ),
                None => text.describe("rests", &check.basis),
            };
            page += &format!(
                "| `{}`: {title} | {} | {impact} | {remedy} | {basis} |\n",
                check.id,
                text.describe("severity", &check.severity)
            );
        }
    }
    page
}
