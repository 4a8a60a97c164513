use crate::support::*;

struct Searcher {
    site: Site,
    user: User,
}

impl Searcher {
    /// The home page links to each of the others, with no text.
    fn of(pages: &[(&str, Reply)]) -> Searcher {
        let home: String = pages.iter().map(|(path, _)| format!("<a href='{path}'></a>")).collect();
        let site = Site::of([("/", Reply::html(home))].into_iter().chain(pages.iter().cloned()));
        let user = User::new();
        user.crawl(&site, "").exits(0);
        Searcher { site, user }
    }

    fn rows(&self, query: &str, options: &str) -> Vec<Value> {
        self.user.rows(&format!("search {} {options}", shlex::try_quote(query).unwrap()))
    }

    #[track_caller]
    fn finds(&self, cases: &[(&str, &str)]) {
        for (query, paths) in cases {
            let found: Vec<_> = self
                .rows(query, "")
                .iter()
                .map(|row| row["url"].as_str().unwrap().replace(&self.site.url(""), ""))
                .collect();
            assert_eq!(found.join(" "), *paths, "{query}");
        }
    }
}

fn html(markup: &str) -> Reply {
    Reply::html(format!("<meta charset=utf-8>{markup}"))
}

fn pdf(title: &str, text: &str, trailer: &str) -> Reply {
    let stream = format!("BT /F 12 Tf 72 700 Td ({text}) Tj ET");
    let objects = [
        "<</Type/Catalog/Pages 2 0 R>>".to_owned(),
        "<</Type/Pages/Kids[3 0 R]/Count 1>>".to_owned(),
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>>>"
            .to_owned(),
        format!("<</Length {}>>\nstream\n{stream}\nendstream", stream.len()),
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>".to_owned(),
        format!("<</Title({title})>>"),
        format!("<</Filter/Standard/V 1/R 2/P -4/O<{0}>/U<{0}>>>", "ab".repeat(32)),
    ];
    let mut file = "%PDF-1.4\n".to_owned();
    let mut table = "xref\n0 8\n0000000000 65535 f \n".to_owned();
    for (number, object) in (1..).zip(objects) {
        table += &format!("{:010} 00000 n \n", file.len());
        file += &format!("{number} 0 obj\n{object}\nendobj\n");
    }
    let end =
        format!("trailer\n<</Size 8/Root 1 0 R/Info 6 0 R{trailer}>>\nstartxref\n{}\n%%EOF", file.len());
    Reply::typed("application/pdf", file + &table + &end)
}

#[test]
fn each_part_of_a_page_counts_and_its_menus_do_not() {
    let page = |seed, markup: &str| {
        html(&format!("<nav>menuword</nav>{markup}<p>{}<div>Shared footword</div>", prose(seed, 60)))
    };
    let searcher = Searcher::of(&[
        ("/text", page(1, "<p>Some of us like tea")),
        ("/title", page(2, "<title>Tea</title><a href=/old>oolong</a><a rel=nofollow href=/text>spam</a>")),
        ("/heading", page(3, "<h2>About tea</h2>")),
        ("/old", Reply::redirect(301, "/sencha-leaves")),
        ("/sencha-leaves", page(4, "")),
        ("/x", page(5, "<header><h1>Matcha</h1>slogan</header><article><header>byline</header></article>")),
        ("/y", page(6, "<p>Twin <a href=/z></a>")),
        ("/z", page(7, "<p>Twin")),
    ]);
    let mut top = searcher.rows("tea", "--limit 2");
    top.retain(|row| row["url"] != searcher.site.url("/text"));
    assert_eq!(top.len(), 2);
    searcher.finds(&[
        ("oolong", "/sencha-leaves /title"),
        ("sencha", "/sencha-leaves"),
        ("spam", "/title"),
        ("matcha byline", "/x"),
        ("menuword footword slogan", ""),
        ("twin", "/z /y"),
    ]);
}

