//! A redirect map for a migration: proposed, changed by the user, written for a server, and checked live.

mod file;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use clap::Args;
use epeire_audit::diff::Mapping;
use epeire_audit::migration::{Migration, OldUrls, Proposal, RedirectMap};
use epeire_redirects::rules::Rules;
pub use epeire_redirects::rules::Server;
pub use epeire_redirects::{Confidence, FolderRule};
use epeire_text::{Message, Text};
use serde::{Deserialize, Serialize};
use url::{Position, Url};

use crate::arguments::one_of;
use crate::crawl::{Connection, Secrets};
use crate::diff::{DiffRequest, OldSide, mapping};
use crate::export::RowSink;
use crate::rows::{RedirectRow, write_all};
use crate::{App, Caveat, CrawlChoice, Error, Result, Snapshot};
use file::OldFile;

#[derive(Args, Default)]
pub struct RulesOptions {
    #[arg(long, value_name = "LEVEL", value_parser = one_of::<Confidence>(), ignore_case = true)]
    pub confidence: Option<Confidence>,
    #[arg(long)]
    pub patterns: bool,
    #[arg(long, value_name = "URL")]
    pub target_origin: Option<String>,
}

pub struct Redirects {
    pub map: RedirectMap,
    /// Those of the new crawl.
    pub caveats: Vec<Caveat>,
    /// If not, a page that it missed may be taken for gone, or be lacking as a target.
    pub is_complete: bool,
}

/// Asks the new site for the old URLs, and keeps the answers in its project.
#[derive(Serialize, Deserialize)]
pub struct LiveCheckRequest {
    pub old: OldSide,
    pub secrets: Secrets,
}

impl Redirects {
    pub fn totals(&self) -> Message {
        let proposals = &self.map.proposals;
        let count = |wanted| {
            proposals.iter().filter(|own| own.sound_target().is_some() && own.confidence == wanted).count()
        };
        message!(
            "redirects-totals",
            count = proposals.len(),
            high = count(Confidence::High),
            medium = count(Confidence::Medium),
            low = count(Confidence::Low),
            none = proposals.iter().filter(|own| own.sound_target().is_none()).count()
        )
    }

    /// An error if some row of the user's cannot become a rule.
    pub fn outcome(&self) -> Result {
        let faulty: Vec<&Proposal> = self.map.proposals.iter().filter(|own| own.problem.is_some()).collect();
        faulty.first().map_or(Ok(()), |first| {
            Err(Error::CheckFailed(message!(
                "redirects-faulty",
                count = faulty.len(),
                url = first.url,
                problem = Message::of("map-problem", &first.problem)
            )))
        })
    }

    /// Leaves the less sure rows without a target.
    pub fn at_least(mut self, least: Option<Confidence>) -> Redirects {
        self.map
            .proposals
            .iter_mut()
            .filter(|own| Some(own.confidence) < least)
            .for_each(|own| own.target = None);
        self
    }

    /// With what the user must know of them.
    pub fn rules(&self, server: Server, options: &RulesOptions) -> Result<(String, Vec<Message>)> {
        let origin = options
            .target_origin
            .as_deref()
            .map(crate::input::typed_url)
            .transpose()?
            .map(|typed| typed.url.origin().ascii_serialization());
        let folders = if options.patterns { self.map.folder_rules() } else { Vec::new() };
        let Rules { text, left_out } = self.map.rules(server, origin.as_deref(), &folders);
        let home = self.map.home();
        let has_other_host = self
            .map
            .proposals
            .first()
            .is_some_and(|own| Url::parse(&own.url).is_ok_and(|url| url.host() != home.host()));
        let remarks = [
            left_out.first().map(|url| message!("redirects-left-out", count = left_out.len(), url = url)),
            (has_other_host && origin.is_none()).then(|| {
                message!(
                    "redirects-other-host",
                    origin = home[..Position::AfterPort],
                    is_absolute = server == Server::Cloudflare
                )
            }),
        ];
        Ok((text, remarks.into_iter().flatten().collect()))
    }

    pub fn export<S: RowSink>(&self, text: &Text, sink: &mut S) -> Result<(), S::Error> {
        write_all(sink, self.map.proposals.iter().map(|proposal| RedirectRow::of(proposal, text)))
    }
}

fn old_urls(old: &Snapshot, new: &Snapshot) -> Result<OldUrls> {
    let mut urls = OldUrls::of_crawl(old.side()?)?;
    let site = old.side()?.home()?;
    urls.add_figures(&old.store, site.as_str(), true)?;
    if !old.is_in_project_of(new) {
        urls.add_figures(&new.store, site.as_str(), true)?;
    }
    Ok(urls)
}

