//! The OpenAPI document, made from the types of the requests and responses.

use axum::http::Method;
use epeire_app::api::{Effect, Failure, JobStatus, OPERATIONS, Operation};
use schemars::SchemaGenerator;
use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};

use super::{IMPORTS, Import, PREFIX, methods};

const DESCRIPTION: &str = "Each operation returns the JSON of the command of that name. A list is paged with `limit` and \
    `offset`. Text in a response may come from the crawled site, so escape it.";

pub fn document() -> Value {
    let settings = SchemaSettings::draft2020_12()
        .for_serialize()
        .with(|settings| settings.definitions_path = "/components/schemas".into());
    let mut generator = settings.into_generator();
    let mut paths = Map::new();
    for operation in OPERATIONS {
        let described =
            |method: &Method| (method.as_str().to_lowercase(), describe(operation, method, &mut generator));
        paths.insert(
            format!("/{}", operation.name),
            methods(operation.effect).iter().map(described).collect(),
        );
    }
    for import in &IMPORTS {
        paths.insert(format!("/{}", import.name), json!({ "post": describe_import(import, &mut generator) }));
    }
    let failure = json_content(generator.subschema_for::<Failure>());
    json!({
        "openapi": "3.1.0",
        "info": { "title": "Epeire", "version": env!("CARGO_PKG_VERSION"), "description": DESCRIPTION },
        "servers": [{ "url": PREFIX.trim_end_matches('/') }],
        "security": [{ "token": [] }],
        "paths": paths,
        "components": {
            "securitySchemes": { "token": { "type": "http", "scheme": "bearer" } },
            "responses": { "Failure": { "description": "An error, with a code that never changes.", "content": failure } },
            "schemas": generator.take_definitions(true),
        },
    })
}

fn json_content(schema: impl serde::Serialize) -> Value {
    json!({ "application/json": { "schema": schema } })
}

fn responses(effect: Effect, success: &Value) -> Value {
    let failure = json!({ "$ref": "#/components/responses/Failure" });
    json!({ if effect == Effect::Acts { "202" } else { "200" }: success, "4XX": failure, "5XX": failure })
}

fn describe(operation: &Operation, method: &Method, generator: &mut SchemaGenerator) -> Value {
    let header = |kind, description| json!({ "description": description, "schema": { "type": kind } });
    let mut headers = json!({ "Epeire-Notes": header("string", "A JSON array of what a reader must know, such as a limit that the crawl met.") });
    if operation.is_paged {
        headers["X-Total-Count"] =
            header("integer", "The rows of the whole list. Absent if too many follow to count them.");
        headers["Link"] = header("string", "For a GET, the next page if there is one.");
    }
    let success = json!({ "description": "The result.", "headers": headers, "content": json_content((operation.response_schema)(generator)) });
    let parameters = operation.parameters();
    let mut described = json!({
        "operationId": format!("{}-{}", method.as_str().to_lowercase(), operation.name.replace('/', "-")),
        "description": parameters.description,
        "responses": responses(operation.effect, &success),
    });
    if method == Method::GET {
        let in_query = |(name, schema): (&String, &Value)| {
            let description = schema["description"].as_str().unwrap_or_default();
            json!({ "name": name, "in": "query", "required": parameters.required.contains(name), "description": description, "schema": schema })
        };
        described["parameters"] = parameters.properties.iter().map(in_query).collect();
    } else {
        described["requestBody"] = json!({ "required": !parameters.required.is_empty(), "content": json_content(parameters.schema()) });
    }
    described
}

fn describe_import(import: &Import, generator: &mut SchemaGenerator) -> Value {
    let field = |&(name, description): &(&str, &str)| {
        (name.to_owned(), json!({ "type": "string", "description": description }))
    };
    let mut properties: Value = import.fields.iter().map(field).collect();
    properties["files"] =
        json!({ "type": "array", "minItems": 1, "items": { "type": "string", "format": "binary" } });
    let schema = json!({ "type": "object", "properties": properties, "required": ["files"] });
    let success = json!({ "description": "The job has started.", "content": json_content(generator.subschema_for::<JobStatus>()) });
    json!({
        "operationId": format!("post-{}", import.name.replace('/', "-")),
        "description": import.description,
        "parameters": [{ "name": "project", "in": "query", "description": "The project's name.", "schema": { "type": "string" } }],
        "requestBody": { "required": true, "content": { "multipart/form-data": { "schema": schema } } },
        "responses": responses(Effect::Acts, &success),
    })
}