#[test]
fn french_and_names_are_found_however_they_are_typed() {
    let undeclared = "Dans les prés de la ferme, les animaux passent leurs journées dehors et ne rentrent que le soir, \
        quand le fermier leur apporte de quoi manger.";
    let searcher = Searcher::of(&[
        (
            "/1",
            html("<html lang=fr-FR>L’école et ses œuvres. Sécurité des chevaux. Pages référencées. Pirater."),
        ),
        ("/2", html("<html lang=en>Running journaux with pg_dump, os.path.join and a HashMap")),
        ("/3", html("<html lang=en>Dump the pg, join the path")),
        ("/4", html(undeclared)),
    ]);
    let french = [
        "ecole",
        "ÉCOLE",
        "l'école",
        "e\u{301}cole",
        "oeuvre",
        "securite",
        "cheval",
        "référencer",
        "referencees",
        "piratee",
    ];
    searcher.finds(&french.map(|query| (query, "/1")));
    searcher.finds(&[
        ("run", "/2"),
        ("journal", ""),
        ("animal", "/4"),
        ("hash map", "/2"),
        ("hashmap", "/2"),
    ]);
    searcher.finds(&[
        ("pg_dump", "/2"),
        ("os.path.join", "/2"),
        ("path.join", "/2"),
        ("os", "/2"),
        ("dump running", "/2"),
    ]);
    assert_has(
        searcher.user.run("search 'securiet des chevuax'").exits(0).err,
        "Did you mean: sécurité des chevaux",
    );
    assert!(!searcher.user.run("search cheval").exits(0).err.contains("Did you mean"));
}

#[test]
fn words_that_look_like_others_are_told_apart() {
    let searcher = Searcher::of(&[
        ("/1", html("<html lang=fr>Thé vert, bague en or, travaux en C++ par e-mail")),
        ("/2", html("<html lang=en>The vert bague in C#, by wifi")),
        ("/3", html("<html lang=en>Written in C")),
    ]);
    searcher.finds(&["thé vert", "bague or", "travail", "c++", "email"].map(|query| (query, "/1")));
    searcher.finds(&[("C#", "/2"), ("wi-fi", "/2"), ("c", "/3")]);
}

#[test]
fn operators_narrow_a_search_and_no_query_is_an_error() {
    let searcher = Searcher::of(&[
        ("/shop/a", html("<title>Green tea</title>green tea in bags")),
        ("/b.txt", Reply::text("tea that is green and loose")),
    ]);
    searcher.finds(&[
        ("\"green tea\"", "/shop/a"),
        ("« is green »", "/b.txt"),
        ("\"tea green\"", ""),
        ("-bags tea", "/b.txt"),
        ("tea -\"green tea\"", "/b.txt"),
        ("the bags of tea", "/shop/a"),
        ("tea filetype:txt", "/b.txt"),
        ("tea -filetype:txt", "/shop/a"),
        ("tea site:127.0.0.1/shop", "/shop/a"),
        (&format!("bags site:{}", searcher.site.url("/")), "/shop/a"),
        ("site:/b", "/b.txt"),
        ("tea site:other.test", ""),
        ("bags (* [\"", "/shop/a"),
    ]);
    searcher
        .finds(&["", " ", "-", "-tea", "\"", "*:*", "site:[", &"zz ".repeat(500)].map(|query| (query, "")));
    assert_eq!(searcher.rows("loose coffee", "")[0]["missing"], "coffee");
    assert_eq!(searcher.user.rows("search loose tea --limit 5").len(), 1);
}

