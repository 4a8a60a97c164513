//! The URLs that the crawl knows. Memory keeps 20 bytes for each; their text and the queue are in the store.

use std::collections::VecDeque;

use epeire_store::{CrawlId, Edge, HostId, Known, Reach, Result, State, UrlId, Writer};
use rustc_hash::FxHashSet;
use url::Url;

use crate::scope::Scope;
use crate::{Settings, reach};

pub(crate) struct Frontier {
    crawl: CrawlId,
    pub scope: Scope,
    max_depth: Option<u32>,
    known: Vec<Option<Known>>,
    /// URLs that are queued or taken.
    pub waiting: u64,
    /// Hosts whose queue has grown since the scheduler last looked.
    pub grown: FxHashSet<HostId>,
    /// Start URLs, and their redirects' targets, that the engine has yet to see.
    pub new_starts: Vec<UrlId>,
}

fn is_waiting(state: State) -> bool {
    matches!(state, State::Queued | State::Taken)
}

impl Frontier {
    /// Loads what an earlier run knew, and judges again under today's settings all that it did not fetch.
    pub fn open(store: &mut Writer, crawl: CrawlId, settings: &Settings) -> Result<Frontier> {
        let mut known = vec![None; store.url_id_bound()?];
        store.each_known(crawl, |id, found| known[id.index()] = Some(found))?;
        let mut frontier = Frontier {
            crawl,
            scope: Scope::new(&settings.start),
            max_depth: settings.max_depth,
            waiting: known.iter().flatten().filter(|known| is_waiting(known.state)).count() as u64,
            known,
            grown: FxHashSet::default(),
            new_starts: Vec::new(),
        };
        frontier.new_starts = frontier.ids_where(|known| known.reach.is(Reach::START));
        for &id in &frontier.new_starts {
            frontier.scope.adopt(&store.url(id)?);
        }
        frontier.reconsider(store, |state| state != State::Fetched)?;
        for url in &settings.start {
            frontier.discover(store, url, reach::START)?;
        }
        Ok(frontier)
    }

    pub fn get(&self, id: UrlId) -> Option<Known> {
        *self.known.get(id.index())?
    }

    pub fn ids_where(&self, wanted: impl Fn(Known) -> bool) -> Vec<UrlId> {
        (0..)
            .map(UrlId)
            .zip(&self.known)
            .filter(|(_, known)| known.is_some_and(&wanted))
            .map(|(id, _)| id)
            .collect()
    }

    pub fn contains(&self, url: &Url) -> bool {
        self.scope.contains(url)
    }

    pub fn adopt(&mut self, store: &mut Writer, url: &Url) -> Result<bool> {
        let adopted = self.scope.adopt(url);
        if adopted {
            self.reconsider(store, |state| state == State::Outside)?;
        }
        Ok(adopted)
    }

    /// Decides afresh for the URLs in some states.
    pub fn reconsider(&mut self, store: &mut Writer, states: impl Fn(State) -> bool) -> Result<()> {
        for id in self.ids_where(|known| states(known.state)) {
            let Some(known) = self.get(id) else { continue };
            let state = self.admit(&store.url(id)?, known.reach);
            self.put(store, id, Known { state, ..known })?;
        }
        Ok(())
    }

    pub fn discover(&mut self, store: &mut Writer, url: &Url, reach: Reach) -> Result<UrlId> {
        let id = store.url_id(url.as_str())?;
        let mut improved = VecDeque::new();
        self.improve(store, id, Some(url), reach, &mut improved)?;
        self.pass_on(store, improved)?;
        Ok(id)
    }

    /// Marks a URL as fetched and takes in its links, each with its target's URL where that is at hand.
    pub fn fetched<'a>(
        &mut self,
        store: &mut Writer,
        id: UrlId,
        links: impl Iterator<Item = (Edge, Option<&'a Url>)>,
    ) -> Result<()> {
        self.set_state(store, id, State::Fetched)?;
        let mut improved = VecDeque::new();
        self.follow(store, id, links, &mut improved)?;
        self.pass_on(store, improved)
    }

    pub fn set_state(&mut self, store: &Writer, id: UrlId, state: State) -> Result<()> {
        self.get(id).map_or(Ok(()), |known| self.put(store, id, Known { state, ..known }))
    }

    /// Moves the head of a host's queue out of the store.
    pub fn take(&mut self, store: &Writer, host: HostId, most: usize) -> Result<Vec<(UrlId, Url)>> {
        let taken = store.queued(self.crawl, host, most)?;
        taken.iter().try_for_each(|&(id, _)| self.set_state(store, id, State::Taken))?;
        Ok(taken)
    }

    fn admit(&self, url: &Url, reach: Reach) -> State {
        if self.scope.contains(url) { reach::admit(reach, self.max_depth) } else { State::Outside }
    }

    fn follow<'a>(
        &mut self,
        store: &mut Writer,
        source: UrlId,
        links: impl Iterator<Item = (Edge, Option<&'a Url>)>,
        improved: &mut VecDeque<UrlId>,
    ) -> Result<()> {
        let Some(source) = self.get(source) else { return Ok(()) };
        for (edge, url) in links {
            if let Some(reach) = reach::through(source.reach, edge) {
                self.improve(store, edge.target, url, reach, improved)?;
            }
        }
        Ok(())
    }

    fn pass_on(&mut self, store: &mut Writer, mut improved: VecDeque<UrlId>) -> Result<()> {
        while let Some(id) = improved.pop_front() {
            let edges = store.edges(self.crawl, id)?;
            self.follow(store, id, edges.into_iter().map(|edge| (edge, None)), &mut improved)?;
        }
        Ok(())
    }

    fn improve(
        &mut self,
        store: &mut Writer,
        id: UrlId,
        url: Option<&Url>,
        reach: Reach,
        improved: &mut VecDeque<UrlId>,
    ) -> Result<()> {
        let before = self.get(id);
        let known = match before {
            Some(known) => {
                let reach = reach::best(known.reach, reach);
                if reach == known.reach {
                    return Ok(());
                }
                // That a sitemap lists a page changes nothing for its links.
                if known.state == State::Fetched
                    && (Reach { flags: reach.flags & !Reach::LISTED | known.reach.flags, ..reach })
                        != known.reach
                {
                    improved.push_back(id);
                }
                let state = match known.state {
                    State::Nofollow | State::TooDeep | State::TooManyHops => {
                        reach::admit(reach, self.max_depth)
                    }
                    state => state,
                };
                Known { state, reach, ..known }
            }
            None => {
                let url = url.map_or_else(|| store.url(id), |url| Ok(url.clone()))?;
                Known { host: store.host_id(&url)?, state: self.admit(&url, reach), reach }
            }
        };
        if reach.is(Reach::START) && before.is_none_or(|before| !before.reach.is(Reach::START)) {
            self.new_starts.push(id);
        }
        self.put(store, id, known)
    }

    fn put(&mut self, store: &Writer, id: UrlId, known: Known) -> Result<()> {
        if self.known.len() <= id.index() {
            self.known.resize(id.index() + 1, None);
        }
        let before = self.known[id.index()].replace(known);
        self.waiting = self.waiting + u64::from(is_waiting(known.state))
            - u64::from(before.is_some_and(|b| is_waiting(b.state)));
        if known.state == State::Queued {
            self.grown.insert(known.host);
        }
        if before == Some(known) { Ok(()) } else { store.put_known(self.crawl, id, known) }
    }
}