/// The origin that most of the URLs have.
fn usual_origin(urls: &[&str]) -> Option<String> {
    let mut counts = BTreeMap::<String, usize>::new();
    urls.iter()
        .filter_map(|url| Url::parse(url).ok())
        .for_each(|url| *counts.entry(format!("{}/", &url[..Position::AfterPort])).or_default() += 1);
    counts.into_iter().max_by_key(|(_, count)| *count).map(|(origin, _)| origin)
}

impl App {
    pub fn redirects(&self, request: DiffRequest) -> Result<Redirects> {
        let is_a_file = |typed: &&str| *typed == "-" || Path::new(typed).is_file();
        let Some(path) = request.old.as_deref().filter(is_a_file) else {
            let (old, new) = self.open_sides(&request)?;
            let migration = Migration::begin(
                old_urls(&old, &new)?,
                Some(old.side()?),
                new.side()?,
                mapping(&request.map, &old, &new)?,
            )?;
            let map = self.propose(migration, &new, request.live.then_some(request.connection))?;
            return new.with_choices(map);
        };
        let new = request
            .new
            .as_deref()
            .map_or_else(|| self.open_analysed(CrawlChoice::Site), |typed| self.open_side(typed))?;
        let home = new.side()?.home()?;
        let file = OldFile::read(self, Path::new(path), &home)?;
        let origin = usual_origin(&file.urls()).unwrap_or_default();
        let mut urls = OldUrls::of_list(file.urls().into_iter());
        urls.add_figures(&new.store, &origin, false)?;
        let mut pairs =
            crate::diff::typed_pairs(&request.map, &Url::parse(&origin).unwrap_or(home.clone()), &home)?;
        pairs.extend((!origin.is_empty()).then(|| (origin, format!("{}/", &home[..Position::AfterPort]))));
        let migration = Migration::begin(urls, None, new.side()?, Mapping(pairs))?;
        let map = self.propose(migration, &new, request.live.then_some(request.connection))?;
        match file {
            OldFile::List(_) => new.with_choices(map),
            OldFile::Map(pairs) => new.described(map.with_choices(&pairs, true)),
        }
    }

    fn propose(
        &self,
        mut migration: Migration,
        new: &Snapshot,
        live: Option<Connection>,
    ) -> Result<RedirectMap> {
        if let Some(fetched) = live
            .map(|connection| self.fetch_old_urls(new, connection, migration.unchecked()))
            .transpose()?
            .flatten()
        {
            migration.check_moves(&fetched.store, &[fetched.crawl.id])?;
        }
        Ok(migration.propose()?)
    }

    pub(crate) fn check_redirects(&self, request: LiveCheckRequest) -> Result {
        let new = self.open_analysed(CrawlChoice::Site)?;
        let map = new.redirects(&request.old)?.map;
        let urls: Vec<Url> =
            map.proposals.iter().filter_map(|own| map.on_new_site(&own.url).parse().ok()).collect();
        let Some(first) = urls.first() else { return Ok(()) };
        let settings = new.settings_for_old_urls(Connection::with_secrets(request.secrets), first)?;
        let config = new.config.clone();
        let project = new.project.clone();
        drop(new);
        self.crawl_list(&project, settings, t!(self.text(), "redirects-list-name"), urls, config)
    }
}

impl Snapshot {
    fn described(&self, map: RedirectMap) -> Result<Redirects> {
        Ok(Redirects { map, caveats: self.caveats()?, is_complete: self.summary()?.is_complete() })
    }

    fn with_choices(&self, map: RedirectMap) -> Result<Redirects> {
        self.described(map.with_choices(&self.store.chosen_redirects()?, false))
    }

    /// From another crawl or project to this crawl. The proposals are kept.
    pub fn redirects(&self, old: &OldSide) -> Result<Redirects> {
        let old = self.open_old(old)?;
        let propose = || {
            Migration::begin(
                old_urls(&old, self)?,
                Some(old.side()?),
                self.side()?,
                mapping(&[], &old, self)?,
            )?
            .propose()
            .map_err(Error::from)
        };
        let map: Arc<RedirectMap> = self.derived.redirect_maps.of(old.crawl()?.revision).get(propose)?;
        self.with_choices((*map).clone())
    }

    /// Each old URL with its target as typed. An empty one means no redirect, and `None` Epeire's own proposal.
    pub fn choose_redirects(&self, choices: &[(&str, Option<&str>)]) -> Result {
        let home = self.home()?;
        let store = self.project.write()?;
        for &(url, typed) in choices {
            match typed.map(str::trim) {
                None => store.forget_chosen_redirect(url)?,
                Some("") => store.choose_redirect(url, None)?,
                Some(typed) => store.choose_redirect(
                    url,
                    Some(&file::resolve(typed, &home).ok_or_else(|| crate::input::not_a_url(typed))?),
                )?,
            }
        }
        Ok(store.commit()?)
    }
}
