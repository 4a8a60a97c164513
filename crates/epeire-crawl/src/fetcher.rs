//! Who fetches and renders for a crawl: this machine, or workers. The crawl loop knows only this.

use std::cell::RefCell;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use epeire_model::{Failure, WhyRendered};
use epeire_render::{Pool, RenderJob, ResourceRequest};
use epeire_store::Dictionary;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::oneshot;
use tokio::task::AbortHandle;

use crate::fetch::{Agent, FetchSettings, Guard, Request};
use crate::fleet::{Coordinator, FleetStatus};
use crate::job::Fetched;
use crate::render::output::{self, RenderOutput};
use crate::{Browsing, Settings, SetupError};

pub struct Fetcher {
    backend: Backend,
    /// Taken on drop, so as not to wait for a DNS lookup that hangs.
    runtime: Option<Runtime>,
    browsing: Browsing,
}

enum Backend {
    /// The pool is made when the first page needs it.
    Local {
        agent: Arc<Agent>,
        pool: RefCell<Option<Pool>>,
        tabs: usize,
    },
    Workers(Arc<Coordinator>),
}

/// A worker is ready to make a request, and waits for the host's pace to allow it.
pub(crate) struct PermitRequest {
    /// How long it may take to begin.
    pub lease: Duration,
    pub permit: oneshot::Sender<Permit>,
}

pub(crate) enum Permit {
    GrantedAt(Instant),
    NotBefore(Instant),
}

struct CompletionGuard<F: FnOnce(Fetched)>(Option<F>);

impl<F: FnOnce(Fetched)> CompletionGuard<F> {
    fn complete(&mut self, fetched: Fetched) {
        if let Some(done) = self.0.take() {
            done(fetched);
        }
    }
}

impl<F: FnOnce(Fetched)> Drop for CompletionGuard<F> {
    fn drop(&mut self) {
        if self.0.is_some() {
            self.complete(Fetched::failed(Failure::Other { detail: "aborted".to_owned() }));
        }
    }
}

impl Fetcher {
    pub fn new(settings: &Settings) -> Result<Fetcher, SetupError> {
        let mut builder = Builder::new_multi_thread();
        // Messages are little work, and waking a second thread for each would double it.
        let runtime = if settings.fleet.is_some() { builder.worker_threads(1) } else { &mut builder }
            .enable_all()
            .build()?;
        let fetch_settings = FetchSettings::of(settings);
        let backend = match &settings.fleet {
            Some(fleet) => Backend::Workers(runtime.block_on(Coordinator::open(
                fleet,
                fetch_settings,
                settings.rate.is_some(),
                settings.network.has_secrets()
                    || settings.network.proxy.as_ref().is_some_and(|proxy| !proxy.username().is_empty()),
            ))?),
            None => {
                let guard = runtime.block_on(fetch_settings.guard());
                Backend::Local {
                    agent: Arc::new(Agent::new(fetch_settings, guard)?),
                    pool: RefCell::default(),
                    tabs: settings.browsing.tabs_here(),
                }
            }
        };
        Ok(Fetcher { backend, runtime: Some(runtime), browsing: settings.browsing.clone() })
    }

    /// For tests of what follows a crawl: `respond` answers every request, and no socket is opened.
    pub fn in_memory(
        settings: &Settings,
        respond: impl Fn(&url::Url) -> http::Response<Vec<u8>> + Send + Sync + 'static,
    ) -> Result<Fetcher, SetupError> {
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
        let agent = Agent::new(FetchSettings::of(settings), Guard::Off)?.answered_by(Box::new(respond));
        let backend = Backend::Local { agent: Arc::new(agent), pool: RefCell::default(), tabs: 1 };
        Ok(Fetcher { backend, runtime: Some(runtime), browsing: settings.browsing.clone() })
    }

    fn runtime(&self) -> &Runtime {
        self.runtime.as_ref().expect("present until dropped")
    }

    /// If so, a request leaves when it is started. If not, it asks for a permit once a worker is ready.
    pub(crate) fn is_immediate(&self) -> bool {
        matches!(self.backend, Backend::Local { .. })
    }

    /// Returns at once. The functions are called on another thread, and `done` even if the request is aborted.
    pub(crate) fn start(
        &self,
        request: Request,
        ready: impl Fn(PermitRequest) + Send + Sync + 'static,
        done: impl FnOnce(Fetched) + Send + 'static,
    ) -> AbortHandle {
        let mut completion = CompletionGuard(Some(done));
        let task = match &self.backend {
            Backend::Local { agent, .. } => {
                let agent = Arc::clone(agent);
                self.runtime().spawn(async move { completion.complete(agent.fetch(request).await) })
            }
            Backend::Workers(coordinator) => {
                let coordinator = Arc::clone(coordinator);
                self.runtime()
                    .spawn(async move { completion.complete(coordinator.fetch(request, &ready).await) })
            }
        };
        task.abort_handle()
    }

    /// With no pace to keep. `None` if there is still no answer after `timeout`.
    pub(crate) fn fetch(&self, request: Request, timeout: Duration) -> Option<Fetched> {
        let (sender, answer) = mpsc::channel();
        self.start(
            request,
            |ready| drop(ready.permit.send(Permit::GrantedAt(Instant::now()))),
            move |fetched| drop(sender.send(fetched)),
        );
        answer.recv_timeout(timeout).ok()
    }

    /// Returns at once. With a `why` the page is read for the store, and with none it is left as it is.
    pub(crate) fn render(
        &self,
        render_job: RenderJob,
        why: Option<WhyRendered>,
        dictionary: Option<Arc<Dictionary>>,
        on_request: impl Fn(ResourceRequest) + Send + Sync + 'static,
        done: impl FnOnce(RenderJob, RenderOutput) + Send + 'static,
    ) {
        match &self.backend {
            Backend::Local { agent, pool, tabs } => {
                let agent = Arc::clone(agent);
                pool.borrow_mut()
                    .get_or_insert_with(|| Pool::new(self.browsing.chrome.clone(), *tabs))
                    .render(render_job, on_request, move |render_job, rendering| {
                        let result =
                            output::interpret(&render_job, rendering, why, &agent.bot, dictionary.as_deref());
                        done(render_job, result);
                    });
            }
            Backend::Workers(coordinator) => {
                let coordinator = Arc::clone(coordinator);
                self.runtime().spawn(async move {
                    let result =
                        coordinator.render(&render_job, why, dictionary.as_deref(), &on_request).await;
                    tokio::task::spawn_blocking(|| done(render_job, result));
                });
            }
        }
    }

    /// Ends this machine's browser, and what it was rendering.
    pub(crate) fn close_browser(&self) {
        if let Backend::Local { pool, .. } = &self.backend {
            pool.take();
        }
    }

    /// How many pages to render at a time.
    pub(crate) fn tabs(&self) -> usize {
        match &self.backend {
            Backend::Local { tabs, .. } => *tabs,
            Backend::Workers(coordinator) => self.browsing.tabs.unwrap_or_else(|| coordinator.tabs() + 1),
        }
    }

    /// What has become of the workers since the last time. `None` if this machine fetches.
    pub fn fleet_status(&self) -> Option<FleetStatus> {
        if let Backend::Workers(coordinator) = &self.backend {
            Some(coordinator.fleet_status())
        } else {
            None
        }
    }
}

impl Drop for Fetcher {
    fn drop(&mut self) {
        if let Backend::Workers(coordinator) = &self.backend {
            self.runtime().block_on(coordinator.close());
        }
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_background();
        }
    }
}
