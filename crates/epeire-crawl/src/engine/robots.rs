//! What the engine does with a robots.txt.

use std::time::Instant;

use epeire_page::address;
use epeire_robots::RobotsTxt;
use epeire_store::{HostId, Result, RobotsFile, RobotsOutcome, State};
use url::Url;

use super::Engine;
use crate::gate::{RobotsStep, obeyed_bot, robots_step};
use crate::job::{Fetched, Job, Task};

impl Engine<'_> {
    pub(super) fn record_robots(
        &mut self,
        host: HostId,
        url: Url,
        origin: String,
        hops: u8,
        fetched: Fetched,
    ) -> Result<()> {
        let fetched_at = fetched.response.fetched_at;
        let (outcome, content) = match robots_step(url, hops, fetched) {
            RobotsStep::Done(outcome, content) => (outcome, content),
            RobotsStep::Follow(target) => {
                self.scheduler.push(Job::new(host, target, Task::Robots { origin, hops: hops + 1 }));
                return Ok(());
            }
        };
        let file = RobotsTxt::parse(&content);
        let bot = obeyed_bot(&file, &self.settings.bot);
        let rules = match &outcome {
            RobotsOutcome::Unreachable { failure } => {
                self.robots_failures.insert(origin.clone(), failure.clone());
                Err(failure.clone())
            }
            _ => Ok(file.rules_for(&bot)),
        };
        for job in self.gate.settle(&origin, rules, Instant::now()) {
            self.scheduler.release(job);
        }
        if !self.read_origins.insert(origin.clone()) {
            // Today's file may open what yesterday's closed.
            self.frontier.reconsider(self.store, |state| state == State::Disallowed)?;
        }
        if let Some(root) = address::absolute(&origin).filter(|root| self.frontier.contains(root)) {
            for sitemap in file.sitemaps().filter_map(|href| address::relative(&root, href)) {
                self.add_sitemap(&sitemap, true, None)?;
            }
        }
        self.store.put_robots_file(self.crawl, &RobotsFile { origin, fetched_at, outcome, content })
    }
}
