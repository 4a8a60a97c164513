//! One HTTP exchange: no redirect followed, no cookie kept, and no retry unless the server says that it did not
//! take the request, or its response needs the lenient reader.

use std::sync::Arc;
use std::time::{Duration, Instant};

use base64::prelude::{BASE64_STANDARD, Engine};
use epeire_model::{Certificate, Failure, Response};
use epeire_page::{Media, sitemap};
use epeire_store::Dictionary;
use http::header::{self, HeaderMap, HeaderValue};
use http::response::Parts;
use http::{Method, StatusCode, Version};
use jiff::Timestamp;
use parking_lot::Mutex;
use percent_encoding::percent_decode_str;
use reqwest::tls::TlsInfo;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use tower::BoxError;
use url::{Position, Url};

use super::routes::{Route, Routes};
use super::{ReadAs, encoding, failure, lenient};
use crate::job::TransportError;
use crate::scope::{host_of, loggable, origin_of};

/// Google says "2 MB" and "64 MB". Binary megabytes are the reading that raises no false alarm.
const FILE_LIMIT: usize = 2 << 20;
const PDF_LIMIT: usize = 64 << 20;
const API_LIMIT: usize = 64 << 20;
const PDF_MAGIC: &[u8] = b"%PDF-";
/// Google ignores the body of an error or a redirect. A little is kept as evidence.
const ERROR_BODY_LIMIT: usize = 64 << 10;
const ERROR_BODY_TIMEOUT: Duration = Duration::from_secs(2);
const ACCEPTED_TYPES: &str = "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8";

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Request {
    pub url: Url,
    pub read_as: ReadAs,
    #[serde(with = "http_serde::method")]
    pub method: Method,
    #[serde(with = "serde_bytes")]
    pub body: Vec<u8>,
    /// Added to the usual ones.
    #[serde(with = "http_serde::header_map")]
    pub headers: HeaderMap,
    /// Its host has refused HTTP/2.
    pub http1: bool,
    /// To pack the answer with. It goes to a worker once, and not with each request.
    #[serde(skip)]
    pub dictionary: Option<Arc<Dictionary>>,
}

impl Request {
    pub fn new(url: Url, read_as: ReadAs) -> Request {
        Request {
            url,
            read_as,
            method: Method::GET,
            body: Vec::new(),
            headers: HeaderMap::new(),
            http1: false,
            dictionary: None,
        }
    }
}

/// A response before it is parsed.
#[derive(Default)]
pub(super) struct Exchange {
    pub response: Response,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
    pub transport_error: Option<TransportError>,
    pub certificate: Option<Certificate>,
}

/// Answers in the place of the network.
pub(crate) type Responder = Box<dyn Fn(&Url) -> http::Response<Vec<u8>> + Send + Sync>;

pub(super) struct Client {
    pub responder: Option<Responder>,
    pub routes: Routes,
    /// Where the user's secrets may go.
    pub trusted_origins: Vec<String>,
    /// Those that have sent a response which only the lenient reader could read.
    lenient_origins: Mutex<FxHashSet<String>>,
}

enum Body {
    Strict(reqwest::Response),
    Lenient(lenient::Body),
}

impl Client {
    pub fn new(routes: Routes, trusted_origins: Vec<String>) -> Client {
        Client { responder: None, routes, trusted_origins, lenient_origins: Mutex::default() }
    }

    pub fn trusts(&self, url: &Url) -> bool {
        self.trusted_origins.iter().any(|origin| origin == origin_of(url))
    }

    pub async fn exchange(&self, request: &Request) -> Exchange {
        let started = Instant::now();
        let timeout = self.routes.network.timeout;
        let mut exchange = Exchange::default();
        exchange.response.fetched_at = Timestamp::now();
        let outcome = tokio::time::timeout(timeout, self.transfer(request, &mut exchange, started)).await;
        let failure = outcome.unwrap_or(Err(Failure::Timeout { seconds: timeout.as_secs_f64() })).err();
        let response = &mut exchange.response;
        // Once an error or a redirect has given its status, the rest cannot change what it means.
        response.failure = failure.filter(|_| response.status.is_none_or(|status| status < 300));
        response.total_ms = started.elapsed().as_millis() as u32;
        let is_partly_read = response.cut && matches!(response.status, Some(200..=299));
        let announced = announced_length(&exchange.headers).filter(|_| is_partly_read);
        response.size = exchange.body.len().max(announced.unwrap_or_default()) as u64;
        tracing::debug!(url = %loggable(&request.url), read_as = ?request.read_as, status = response.status, failure = response.failure.as_ref().map(tracing::field::debug), bytes = response.size, ms = response.total_ms, "fetched");
        exchange
    }

