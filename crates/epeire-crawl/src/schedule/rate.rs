//! A cap on requests that holds as the server counts them.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// A request is taken to have reached the server when it is answered, or at the latest after this long.
const TRAVEL_TIME: Duration = Duration::from_millis(250);

/// Even spacing is not enough: a request that waits for its connection arrives close to the next one.
/// So a request also waits a full window after the arrival of the one that leaves the window.
#[derive(Default)]
pub(super) struct RateCap {
    interval: Duration,
    /// When each of the last requests started, and by when it had arrived.
    recent: VecDeque<(Instant, Instant)>,
}

impl RateCap {
    pub fn tighten(&mut self, interval: Duration) {
        self.interval = self.interval.max(interval);
    }

    /// The requests in a window of about a second.
    fn window(&self) -> usize {
        if self.interval.is_zero() {
            1
        } else {
            (1.000_001 / self.interval.as_secs_f64()).clamp(1.0, 100_000.0) as usize
        }
    }

    pub fn next_start(&self) -> Option<Instant> {
        let spaced = self.recent.back().filter(|_| !self.interval.is_zero())?.0 + self.interval;
        let leaving = self.recent.len().checked_sub(self.window()).map(|index| self.recent[index].1);
        Some(leaving.map_or(spaced, |arrival| spaced.max(arrival + self.interval * self.window() as u32)))
    }

    pub fn started(&mut self, now: Instant, lease: Duration) {
        self.recent.push_back((now, now + lease + TRAVEL_TIME));
        while self.recent.len() > self.window() {
            self.recent.pop_front();
        }
    }

    pub fn answered(&mut self, started: Instant, now: Instant) {
        if let Some((_, arrival)) = self
            .recent
            .iter_mut()
            .rev()
            .find(|(start, arrival)| *start == started && *arrival >= started + TRAVEL_TIME)
        {
            *arrival = now.min(*arrival);
        }
    }
}
