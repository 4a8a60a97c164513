//! An audit in words, for a person or for a CI system.

use std::io::{self, Write};

use epeire_audit::{Cause, Check, ClicksAtStake, Report, Section};
use epeire_model::Severity;
use epeire_text::printable;
use serde_json::json;

use crate::context::Context;
use crate::locale::text;
use crate::output::junit::{self, Case};
use crate::output::table;
use epeire_app::Result;
use epeire_app::audit::Audit;

const CHECKS_IN_BRIEF: usize = 5;
const CAUSES_SHOWN: usize = 3;
const SOURCES_SHOWN: usize = 2;
const SEGMENTS_SHOWN: usize = 10;

fn heading(section: &Section) -> String {
    let severity = text().describe("severity", &section.severity);
    let title = text().describe("check", &section.check);
    let line =
        say!("audit-section", severity = severity, title = title, id = section.check, count = section.count);
    with_clicks(line, section.clicks.unwrap_or_default())
}

fn with_clicks(line: String, clicks: u64) -> String {
    if clicks == 0 { line } else { format!("{line} · {}", say!("ui-clicks", count = clicks, n = clicks)) }
}

pub fn print_clicks_at_stake(at_stake: Option<ClicksAtStake>, out: &mut impl Write) -> io::Result<()> {
    let Some(ClicksAtStake { clicks, urls, total, is_filtered }) = at_stake else { return Ok(()) };
    writeln!(
        out,
        "{}",
        say!(
            "clicks-at-stake",
            count = clicks,
            n = clicks,
            total = total,
            urls = urls,
            is_filtered = is_filtered
        )
    )
}

fn totals(report: &Report) -> String {
    say!(
        "audit-totals",
        errors = report.count(Severity::Error),
        warnings = report.count(Severity::Warning),
        notices = report.count(Severity::Notice)
    )
}

fn print_segments(report: &Report, out: &mut impl Write) -> io::Result<()> {
    if report.segments.len() < 2 {
        return Ok(());
    }
    writeln!(out)?;
    let rows = report
        .segments
        .iter()
        .take(SEGMENTS_SHOWN)
        .map(|row| json!([row.segment, row.pages, row.indexable, row.errors, row.warnings, row.notices]));
    table::print(&say!("audit-segment-columns"), rows, out)?;
    let more = report.segments.len().saturating_sub(SEGMENTS_SHOWN);
    if more > 0 { writeln!(out, "  {}", say!("audit-more-segments", count = more)) } else { Ok(()) }
}

/// They come before anything else that is said of a crawl's pages.
pub fn print_alerts(report: &Report, out: &mut impl Write) -> io::Result<()> {
    let alerts = report.alerts();
    for alert in &alerts {
        writeln!(out, "{}", say!("audit-alert", alert = alert))?;
    }
    if alerts.is_empty() { Ok(()) } else { writeln!(out) }
}

/// For the end of a crawl.
pub fn print_briefly(report: &Report, out: &mut impl Write) -> io::Result<()> {
    print_segments(report, out)?;
    writeln!(out, "\n{}", totals(report))?;
    print_clicks_at_stake(report.at_stake, out)?;
    let mut priorities = report.priorities();
    priorities.truncate(CHECKS_IN_BRIEF);
    for section in &priorities {
        writeln!(out, "  {}\n      {}", heading(section), printable(&section.causes[0].example.url))?;
    }
    let more = report.sections.len() - priorities.len();
    if more > 0 {
        writeln!(out, "  {}", say!("audit-more-checks", count = more))?;
    }
    report.set_aside_lines().iter().try_for_each(|line| writeln!(out, "{}", text().say(line)))
}

fn more_causes(section: &Section, shown: usize) -> Option<String> {
    let left = section.cause_count - section.causes.len().min(shown) as u64;
    (left > 0).then(|| say!("audit-more-causes", count = left))
}

fn cause_lines(audit: &Audit, cause: &Cause) -> Result<Vec<String>> {
    let Cause { example, count, clicks, .. } = cause;
    let first = say!("audit-example", url = example.url, more = count - 1);
    let mut lines = vec![with_clicks(first, *clicks), example.evidence(text())];
    let mut sources = audit.snapshot.sources_of(example)?;
    sources.truncate(SOURCES_SHOWN);
    if Check::find(&example.check).is_some_and(|check| check.concerns_sources) && !sources.is_empty() {
        lines.push(say!(
            "audit-sources",
            sources = sources,
            more = (example.source_count as usize).saturating_sub(sources.len())
        ));
    }
    Ok(lines)
}

