//! Two crawls compared, of one site or of two.

mod changes;
mod findings;
pub(crate) mod moves;
mod robots;
mod settings;
pub(crate) mod sides;
pub(crate) mod versions;
mod words;

use std::collections::BTreeMap;

use epeire_model::{CrawlId, Verdict};
use epeire_redirects::Confidence;
use epeire_store::{Result, Store};
use epeire_text::message;
use rustc_hash::{FxHashMap, FxHashSet};
use url::Url;

use crate::coverage::Unseen;
use crate::migration::{NewPages, PageReader};
use crate::url_hints::is_home;
pub use changes::{Change, Harm, Kind, SameChange, fold, groups};
pub use findings::concerns_sources;
use findings::{FindingsDiff, Revisit};
pub use moves::Move;
use moves::Moved;
pub use settings::Setting;
use sides::State;
pub use sides::{Mapping, Side};
use versions::{Comparer, Version};
pub use words::Span;

/// First it finds the old pages that may have moved. Those can be asked for live, before [`Diff::finish`].
pub struct Diff<'a> {
    old: Side<'a>,
    new: Side<'a>,
    mapping: Mapping,
    is_one_project: bool,
    /// By the URL that each has on the new site.
    before: BTreeMap<String, State>,
    after: BTreeMap<String, State>,
    /// The old indexable pages that are so no more.
    moved: Vec<Moved>,
    /// Of those, where the content is now, and whether a sound redirect leads there.
    successors: FxHashMap<String, (String, bool)>,
    /// The whole new site is marked noindex, as staging sites are. No redirect is blamed for that.
    pub is_hidden: bool,
}

fn verdict_id(verdict: Verdict) -> Option<String> {
    Some(<&str>::from(verdict).to_owned())
}

fn harm_of_verdict(before: Verdict, after: Verdict) -> Harm {
    match (before, after) {
        (_, Verdict::Indexable) => Harm::Info,
        (Verdict::Indexable, Verdict::Duplicate | Verdict::AlternateCanonical) => Harm::Warning,
        (Verdict::Indexable, after) if after != Verdict::NotCrawled => Harm::Error,
        _ => Harm::Notice,
    }
}

