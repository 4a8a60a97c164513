//! The `[audit]` and `[segments]` tables of `epeire.toml`.

use std::collections::BTreeMap;

use epeire_audit::{AiPolicy, Check, Config, Thresholds};
use epeire_page::filter::Filter;
use epeire_store::Project;
use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::{Spanned, Value};

use crate::fatal::{Fatal, Outcome};
use crate::input;
use crate::speech::closest;

/// The search for look-alike pages finds no pair that is further apart.
const NEAR_PERCENTS: std::ops::RangeInclusive<u32> = 85..=100;

type Patterns = BTreeMap<String, Spanned<Value>>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Content {
    #[serde(rename = "crawl")]
    _crawl: IgnoredAny,
    audit: Audit,
    segments: Patterns,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Audit {
    staging: bool,
    thresholds: Option<Spanned<Thresholds>>,
    mute: Patterns,
    ai: AiPolicy,
}

/// In any letter case, and with `_` for `-`.
pub fn check_named(typed: &str) -> Result<&'static Check, String> {
    let id = typed.trim().to_lowercase().replace(['_', ' '], "-");
    let nearest = || closest(&id, Check::all().map(|check| check.id));
    Check::find(&id).ok_or_else(|| say!("error-unknown-check", id = typed, nearest = nearest()))
}

pub fn load(project: &Project) -> Outcome<Config> {
    let path = project.settings_file();
    let text = if path.exists() { input::read_text(&path)? } else { String::new() };
    let fault = |at: usize, detail: String| {
        let line = text[..at].matches('\n').count() + 1;
        // Another table's line may hold a password.
        let written =
            text.lines().nth(line - 1).unwrap_or_default().split('=').next().unwrap_or_default().trim();
        Fatal::Usage(say!(
            "error-settings-file",
            path = path.to_string_lossy(),
            line = line,
            written = written,
            detail = detail
        ))
    };
    let Content { audit, segments, .. } = toml::from_str(&text).map_err(|error: toml::de::Error| {
        fault(error.span().map_or(0, |span| span.start), input::toml_fault(error.message()))
    })?;
    let filters = |patterns: Patterns, name: &dyn Fn(&str) -> Result<String, String>| {
        let mut patterns: Vec<_> = patterns.into_iter().collect();
        patterns.sort_by_key(|(_, value)| value.span().start);
        let named = patterns.into_iter().filter_map(|(key, value)| {
            let at = value.span().start;
            name(&key)
                .and_then(|name| Ok(filter(value.into_inner())?.map(|filter| (name, filter))))
                .map_err(|detail| fault(at, detail))
                .transpose()
        });
        named.collect::<Outcome<Vec<_>>>()
    };
    if let Some(table) = &audit.thresholds {
        let Thresholds {
            near_percent,
            waste_percent,
            js_percent,
            mobile_percent,
            canonical_percent,
            title_min,
            title_max,
            ..
        } = *table.get_ref();
        let highest = waste_percent.max(js_percent).max(mobile_percent).max(canonical_percent);
        if !NEAR_PERCENTS.contains(&near_percent) || highest > 100 || title_min > title_max {
            return Err(fault(table.span().start, say!("error-thresholds", least = NEAR_PERCENTS.start())));
        }
    }
    Ok(Config {
        is_staging: audit.staging,
        thresholds: audit.thresholds.map(Spanned::into_inner).unwrap_or_default(),
        ai: audit.ai,
        mutes: filters(audit.mute, &|id| check_named(id).map(|check| check.id.to_owned()))?,
        segments: filters(segments, &|name| Ok(name.to_owned()))?,
    })
}

/// `None` for no URL at all. An empty filter takes every one.
fn filter(value: Value) -> Result<Option<Filter>, String> {
    let patterns: Vec<String> = match value {
        Value::Boolean(all) => return Ok(all.then(Filter::default)),
        Value::String(one) => vec![one],
        many => many.try_into().map_err(|_| say!("error-not-patterns"))?,
    };
    let filter = Filter::new(&patterns, &[])
        .map_err(|bad| say!("error-pattern", pattern = bad.pattern, detail = bad.detail))?;
    Ok((!patterns.is_empty()).then_some(filter))
}
