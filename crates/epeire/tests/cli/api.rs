//! The JSON API of `epeire serve`.

use std::collections::BTreeSet;

use crate::support::ui::Answer;
use crate::support::*;

fn header<'a>(answer: &'a Answer, name: &str) -> Option<&'a str> {
    answer.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
}

fn get(ui: &Ui, path: &str) -> Value {
    serde_json::from_str(&ui.get(&format!("/api/v1/{path}"))).unwrap()
}

fn post(ui: &Ui, path: &str, body: &Value) -> (u16, Value) {
    let answer = ui.ask(&format!("POST /api/v1/{path}"), "", &body.to_string());
    (answer.status, serde_json::from_str(&answer.body).unwrap())
}

fn wait_for_stage(ui: &Ui, stage: &str) {
    wait_until(|| get(ui, "job")["is_over"] == true);
    assert_eq!(get(ui, "job")["stage"], stage, "{}", get(ui, "job"));
}

#[test]
fn each_operation_gives_the_json_of_its_command() {
    let user = User::new();
    user.run("demo --no-open").exits(0);
    let ui = Ui::of(&user, "");
    let served = get(&ui, "robots")
        .as_array()
        .unwrap()
        .iter()
        .map(|line| format!("{}\n", line["text"].as_str().unwrap()))
        .collect::<String>();
    user.write("robots.txt", served);
    user.write("draft.txt", "User-agent: *\nDisallow: /blog/\nNoindex: /x\n");
    let draft = "draft=User-agent:+*%0ADisallow:+/blog/%0ANoindex:+/x%0A";
    let with_draft =
        ["robots/diff", "robots/lint", "robots/bots", "logs/replay"].map(|name| format!("{name}?{draft}&"));
    let objects = [
        ("inspect?url=/nouveautes", "inspect /nouveautes"),
        ("inspect?url=/&lang=fr", "inspect / --lang fr"),
        ("budget", "budget"),
        ("traffic/report", "traffic report"),
    ];
    let lists = [
        ("audit?", "audit"),
        (
            "audit?severity=warning&check=broken-link&check=orphan-page&",
            "audit --severity warning --check broken-link,orphan-page",
        ),
        ("audit?crawl=1&", "audit --crawl 1"),
        ("audit/list?", "audit --list"),
        ("audit/explain?id=soft-404&", "audit --explain soft-404"),
        ("audit/accepted?", "audit --accepted"),
        ("audit/by-design?", "audit --by-design"),
        ("export?table=pages&", "export pages"),
        (
            "sql?query=select+url,+follow+from+pages+join+links+on+url=target+order+by+1,2&",
            "sql 'select url, follow from pages join links on url=target order by 1,2'",
        ),
        ("extract?css=h1&", "extract --css h1"),
        ("links/suggest?", "links suggest"),
        ("search?query=sencha&", "search sencha --limit 10000"),
        ("search/why?query=sencha&url=/panier&", "search sencha --why /panier"),
        ("diff?", "diff"),
        ("redirects?old=1&", "redirects 1 2"),
        ("logs/list?", "logs list"),
        ("logs/report?bot=bingbot&", "logs report --bot bingbot"),
        ("logs/urls?status=404&", "logs urls --status 404"),
        ("traffic/list?", "traffic list"),
        ("traffic/pages?step=shown&outcome=missed&", "traffic report --step shown --outcome missed"),
        ("robots/test?urls=/panier&draft=User-agent:+*%0ADisallow:+/blog/&", "robots test draft.txt /panier"),
        (&with_draft[0], "robots diff robots.txt draft.txt -p demo.epeire"),
        (&with_draft[1], "robots lint draft.txt"),
        (&with_draft[2], "robots bots draft.txt"),
        (&with_draft[3], "logs replay draft.txt"),
        ("bots/list?", "bots list"),
    ];
    let lists = lists.map(|(path, command)| (format!("{path}limit=10000"), command));
    for (path, command) in objects.map(|(path, command)| (path.to_owned(), command)).into_iter().chain(lists)
    {
        let printed: Value =
            serde_json::from_str(&user.run(&format!("{command} --format json")).out).expect(command);
        assert_ne!(printed, json!([]), "{command}");
        assert_eq!(get(&ui, &path), printed, "{path}");
    }
    let broken = get(&ui, "pages?filter=status=4xx&filter=role=page&columns=status&sort=url");
    assert_eq!(
        broken,
        json!(user.rows(
            "sql \"select url, status from pages where status / 100 = 4 and role = 'page' order by url\""
        ))
    );
    assert_eq!(
        get(&ui, "links?filter=status%3E=400&limit=10000").as_array().unwrap().len(),
        user.rows("sql 'select 1 from links where status >= 400'").len()
    );
    assert_has(&get(&ui, "sql/schema")[0]["columns"], "verdict");
    assert_eq!(get(&ui, "overview")["findings"][0]["check"], get(&ui, "audit/priorities")[0]["check"]);
    assert_eq!(get(&ui, "projects")[0]["crawls"], json!([1, 2]));
    assert_eq!(
        header(&ui.ask("GET /api/v1/schedule?offset=3&limit=2", "", ""), "link"),
        Some("</api/v1/schedule?limit=2&offset=5>; rel=\"next\"")
    );
}

