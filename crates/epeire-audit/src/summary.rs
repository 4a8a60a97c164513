//! A crawl in a few lines: its verdicts counted, and what the owner should know to read them.

use std::collections::BTreeMap;

use epeire_model::{
    Change, Crawl, DuplicateKind, Effect, LinkResult, ReachFlags, Reason, ReasonCount, RenderOutcome,
    RobotsOutcome, SitemapFile, SitemapOutcome, SkipReason, State, Stop, Trap, Verdict,
};
use epeire_page::sitemap::Defect;
use epeire_store::{Result, Store};
use epeire_text::{Text, t};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::VariantNames;
use url::Url;

use crate::aggregates::Aggregates;
use crate::coverage::{self, Role};

/// Notes of one kind past this many are only counted.
const NOTES_OF_A_KIND: usize = 5;

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct VerdictCount {
    pub verdict: Verdict,
    pub pages: u64,
    pub resources: u64,
}

#[derive(Debug, Serialize, Deserialize, VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Note {
    Draft {
        name: String,
    },
    RobotsIgnored,
    /// A start URL that is not indexable, or only through a redirect.
    Start {
        url: Url,
        reason: Reason,
    },
    /// The commonest reason for which URLs were not fetched.
    Skipped {
        count: u64,
        total: u64,
        reason: Reason,
    },
    /// Their links are unknown.
    PagesFailed {
        count: usize,
        example: Url,
    },
    /// So are the URLs that only they list.
    SitemapsFailed {
        count: usize,
    },
    Trap(Trap),
    BadCanonicals {
        count: u64,
        reason: Reason,
    },
    /// Of the kind of the note before it.
    More {
        count: usize,
    },
    MoreTraps {
        count: usize,
    },
    Copies {
        count: u64,
        clusters: u64,
    },
    LookAlikes {
        count: u64,
        clusters: u64,
    },
    /// A URL that cannot exist answers with a page.
    No404 {
        decoy: Url,
    },
    History {
        new: u64,
        changed: u64,
        unchanged: u64,
        gone: u64,
        not_modified: u64,
    },
    Carried {
        fetched: u64,
        carried: u64,
    },
    Outbound {
        ok: u64,
        broken: u64,
        unverified: u64,
        example: Option<String>,
    },
    OutboundUnchecked {
        count: u64,
    },
    AlternatesUnchecked {
        lack: SkipReason,
    },
    ListedOutside {
        count: u64,
        example: String,
    },
    Robots {
        origin: String,
        robots: RobotsOutcome,
    },
    Sitemaps {
        count: usize,
        entries: usize,
    },
    NoSitemap,
    SitemapFailed {
        url: Url,
        sitemap: SitemapOutcome,
    },
    SitemapDefect {
        url: Url,
        defect: Defect,
    },
    MoreSitemapFaults {
        count: usize,
    },
    SitemapsUnread {
        count: usize,
    },
    Rendered {
        count: u64,
        total: u64,
        always: bool,
        shells: u64,
        samples: u64,
        followers: u64,
    },
    ScriptsMatter {
        count: u64,
        effect: Effect,
        example: String,
    },
    ScriptsChangeNothing,
    RenderFailed {
        count: u64,
        render: RenderOutcome,
        example: String,
    },
    RenderBlocked {
        count: u64,
        example: String,
    },
    NoBrowser {
        lacks_sandbox: bool,
        shells: u64,
        render: RenderOutcome,
    },
    Unrendered {
        shells: u64,
        off: bool,
    },
    Desktop {
        count: u64,
        differing: u64,
        example: Option<String>,
    },
    /// Stored by another version, without what it takes to parse them again.
    OutdatedFacts {
        count: u64,
        example: String,
    },
    Cut {
        count: u64,
        example: String,
    },
}

