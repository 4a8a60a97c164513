//! `epeire recheck`: a few URLs, fetched again after a fix.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::support::audit::{anchors, site_with, sound, sound_markup};
use crate::support::*;

/// `answer` is told whether the site has been fixed.
fn fixable(
    linked: &str,
    answer: impl Fn(&Request, bool) -> Option<Reply> + Send + Sync + 'static,
) -> (Site, Box<dyn Fn()>) {
    let is_fixed = Arc::new(AtomicBool::new(false));
    let seen = Arc::clone(&is_fixed);
    (
        site_with(linked, move |request| answer(request, seen.load(Ordering::Relaxed))),
        Box::new(move || is_fixed.store(true, Ordering::Relaxed)),
    )
}

fn untitled(name: &str) -> Reply {
    Reply::html(sound_markup(name, "", "").replace("title>", "x>"))
}

fn states(user: &User, site: &Site, urls: &str) -> Vec<String> {
    let line = |row: &Value| {
        ["state", "check", "url"].map(|name| row[name].as_str().unwrap()).join(" ").replace(&site.url(""), "")
    };
    user.rows(&format!("recheck {urls}")).iter().map(line).collect()
}

#[test]
fn a_fix_is_seen_with_no_other_page_fetched_and_the_audit_follows() {
    let (site, fix) = fixable("/a /b /c /d", |request, is_fixed| match request.path.as_str() {
        "/a" if !is_fixed => Some(untitled("/a")),
        "/b" | "/d" => Some(untitled(&request.path)),
        "/c" if is_fixed => Some(untitled("/c")),
        _ => None,
    });
    let user = User::new();
    user.crawl(&site, "").exits(0);
    let counts = || ["/", "/d"].map(|path| site.count(path));
    let before = counts();
    fix();
    let own =
        |states: Vec<String>| states.into_iter().filter(|line| line.contains("title")).collect::<Vec<_>>();
    assert_eq!(
        own(states(&user, &site, "/a /b /c")),
        ["new title-missing /c", "remains title-missing /b", "gone title-missing /a"]
    );
    assert_eq!(counts(), before);
    audit::Findings::stored(&user, &site).flag(&[("title-missing", "/b /c /d")]);
    assert_has(user.run("audit").exits(0).out, "recheck of 3 URLs");

    assert_has(user.run("recheck /a --lang fr").exits(0).out, "Disparu (");
    assert_eq!(user.rows("export crawls").len(), 2);
    user.crawl(&site, "").exits(0);
    assert!(!user.run("audit").exits(0).out.contains("recheck of"));
    assert_eq!(user.rows("export crawls").len(), 2);
    assert!(
        user.rows("diff").iter().any(|row| row["change"] == "new-finding" && row["url"] == site.url("/c"))
    );
}

#[test]
fn a_broken_link_is_fixed_at_either_end() {
    let (site, fix) = fixable("/a /b", |request, is_fixed| match request.path.as_str() {
        "/a" if !is_fixed => Some(sound("/a", "", &anchors("/dropped"))),
        "/b" => Some(sound("/b", "", &anchors("/restored"))),
        "/restored" if is_fixed => Some(sound("/restored", "", "")),
        _ => None,
    });
    let user = User::new();
    user.crawl(&site, "").exits(0);
    let findings = user.rows("export findings");
    assert_eq!(states(&user, &site, "/b"), ["remains broken-link /restored"]);
    assert_eq!(user.rows("export findings"), findings);
    fix();
    assert_eq!(states(&user, &site, "/dropped"), ["gone broken-link /dropped"]);
    assert_eq!(states(&user, &site, "/b"), ["gone broken-link /restored"]);
}

