//! `epeire crawl`: works out what to crawl and where to keep it, runs the crawl, and sums it up.

mod options;
mod progress;
mod settings_file;
mod summary;

use clap::Args;
use epeire_audit::Summary;
use epeire_crawl::{Fetcher, Lookup, Settings, TypedUrl};
use epeire_store::{Crawl, CrawlId, Stop, Writer};
use jiff::Timestamp;
use url::Url;

use crate::context::{Context, PROJECT_EXTENSION};
use crate::fatal::{Fatal, Outcome};
use crate::speech::text;
use options::Options;
use progress::Display;
use settings_file::SettingsFile;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    options: Options,
    #[arg(long, conflicts_with = "restart")]
    resume: bool,
    #[arg(long)]
    restart: bool,
    #[arg(long, value_name = "SETTING")]
    unset: Vec<String>,
}

pub fn run(context: &Context, arguments: Arguments) -> Outcome {
    let given = typed_urls(&arguments.options.start)?;
    let project = context.project(given.first().map(default_folder))?;
    let mut file = SettingsFile::load(&project)?;
    let inherited = file.apply(&arguments.options, &arguments.unset)?;
    let options = file.options()?;
    let mut settings = options.settings(context)?;
    let typed = typed_urls(&options.start)?;
    if typed.is_empty() {
        return Err(Fatal::Usage(say!("error-no-start")));
    }
    options.sitemaps(&typed[0].url)?;
    let fetcher = Fetcher::new(&settings)?;

    let mut store = project.write()?;
    let mut display = Display::new(context);
    if !inherited.is_empty() {
        context.note(&say!(
            "crawl-inherited",
            path = project.settings_file().to_string_lossy(),
            settings = inherited
        ));
    }
    let previous = store.latest_crawl()?;
    let worked = previous
        .as_ref()
        .map(|crawl| store.working_pages(crawl.id))
        .transpose()?
        .is_some_and(|pages| !pages.is_empty());
    let known = previous.as_ref().filter(|_| worked).map_or(&[][..], |crawl| &crawl.plan.start);
    settings.start = start_urls(context, &typed, known, &settings)?;
    settings.sitemaps = options.sitemaps(&settings.start[0])?;
    let crawl = choose_crawl(context, &store, previous, worked, &settings, &arguments)?;
    file.save()?;
    store.commit()?;

    let stop = epeire_crawl::run(&mut store, crawl, &settings, &fetcher, &mut display)?;
    drop(fetcher);
    if stop == Some(Stop::Interrupted) {
        drop(display);
        return Err(Fatal::Interrupted(text().describe("stop", &stop)));
    }
    display.analysing();
    let crawl = store.latest_crawl()?.expect("the crawl that just ran");
    epeire_audit::analyse(&store, &crawl)?;
    let summary = Summary::of(&store, &crawl)?;
    drop(display);
    let printed = summary::print(context, &crawl, &summary);
    stop.map_or(printed, |stop| Err(Fatal::Failed(summary::explain_stop(&stop))))
}

fn typed_urls(addresses: &[String]) -> Outcome<Vec<TypedUrl>> {
    let parse = |address: &String| {
        TypedUrl::parse(address).ok_or_else(|| Fatal::Usage(say!("error-not-a-url", address = address)))
    };
    addresses.iter().map(parse).collect()
}

fn default_folder(start: &TypedUrl) -> std::path::PathBuf {
    // Windows allows no colon in a name, and an IPv6 address is full of them.
    format!(
        "{}.{PROJECT_EXTENSION}",
        start.url.host_str().unwrap_or_default().replace(['[', ']'], "").replace(':', "-")
    )
    .into()
}

/// Finds the scheme of each address typed without one. `known` are start URLs that have worked before.
fn start_urls(
    context: &Context,
    typed: &[TypedUrl],
    known: &[Url],
    settings: &Settings,
) -> Outcome<Vec<Url>> {
    let (mut urls, mut lookup) = (Vec::new(), None);
    for address in typed {
        let as_before = known.iter().find(|&url| *url == address.url || *url == address.over_http());
        let url = match (address.scheme_is_guessed, as_before, &mut lookup) {
            (false, ..) => address.url.clone(),
            (_, Some(url), _) => url.clone(),
            (.., Some(lookup)) => Lookup::resolve(lookup, address)?,
            (.., none) => none.insert(Lookup::new(settings)?).resolve(address)?,
        };
        if url != address.url {
            context.note(&say!("crawl-over-http", url = url));
        }
        if !urls.contains(&url) {
            urls.push(url);
        }
    }
    lookup.inspect(Lookup::rest);
    Ok(urls)
}

/// Resumes the latest crawl or begins one. `worked` says whether the latest has any page to lose.
fn choose_crawl(
    context: &Context,
    store: &Writer,
    latest: Option<Crawl>,
    worked: bool,
    settings: &Settings,
    arguments: &Arguments,
) -> Outcome<CrawlId> {
    // One that was killed during its analysis has not ended either.
    let is_unfinished = |crawl: &Crawl| crawl.ended_at.is_none() || crawl.analysis.is_none();
    let plan = settings.plan();
    match latest.filter(|crawl| is_unfinished(crawl) || arguments.resume) {
        Some(crawl) if arguments.restart || (!worked && is_unfinished(&crawl)) => {
            store.delete_crawls(&[crawl.id])?
        }
        Some(crawl) if crawl.plan.start.iter().all(|url| plan.start.contains(url)) => {
            context.note(&say!("crawl-resuming", started = format!("{:.0}", crawl.started_at)));
            store.reopen_crawl(crawl.id, &plan)?;
            return Ok(crawl.id);
        }
        Some(crawl) => {
            return Err(Fatal::Usage(say!(
                "error-other-start",
                project = context.project_name(),
                start = crawl.plan.start
            )));
        }
        None => {}
    }
    Ok(store.begin_crawl(&plan, Timestamp::now())?)
}