impl<'a> Diff<'a> {
    pub fn begin(old: Side<'a>, new: Side<'a>, mapping: Mapping, is_one_project: bool) -> Result<Diff<'a>> {
        let before = old.states(&mapping)?;
        let after = new.states(&Mapping::default())?;
        let mut moved = Vec::new();
        for (url, was) in before.iter().filter(|(_, was)| was.is_indexable()) {
            if after.get(url).is_none_or(|is| !is.is_served() && is.verdict != Verdict::BlockedByRobots) {
                moved.push(Moved { old: old.store.address(was.id)?, new: url.clone(), answer: None });
            }
        }
        let is_hidden = new.is_hidden(&after)?;
        let mut diff = Diff {
            old,
            new,
            mapping,
            is_one_project,
            before,
            after,
            moved,
            successors: Default::default(),
            is_hidden,
        };
        diff.check_moves(new.store, &moves::crawls_to_consult(new)?)?;
        Ok(diff)
    }

    /// The old pages that nothing has asked the new site for.
    pub fn unchecked(&self) -> Vec<Url> {
        self.moved
            .iter()
            .filter(|page| page.answer.is_none())
            .filter_map(|page| page.new.parse().ok())
            .collect()
    }

    pub fn check_moves(&mut self, store: &Store, crawls: &[CrawlId]) -> Result<()> {
        moves::answer(&mut self.moved, store, crawls, self.is_hidden)
    }

    /// Looks for each moved page among the new pages and the targets of redirects.
    fn find_successors(&mut self) -> Result<()> {
        let target_of = |page: &Moved| match page.answer.as_ref().map(|answer| &answer.outcome) {
            Some(Move::Sound { target }) => Some(target.clone()),
            _ => None,
        };
        if self.moved.is_empty() {
            return Ok(());
        }
        let targets: FxHashSet<String> = self.moved.iter().filter_map(target_of).map(String::from).collect();
        let is_new = |url: &str| self.before.get(url).is_none_or(|was| !was.is_served());
        let matcher = NewPages::matcher(self.new, &self.after, self.is_hidden, |url| {
            is_new(url) || targets.contains(url)
        })?;
        let [old_pages, new_pages] = [PageReader::new(self.old)?, PageReader::new(self.new)?];
        for page in &mut self.moved {
            let content = old_pages.read(self.before[&page.new].id, &page.old)?;
            let was_home = Url::parse(&page.old).is_ok_and(|url| is_home(&url));
            let found = matcher
                .find(&content, |at| was_home || !matcher.pages.is_home(at))?
                .filter(|found| found.confidence > Confidence::Low);
            let mut better = found.map(|found| matcher.pages.url(found.page));
            if let Some(target) = target_of(page) {
                let reached = self
                    .after
                    .get(target.as_str())
                    .map(|state| new_pages.read(state.id, target.as_str()))
                    .transpose()?;
                let score = reached.map(|reached| matcher.similarity(&content, &reached).score());
                let is_beaten = found.zip(score).is_some_and(|(found, score)| {
                    found.similarity.score() - score
                        > if found.confidence == Confidence::High { 0.0 } else { 0.25 }
                });
                if is_beaten || (is_home(&target) && !was_home) {
                    let outcome =
                        Move::Misredirected { target, better: better.and_then(|url| url.parse().ok()) };
                    page.answer.iter_mut().for_each(|answer| answer.outcome = outcome.clone());
                } else {
                    // A page that was merged into an older one is not that page.
                    let is_paired = score.is_some() && is_new(target.as_str());
                    self.successors.insert(page.new.clone(), (target.into(), is_paired));
                    better = None;
                }
            }
            self.successors.extend(better.map(|url| (page.new.clone(), (url.to_owned(), false))));
        }
        Ok(())
    }

    /// A URL of either site, as the new one has it.
    fn translate(&self, url: &str) -> String {
        let (page, fragment) = url.split_at(url.find('#').unwrap_or(url.len()));
        let page = self.mapping.apply(page);
        // A link with a query of its own, such as a reply's, moves with its page.
        let (path, query) = page.split_at(page.find('?').unwrap_or(page.len()));
        let moved = |url: &str| self.successors.get(url).map(|(successor, _)| successor.clone());
        moved(&page).or_else(|| Some(moved(path)? + query)).unwrap_or_else(|| page.clone()) + fragment
    }

    fn pair_of(&self, url: &str) -> Option<&str> {
        self.successors.get(url).filter(|(_, is_paired)| *is_paired).map(|(successor, _)| successor.as_str())
    }

    fn of_moves(&self) -> Vec<Change> {
        let change = |page: &Moved| {
            let was = verdict_id(Verdict::Indexable);
            let change = match &page.answer {
                None => Change::new(Kind::Unchecked, Harm::Warning, &page.new, was, None),
                Some(answer) => {
                    let (kind, after) = match &answer.outcome {
                        Move::Sound { .. } | Move::StillThere => return None,
                        Move::Misredirected { target, .. } => (Kind::Misredirected, Some(target.to_string())),
                        _ => (Kind::Unredirected, verdict_id(answer.verdict)),
                    };
                    Change::new(kind, answer.outcome.harm(), &answer.url, was, after)
                        .with_outcome(&answer.outcome)
                }
            };
            let target = self.successors.get(&page.new).map(|(successor, _)| successor.clone());
            Some(Change { target, value: self.value(&page.new), ..change })
        };
        self.moved.iter().filter_map(change).collect()
    }

    fn value(&self, url: &str) -> (u64, f32) {
        let of = |side: Side, state: Option<&State>| {
            state.map_or((0, 0.0), |state| {
                (
                    side.store
                        .page_traffic(side.crawl.id, state.id)
                        .ok()
                        .and_then(|traffic| traffic.clicks())
                        .unwrap_or(0),
                    state.pagerank,
                )
            })
        };
        let [old, new] = [of(self.old, self.before.get(url)), of(self.new, self.after.get(url))];
        (old.0.max(new.0), old.1.max(new.1))
    }

    /// For a URL that both crawls know, or an old page and its successor.
    fn of_pair(
        &self,
        comparer: &Comparer,
        url: &str,
        [was, is]: [State; 2],
        unseen: &Unseen,
    ) -> Result<Vec<Change>> {
        let [then, now] = [
            self.old.store.indexability(self.old.crawl.id, was.id)?,
            self.new.store.indexability(self.new.crawl.id, is.id)?,
        ];
        if then.iter().chain(&now).any(|own| own.reason.is_intercepted()) {
            return Ok(Vec::new());
        }
        let mut changes = Vec::new();
        if was.is_page && is.is_page {
            let harm = if self.is_hidden && is.verdict == Verdict::Noindex {
                Harm::Notice
            } else {
                harm_of_verdict(was.verdict, is.verdict)
            };
            changes.extend((was.verdict != is.verdict).then(|| {
                Change::new(Kind::Verdict, harm, url, verdict_id(was.verdict), verdict_id(is.verdict))
            }));
            let depths = [then, now].map(|own| own.and_then(|own| own.depth));
            // A shorter way may go through a page that was not read.
            let is_deeper = depths[1].unwrap_or(u32::MAX) > depths[0].unwrap_or(u32::MAX);
            if depths[0] != depths[1] && (!is_deeper || unseen.unread.is_empty()) {
                let [before, after] = depths.map(|depth| depth.map(|depth| depth.to_string()));
                changes.push(Change::new(Kind::Depth, Harm::Info, url, before, after));
            }
        }
        let versions = Version::load(self.old.store, self.old.crawl.id, was.id)?.zip(Version::load(
            self.new.store,
            self.new.crawl.id,
            is.id,
        )?);
        match versions {
            Some((old, new)) if self.is_one_project && was.id == is.id => {
                changes.extend(comparer.compare_visits(url, &old, &new)?)
            }
            Some((old, new)) if is.is_page || old.stored.response.status != new.stored.response.status => {
                changes.extend(comparer.compare(url, &old, &new)?)
            }
            _ => {}
        }
        if changes.first().is_some_and(|first| (first.kind, first.harm) == (Kind::Verdict, Harm::Error)) {
            // The page has left the index. Only what may have caused that still matters.
            let is_an_echo = |change: &&mut Change| change.kind > Kind::Canonical;
            changes.iter_mut().filter(is_an_echo).for_each(|change| change.harm = Harm::Info);
        }
        Ok(changes)
    }

    fn of_urls(&self, unseen: &Unseen) -> Result<Vec<Change>> {
        let repeated =
            Comparer::repeated_lines([self.old, self.new].map(|side| (side.store, side.crawl.id)))?;
        let comparer = Comparer { repeated, translate: &|url| self.translate(url) };
        let moved: FxHashMap<&str, &Moved> =
            self.moved.iter().map(|page| (page.new.as_str(), page)).collect();
        let mut changes = Vec::new();
        let mut paired = FxHashSet::default();
        let mut add = |url: &str, rows: Vec<Change>| {
            let value = if rows.is_empty() { (0, 0.0) } else { self.value(url) };
            changes.extend(rows.into_iter().map(|change| Change { value, ..change }));
        };
        for (url, &was) in &self.before {
            let answer = moved.get(url.as_str()).and_then(|page| page.answer.as_ref());
            let mut rows = match self.after.get(url) {
                Some(&is) => self.of_pair(&comparer, url, [was, is], unseen)?,
                None if unseen.contains(was.id) => Vec::new(),
                None if was.is_page => {
                    let lost = Change::new(
                        Kind::Lost,
                        Harm::Info,
                        url,
                        verdict_id(was.verdict),
                        answer.and_then(|answer| verdict_id(answer.verdict)),
                    );
                    vec![answer.iter().fold(lost, |lost, answer| lost.with_outcome(&answer.outcome))]
                }
                None => Vec::from_iter(self.is_one_project.then(|| {
                    Change::new(Kind::File, Harm::Info, url, None, None).with(message!("diff-file-lost"))
                })),
            };
            if answer.is_some() {
                // What became of it is told once, by its move.
                rows.iter_mut().for_each(|row| row.harm = Harm::Info);
            }
            if let Some(successor) = self.pair_of(url) {
                paired.insert(successor);
                rows.extend(self.of_pair(&comparer, url, [was, self.after[successor]], unseen)?);
                rows.iter_mut().for_each(|row| row.target = Some(successor.to_owned()));
            }
            add(url, rows);
        }
        for (url, is) in self
            .after
            .iter()
            .filter(|(url, _)| !self.before.contains_key(*url) && !paired.contains(url.as_str()))
        {
            let gained = match is.is_page {
                true => Some(Change::new(Kind::Gained, Harm::Info, url, None, verdict_id(is.verdict))),
                false => self.is_one_project.then(|| {
                    Change::new(Kind::File, Harm::Info, url, None, None).with(message!("diff-file-gained"))
                }),
            };
            add(url, Vec::from_iter(gained));
        }
        Ok(changes)
    }

    fn revisit(&self, old_url: &str, unseen: &Unseen) -> Revisit {
        let url = self.mapping.apply(old_url);
        let Some(was) = self.before.get(&url) else { return Revisit::Unknown };
        match self.after.get(&self.translate(old_url)) {
            _ if unseen.contains(was.id) => Revisit::Missed,
            Some(is) if is.was_fetched() => Revisit::Answered { before: was.verdict, now: is.verdict },
            _ if was.was_fetched() => Revisit::Missed,
            _ => Revisit::Unknown,
        }
    }

    /// The most harmful first.
    pub fn finish(mut self) -> Result<Vec<Change>> {
        self.find_successors()?;
        let unseen = Unseen::between(self.old, self.new, &self.mapping)?;
        let findings = FindingsDiff {
            old: self.old,
            new: self.new,
            unseen: &unseen,
            translate: &|url| self.translate(url),
            revisit: &|url| self.revisit(url, &unseen),
        };
        let mut changes = robots::changes(self.old, self.new, &self.mapping, &self.before)?;
        changes.extend(self.of_moves());
        changes.extend(self.of_urls(&unseen)?);
        changes.extend(findings.changes()?);
        changes::rank(&mut changes);
        Ok(changes)
    }
}