impl Note {
    /// What anyone who reads a crawl's results must be told.
    fn caveats(crawl: &Crawl) -> impl Iterator<Item = Note> {
        let draft = crawl.plan.draft.clone().map(|name| Note::Draft { name });
        draft.into_iter().chain(crawl.plan.ignores_robots.then_some(Note::RobotsIgnored))
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Summary {
    /// Indexable first, then in the order of the verdicts.
    pub verdicts: Vec<VerdictCount>,
    /// The URLs that a limit or a failure left out, by cause, largest first. Traps are among the notes.
    pub gaps: Vec<(u64, Reason)>,
    pub is_finished: bool,
    pub stop: Option<Stop>,
    pub notes: Vec<Note>,
}

impl Summary {
    pub fn of(store: &Store, crawl: &Crawl) -> Result<Summary> {
        Aggregates::stored(store, crawl.id)?
            .map_or_else(|| Summary::count(store, crawl), |stored| Ok(stored.summary))
    }

    pub(crate) fn count(store: &Store, crawl: &Crawl) -> Result<Summary> {
        let counts = store.reason_counts(crawl.id)?;
        let mut verdicts = BTreeMap::new();
        for group in &counts {
            let verdict = group.reason.verdict();
            let row = verdicts.entry((verdict != Verdict::Indexable, verdict)).or_insert(VerdictCount {
                verdict,
                pages: 0,
                resources: 0,
            });
            *(if group.is_page { &mut row.pages } else { &mut row.resources }) += group.count;
        }
        let skipped = by_cause(&counts, |reason| match reason.verdict() {
            Verdict::BlockedByRobots => !crawl.plan.ignores_robots,
            verdict => verdict == Verdict::NotCrawled && !reason.is_intercepted(),
        });
        let total = skipped.iter().map(|(count, _)| count).sum();

        let starts = store
            .start_reasons(crawl.id)?
            .into_iter()
            .filter(|(_, reason)| reason.verdict() != Verdict::Indexable && crawl.plan.scope.list.is_none());
        let mut notes: Vec<Note> = Note::caveats(crawl).collect();
        notes.extend(first_few(starts.map(|(url, reason)| Note::Start { url, reason })));
        // A gap has a line of its own already.
        let leading = skipped.into_iter().next().filter(|(_, reason)| !reason.leaves_a_gap());
        notes.extend(leading.map(|(count, reason)| Note::Skipped { count, total, reason }));
        let failed_sitemaps = coverage::failed_sitemaps(store, crawl)?;
        if !crawl.is_a_list() {
            let mut failed = coverage::failed_pages(store, crawl)?;
            failed.retain(|page| page.role != Role::Leaf);
            notes.extend(
                failed
                    .first()
                    .map(|page| Note::PagesFailed { count: failed.len(), example: page.url.clone() }),
            );
            notes.extend(
                (!failed_sitemaps.is_empty())
                    .then_some(Note::SitemapsFailed { count: failed_sitemaps.len() }),
            );
        }
        let (count, example) = store.count_known(crawl.id, State::Outside, ReachFlags::LISTED)?;
        notes.extend(example.map(|example| Note::ListedOutside { count, example }));
        let misdirected = by_cause(&counts, |reason| {
            matches!(
                reason,
                Reason::CanonicalNotIndexable { .. }
                    | Reason::CanonicalDiffers { .. }
                    | Reason::OverruledDuplicate { .. }
            )
        });
        notes.extend(misdirected.into_iter().map(|(count, reason)| Note::BadCanonicals { count, reason }));
        notes.extend(content_notes(store, crawl)?);
        let traps = store.traps(crawl.id)?;
        let more = traps.len().saturating_sub(NOTES_OF_A_KIND);
        notes.extend(
            traps
                .into_iter()
                .take(NOTES_OF_A_KIND)
                .map(Note::Trap)
                .chain((more > 0).then_some(Note::MoreTraps { count: more })),
        );
        notes.extend(crate::render_notes::of(store, crawl)?);
        notes.extend(history_notes(store, crawl)?);
        notes.extend(outbound_notes(store, crawl)?);
        let mut skip_reasons =
            store.skipped_checks(crawl.id)?.into_iter().map(|(_, skip_reason)| skip_reason);
        let alternates =
            skip_reasons.find(|skip_reason| matches!(skip_reason, SkipReason::ExternalAlternates { .. }));
        notes.extend(alternates.map(|lack| Note::AlternatesUnchecked { lack }));
        notes.extend(robots_notes(store, crawl)?);
        if crawl.plan.scope.list.is_none() {
            notes.extend(sitemap_notes(store, crawl, &failed_sitemaps)?);
        }
        let (count, example) = store.count_outdated(crawl.id)?;
        notes.extend(example.map(|example| Note::OutdatedFacts { count, example }));
        let (count, example) = store.count_cut(crawl.id)?;
        notes.extend(example.map(|example| Note::Cut { count, example }));

        Ok(Summary {
            verdicts: verdicts.into_values().collect(),
            gaps: by_cause(&counts, |reason| reason.leaves_a_gap() && !matches!(reason, Reason::Trap { .. })),
            is_finished: crawl.ended_at.is_some(),
            stop: crawl.stop.clone(),
            notes,
        })
    }

    /// The gaps, then the notes.
    pub fn remarks(&self, text: &Text) -> Vec<String> {
        let gaps =
            self.gaps.iter().map(|(count, reason)| t!(text, "summary-gap", count = count, reason = reason));
        gaps.chain(self.notes.iter().map(|note| text.describe("note", note))).collect()
    }

    /// Whether every URL that the bot would fetch was fetched, and no failure hides others.
    pub fn is_complete(&self) -> bool {
        self.is_finished
            && self.gaps.is_empty()
            && !self.notes.iter().any(|note| {
                matches!(
                    note,
                    Note::SitemapsUnread { .. }
                        | Note::PagesFailed { .. }
                        | Note::SitemapsFailed { .. }
                        | Note::Robots {
                            robots: RobotsOutcome::Unreachable {
                                failure: epeire_model::Failure::Challenge(_)
                            },
                            ..
                        }
                        | Note::OutdatedFacts { .. }
                        | Note::Trap(_)
                        | Note::Unrendered { off: false, .. }
                )
            })
    }
}

/// The rest are counted.
fn first_few(mut notes: impl Iterator<Item = Note>) -> Vec<Note> {
    let mut first: Vec<Note> = notes.by_ref().take(NOTES_OF_A_KIND).collect();
    let count = notes.count();
    first.extend((count > 0).then_some(Note::More { count }));
    first
}

/// Adds pages and resources together.
fn by_cause(counts: &[ReasonCount], wanted: impl Fn(&Reason) -> bool) -> Vec<(u64, Reason)> {
    let mut causes: Vec<(u64, Reason)> = Vec::new();
    for group in counts.iter().filter(|group| wanted(&group.reason)) {
        match causes.iter_mut().find(|(_, reason)| *reason == group.reason) {
            Some((count, _)) => *count += group.count,
            None => causes.push((group.count, group.reason.clone())),
        }
    }
    causes.sort_by_key(|(count, _)| std::cmp::Reverse(*count));
    causes
}

fn content_notes(store: &Store, crawl: &Crawl) -> Result<Vec<Note>> {
    let answered = store.soft_404_probes(crawl.id)?.into_iter().filter(|probe| probe.document.is_some());
    let mut notes: Vec<Note> = first_few(answered.map(|probe| Note::No404 { decoy: probe.url }));
    let (count, clusters) = store.count_duplicates(crawl.id, DuplicateKind::Exact)?;
    notes.extend((count > 0).then_some(Note::Copies { count, clusters }));
    let (count, clusters) = store.count_duplicates(crawl.id, DuplicateKind::Near)?;
    notes.extend((count > 0).then_some(Note::LookAlikes { count, clusters }));
    Ok(notes)
}

fn history_notes(store: &Store, crawl: &Crawl) -> Result<Vec<Note>> {
    let changes = store.count_changes(crawl.id)?;
    let count = |wanted| changes.iter().find(|(change, _)| *change == wanted).map_or(0, |(_, count)| *count);
    let [new, changed, unchanged, gone] =
        [Change::New, Change::Changed, Change::Unchanged, Change::Gone].map(count);
    let [whole, not_modified, carried] = store.count_sources(crawl.id)?;
    let carried = crawl.plan.is_due.then_some(Note::Carried { fetched: whole + not_modified, carried });
    let history = (changed + unchanged + gone > 0).then_some(Note::History {
        new,
        changed,
        unchanged,
        gone,
        not_modified,
    });
    Ok(carried.into_iter().chain(history).collect())
}

fn outbound_notes(store: &Store, crawl: &Crawl) -> Result<Vec<Note>> {
    if !crawl.plan.checks_outbound {
        return Ok(Vec::new());
    }
    let count = |result| store.count_outbound(crawl.id, result);
    let (broken, example) = count(LinkResult::Broken)?;
    let ok = count(LinkResult::Ok)?.0;
    let unverified = count(LinkResult::Unverified)?.0;
    let count = store
        .count_known(crawl.id, State::Outside, ReachFlags::empty())?
        .0
        .saturating_sub(ok + broken + unverified);
    let unchecked = (count > 0).then_some(Note::OutboundUnchecked { count });
    Ok([Note::Outbound { ok, broken, unverified, example }].into_iter().chain(unchecked).collect())
}

fn robots_notes(store: &Store, crawl: &Crawl) -> Result<Vec<Note>> {
    let is_start =
        |origin: &str| crawl.plan.start.iter().any(|url| url.origin().ascii_serialization() == origin);
    let latest: BTreeMap<_, _> =
        store.robots_files(crawl.id)?.into_iter().map(|file| (file.origin, file.outcome)).collect();
    let notable = latest.into_iter().filter(move |(origin, outcome)| match outcome {
        RobotsOutcome::Absent { .. } | RobotsOutcome::BadRedirect => is_start(origin),
        RobotsOutcome::Unreachable { failure: epeire_model::Failure::Challenge(_) } if is_start(origin) => {
            true
        }
        RobotsOutcome::Unreachable { .. } => crawl.plan.ignores_robots,
        RobotsOutcome::Found { .. } | RobotsOutcome::Draft => false,
    });
    Ok(first_few(notable.map(|(origin, robots)| Note::Robots { origin, robots })))
}

fn sitemap_notes(store: &Store, crawl: &Crawl, failed: &[SitemapFile]) -> Result<Vec<Note>> {
    let mut count = 0;
    let mut total = 0;
    let mut unread = 0;
    let mut faults = Vec::new();
    for file in store.sitemap_files(crawl.id)? {
        match file.outcome {
            None => unread += 1,
            Some(SitemapOutcome::Read { format, entries, defects }) => {
                count += 1;
                total += if format == epeire_page::sitemap::Format::Index { 0 } else { entries };
                faults.extend(
                    defects.into_iter().map(|defect| Note::SitemapDefect { url: file.url.clone(), defect }),
                );
            }
            Some(SitemapOutcome::Redirected { .. }) => {}
            Some(sitemap) if file.declared || failed.iter().any(|other| other.id == file.id) => {
                faults.push(Note::SitemapFailed { url: file.url, sitemap })
            }
            Some(_) => {}
        }
    }
    let mut notes = Vec::new();
    if count > 0 {
        notes.push(Note::Sitemaps { count, entries: total });
    } else if faults.is_empty() && crawl.ended_at.is_some() {
        notes.push(Note::NoSitemap);
    }
    let more = faults.len().saturating_sub(NOTES_OF_A_KIND);
    notes.extend(faults.into_iter().take(NOTES_OF_A_KIND));
    notes.extend((more > 0).then_some(Note::MoreSitemapFaults { count: more }));
    notes.extend((unread > 0 && crawl.ended_at.is_some()).then_some(Note::SitemapsUnread { count: unread }));
    Ok(notes)
}
