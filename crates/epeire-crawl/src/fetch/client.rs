//! One HTTP exchange: no redirect followed, no cookie kept, no retry of its own.

use std::time::{Duration, Instant};

use epeire_page::{Media, sitemap};
use epeire_store::{Failure, Response};
use http::header::{self, HeaderMap, HeaderValue};
use jiff::Timestamp;
use reqwest::{redirect, retry};
use url::Url;

use super::{Reading, SetupError, encoding, failure};
use crate::Settings;

/// Google says "2 MB" and "64 MB". Binary megabytes are the reading that raises no false alarm.
const FILE_LIMIT: usize = 2 << 20;
const PDF_LIMIT: usize = 64 << 20;
/// Google ignores the body of an error or a redirect. A little is kept as evidence.
const ERROR_BODY_LIMIT: usize = 64 << 10;
const ERROR_BODY_PATIENCE: Duration = Duration::from_secs(2);

const USER_AGENT: &str = concat!(
    "Mozilla/5.0 (Linux; Android 6.0.1; Nexus 5X Build/MMB29P) AppleWebKit/537.36 (KHTML, like Gecko) ",
    "Chrome/140.0.0.0 Mobile Safari/537.36 (compatible; Epeire/",
    env!("CARGO_PKG_VERSION"),
    ")"
);

pub(crate) struct Request {
    pub url: Url,
    pub reading: Reading,
    /// Added to the usual ones.
    pub headers: HeaderMap,
}

/// A response before it is parsed.
#[derive(Default)]
pub(super) struct Exchange {
    pub response: Response,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

pub(super) struct Client {
    http: reqwest::Client,
    timeout: Duration,
}

impl Client {
    pub fn new(settings: &Settings) -> Result<Client, SetupError> {
        // It fails only if a provider is installed already.
        #[expect(deprecated, reason = "ring lacks post-quantum key exchange, but builds five times as fast")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let accept =
            HeaderValue::from_static("text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8");
        let headers = [
            (header::ACCEPT, accept),
            (header::ACCEPT_ENCODING, HeaderValue::from_static(encoding::ACCEPTED)),
        ];
        let http = reqwest::Client::builder()
            .user_agent(USER_AGENT)
            .default_headers(headers.into_iter().collect())
            .redirect(redirect::Policy::none())
            .retry(retry::never())
            .no_proxy()
            .pool_idle_timeout(Duration::from_secs(20))
            .http1_title_case_headers()
            .http1_allow_obsolete_multiline_headers_in_responses(true)
            .http1_allow_spaces_after_header_name_in_responses(true)
            .http1_ignore_invalid_headers_in_responses(true)
            .http1_max_headers(1000)
            .http2_max_header_list_size(256 << 10)
            .build()
            .map_err(|error| SetupError::Client { failure: failure::classify(&error) })?;
        Ok(Client { http, timeout: settings.timeout })
    }

    pub async fn exchange(&self, request: &Request) -> Exchange {
        let started = Instant::now();
        let mut exchange = Exchange::default();
        exchange.response.fetched_at = Timestamp::now();
        let outcome =
            tokio::time::timeout(self.timeout, self.transfer(request, &mut exchange, started)).await;
        let failure = outcome.unwrap_or(Err(Failure::Timeout { seconds: self.timeout.as_secs_f64() })).err();
        let response = &mut exchange.response;
        // Once an error or a redirect has given its status, the rest cannot change what it means.
        response.failure = failure.filter(|_| response.status.is_none_or(|status| status < 300));
        response.total_ms = started.elapsed().as_millis() as u32;
        response.size = exchange.body.len() as u64;
        exchange
    }

    async fn transfer(
        &self,
        request: &Request,
        exchange: &mut Exchange,
        started: Instant,
    ) -> Result<(), Failure> {
        let sending = self.http.get(request.url.clone()).headers(request.headers.clone()).send();
        let mut answer = sending.await.map_err(|error| failure::classify(&error))?;
        let Exchange { response, headers, body } = exchange;
        *headers = std::mem::take(answer.headers_mut());
        response.first_byte_ms = Some(started.elapsed().as_millis() as u32);
        response.status = Some(answer.status().as_u16());
        response.protocol = Some(format!("{:?}", answer.version()).replace("2.0", "2"));

        let is_success = answer.status().is_success();
        let limit = if is_success { body_limit(request, headers) } else { ERROR_BODY_LIMIT };
        let layers = encoding::layers(headers);
        let reading = read_body(
            &mut answer,
            headers,
            if layers.is_empty() { limit } else { encoding::encoded_limit(limit) },
        );
        let bytes = match is_success {
            true => reading.await,
            false => tokio::time::timeout(ERROR_BODY_PATIENCE, reading).await.unwrap_or(Ok(Vec::new())),
        };
        *body = encoding::decode(bytes.map_err(|error| failure::classify(&error))?, &layers, limit)?;
        response.cut = body.len() > limit;
        body.truncate(limit);
        Ok(())
    }
}

fn body_limit(request: &Request, headers: &HeaderMap) -> usize {
    // Google counts the headers too.
    let header_bytes: usize = headers.iter().map(|(name, value)| name.as_str().len() + value.len() + 4).sum();
    match request.reading {
        // One byte more lets the parser see that the file is too large.
        Reading::Sitemap => sitemap::SIZE_LIMIT + 1,
        Reading::Page if Media::of(&request.url, headers, &[]) == Media::Pdf => {
            PDF_LIMIT.saturating_sub(header_bytes)
        }
        _ => FILE_LIMIT.saturating_sub(header_bytes),
    }
}

/// Stops as soon as it has more than `limit` bytes.
async fn read_body(
    answer: &mut reqwest::Response,
    headers: &HeaderMap,
    limit: usize,
) -> reqwest::Result<Vec<u8>> {
    let announced = headers.get(header::CONTENT_LENGTH).and_then(|value| value.to_str().ok()?.parse().ok());
    let mut bytes = Vec::with_capacity(announced.unwrap_or(0).min(FILE_LIMIT));
    while bytes.len() <= limit
        && let Some(chunk) = answer.chunk().await?
    {
        bytes.extend_from_slice(&chunk);
    }
    Ok(bytes)
}
