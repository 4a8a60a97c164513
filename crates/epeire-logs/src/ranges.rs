//! The addresses that operators publish for their crawlers, in dated copies.

use std::collections::BTreeMap;
use std::io;
use std::net::IpAddr;
use std::path::Path;
use std::sync::LazyLock;

use ipnet::IpNet;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use regex::Regex;

use crate::address::parse_network;

/// A proxy, and not a crawler.
pub const CLOUDFLARE: [&str; 2] = ["https://www.cloudflare.com/ips-v4", "https://www.cloudflare.com/ips-v6"];
/// Its list of October 2025, so that a log from behind it draws no false alarm with no list at hand.
const CLOUDFLARE_KNOWN: &str = "173.245.48.0/20 103.21.244.0/22 103.22.200.0/22 103.31.4.0/22 141.101.64.0/18 108.162.192.0/18 \
    190.93.240.0/20 188.114.96.0/20 197.234.240.0/22 198.41.128.0/17 162.158.0.0/15 104.16.0.0/13 104.24.0.0/14 172.64.0.0/13 \
    131.0.72.0/22 2400:cb00::/32 2606:4700::/32 2803:f800::/32 2405:b500::/32 2405:8100::/32 2a06:98c0::/29 2c0f:f248::/32";
const FILE_LIMIT: u64 = 16 << 20;

static ENTRY: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#""(?:ipv[46]Prefix|ip_prefix|ip_address)"\s*:\s*"([^"]*)""#).expect("a valid pattern")
});
static CREATED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#""creationTime"\s*:\s*"(\d{4}-\d\d-\d\d)"#).expect("a valid pattern"));
static DATED_NAME: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(.*?)(?:[-_.](\d{4}-\d\d(?:-\d\d)?))?$").expect("a valid pattern"));

#[derive(Debug, PartialEq)]
pub struct List {
    /// Sorted, and merged where they touch.
    networks: Vec<IpNet>,
    /// Days since 1970: its `creationTime`, and the date in its file's name. One with no such date counts as current.
    created: Option<i64>,
    downloaded: Option<i64>,
}

fn day_of(date: &str) -> Option<i64> {
    Some(TimeZone::UTC.to_timestamp(date.parse::<Date>().ok()?.into()).ok()?.as_second() / crate::DAY)
}

impl List {
    /// From JSON, a page that shows JSON, or one block to a line. `None` for one that is empty, cut short or absurd.
    pub fn parse(bytes: &[u8]) -> Option<List> {
        let text = String::from_utf8_lossy(bytes).replace("&quot;", "\"").replace("\\/", "/");
        let text = text.trim_start_matches('\u{FEFF}').trim();
        let items: Vec<&str> = match text.bytes().next()? {
            b'{' | b'[' if serde_json::from_str::<serde::de::IgnoredAny>(text).is_err() => return None,
            b'{' | b'[' | b'<' => {
                ENTRY.captures_iter(text).filter_map(|entry| Some(entry.get(1)?.as_str())).collect()
            }
            _ => text.lines().filter(|line| !line.starts_with('#') && !line.trim().is_empty()).collect(),
        };
        let networks: Vec<IpNet> = items
            .into_iter()
            .map(|item| parse_network(item).filter(|network| network.prefix_len() >= 8))
            .collect::<Option<_>>()?;
        let created = CREATED.captures(text).and_then(|time| day_of(&time[1]));
        (!networks.is_empty()).then(|| List {
            networks: IpNet::aggregate(&networks),
            created,
            downloaded: None,
        })
    }

    pub fn blocks(&self) -> usize {
        self.networks.len()
    }

    pub(crate) fn covers(&self, wanted: IpNet) -> bool {
        let after = self.networks.partition_point(|network| network.network() <= wanted.network());
        self.networks[..after].last().is_some_and(|network| network.contains(&wanted))
    }
}

/// The name of its file, without a date or an ending.
pub fn name_of(url: &str) -> String {
    let mut parts = url.split('?').next().unwrap_or_default().trim_end_matches('/').rsplit('/');
    let last = parts.next().unwrap_or_default().trim_end_matches(".json").trim_end_matches(".txt");
    let operator = || url.split('/').nth(2).and_then(|host| host.rsplit('.').nth(1)).unwrap_or_default();
    let name = match last {
        "live-ip-addresses" => "amzn-user".to_owned(),
        "ip-addresses" => parts.next().unwrap_or_default().to_owned(),
        "bots" | "crawler-ips" | "crawler-ip-ranges" | "ips-v4" | "ips-v6" => {
            format!("{}-{last}", operator())
        }
        _ => last.to_owned(),
    };
    name.replace(|c: char| !c.is_ascii_alphanumeric(), "-")
}

