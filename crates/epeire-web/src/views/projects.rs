//! The projects of the folder in which the server runs.

use epeire_app::Project;
use maud::html;

use crate::address::Addressed;
use crate::context::RequestContext;
use crate::html::{self, clipped};
use crate::reply::{Reply, Result};

pub fn view(context: &RequestContext) -> Result {
    let locale = context.locale;
    let mut projects = context.workspace.projects();
    projects.retain(|(_, project)| project.as_ref().map_or(true, Project::exists));
    let rows = html! { @for (name, project) in &projects { tr {
        th.url scope="row" { a href={ (Addressed { project: name.clone(), crawl: None }.prefix()) "/" } { (clipped(name.trim_end_matches(".epeire"), 100)) } }
        td { @match project {
            Ok(project) => @if let Some(time) = Project::changed_at(project.folder()).and_then(|time| time.try_into().ok()) { (locale.local_time(time)) },
            Err(error) => (locale.text().say(&error.message(name))),
        } }
    } } };
    let content = html! { section.card.narrow {
        @if !projects.is_empty() { (html::table(&say!(locale, "ui-project-columns"), rows)) }
        @if context.workspace.may_add_projects() { p { a.button.primary href="/crawl?new=1" { (say!(locale, "ui-new-project")) } } }
        @else { p.muted { (say!(locale, "ui-one-project")) } }
        p { a href=(super::machine::PATH) { (say!(locale, "ui-machine")) } }
    } };
    Reply::page(say!(locale, "ui-projects"), content)
}