#[test]
fn snippets_show_the_match_and_obey_the_page() {
    let text = |seed| format!("<p>{} the needle is \x1B[2J here {}", prose(seed, 100), prose(seed + 9, 100));
    let searcher = Searcher::of(&[
        ("/plain", html(&text(1))),
        ("/none", html(&format!("<meta name=googlebot content=nosnippet>{}", text(2)))),
        ("/short", html(&text(3)).header("X-Robots-Tag", "max-snippet: 30")),
        ("/zero", html(&text(4)).header("X-Robots-Tag", "max-snippet:0")),
        (
            "/part",
            html("<p>Public <span data-nosnippet=false>needle <span>secret</span> secret</span> words"),
        ),
        ("/all", html("<section data-nosnippet><p>needle<div>secret</div></section>")),
    ]);
    let rows = searcher.rows("needle", "");
    let row = |path| rows.iter().find(|row| row["url"] == searcher.site.url(path)).unwrap();
    assert_has(&row("/plain")["highlighted"], "the **needle** is");
    let short = row("/short")["snippet"].as_str().unwrap();
    assert!(short.contains("needle") && short.chars().count() <= 30, "{short}");
    assert_eq!(row("/part")["snippet"], "Public");
    for (path, why) in [("/none", "nosnippet"), ("/zero", "max-snippet:0"), ("/all", "data-nosnippet")] {
        assert!(row(path)["snippet"].is_null());
        assert_has(&row(path)["note"], why);
    }
    let shown = searcher.user.run("search needle").exits(0).out;
    assert!(
        shown.contains("**needle**") && !shown.contains(['\x1B', '\x0E']) && !shown.contains("secret"),
        "{shown}"
    );
}

#[test]
fn a_pdf_is_read_and_a_bad_one_costs_only_its_text() {
    let searcher = Searcher::of(&[
        (
            "/good",
            pdf(
                "Price list",
                "Darjeeling . . . . . 2) Tj 0 -14 Td (Darjee-) Tj 0 -14 Td (ling at a fair price",
                "",
            ),
        ),
        ("/locked.pdf", pdf("x", "Darjeeling", "/Encrypt 7 0 R/ID[<00><00>]")),
        ("/broken.pdf", Reply::typed("application/pdf", "%PDF-1.4 Darjeeling")),
    ]);
    let rows = searcher.rows("darjeeling filetype:pdf", "");
    assert_eq!(
        json!([rows.len(), rows[0]["title"], rows[0]["snippet"]]),
        json!([1, "Price list", "Darjeeling at a fair price"])
    );
    assert_has(&searcher.rows("locked", "")[0]["note"], "password");
    assert_has(&searcher.rows("darjeeling", "--why /locked.pdf")[0]["reason"], "password");
    assert_has(&searcher.rows("broken", "")[0]["note"], "is broken");
}

#[test]
fn why_names_the_first_stage_at_which_a_page_drops_out() {
    let searcher = Searcher::of(&[
        ("/robots.txt", Reply::text("User-agent: *\nDisallow: /private")),
        ("/best", html("<title>Tea</title>Tea <a href=/private>Members</a>")),
        ("/second", html("We also sell some tea")),
        ("/second?copy", html("We also sell some tea")),
        ("/private", html("Tea")),
        ("/hidden", html("<meta name=robots content=noindex>Tea")),
        ("/coffee", html("Coffee")),
    ]);
    searcher.finds(&[("tea", "/best /second")]);
    let blocked = &searcher.rows("members", "")[0];
    assert_eq!(json!([blocked["url"], blocked["snippet"]]), json!([searcher.site.url("/private"), null]));
    assert_has(&blocked["note"], "robots.txt, line 2");

    for (query, path, stage, reason) in [
        ("tea", "/nowhere", "unknown", "no link"),
        ("tea", "/private", "blocked-by-robots", "line 2"),
        ("tea", "hidden", "noindex", "noindex"),
        ("tea", "/second?copy", "duplicate", "exact duplicate of"),
        ("tea coffee", "/coffee", "lacks-words", ": tea"),
        ("tea -sell", "/second", "excluded", "sell"),
        ("tea filetype:pdf", "/second", "filtered", "filetype:pdf"),
        ("tea", &searcher.site.url("/second#top"), "ranked", "2 of 2"),
    ] {
        let own = searcher.rows(query, &format!("--why '{path}'")).pop().unwrap();
        assert_eq!(own["stage"], stage, "{own}");
        assert_has(&own["reason"], reason);
    }
    let told = searcher.user.run("search tea --why /second").exits(0).out;
    ["/best", "score", "title, text", "Epeire's, not Google's"]
        .into_iter()
        .for_each(|part| assert_has(&told, part));
}