#[test]
fn the_pages_of_a_list_are_small_and_add_up_to_it() {
    let user = User::new();
    user.crawl(&tree(80, 0), "--max-pages 60").exits(0);
    let ui = Ui::of(&user, "");
    let mut rows = Vec::<Value>::new();
    let mut next = Some("/api/v1/export?table=pages&lang=fr".to_owned());
    while let Some(path) = next {
        let answer = ui.ask(&format!("GET {path}"), "", "");
        assert!(answer.body.len() <= 20_000);
        assert_eq!(header(&answer, "x-total-count"), Some("80"));
        let notes: Vec<String> = serde_json::from_str(header(&answer, "epeire-notes").unwrap()).unwrap();
        assert_has(&notes[0], "60");
        rows.extend(serde_json::from_str::<Vec<Value>>(&answer.body).unwrap());
        next = header(&answer, "link").map(|link| link[1..].split('>').next().unwrap().to_owned());
    }
    assert_eq!(rows, user.rows("export pages --lang fr"));

    let endless = "with+recursive+n(i)+as+(select+1+union+all+select+i%2B1+from+n)+select+i+from+n";
    let answer = ui.ask(&format!("GET /api/v1/sql?query={endless}&limit=1"), "", "");
    assert_eq!((answer.body.as_str(), header(&answer, "x-total-count")), ("[{\"i\":1}]", None));
    assert!(header(&answer, "link").is_some());
}

#[test]
fn an_error_has_a_status_a_code_and_a_cause() {
    let user = User::new();
    let site = tree(3, 0);
    user.crawl(&site, "").exits(0);
    let ui = Ui::of(&user, "");
    let cookie = format!(
        "Authorization: none\r\nCookie: {}\r\n",
        header(&ui.ask(&format!("GET /icon.svg?token={}", ui.access_token), "", ""), "set-cookie").unwrap()
    );
    let requests = site.total();
    for (start, headers, status, code, cause) in [
        ("GET /api/v1/audit", "Authorization: Bearer wrong\r\n", 401, "unauthorized", "Bearer"),
        ("GET /api/v1/openapi.json", "Authorization: none\r\n", 401, "unauthorized", "Bearer"),
        ("POST /api/v1/job/crawl", &cookie, 401, "unauthorized", "Bearer"),
        ("GET /api/v1/audit", "Origin: http://elsewhere.test\r\n", 403, "forbidden", ""),
        ("GET /api/v1/nothing", "", 404, "not-found", "openapi.json"),
        ("GET /api/v1/job/crawl", "", 405, "method-not-allowed", "POST"),
        ("GET /api/v1/audit?checks=soft-404", "", 400, "bad-request", "check, crawl"),
        ("GET /api/v1/audit?baseline=/etc/passwd", "", 400, "bad-request", "baseline"),
        ("GET /api/v1/audit?limit=0", "", 400, "bad-request", "limit"),
        ("GET /api/v1/audit?limit=10001", "", 400, "bad-request", "10000"),
        ("GET /api/v1/audit?severity=grave", "", 400, "bad-request", "warning"),
        ("GET /api/v1/audit?crawl=9", "", 404, "not-found", "9"),
        ("GET /api/v1/audit?project=../x", "", 404, "not-found", "127.0.0.1.epeire"),
        ("GET /api/v1/diff?old=/tmp", "", 404, "not-found", "127.0.0.1.epeire"),
        ("GET /api/v1/inspect", "", 400, "bad-request", "url"),
        ("GET /api/v1/inspect?url=/nowhere", "", 404, "not-found", "nearest"),
        ("GET /api/v1/pages?filter=statut=404", "", 400, "bad-request", "status"),
        ("GET /api/v1/sql?query=delete+from+urls", "", 400, "bad-request", "read"),
        ("GET /api/v1/sql?query=select+1+a,2+a", "", 400, "bad-request", "AS"),
        ("GET /api/v1/sql?query=select+zeroblob(900000000)", "", 400, "bad-request", "big"),
        ("GET /api/v1/robots/test?urls=/&draft=robots.txt", "", 400, "bad-request", "name of a file"),
        ("GET /api/v1/traffic/report", "", 422, "failed", "traffic"),
        ("GET /api/v1/job", "", 404, "not-found", "No job"),
    ] {
        let answer = ui.ask(start, headers, "");
        let body: Value = serde_json::from_str(&answer.body).expect(start);
        assert_eq!((answer.status, body["code"].as_str()), (status, Some(code)), "{start}: {body}");
        assert_has(&body["message"], cause);
    }
    assert_eq!(ui.ask("GET /api/v1/audit", &cookie, "").status, 200);
    assert_eq!(site.total(), requests);
}

