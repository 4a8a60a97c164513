//! The body of a form, read within limits.

use std::io::Write;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::multipart::Field;
use axum::extract::{FromRequest, Multipart, Request};
use axum::http::StatusCode;
use axum::http::header::CONTENT_LENGTH;
use epeire_app::StoreError;
use tokio::runtime::Handle;

use crate::locale::Locale;
use crate::params::Params;
use crate::reply::{Error, Result};

/// A robots.txt of Google's largest size fits, with each of its bytes escaped.
pub const FORM_LIMIT: u64 = 2 << 20;
const FIELD_LIMIT: u64 = 1 << 20;
const PART_LIMIT: usize = 1000;
const READ_TIMEOUT: Duration = Duration::from_secs(60);

/// A form with files, whose body is still to be read.
pub struct Upload {
    parts: Multipart,
    /// For all the files together.
    limit: u64,
    locale: Locale,
}

/// A file that is being received.
pub struct Incoming<'a> {
    /// As the browser gave it: no path may be made of it as it is.
    pub name: String,
    field: Field<'a>,
    locale: Locale,
    limit: u64,
    left: &'a mut u64,
}

/// For views, which run on blocking threads.
fn wait<T, E>(locale: Locale, read: impl Future<Output = Result<T, E>>) -> Result<T> {
    let read = Handle::current().block_on(async { tokio::time::timeout(READ_TIMEOUT, read).await });
    read.ok().and_then(Result::ok).ok_or_else(|| broken(locale))
}

fn broken(locale: Locale) -> Error {
    Error::bad(say!(locale, "ui-upload-broken"))
}

pub fn too_large(locale: Locale, limit: u64) -> String {
    say!(locale, "ui-upload-too-large", megabytes = locale.number(limit >> 20))
}

fn over(locale: Locale, limit: u64) -> Error {
    Error::Refused(StatusCode::PAYLOAD_TOO_LARGE, too_large(locale, limit))
}

impl Incoming<'_> {
    pub fn save(&mut self, out: &mut impl Write) -> Result<()> {
        while let Some(chunk) = wait(self.locale, self.field.chunk())? {
            *self.left =
                self.left.checked_sub(chunk.len() as u64).ok_or_else(|| over(self.locale, self.limit))?;
            out.write_all(&chunk).map_err(StoreError::from)?;
        }
        Ok(())
    }
}

/// Refuses a body by its declared length, without waiting for it.
fn check_declared_length(request: &Request, limit: u64, locale: Locale) -> Result<()> {
    let declared =
        request.headers().get(CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse().ok());
    if declared > Some(limit + FIELD_LIMIT / 2) { Err(over(locale, limit)) } else { Ok(()) }
}

/// The fields of a form without files, whatever its `Content-Type`.
pub async fn read_form(request: Request, locale: Locale) -> Result<Params> {
    Ok(Params::parse(&read_body(request, locale).await?))
}

/// The route's body limit applies.
pub async fn read_body(request: Request, locale: Locale) -> Result<Bytes> {
    check_declared_length(&request, FORM_LIMIT, locale)?;
    match tokio::time::timeout(READ_TIMEOUT, Bytes::from_request(request, &())).await {
        Ok(Ok(body)) => Ok(body),
        Ok(Err(rejection)) if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE => {
            Err(over(locale, FORM_LIMIT))
        }
        _ => Err(broken(locale)),
    }
}

impl Upload {
    pub async fn begin(request: Request, limit: u64, locale: Locale) -> Result<Upload> {
        check_declared_length(&request, limit, locale)?;
        let parts = Multipart::from_request(request, &()).await.map_err(|_| broken(locale))?;
        Ok(Upload { parts, limit, locale })
    }

    /// `take` gets each file with the fields that came before it.
    pub fn read(self, mut take: impl FnMut(&Params, Incoming) -> Result<()>) -> Result<Params> {
        let Upload { mut parts, limit, locale } = self;
        let mut fields = Params::default();
        let mut for_files = limit;
        let mut for_fields = FIELD_LIMIT;
        for _ in 0..PART_LIMIT {
            let Some(field) = wait(locale, parts.next_field())? else { return Ok(fields) };
            match field.file_name().map(str::to_owned) {
                Some(name) if name.is_empty() => {}
                Some(name) => take(&fields, Incoming { name, field, locale, limit, left: &mut for_files })?,
                None => {
                    let name = field.name().unwrap_or_default().to_owned();
                    let mut value = Vec::new();
                    Incoming {
                        name: String::new(),
                        field,
                        locale,
                        limit: FIELD_LIMIT,
                        left: &mut for_fields,
                    }
                    .save(&mut value)?;
                    fields.push(&name, String::from_utf8_lossy(&value));
                }
            }
        }
        Err(Error::Refused(
            StatusCode::PAYLOAD_TOO_LARGE,
            say!(locale, "ui-upload-too-many", limit = PART_LIMIT),
        ))
    }
}
