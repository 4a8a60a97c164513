//! Filters on a list's columns, as users type them: `4xx`, `>3`, `!noindex`.

use std::ops::RangeInclusive;

use epeire_model::Verdict;
use epeire_page::{LinkKind, LinkPosition};
use epeire_text::Message;
use strum::VariantNames;
use url::Url;

use crate::Snapshot;
use crate::pages::{Column, Condition, Kind, Selection, Test};

const USUAL_COLUMNS: [&str; 6] = ["url", "status", "verdict", "depth", "inlinks", "title"];
pub const CONDITION_LIMIT: usize = 20;
const CHOICE_LIMIT: usize = 60;
const VALUE_QUOTED: usize = 80;

/// `3`, `2..5`, `2..`, `>2`, `<=5` or `4xx`.
fn range(text: &str) -> Option<RangeInclusive<f64>> {
    let number = |text: &str| text.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite());
    let end = |text: &str, none: f64| if text.is_empty() { Some(none) } else { number(text) };
    let text = text.to_lowercase().replace(char::is_whitespace, "");
    let (sign, rest) = text.split_at(text.len() - text.trim_start_matches(['<', '>', '=']).len());
    let (least, most) = match (sign, rest.split_once(".."), rest.strip_suffix("xx")) {
        (">", ..) => (number(rest)?.next_up(), f64::MAX),
        (">=", ..) => (number(rest)?, f64::MAX),
        ("<", ..) => (f64::MIN, number(rest)?.next_down()),
        ("<=", ..) => (f64::MIN, number(rest)?),
        ("", Some((least, most)), _) => (end(least, f64::MIN)?, end(most, f64::MAX)?),
        ("", _, Some(hundreds)) => (number(hundreds)? * 100.0, number(hundreds)? * 100.0 + 99.0),
        ("" | "=", ..) => (number(rest)?, number(rest)?),
        _ => return None,
    };
    Some(least..=most)
}

/// The ids that a column may hold, where they are few, and the topic of their messages.
pub fn ids(column: &Column) -> Option<(&'static str, &'static [&'static str])> {
    match (column.name, column.kind) {
        ("verdict", _) => Some(("verdict", Verdict::VARIANTS)),
        ("role", _) => Some(("ui-role", &["page", "resource"])),
        ("kind", _) => Some(("link-kind", LinkKind::VARIANTS)),
        ("position", Kind::Choice) => Some(("link-position", LinkPosition::VARIANTS)),
        _ => None,
    }
}

fn test(column: &Column, text: &str, origin: &Url) -> Option<Test> {
    // The table shows paths, with their accents.
    let in_full = |text: &str| {
        let url = (column.kind == Kind::Url && (text.starts_with('/') || !text.is_ascii()))
            .then(|| origin.join(text).ok())
            .flatten();
        url.map_or(text.to_owned(), String::from)
    };
    match column.kind {
        Kind::Words => None,
        _ if text == "-" => Some(Test::Empty),
        Kind::Number => {
            // In a column of fractions, the comma is a French reader's decimal mark.
            let parts = text.split(if ["pagerank", "position"].contains(&column.name) { ';' } else { ',' });
            parts
                .map(range)
                .collect::<Option<Vec<_>>>()
                .filter(|all| all.len() <= CHOICE_LIMIT)
                .map(Test::Within)
        }
        Kind::Flag => match text.to_lowercase().as_str() {
            "true" | "yes" | "oui" | "1" => Some(Test::Within(vec![1.0..=1.0])),
            "false" | "no" | "non" | "0" => Some(Test::Within(vec![0.0..=0.0])),
            _ => None,
        },
        Kind::Choice => {
            let choices: Vec<String> = text.split(',').map(|choice| choice.trim().to_lowercase()).collect();
            let is_known =
                |choice: &String| ids(column).is_none_or(|(_, ids)| ids.contains(&choice.as_str()));
            (choices.len() <= CHOICE_LIMIT && choices.iter().all(is_known)).then_some(Test::OneOf(choices))
        }
        Kind::Url | Kind::Text | Kind::Time => Some(match text.split_at_checked(1) {
            Some(("=", whole)) => Test::OneOf(vec![in_full(whole)]),
            Some(("^", start)) => Test::StartsWith(in_full(start)),
            _ => Test::Contains(text.to_owned()),
        }),
    }
}

/// `>2 <5` is two conditions.
fn parts<'a>(column: &Column, value: &'a str) -> Vec<&'a str> {
    let starts_one = |&at: &usize| {
        let before = value[..at].trim_end_matches([' ', '&']);
        column.kind == Kind::Number
            && value[at..].starts_with(['<', '>', '!'])
            && before.ends_with(char::is_alphanumeric)
    };
    let starts: Vec<usize> = [0]
        .into_iter()
        .chain(value.char_indices().map(|(at, _)| at).filter(starts_one))
        .chain([value.len()])
        .collect();
    let part = |pair: &[usize]| &value[pair[0]..pair[1]];
    starts
        .windows(2)
        .map(part)
        .map(|part| if column.kind == Kind::Number { part.trim_end_matches([' ', '&']) } else { part })
        .collect()
}

/// `origin` completes a path.
pub fn conditions(column: &'static Column, value: &str, origin: &Url) -> Result<Vec<Condition>, Message> {
    let unreadable = || {
        message!(
            "ui-bad-filter",
            name = column.name,
            value = value[..value.floor_char_boundary(VALUE_QUOTED)]
        )
    };
    let condition = |part: &str| {
        let (is_negated, text) = part.strip_prefix('!').map_or((false, part), |text| (true, text));
        Ok(Condition { column, test: test(column, text, origin).ok_or_else(unreadable)?, is_negated })
    };
    parts(column, value).into_iter().map(condition).collect()
}

/// The URL first, and each column once. `Err` holds a name that no column has.
pub fn columns_named<'a>(names: impl IntoIterator<Item = &'a str>) -> Result<Vec<&'static Column>, &'a str> {
    let mut columns = Vec::new();
    for name in ["url"].into_iter().chain(names) {
        let column = Column::named(name.trim()).ok_or(name)?;
        columns.extend((!columns.contains(&column)).then_some(column));
    }
    Ok(columns)
}

impl Snapshot {
    /// For a list of pages whose columns were not chosen. They include those that it is filtered or sorted on.
    pub fn usual_columns(&self, selection: &Selection) -> crate::Result<Vec<&'static str>> {
        let used = selection.conditions.iter().map(|condition| condition.column).chain(selection.sort);
        Ok(USUAL_COLUMNS
            .into_iter()
            .chain(self.traffic_columns()?)
            .chain(self.knows_visits()?.then_some("googlebot_hits"))
            .chain(used.map(|column| column.name).filter(|&name| name != "role"))
            .collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_people_type_them() {
        let holds = |text, value: f64| range(text).is_some_and(|range| range.contains(&value));
        for (text, inside, outside) in [
            ("3", 3.0, 4.0),
            ("4XX", 499.0, 500.0),
            ("> 2", 3.0, 2.0),
            (">=2", 2.0, 1.0),
            ("<0,5", 0.4, 0.5),
            ("2..", 9.0, 1.0),
            ("1 000..2 000", 2000.0, 999.0),
        ] {
            assert!(holds(text, inside) && !holds(text, outside), "{text}");
        }
        assert_eq!(["abc", "nan", ">", "><1", "xx", "é"].map(range), [const { None }; 6]);
    }
}