    fn headers_for(&self, request: &Request) -> HeaderMap {
        let mut headers = request.headers.clone();
        if self.trusts(&request.url) {
            add_secrets(&mut headers, &self.routes.network.secrets);
        }
        headers.entry(header::ACCEPT).or_insert(HeaderValue::from_static(ACCEPTED_TYPES));
        headers.entry(header::ACCEPT_ENCODING).or_insert(HeaderValue::from_static(encoding::ACCEPTED));
        headers
    }

    async fn send(&self, request: &Request, client: reqwest::Client) -> Result<(Parts, Body), BoxError> {
        let mut sending =
            client.request(request.method.clone(), request.url.clone()).headers(self.headers_for(request));
        if request.method == Method::POST {
            sending = sending.body(request.body.clone());
        }
        let mut answer: reqwest::Response = match &self.responder {
            Some(respond) => respond(&request.url).into(),
            None => sending.send().await.map_err(reqwest::Error::without_url)?,
        };
        let mut head = http::Response::new(()).into_parts().0;
        head.status = answer.status();
        head.version = answer.version();
        head.headers = std::mem::take(answer.headers_mut());
        head.extensions = std::mem::take(answer.extensions_mut());
        Ok((head, Body::Strict(answer)))
    }

    async fn send_leniently(&self, request: &Request, route: &Route) -> Result<(Parts, Body), BoxError> {
        let url = &request.url;
        let mut headers = self.headers_for(request);
        headers.entry(header::HOST).or_insert(host_of(url).try_into()?);
        headers.entry(header::USER_AGENT).or_insert(self.routes.network.user_agent.as_str().try_into()?);
        // HTTPS goes through a tunnel, and the proxy's password stays outside it.
        let proxy = route.proxy.as_ref().filter(|_| url.scheme() == "http");
        if let Some(proxy) = proxy.filter(|proxy| !proxy.username().is_empty()) {
            let pair = format!("{}:{}", proxy.username(), proxy.password().unwrap_or_default());
            let pair = BASE64_STANDARD.encode(percent_decode_str(&pair).collect::<Vec<u8>>());
            headers.insert(header::PROXY_AUTHORIZATION, format!("Basic {pair}").try_into()?);
        }
        let path = &url[Position::BeforePath..Position::AfterQuery];
        let target = if proxy.is_some() { format!("http://{}{path}", host_of(url)) } else { path.to_owned() };
        let stream = lenient::connect(self.routes.builder(route)?, url).await?;
        let (head, body) = stream.send(&request.method, &target, &headers, &request.body).await?;
        Ok((head, Body::Lenient(body)))
    }

    async fn transfer(
        &self,
        request: &Request,
        exchange: &mut Exchange,
        started: Instant,
    ) -> Result<(), Failure> {
        let origin = origin_of(&request.url);
        let is_lenient = self.lenient_origins.lock().contains(origin);
        let route = self.routes.to(&request.url, request.http1 || is_lenient).await?;
        let answer = match is_lenient {
            true => Box::pin(self.send_leniently(request, &route)).await,
            false => self.send(request, self.routes.client(&route, &request.url)?).await,
        };
        let mut outcome = self.receive(request, answer, exchange, started).await;
        // Only a GET is safe to repeat.
        let may_repeat = !is_lenient && request.method == Method::GET;
        if may_repeat && outcome.as_ref().is_err_and(|error| failure::is_malformed(&**error)) {
            let route = self.routes.to(&request.url, true).await?;
            let answer = Box::pin(self.send_leniently(request, &route)).await;
            outcome = self.receive(request, answer, exchange, started).await;
            if outcome.is_ok() {
                self.lenient_origins.lock().insert(origin.to_owned());
            }
        }
        let (bytes, limit) = outcome.map_err(|error| match (failure::classify(&*error), &route.proxy) {
            // The proxy is all that this computer connects to.
            (Failure::Dns | Failure::Refused, Some(proxy)) => {
                Failure::ProxyUnreachable { address: proxy.origin().ascii_serialization() }
            }
            (failure, _) => failure,
        })?;
        exchange.body = encoding::decode(bytes, &encoding::layers(&exchange.headers), limit)?;
        exchange.response.cut = exchange.body.len() > limit;
        exchange.body.truncate(limit);
        Ok(())
    }

