use crate::support::audit::*;
use crate::support::*;

fn changes(user: &User, options: &str, site: &Site) -> Vec<String> {
    user.run(&format!("diff {options} --lang fr")).exits(0);
    let line = |row: &Value| {
        format!(
            "{} {}",
            row["change"].as_str().unwrap(),
            row["url"].as_str().unwrap().replace(&site.url(""), "")
        )
    };
    user.rows(&format!("diff {options}")).iter().map(line).collect()
}

#[test]
fn two_crawls_of_a_project() {
    let site =
        site_with("/hub /title /canonical", |request| match (request.path.as_str(), request.earlier) {
            ("/hub", 0) => Some(sound("hub", "", &anchors("/lost /deep"))),
            ("/hub", _) => Some(sound("hub", "", &anchors("/gained"))),
            ("/gained", _) => Some(sound("gained", "", &anchors("/deep"))),
            (path @ ("/lost" | "/deep"), _) => Some(sound(path, "", "")),
            ("/title", 1) => Some(sound("/title", "<title>New</title>", "")),
            ("/canonical", 1) => Some(sound("/hub", "<link rel=canonical href=http://other.test/>", "")),
            _ => None,
        });
    let user = User::new();
    user.crawl(&site, "").exits(0);
    assert_has(user.run("diff").exits(2).err, "Crawl it again");
    user.crawl(&site, "").exits(0);
    let wanted = [
        "unchecked /lost",
        "verdict /canonical",
        "canonical /canonical",
        // Its new title is short, and comes beside the old one.
        "new-finding /title",
        "new-finding /canonical",
        "new-finding /title",
        "title /canonical",
        "title /title",
        "description /canonical",
        "text /canonical",
        "text /hub",
        "links /hub",
        "lost /lost",
        "gained /gained",
        "depth /deep",
    ];
    assert_eq!(changes(&user, "", &site), wanted);
    assert_has(user.run("inspect /lost").exits(0).err, "crawl 1");
    assert_has(user.run("inspect /hub --as GPTBot").exits(2).err, "--live");
    assert_eq!(changes(&user, "2 2", &site), [""; 0]);
}

#[test]
fn a_migration_names_the_old_pages_that_lack_one_permanent_redirect() {
    let old = site_of("/kept /good /temporary /chain /dropped /to-hidden", []);
    let new = site_of(
        "/kept /new",
        [
            ("/good", Reply::redirect(301, "/new")),
            ("/temporary", Reply::redirect(302, "/new")),
            ("/chain", Reply::redirect(301, "/good")),
            ("/to-hidden", Reply::redirect(308, "/hidden")),
            ("/hidden", sound("hidden", "<meta name=robots content=noindex>", "")),
        ],
    );
    let user = User::new();
    user.crawl(&old, "-p old").exits(0);
    user.crawl(&new, "-p new").exits(0);
    let of = |options: &str, kind| {
        changes(&user, &format!("old new {options}"), &new)
            .iter()
            .filter_map(|line| Some(line.strip_prefix(kind)?.to_owned()))
            .collect::<String>()
    };
    let map = format!("--map 127.0.0.1:{}=127.0.0.1:{}", new.port, old.port);
    assert_eq!([of("", "gained"), of(&map, "gained"), of("", "unredirected")], [" /new", " /new", ""]);
    assert_eq!(new.count("/good"), 0);
    assert_has(
        user.run("diff old new --live").exits(0).out,
        &format!("/good  one permanent redirect, to {}", new.url("/new")),
    );
    user.run("diff old new --map a.test=b.test").exits(2);
    assert_eq!(
        [of("--live", "unredirected"), of("--live", "unchecked")],
        [" /dropped /to-hidden /chain /temporary", ""]
    );
}

#[test]
fn a_closed_and_hidden_staging_site_shows_only_its_real_faults() {
    let old = site_of("/good /unlinked /dropped", [("/favicon.ico", Reply::typed("image/x-icon", "icon"))]);
    let hidden = |name, links| sound(name, "<meta name=robots content=noindex>", &anchors(links));
    let new = site_of(
        "",
        [
            ("/robots.txt", Reply::text("User-agent: *\nDisallow: /")),
            ("/", hidden("home", "/new")),
            ("/new", hidden("new", "")),
            ("/unlinked", hidden("unlinked", "")),
            ("/good", Reply::redirect(301, "/new")),
        ],
    );
    let user = User::new();
    user.write("open.txt", "User-agent: *\nAllow: /");
    user.crawl(&old, "-p old").exits(0);
    user.crawl(&new, "-p new --robots open.txt").exits(0);
    let mut faults = changes(&user, "old new --live", &new);
    faults.retain(|line| line.starts_with("un"));
    assert_eq!(faults, ["unredirected /dropped"]);
    assert_has(user.run("diff old new").exits(0).err, "The whole new site is marked noindex");
    let help = user.run("diff --help").exits(0).out;
    assert!(help.rfind("[OLD]") < help.rfind("[NEW]"), "{help}");
}

