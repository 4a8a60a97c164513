//! The commands of the manual's tasks and of both READMEs, run against sites on loopback.

use std::path::Path;

use crate::support::nats::{Nats, Running};
use crate::support::*;

const RANGES: &str =
    r#"{"creationTime": "2026-09-01T00:00:00.000000", "prefixes": [{"ipv4Prefix": "192.0.2.0/25"}]}"#;
const LOG: &str = "192.0.2.1 - - [15/Sep/2026:21:50:03 +0000] \"GET /cart/tea HTTP/1.1\" 200 12 \"-\" \
                   \"Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)\"\n";

fn read(name: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(name)).unwrap()
}

fn shop(path: &str) -> Reply {
    match path {
        "/" => links("/shop/sencha /shop/oolong /cart/tea /gone"),
        "/robots.txt" => Reply::text("User-agent: *\nDisallow: /admin/\n"),
        "/shop/sencha" => Reply::html(format!("<title>Sencha</title>A green tea. {}", prose(1, 200))),
        "/shop/oolong" => Reply::html(format!("<title>Oolong</title>{}", prose(2, 200))),
        "/cart/tea" => Reply::html(format!("<title>Cart</title>{}", prose(3, 200))),
        _ => Reply::status(404),
    }
}

fn staging(request: &Request) -> Reply {
    match request.path.as_str() {
        _ if request.header("authorization") != Some("Basic Y2xpZW50OnNlY3JldA==") => Reply::status(401),
        "/robots.txt" => Reply::text("User-agent: *\nDisallow: /\n"),
        "/" => links("/shop/sencha /cart/tea"),
        "/shop/oolong" => Reply::status(404),
        path => shop(path),
    }
}

/// Runs each indented command of a text in a new folder, and returns what they printed.
fn follow(text: &str) -> String {
    let live = Site::new(|request| shop(&request.path));
    let staging = Site::new(staging);
    let mirror = Site::new(|_| Reply::text(RANGES));
    let broker = Nats::new();
    let mut user = User::new();
    let mut printed = String::new();
    let mut workers = Vec::new();
    user.write("access.log", LOG);
    user.write("draft.txt", "User-agent: *\nDisallow: /cart/\n");
    user.write("old-urls.csv", live.url("/gone"));
    let pages =
        format!("Top pages,Clicks,Impressions\n{},300,900\n{},120,800", live.url("/"), live.url("/old"));
    user.write("performance.zip", zipped(&[("Pages.csv", pages.as_bytes())]));
    for line in text.lines().filter_map(|line| line.strip_prefix("    ")) {
        let line = line
            .replace("https://www.example.com", "www.example.com")
            .replace("www.example.com", &live.url(""))
            .replace("https://staging.example.com", &staging.url(""))
            .replace("--nats broker.example.com", &broker.flag())
            // Nothing may leave loopback.
            .replace("bots update", &format!("bots update --mirror {}", mirror.url("/")))
            .replace("logs import", "logs import --dns off");
        match line.split_once(' ').unwrap() {
            ("export", setting) => {
                let (variable, value) = setting.split_once('=').unwrap();
                user = user.with(variable, value);
            }
            ("unset", variable) => user = user.without(variable),
            ("epeire", command) if command.starts_with("worker") => {
                let command = command.replace('&', "--allow-private");
                workers.push(Running::of(&user, &command).once_it_says("is ready"));
            }
            ("epeire", command) if command.starts_with("serve") => {
                assert_has(Ui::of(&user, "").get("/pages"), "/shop/sencha");
            }
            ("epeire", command) => printed += &user.run(command).exits(0).out,
            (program, _) => assert!(["cargo", "npm", "pipx"].contains(&program), "{line}"),
        }
    }
    printed
}

#[test]
fn each_task_of_the_manual_gives_its_answer() {
    let answers = [
        ("Audit a site", "/gone"),
        ("Explain one page", "/shop/sencha"),
        ("Check a migration", "without one permanent redirect to an indexable page (1)"),
        ("Add Search Console", "120 clicks at stake out of 420"),
        ("Read logs", "verified"),
        ("Change robots.txt", "/cart/tea"),
        ("Watch a site", "No differences"),
        ("Use several machines", "requests"),
    ];
    let manual = read("docs/tasks.md");
    let commands = |text: &str| {
        text.lines().filter(|line| line.starts_with("    ")).map(str::to_owned).collect::<Vec<_>>()
    };
    assert_eq!(commands(&read("docs/fr/tasks.md")), commands(&manual));
    let tasks: Vec<&str> = manual.split("\n## ").skip(1).collect();
    assert_eq!(tasks.len(), answers.len());
    std::thread::scope(|scope| {
        for (task, (title, answer)) in tasks.iter().zip(answers) {
            assert!(task.starts_with(title), "{task}");
            scope.spawn(move || assert_has(follow(task), answer));
        }
    });
}

#[test]
fn the_commands_of_both_readmes_work() {
    for name in ["README.md", "README.fr.md"] {
        assert_has(follow(&read(name)), "/shop/sencha");
    }
}

/// Each with its path.
fn pages_of_the_manual() -> Vec<(std::path::PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let files =
        ["", "docs", "docs/fr"].into_iter().flat_map(|folder| std::fs::read_dir(root.join(folder)).unwrap());
    let pages =
        files.map(|entry| entry.unwrap().path()).filter(|path| path.extension() == Some("md".as_ref()));
    pages.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect()
}

/// The other pages name sites that a test cannot stand in for, so their commands are only parsed.
#[test]
fn every_command_of_the_manual_has_flags_that_exist() {
    let user = User::new();
    let mut count = 0;
    for (path, page) in pages_of_the_manual() {
        for line in
            page.lines().filter_map(|line| line.trim_start_matches([' ', '$']).strip_prefix("epeire "))
        {
            let Some(words) = shlex::split(line) else { continue };
            let words = words.iter().take_while(|word| !word.starts_with(['|', '>', '<', '&', '\\']));
            let command = shlex::try_join(words.map(String::as_str).chain(["--help"])).unwrap();
            let ran = user.run(&command);
            assert_eq!(ran.code, Some(0), "{}: {line}\n{}", path.display(), ran.err);
            count += 1;
        }
    }
    assert!(count > 100);
}

#[test]
fn every_link_of_the_manual_leads_to_a_heading_that_exists() {
    let links = regex::Regex::new(r"\]\(([^):#]*)(?:#([^)]+))?\)").unwrap();
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter), "")
    };
    for (path, page) in pages_of_the_manual() {
        for link in links.captures_iter(&page) {
            let target = if link[1].is_empty() { path.clone() } else { path.with_file_name(&link[1]) };
            let has_heading = |wanted: regex::Match| {
                let target = std::fs::read_to_string(&target).unwrap();
                target.lines().any(|line| line.starts_with('#') && anchor(line) == wanted.as_str())
            };
            assert!(
                target.exists() && link.get(2).is_none_or(has_heading),
                "{}: {}",
                path.display(),
                &link[0]
            );
        }
    }
}
