//! Everything that Epeire says, in English and French.
//!
//! Internal to Epeire: this API changes without notice.
//!
//! Other crates describe what happened with enums that serialise as `{"code": …, fields…}`.
//! [`Text::describe`] looks up `<topic>-<code>` and passes the fields as the message's variables.

mod message;

use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use strum::{EnumString, IntoStaticStr, VariantNames};

pub use message::Message;
#[doc(hidden)]
pub use serde_json::json;

macro_rules! sources {
    ($language:literal) => {
        [
            include_str!(concat!("../locales/", $language, "/api.ftl")),
            include_str!(concat!("../locales/", $language, "/audit.ftl")),
            include_str!(concat!("../locales/", $language, "/recheck.ftl")),
            include_str!(concat!("../locales/", $language, "/changes.ftl")),
            include_str!(concat!("../locales/", $language, "/links.ftl")),
            include_str!(concat!("../locales/", $language, "/checks.ftl")),
            include_str!(concat!("../locales/", $language, "/crawl.ftl")),
            include_str!(concat!("../locales/", $language, "/doctor.ftl")),
            include_str!(concat!("../locales/", $language, "/errors.ftl")),
            include_str!(concat!("../locales/", $language, "/findings.ftl")),
            include_str!(concat!("../locales/", $language, "/funnel.ftl")),
            include_str!(concat!("../locales/", $language, "/help.ftl")),
            include_str!(concat!("../locales/", $language, "/lint.ftl")),
            include_str!(concat!("../locales/", $language, "/logs.ftl")),
            include_str!(concat!("../locales/", $language, "/page-checks.ftl")),
            include_str!(concat!("../locales/", $language, "/render.ftl")),
            include_str!(concat!("../locales/", $language, "/report.ftl")),
            include_str!(concat!("../locales/", $language, "/robots.ftl")),
            include_str!(concat!("../locales/", $language, "/search-console.ftl")),
            include_str!(concat!("../locales/", $language, "/search.ftl")),
            include_str!(concat!("../locales/", $language, "/structured-data.ftl")),
            include_str!(concat!("../locales/", $language, "/tables.ftl")),
            include_str!(concat!("../locales/", $language, "/traffic.ftl")),
            include_str!(concat!("../locales/", $language, "/verdicts.ftl")),
            include_str!(concat!("../locales/", $language, "/web.ftl")),
            include_str!(concat!("../locales/", $language, "/workers.ftl")),
        ]
        .as_slice()
    };
}

#[cfg(test)]
mod tests;

/// `t!(text, "message-id", variable = value, …)`
#[macro_export]
macro_rules! t {
    ($text:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $text.format($id, &$crate::json!({ $(stringify!($name): $value),* }))
    };
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Language {
    En,
    Fr,
}

impl Language {
    /// From a locale's name, such as `fr_CA.UTF-8`.
    pub fn of_locale(locale: &str) -> Language {
        locale.split(['_', '-', '.']).next().and_then(|code| code.parse().ok()).unwrap_or(Language::En)
    }

    /// For a terminal.
    pub fn text(self) -> &'static Text {
        self.text_for(Medium::Terminal)
    }

    pub fn text_for(self, medium: Medium) -> &'static Text {
        static EN: LazyLock<[Text; 3]> = LazyLock::new(|| Text::load("en", sources!("en")));
        static FR: LazyLock<[Text; 3]> = LazyLock::new(|| Text::load("fr", sources!("fr")));
        match self {
            Language::En => &EN[medium as usize],
            Language::Fr => &FR[medium as usize],
        }
    }
}

/// Where a message is read. A message that names a command or a flag has a `.ui` attribute that does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Terminal,
    Ui,
    /// For a client, who does not run Epeire: `.report` comes before `.ui`.
    Report,
}

impl Medium {
    /// The attributes that replace a message's value, best first.
    fn attributes(self) -> &'static [&'static str] {
        match self {
            Medium::Terminal => &[],
            Medium::Ui => &["ui"],
            Medium::Report => &["report", "ui"],
        }
    }
}