#[test]
fn the_index_is_built_once_for_each_crawl_and_may_be_lost() {
    let site = Site::new(|request| match request.path.as_str() {
        "/" => Reply::html(["before", "after"][request.earlier]),
        _ => Reply::status(404),
    });
    let user = User::new();
    let search = |word| {
        let ran = user.run(&format!("search {word} -p p --format jsonl")).exits(0);
        (ran.rows().len(), ran.err.contains("Building"))
    };
    user.crawl(&site, "-p p").exits(0);
    assert_eq!([search("before"), search("before")], [(1, true), (1, false)]);
    user.crawl(&site, "-p p").exits(0);
    assert_eq!([search("before"), search("after")], [(0, true), (1, false)]);

    for folder in
        std::fs::read_dir(user.path("p/index")).unwrap().flatten().filter(|entry| entry.path().is_dir())
    {
        let files = std::fs::read_dir(folder.path()).unwrap().flatten().map(|file| file.path());
        files
            .filter(|path| path.extension().is_some_and(|kind| kind == "idx"))
            .for_each(|path| std::fs::write(path, "x").unwrap());
    }
    assert_eq!(search("after"), (1, true));
    std::fs::remove_dir_all(user.path("p/index")).unwrap();
    let together = [user.start("search after -p p"), user.start("search after -p p")];
    together.into_iter().for_each(|child| assert_has(Ran::of(child).exits(0).out, "**after**"));
}

#[test]
fn a_pdf_is_not_blamed_for_a_fault_of_the_machine() {
    let site = Site::of([("/", links("/a.pdf")), ("/a.pdf", pdf("Prices", "Darjeeling", ""))]);
    let user = User::new();
    user.crawl(&site, "").exits(0);
    let user = user.with("TMPDIR", "missing");
    user.run("search darjeeling").exits(3);
    assert_eq!(user.without("TMPDIR").rows("search darjeeling")[0]["title"], "Prices");
}

#[test]
fn an_updated_index_answers_as_a_new_one_does() {
    let edition = std::sync::Arc::new(std::sync::atomic::AtomicU64::new(0));
    let shown = edition.clone();
    let site = Site::new(move |request| {
        let edition = shown.load(std::sync::atomic::Ordering::SeqCst);
        let Some(n) = request.path.strip_prefix("/p").and_then(|n| n.parse::<u64>().ok()) else {
            let links: String = (edition..60).map(|n| format!("<a href=/p{n}>tea</a>")).collect();
            return if request.path == "/" { html(&links) } else { Reply::status(404) };
        };
        let mut random = fastrand::Rng::with_seed(n);
        let text: String =
            (0..60).map(|_| ["green ", "black ", "tea ", "pot ", "cup "][random.usize(..5)]).collect();
        let own = if n == 30 { ["walrus", "giraffe", "walrus"][edition as usize] } else { "" };
        html(&format!("<title>Item {n}</title><p>{text} {own}</p><a href=/p{}></a>", 59 - edition))
    });
    let user = User::new().with("EPEIRE_LOG", "info");
    for now in 0..3 {
        edition.store(now, std::sync::atomic::Ordering::SeqCst);
        user.crawl(&site, "").exits(0);
        let log = user.run("search tea").exits(0).err;
        assert_has(log, if now == 0 { "added=61" } else { "added=2" });
        let fresh = User::new();
        fresh.crawl(&site, "").exits(0);
        for query in ["tea", "'\"green tea\" pot'", "walrus", "giraffe", "walrous", "item site:/p1"] {
            for options in ["--limit 100 --format jsonl", ""] {
                let [updated, new] =
                    [&user, &fresh].map(|user| user.run(&format!("search {query} {options} -q")).out);
                assert_eq!(updated, new, "{query} in edition {now}");
            }
        }
    }
}

#[test]
fn a_search_says_when_it_waits_for_another_process() {
    let user = User::new();
    user.crawl(&tree(3, 0), "-p p.epeire").exits(0);
    user.write("p.epeire/index/lock", "");
    let lock = std::fs::File::open(user.path("p.epeire/index/lock")).unwrap();
    lock.lock().unwrap();
    let search = crate::support::nats::Running::of(&user, "search tea").once_it_says("Waiting for it");
    drop(lock);
    search.once_it_says("Building");
}
