//! `epeire robots generate`.

use std::path::PathBuf;

use clap::Args;
use epeire_page::address;
use epeire_robots::{Bot, Catalogue, Edit, Obedience, Preset, Purpose, RobotsTxt};
use strum::VariantNames;

use super::{some_of, source};
use crate::cli::one_of;
use crate::context::Context;
use crate::fatal::{Fatal, Outcome};
use crate::output::{print_file, replace_file};
use crate::speech::{nearest, text};

#[derive(Args)]
pub struct Arguments {
    #[arg(long, value_name = "NAME", value_parser = one_of::<Preset>(), ignore_case = true, conflicts_with = "from")]
    preset: Option<Preset>,
    #[arg(long, value_name = "SOURCE")]
    from: Option<String>,
    #[arg(long, value_name = "PURPOSE_OR_BOT", value_delimiter = ',')]
    block: Vec<String>,
    #[arg(long, value_name = "PATH")]
    folder: Vec<String>,
    #[arg(long, value_name = "PATH")]
    page: Vec<String>,
    #[arg(long, value_name = "PATTERN")]
    disallow: Vec<String>,
    #[arg(long, value_name = "PATTERN")]
    allow: Vec<String>,
    #[arg(long, value_name = "URL")]
    sitemap: Vec<String>,
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long)]
    force: bool,
}

pub fn run(context: &Context, arguments: Arguments) -> Outcome {
    let catalogue = context.catalogue()?;
    let mut blocked = Vec::new();
    for word in &arguments.block {
        blocked.extend(bots_meant(context, &catalogue, word.trim())?);
    }
    if let Some(path) = arguments
        .output
        .as_ref()
        .filter(|path| path.is_file() && arguments.from.is_none() && !arguments.force)
    {
        return Err(Fatal::Usage(say!("generate-exists", path = path.to_string_lossy())));
    }
    let edit = edit_of(&arguments, &blocked)?;
    let original = match &arguments.from {
        Some(source) => source::load(context, source)?.bytes,
        None => arguments.preset.unwrap_or(Preset::AllowAll).text().into_bytes(),
    };
    let file = edit
        .apply(&original, &catalogue)
        .map_err(|refusal| Fatal::Usage(text().describe("refusal", &refusal)))?;
    match &arguments.output {
        Some(path) if path.as_os_str() != "-" => replace_file(path, &file)?,
        _ => print_file(&file)?,
    }

    let unruly: Vec<&str> =
        blocked.iter().filter(|bot| bot.obeys() != Obedience::Yes).map(Bot::name).collect();
    if !unruly.is_empty() {
        context.note(&say!("generate-only-a-wish", bots = some_of(&unruly)));
    }
    if arguments.from.is_some() {
        let differences =
            epeire_robots::diff(&RobotsTxt::parse(&original), &RobotsTxt::parse(&file), &catalogue);
        let moved: Vec<&str> =
            differences.iter().flat_map(|difference| &difference.bots).map(Bot::name).collect();
        context.note(&if moved.is_empty() {
            say!("generate-no-change")
        } else {
            say!("generate-proved", bots = some_of(&moved))
        });
    }
    Ok(())
}

fn edit_of(arguments: &Arguments, blocked: &[Bot]) -> Outcome<Edit> {
    type Step = for<'a> fn(&'a mut Edit, &str) -> &'a mut Edit;
    let steps: [(&str, &[String], Step); 5] = [
        ("folder", &arguments.folder, Edit::disallow_folder),
        ("page", &arguments.page, Edit::disallow_page),
        ("disallow", &arguments.disallow, Edit::disallow),
        ("allow", &arguments.allow, Edit::allow),
        ("sitemap", &arguments.sitemap, Edit::sitemap),
    ];
    if let Some(url) = arguments.sitemap.iter().find(|url| address::absolute(url).is_none()) {
        return Err(Fatal::Usage(say!("error-not-a-url", address = url)));
    }
    let mut edit = Edit::default();
    for (flag, values, step) in steps {
        for value in values {
            // An unset shell variable would otherwise close the whole site.
            if value.trim().is_empty() {
                return Err(Fatal::Usage(say!("usage-needs-value", argument = format!("--{flag}"))));
            }
            step(&mut edit, value);
        }
    }
    blocked.iter().for_each(|bot| _ = edit.block(bot.clone()));
    Ok(edit)
}

/// A purpose, a bot of the catalogue, or the name of another bot if it cannot be a mistyped one of those.
fn bots_meant(context: &Context, catalogue: &Catalogue, word: &str) -> Outcome<Vec<Bot>> {
    if let Ok(purpose) = word.replace(['_', ' '], "-").parse::<Purpose>() {
        let bots = catalogue.bots().iter().filter(|bot| bot.purpose() == purpose);
        let (named, nameless): (Vec<&Bot>, Vec<&Bot>) = bots.partition(|bot| bot.token().is_some());
        if !nameless.is_empty() {
            context.note(&say!(
                "generate-nameless",
                bots = some_of(&nameless.into_iter().map(Bot::name).collect::<Vec<_>>())
            ));
        }
        return Ok(named.into_iter().cloned().collect());
    }
    if let Some(bot) =
        catalogue.find(word).cloned().or_else(|| Some(catalogue.bot(word.strip_prefix("bot:")?)))
    {
        return Ok(vec![bot]);
    }
    let known = Purpose::VARIANTS.iter().copied().chain(catalogue.bots().iter().map(Bot::name));
    let is_like_a_bot =
        ["bot", "spider", "crawler"].iter().any(|ending| word.to_lowercase().ends_with(ending));
    let unknown = say!("generate-unknown", word = word, purposes = Purpose::VARIANTS);
    match nearest(word, known) {
        Some(nearest) => Err(Fatal::Usage(format!("{unknown} {}", say!("did-you-mean", nearest = nearest)))),
        None if is_like_a_bot => {
            context.note(&say!("bot-unknown", bot = word));
            Ok(vec![Bot::named(word)])
        }
        None => Err(Fatal::Usage(unknown)),
    }
}
