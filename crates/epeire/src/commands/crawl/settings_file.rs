//! `epeire.toml`: the settings of the last crawl, which the next one repeats.

use std::path::PathBuf;

use clap::Args;
use epeire_store::Project;
use toml_edit::DocumentMut;

use super::options::Options;
use super::secrets;
use crate::fatal::{Fatal, Outcome};
use crate::input;
use crate::output::replace_file;

const SECTION: &str = "crawl";

/// Keeps the user's comments and layout.
pub struct SettingsFile {
    path: PathBuf,
    as_read: String,
    document: DocumentMut,
    /// A list checked in the project of a whole site leaves its settings alone.
    is_one_off: bool,
}

#[derive(Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Content {
    crawl: Options,
    #[serde(rename = "audit")]
    _audit: serde::de::IgnoredAny,
    #[serde(rename = "segments")]
    _segments: serde::de::IgnoredAny,
}

impl SettingsFile {
    pub fn load(project: &Project) -> Outcome<SettingsFile> {
        let path = project.settings_file();
        let as_read = if path.exists() { input::read_text(&path)? } else { String::new() };
        let mut file = SettingsFile { path, as_read, document: DocumentMut::new(), is_one_off: false };
        let mut saved = file.parse(&file.as_read)?;
        if saved
            .start
            .iter_mut()
            .chain(&mut saved.sitemap)
            .chain(&mut saved.proxy)
            .any(|address| secrets::take_credentials(address).is_some())
        {
            return Err(Fatal::Usage(say!("error-password-in-file", path = file.path.to_string_lossy())));
        }
        file.document = file.as_read.parse().unwrap_or_default();
        file.document.entry(SECTION).or_insert_with(|| {
            let mut table = toml_edit::Table::new();
            table.decor_mut().set_prefix(format!("# {}\n", say!("settings-comment")));
            table.into()
        });
        Ok(file)
    }

    fn parse(&self, text: &str) -> Outcome<Options> {
        toml::from_str(text).map(|content: Content| content.crawl).map_err(|error| {
            let line = error.span().map_or(0, |span| text[..span.start].matches('\n').count()) + 1;
            // Its value may hold a password.
            let written =
                text.lines().nth(line - 1).and_then(|line| line.split('=').next()).unwrap_or_default().trim();
            if let Some(name) =
                secrets::NAMES.iter().find(|&name| written.replace('_', "-").starts_with(name))
            {
                return Fatal::Usage(say!(
                    "error-secret-in-file",
                    path = self.path.to_string_lossy(),
                    line = line,
                    name = name
                ));
            }
            Fatal::Usage(say!(
                "error-settings-file",
                path = self.path.to_string_lossy(),
                line = line,
                written = written,
                detail = input::toml_fault(error.message())
            ))
        })
    }

    pub fn options(&self) -> Outcome<Options> {
        self.parse(&self.document.to_string())
    }

    /// Flags win over the file. Returns the settings, as `name = value`, that come from the file alone.
    pub fn apply(&mut self, flags: &Options, unset: &[String]) -> Outcome<Vec<String>> {
        let flags = toml::to_string(flags).map_err(|error| Fatal::Usage(error.to_string()))?;
        let flags: DocumentMut = flags.parse().unwrap_or_default();
        let Some(table) = self.document[SECTION].as_table_like_mut() else { return Ok(Vec::new()) };
        let known = Options::augment_args(clap::Command::new("crawl"));
        let known: Vec<&str> =
            known.get_arguments().map(|argument| argument.get_long().unwrap_or("start")).collect();
        let unset: Vec<String> =
            unset.iter().map(|name| name.trim_start_matches('-').replace('_', "-")).collect();
        if let Some(name) = unset.iter().find(|name| !known.contains(&name.as_str())) {
            return Err(Fatal::Usage(say!(
                "usage-not-among",
                argument = "--unset",
                value = name,
                known = known
            )));
        }
        self.is_one_off =
            flags.contains_key("list") && table.contains_key("start") && !table.contains_key("list");
        // Start URLs and a list are two ways to say where to begin, so either replaces both.
        let starts = ["start", "list"];
        let replaced = starts
            .into_iter()
            .filter(|name| !flags.contains_key(name) && starts.iter().any(|other| flags.contains_key(other)));
        for name in unset.iter().map(String::as_str).chain(replaced) {
            table.remove(name);
        }
        let inherited = table.iter().filter(|(name, _)| *name != "start" && !flags.contains_key(name));
        let inherited = inherited
            .filter_map(|(name, item)| {
                Some(format!("{name} = {}", item.as_value()?.clone().decorated("", "")))
            })
            .collect();
        for (name, value) in flags.iter().filter_map(|(name, item)| Some((name, item.as_value()?))) {
            let slot = table.entry(name).or_insert(toml_edit::value(value.clone()));
            let comment = slot.as_value().map(|old| old.decor().clone()).unwrap_or_default();
            let mut value = value.clone();
            *value.decor_mut() = comment;
            *slot = value.into();
        }
        Ok(inherited)
    }

    pub fn save(&self) -> Outcome {
        let text = self.document.to_string();
        if text == self.as_read || self.is_one_off {
            return Ok(());
        }
        replace_file(&self.path, text.as_bytes())
    }
}
