//! The filters on a list's columns: as its address holds them, as its form offers them, and as chips that lift them.

use epeire_app::filters::{self, CONDITION_LIMIT, ids};
use epeire_app::pages::{Column, Condition, Kind};
use maud::{Markup, html};
use url::Url;

use crate::context::RequestContext;
use crate::html::{clipped, options};
use crate::locale::Locale;
use crate::reply::{Error, Result};
use crate::site::Site;

pub fn conditions(
    context: &RequestContext,
    columns: &'static [Column],
    origin: &Url,
) -> Result<Vec<Condition>> {
    let mut conditions = Vec::new();
    for (name, value) in context.params.given() {
        let Some(column) = columns.iter().find(|column| column.name == name) else { continue };
        conditions.extend(
            filters::conditions(column, value, origin).map_err(|reason| context.refuse(name, &reason))?,
        );
    }
    if conditions.len() > CONDITION_LIMIT {
        return Err(Error::bad(say!(context.locale, "ui-too-many-filters", limit = CONDITION_LIMIT)));
    }
    Ok(conditions)
}

pub fn known_check(context: &RequestContext) -> Result<Option<String>> {
    let known = |id: &str| {
        epeire_audit::Check::find(id)
            .map(|check| check.id.to_owned())
            .ok_or_else(|| context.bad_value("check", id))
    };
    context.params.get("check").map(known).transpose()
}

fn choices(locale: Locale, column: &Column) -> Vec<(&'static str, String)> {
    let mut choices: Vec<_> = match ids(column) {
        Some((topic, ids)) => ids.iter().map(|&id| (id, locale.describe(topic, &id))).collect(),
        None if column.kind == Kind::Flag => {
            vec![("true", say!(locale, "ui-yes")), ("false", say!(locale, "ui-no"))]
        }
        None => Vec::new(),
    };
    if column.name == "verdict" {
        choices.reverse();
    }
    choices
}

/// `position` is a rank in one list, and a part of the page in the other.
pub fn label(locale: Locale, column: &Column) -> String {
    if column.kind == Kind::Choice && column.name == "position" {
        say!(locale, "column-link-position")
    } else {
        locale.describe("column", &column.name)
    }
}

pub fn control(context: &RequestContext, column: &Column) -> Markup {
    let locale = context.locale;
    let value = context.params.get(column.name);
    let choices = choices(locale, column);
    let control = html! {
        @if choices.is_empty() {
            input name=(column.name) value=[value] placeholder=[(column.name == "status").then_some("4xx,5xx")];
        } @else {
            select name=(column.name) { (options([("", say!(locale, "ui-any"))].into_iter().chain(choices), value)) }
        }
    };
    html! {
        (context.input(column.name, &label(locale, column), control))
        @for further in context.params.all(column.name).skip(1) { input type="hidden" name=(column.name) value=(further); }
    }
}

/// The filters in force, with `others` that are not named after a column. Each is a link that lifts it.
pub fn chips(context: &RequestContext, site: &Site, columns: &[Column], others: &[&str]) -> Markup {
    let locale = context.locale;
    let named = |name: &str| columns.iter().find(|column| column.name == name);
    let words = |name: &str, value: &str| match (name, named(name)) {
        ("check", _) => locale.describe("check", &value),
        ("severity", _) => locale.describe("severity", &value.to_lowercase()),
        ("in", _) => site.short(value),
        (_, Some(column)) => {
            let (not, bare) = value.strip_prefix('!').map_or(("", value), |bare| ("≠ ", bare));
            let choices = choices(locale, column);
            let word = |id: &str| {
                choices
                    .iter()
                    .find(|(known, _)| *known == id)
                    .map_or(id.to_owned(), |(_, label)| label.clone())
            };
            not.to_owned()
                + &match bare.split_at_checked(1) {
                    Some(("-", "")) => say!(locale, "ui-empty"),
                    Some(("=", whole)) => site.short(whole),
                    Some(("^", start)) => site.short(start) + "…",
                    _ if choices.is_empty() => bare.to_owned(),
                    _ => bare.split(',').map(word).collect::<Vec<_>>().join(", "),
                }
        }
        _ => value.to_owned(),
    };
    html! {
        @for (name, value) in context.params.given().filter(|(name, _)| others.contains(name) || named(name).is_some()) {
            a.chip href=(context.params.without_pair((name, value)).without("page").link(&context.path)) title=(say!(locale, "ui-lift-filter")) {
                span.muted { (named(name).map_or_else(|| locale.describe("column", &name), |column| label(locale, column))) } " "
                (clipped(&words(name, value), 90)) span aria-hidden="true" { " ×" }
            }
        }
    }
}