#[test]
fn every_change_that_history_counts_has_a_row_with_before_and_after() {
    let product = |price| {
        format!(
            r#"<script type="application/ld+json">{{"@context":"https://schema.org","@type":"Offer","price":{price}}}</script>"#
        )
    };
    let page = |path: &str, is_later: bool| {
        let pick = |before: &str, after: &str| if is_later { after } else { before }.to_owned();
        Some(match path {
            "/status" => Reply::status(if is_later { 404 } else { 410 }),
            "/redirect" => Reply::redirect(301, pick("/h1", "/text")),
            "/description" => sound(
                path,
                &pick("<meta name=description content=Old>", "<meta name=description content=New>"),
                "",
            ),
            "/h1" => sound(path, "", "").replacing("Heading", &pick("Old", "New")),
            "/robots" => sound(path, &pick("", "<meta name=robots content=nosnippet>"), ""),
            "/hreflang" => sound(
                path,
                &format!("<link rel=alternate hreflang={} href=ORIGIN/hreflang>", pick("fr", "de")),
                "",
            ),
            "/text" => sound(path, "", &pick("<p>Our tea is green today", "<p>Our tea is black today")),
            "/links" => sound(path, "", &format!("<nav>{}</nav>", anchors(&pick("/h1", "/text")))),
            "/nonce" => sound(path, "", &pick("<div data-nonce=1></div>", "<div data-nonce=2></div>")),
            "/robots.txt" => Reply::text(pick(
                "User-agent: *\nDisallow: /a\nDisallow: /b",
                "# Sorted\nUser-agent: *\nDisallow: /b\nDisallow: /a\nDisallow: /cart",
            )),
            _ => return None,
        })
    };
    let kinds =
        ["status", "redirect", "description", "h1", "robots", "hreflang", "text", "links", "structured-data"];
    let is_later = std::sync::Arc::new(std::sync::atomic::AtomicBool::new(false));
    let has_changed = is_later.clone();
    let site = site_with(&format!("/{} /nonce", kinds.join(" /")), move |request| {
        let is_later = has_changed.load(std::sync::atomic::Ordering::SeqCst);
        match request.path.as_str() {
            path @ "/structured-data" => Some(sound(path, &product(if is_later { 6 } else { 5 }), "")),
            path => page(path, is_later),
        }
    });
    let user = User::new();
    user.crawl(&site, "").exits(0);
    is_later.store(true, std::sync::atomic::Ordering::SeqCst);
    user.crawl(&site, "").exits(0);
    let rows = user.rows("diff");
    for kind in kinds {
        let is_own = |row: &&Value| row["change"] == kind && row["url"] == site.url(&format!("/{kind}"));
        let row = rows.iter().find(is_own).unwrap_or_else(|| panic!("no {kind} in {rows:#?}"));
        assert_ne!(row["before"], row["after"]);
    }
    assert!(rows.iter().all(|row| row["url"] != site.url("/nonce")));
    assert_eq!(rows.iter().filter(|row| row["change"] == "robots-txt").count(), 1);
    let out = user.run("diff").exits(0).out;
    assert_has(&out, "tea is [-green-] {+black+} today");
    assert_has(&out, "/cart is now blocked");
    assert_has(user.run("inspect /description").exits(0).out, "Description: Old → New");
}

#[test]
fn a_finding_is_fixed_only_where_it_was_checked_again_and_one_that_spreads_is_shown() {
    let site = site_with("/shop/a /mended /first /second", |request| {
        let dead = match (request.path.as_str(), request.earlier) {
            ("/shop/a", _) => "/dead-unseen",
            ("/mended", 0) => "/dead-mended",
            ("/first", _) | ("/second", 1) => "/dead-spread",
            _ => return None,
        };
        Some(sound(&request.path, "", &anchors(dead)))
    });
    let user = User::new();
    user.crawl(&site, "").exits(0);
    user.crawl(&site, "--exclude ^/shop/").exits(0);
    let mut found = changes(&user, "", &site);
    found.retain(|line| line.contains("-finding /dead"));
    assert_eq!(
        found,
        ["spread-finding /dead-spread", "unchecked-finding /dead-unseen", "mended-finding /dead-mended"]
    );
    assert_has(user.run("diff").exits(0).err, "different settings: scope");
}
