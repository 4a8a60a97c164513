//! What several checks read of one page, or of all the URLs, and that is read once.

use std::cell::{OnceCell, RefCell};

use epeire_model::{Edge, Reason, UrlId, Verdict};
use epeire_page::address::bare_host;
use epeire_page::{Content, Facts, Ids};
use rustc_hash::{FxHashMap, FxHashSet};
use url::Url;

use super::refusals::is_refused;
use super::{Page, Site};
use crate::redirects::Chain;

/// Pages whose ids are held at one time.
const IDS_KEPT: usize = 20_000;

#[derive(Default)]
pub(super) struct PageLookups {
    edges: OnceCell<Vec<Edge>>,
    text: OnceCell<Content>,
}

#[derive(Default)]
pub(super) struct SiteLookups {
    pub over_http: UrlSet,
    pub tracked: UrlSet,
    pub staging: UrlSet,
    pub heavy_images: OnceCell<FxHashSet<UrlId>>,
    pub is_complete: OnceCell<bool>,
    ids: RefCell<FxHashMap<UrlId, Option<Ids>>>,
}

/// The URLs whose text passes a test. Links are too many to read the URL of each.
#[derive(Default)]
pub(super) struct UrlSet(OnceCell<FxHashSet<UrlId>>);

impl UrlSet {
    pub fn get(&self, site: &Site, test: impl Fn(&str) -> bool) -> &FxHashSet<UrlId> {
        self.0.get_or_init(|| {
            let mut ids = FxHashSet::default();
            site.ok(site.store.each_url(|id, url| ids.extend(test(url).then_some(id))));
            ids
        })
    }
}

impl Page<'_> {
    /// Those of an indexable HTML page, unless scripts that were not run may write what it lacks.
    pub fn settled_facts(&self) -> Option<&Facts> {
        self.if_content().filter(|page| !page.profile.may_be_client_rendered).map(|page| &page.stored.facts)
    }

    /// None unless it is an indexable HTML page.
    pub fn content_edges(&self, site: &Site) -> &[Edge] {
        let read = || site.ok(site.store.edges(site.crawl.id, self.if_content()?.id));
        self.lookups.edges.get_or_init(|| read().unwrap_or_default())
    }

    /// Without its navigation, but with the lines that its site repeats.
    pub fn own_text(&self, site: &Site) -> &str {
        let read = || site.ok(site.store.content(self.stored.document?));
        self.lookups.text.get_or_init(|| read().unwrap_or_default()).as_str()
    }
}

impl Site<'_> {
    /// The URL itself, or where its redirects lead.
    pub(super) fn landing(&self, id: UrlId) -> UrlId {
        if let Chain::Ends { at, .. } = self.redirects.chain(id) { at } else { id }
    }

    /// Why a URL, or the end of its redirects, gives nothing. A refusal says nothing of the URL.
    pub(super) fn failure_of(&self, id: UrlId) -> Option<Reason> {
        use Verdict::{NotFound, Other4xx, RedirectError, ServerError};
        let end = self.landing(id);
        matches!(self.verdict(end)?, NotFound | Other4xx | ServerError | RedirectError).then_some(())?;
        self.page(end).filter(|page| !is_refused(page)).map(|page| page.reason)
    }

    /// The home page of the first start URL's host, if the crawl began there.
    pub(super) fn home_page(&self) -> Option<Page<'_>> {
        let start = self.crawl.plan.start.first().filter(|url| url.path() == "/")?;
        self.page(self.landing(self.ok(self.store.find_url(start))??))
    }

    /// False unless all of the page was seen.
    pub(super) fn lacks_id(&self, page: UrlId, fragment: &str) -> bool {
        let read = || {
            self.profile(page).filter(|profile| profile.is_content() && !profile.may_be_client_rendered)?;
            self.stored(page).filter(|stored| !stored.response.cut).map(|stored| stored.facts.ids)
        };
        let mut known = self.lookups.ids.borrow_mut();
        if known.len() >= IDS_KEPT {
            known.clear();
        }
        known.entry(page).or_insert_with(read).as_ref().is_some_and(|ids| !ids.has(fragment))
    }
}

/// With or without `www`.
pub(super) fn is_same_host(one: &Url, other: &Url) -> bool {
    bare_host(one) == bare_host(other) && one.port() == other.port()
}
