//! The workers that a coordinator knows, and the queue that each job goes to. The caller brings the clock.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

use epeire_model::{Failure, WorkerName};
use epeire_store::DictionaryId;

use super::channel::SecureChannel;
use super::wire::{HEARTBEAT, HEARTBEAT_TIMEOUT, Kind, Peer, Presence};
use super::{Event, Fallback, Fleet, Region, WorkerCounts};

const FIRST_LEASE: Duration = Duration::from_millis(500);
const LONGEST_LEASE: Duration = Duration::from_secs(4);
/// Workers that are started together do not all join at once.
const JOIN_WINDOW: Duration = Duration::from_secs(3);

pub struct RegisteredWorker {
    presence: Presence,
    heard_at: Instant,
    is_present: bool,
    pub is_silent: bool,
    pub channel: Option<Arc<SecureChannel>>,
    /// The last that was sent on that channel.
    pub dictionary: Option<DictionaryId>,
    pub lease: Duration,
    /// The hosts that its guard keeps it from.
    pub barred: BTreeMap<String, Failure>,
    pub jobs: u64,
    pub errors: u64,
    rate: f64,
    /// When the rate was last worked out, and the jobs then.
    measured: (Instant, u64),
}

impl RegisteredWorker {
    pub fn name(&self) -> WorkerName {
        WorkerName { name: self.presence.name.clone(), region: self.presence.region.to_string() }
    }

    pub fn begin_session(&mut self, channel: SecureChannel) {
        self.channel = Some(Arc::new(channel));
        self.dictionary = None;
    }

    pub fn is_leaving(&self) -> bool {
        self.presence.is_leaving
    }

    /// A distant worker needs longer.
    pub fn was_late(&mut self) {
        self.lease = LONGEST_LEASE.min(self.lease * 2);
        tracing::debug!(worker = %self.presence.id, lease = ?self.lease, "a job came too late");
    }

    fn capacity(&self, kind: Kind) -> usize {
        usize::from(self.is_present)
            * usize::from(if kind == Kind::Fetch { self.presence.slots } else { self.presence.tabs })
    }
}

pub enum Placement {
    Queue(Region),
    Wait,
    /// No worker that may take it can reach its host.
    Barred(Failure),
    NoBrowser,
}

pub struct WorkerRegistry {
    fleet: Fleet,
    pub workers: BTreeMap<Peer, RegisteredWorker>,
    opened_at: Instant,
    first_joined_at: Option<Instant>,
    has_had_a_browser: bool,
    /// The hosts that some worker has fetched from, and so is worth waiting for.
    pub reached: BTreeSet<String>,
    checked_at: Instant,
    placed: usize,
    pub events: Vec<Event>,
    /// The waits and fallbacks that have been told of since a worker last joined.
    reported: Vec<Event>,
}

impl WorkerRegistry {
    pub fn new(fleet: Fleet, now: Instant) -> WorkerRegistry {
        WorkerRegistry {
            fleet,
            workers: Default::default(),
            opened_at: now,
            first_joined_at: None,
            has_had_a_browser: false,
            reached: BTreeSet::new(),
            checked_at: now,
            placed: 0,
            events: Default::default(),
            reported: Default::default(),
        }
    }

    pub fn receive(&mut self, mut presence: Presence, now: Instant) -> &mut RegisteredWorker {
        presence.name.truncate(presence.name.floor_char_boundary(100));
        let worker = self.workers.entry(presence.id).or_insert_with(|| RegisteredWorker {
            presence: presence.clone(),
            heard_at: now,
            is_present: false,
            is_silent: false,
            channel: None,
            dictionary: None,
            lease: FIRST_LEASE,
            barred: BTreeMap::new(),
            jobs: 0,
            errors: 0,
            rate: 0.0,
            measured: (now, 0),
        });
        let Presence { name, region, slots, tabs, is_leaving, .. } = presence.clone();
        match (worker.is_present, is_leaving) {
            (false, false) => {
                tracing::info!(worker = %presence.id, name, %region, slots, tabs, "worker joined");
                self.events.push(Event::Joined { name, region, slots: slots.into(), tabs: tabs.into() });
                self.reported.clear();
                self.first_joined_at.get_or_insert(now);
            }
            (true, true) => self.events.push(Event::Left { name }),
            _ => {}
        }
        self.has_had_a_browser |= tabs > 0;
        worker.presence = presence;
        worker.heard_at = now;
        worker.is_present = !is_leaving;
        worker.is_silent = false;
        worker
    }

    /// Gives every worker its full time again.
    pub fn reset_heartbeat_timers(&mut self, now: Instant) {
        self.workers.values_mut().for_each(|worker| worker.heard_at = now);
    }

