//! Which pages are rendered, and what is said when none can be.

use super::*;

/// Sixty pages whose script does nothing, and twenty whose script adds a link to a page with no script.
fn mixed_site() -> Site {
    Site::new(|request| match request.path[1..].split_once('/') {
        Some(("news", n)) => Reply::html(format!("{}<script>var id = 'n{n}'</script>", prose(&request.path))),
        Some(("shop", n)) => {
            Reply::html(format!("{}{}", prose(&request.path), inline(&format!("link('/item/{n}')"))))
        }
        Some(_) => Reply::html(prose(&request.path)),
        None if request.path == "/" => {
            links(&(0..60).map(|n| format!("/news/{n} /shop/{} ", n % 20)).collect::<String>())
        }
        None => Reply::status(404),
    })
}

#[test]
fn auto_renders_a_whole_template_only_where_a_sample_calls_for_it() {
    let site = mixed_site();
    let user = Renderer::new();
    let summary = user.crawl(&site, "").exits(0).out;
    assert_has(
        &summary,
        "Rendered 23 of 101 HTML pages: 0 that looked client-rendered, 6 as samples of their template, and 17 because",
    );
    assert_has(&summary, "Scripts add links to 20 pages");
    assert_eq!((user.pages(&site).0.len(), site.total()), (101, 104));

    assert_has(user.crawl(&site, "--render always").exits(0).out, "Rendered 101 of 101 HTML pages");
    assert!(!user.crawl(&site, "--render off").exits(0).out.contains("Rendered"));
    assert_eq!(user.pages(&site).0.len(), 81);
}

#[test]
fn with_no_browser_auto_goes_on_and_always_refuses() {
    let site = Site::of([("/", links("/a /b")), ("/a", shell("link('/c')")), ("/b", shell(""))]);
    let user = Renderer::new();
    let refusal = user.crawl(&site, "--render always --chrome /nowhere").exits(3).err;
    assert_has(&refusal, "there is no Chrome or Chromium at /nowhere");
    assert_has(&refusal, "apt install chromium");
    assert_has(user.crawl(&site, "--render always --chrome /bin/false").exits(3).err, "did not start");
    assert_eq!(site.total(), 0);

    assert_has(user.crawl(&site, "--chrome /nowhere").exits(0).out, "2 pages seem to need rendering");
    assert_eq!(user.pages(&site).paths(), "/ /a /b");
    user.crawl(&site, "--resume").exits(0);
    assert_eq!((user.pages(&site).paths().as_str(), site.count("/a")), ("/ /a /b /c", 1));
}

#[test]
fn no_browser_starts_for_a_site_with_no_script_or_when_rendering_is_off() {
    use std::os::unix::fs::PermissionsExt;
    let user = Renderer::new();
    user.write("chrome", "#!/bin/sh\ntouch started");
    std::fs::set_permissions(user.path("chrome"), PermissionsExt::from_mode(0o755)).unwrap();
    let plain = Reply::html("<script type=application/ld+json>{}</script>");
    let empty = Site::of([("/", shell(""))]);
    user.crawl(&Site::of([("/", plain)]), "--chrome ./chrome -p a").exits(0);
    assert_has(
        user.crawl(&empty, "--chrome ./chrome --render off -p b").exits(0).out,
        "1 page seems to need rendering, which is off",
    );
    assert!(!user.path("started").exists());
    user.crawl(&empty, "--chrome ./chrome -p c").exits(0);
    assert!(user.path("started").exists());
}

#[test]
fn a_page_is_rendered_again_after_a_304_and_kept_when_it_is_not_due() {
    let site = Site::new(|request| match request.path.as_str() {
        // A frame is never among the pages that are fetched whole as a sample.
        "/" => Reply::html("<iframe src=/app></iframe>"),
        "/app" if request.header("if-none-match").is_some() => Reply::status(304),
        "/app" => shell("fetch('/data').then(r => r.text()).then(link)").header("ETag", "1"),
        "/data" => Reply::text(format!("/v{}", request.earlier)),
        _ => Reply::status(404),
    });
    let user = Renderer::new();
    user.crawl(&site, "").exits(0);
    user.crawl(&site, "--keep 1").exits(0);
    assert_eq!(user.pages(&site).paths(), "/ /app /v1");
    assert_eq!(user.lines(&site, "select change from history where url like '%/app'"), ["changed"]);
    user.crawl(&site, "--due").exits(0);
    assert_eq!(
        (user.pages(&site).paths().as_str(), user.rows("export renders").len(), site.count("/data")),
        ("/ /app /v1", 1, 2)
    );
}

#[test]
fn a_calendar_that_scripts_write_is_a_trap() {
    let code = "const year = +new URLSearchParams(location.search).get('year') || 2026; document.body.append(`No event in ${year}`); link(`/agenda?year=${year + 1}`)";
    let site = Site::new(move |_| shell(code));
    let user = Renderer::new();
    user.crawl(&site, "--max-pages 400").exits(0);
    assert_eq!(user.lines(&site, "select kind from traps"), ["calendar"]);
}

