//! The form that imports server logs.

use epeire_app::arguments::from_environment;
use epeire_app::input::typed_url;
use epeire_app::jobs::{self, JobRequest, Task};
use epeire_app::logs::{Dns, ImportRequest, VerificationOptions, network, time_zone};
use epeire_text::message;
use maud::html;

use super::activity::Activity;
use crate::context::RequestContext;
use crate::html::checkbox;
use crate::params::Params;
use crate::reply::{Reply, Result};
use crate::upload::{Upload, too_large};

pub const SIZE_LIMIT: u64 = 4 << 30;
/// Options of `logs import`. None is a path.
const SETTINGS: [(&str, &str); 3] =
    [("timezone", "Europe/Paris"), ("trusted-proxy", "10.0.0.0/8"), ("log-format", "")];

pub fn view(context: &RequestContext) -> Result {
    let locale = context.locale;
    let title = say!(context.locale, "ui-import");
    let activity = Activity::of(context, Some(Task::Import))?;
    if let Some(activity) = activity.as_ref().filter(|activity| activity.is_busy) {
        return Reply::page(title, activity.card(context));
    }
    let values = context.failed_form(Task::Import);
    let has_crawl = context.snapshot()?.is_some_and(|snapshot| !snapshot.crawls.is_empty());
    let value = |name| values.as_ref().and_then(|values| values.get(name));
    let content = html! {
        @if let Some(activity) = activity { (activity.card(context)) }
        form.card.narrow method="post" enctype="multipart/form-data" action=(context.action("/import")) data-sending=(say!(locale, "ui-sending")) {
            p { (say!(locale, "ui-import-help")) }
            // It comes before the files, which are kept in its project as they arrive.
            (context.input("site", &say!(locale, "ui-log-site", is_optional = has_crawl), html! {
                input name="site" inputmode="url" value=[value("site")] required[context.already_read().is_none()] placeholder="https://www.example.com";
            }))
            (context.input("files", &say!(locale, "ui-log-files"), html! {
                input type="file" name="files" multiple required data-limit=(SIZE_LIMIT) data-too-large=(too_large(locale, SIZE_LIMIT));
            }))
            div.stack {
                (checkbox("dns", &say!(locale, "ui-use-dns"), if values.is_some() { value("dns").is_some() } else { last_asked_dns(context)? }))
                (checkbox("update", &say!(locale, "ui-update-lists"), false))
            }
            details open[values.is_some()] {
                summary { (say!(locale, "ui-more-settings")) }
                div.grid { @for (name, example) in SETTINGS { (context.input(name, &locale.describe("ui-setting", &name), html! { input name=(name) value=[value(name)] placeholder=(example); })) } }
            }
            p { button.primary { (say!(locale, "ui-do-import")) } }
        }
        (super::logs::imports::card(context)?)
    };
    Reply::page(title, content)
}

/// A refusal of DNS holds until the user ticks the box again.
pub fn last_asked_dns(context: &RequestContext) -> Result<bool> {
    let imports = context.snapshot()?.map(|snapshot| snapshot.log_imports()).transpose()?.unwrap_or_default();
    Ok(imports.last().is_none_or(|import| import.description.asked_dns))
}

/// Where the files of a form go.
fn begin_upload(context: &RequestContext, fields: &Params) -> Result<jobs::Upload> {
    context.note_submitted(fields);
    let site = context.at_field("site", fields.get("site").map(typed_url).transpose())?;
    let project = context.project_for(site.as_ref().map(|site| &site.url))?;
    Ok(jobs::Upload::to(project.ok_or_else(|| context.refuse("site", &message!("ui-log-needs-site")))?)?)
}

/// With no files yet.
fn request(context: &RequestContext, fields: &Params) -> Result<ImportRequest> {
    let mut request: ImportRequest = from_environment()?;
    request.site = fields.get("site").map(str::to_owned);
    request.log_format = fields.get("log-format").map(str::to_owned);
    request.timezone = context.field(fields, "timezone", time_zone)?;
    let proxies = context.field(fields, "trusted-proxy", |list| list.split(',').map(network).collect())?;
    request.verification.trusted_proxy = proxies.unwrap_or_default();
    request.verification.dns = matches!(fields.get("dns"), None | Some("false")).then_some(Dns::Off);
    Ok(request)
}

/// Downloads the operators' lists, and verifies again.
pub fn verify(context: &RequestContext, fields: &Params) -> Result {
    let project = context.existing_project()?;
    let verification =
        VerificationOptions { dns: fields.get("dns").is_none().then_some(Dns::Off), ..from_environment()? };
    let request = JobRequest::VerifyLogs { update: from_environment()?, verification };
    context.start(project, request)?;
    Ok(Reply::Redirect("/import".to_owned()))
}

pub fn start(context: &RequestContext, upload: Upload) -> Result {
    let mut files = None;
    context.refuse_if_busy()?;
    let fields = upload.read(|fields, mut file| {
        let begun = files.take().map_or_else(|| begin_upload(context, fields), Ok)?;
        file.save(&mut files.insert(begun).add(&file.name)?)
    })?;
    context.note_submitted(&fields);
    let files = files.ok_or_else(|| context.refuse("files", &message!("ui-no-file")))?;
    let import = Box::new(ImportRequest { files: files.names.clone(), ..request(context, &fields)? });
    let update = fields.get("update").map(|_| from_environment()).transpose()?;
    context.start_with_files(files, JobRequest::ImportLogs { update, import })?;
    Ok(Reply::Redirect("/import".to_owned()))
}