    /// To be called each time that the coordinator hears its own echo. If that is late, the broker or this process
    /// has stood still, and the silence is not the workers'.
    pub fn check_heartbeats(&mut self, now: Instant) {
        if now - std::mem::replace(&mut self.checked_at, now) >= HEARTBEAT_TIMEOUT / 2 {
            self.reset_heartbeat_timers(now);
        }
        for worker in self.workers.values_mut().filter(|worker| !worker.is_silent) {
            worker.is_silent = now - worker.heard_at >= HEARTBEAT_TIMEOUT;
            if worker.is_silent && std::mem::take(&mut worker.is_present) {
                self.events.push(Event::Lost { name: worker.presence.name.clone() });
            }
            if now - worker.measured.0 >= HEARTBEAT {
                let (then, jobs) = std::mem::replace(&mut worker.measured, (now, worker.jobs));
                worker.rate = (worker.rate + (worker.jobs - jobs) as f64 / (now - then).as_secs_f64()) / 2.0;
            }
        }
    }

    pub fn capacity(&self, kind: Kind) -> usize {
        self.workers.values().map(|worker| worker.capacity(kind)).sum()
    }

    fn report(&mut self, event: Event, now: Instant) {
        // Those that are there need a moment to answer the discovery request.
        if !self.reported.contains(&event) && now - self.opened_at >= HEARTBEAT {
            self.reported.push(event.clone());
            self.events.push(event);
        }
    }

    pub fn report_if_empty(&mut self, now: Instant) {
        if self.capacity(Kind::Fetch) == 0 {
            self.report(Event::NoWorker, now);
        }
    }

    /// A page may be rendered anywhere, since its requests come back to the coordinator.
    pub fn place(&mut self, kind: Kind, host: &str, now: Instant) -> Placement {
        let Some(first_joined_at) = self.first_joined_at.filter(|_| self.capacity(Kind::Fetch) > 0) else {
            return Placement::Wait;
        };
        let have_all_joined = now - first_joined_at >= JOIN_WINDOW;
        let has_workers = |region: &Region| {
            self.workers.values().any(|worker| worker.is_present && worker.presence.region == *region)
        };
        let mut region = self.fleet.regions.of(host).filter(|_| kind == Kind::Fetch).cloned();
        if let Some(empty) = region.clone().filter(|region| !has_workers(region)) {
            region = match &self.fleet.regions.fallback {
                _ if !have_all_joined => return Placement::Wait,
                Fallback::Any => None,
                Fallback::To(other) if has_workers(other) => Some(other.clone()),
                Fallback::To(_) | Fallback::Wait => {
                    self.report(Event::NoneInRegion { region: empty }, now);
                    return Placement::Wait;
                }
            };
            self.report(Event::FallingBack { region: empty }, now);
        }

        let eligible = || {
            self.workers.values().filter(|worker| {
                worker.capacity(kind) > 0
                    && region.as_ref().is_none_or(|region| worker.presence.region == *region)
            })
        };
        let able = || eligible().filter(|worker| kind == Kind::Render || !worker.barred.contains_key(host));
        // Each region gets jobs in proportion to its room. A prime step spreads them.
        self.placed = self.placed.wrapping_add(7919);
        let mut slot = self.placed % able().map(|worker| worker.capacity(kind)).sum::<usize>().max(1);
        let chosen =
            able().find(|worker| slot.checked_sub(worker.capacity(kind)).map(|rest| slot = rest).is_none());
        match (chosen, eligible().find_map(|worker| worker.barred.get(host))) {
            (Some(worker), _) => Placement::Queue(worker.presence.region.clone()),
            _ if !have_all_joined => Placement::Wait,
            (None, Some(_)) if self.reached.contains(host) => {
                self.report(Event::NoneMayReach { host: host.to_owned() }, now);
                Placement::Wait
            }
            (None, Some(failure)) => Placement::Barred(failure.clone()),
            _ if !self.has_had_a_browser && !self.fleet.needs_browser => Placement::NoBrowser,
            _ => {
                self.report(Event::NoneWithBrowser, now);
                Placement::Wait
            }
        }
    }

    pub fn worker_counts(&self) -> Vec<WorkerCounts> {
        let counts_of = |worker: &RegisteredWorker| WorkerCounts {
            name: worker.presence.name.clone(),
            region: worker.presence.region.clone(),
            is_present: worker.is_present,
            jobs: worker.jobs,
            errors: worker.errors,
            rate: worker.rate,
        };
        let mut worker_counts: Vec<WorkerCounts> = self.workers.values().map(counts_of).collect();
        worker_counts.sort_by(|a, b| a.name.cmp(&b.name));
        worker_counts
    }
}