pub(super) fn print(context: &Context, audit: &Audit, out: &mut impl Write) -> Result {
    let plan = &audit.crawl.plan;
    audit.caveats.iter().try_for_each(|caveat| writeln!(out, "{}\n", text().say(&caveat.message())))?;
    print_alerts(&audit.report, out)?;
    writeln!(
        out,
        "{}",
        say!(
            "audit-title",
            start = plan.start[0],
            bot = plan.bot.name(),
            time = format!("{:.0}", audit.crawl.started_at)
        )
    )?;
    audit.report.cms.iter().try_for_each(|cms| writeln!(out, "{}", say!("cms-recognised", cms = cms)))?;
    writeln!(out, "{}", totals(&audit.report))?;
    print_clicks_at_stake(audit.report.at_stake, out)?;
    audit.report.set_aside_lines().iter().try_for_each(|line| writeln!(out, "{}", text().say(line)))?;
    audit.settings_in_force().iter().try_for_each(|setting| writeln!(out, "{}", text().say(setting)))?;
    if audit.known > 0 {
        writeln!(out, "{}", say!("audit-known", count = audit.known))?;
    }
    if audit.skipped.iter().any(|skipped| skipped.reason == epeire_model::SkipReason::Incomplete) {
        writeln!(out, "{}", say!("audit-incomplete"))?;
    }
    let shown = if audit.request.check.is_empty() && context.options.verbose == 0 {
        CAUSES_SHOWN
    } else {
        usize::MAX
    };
    for section in &audit.report.sections {
        writeln!(out, "\n{}\n  {}", heading(section), text().describe("impact", &section.check))?;
        for cause in section.causes.iter().take(shown) {
            writeln!(out, "  - {}", cause_lines(audit, cause)?.join("\n    "))?;
            if let Some(name) =
                cause.example.cause.as_ref().filter(|_| shown > CAUSES_SHOWN && cause.count > 1)
            {
                writeln!(out, "    {}", say!("audit-cause", cause = name))?;
            }
        }
        more_causes(section, shown).iter().try_for_each(|line| writeln!(out, "  {line}"))?;
        let basis = Check::find(&section.check).map(|check| text().describe("rests", &check.basis));
        writeln!(
            out,
            "  {}",
            say!("audit-remedy", remedy = text().describe("remedy", &section.check), basis = basis)
        )?;
        if let Some(advice) = &section.advice {
            writeln!(out, "  {} ({})", text().say(&advice.text), advice.source)?;
        }
    }
    super::set_aside::print_accepted(audit, out)?;
    print_segments(&audit.report, out)?;
    writeln!(out)?;
    audit.skipped_lines().iter().try_for_each(|line| writeln!(out, "- {}", text().say(line)))?;
    writeln!(out, "\n{}", say!("audit-next"))?;
    Ok(())
}

/// A case for each check.
pub(super) fn print_junit(audit: &Audit, out: &mut impl Write) -> Result {
    let why_inconclusive = audit.why_inconclusive();
    let is_unfinished = why_inconclusive.is_some();
    let unfinished = |reason| Case {
        class: "epeire.crawl".to_owned(),
        name: "finished".to_owned(),
        message: audit.caveats.iter().map(|caveat| text().say(&caveat.message()) + "\n").collect::<String>()
            + &text().say(&reason),
        failure: Some("error"),
        is_skipped: false,
    };
    let mut cases: Vec<Case> = why_inconclusive.map(unfinished).into_iter().collect();
    for check in Check::all().filter(|check| audit.request.wants_check(check.id)) {
        let sections = || audit.report.sections.iter().filter(|section| section.check == check.id);
        let skip_reason = audit.skip_reason(check.id).map(|skip_reason| text().describe("lack", skip_reason));
        let mut lines: Vec<String> = skip_reason.iter().cloned().collect();
        for section in sections() {
            lines.push(heading(section));
            for cause in &section.causes {
                lines.push(cause_lines(audit, cause)?.join(" | "));
            }
            lines.extend(more_causes(section, usize::MAX));
            lines.push(text().describe("remedy", &check.id));
        }
        let most_severe = sections().map(|section| section.severity).max();
        let failure = most_severe
            .filter(|&severity| severity >= audit.request.fail_on.unwrap_or(Severity::Error))
            .map(Into::into);
        cases.push(Case {
            class: "epeire.audit".to_owned(),
            name: check.id.to_owned(),
            message: lines.join("\n"),
            failure,
            is_skipped: (skip_reason.is_some() || is_unfinished) && most_severe.is_none(),
        });
    }
    junit::write(audit.crawl.plan.start[0].as_str(), &cases, out)?;
    Ok(())
}
