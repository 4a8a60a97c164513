//! Clusters of pages with one text. Each duplicate is reported under the most specific check.

use std::collections::{BTreeMap, BTreeSet};

use epeire_model::Severity::{Notice, Warning};
use epeire_model::{
    AuditProbe, DuplicateCluster, DuplicateKind, DuplicatePair, Evidence, HostVariants, SkipReason, UrlId,
};
use epeire_page::address::bare_host;
use epeire_page::url_pattern::parameters;
use url::Url;

use super::canonicals::DUPLICATES;
use super::{Basis, Check, Finding, Run, Site, google};
use crate::percent;
use crate::url_hints::plain_path;

pub(super) const URLS: &str = "search/docs/crawling-indexing/url-structure";
const DUPLICATES_NAMED: usize = 3;

pub(super) const CHECKS: &[Check] = &[
    Check::new(
        "duplicate-content",
        Warning,
        google(DUPLICATES),
        Run::Site(|site| clusters(site, Kind::Exact)),
    ),
    Check::new(
        "near-duplicate-content",
        Notice,
        Basis::Judgement,
        Run::Site(|site| clusters(site, Kind::Near)),
    ),
    Check::new(
        "parameter-duplicates",
        Warning,
        google(URLS),
        Run::Site(|site| clusters(site, Kind::Parameter)),
    ),
    Check::new(
        "url-variant-duplicates",
        Warning,
        google(URLS),
        Run::Site(|site| clusters(site, Kind::Variant)),
    ),
    Check::new("host-variant-duplicates", Warning, google(DUPLICATES), Run::Site(host_variants))
        .of_whole_crawls()
        .unless(needs_host_variants),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Exact,
    Near,
    Parameter,
    Variant,
    Host,
}

impl Kind {
    fn evidence(self, cluster: DuplicateCluster) -> Evidence {
        match self {
            Kind::Exact => Evidence::DuplicateContent(cluster),
            Kind::Near => Evidence::NearDuplicateContent(cluster),
            Kind::Parameter => Evidence::ParameterDuplicates(cluster),
            Kind::Variant => Evidence::UrlVariantDuplicates(cluster),
            Kind::Host => Evidence::HostVariantDuplicates(HostVariants::Crawled(cluster)),
        }
    }

    fn check(self) -> &'static str {
        match self {
            Kind::Exact => "duplicate-content",
            Kind::Near => "near-duplicate-content",
            Kind::Parameter => "parameter-duplicates",
            Kind::Variant => "url-variant-duplicates",
            Kind::Host => "host-variant-duplicates",
        }
    }
}

/// The path without what servers and CMS ignore in it.
fn route(url: &Url) -> String {
    let path = plain_path(url);
    path.split(';').next().unwrap_or_default().replacen("index.php/", "", 1)
}

/// How two spellings of one URL differ. One rule of the server fixes all those that differ alike.
pub(super) fn variation(url: &Url, other: &Url) -> Option<&'static str> {
    (bare_host(url) == bare_host(other) && route(url) == route(other) && url.query() == other.query())
        .then_some(())?;
    let bare = |url: &Url| url.path().trim_end_matches('/').to_owned();
    Some(if url.scheme() != other.scheme() {
        "http, https"
    } else if url.host() != other.host() {
        "www"
    } else if bare(url) == bare(other) {
        "/a, /a/"
    } else if bare(url).eq_ignore_ascii_case(&bare(other)) {
        "/a, /A"
    } else if url.path().contains("//") || other.path().contains("//") {
        "//"
    } else {
        "/, /index"
    })
}

/// Whether a check of this family names the page as a duplicate. No other check then does.
pub(super) fn is_reported(site: &Site, page: UrlId) -> bool {
    let is_reported = |duplicate: &&DuplicatePair| {
        let urls = site.url(duplicate.page).zip(site.url(duplicate.original));
        urls.is_some_and(|(url, original)| {
            kind_of(site, duplicate, &url, &original)
                .is_some_and(|kind| !site.config.mutes(kind.check()).any(|urls| urls.includes(&original)))
        })
    };
    let reported = || site.duplicates.iter().filter(is_reported).map(|duplicate| duplicate.page).collect();
    site.reported_duplicates.get_or_init(reported).contains(&page)
}

