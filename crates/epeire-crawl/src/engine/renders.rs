//! What the engine does with pages to render.
//!
//! A page that is chosen as it arrives is stored raw, and its links wait for its rendering. So the crawl
//! does not run ahead of the browser, and traps are judged on what the page shows.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};

use epeire_render::{Order, Pool, Rendering, Reply};
use epeire_store::{Render, RenderMode, RenderOutcome, Result, State, UrlId, WhyRendered, header_map};
use rustc_hash::FxHashSet;
use url::Url;

use super::{Engine, Mail};
use crate::render::choice::Choice;
use crate::render::reading::{self, Read};
use crate::{Device, Settings};

pub(super) struct Renders {
    choice: Choice,
    /// Made when the first page needs it.
    pool: Option<Pool>,
    tabs: usize,
    waiting: VecDeque<(UrlId, WhyRendered)>,
    pub under_way: usize,
    /// Pages whose links have not been taken in yet.
    held: FxHashSet<UrlId>,
}

impl Renders {
    pub fn new(settings: &Settings) -> Renders {
        // A tab waits about as long as it works.
        let usual = || (2 * std::thread::available_parallelism().map_or(1, usize::from)).min(8);
        let (choice, tabs) =
            (Choice::new(settings.browsing.mode), settings.browsing.tabs.unwrap_or_else(usual));
        Renders {
            choice,
            pool: None,
            tabs,
            waiting: VecDeque::new(),
            under_way: 0,
            held: FxHashSet::default(),
        }
    }

    pub fn left(&self) -> usize {
        self.waiting.len() + self.under_way
    }

    pub fn has_room(&self) -> bool {
        self.under_way < self.tabs
    }

    pub fn holds(&self, id: UrlId) -> bool {
        self.held.contains(&id)
    }
}

impl Engine<'_> {
    /// For a page that has just been stored. Returns whether it now waits for a tab.
    pub(super) fn hold_for_rendering(&mut self, id: UrlId) -> Result<bool> {
        if self.settings.browsing.mode == RenderMode::Off {
            return Ok(false);
        }
        let why = self.store.renderable(self.crawl, id)?.and_then(|page| self.renders.choice.why(&page));
        self.renders.waiting.extend(why.map(|why| (id, why)));
        Ok(why.is_some() && self.renders.held.insert(id))
    }

    /// Returns whether there is more to render, now that nothing is left to fetch.
    pub(super) fn survey_renders(&mut self) -> Result<bool> {
        if self.settings.browsing.mode != RenderMode::Off && self.stop.is_none() {
            self.renders.waiting = self.renders.choice.survey(&self.store.renderables(self.crawl)?).into();
        }
        Ok(!self.renders.waiting.is_empty())
    }

    pub(super) fn start_renders(&mut self) -> Result<()> {
        while self.renders.has_room()
            && let Some((id, why)) = self.renders.waiting.pop_front()
        {
            let stored = self.store.response(self.crawl, id)?.unwrap_or_default();
            let body = self.store.body(self.crawl, id)?.unwrap_or_default();
            let response = reading::page_reply(
                &header_map(&stored.response.headers),
                stored.facts.charset.as_deref(),
                body,
            );
            let bot = self.settings.bot.clone();
            self.render(id, self.store.url(id)?, response, None, move |order, rendering| {
                let read = catch_unwind(AssertUnwindSafe(|| reading::read(order, rendering, why, &bot)))
                    .unwrap_or_else(|_| {
                        let render = Render {
                            why,
                            outcome: RenderOutcome::Crashed,
                            effect: None,
                            comparison: None,
                            problems: Vec::new(),
                        };
                        Read { render, shown: None, screenshot: None }
                    });
                Mail::Rendered(id, Box::new(read))
            });
        }
        Ok(())
    }

    /// `read` runs on the tab's thread.
    pub(super) fn render(
        &mut self,
        id: UrlId,
        url: Url,
        response: Reply,
        desktop_agent: Option<&str>,
        read: impl FnOnce(&Order, Rendering) -> Mail + Send + 'static,
    ) {
        let Settings { browsing, network, device, .. } = self.settings;
        let order = Order {
            url,
            response,
            user_agent: desktop_agent.unwrap_or(&network.user_agent).to_owned(),
            is_desktop: desktop_agent.is_some() || *device == Device::Desktop,
            timeout: network.timeout,
            wants_screenshot: browsing.screenshots && desktop_agent.is_none(),
        };
        let (asks, results, tabs) = (self.mail.clone(), self.mail.clone(), self.renders.tabs);
        self.renders.under_way += 1;
        self.renders.pool.get_or_insert_with(|| Pool::new(browsing.chrome.clone(), tabs)).render(
            order,
            move |ask| drop(asks.send(Mail::Asked(id, Box::new(ask)))),
            move |order, rendering| drop(results.send(read(&order, rendering))),
        );
    }

    pub(super) fn end_render(&mut self, id: UrlId) {
        self.renders.under_way -= 1;
        self.assets.drop_asks_of(id);
    }

    pub(super) fn record_render(
        &mut self,
        id: UrlId,
        Read { render, shown, screenshot }: Read,
    ) -> Result<()> {
        self.end_render(id);
        self.store.put_render(self.crawl, id, &render, shown.as_ref(), screenshot.as_deref())?;
        match self.renders.held.remove(&id) {
            true => self.take_in_stored(id),
            false => self.frontier.fetched(self.store, id, self.stored_leads(id)?),
        }
    }

    /// For a run that ends early. The pages stay raw until another run renders them.
    pub(super) fn abandon_renders(&mut self) -> Result<()> {
        self.renders.pool = None;
        for id in std::mem::take(&mut self.renders.held) {
            self.take_in_stored(id)?;
        }
        Ok(())
    }

    /// Whether the store holds this run's response for a URL.
    pub(super) fn is_stored(&self, id: UrlId) -> bool {
        self.renders.holds(id) || self.frontier.get(id).is_some_and(|known| known.state == State::Fetched)
    }
}
