//! `epeire budget`.

use std::io::Write;

use clap::Args;
use epeire_app::rows::{BudgetReport, WasteRow};
use epeire_audit::budget::{Budget, HitAccount, Waste, WasteKind, whole_percent};
use epeire_audit::logs::GOOGLEBOT;
use serde_json::json;

use crate::context::Context;
use crate::locale::text;
use crate::output::{Destination, Format, Rows, table};
use epeire_app::{CrawlChoice, Result};

const SHOWN: usize = 10;
const PAID_LATER_SHOWN: usize = 3;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    destination: Destination,
}

pub fn run(context: &Context, Arguments { destination }: Arguments) -> Result {
    let budget = context.open(CrawlChoice::Site)?.budget()?;
    let shown = if context.options.verbose > 0 { usize::MAX } else { SHOWN };
    match destination.format(context)? {
        Format::Table => destination.write(|out| print(&budget, shown, out)),
        Format::Json => {
            destination.write(|out| Ok(writeln!(out, "{}", json!(BudgetReport::of(&budget, text())))?))
        }
        _ => Rows::write_all(
            context,
            &destination,
            budget.waste.iter().map(|waste| WasteRow::of(waste, text())),
        ),
    }
}

fn print(budget: &Budget, shown: usize, out: &mut impl Write) -> Result {
    for host in budget.hosts.iter().take(shown).map(|host| json!(host)) {
        let [matters, capacity, demand] =
            ["budget-matters", "budget-capacity", "budget-demand"].map(|id| text().format(id, &host));
        writeln!(out, "{matters}\n\n{capacity}\n{demand}\n")?;
    }
    print_more(budget.hosts.len(), shown, out)?;
    if let Some(account) = budget.logged() {
        print_account(GOOGLEBOT, account, out)?;
    } else {
        let wasted = budget.wasted();
        writeln!(
            out,
            "{}",
            say!(
                "budget-waste",
                count = wasted,
                total = budget.requests,
                share = share(wasted, budget.requests)
            )
        )?;
        if budget.account.is_some() {
            writeln!(out, "{}", say!("budget-no-hits"))?;
        }
    }
    for group in budget
        .waste
        .chunk_by(|a, b| (a.is_waste, a.kind.is_paid_later()) == (b.is_waste, b.kind.is_paid_later()))
    {
        let shown = if group[0].kind.is_paid_later() && shown == SHOWN { PAID_LATER_SHOWN } else { shown };
        group.iter().take(shown).try_for_each(|waste| print_pattern(budget, waste, out))?;
        if group.len() > shown {
            writeln!(out, "\n  {}", say!("more-with-verbose", count = group.len() - shown))?;
        }
    }
    if budget.logged().is_some() {
        return Ok(writeln!(out, "\n{}", say!("budget-lists"))?);
    }
    if budget.segments.len() > 1 {
        writeln!(out)?;
        let rows =
            budget.segments.iter().take(shown).map(|row| json!([row.segment, row.requests, row.wasted]));
        table::print(&say!("budget-segment-columns"), rows, out)?;
        print_more(budget.segments.len(), shown, out)?;
    }
    Ok(())
}

fn share(part: u64, whole: u64) -> String {
    say!("ui-percent", percent = whole_percent(part, whole))
}

pub fn print_account(bot: &str, account: &HitAccount, out: &mut impl Write) -> Result {
    let total = account.hits;
    writeln!(
        out,
        "{}",
        say!(
            "budget-logged-waste",
            bot = bot,
            count = account.wasted,
            total = total,
            share = share(account.wasted, total)
        )
    )?;
    let rows = account.classes.iter().map(|own| {
        let name = say!("budget-class", name = text().describe("waste", &own.class), is_waste = own.is_waste);
        json!([
            own.hits,
            format!("{:>3} %", whole_percent(own.hits, total)),
            own.urls,
            <&str>::from(own.class),
            name
        ])
    });
    table::print(&say!("budget-class-columns"), rows, out)?;
    writeln!(out, "{}", say!("budget-what-is-waste"))?;
    if account.unverified > 0 {
        writeln!(out, "{}", say!("logs-unverified", count = account.unverified))?;
    }
    Ok(())
}

fn print_pattern(budget: &Budget, waste: &Waste, out: &mut impl Write) -> Result {
    let mut kind = text().describe("waste", &waste.kind);
    if let WasteKind::Class(_) = waste.kind {
        kind = say!("budget-class", name = kind, is_waste = waste.is_waste);
    }
    writeln!(out, "\n  {}", say!("budget-line", kind = kind, pattern = waste.pattern))?;
    if let Some((hits, account)) = waste.hits.filter(|&hits| hits > 0).zip(budget.logged()) {
        writeln!(
            out,
            "    {}",
            say!("budget-hits", count = hits, n = hits, urls = waste.urls, share = share(hits, account.hits))
        )?;
    }
    if waste.requests > 0 {
        let count = waste.requests;
        writeln!(
            out,
            "    {}",
            say!("budget-requests", count = count, n = count, share = share(count, budget.requests))
        )?;
    }
    writeln!(out, "    {}\n    {}", say!("budget-example", url = waste.example), waste.remedy(text()))?;
    Ok(waste.rules().iter().try_for_each(|rule| writeln!(out, "      {}", epeire_text::printable(rule)))?)
}

fn print_more(total: usize, shown: usize, out: &mut impl Write) -> Result {
    if total > shown {
        writeln!(out, "  {}", say!("more-with-verbose", count = total - shown))?;
    }
    Ok(())
}
