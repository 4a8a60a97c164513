use std::collections::{BTreeMap, BTreeSet};

use super::*;

/// Each message's id, with the variables that it uses.
fn messages(sources: &[&'static str]) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let mut id = "";
    for line in sources.iter().flat_map(|source| source.lines()).filter(|line| !line.starts_with('#')) {
        if line.starts_with(|c: char| c.is_ascii_lowercase()) {
            id = line.split(' ').next().unwrap();
        }
        let names = line
            .split('$')
            .skip(1)
            .filter_map(|rest| rest.split(|c: char| !c.is_alphabetic() && c != '_').next());
        messages.entry(id).or_default().extend(names.filter(|name| !name.is_empty()));
    }
    messages
}

#[test]
fn french_and_english_have_the_same_messages_and_variables() {
    let english = messages(sources!("en"));
    let french = messages(sources!("fr"));
    for id in english.keys().chain(french.keys()).filter(|id| !id.is_empty()) {
        assert_eq!(english.get(id), french.get(id), "{id}");
        assert!(Language::En.text().has(id) && Language::Fr.text().has(id), "{id}");
    }
}

#[test]
fn variables_cannot_drive_the_terminal() {
    let said = t!(Language::En.text(), "failure-other", detail = "a\x1b[2J\u{9b}\nb");
    assert!(said.contains("a\u{FFFD}[2J\u{FFFD} b"), "{said}");
}

#[test]
fn locales_name_their_language_first() {
    assert_eq!(
        ["fr_CA.UTF-8", "fr-FR", "C", "de"].map(Language::of_locale),
        [Language::Fr, Language::Fr, Language::En, Language::En]
    );
}

#[test]
fn each_medium_gets_its_own_variant_also_in_a_nested_message() {
    let reason = json!({ "code": "max-pages", "limit": 5 });
    let gap = |medium| t!(Language::En.text_for(medium), "summary-gap", count = 1, reason = reason);
    assert!(gap(Medium::Terminal).ends_with("(--max-pages 5)"));
    assert!(gap(Medium::Ui).ends_with("the page limit (5) was reached"));
    assert_eq!(gap(Medium::Report), gap(Medium::Ui));

    let skip_reason = |medium| t!(Language::En.text_for(medium), "lack-no-outbound");
    assert_eq!(skip_reason(Medium::Ui), "Crawl again with \"Check links to other sites\".");
    assert_eq!(skip_reason(Medium::Report), "Links to other sites were not followed.");
}

#[test]
fn what_the_ui_says_of_a_site_names_no_flag() {
    const TOPICS: &str = "advice check column defect failure found impact lack lint meaning mend proof reason \
                          remedy render report saving section standing stop story trouble ui unusable";
    for (language, sources) in [(Language::En, sources!("en")), (Language::Fr, sources!("fr"))] {
        for id in messages(sources).into_keys() {
            if !TOPICS.split(' ').any(|topic| id.starts_with(&format!("{topic}-"))) {
                continue;
            }
            let message = language.text().bundle.get_message(id).unwrap();
            let pattern = message.get_attribute("ui").map(|variant| variant.value()).or(message.value());
            // The syntax tree, so that every branch of a selector is seen.
            assert!(!format!("{pattern:?}").contains("--"), "{id} needs a .ui attribute in {language:?}");
        }
    }
}

#[test]
fn french_has_one_word_for_crawling() {
    for line in sources!("fr").iter().flat_map(|source| source.lines()).filter(|line| !line.starts_with('#'))
    {
        let text = line.split_once(" = ").map_or(line, |(_, text)| text);
        // A command, a flag, a table, a selector's key, a variable, a message's id and a field of robots.txt.
        let names = [
            "epeire crawl",
            "--crawl",
            "--allow-crawl",
            "history ou crawls",
            "[crawl]",
            "[not-crawled]",
            "$crawl",
            "_crawl",
            "-crawl-",
            "Crawl-delay",
        ];
        let words = names.iter().fold(text.to_owned(), |words, name| words.replace(name, ""));
        let is_an_id_alone = line.ends_with(" =");
        assert!(
            is_an_id_alone || !words.to_lowercase().contains("crawl"),
            "write exploration or explorer: {line}"
        );
    }
}
