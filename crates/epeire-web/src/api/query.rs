//! A query string as the JSON arguments of an operation.

use epeire_app::api::Parameters;
use serde_json::{Map, Value, json};

use crate::params::Params;

/// A value of the wrong type, or one that is repeated, is passed on for the operation to refuse.
pub fn arguments(query: &Params, parameters: &Parameters) -> Map<String, Value> {
    let argument = |name: &str| {
        let values: Vec<&str> =
            query.pairs().filter(|(own, _)| *own == name).map(|(_, value)| value).collect();
        let kind = parameters.properties.get(name).and_then(|schema| schema["type"].as_str());
        match (kind, &values[..]) {
            (Some("integer"), [only]) => only.parse::<u64>().map_or(json!(only), Value::from),
            (Some("boolean"), [only]) => only.parse::<bool>().map_or(json!(only), Value::from),
            (Some("string"), [only]) => json!(only),
            _ => json!(values),
        }
    };
    let names: std::collections::BTreeSet<&str> = query.pairs().map(|(name, _)| name).collect();
    names.into_iter().map(|name| (name.to_owned(), argument(name))).collect()
}