    /// Returns the body, still encoded, and the size at which to cut it once it is decoded.
    async fn receive(
        &self,
        request: &Request,
        answer: Result<(Parts, Body), BoxError>,
        exchange: &mut Exchange,
        started: Instant,
    ) -> Result<(Vec<u8>, usize), BoxError> {
        let Exchange { response, headers, transport_error, certificate, .. } = exchange;
        let (head, mut body) =
            answer.inspect_err(|error| *transport_error = failure::transport_error(&**error))?;
        let is_misdirected =
            head.status == StatusCode::MISDIRECTED_REQUEST && head.version == Version::HTTP_2;
        *transport_error = is_misdirected.then_some(TransportError::RefusesHttp2);
        *headers = head.headers;
        let presented = head.extensions.get().and_then(TlsInfo::peer_certificate);
        *certificate = presented.and_then(|presented| self.routes.verifier.seen(&request.url, presented));
        response.first_byte_ms = Some(started.elapsed().as_millis() as u32);
        response.status = Some(head.status.as_u16());
        response.protocol = Some(format!("{:?}", head.version).replace("2.0", "2"));

        let mut bytes = Vec::new();
        if request.read_as == ReadAs::StatusOnly {
            return Ok((bytes, 0));
        }
        if !head.status.is_success() {
            let download = body.read(headers, head.version, ERROR_BODY_LIMIT, &mut bytes);
            match tokio::time::timeout(ERROR_BODY_TIMEOUT, download).await {
                Ok(outcome) => outcome?,
                Err(_) => bytes.clear(),
            }
            return Ok((bytes, ERROR_BODY_LIMIT));
        }
        let mut limit = body_limit(request, headers, &[]);
        let pdf_limit = body_limit(request, headers, PDF_MAGIC);
        body.read(headers, head.version, limit, &mut bytes).await?;
        // The headers leave the type open, and a PDF has a larger limit.
        if pdf_limit > limit {
            let start = bytes[..bytes.len().min(FILE_LIMIT)].to_vec();
            let start = encoding::decode(start, &encoding::layers(headers), PDF_MAGIC.len());
            if start.is_ok_and(|start| start.starts_with(PDF_MAGIC)) {
                if bytes.len() > limit {
                    body.read(headers, head.version, pdf_limit, &mut bytes).await?;
                }
                limit = pdf_limit;
            }
        }
        Ok((bytes, limit))
    }
}

/// A request has one `Cookie` header at most.
pub(super) fn add_secrets(headers: &mut HeaderMap, secrets: &HeaderMap) {
    let cookies =
        [&*headers, secrets].map(|headers| headers.get(header::COOKIE).map(|value| value.as_bytes()));
    let both =
        cookies[0].zip(cookies[1]).and_then(|(site, user)| [user, b"; ", site].concat().try_into().ok());
    headers.extend(secrets.clone());
    headers.extend(both.map(|both: HeaderValue| (header::COOKIE, both)).into_iter().collect::<HeaderMap>());
}

/// No file has a terabyte, and the store could not hold every number.
fn announced_length(headers: &HeaderMap) -> Option<usize> {
    headers.get(header::CONTENT_LENGTH)?.to_str().ok()?.parse().ok().filter(|&bytes| (bytes as u64) < 1 << 40)
}

fn body_limit(request: &Request, headers: &HeaderMap, start: &[u8]) -> usize {
    // Google counts the headers too.
    let header_bytes: usize = headers.iter().map(|(name, value)| name.as_str().len() + value.len() + 4).sum();
    match request.read_as {
        // One byte more lets the parser see that the file is too large.
        ReadAs::Sitemap => sitemap::SIZE_LIMIT + 1,
        ReadAs::Api => API_LIMIT,
        ReadAs::Uncut => crate::audit_probes::WHOLE_PAGE_LIMIT,
        ReadAs::Page if Media::of(&request.url, headers, start) == Media::Pdf => {
            PDF_LIMIT.saturating_sub(header_bytes)
        }
        _ => FILE_LIMIT.saturating_sub(header_bytes),
    }
}

impl Body {
    /// Stops as soon as it has enough for more than `limit` decoded bytes.
    async fn read(
        &mut self,
        headers: &HeaderMap,
        version: Version,
        limit: usize,
        bytes: &mut Vec<u8>,
    ) -> Result<(), BoxError> {
        let layers = encoding::layers(headers);
        let wanted = if layers.is_empty() { limit } else { encoding::encoded_limit(limit) };
        let announced = announced_length(headers);
        bytes.reserve(announced.unwrap_or(0).min(FILE_LIMIT));
        let ends_by_closing = version < Version::HTTP_2
            && announced.is_none()
            && !headers.contains_key(header::TRANSFER_ENCODING);
        // Some servers announce the size before compression. Chromium accepts that if it is exact.
        let is_whole = |bytes: &[u8]| {
            encoding::decode(bytes.to_vec(), &layers, limit).is_ok_and(|body| Some(body.len()) == announced)
        };
        while bytes.len() <= wanted {
            match self.read_more(bytes).await {
                Ok(true) => {}
                Ok(false) => break,
                Err(error) if failure::is_abrupt_end(&*error) && (ends_by_closing || is_whole(bytes)) => {
                    break;
                }
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// False at its end.
    async fn read_more(&mut self, bytes: &mut Vec<u8>) -> Result<bool, BoxError> {
        match self {
            Body::Strict(answer) => {
                let chunk = answer.chunk().await.map_err(reqwest::Error::without_url)?;
                Ok(chunk.map(|chunk| bytes.extend_from_slice(&chunk)).is_some())
            }
            Body::Lenient(body) => Ok(body.read_more(bytes).await?),
        }
    }
}
