//! The parameters of an operation: their schema, and how they are read.

use std::borrow::Cow;
use std::num::NonZeroUsize;
use std::str::FromStr;

use epeire_text::Language;
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value, json};
use strum::VariantNames;

use super::paging::ROW_LIMIT;
use crate::{Error, Result};

/// More of a wrong value would hide the rest of the message.
const QUOTED: usize = 200;

#[derive(Deserialize, JsonSchema)]
pub(super) struct Common {
    /// The project's name. It is only needed if there are several.
    pub project: Option<String>,
    /// The crawl to read: its number, `site` or `latest`.
    #[serde(default, deserialize_with = "word_or_number")]
    pub crawl: Option<String>,
    /// The language of the sentences. Ids are never translated.
    pub lang: Option<Id<Language>>,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
pub(super) struct Window {
    /// How many rows to return at most.
    #[schemars(range(max = ROW_LIMIT))]
    pub limit: Option<NonZeroUsize>,
    /// How many rows to skip.
    pub offset: Option<u32>,
}

/// A crawl's number comes as either.
pub(super) fn word_or_number<'de, D: Deserializer<'de>>(input: D) -> Result<Option<String>, D::Error> {
    match Value::deserialize(input)? {
        Value::Number(number) => Ok(Some(number.to_string())),
        other => Option::deserialize(other).map_err(D::Error::custom),
    }
}

/// An enum of another crate, by the names of its variants.
#[derive(Clone, Copy)]
pub(super) struct Id<T>(pub T);

impl<'de, T: FromStr + VariantNames> Deserialize<'de> for Id<T> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Id<T>, D::Error> {
        let name = String::deserialize(input)?;
        name.parse().map(Id).map_err(|_| D::Error::unknown_variant(&name, T::VARIANTS))
    }
}

impl<T: VariantNames> JsonSchema for Id<T> {
    fn schema_name() -> Cow<'static, str> {
        std::any::type_name::<T>().into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "enum": T::VARIANTS })
    }
}

/// A flat JSON Schema, which every client can read.
#[derive(Default)]
pub struct Parameters {
    /// Of the operation.
    pub description: String,
    pub properties: Map<String, Value>,
    pub required: Vec<String>,
}

impl Parameters {
    pub(super) fn of<T: JsonSchema>() -> Parameters {
        let settings = SchemaSettings::default().with(|settings| settings.inline_subschemas = true);
        let schema = settings.into_generator().into_root_schema_for::<T>().to_value();
        let mut properties = schema["properties"].as_object().cloned().unwrap_or_default();
        properties.values_mut().filter_map(Value::as_object_mut).for_each(simplify);
        Parameters {
            description: schema["description"].as_str().unwrap_or_default().replace('\n', " "),
            properties,
            required: Vec::deserialize(&schema["required"]).unwrap_or_default(),
        }
    }

    pub(super) fn and(mut self, mut others: Parameters) -> Parameters {
        self.properties.append(&mut others.properties);
        self
    }

    pub fn schema(&self) -> Value {
        json!({ "type": "object", "properties": self.properties, "required": self.required, "additionalProperties": false })
    }

    /// A mistyped filter must not pass for no filter.
    pub(super) fn check_names(&self, arguments: &Map<String, Value>) -> Result {
        if let Some(name) = arguments.keys().find(|name| !self.properties.contains_key(*name)) {
            return Err(self.unknown(name));
        }
        let missing = self.required.iter().find(|name| !arguments.contains_key(*name));
        missing.map_or(Ok(()), |name| Err(Error::Usage(message!("usage-missing", argument = name))))
    }

    pub fn unknown(&self, name: &str) -> Error {
        let known: Vec<&String> = self.properties.keys().collect();
        Error::Usage(message!("parameter-unknown", name = quoted(name), known = known))
    }
}

/// A parameter that is optional is left out, so it need not be nullable too.
fn simplify(property: &mut Map<String, Value>) {
    for key in ["type", "enum"] {
        if let Some(Value::Array(choices)) = property.get_mut(key) {
            choices.retain(|choice| !choice.is_null() && choice != "null");
        }
    }
    if let Some([only]) = property.get("type").and_then(Value::as_array).map(Vec::as_slice) {
        property.insert("type".to_owned(), only.clone());
    }
    property.retain(|key, _| !["format", "default"].contains(&key.as_str()));
}

pub(super) fn quoted(text: &str) -> &str {
    &text[..text.floor_char_boundary(QUOTED)]
}

pub(super) fn bad_value(name: &str, detail: impl serde::Serialize) -> Error {
    Error::Usage(message!("parameter-refused", name = name, detail = detail))
}

/// Takes its own parameters, and leaves the others.
pub(super) fn read<T: DeserializeOwned>(arguments: &Map<String, Value>) -> Result<T> {
    serde_path_to_error::deserialize(arguments)
        .map_err(|error| bad_value(&error.path().to_string(), quoted(&error.inner().to_string())))
}
