use std::io::{Read, Write};

use super::*;

#[test]
fn a_broker_that_cannot_serve_names_the_cause_and_leaves_no_project() {
    let user = User::new();
    let plain = Nats::with("");
    let locked = Nats::with(&format!("{}authorization {{ user: me, password: right }}", Nats::JETSTREAM));
    let small = Nats::with("jetstream { store_dir: store, max_file_store: 20MB }");
    for (address, cause) in [
        (format!("nats://me:hush@127.0.0.1:{}", free_port()), "No NATS server answers"),
        (format!("127.0.0.1:{}", plain.port), "has no JetStream"),
        (format!("nats://me:hush@127.0.0.1:{}", locked.port), "refuses these credentials"),
        (format!("127.0.0.1:{}", locked.port), "refuses these credentials"),
        (format!("127.0.0.1:{}", small.port), "272 MB"),
    ] {
        for command in ["worker", "crawl http://127.0.0.1:1/"] {
            let said = user.run(&format!("{command} --nats {address}")).exits(3).err;
            assert!(said.contains(cause) && !said.contains("hush"), "{said}");
        }
    }
    assert!(!user.path("127.0.0.1.epeire").exists());
    assert_has(user.run("worker --nats http://me:hush@host").exits(2).err, "nats://HOST");
}

#[test]
fn passwords_tokens_nkeys_and_mutual_tls_are_accepted() {
    let site = tree(3, 0);
    let user = User::new();
    let rcgen::CertifiedKey { cert, signing_key } =
        rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    let seed = nkeys::KeyPair::new_user();
    for (name, content) in [
        ("cert.pem", cert.pem()),
        ("key.pem", signing_key.serialize_pem()),
        ("user.nk", seed.seed().unwrap() + "\r\n"),
    ] {
        user.write(name, content);
    }
    let tls = format!(
        "tls {{ cert_file: {0:?}, key_file: {1:?}, ca_file: {0:?}, verify: true, timeout: 20 }}",
        user.path("cert.pem"),
        user.path("key.pem")
    );
    for (config, before, after) in [
        ("authorization { user: me, password: \"a/b@c\" }".to_owned(), "nats://me:a%2Fb%40c@", ""),
        ("authorization { token: secret }".to_owned(), "secret@", ""),
        (
            format!("authorization {{ users: [{{ nkey: {} }}] }}", seed.public_key()),
            "",
            "--nats-creds user.nk",
        ),
        (tls.clone(), "tls://", "--nats-ca cert.pem --nats-cert cert.pem --nats-key key.pem"),
    ] {
        let nats = Nats::with(&format!("{}{config}", Nats::JETSTREAM));
        let access = format!("--nats {before}127.0.0.1:{} {after}", nats.port);
        let _worker =
            Running::of(&user, &format!("worker --allow-private {access}")).once_it_says("is ready");
        Running::of(&user, &format!("crawl {} --pace max {access}", site.url("/"))).exits(0);
        if config == tls {
            assert_has(user.run(&format!("worker {}", nats.flag())).exits(3).err, "TLS failed");
        }
    }
}

#[test]
fn a_worker_keeps_off_private_addresses_whatever_the_crawl_says() {
    let nats = Nats::new();
    let site = tree(12, 0);
    let user = User::new();
    let _guarded =
        Running::of(&user, &format!("worker {} --name guarded", nats.flag())).once_it_says("is ready");
    let port = site.port;
    for target in [
        site.url("/"),
        format!("http://shop.test:{port}/ --resolve shop.test:{port}:127.0.0.1"),
        format!("http://192.0.2.1/ --proxy localhost:{port}"),
    ] {
        let said = Running::of(&User::new(), &format!("crawl {target} --allow-private {}", nats.flag()))
            .once_it_says("guarded may not reach")
            .said();
        assert_has(said, "--allow-private");
    }
    assert_has(
        start_crawl(&user, &nats, &site, "--allow-private").exits(3).err,
        "no worker was started with --allow-private",
    );
    assert_eq!(site.total(), 0);

    let _trusted = nats.worker(&user, "--name trusted");
    start_crawl(&user, &nats, &site, "").exits(0);
    assert_eq!((rows(&user), fetchers(&user)), (local_rows(&site), vec!["trusted@default".to_owned()]));
}

#[test]
fn the_broker_sees_neither_a_password_nor_the_pages_behind_it() {
    let site = Site::new(|request| match request.header("authorization") {
        Some("Basic bWU6aHVzaA==") => Reply::html("<title>Confidential</title>"),
        _ => Reply::status(401),
    });
    let nats = Nats::new();
    let user = User::new();
    let mut tap = nats.send("SUB > 1\r\n");
    let _worker = nats.worker(&user, "");
    start_crawl(&user, &nats, &site, "--basic-auth me:hush --cookie session=opensesame").exits(0);
    assert_eq!(user.pages(&site)["/"]["title"], "Confidential");

    // The server closes a connection that talks nonsense.
    tap.get_mut().write_all(b"END\r\n").unwrap();
    let mut heard = Vec::new();
    let _ = tap.read_to_end(&mut heard);
    let heard = String::from_utf8_lossy(&heard);
    assert_has(&heard, "epeire.post.");
    assert_eq!(
        ["hush", "bWU6aHVzaA", "opensesame", "Confidential"].map(|secret| heard.contains(secret)),
        [false; 4]
    );
}

#[test]
fn a_crawl_waits_for_the_only_worker_that_may_reach_its_site() {
    let nats = Nats::new();
    let site = tree(30, 0);
    let user = User::new();
    let _guarded = Running::of(&user, &format!("worker {}", nats.flag())).once_it_says("is ready");
    let trusted = nats.worker(&user, "");
    let crawl = start_crawl(&user, &nats, &site, "--rate 10");
    wait_until(|| site.total() >= 8);
    drop(trusted);
    let crawl = crawl.once_it_says("Waiting for a worker that may reach");
    let _back = nats.worker(&user, "");
    crawl.exits(0);
    assert_eq!(rows(&user), local_rows(&site));
}

#[test]
fn no_secret_goes_through_a_broker_that_anyone_may_join() {
    let site = tree(1, 0);
    let broker = Nats::new();
    // Not a loopback address, though Linux takes it to this machine.
    let options = format!("--nats 0.0.0.0:{} --cookie session=hush", broker.port);
    assert_has(User::new().crawl(&site, &options).exits(3).err, "could join as a worker");
}
