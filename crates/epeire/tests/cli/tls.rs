use crate::support::nginx::Nginx;
use crate::support::*;

const TWO_PAGES: &str =
    "location = / { return 200 '<a href=/a>a</a>'; } location = /a { return 200 'Some text'; }
                         location / { return 404; }";

#[test]
fn https_is_the_scheme_of_a_bare_address_and_http2_is_used() {
    let nginx = Nginx::start(TWO_PAGES);
    let user = User::new().with("SSL_CERT_FILE", nginx.authority_file());
    user.run(&format!("crawl 127.0.0.1:{} --pace max", nginx.port)).exits(0);
    let rows = user.rows("sql 'select url, verdict from pages order by url'");
    assert_eq!(rows, ["/", "/a"].map(|path| json!({"url": nginx.url(path), "verdict": "indexable"})));
    assert_has(nginx.log(), "HTTP/2.0 /a 200");
}

#[test]
fn a_certificate_that_is_not_trusted_is_named_and_not_gone_round() {
    let nginx = Nginx::start(TWO_PAGES);
    let ran = User::new().run(&format!("crawl 127.0.0.1:{}", nginx.port)).exits(3);
    assert_has(ran.err, "invalid TLS certificate");
    assert_eq!(nginx.log(), "");
}
