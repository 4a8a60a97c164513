//! Reads one log into a project: the hits of crawlers, and of all other requests their number each day.

use std::collections::{BTreeMap, hash_map};
use std::io::Read;

use epeire_robots::Catalogue;
use epeire_store::{ClientId, Hit, LogUrlId, NewClient, Result, Writer};
use ipnet::IpNet;
use percent_encoding::{AsciiSet, CONTROLS, percent_encode};
use rustc_hash::FxHashMap;
use serde::Serialize;
use strum::VariantNames;
use url::{Position, Url};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::address;
use crate::agents::{Agents, Claim};
use crate::format::{Entry, Layout, Parser, Skip, Syntax, Wrapper};
use crate::lines::{Line, each_line};
use crate::repeats::Sieve;

const DAY: i64 = 86_400;
const LINES_NAMED: usize = 5;
const BATCH: usize = 4096;
const CACHE_LIMIT: usize = 100_000;
const UNPRINTABLE: &AsciiSet = &CONTROLS.add(b' ').add(b'"').add(b'<').add(b'>');

pub struct Rules {
    pub syntax: Syntax,
    /// It gives the host and the scheme to lines that have none.
    pub site: Option<Url>,
    pub trusted_proxies: Vec<IpNet>,
}

/// What came of one log.
#[derive(Debug, Default)]
pub struct Reading {
    pub layouts: BTreeMap<(Layout, Option<Wrapper>), u64>,
    pub lines: u64,
    /// New hits of crawlers, and how many of those have no URL.
    pub kept: u64,
    pub without_url: u64,
    pub others: u64,
    /// Imported before.
    pub repeated: u64,
    /// How many, and the first.
    pub skipped: BTreeMap<Skip, (u64, Vec<u64>)>,
    pub period: Option<(i64, i64)>,
    /// What ended it early.
    pub damage: Option<String>,
}

/// Why nothing of a log was imported.
#[derive(Debug, Serialize, VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    Empty,
    Unreadable { detail: String },
    NotALog,
    NoZone,
    NoFields,
    NoAgent { layout: Layout },
    NoSite,
}

struct Request {
    time: i64,
    crawler: Option<Visit>,
}

struct Visit {
    claim: Claim,
    /// Its place among the [`Addresses`].
    address: u32,
    url: Option<String>,
    status: Option<u16>,
    bytes: Option<u64>,
    milliseconds: Option<u32>,
}

pub struct Importer<'a> {
    store: &'a Writer,
    catalogue: &'a Catalogue,
    rules: &'a Rules,
    agents: Agents,
    /// Read from the store at first need, and again after a file that was taken back.
    urls: Option<FxHashMap<u64, LogUrlId>>,
}

/// The clients' addresses of one log, each once.
#[derive(Default)]
struct Addresses {
    by_fields: FxHashMap<u64, u32>,
    numbers: FxHashMap<String, u32>,
    texts: Vec<String>,
}

impl Addresses {
    fn number(&mut self, entry: &Entry, trusted: &[IpNet]) -> u32 {
        if self.by_fields.len() > CACHE_LIMIT {
            self.by_fields.clear();
        }
        *self.by_fields.entry(xxh3_64_with_seed(&entry.forwarded, xxh3_64(&entry.client))).or_insert_with(
            || {
                *self
                    .numbers
                    .entry(address::client(&entry.client, &entry.forwarded, trusted))
                    .or_insert_with_key(|text| {
                        self.texts.push(text.clone());
                        self.texts.len() as u32 - 1
                    })
            },
        )
    }
}