#[test]
fn what_was_not_fetched_again_is_not_gone() {
    let pages: String = (0..14).map(|number| format!("/p{number} ")).collect();
    let (site, fix) = fixable(&format!("{pages} /twin-a /twin-b /blocked /hidden"), |request, is_fixed| {
        match request.path.as_str() {
            path if path.starts_with("/p") && !is_fixed => Some(sound(path, "", &anchors("/dead"))),
            "/twin-a" | "/twin-b" => Some(sound("twin", "", "")),
            "/hidden" if is_fixed => Some(untitled("/hidden").header("X-Robots-Tag", "noindex")),
            "/hidden" => Some(untitled("/hidden")),
            "/blocked" => Some(untitled("/blocked")),
            "/robots.txt" if is_fixed => Some(Reply::text("User-agent: *\nDisallow: /blocked\n")),
            _ => None,
        }
    });
    let user = User::new();
    user.crawl(&site, "").exits(0);
    fix();
    assert_eq!(states(&user, &site, "/dead"), ["reduced broken-link /dead"]);
    assert_has(states(&user, &site, "/twin-a").join("\n"), "remains duplicate-content");
    assert_has(states(&user, &site, "/hidden").join("\n"), "not-checked title-missing");
    let blocked = states(&user, &site, "/blocked").join("\n");
    assert!(blocked.contains("not-checked title-missing") && !blocked.contains("gone"), "{blocked}");
}

#[test]
fn a_page_that_is_no_longer_audited_hides_its_faults_and_does_not_fix_them() {
    let paths = "/a /alternate /file /deleted /tags /source /to-target /target /mended /hidden /shown /place";
    let (site, change) = fixable(paths, |request, is_changed| {
        let path = request.path.as_str();
        let canonical = |path| format!("<link rel=canonical href={}>", request.url(path));
        let linking = |href: &str| sound(path, "", &format!("<a href={href}>Prices</a>"));
        let page = match (path, is_changed) {
            ("/alternate", true) => Reply::html(canonical("/a") + &prose(77, 200)),
            ("/file", true) => Reply::typed("application/octet-stream", "Bytes"),
            ("/deleted", true) => Reply::status(404),
            ("/alternate" | "/file" | "/deleted", false) => untitled(path),
            ("/tags", _) => {
                let hreflang = format!("<link rel=alternate hreflang=english href={}>", request.url(path));
                sound(path, &(canonical("/a") + &canonical("/tags") + &hreflang), "")
            }
            ("/source", _) => linking("/a#nowhere"),
            ("/to-target", _) => linking("/target#nowhere"),
            ("/mended", false) => linking("/#nowhere"),
            ("/hidden" | "/shown", _) => linking("/place#prices"),
            ("/place", true) => sound(path, "", "<p id=prices>Prices"),
            ("/target", _) => sound(path, "", ""),
            _ => return None,
        };
        let is_noindex = is_changed && ["/tags", "/source", "/target", "/hidden"].contains(&path);
        Some(if is_noindex { page.header("X-Robots-Tag", "noindex") } else { page })
    });
    let user = User::new();
    user.crawl(&site, "").exits(0);
    change();
    let states = states(&user, &site, paths);
    for state in [
        "not-checked title-missing /alternate",
        "not-checked title-missing /file",
        "gone title-missing /deleted",
        "not-checked canonical-conflict /tags",
        "not-checked hreflang-invalid-code /tags",
        "not-checked broken-fragment /a",
        "not-checked broken-fragment /target",
        "gone broken-fragment /",
        "gone broken-fragment /place",
    ] {
        assert!(states.iter().any(|own| own == state), "{state} in {states:#?}");
    }
}

#[test]
fn a_recheck_that_cannot_see_the_site_changes_nothing() {
    let (site, break_it) = fixable("/a", |request, is_down| match request.header("authorization") {
        _ if is_down => Some(Reply::status(503)),
        None => Some(Reply::status(401)),
        Some(_) => None,
    });
    let user = User::new();
    user.crawl(&site, "--basic-auth me:secret").exits(0);
    assert_has(user.run("recheck /a").exits(2).err, "password");
    assert_has(user.run("recheck /aa --basic-auth me:secret").exits(2).err, "nearest URL");
    break_it();
    assert_has(user.run("recheck /a --basic-auth me:secret").exits(3).err, "the audit is unchanged");
    assert_eq!(user.rows("export crawls").len(), 1);
}

