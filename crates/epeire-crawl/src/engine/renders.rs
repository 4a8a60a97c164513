//! What the engine does with pages to render.
//!
//! A page that is chosen as it arrives is stored raw, and its links wait for its rendering. So the crawl
//! does not run ahead of the browser, and traps are detected on what the page shows.

use std::collections::VecDeque;

use epeire_model::{RenderMode, State, UrlId, WhyRendered, header_map};
use epeire_page::{LinkKind, Media, may_write_directives};
use epeire_render::{RenderJob, Reply};
use epeire_store::Result;
use rustc_hash::{FxHashMap, FxHashSet};
use url::Url;

use super::{Engine, EngineMessage};
use crate::job::{Content, Fetched, Job, Task};
use crate::render::choice::Choice;
use crate::render::cookies::PageCookies;
use crate::render::output::{self, ParsedRender, RenderOutput};
use crate::{Device, Settings};

pub(super) struct Renders {
    choice: Choice,
    cookies: PageCookies,
    /// For each script file that was read, whether it may write a `noindex` or a canonical.
    scripts: FxHashMap<UrlId, bool>,
    waiting: VecDeque<(UrlId, WhyRendered)>,
    pub under_way: usize,
    /// Pages whose links have not been taken in yet.
    held: FxHashSet<UrlId>,
}

impl Renders {
    pub fn new(settings: &Settings) -> Renders {
        Renders {
            choice: Choice::new(settings.browsing.mode, settings.browsing.renders_noindex),
            cookies: PageCookies::default(),
            scripts: FxHashMap::default(),
            waiting: VecDeque::new(),
            under_way: 0,
            held: FxHashSet::default(),
        }
    }

    pub fn left(&self) -> usize {
        self.waiting.len() + self.under_way
    }

    pub fn holds(&self, id: UrlId) -> bool {
        self.held.contains(&id)
    }
}

