mod matching;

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