/// `Err` if neither the line nor the user names the site.
fn url_of(entry: &Entry, site: Option<&Url>) -> std::result::Result<Option<String>, Refusal> {
    let mut url = String::with_capacity(entry.target.len() + 40);
    match (entry.target.first(), site) {
        (Some(b'/'), Some(site)) if entry.host.is_empty() && entry.is_https.is_none() => {
            url.push_str(&site[..Position::AfterPort])
        }
        (Some(b'/'), _) => {
            let logged = str::from_utf8(&entry.host)
                .ok()
                .filter(|host| host.contains(['.', ':']) || *host == "localhost");
            let host = logged
                .or(site.map(|site| &site[Position::BeforeHost..Position::AfterPort]))
                .ok_or(Refusal::NoSite)?;
            let is_https = entry
                .is_https
                .or(host.ends_with(":443").then_some(true))
                .unwrap_or(site.is_none_or(|site| site.scheme() == "https"));
            // Behind a proxy, the server's port is not the site's.
            let name =
                host.rsplit_once(':').filter(|(_, port)| !port.contains(']')).map_or(host, |(name, _)| name);
            let own = site.filter(|site| site.host_str().is_some_and(|own| own.eq_ignore_ascii_case(name)));
            let host = own.map_or(host.trim_end_matches(":443").trim_end_matches(":80"), |site| {
                &site[Position::BeforeHost..Position::AfterPort]
            });
            url.push_str(if is_https { "https://" } else { "http://" });
            url.extend(percent_encode(host.to_ascii_lowercase().as_bytes(), UNPRINTABLE));
        }
        _ => {
            let whole = percent_encode(&entry.target, UNPRINTABLE).to_string();
            return Ok(Url::parse(&whole)
                .ok()
                .filter(|url| url.scheme().starts_with("http"))
                .map(String::from));
        }
    }
    url.extend(percent_encode(&entry.target, UNPRINTABLE));
    Ok(Some(url))
}

/// Turns the requests of one log into rows.
struct Writing<'a> {
    store: &'a Writer,
    catalogue: &'a Catalogue,
    urls: &'a mut FxHashMap<u64, LogUrlId>,
    new_urls: Vec<(LogUrlId, String)>,
    clients: FxHashMap<(Claim, u32, i64), (ClientId, u64)>,
    hits: Vec<Hit>,
    /// The requests of crawlers, and the others.
    days: BTreeMap<i64, [u64; 2]>,
    without_url: u64,
}

impl Writing<'_> {
    fn keep(&mut self, Request { time, crawler }: Request, addresses: &Addresses) -> Result<()> {
        let day = time.div_euclid(DAY);
        self.days.entry(day).or_default()[usize::from(crawler.is_none())] += 1;
        let Some(Visit { claim, address, url, status, bytes, milliseconds }) = crawler else { return Ok(()) };
        let (client, hits) = match self.clients.entry((claim, address, day)) {
            hash_map::Entry::Occupied(known) => known.into_mut(),
            hash_map::Entry::Vacant(slot) => {
                let (bot, address) =
                    (self.catalogue.bots()[claim.bot as usize].name(), &addresses.texts[address as usize]);
                slot.insert((
                    self.store.put_client(&NewClient { bot, is_mobile: claim.is_mobile, address, day })?,
                    0,
                ))
            }
        };
        *hits += 1;
        let client = *client;
        self.without_url += u64::from(url.is_none());
        let next = LogUrlId(self.urls.len() as u32 + 1);
        let url = url.map(|url| {
            *self.urls.entry(xxh3_64(url.as_bytes())).or_insert_with(|| {
                self.new_urls.push((next, url));
                next
            })
        });
        self.hits.push(Hit { time, client, url, status, bytes, milliseconds });
        if self.hits.len() >= BATCH { self.flush() } else { Ok(()) }
    }

    fn flush(&mut self) -> Result<()> {
        self.store.put_log_urls(&self.new_urls)?;
        self.store.put_hits(&self.hits)?;
        self.new_urls.clear();
        self.hits.clear();
        Ok(())
    }
}

enum Halt {
    Store(epeire_store::StoreError),
    Refused(Refusal),
}

impl From<epeire_store::StoreError> for Halt {
    fn from(error: epeire_store::StoreError) -> Halt {
        Halt::Store(error)
    }
}

impl Reading {
    fn skip(&mut self, skip: Skip, line: u64) {
        let (count, first) = self.skipped.entry(skip).or_default();
        *count += 1;
        first.extend((first.len() < LINES_NAMED).then_some(line));
    }

    fn refusal(&self, has_agents: bool) -> Option<Refusal> {
        let commonest = self.layouts.iter().max_by_key(|(_, count)| **count).map(|((layout, _), _)| *layout);
        Some(match (commonest, &self.damage) {
            _ if self.skipped.contains_key(&Skip::NoZone) => Refusal::NoZone,
            (Some(_), _) if has_agents => return None,
            (Some(layout), _) => Refusal::NoAgent { layout },
            (None, Some(detail)) => Refusal::Unreadable { detail: detail.clone() },
            (None, _) if self.skipped.is_empty() => Refusal::Empty,
            (None, _) if self.skipped.contains_key(&Skip::NoFields) => Refusal::NoFields,
            (None, _) => Refusal::NotALog,
        })
    }
}

