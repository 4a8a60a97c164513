//! `epeire inspect`.

use std::io::{self, Write};

use epeire_app::Result;
use epeire_app::inspect::{InspectRequest, Inspected};
use epeire_app::rows::UrlInspection;
use serde_json::{Value, json};

use crate::context::Context;
use crate::locale::text;
use crate::output::{Format, Rows};

pub fn run(context: &Context, request: InspectRequest) -> Result {
    let inspected = context.app.inspect(request)?;
    context.tell_caveats(&inspected.caveats);
    print(context, &inspected)
}

fn print(context: &Context, inspected: &Inspected) -> Result {
    let Inspected { inspection, crawl, is_live, .. } = inspected;
    let reason = &inspection.indexability.reason;
    let mut lines: Vec<(Value, String)> = inspection
        .lines
        .iter()
        .map(|(chapter, line)| (json!(chapter), text().describe("story", line)))
        .collect();
    for finding in &inspection.findings {
        let severity = text().describe("severity", &finding.severity);
        lines.push((
            json!("findings"),
            say!(
                "inspect-finding",
                severity = severity,
                id = finding.check,
                detail = finding.evidence(text())
            ),
        ));
        lines.extend(
            finding.accepted.as_ref().map(|note| (json!("findings"), say!("accepted-note", note = note))),
        );
    }
    lines.extend(inspection.advice(text()).into_iter().map(|line| (json!("advice"), line)));
    match context.format() {
        Format::Table => {
            let out = &mut io::stdout().lock();
            let verdict = text().describe("verdict", &reason.verdict());
            let time = format!("{:.0}", crawl.started_at);
            let id: &str = reason.verdict().into();
            writeln!(
                out,
                "{}\n{}",
                inspection.url,
                say!(
                    "inspect-verdict",
                    verdict = verdict,
                    id = id,
                    reason = reason,
                    bot = crawl.plan.bot.name(),
                    time = time,
                    is_live = is_live
                )
            )?;
            for chapter in lines.chunk_by(|a, b| a.0 == b.0) {
                writeln!(out, "\n{}", text().describe("chapter", &chapter[0].0))?;
                chapter.iter().try_for_each(|(_, line)| writeln!(out, "  {}", line.replace('\n', "\n  ")))?;
            }
            Ok(())
        }
        Format::Json | Format::Jsonl => {
            Ok(writeln!(io::stdout(), "{}", json!(UrlInspection::of(inspected, text())))?)
        }
        _ => {
            let mut rows = Rows::printed(context, &["url", "verdict", "chapter", "text"])?;
            let first = (json!("verdict"), text().describe("reason", reason));
            [first].iter().chain(&lines).try_for_each(|(chapter, line)| {
                rows.values(&json!([inspection.url, reason.verdict(), chapter, line]))
            })?;
            rows.finish()
        }
    }
}