#[test]
fn a_raw_noindex_keeps_its_verdict_and_is_rendered_only_where_it_may_be_a_mistake() {
    let closed = |name: &str| {
        Reply::html(format!("<meta name={name} content=noindex>{}", inline("location = '/open'")))
    };
    let site = Site::new(move |request| match request.path.as_str() {
        "/" => links("/meta /header /for-bing /open"),
        "/sitemap.xml" => Reply::text(request.url("/listed")),
        "/meta" | "/listed" => closed("robots"),
        "/for-bing" => closed("bingbot"),
        "/header" => shell("location = '/open'").header("X-Robots-Tag", "noindex"),
        "/open" => Reply::html(prose(1)),
        _ => Reply::status(404),
    });
    let user = Renderer::new();
    let rendered = || {
        assert!(!user.crawl(&site, "-p p.epeire").exits(0).out.contains("to need rendering"));
        assert_eq!(
            user.lines(&site, "select url from pages where verdict = 'noindex' order by 1"),
            ["/header", "/listed", "/meta"]
        );
        user.lines(&site, "select url from renders order by 1").join(" ")
    };
    assert_eq!(rendered(), "/for-bing /listed");
    user.write("p.epeire/epeire.toml", "[audit]\nstaging = true");
    assert_eq!(rendered(), "/for-bing /header /listed /meta");
}

#[test]
fn code_that_may_write_a_directive_gets_its_whole_template_rendered() {
    let write = |tag: &str, fields: &str| {
        format!(
            "if (location.pathname.endsWith('/5')) document.head.append(Object.assign(document.createElement('{tag}'), {fields}))"
        )
    };
    let closing = write("meta", "{name: 'robots', content: 'noindex'}");
    let canonical = write("link", "{rel: 'canonical', href: '/'}");
    let cdn = Site::of([("/seo.js", script(&canonical))]).url("/seo.js");
    let site = Site::new(move |request| {
        let running = |markup: &str| Reply::html(format!("{}{markup}", prose(&request.path)));
        match request.path.split('/').nth(1).unwrap() {
            "" => links(
                &(0..6).map(|n| format!("/inline/{n} /file/{n} /cdn/{n} /docs/{n} ")).collect::<String>(),
            ),
            "inline" => running(&inline(&canonical)),
            "file" => running("<script src=/stock.js></script>"),
            "cdn" => running(&format!("<script src={cdn}></script>")),
            "docs" => running("<script src=/index.js></script>"),
            "stock.js" => script(&closing),
            "index.js" => script(r#"index = [{"l":"canonical"},{"l":"getCanonicalName()"}]"#),
            _ => Reply::status(404),
        }
    });
    let user = Renderer::new();
    user.crawl(&site, "").exits(0);
    assert_eq!(
        user.lines(
            &site,
            "select url, verdict from pages where role = 'page' and verdict <> 'indexable' order by 1"
        ),
        ["/cdn/5 alternate-canonical", "/file/5 noindex", "/inline/5 alternate-canonical"]
    );
    assert_eq!(
        user.lines(&site, "select url like '%/docs/%' as docs, count(*) from renders group by 1 order by 2"),
        ["1 3", "0 18"]
    );
}

#[test]
fn a_browser_with_no_sandbox_is_not_said_to_be_missing() {
    use std::os::unix::fs::PermissionsExt;
    let site = Site::of([("/", shell("say('Rendered')"))]);
    let user = Renderer::new();
    // Root passes the flag anyway, at the head of the arguments.
    user.write(
        "chrome",
        "#!/bin/sh\nshift\ncase \"$*\" in *--no-sandbox*) exec /usr/bin/chromium --headless \"$@\";; esac\n\
         echo '[1:1:ERROR:zygote_host_impl_linux.cc(128)] No usable sandbox!' >&2",
    );
    std::fs::set_permissions(user.path("chrome"), PermissionsExt::from_mode(0o755)).unwrap();
    let refusal = user.crawl(&site, "--chrome ./chrome --render always").exits(3).err;
    let summary = user.crawl(&site, "--chrome ./chrome").exits(0).out;
    let printer = user.run("report -o report.pdf --chrome ./chrome").exits(3).err;
    for said in [refusal, summary, printer] {
        assert!(said.contains("--no-sandbox") && !said.contains("Install Chrome"), "{said}");
    }
    assert_has(user.crawl(&site, "--chrome ./chrome --lang fr").exits(0).out, "--no-sandbox");
    user.crawl(&site, "--chrome ./chrome --no-sandbox").exits(0);
    assert_eq!(user.pages(&site)["/"]["title"], "Rendered");
}

#[test]
fn a_page_that_is_rendered_late_is_packed_with_the_dictionary() {
    let site = Site::new(|request| match request.path.as_str() {
        "/" => links(&(1..400).map(|n| format!("/{n} ")).collect::<String>()),
        "/399" => links("/app"),
        "/app" => shell("document.body.innerHTML = '<h1>Written by a script</h1>'"),
        path => path[1..].parse().map_or(Reply::status(404), |seed| Reply::html(support::prose(seed, 300))),
    });
    let user = Renderer::new();
    user.crawl(&site, "").exits(0);
    let db = rusqlite::Connection::open(user.path("127.0.0.1.epeire/epeire.db")).unwrap();
    let sql = "SELECT content FROM render_log JOIN bodies b ON b.id = body";
    let frame: Vec<u8> = db.query_row(sql, [], |row| row.get(0)).unwrap();
    assert!(zstd::zstd_safe::get_dict_id_from_frame(&frame).is_some());
    let headings = || user.lines(&site, "select url, text from headings where url like '%/app'");
    assert_eq!(headings(), ["/app Written by a script"]);
    db.execute("UPDATE stages SET input_hash = 0 WHERE stage = 'facts'", []).unwrap();
    assert_eq!(headings(), ["/app Written by a script"]);
}