#[test]
fn a_crawl_and_an_import_are_started_watched_and_stopped() {
    let user = User::new();
    let site = tree(12, 0);
    let ui = Ui::of(&user, "");
    assert_eq!(ui.ask(&format!("GET /api/v1/inspect?url={}", site.url("/")), "", "").status, 404);
    let start = json!({ "url": site.url("/"), "max_depth": 9 });
    assert_eq!(post(&ui, "job/crawl", &start).0, 202);
    assert_eq!(post(&ui, "job/crawl", &start).1["code"], "busy");
    wait_until(|| get(&ui, "job")["fetched"].as_u64() > Some(1));
    post(&ui, "job/stop", &json!({}));
    wait_for_stage(&ui, "stopped");
    post(&ui, "job/crawl", &json!({}));
    wait_for_stage(&ui, "done");
    assert_eq!(
        (get(&ui, "overview")["complete"].as_bool(), user.rows("export crawls").len()),
        (Some(true), 1)
    );

    assert!(!user.read("127.0.0.1.epeire/epeire.toml").contains("max-depth ="));

    assert_eq!(post(&ui, "job/recheck", &json!({ "urls": ["/1"] })).1["task"], "recheck");
    wait_for_stage(&ui, "done");
    assert_eq!(get(&ui, "recheck"), json!(user.rows("recheck /1")));

    post(&ui, "job/recheck", &json!({ "urls": ["/2"] }));
    post(&ui, "job/stop", &json!({}));
    wait_for_stage(&ui, "stopped");
    assert_eq!(ui.ask("GET /api/v1/recheck", "", "").status, 422);

    let line = r#"192.0.2.1 - - [15/Sep/2026:10:00:00 +0000] "GET /1 HTTP/1.1" 200 5 "-" "Googlebot/2.1""#;
    let table = format!("Top pages,Clicks,Impressions\n{},3,9", site.url("/1"));
    for (name, file, content) in [("logs", "files=a.log", line), ("traffic", "files=Pages.csv", &table)] {
        assert_eq!(
            ui.post_parts(&format!("/api/v1/job/{name}"), &[(file, &format!("{content}\n"))]).status,
            202
        );
        wait_for_stage(&ui, "done");
    }
    let page = get(&ui, "pages?filter=url==/1");
    assert_eq!((&page[0]["googlebot_hits"], &page[0]["clicks"]), (&json!(1), &json!(3)));
}

#[test]
fn the_document_describes_every_operation_and_the_manual_lists_it() {
    let document = get(&Ui::of(&User::new(), ""), "openapi.json");
    let manual = include_str!("../../../../docs/api.md");
    for (path, methods) in document["paths"].as_object().unwrap() {
        assert_has(manual, &format!("`{}`", &path[1..]));
        assert!(
            methods.as_object().unwrap().values().all(|method| method["description"].as_str() > Some("")),
            "{path}"
        );
    }
    let text = document.to_string();
    let named: BTreeSet<&str> =
        text.split("#/components/schemas/").skip(1).filter_map(|rest| rest.split('"').next()).collect();
    assert!(named.len() > 40 && named.iter().all(|name| document["components"]["schemas"][name].is_object()));
}
