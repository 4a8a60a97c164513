//! Makes requests and reads their answers, on a pool of threads.

mod client;
mod digest;
mod encoding;
mod failure;
mod guard;
mod routes;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use epeire_robots::Bot;
use epeire_store::{Failure, Response};
use serde::Serialize;
use strum::VariantNames;
use tokio::runtime::{Builder, Runtime};
use tokio::task::AbortHandle;

use crate::job::Fetched;
use crate::scope::origin_of;
use crate::{Network, Settings};
use client::Client;
pub(crate) use client::Request;
pub(crate) use digest::pack_for;
use routes::Routes;

#[derive(Debug, Serialize, VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum SetupError {
    Threads { detail: String },
    Client { failure: Failure },
    BadCertificate,
}

/// What the answer is to be read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reading {
    Page,
    Robots,
    Sitemap,
    StatusOnly,
    /// Headers and body as they came.
    Verbatim,
    /// The same, past the size at which Googlebot stops.
    Uncut,
}

pub struct Fetcher {
    /// Taken on drop, so as not to wait for a DNS lookup that hangs.
    runtime: Option<Runtime>,
    worker: Arc<Worker>,
}

struct Worker {
    client: Client,
    bot: Bot,
}

struct Report<F: FnOnce(Fetched)>(Option<F>);

impl<F: FnOnce(Fetched)> Report<F> {
    fn make(&mut self, fetched: Fetched) {
        if let Some(done) = self.0.take() {
            done(fetched);
        }
    }
}

impl<F: FnOnce(Fetched)> Drop for Report<F> {
    fn drop(&mut self) {
        if self.0.is_some() {
            let failure = Some(Failure::Other { detail: "aborted".to_owned() });
            self.make(Fetched {
                response: Response { failure, ..Response::default() },
                ..Fetched::default()
            });
        }
    }
}

/// With no start URL, requests go only where the user says.
async fn needs_guard(settings: &Settings) -> bool {
    for url in &settings.start {
        let lookup =
            tokio::time::timeout(settings.network.timeout, guard::private_address(url, &settings.network));
        if settings.network.allows_private || matches!(lookup.await, Ok(Some(_))) {
            return false;
        }
    }
    !settings.start.is_empty()
}

/// Checks the certificates and the proxy, with no request.
pub fn check_network(network: &Network) -> Result<(), SetupError> {
    match (&network.ca_certificates, &network.proxy) {
        (None, None) => Ok(()),
        _ => Routes::new(network, false).map(drop),
    }
}

impl Fetcher {
    pub fn new(settings: &Settings) -> Result<Fetcher, SetupError> {
        let runtime = Builder::new_multi_thread().enable_all().build();
        let runtime = runtime.map_err(|error| SetupError::Threads { detail: error.to_string() })?;
        let client = Client {
            routes: Routes::new(&settings.network, runtime.block_on(needs_guard(settings)))?,
            trusted_origins: settings.start.iter().map(|url| origin_of(url).to_owned()).collect(),
        };
        let worker = Arc::new(Worker { client, bot: settings.bot.clone() });
        Ok(Fetcher { runtime: Some(runtime), worker })
    }

    fn runtime(&self) -> &Runtime {
        self.runtime.as_ref().expect("present until dropped")
    }

    /// Returns at once. `done` is called on another thread, even if the request is aborted.
    pub(crate) fn start(&self, request: Request, done: impl FnOnce(Fetched) + Send + 'static) -> AbortHandle {
        let (worker, mut report) = (Arc::clone(&self.worker), Report(Some(done)));
        self.runtime().spawn(async move { report.make(worker.fetch(request).await) }).abort_handle()
    }

    pub(crate) fn fetch(&self, request: Request) -> Fetched {
        self.runtime().block_on(self.worker.fetch(request))
    }
}

impl Drop for Fetcher {
    fn drop(&mut self) {
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_background();
        }
    }
}

impl Worker {
    async fn fetch(&self, request: Request) -> Fetched {
        let exchange = self.client.exchange(&request).await;
        let response = exchange.response.clone();
        // Should a parser have a bug, the page that shows it costs one URL and not the crawl.
        catch_unwind(AssertUnwindSafe(|| {
            digest::digest(&request, exchange, &self.bot, &self.client.routes.network.secrets)
        }))
        .unwrap_or_else(|_| {
            let failure = Some(Failure::Other { detail: "parser panicked".to_owned() });
            Fetched { response: Response { failure, ..response }, ..Fetched::default() }
        })
    }
}
