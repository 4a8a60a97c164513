//! The one account of a bot's hits: each is in one class, and the classes add up to the total.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::RequestClass;
use super::classes::share;
use crate::logs::UrlHits;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct ClassHits {
    pub class: RequestClass,
    pub is_waste: bool,
    pub hits: u64,
    pub percent: f64,
    pub urls: u64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct HitAccount {
    pub hits: u64,
    /// Among them. They are counted, since they may well be real.
    pub unverified: u64,
    pub wasted: u64,
    /// Largest first.
    pub classes: Vec<ClassHits>,
}

/// The hits of one class under one URL pattern.
pub(crate) struct PatternHits<'a> {
    pub class: RequestClass,
    pub pattern: &'a str,
    pub hits: u64,
    /// The most requested first.
    pub rows: Vec<&'a UrlHits>,
}

impl HitAccount {
    pub(crate) fn of(rows: &[UrlHits]) -> HitAccount {
        let mut by_class = BTreeMap::<RequestClass, Vec<&UrlHits>>::new();
        rows.iter().for_each(|row| by_class.entry(row.class).or_default().push(row));
        let total = rows.iter().map(|row| row.hits).sum();
        let sum = |(class, rows): (RequestClass, Vec<&UrlHits>)| {
            let hits = rows.iter().map(|row| row.hits).sum();
            ClassHits {
                class,
                is_waste: class.is_waste(),
                hits,
                percent: share(hits, total),
                urls: UrlHits::count_urls(rows),
            }
        };
        let mut classes: Vec<ClassHits> = by_class.into_iter().map(sum).collect();
        classes.sort_by_key(|class| Reverse(class.hits));
        HitAccount {
            hits: total,
            unverified: rows.iter().map(|row| row.unverified).sum(),
            wasted: classes.iter().filter(|class| class.is_waste).map(|class| class.hits).sum(),
            classes,
        }
    }
}

/// Of the classes that have a remedy, largest first.
pub(crate) fn by_pattern(rows: &[UrlHits]) -> Vec<PatternHits<'_>> {
    let mut groups = BTreeMap::<_, Vec<&UrlHits>>::new();
    for row in rows {
        if let Some(pattern) = &row.pattern {
            groups.entry((row.class, &**pattern)).or_default().push(row);
        }
    }
    let group = |((class, pattern), rows): (_, Vec<_>)| PatternHits {
        class,
        pattern,
        hits: rows.iter().map(|row: &&UrlHits| row.hits).sum(),
        rows,
    };
    let mut groups: Vec<PatternHits> = groups.into_iter().map(group).collect();
    groups.sort_by_key(|group| Reverse(group.hits));
    groups
}
