//! What the answer to a probe shows, beside what the crawl has stored.

use std::collections::BTreeSet;

use epeire_model::{AuditProbe, CrawlId, OWN_TOKEN, UrlId};
use epeire_page::url_pattern::parameters;
use epeire_page::{Aspect, Comparison, LinkKind, Media, Page, Shingles, address};
use epeire_robots::{Bot, RobotsTxt};
use epeire_store::{Result, Store};
use rustc_hash::FxHashMap;
use url::{Position, Url};

use super::{Probe, ProbeKind};
use crate::job::{Content, Fetched, Signal};

const SIMILARITY_THRESHOLD: f32 = 0.9;
const LINKS_KEPT: usize = 10;

pub(crate) enum Next {
    Record(AuditProbe),
    Ask(Probe),
    Nothing,
}

pub(crate) fn read(
    store: &Store,
    crawl: CrawlId,
    bot: &Bot,
    probe: &Probe,
    fetched: Fetched,
) -> Result<Next> {
    if fetched.response.is_challenge() {
        return Ok(Next::Nothing);
    }
    let signal = fetched.signal();
    let response = fetched.response;
    let (headers, body) = if let Content::Verbatim(headers, body) = fetched.content {
        (headers, body)
    } else {
        Default::default()
    };
    let now = (response.status == Some(200) && signal == Signal::Fine)
        .then(|| Page::read(&probe.url, &headers, response.media, &body));
    let before = || store.raw_page(crawl, probe.page);
    let is_like = |page: Page| {
        now.as_ref().is_some_and(|now| {
            Shingles::of(&now.text).similarity(&Shingles::of(&page.text)) >= SIMILARITY_THRESHOLD
        })
    };
    Ok(Next::Record(match (&probe.kind, &now) {
        (ProbeKind::Conditional, _) => {
            let is_same = |now: &Page| {
                before().map(|before| now.text == before.text && now.links.targets == before.links.targets)
            };
            AuditProbe::Conditional {
                status: response.status,
                is_unchanged: now.as_ref().map_or(Ok(true), is_same)?,
            }
        }
        (ProbeKind::Favicon, _) => match response.status.filter(|_| response.failure.is_none()) {
            Some(200..=299) => {
                AuditProbe::Favicon { is_found: response.media != Media::Html && !body.is_empty() }
            }
            Some(300..=399) => AuditProbe::Favicon { is_found: true },
            Some(404 | 410) => AuditProbe::Favicon { is_found: false },
            _ => return Ok(Next::Nothing),
        },
        (ProbeKind::Timing, _) => AuditProbe::Timing { first_byte_ms: now.and(response.first_byte_ms) },
        (ProbeKind::Rotation, Some(now)) => {
            let first = store.desktop_body(crawl, probe.page)?.unwrap_or_default();
            let first = Page::read(&probe.url, &headers, response.media, &first);
            AuditProbe::Rotation { words: Comparison::of(&first, now).words_removed }
        }
        (ProbeKind::PastCut, Some(now)) => past_cut(&before()?, now, response.size, !response.cut),
        (ProbeKind::Session, Some(now)) => match moved_link(store, crawl, probe.page, now)? {
            Some((url, kind)) => return Ok(Next::Ask(Probe { kind, page: probe.page, url })),
            None => AuditProbe::Session { parameter: None },
        },
        (ProbeKind::SessionTarget { parameter, earlier }, _) => AuditProbe::Session {
            parameter: is_like(store.raw_page(crawl, *earlier)?).then(|| parameter.clone()),
        },
        (ProbeKind::TwinRobots { variant }, _) => {
            let file = RobotsTxt::parse(if now.is_some() { &body } else { b"" });
            let allows = |bot: &Bot| file.rules_for(bot).check(variant.as_str()).allowed();
            let own = Bot::named(OWN_TOKEN);
            // One whose robots.txt redirects is taken to redirect its pages too.
            let answers =
                signal != Signal::Failed && response.failure.is_none() && fetched.location.is_none();
            let is_open = answers && allows(bot) && (!file.names(&own) || allows(&own));
            return Ok(if is_open {
                Next::Ask(Probe { kind: ProbeKind::Twin, page: probe.page, url: variant.clone() })
            } else {
                Next::Nothing
            });
        }
        (ProbeKind::Twin, Some(now)) => {
            let start = before()?;
            let url = store.url(probe.page)?;
            let is_settled =
                now.facts.canonical().unwrap_or(&probe.url) == start.facts.canonical().unwrap_or(&url);
            AuditProbe::Twin { is_duplicate: !is_settled && now.links.redirect().is_none() && is_like(start) }
        }
        (ProbeKind::Twin, None) => AuditProbe::Twin { is_duplicate: false },
        (ProbeKind::Rotation | ProbeKind::PastCut | ProbeKind::Session, None) => return Ok(Next::Nothing),
    }))
}

fn past_cut(cut: &Page, whole: &Page, bytes: u64, is_whole: bool) -> AuditProbe {
    let comparison = Comparison::of_facts(cut, whole);
    let read = cut.clickable();
    let links = whole.clickable();
    let links: Vec<String> = links.difference(&read).map(|link| (*link).to_owned()).collect();
    let has = |aspect| comparison.find(aspect).next().is_some();
    let tags = [
        ("title", has(Aspect::Title)),
        ("description", has(Aspect::Description)),
        ("canonical", has(Aspect::Canonical)),
        ("robots", has(Aspect::Robots)),
        ("hreflang", whole.facts.alternates.len() > cut.facts.alternates.len()),
        ("JSON-LD", whole.facts.json_ld != cut.facts.json_ld),
        ("h1-h6", whole.facts.headings.len() > cut.facts.headings.len()),
    ];
    let tags = tags.into_iter().filter(|(_, is_lost)| *is_lost).map(|(tag, _)| tag.to_owned()).collect();
    AuditProbe::PastCut {
        bytes,
        is_whole,
        link_count: links.len(),
        links: links.into_iter().take(LINKS_KEPT).collect(),
        tags,
    }
}

/// A link that is a stored one but for the value of one parameter, where the stored one has gone.
fn moved_link(store: &Store, crawl: CrawlId, page: UrlId, now: &Page) -> Result<Option<(Url, ProbeKind)>> {
    let shape = |url: &Url| {
        let path = url[..Position::AfterPath].split(';').next().unwrap_or_default();
        parameters(url).fold(path.to_owned(), |shape, (name, _)| shape + "&" + name)
    };
    let links: BTreeSet<Url> = now.clickable().into_iter().filter_map(address::absolute).collect();
    let mut gone = FxHashMap::default();
    let mut kept = BTreeSet::new();
    for edge in store.edges(crawl, page)?.into_iter().filter(|edge| edge.kind == LinkKind::Link) {
        let url = store.url(edge.target)?;
        if links.contains(&url) {
            kept.insert(url);
        } else if store.fingerprints(crawl, edge.target)?.is_some() {
            gone.entry(shape(&url)).or_insert((edge.target, url));
        }
    }
    Ok(links.into_iter().filter(|url| !kept.contains(url)).find_map(|url| {
        let (earlier, old) = gone.get(&shape(&url))?;
        let mut moved = parameters(&url).zip(parameters(old)).filter(|(new, old)| new != old);
        let ((parameter, _), _) = moved.next().filter(|_| moved.next().is_none())?;
        Some((url.clone(), ProbeKind::SessionTarget { parameter: parameter.to_owned(), earlier: *earlier }))
    }))
}
