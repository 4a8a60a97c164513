//! `epeire redirects`.

use std::io::Write;
use std::path::Path;

use clap::Args;
use epeire_app::Result;
use epeire_app::arguments::one_of;
use epeire_app::diff::DiffRequest;
use epeire_app::redirects::{Confidence, Redirects, RulesOptions, Server};
use epeire_audit::migration::Proposal;
use epeire_text::printable;

use crate::context::Context;
use crate::locale::{tell, text};
use crate::output::{Destination, Format, Rows, past_closed_pipe};

const SHOWN: usize = 10;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    request: DiffRequest,
    #[arg(long, value_name = "NAME", value_parser = one_of::<Server>(), ignore_case = true)]
    server: Option<Server>,
    #[command(flatten)]
    options: RulesOptions,
    #[command(flatten)]
    destination: Destination,
}

fn server_of(file: &Path) -> Option<Server> {
    let name = file.file_name()?.to_str()?;
    [(".conf", Server::Nginx), (".htaccess", Server::Apache), ("_redirects", Server::Netlify)]
        .into_iter()
        .find(|(ending, _)| name.ends_with(ending))
        .map(|(_, server)| server)
}

pub fn run(context: &Context, Arguments { request, server, options, destination }: Arguments) -> Result {
    let server = server.or(destination.file().and_then(server_of));
    let format = if server.is_some() { Format::Table } else { destination.format(context)? };
    let redirects = context.app.redirects(request)?.at_least(options.confidence);
    context.tell_caveats(&redirects.caveats);
    if !redirects.is_complete {
        tell(&say!("redirects-incomplete"));
    }
    let written = if let Some(server) = server {
        let (rules, remarks) = redirects.rules(server, &options)?;
        context.note(&text().say(&redirects.totals()));
        remarks.iter().for_each(|remark| tell(&text().say(remark)));
        destination.write(|out| Ok(out.write_all(rules.as_bytes())?))
    } else if format == Format::Table {
        destination
            .write(|out| print(&redirects, if context.options.verbose > 0 { usize::MAX } else { SHOWN }, out))
    } else {
        context.note(&text().say(&redirects.totals()));
        let mut rows = Rows::to(context, &destination)?;
        redirects.export(text(), &mut rows).and_then(|()| rows.finish())
    };
    past_closed_pipe(written).and(redirects.outcome())
}

/// What needs a review comes first.
fn print(redirects: &Redirects, shown: usize, out: &mut impl Write) -> Result {
    writeln!(out, "{}", text().say(&redirects.totals()))?;
    let level = |own: &Proposal| own.sound_target().map(|_| own.confidence);
    for wanted in [None, Some(Confidence::Low), Some(Confidence::Medium), Some(Confidence::High)] {
        let rows: Vec<&Proposal> =
            redirects.map.proposals.iter().filter(|own| level(own) == wanted).collect();
        if !rows.is_empty() {
            writeln!(out, "\n{} ({})", say!("redirects-level", level = wanted), rows.len())?;
        }
        for own in rows.iter().take(shown) {
            writeln!(out, "  {}", printable(&own.url))?;
            own.target.iter().try_for_each(|target| writeln!(out, "    → {}", printable(target)))?;
            writeln!(out, "    {}", text().say(&own.evidence()))?;
        }
        if rows.len() > shown {
            writeln!(out, "  {}", say!("more-with-verbose", count = rows.len() - shown))?;
        }
    }
    let folders = redirects.map.folder_rules();
    if !folders.is_empty() {
        writeln!(out, "\n{}", say!("redirects-patterns"))?;
    }
    for rule in folders {
        let [from, to] = rule.shown();
        writeln!(out, "  {}", say!("redirects-pattern", from = from, to = to, count = rule.urls))?;
    }
    if !redirects.map.proposals.is_empty() {
        writeln!(out, "\n{}", say!("redirects-next"))?;
    }
    Ok(())
}
