//! A worker's attempt at one job.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant, SystemTime};

use epeire_model::Failure;
use epeire_render::{ResourceRequest, Responder, Update};
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinSet;

use super::Shared;
use super::client::{Client, Holding};
use crate::fetch::Request;
use crate::fleet::wire::{Attempt, Decision, JobMessage, Kind};
use crate::render::output;

/// By both of the machine's clocks, since the steady one stops while it is suspended.
#[derive(Clone, Copy)]
struct Stopwatch(Instant, SystemTime);

impl Stopwatch {
    fn elapsed(self) -> Duration {
        self.0.elapsed().max(self.1.elapsed().unwrap_or_default())
    }
}

/// `None` if it was refused, came too late, or was wanted no more.
pub async fn attempt(worker: &Arc<Shared>, client: &Arc<Client>, ticket: u64, kind: Kind) -> Option<()> {
    let attempt = Attempt { ticket, number: worker.attempts.fetch_add(1, Ordering::Relaxed) };
    let claimed = Stopwatch(Instant::now(), SystemTime::now());
    let (decision, mut holding) = client.claim(&worker.connection, attempt).await?;
    let result = match (decision, kind) {
        (Decision::Fetch { request, lease, dictionary }, Kind::Fetch) => {
            let request = Request { dictionary: client.dictionary(dictionary), ..*request };
            tokio::select! {
                result = fetch(worker, client, request, move || claimed.elapsed() > lease) => result?,
                _ = holding.messages.recv() => return None,
            }
        }
        (Decision::Render, Kind::Render) => render(worker, client, &mut holding).await?,
        _ => return None,
    };
    let is_done = !matches!(result, JobMessage::Late);
    tracing::debug!(job = ticket, %kind, is_done, "sending a result");
    tokio::select! {
        () = client.send_chunked(&worker.connection, attempt, result) => is_done.then_some(()),
        () = async { while holding.messages.recv().await.is_some() {} } => None,
    }
}

async fn fetch(
    worker: &Shared,
    client: &Client,
    request: Request,
    is_late: impl Fn() -> bool + Send + 'static,
) -> Option<JobMessage> {
    let agent = Arc::clone(&client.agent);
    let is_restricted = client.is_restricted;
    let mut task = JoinSet::new();
    let work = async move {
        // At the last moment: these threads may have been busy.
        if is_late() {
            return JobMessage::Late;
        }
        let fetched = agent.fetch(request).await;
        match &fetched.response.failure {
            Some(Failure::Private { address }) if is_restricted => {
                JobMessage::Barred(Failure::Barred { address: address.clone() })
            }
            _ => JobMessage::Fetched(Box::new(fetched)),
        }
    };
    task.spawn_on(work, &worker.fetching);
    task.join_next().await?.ok()
}

/// A page's time stands still while a request waits for its turn, so one that is let go must be refused.
struct Waiting(Responder);

impl Drop for Waiting {
    fn drop(&mut self) {
        self.0.0(Update::Answer(Err(None)));
    }
}

async fn render(worker: &Arc<Shared>, client: &Arc<Client>, holding: &mut Holding<'_>) -> Option<JobMessage> {
    let JobMessage::RenderJob(render_job, why, dictionary) = holding.messages.recv().await? else {
        return None;
    };
    let dictionary = client.dictionary(dictionary);
    let (request_sender, mut requests) = mpsc::unbounded_channel();
    let (ending, mut end) = oneshot::channel();
    let agent = Arc::clone(&client.agent);
    worker.pool.lock().as_ref()?.render(
        *render_job,
        move |mut resource: ResourceRequest| {
            drop(request_sender.send((Waiting(std::mem::take(&mut resource.responder)), resource)))
        },
        move |render_job, rendering| {
            drop(ending.send(output::interpret(
                &render_job,
                rendering,
                why,
                &agent.bot,
                dictionary.as_deref(),
            )))
        },
    );
    let mut waiting = Vec::<Option<Waiting>>::new();
    let mut sending = JoinSet::new();
    loop {
        tokio::select! {
            Some((responder, resource)) = requests.recv() => {
                let worker = Arc::clone(worker);
                let client = Arc::clone(client);
                let attempt = holding.attempt;
                let job_message = JobMessage::ResourceRequest(waiting.len() as u32, Box::new(resource));
                waiting.push(Some(responder));
                sending.spawn(async move { client.send_chunked(&worker.connection, attempt, job_message).await });
            }
            job_message = holding.messages.recv() => {
                if let JobMessage::Update(number, update) = job_message? && let Some(slot) = waiting.get_mut(number as usize) {
                    match update {
                        Update::Sent => slot.iter().for_each(|responder| responder.0.0(Update::Sent)),
                        answer => slot.take().map(|mut responder| std::mem::take(&mut responder.0)).unwrap_or_default().0(answer),
                    }
                }
            }
            result = &mut end => return result.ok().map(JobMessage::Rendered),
        }
    }
}
