//! `epeire.toml`: the settings of the last crawl, which the next one repeats.

use std::path::PathBuf;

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
}

#[derive(Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Content {
    crawl: Options,
}

impl SettingsFile {
    pub fn load(project: &Project) -> Outcome<SettingsFile> {
        let path = project.settings_file();
        let as_read = if path.exists() { input::read_text(&path)? } else { String::new() };
        let mut file = SettingsFile { path, as_read, document: DocumentMut::new() };
        file.parse(&file.as_read)?;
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
            let written = text.lines().nth(line - 1).unwrap_or_default().trim();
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
        // Start URLs and a list are two ways to say where to begin, so either replaces both.
        let starts = ["start", "list"];
        let replaced = starts
            .into_iter()
            .filter(|name| !flags.contains_key(name) && starts.iter().any(|other| flags.contains_key(other)));
        for name in unset.iter().map(|name| name.trim_start_matches('-')).chain(replaced) {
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
        if text == self.as_read {
            return Ok(());
        }
        replace_file(&self.path, text.as_bytes())
    }
}
