//! `--compare-desktop`.

use super::*;

#[test]
fn what_differs_on_a_desktop_is_kept() {
    let site = Site::new(|request| {
        match (request.path.as_str(), request.header("user-agent").unwrap().contains("Mobile")) {
            ("/", _) => links("/short /gone /app /moved"),
            ("/short", true) => Reply::html("<meta name=robots content=noindex><p>Both"),
            ("/short", false) => Reply::html("<p>Both<p>Wide <a href=/wide>only</a>"),
            ("/gone", false) | ("/moved", false) => Reply::html("Here"),
            ("/moved", true) => Reply::redirect(302, "/"),
            ("/app", _) => shell("say(innerWidth)"),
            _ => Reply::status(404),
        }
    });
    let user = Renderer::new();
    assert_has(
        user.crawl(&site, "--compare-desktop").exits(0).out,
        "5 pages were also fetched as a desktop: 4 differ",
    );
    assert_eq!(
        user.lines(&site, "select url, aspect, before like '%noindex%', after from differences where versus = 'desktop' and aspect in ('robots', 'text', 'link') order by 2"),
        ["/short link  /wide", "/short robots 1", "/short text  Wide only"]
    );
    assert_eq!(
        user.lines(&site, "select url, aspect, before, after from differences where versus = 'desktop' and aspect not in ('robots', 'text', 'link') order by 1, 2"),
        ["/app title 412 1024", "/gone status 404 200", "/moved redirect /", "/moved status 302 200"]
    );
    assert_eq!((user.pages(&site)["/short"]["verdict"].as_str(), site.count("/wide")), (Some("noindex"), 0));
    user.crawl(&site, "--device desktop").exits(2);
}
