//! What a URL's own text tells: its family, and whether it holds a date.

use std::sync::LazyLock;

use regex::Regex;
use url::{Position, Url};

static YEAR_AND_MONTH: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("[^0-9]([0-9]{4})(?:[-/._]|%2F)(?:0[1-9]|1[0-2])(?:[^0-9]|$)").expect("a valid pattern")
});

const YEAR_NAMES: &str = "y yr year an annee jahr";
const DATE_NAMES: &str = "date month mois week semaine day jour";
const PAGE_NAMES: [&str; 8] = ["page", "paged", "p", "pg", "pagina", "seite", "start", "offset"];
const CALENDAR_WORDS: [&str; 4] = ["calendar", "calendrier", "kalender", "agenda"];

/// The URL with `*` for each path segment that holds a digit, and for its query: `https://s.test/p/*?*`.
pub fn template(url: &Url) -> String {
    let mut template = url[..Position::BeforePath].to_owned();
    for segment in url.path().split('/').skip(1) {
        template.extend(["/", if numbers(segment).next().is_some() { "*" } else { segment }]);
    }
    template + if url.query().is_some() { "?*" } else { "" }
}

/// The origin and the first folder, with `*` for one that holds a digit: `https://s.test/blog/`.
pub fn section(url: &Url) -> String {
    let origin = &url[..Position::BeforePath];
    match url.path().trim_start_matches('/').split_once('/') {
        Some((folder, _)) => {
            format!("{origin}/{}/", if numbers(folder).next().is_some() { "*" } else { folder })
        }
        None => format!("{origin}/"),
    }
}

/// The runs of digits, those of `%C3` aside.
fn digit_runs(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text
        .split('%')
        .enumerate()
        .map(|(n, piece)| if n == 0 { piece } else { piece.get(2..).unwrap_or("") });
    pieces.flat_map(|piece| piece.split(|c: char| !c.is_ascii_digit())).filter(|run| !run.is_empty())
}

fn numbers(text: &str) -> impl Iterator<Item = u64> {
    digit_runs(text).map(|run| run.parse().unwrap_or(u64::MAX))
}

/// The names and values of the query, and of `;name=value` in the path, as written.
pub fn parameters(url: &Url) -> impl Iterator<Item = (&str, &str)> {
    let in_path = url.path().split('/').flat_map(|segment| segment.split(';').skip(1));
    let pairs = in_path.chain(url.query().into_iter().flat_map(|query| query.split('&')));
    pairs.filter(|pair| !pair.is_empty()).map(|pair| pair.split_once('=').unwrap_or((pair, "")))
}

/// It says where a visitor came from, and not which page is wanted.
pub fn is_tracking_parameter(name: &str) -> bool {
    ["utm_", "gad_", "mtm_", "pk_"].iter().any(|start| name.starts_with(start))
        || name.ends_with("clid")
        || ["ref", "srsltid", "gbraid", "wbraid", "mc_cid", "mc_eid", "_gl"].contains(&name)
}

/// Each name with each of its values: `f=red,blue` holds two.
pub fn choices(url: &Url) -> Vec<(&str, &str)> {
    let values = |(name, list)| {
        str::split(list, [',', '|']).flat_map(|part| part.split("%2C")).map(move |value| (name, value))
    };
    parameters(url).flat_map(values).take(64).collect()
}

/// Its choices, but for the number of a page in a series.
pub fn filters(url: &Url) -> Vec<(&str, &str)> {
    let is_a_page_number = |(name, value): &(&str, &str)| {
        let last_word = name.rsplit(['_', '-']).next().unwrap_or_default();
        PAGE_NAMES.iter().any(|known| known.eq_ignore_ascii_case(last_word)) && value.parse::<u32>().is_ok()
    };
    let mut choices = choices(url);
    choices.retain(|choice| !is_a_page_number(choice));
    choices
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dated {
    /// It plainly names a date in this year.
    In(u64),
    /// Its numbers probably count days, weeks or years.
    Vaguely,
}

/// A number that could be a year is no date by itself: `/product/2050` is not one.
pub fn date_in(url: &Url) -> Option<Dated> {
    let text = &url[Position::BeforePath..];
    digit_runs(text).next()?;
    let year = |run: &str| run.get(..4)?.parse().ok().filter(|year| (1000..3000).contains(year));
    let is_named = |names: &str, name: &str| {
        let last_word = name
            .trim_end_matches("%5D")
            .split(|c: char| !c.is_ascii_alphabetic())
            .rfind(|word| !word.is_empty());
        last_word.is_some_and(|word| names.split(' ').any(|known| known.eq_ignore_ascii_case(word)))
    };
    let named = |names| {
        parameters(url)
            .filter(move |(name, _)| is_named(names, name))
            .filter_map(|(_, value)| digit_runs(value).next())
    };

    let before_a_month = YEAR_AND_MONTH.captures(text).and_then(|found| year(&found[1]));
    let in_a_parameter = || {
        named(YEAR_NAMES)
            .filter(|run| run.len() == 4)
            .chain(named(DATE_NAMES).filter(|run| run.len() == 8))
            .find_map(year)
    };
    let is_in_a_calendar = || CALENDAR_WORDS.iter().any(|word| text.to_ascii_lowercase().contains(word));
    let is_vague = || named(YEAR_NAMES).chain(named(DATE_NAMES)).next().is_some() || is_in_a_calendar();
    before_a_month.or_else(in_a_parameter).map(Dated::In).or_else(|| is_vague().then_some(Dated::Vaguely))
}

/// The text of a calendar or a filtered list without what only echoes its URL. `None` for any other page.
pub fn without_url_words(url: &Url, text: &str) -> Option<String> {
    let is_dated = date_in(url).is_some();
    let given: Vec<(&str, &str)> = parameters(url).collect();
    if !is_dated && given.len() < 3 && !matches!(given[..], [(first, _), (second, _)] if first == second) {
        return None;
    }
    let own_numbers: Vec<u64> = numbers(&url[Position::BeforePath..]).take(20).collect();
    // Days, weeks, and the years around its own.
    let is_of_the_date =
        |number: u64| number <= 53 || own_numbers.iter().any(|own| own.abs_diff(number) <= 10);
    let is_echo = |word: &&str| match word.parse() {
        Ok(number) if is_dated => is_of_the_date(number),
        _ => given
            .iter()
            .take(50)
            .any(|(name, value)| name.eq_ignore_ascii_case(word) || value.eq_ignore_ascii_case(word)),
    };
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty() && !is_echo(word));
    Some(words.collect::<Vec<_>>().join(" "))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn url(path: &str) -> Url {
        format!("https://s.test{path}").parse().unwrap()
    }

    #[test]
    fn numbers_are_generalised_and_escapes_are_not() {
        assert_eq!(template(&url("/été/p12/a?b")), "https://s.test/%C3%A9t%C3%A9/*/a?*");
    }

    #[test]
    fn an_id_is_no_date() {
        for dated in
            ["/a?y=2031", "/2031/04/", "/a?d=2031-04-02", "/a?cal[year]=2031&m=4", "/a?date=20310402"]
        {
            assert_eq!(date_in(&url(dated)), Some(Dated::In(2031)), "{dated}");
        }
        assert_eq!(
            ["/agenda/2031", "/a?week=700"].map(|path| date_in(&url(path))),
            [Some(Dated::Vaguely); 2]
        );
        for plain in ["/p/2031", "/list?page=2031", "/p/20310402", "/p/2031/4", "/a2031f04e/", "/agenda"] {
            assert_eq!(date_in(&url(plain)), None, "{plain}");
        }
    }
}