#[test]
fn a_crawl_that_met_a_limit_is_rechecked_and_then_extended() {
    let site = tree(30, 0);
    let user = User::new();
    user.crawl(&site, "--max-pages 10").exits(0);
    let fetched = || user.rows("sql 'select url from pages where status = 200 order by 1'");
    let before = fetched();
    user.run("recheck /").exits(0);
    assert_eq!(fetched(), before);
    user.run("crawl --resume --max-pages 100").exits(0);
    assert_eq!(fetched().len(), 30);
}

#[test]
fn a_fix_that_only_moves_the_fault_is_no_all_clear() {
    let pages: String = (0..12).map(|number| format!("/more/{number} ")).collect();
    for options in ["", "--max-pages 9"] {
        let pages = pages.clone();
        let (site, fix) = fixable("/a /b /c /to-new /to-known /known /hub", move |request, is_fixed| {
            let titled = |title: &str| {
                untitled(&request.path).replacing("<head>", &format!("<head><title>{title}</title>"))
            };
            Some(match (request.path.as_str(), is_fixed) {
                ("/a" | "/b", false) => titled("The same old title"),
                ("/a" | "/b", true) => titled("The same new title"),
                ("/c", _) => sound("/c", "", &anchors(if is_fixed { "/typo" } else { "" })),
                ("/to-new", true) => Reply::redirect(301, "/nowhere"),
                ("/to-known", true) => Reply::redirect(301, "/known"),
                ("/to-new" | "/to-known", false) | ("/known", true) => Reply::status(404),
                ("/hub", _) => sound("/hub", "", &anchors(&pages)),
                (path, _) if path.starts_with("/more/") => sound(path, "", ""),
                _ => return None,
            })
        });
        let user = User::new();
        user.crawl(&site, &format!("--concurrency 1 {options}")).exits(0);
        fix();
        let found = states(&user, &site, "/a /c /to-new /to-known").join("\n");
        for line in [
            "remains title-duplicate /a",
            "new redirect-broken /to-new",
            "new redirect-broken /to-known",
            "new broken-link /typo",
        ] {
            assert_has(&found, line);
        }
    }
}

#[test]
fn a_list_checked_as_another_device_does_not_change_what_is_carried_over() {
    let site = tree(70, 0);
    let user = User::new();
    user.crawl(&site, "").exits(0);
    let findings = user.rows("export findings");
    user.write("list.txt", (1..70).map(|number| site.url(&format!("/{number}\n"))).collect::<String>());
    user.run("crawl --list list.txt --device desktop").exits(0);
    user.run("recheck /1").exits(0);
    assert_eq!((user.rows("export findings"), site.count("/2")), (findings, 2));
}

#[test]
fn robots_txt_can_be_named_and_a_blocked_site_is_said_first() {
    let (site, block) = fixable("/a", |request, is_blocked| {
        (is_blocked && request.path == "/robots.txt").then(|| Reply::text("User-agent: *\nDisallow: /\n"))
    });
    let user = User::new();
    user.crawl(&site, "").exits(0);
    assert_has(user.run("recheck /robots.txt").exits(0).out, "was read again");
    block();
    assert_has(user.run("recheck /a").exits(0).out.lines().next().unwrap(), "robots.txt");
}

#[test]
fn a_killed_recheck_is_never_read_or_resumed() {
    let (site, slow_down) = fixable("/a", |request, is_slow| {
        (is_slow && request.path == "/a").then(|| sound("/a", "", "").after(1500))
    });
    let user = User::new();
    user.crawl(&site, "").exits(0);
    let pages = user.pages(&site);
    slow_down();
    let asked = site.count("/a");
    let mut child = user.start("recheck /a");
    wait_until(|| site.count("/a") > asked);
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!(user.pages(&site), pages);
    user.crawl(&site, "").exits(0);
    assert_eq!(user.rows("sql 'select distinct kind from crawls'"), [json!({ "kind": "full" })]);
}
