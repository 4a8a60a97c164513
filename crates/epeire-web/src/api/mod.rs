//! `/api/v1`: the operations of `epeire_app::api` over HTTP.

mod openapi;
mod query;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Request};
use axum::http::header::{ALLOW, CONTENT_TYPE, LINK, RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderName, HeaderValue, Method, StatusCode};
use axum::response::{IntoResponse, Response};
use epeire_app::api::{Answer, CrawlableSites, Effect, Failure, FailureCode, JobStatus, Operation, Service};
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::context::RequestContext;
use crate::params::Params;
use crate::reply::{Error, Reply, Result};
use crate::respond::respond;
use crate::upload::{self, Upload};
use crate::views::{import, traffic_import};

pub const PREFIX: &str = "/api/v1/";
const DOCUMENT: &str = "openapi.json";
const TOTAL: HeaderName = HeaderName::from_static("x-total-count");
const NOTES: HeaderName = HeaderName::from_static("epeire-notes");
/// Proxies and clients refuse much larger headers.
const NOTES_LIMIT: usize = 6000;

const STATUSES: [(FailureCode, StatusCode); 10] = [
    (FailureCode::BadRequest, StatusCode::BAD_REQUEST),
    (FailureCode::Unauthorized, StatusCode::UNAUTHORIZED),
    (FailureCode::Forbidden, StatusCode::FORBIDDEN),
    (FailureCode::NotFound, StatusCode::NOT_FOUND),
    (FailureCode::MethodNotAllowed, StatusCode::METHOD_NOT_ALLOWED),
    (FailureCode::Busy, StatusCode::CONFLICT),
    (FailureCode::TooLarge, StatusCode::PAYLOAD_TOO_LARGE),
    (FailureCode::Failed, StatusCode::UNPROCESSABLE_ENTITY),
    (FailureCode::Internal, StatusCode::INTERNAL_SERVER_ERROR),
    (FailureCode::Preparing, StatusCode::SERVICE_UNAVAILABLE),
];

/// An import takes the fields and files of its form in the UI.
struct Import {
    name: &'static str,
    description: &'static str,
    fields: &'static [(&'static str, &'static str)],
    limit: u64,
    start: fn(&RequestContext, Upload) -> Result,
}

const IMPORTS: [Import; 2] = [
    Import {
        name: "job/logs",
        description: "Starts an import of server logs, and returns once the files have arrived.",
        fields: &[
            (
                "site",
                "The site that the logs are of. It comes before the files, and is not needed after a crawl.",
            ),
            ("timezone", "For times that have none, as in `Europe/Paris`."),
            ("trusted-proxy", "The IP ranges of the site's proxies, separated by commas."),
            ("log-format", "The server's own format string."),
            ("dns", "`true` verifies bots by reverse DNS too."),
        ],
        limit: import::SIZE_LIMIT,
        start: import::start,
    },
    Import {
        name: "job/traffic",
        description: "Starts an import of traffic exports, and returns once the files have arrived.",
        fields: &[],
        limit: traffic_import::SIZE_LIMIT,
        start: traffic_import::start,
    },
];

pub fn is_for_api(path: &str) -> bool {
    path.starts_with("/api/")
}

fn methods(effect: Effect) -> &'static [Method] {
    match effect {
        Effect::Reads => &[Method::GET],
        Effect::ReadsText => &[Method::GET, Method::POST],
        Effect::Acts => &[Method::POST],
    }
}

fn json_response(status: StatusCode, body: &impl Serialize) -> Response {
    (status, [(CONTENT_TYPE, "application/json")], json!(body).to_string()).into_response()
}

pub fn failure_response(failure: &Failure) -> Response {
    let status = STATUSES.iter().find(|(code, _)| *code == failure.code).map(|(_, status)| *status);
    let response = json_response(status.unwrap_or(StatusCode::INTERNAL_SERVER_ERROR), failure);
    match failure.code {
        FailureCode::Preparing => ([(RETRY_AFTER, "1")], response).into_response(),
        FailureCode::Unauthorized => ([(WWW_AUTHENTICATE, "Bearer")], response).into_response(),
        _ => response,
    }
}

/// For what the server refuses before an operation runs.
pub fn error_response(context: &RequestContext, error: Error) -> Response {
    if let Error::App(error) = &error {
        return failure_response(&Failure::of(error, &context.project_name(), context.locale.0));
    }
    let (status, message) = error.explain(context.locale, "");
    let code =
        STATUSES.iter().find(|(_, own)| *own == status).map_or(FailureCode::TooLarge, |(code, _)| *code);
    failure_response(&Failure { code, message })
}