fn kind_of(site: &Site, duplicate: &DuplicatePair, url: &Url, original: &Url) -> Option<Kind> {
    let is_one_path = route(url) == route(original);
    let is_one_site = bare_host(url) == bare_host(original) && url.port() == original.port();
    let is_a_product = || {
        site.stored(duplicate.page).is_some_and(|stored| {
            stored.facts.structured_types().iter().any(|kind| kind.starts_with("Product"))
        })
    };
    let are_regional = || {
        [duplicate.page, duplicate.original]
            .iter()
            .all(|&id| site.profile(id).is_some_and(|profile| profile.has_hreflang))
    };
    match duplicate.kind {
        DuplicateKind::Regional => None,
        DuplicateKind::Near if are_regional() => None,
        _ if is_one_site && is_one_path && !differing_parameters(url, original).is_empty() => {
            Some(Kind::Parameter)
        }
        DuplicateKind::Exact if is_one_site && is_one_path && url.origin() != original.origin() => {
            Some(Kind::Host)
        }
        DuplicateKind::Exact if is_one_site && is_one_path => Some(Kind::Variant),
        DuplicateKind::Exact => Some(Kind::Exact),
        DuplicateKind::Near => (!is_a_product()).then_some(Kind::Near),
    }
}

fn differing_parameters<'a>(url: &'a Url, other: &'a Url) -> BTreeSet<&'a str> {
    let own: BTreeSet<_> = parameters(url).collect();
    let others: BTreeSet<_> = parameters(other).collect();
    own.symmetric_difference(&others).map(|(name, _)| *name).collect()
}

/// One finding for each likely canonical.
fn clusters(site: &Site, kind: Kind) -> Vec<Finding> {
    let mut clusters = BTreeMap::<Url, Vec<(&DuplicatePair, Url)>>::new();
    for duplicate in &site.duplicates {
        let Some((url, original)) = site.url(duplicate.page).zip(site.url(duplicate.original)) else {
            continue;
        };
        if kind_of(site, duplicate, &url, &original) == Some(kind) {
            clusters.entry(original).or_default().push((duplicate, url));
        }
    }
    let finding = |(original, duplicates): (&Url, &Vec<(&DuplicatePair, Url)>)| {
        let names: BTreeSet<&str> =
            duplicates.iter().flat_map(|(_, url)| differing_parameters(url, original)).collect();
        let names = names.into_iter().take(10).collect::<Vec<_>>().join(", ");
        let (first, _) = duplicates[0];
        let finding = Finding::new(kind.evidence(DuplicateCluster {
            original: original.clone(),
            count: duplicates.len(),
            duplicates: duplicates.iter().take(DUPLICATES_NAMED).map(|(_, url)| url.clone()).collect(),
            preference: first.preference,
            percent: percent(first.similarity),
            parameters: names.clone(),
        }));
        let finding =
            finding.on(first.original).hitting(site, duplicates.iter().map(|(duplicate, _)| duplicate.page));
        match kind {
            Kind::Parameter => finding.caused_by(names),
            Kind::Variant | Kind::Host => {
                Finding { cause: variation(&duplicates[0].1, original).map(String::from), ..finding }
            }
            Kind::Exact | Kind::Near => finding,
        }
    };
    clusters.iter().map(finding).collect()
}

fn needs_host_variants(site: &Site) -> Option<SkipReason> {
    let start = &site.crawl.plan.start[0];
    let has_a_name = start.domain().is_some_and(|name| name.contains('.')) && start.port().is_none();
    site.needs_probes().or((!has_a_name).then_some(SkipReason::NoHostName))
}

fn host_variants(site: &Site) -> Vec<Finding> {
    let twins =
        site.audit_probes.iter().filter(|(.., probe)| *probe == AuditProbe::Twin { is_duplicate: true });
    let findings: Vec<_> = twins
        .map(|(_, url, _)| {
            let variants = HostVariants::Probed {
                original: site.crawl.plan.start[0].clone(),
                duplicates: vec![url.clone()],
            };
            Finding::new(Evidence::HostVariantDuplicates(variants)).on_whole_site(url.as_str())
        })
        .collect();
    // The crawl may also have met both by their links.
    if findings.is_empty() { clusters(site, Kind::Host) } else { findings }
}
