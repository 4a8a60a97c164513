mod comparing;
mod linting;
mod matching;
mod writing;

use crate::{Catalogue, RobotsTxt};

fn allowed(file: impl AsRef<[u8]>, bot: &str, url: &str) -> bool {
    RobotsTxt::parse(file.as_ref()).rules_for(&Catalogue::builtin().bot(bot)).check(url).allowed()
}

fn random_text(random: &mut fastrand::Rng, alphabet: &str, longest: usize) -> String {
    (0..random.usize(..=longest)).filter_map(|_| random.choice(alphabet.bytes())).map(char::from).collect()
}

/// Rules over so few letters that they often overlap.
fn random_rules(random: &mut fastrand::Rng, most: usize) -> Vec<String> {
    (0..random.usize(..=most))
        .map(|_| {
            let field = if random.bool() { "Allow" } else { "Disallow" };
            let start = ["/", "/", "/", "*", ""][random.usize(..5)];
            let end = ["", "", "", "$", "/index.html"][random.usize(..5)];
            format!("{field}: {start}{}{end}", random_text(random, "aabb/**$", 4))
        })
        .collect()
}

/// Lines as people get them wrong, in any order.
fn random_file(random: &mut fastrand::Rng) -> Vec<u8> {
    let pick = |random: &mut fastrand::Rng, choices: &'static str| {
        random.choice(choices.split('|').collect::<Vec<_>>()).unwrap()
    };
    let line = |random: &mut fastrand::Rng| match random.u8(..10) {
        0..3 => [
            pick(random, "User-agent: |User-agent: |user agent |User_agent:"),
            pick(random, "*|*|Googlebot|GPTBot|MJ12bot|a, bingbot|Googlebot Images|\u{A0}*|* Disallow: /b|"),
        ]
        .concat(),
        3 => pick(random, "Crawl-delay: 2|Sitemap: /s.xml|Sitemap http://s.test/s|# note||/a|Noindex: /a")
            .to_owned(),
        _ => [
            pick(random, "Disallow: |Disallow: |Allow: |Disalow:|Alow: |Disallow |  Disallow;"),
            pick(random, "/|/|/|/|||*|http://s.test/|?|\"|./"),
            &random_text(random, "aabb/ *$?.:,", 4),
            pick(random, "|||| # why|é"),
        ]
        .concat(),
    };
    let ending = pick(random, "\n|\n|\r\n|\r");
    (0..random.usize(..12)).map(|_| line(random)).collect::<Vec<_>>().join(ending).into_bytes()
}
