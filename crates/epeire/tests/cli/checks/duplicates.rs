use super::*;

#[test]
fn each_cluster_goes_under_its_most_specific_check() {
    let product =
        |colour| sound("shirt", r#"<script type=application/ld+json>{"@type":"Product"}</script>"#, colour);
    let regions = "<link rel=alternate hreflang=en-us href=ORIGIN/us><link rel=alternate hreflang=en-gb href=ORIGIN/gb>";
    let page = |name| sound(name, "", "");
    let site = site_of(
        "/a /a-copy /a-print /b /b-near /c /c?utm=1 /c?id=2 /d /D/ /d/index.html /e /e?utm=1 /us /gb /red /blue",
        [
            ("/a-copy", page("/a")),
            ("/a-print", page("/a")),
            ("/b-near", sound("/b", "", "Plus")),
            ("/c?utm=1", page("/c")),
            ("/D/", page("/d")),
            ("/d/index.html", page("/d")),
            ("/e?utm=1", sound("/e", &canonical("/e"), "")),
            ("/us", sound("en", regions, "")),
            ("/gb", sound("en", regions, "")),
            ("/red", product("Red")),
            ("/blue", product("Blue")),
        ],
    );
    let found = Findings::of(&site, "");
    found.flag(&[
        ("duplicate-content", "/a"),
        ("near-duplicate-content", "/b"),
        ("parameter-duplicates", "/c"),
        ("url-variant-duplicates", "/d"),
        ("canonical-missing", "/a /c /d"),
        ("title-duplicate", ""),
    ]);
    found.says("parameter-duplicates", "/c", "The parameter utm");
    found.says("duplicate-content", "/a", "2 pages have");
}

#[test]
fn the_start_page_under_another_host_name() {
    let flag = |twin: fn() -> Reply, case| {
        // As a proxy, it answers for any name, and https gets no tunnel.
        let proxy = Site::new(move |request| match request.path.as_str() {
            "http://shop.test/" => sound("/", "", ""),
            "http://www.shop.test/" => twin(),
            _ => Reply::status(404),
        });
        let user = User::new();
        user.run(&format!("crawl http://shop.test/ --pace max --allow-private --proxy {}", proxy.url("")))
            .exits(0);
        Findings::stored(&user, &proxy).flag(&[case]);
    };
    flag(|| sound("/", "", ""), ("host-variant-duplicates", "http://www.shop.test/"));
    flag(|| sound("/", &canonical("http://shop.test/"), ""), ("host-variant-duplicates", ""));
    flag(|| sound("another site", "", ""), ("host-variant-duplicates", ""));
    flag(|| Reply::redirect(301, "http://shop.test/"), ("host-variant-duplicates", ""));
}

#[test]
fn the_root_and_lower_case_win_and_pages_with_no_text_are_no_copies() {
    let picture = |name| {
        Reply::html(format!("<header>{}</header><main><img alt=x src={name}></main>", own_text("menu")))
    };
    let home = sound("/", "", &anchors("/index.php /About /about /one /two"));
    let about = sound("about", "", &anchors("/index.php"));
    let site = Site::of([
        ("/", home.clone()),
        ("/index.php", home),
        ("/About", about.clone()),
        ("/about", about),
        ("/one", picture(1)),
        ("/two", picture(2)),
    ]);
    Findings::of(&site, "").flag(&[("url-variant-duplicates", "/ /about"), ("duplicate-content", "")]);
}