impl<'a> Importer<'a> {
    pub fn new(store: &'a Writer, catalogue: &'a Catalogue, rules: &'a Rules) -> Importer<'a> {
        Importer { store, catalogue, rules, agents: Agents::new(catalogue), urls: None }
    }

    /// One transaction: a log is imported whole or not at all.
    pub fn import(&mut self, input: &mut dyn Read) -> Result<std::result::Result<Reading, Refusal>> {
        let mut urls = self.urls.take().unwrap_or_default();
        if urls.is_empty() {
            self.store.each_log_url(|id, url| _ = urls.insert(xxh3_64(url.as_bytes()), id))?;
        }
        match self.read(input, &mut urls) {
            Ok(reading) => {
                self.urls = Some(urls);
                self.store.commit().map(|()| Ok(reading))
            }
            Err(Halt::Refused(refusal)) => self.store.roll_back().map(|()| Err(refusal)),
            Err(Halt::Store(error)) => Err(error),
        }
    }

    fn read(
        &mut self,
        input: &mut dyn Read,
        urls: &mut FxHashMap<u64, LogUrlId>,
    ) -> std::result::Result<Reading, Halt> {
        let (store, rules) = (self.store, self.rules);
        let (clients, days) = Default::default();
        let mut writing = Writing {
            store,
            catalogue: self.catalogue,
            urls,
            new_urls: Vec::new(),
            clients,
            hits: Vec::new(),
            days,
            without_url: 0,
        };
        let (mut parser, mut sieve, mut addresses) =
            (Parser::new(&rules.syntax), Sieve::new(store)?, Addresses::default());
        let (mut reading, mut has_agents, mut is_open, mut truncated) = (Reading::default(), false, false, 0);
        let damage = each_line(input, |number, line| -> std::result::Result<(), Halt> {
            reading.lines = number;
            let Line::Text(line, is_ended) = line else {
                reading.skip(Skip::TooLong, number);
                return Ok(());
            };
            let parsed = parser.parse(line, |entry, layout, wrapper| {
                *reading.layouts.entry((layout, wrapper)).or_default() += 1;
                let (first, last) = reading.period.unwrap_or((entry.time, entry.time));
                reading.period = Some((first.min(entry.time), last.max(entry.time)));
                has_agents |= !entry.agent.is_empty();
                truncated += u64::from(address::looks_truncated(&entry.client));
                let visit = |claim| {
                    let (address, Entry { status, bytes, milliseconds, .. }) =
                        (addresses.number(entry, &rules.trusted_proxies), entry);
                    Ok(Visit {
                        claim,
                        address,
                        url: url_of(entry, rules.site.as_ref())?,
                        status: *status,
                        bytes: *bytes,
                        milliseconds: *milliseconds,
                    })
                };
                Ok(Request {
                    time: entry.time,
                    crawler: self.agents.claim(&entry.agent).map(visit).transpose()?,
                })
            });
            match parsed {
                Some(Ok(request)) => {
                    is_open = !is_ended;
                    sieve.sift(
                        xxh3_64(line.trim_ascii()),
                        request.map_err(Halt::Refused)?,
                        &mut |request| writing.keep(request, &addresses),
                    )?
                }
                Some(Err(skip)) => reading.skip(skip, number),
                None => {}
            }
            Ok(())
        })?;
        reading.damage = damage.map(|error| error.to_string());
        reading.refusal(has_agents).map_or(Ok(()), |refusal| Err(Halt::Refused(refusal)))?;
        reading.repeated = sieve.finish(is_open)?;
        writing.flush()?;
        // One address in 256 ends in zero by chance.
        let is_anonymised = truncated * 10 >= reading.layouts.values().sum::<u64>() * 8;
        writing
            .clients
            .values()
            .try_for_each(|&(client, hits)| store.close_client(client, hits, is_anonymised))?;
        for (&day, &[crawlers, others]) in &writing.days {
            store.add_log_day(day, crawlers, others)?;
            (reading.kept, reading.others) = (reading.kept + crawlers, reading.others + others);
        }
        store.touch_logs(rules.site.as_ref())?;
        Ok(Reading { without_url: writing.without_url, ..reading })
    }
}
