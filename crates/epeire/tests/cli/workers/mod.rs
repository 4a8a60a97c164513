//! Crawls through workers, on a real `nats-server`.

mod faults;
mod places;
mod trust;

use crate::support::nats::{Nats, Running};
use crate::support::*;

fn start_crawl(user: &User, nats: &Nats, site: &Site, options: &str) -> Running {
    Running::of(user, &format!("crawl {} --pace max {} {options}", site.url("/"), nats.flag()))
}

fn rows(user: &User) -> [Vec<Value>; 3] {
    ["pages", "links", "findings"].map(|table| user.untimed_rows(&format!("export {table}")))
}

fn local_rows(site: &Site) -> [Vec<Value>; 3] {
    let user = User::new();
    user.crawl(site, "").exits(0);
    rows(&user)
}

/// Each worker's name and region, once.
fn fetchers(user: &User) -> Vec<String> {
    let rows = user.rows(
        "sql \"select distinct ifnull(worker || '@' || region, 'itself') as who from fetches order by 1\"",
    );
    rows.iter().map(|row| row["who"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_crawl_waits_for_a_worker_and_gets_the_rows_of_a_local_one() {
    let mut random = fastrand::Rng::with_seed(3);
    let noise: Vec<u8> = b"%PDF-1.4".iter().copied().chain((0..3 << 20).map(|_| random.u8(..))).collect();
    let site = Site::new(move |request| match (request.path.as_str(), request.header("cookie")) {
        ("/", _) => links("/caf%C3%A9 /gone /moved /big.pdf /cookie /private http://[bad /copy"),
        ("/robots.txt", _) => Reply::text("User-agent: *\nDisallow: /private"),
        ("/sitemap.xml", _) => Reply::typed("text/xml", urlset([request.url("/listed")])),
        ("/caf%C3%A9" | "/copy" | "/listed", _) => {
            Reply::html(format!("<title>Café</title>{}", prose(1, 80))).header("X-Odd", b"\xE9")
        }
        ("/moved", _) => Reply::redirect(301, "/copy"),
        ("/cookie", None) => Reply::redirect(302, "/cookie").header("Set-Cookie", "a=b"),
        ("/cookie", _) => links("/behind"),
        ("/big.pdf", _) => Reply::typed("application/pdf", noise.clone()),
        _ => Reply::status(404),
    });
    let nats = Nats::new();
    let user = User::new();
    // With no scheme typed, even that has to be learnt through a worker.
    let crawl = Running::of(&user, &format!("crawl 127.0.0.1:{} --pace max {}", site.port, nats.flag()))
        .once_it_says("Waiting for a worker");
    assert_eq!(site.total(), 0);
    let worker = nats.worker(&user, "--name one");
    assert_has(crawl.exits(0).err, "Worker one (default): ");
    assert_eq!((rows(&user), fetchers(&user)), (local_rows(&site), vec!["one@default".to_owned()]));
    user.run("export warc -o all.warc").exits(0);
    assert!(std::fs::metadata(user.path("all.warc")).unwrap().len() > 3 << 20);

    worker.signal("TERM");
    assert_has(worker.exits(130).err, "Malformed messages dropped: 0");
    let [jobs, post] = ["EPEIRE_JOBS", "EPEIRE_POST"].map(|name| nats.stream_state(name));
    assert_eq!([&jobs["messages"], &post["messages"], &post["consumer_count"]], [0; 3]);
}

#[test]
fn one_worker_serves_two_crawls_at_once() {
    let nats = Nats::new();
    let sites = [tree(40, 100), tree(30, 100)];
    let users = [User::new(), User::new()];
    let crawls =
        [0, 1].map(|at| start_crawl(&users[at], &nats, &sites[at], "").once_it_says("Waiting for a worker"));
    let _worker = nats.worker(&users[0], "--concurrency 2");
    crawls.into_iter().for_each(|crawl| drop(crawl.exits(0)));
    assert_eq!([0, 1].map(|at| users[at].pages(&sites[at]).0.len()), [40, 30]);
    let [one, two] = sites.map(|site| site.log());
    assert!(one[0].at < two[two.len() - 1].at && two[0].at < one[one.len() - 1].at);
    assert!(one.iter().all(|request| request.under_way <= 2));
}

#[test]
fn a_worker_packs_each_crawl_with_its_own_dictionary() {
    let body =
        |seed, path: &str| format!("<title>{path}</title><nav>{}</nav><h1>On {path}</h1>", prose(seed, 600));
    let sites = [1, 2].map(|seed| {
        Site::new(move |request| match request.path.as_str() {
            "/" => links(&(1..500).map(|n| format!("/{n} ")).collect::<String>()),
            path if path[1..].parse::<u32>().is_ok() => Reply::html(body(seed, path)),
            _ => Reply::status(404),
        })
    });
    let nats = Nats::new();
    let users = [User::new(), User::new()];
    let _worker = nats.worker(&users[0], "");
    let crawls = [0, 1].map(|at| start_crawl(&users[at], &nats, &sites[at], "-p p --follow-traps"));
    for ((user, crawl), seed) in users.iter().zip(crawls).zip([1, 2]) {
        crawl.exits(0);
        let db = rusqlite::Connection::open(user.path("p/epeire.db")).unwrap();
        let sql = "SELECT count(*) FROM bodies WHERE length(content) < 400";
        let small: u32 = db.query_row(sql, [], |row| row.get(0)).unwrap();
        assert!(small > 50 && small < 260, "{small}");
        user.run("export warc -p p -o site.warc").exits(0);
        let warc = user.read("site.warc");
        assert!((1..500).all(|n| warc.contains(&body(seed, &format!("/{n}")))));
    }
}