/// What the lists of one name say of an address on a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum ListMatch {
    Absent,
    /// No copy is near enough to that day to prove an absence.
    TooOld,
    /// The last copy was downloaded this many days before it, so addresses may have been added.
    Stale(i64),
    Listed,
}

pub struct Ranges {
    /// Oldest first.
    copies: BTreeMap<String, Vec<List>>,
    proxies: Vec<IpNet>,
    /// Files that are named as lists and hold none.
    pub unreadable: Vec<String>,
}

impl Default for Ranges {
    fn default() -> Ranges {
        Ranges {
            copies: BTreeMap::new(),
            proxies: CLOUDFLARE_KNOWN.split(' ').filter_map(parse_network).collect(),
            unreadable: Vec::new(),
        }
    }
}

impl Ranges {
    /// Operators change their ranges within this many days.
    const VALID_DAYS: i64 = 180;
    /// And add addresses within this many.
    const FRESH_DAYS: i64 = 30;

    /// Reads the `.json` and `.txt` files of a folder and of those in it. A name may end with the date of its copy.
    pub fn read(folder: &Path) -> io::Result<Ranges> {
        let mut ranges = Ranges::default();
        for path in crate::sources::files_under(folder)?
            .iter()
            .filter(|path| path.extension().is_some_and(|ending| ending == "json" || ending == "txt"))
        {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            let content =
                if path.metadata()?.len() <= FILE_LIMIT { std::fs::read(path)? } else { Vec::new() };
            let Some((name, list)) = DATED_NAME.captures(&stem).zip(List::parse(&content)) else {
                ranges.unreadable.push(path.display().to_string());
                continue;
            };
            if name[1].starts_with("cloudflare") {
                ranges.proxies.extend(&list.networks);
            }
            // Google's list had this name until 2026.
            let copies = ranges
                .copies
                .entry(if &name[1] == "googlebot" { "common-crawlers" } else { &name[1] }.to_owned())
                .or_default();
            let with_day = |date: &str| day_of(date).or_else(|| day_of(&format!("{date}-01")));
            copies.push(List { downloaded: name.get(2).and_then(|date| with_day(date.as_str())), ..list });
            copies.sort_by_key(|list| list.downloaded);
        }
        Ok(ranges)
    }

    pub fn is_empty(&self) -> bool {
        self.copies.is_empty()
    }

    /// How many lists there are, and how many have no copy recent enough to know today's addresses.
    pub fn count_and_outdated(&self, today: i64) -> (usize, usize) {
        let is_outdated = |copies: &&Vec<List>| {
            copies.last().and_then(|list| list.downloaded).is_some_and(|day| today - day > Ranges::FRESH_DAYS)
        };
        (self.copies.len(), self.copies.values().filter(is_outdated).count())
    }

    pub(crate) fn is_a_proxy(&self, address: IpAddr) -> bool {
        self.proxies.iter().any(|proxy| proxy.contains(&address))
    }

    /// By the last copy up to that day, the first after it, and those with no date. `None` if there is no copy.
    pub(crate) fn list_match(&self, name: &str, network: IpNet, day: i64) -> Option<ListMatch> {
        let copies = self.copies.get(name)?;
        let (current, dated) = copies.split_at(copies.partition_point(|list| list.downloaded.is_none()));
        let (before, after) = dated.split_at(dated.partition_point(|list| list.downloaded <= Some(day)));
        let later = || after.first().into_iter().chain(current);
        let age = before.last().and_then(|list| list.downloaded).map(|downloaded| day - downloaded);
        // `creationTime` is not a list's age. It only shows that a later copy was in force by then.
        let speaks_of_that_day = |list: &List| {
            list.created.or(list.downloaded).unwrap_or_else(crate::today) <= day + Ranges::VALID_DAYS
        };
        Some(match age {
            _ if before.last().into_iter().chain(later()).any(|list| list.covers(network)) => {
                ListMatch::Listed
            }
            _ if later().any(speaks_of_that_day) => ListMatch::Absent,
            Some(..=Ranges::FRESH_DAYS) => ListMatch::Absent,
            Some(age) => ListMatch::Stale(age),
            None => ListMatch::TooOld,
        })
    }
}