pub async fn handle(context: RequestContext, mut request: Request) -> Response {
    let name = context.path.strip_prefix(PREFIX).unwrap_or_default();
    let operation = Operation::named(name);
    let import = IMPORTS.iter().find(|import| import.name == name);
    let allowed = match (operation, import) {
        (Some(operation), _) => methods(operation.effect),
        (_, Some(_)) => methods(Effect::Acts),
        _ if name == DOCUMENT => methods(Effect::Reads),
        _ => {
            let message = say!(context.locale, "http-no-operation");
            return failure_response(&Failure { code: FailureCode::NotFound, message });
        }
    };
    let method = if request.method() == Method::HEAD { Method::GET } else { request.method().clone() };
    if !allowed.contains(&method) {
        let allowed = allowed.iter().map(Method::as_str).collect::<Vec<_>>().join(", ");
        let message = say!(context.locale, "http-wrong-method", allowed = allowed);
        return (
            [(ALLOW, allowed)],
            failure_response(&Failure { code: FailureCode::MethodNotAllowed, message }),
        )
            .into_response();
    }
    if let Some(import) = import {
        DefaultBodyLimit::disable().apply(&mut request);
        let upload = Upload::begin(request, import.limit, context.locale).await;
        return respond(context, |context| {
            if let Some(name) = context.params.get("project") {
                context.show(&service(context).project_named(name)?);
            }
            (import.start)(context, upload?)?;
            let status = JobStatus::of(&context.workspace, context.locale.0.text())?;
            Ok(Reply::Other(json_response(StatusCode::ACCEPTED, &status)))
        })
        .await;
    }
    let Some(operation) = operation else { return json_response(StatusCode::OK, &openapi::document()) };
    let query = Params::parse(request.uri().query().unwrap_or_default().as_bytes()).without("token");
    let body =
        if method == Method::POST { Some(upload::read_body(request, context.locale).await) } else { None };
    respond(context, move |context| call(context, operation, &query, body.transpose()?).map(Reply::Other))
        .await
}

fn service(context: &RequestContext) -> Service {
    Service {
        workspace: context.workspace.clone(),
        chrome: context.state.chrome.clone(),
        sites: CrawlableSites::Any,
    }
}

fn call(
    context: &RequestContext,
    operation: &Operation,
    query: &Params,
    body: Option<Bytes>,
) -> Result<Response> {
    let mut arguments = query::arguments(query, &operation.parameters());
    if let Some(body) = body.as_ref().filter(|body| !body.is_empty()) {
        let fields: Map<String, Value> = serde_json::from_slice(body)
            .map_err(|error| Error::bad(say!(context.locale, "http-bad-body", detail = error.to_string())))?;
        arguments.extend(fields);
    }
    if let Some(addressed) = &context.addressed {
        arguments.entry("project").or_insert(json!(addressed.project));
        arguments.extend(
            addressed
                .crawl
                .filter(|_| !arguments.contains_key("crawl"))
                .map(|crawl| ("crawl".to_owned(), json!(crawl.to_string()))),
        );
    }
    Ok(match operation.call(&service(context), arguments) {
        Ok(answer) => {
            let status = if operation.effect == Effect::Acts { StatusCode::ACCEPTED } else { StatusCode::OK };
            let link = |offset| {
                query.with("offset", offset).link(
                    &context
                        .addressed
                        .as_ref()
                        .map_or(context.path.clone(), |own| own.prefix() + &context.path),
                )
            };
            with_headers(json_response(status, &answer.body), &answer, body.is_none().then_some(&link))
        }
        Err(failure) => failure_response(&failure),
    })
}

/// The body is the command's JSON alone, so the rest travels in headers.
fn with_headers(
    mut response: Response,
    answer: &Answer,
    link: Option<&impl Fn(usize) -> String>,
) -> Response {
    let shown = answer.body.as_array().map_or(0, Vec::len);
    let next = answer.position.and_then(|position| position.next(shown)).zip(link);
    let headers = [
        (TOTAL, answer.position.and_then(|position| position.total).map(|total| total.to_string())),
        (LINK, next.map(|(offset, link)| format!("<{}>; rel=\"next\"", link(offset)))),
        (NOTES, (!answer.notes.is_empty()).then(|| notes_header(&answer.notes))),
    ];
    let valid = |(name, value): (_, Option<String>)| Some((name, HeaderValue::try_from(value?).ok()?));
    response.headers_mut().extend(headers.into_iter().filter_map(valid));
    response
}

/// A JSON array in ASCII. It ends in `…` if some notes do not fit.
fn notes_header(notes: &[String]) -> String {
    let escaped = |note: &str| -> String {
        let unit = |unit| match u8::try_from(unit) {
            Ok(byte @ ..0x7F) => char::from(byte).to_string(),
            _ => format!("\\u{unit:04x}"),
        };
        json!(note).to_string().encode_utf16().map(unit).collect()
    };
    let mut size = 0;
    let fits = |note: &String| {
        size += note.len();
        size <= NOTES_LIMIT
    };
    let mut kept: Vec<String> = notes.iter().map(|note| escaped(note)).take_while(fits).collect();
    kept.extend((kept.len() < notes.len()).then(|| escaped("…")));
    format!("[{}]", kept.join(","))
}
