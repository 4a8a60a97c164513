//! What the traffic data shows, joined with the site's crawl if there is one.

use clap::Args;
use epeire_audit::ClicksAtStake;
use epeire_audit::funnel::{Comparison, Funnel, Outcome, Step};
use epeire_model::traffic::{DateRange, QueryFigures, TrafficImport, UnmatchedTraffic};
use epeire_store::pages_cache::ClickedPage;
use epeire_text::Message;
use jiff::civil::Date;
use schemars::JsonSchema;
use serde::Serialize;

use crate::arguments::one_of;
use crate::export::RowSink;
use crate::pages::{Column, Condition, Selection, Test};
use crate::spelling::closest;
use crate::{App, CrawlChoice, Error, Result, Snapshot};

const ROWS_KEPT: u32 = 20;
const STEP_COLUMNS: [&str; 7] =
    ["url", "verdict", "segment", "googlebot_hits", "google_status", "impressions", "clicks"];

#[derive(Args, Default)]
pub struct TrafficReportRequest {
    #[arg(long, value_name = "STEP", value_parser = one_of::<Step>(), ignore_case = true)]
    pub step: Option<Step>,
    #[arg(long, value_name = "OUTCOME", value_parser = one_of::<Outcome>(), ignore_case = true, requires = "step")]
    pub outcome: Option<Outcome>,
    #[arg(long, value_name = "NAME", requires = "step")]
    pub segment: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct TrafficReport {
    /// The import that gives the clicks.
    pub performance: Option<TrafficImport>,
    pub period: Option<DateRange>,
    /// The sum of the pages that it lists. `None` until it is joined with a crawl.
    pub clicks: Option<u64>,
    pub unmatched: UnmatchedTraffic,
    pub at_stake: Option<ClicksAtStake>,
    /// `None` in a project with no crawl.
    pub funnel: Option<Funnel>,
    pub segments: Vec<Funnel>,
    pub comparisons: Vec<Comparison>,
    /// Those with the most clicks.
    pub pages: Vec<ClickedPage>,
    pub queries: Vec<QueryFigures>,
}

impl TrafficReport {
    /// Where the clicks come from, and what they leave out. Each medium writes dates and numbers its own way.
    pub fn remarks(&self, date: impl Fn(&Date) -> String, number: impl Fn(u64) -> String) -> Vec<Message> {
        let mut remarks = Vec::new();
        if let Some(TrafficImport { description, .. }) = &self.performance {
            remarks.push(message!(
                "clicks-source",
                name = description.name,
                first = self.period.map(|period| date(&period.first)),
                last = self.period.map(|period| date(&period.last)),
                total = self.clicks.map(&number)
            ));
            let filters: Vec<String> = description
                .filters
                .iter()
                .map(|filter| format!("{} {}", filter.name, filter.value))
                .collect();
            remarks.extend((!filters.is_empty()).then(|| message!("clicks-filtered", filters = filters)));
            remarks.extend((!description.is_complete).then(|| message!("clicks-cut")));
        }
        let UnmatchedTraffic { urls, clicks } = self.unmatched;
        let unmatched =
            || message!("clicks-unmatched", count = urls, n = number(urls), clicks = number(clicks));
        remarks.extend((urls > 0).then(unmatched));
        remarks
    }
}

impl App {
    /// A project that has traffic data, with or without a crawl.
    pub fn open_traffic(&self) -> Result<Snapshot> {
        let snapshot = self.open(CrawlChoice::Site)?;
        if snapshot.has_traffic()? { Ok(snapshot) } else { Err(Error::Failed(message!("lack-no-traffic"))) }
    }
}

impl Snapshot {
    pub fn has_traffic(&self) -> Result<bool> {
        Ok(!self.store.traffic_data()?.is_empty())
    }

    pub fn traffic_report(&self) -> Result<TrafficReport> {
        let data = self.store.traffic_data()?;
        let mut report = TrafficReport {
            period: data.period(),
            performance: data.performance,
            clicks: None,
            unmatched: UnmatchedTraffic::default(),
            at_stake: None,
            funnel: None,
            segments: Vec::new(),
            comparisons: Vec::new(),
            pages: Vec::new(),
            queries: self.store.site_queries(ROWS_KEPT)?,
        };
        let Ok(crawl) = self.crawl() else { return Ok(report) };
        let pages = self.pages(self.app.options.language.text())?;
        let knows_visits = self.knows_visits()?;
        let groups = self.derived.page_groups.get(|| pages.page_groups(knows_visits))?;
        let whole = Funnel::of(None, &groups.iter().collect::<Vec<_>>());
        report.segments = Funnel::by_segment(&groups, &whole);
        report.funnel = Some(whole);
        report.comparisons = Comparison::all(&groups);
        report.clicks = self.store.total_clicks(crawl.id)?;
        report.unmatched = self.store.unmatched_traffic(crawl.id)?;
        report.at_stake = self.report()?.at_stake;
        report.pages = pages.most_clicked(ROWS_KEPT)?;
        Ok(report)
    }

    /// The pages behind one figure of the funnel, those with the most clicks first.
    pub fn export_step(
        &self,
        step: Step,
        request: &TrafficReportRequest,
        sink: &mut impl RowSink<Error = Error>,
    ) -> Result {
        let outcome = request.outcome.unwrap_or(Outcome::Reached);
        let report = self.traffic_report()?;
        let funnel = match &request.segment {
            None => report.funnel.as_ref().ok_or(Error::NoCrawl)?,
            Some(name) => {
                report.segments.iter().find(|own| own.segment == request.segment).ok_or_else(|| {
                    let nearest =
                        closest(name, report.segments.iter().filter_map(|own| own.segment.as_deref()));
                    Error::Usage(message!(
                        "error-unknown-segment",
                        name = name,
                        nearest = nearest.unwrap_or("/")
                    ))
                })?
            }
        };
        // An empty list would read as "none".
        let count = funnel.steps[step as usize];
        if count.reached.is_none()
            && outcome != Outcome::Unknown
            && (outcome == Outcome::Reached || count.missed == 0)
        {
            return Err(Error::Failed(message!("step-unknown", step = step)));
        }
        let verdicts = step.verdicts(outcome).into_iter().map(str::to_owned).collect();
        let mut tests =
            vec![("role", Test::OneOf(vec!["page".to_owned()])), ("verdict", Test::OneOf(verdicts))];
        tests.extend(request.segment.clone().map(|name| ("segment", Test::OneOf(vec![name]))));
        if step != Step::Fetched || self.knows_visits()? {
            let test = match outcome {
                Outcome::Reached => Test::Within(vec![1.0..=f64::MAX]),
                Outcome::Missed => Test::Within(vec![0.0..=0.0]),
                Outcome::Unknown => Test::Empty,
            };
            tests.extend(step.column().zip(Some(test)));
        }
        let condition =
            |(name, test)| Some(Condition { column: Column::named(name)?, test, is_negated: false });
        let selection = Selection {
            conditions: tests.into_iter().filter_map(condition).collect(),
            sort: Column::named("clicks"),
            is_descending: true,
            ..Selection::default()
        };
        let columns: Vec<&Column> = STEP_COLUMNS.into_iter().filter_map(Column::named).collect();
        self.pages(self.app.text())?.export(&selection, &columns, sink)
    }
}