/// The messages of one language, for one medium.
pub struct Text {
    bundle: Arc<FluentBundle<FluentResource>>,
    medium: Medium,
}

impl Text {
    /// One for each medium, in their order.
    fn load(code: &str, sources: &[&str]) -> [Text; 3] {
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().expect("a language code")]);
        // Direction marks would end up in terminals and spreadsheets.
        bundle.set_use_isolating(false);
        for source in sources {
            let resource = FluentResource::try_new((*source).to_owned()).map_err(|(_, errors)| errors);
            bundle.add_resource(resource.expect("valid Fluent")).expect("unique message ids");
        }
        let bundle = Arc::new(bundle);
        [Medium::Terminal, Medium::Ui, Medium::Report]
            .map(|medium| Text { bundle: Arc::clone(&bundle), medium })
    }

    pub fn has(&self, id: &str) -> bool {
        self.bundle.has_message(id)
    }

    /// Formats a message with the fields of a JSON object. Prefer [`t!`].
    pub fn format(&self, id: &str, variables: &Value) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| {
            let variant = self.medium.attributes().iter().find_map(|name| message.get_attribute(name));
            variant.map(|attribute| attribute.value()).or(message.value())
        });
        let Some(pattern) = pattern else {
            debug_assert!(false, "no message {id}");
            return id.to_owned();
        };
        let fields = variables.as_object().into_iter().flat_map(Map::iter);
        let arguments: FluentArgs = fields.map(|(name, value)| (name, self.variable(name, value))).collect();
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text.into_owned()
    }

    /// Puts an enum into words. A field that is such an enum, or a list of them, takes its name as its topic.
    pub fn describe(&self, topic: &str, event: &impl Serialize) -> String {
        self.say(&Message::of(topic, event))
    }

    pub fn say(&self, message: &Message) -> String {
        let first = self.format(&message.id, &message.variables);
        message.next_lines.iter().fold(first, |said, line| said + "\n" + &self.say(line))
    }

    /// A value as JSON, with each [`Message`] in it put into words.
    pub fn localize(&self, value: &impl Serialize) -> Value {
        let mut value = json!(value);
        self.localize_in_place(&mut value);
        value
    }

    fn localize_in_place(&self, value: &mut Value) {
        match (Message::deserialize(&*value), value) {
            (Ok(message), value @ Value::Object(_)) => *value = self.say(&message).into(),
            (_, Value::Object(fields)) => fields.values_mut().for_each(|field| self.localize_in_place(field)),
            (_, Value::Array(items)) => items.iter_mut().for_each(|item| self.localize_in_place(item)),
            _ => {}
        }
    }

    fn variable(&self, name: &str, value: &Value) -> FluentValue<'static> {
        match value {
            Value::Number(number) => number.as_f64().unwrap_or_default().into(),
            Value::String(text) => printable(text).into(),
            Value::Object(_) => match Message::deserialize(value) {
                Ok(message) => self.say(&message).into(),
                Err(_) => self.describe(name, value).into(),
            },
            Value::Array(items) => {
                let words = items.iter().map(|item| match (item, Message::deserialize(item)) {
                    (Value::String(text), _) => printable(text),
                    (_, Ok(message)) => self.say(&message),
                    _ if item["code"].as_str().is_some_and(|code| self.has(&format!("{name}-{code}"))) => {
                        self.describe(name, item)
                    }
                    _ => item.to_string(),
                });
                words.collect::<Vec<_>>().join(", ").into()
            }
            Value::Bool(_) | Value::Null => value.to_string().into(),
        }
    }
}

/// Outside text, made unable to move a terminal's cursor, break a line or reverse what follows.
pub fn printable(text: &str) -> String {
    let replace = |c: char| match c {
        '\n' | '\r' | '\t' => ' ',
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(replace).collect()
}