impl Engine<'_> {
    /// For a page that has just been stored. Returns whether it now waits for a tab.
    pub(super) fn hold_for_rendering(&mut self, id: UrlId, cookies: &[String]) -> Result<bool> {
        if self.settings.browsing.mode == RenderMode::Off {
            return Ok(false);
        }
        let Some(page) = self.store.renderable(self.crawl, id)? else { return Ok(false) };
        let why = self.renders.choice.why(&page);
        if why.is_some() || (page.template.is_some() && !self.renders.cookies.is_full()) {
            self.renders.cookies.keep(id, cookies);
        }
        self.renders.waiting.extend(why.map(|why| (id, why)));
        Ok(why.is_some() && self.renders.held.insert(id))
    }

    /// Returns whether there is more to render, now that nothing is left to fetch.
    pub(super) fn survey_renders(&mut self) -> Result<bool> {
        if self.settings.browsing.mode != RenderMode::Off && self.stop.is_none() {
            let pages = self.store.renderables(self.crawl)?;
            for (template, page) in self.renders.choice.pages_to_scan(&pages) {
                if self.loads_a_directive_writer(page)? {
                    self.renders.choice.add_template(template);
                }
            }
            self.renders.waiting = self.renders.choice.survey(&pages).into();
        }
        Ok(!self.renders.waiting.is_empty())
    }

    /// Whether one of a page's script files may write a `noindex` or a canonical.
    fn loads_a_directive_writer(&mut self, page: UrlId) -> Result<bool> {
        for edge in self.store.edges(self.crawl, page)? {
            let script = edge.target;
            if edge.kind == LinkKind::Script
                && !self.renders.scripts.contains_key(&script)
                && let Some(code) = self.script_code(script)?
            {
                self.renders.scripts.insert(script, may_write_directives(&code));
            }
            if self.renders.scripts.get(&script) == Some(&true) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub(super) fn start_renders(&mut self) -> Result<()> {
        while !self.renders.waiting.is_empty()
            && self.renders.under_way < self.fetcher.tabs()
            && let Some((id, why)) = self.renders.waiting.pop_front()
        {
            let stored = self.store.response(self.crawl, id)?.unwrap_or_default();
            let cookies = self.renders.cookies.take(id);
            if stored.response.sets_cookie && cookies.is_empty() {
                let url = self.store.url(id)?;
                self.renders.under_way += 1;
                self.scheduler.push(Job::new(self.store.host_id(&url)?, url, Task::ForRendering(id, why)));
            } else {
                self.render_page(id, why, cookies, None)?;
            }
        }
        Ok(())
    }

    /// The new body goes with the new cookies: it may hold a token that matches them.
    pub(super) fn render_refetched(
        &mut self,
        id: UrlId,
        why: WhyRendered,
        fetched: Option<Fetched>,
    ) -> Result<()> {
        self.renders.under_way -= 1;
        let is_the_page =
            |fetched: &Fetched| fetched.response.status == Some(200) && fetched.response.media == Media::Html;
        match fetched.filter(is_the_page) {
            Some(Fetched { content: Content::Verbatim(_, body), set_cookies, .. }) => {
                self.render_page(id, why, set_cookies, Some(body))
            }
            _ => self.render_page(id, why, Vec::new(), None),
        }
    }

    /// With no `body`, the stored one is used.
    fn render_page(
        &mut self,
        id: UrlId,
        why: WhyRendered,
        cookies: Vec<String>,
        body: Option<Vec<u8>>,
    ) -> Result<()> {
        let stored = self.store.response(self.crawl, id)?.unwrap_or_default();
        let body = match body {
            Some(body) => body,
            None => self.store.body(self.crawl, id)?.unwrap_or_default(),
        };
        let headers = header_map(&stored.response.headers);
        let mut response = output::page_reply(&headers, stored.facts.charset.as_deref(), body);
        response.headers.extend(cookies.into_iter().map(|cookie| ("set-cookie".to_owned(), cookie)));
        self.render(id, self.store.url(id)?, response, Some(why), move |_, result| match result {
            RenderOutput::Parsed(read) => Some(EngineMessage::Rendered(id, read)),
            RenderOutput::Raw(_) => None,
        });
        Ok(())
    }

    /// With no `why`, it is rendered as a desktop. `read` runs on another thread.
    pub(super) fn render(
        &mut self,
        id: UrlId,
        url: Url,
        response: Reply,
        why: Option<WhyRendered>,
        read: impl FnOnce(&RenderJob, RenderOutput) -> Option<EngineMessage> + Send + 'static,
    ) {
        let Settings { browsing, network, device, .. } = self.settings;
        let desktop_agent = self.settings.desktop_agent.as_ref().filter(|_| why.is_none());
        let render_job = RenderJob {
            url,
            response,
            user_agent: desktop_agent.unwrap_or(&network.user_agent).to_owned(),
            is_desktop: desktop_agent.is_some() || *device == Device::Desktop,
            timeout: network.timeout,
            wants_screenshot: browsing.screenshots && desktop_agent.is_none(),
        };
        let requests = self.sender.clone();
        let results = self.sender.clone();
        self.renders.under_way += 1;
        self.fetcher.render(
            render_job,
            why,
            self.dictionary.clone(),
            move |resource| drop(requests.send(EngineMessage::ResourceRequested(id, Box::new(resource)))),
            move |render_job, result| {
                read(&render_job, result).into_iter().for_each(|message| drop(results.send(message)))
            },
        );
    }

    pub(super) fn end_render(&mut self, id: UrlId) {
        self.renders.under_way -= 1;
        self.assets.drop_requests_of(id);
    }

    pub(super) fn record_render(
        &mut self,
        id: UrlId,
        ParsedRender { render, rendered, screenshot }: ParsedRender,
    ) -> Result<()> {
        self.end_render(id);
        self.store.put_render(self.crawl, id, &render, rendered.as_ref(), screenshot.as_deref())?;
        match self.renders.held.remove(&id) {
            true => self.process_stored_page(id),
            false => self.frontier.fetched(self.store, id, self.stored_outlinks(id)?),
        }
    }

    /// For a run that ends early. The pages stay raw until another run renders them.
    pub(super) fn abandon_renders(&mut self) -> Result<()> {
        self.fetcher.close_browser();
        for id in std::mem::take(&mut self.renders.held) {
            self.process_stored_page(id)?;
        }
        Ok(())
    }

    /// Whether the store holds this run's response for a URL.
    pub(super) fn is_stored(&self, id: UrlId) -> bool {
        self.renders.holds(id) || self.frontier.get(id).is_some_and(|known| known.state == State::Fetched)
    }
}
