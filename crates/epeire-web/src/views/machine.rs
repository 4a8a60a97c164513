//! What `epeire doctor` says, for those who have no terminal.

use epeire_app::arguments::from_environment;
use epeire_app::doctor::DoctorRequest;
use maud::html;

use crate::context::RequestContext;
use crate::html::{Tone, badge, capital};
use crate::reply::{Reply, Result};

pub const PATH: &str = "/machine";

pub fn view(context: &RequestContext) -> Result {
    let locale = context.locale;
    let request = DoctorRequest { chrome: context.state.chrome.clone(), ..from_environment()? };
    let all = context.workspace.app().doctor(&request);
    let content = html! { section.card.narrow { ul.entries { @for own in &all { li {
        @let (tone, state) = if own.is_fine { (Tone::Good, "ui-machine-fine") } else { (Tone::Warn, "ui-machine-warning") };
        div.line { strong { (locale.describe("doctor-subject", &own.subject)) } (badge(tone, &say!(locale, state))) }
        p.url { (capital(&locale.text().say(&own.detail))) }
    } } } } };
    Reply::page(say!(locale, "ui-machine"), content)
}
