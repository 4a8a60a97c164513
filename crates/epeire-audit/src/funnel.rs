//! The way from a known URL to a click, and Epeire's verdicts beside what Google reports.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use epeire_model::Verdict;
use epeire_model::traffic::GoogleStatus;
use epeire_store::pages_cache::PageGroup;
use schemars::JsonSchema;
use serde::Serialize;
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

/// The steps after `Indexable` each count among the indexable pages. They do not nest: logs and exports cover
/// different days.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
    JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Step {
    Known,
    Crawlable,
    Indexable,
    Fetched,
    Indexed,
    Shown,
    Clicked,
}

/// What is known of a page at one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Outcome {
    Reached,
    Missed,
    Unknown,
}

impl Outcome {
    fn of(is_reached: Option<bool>) -> Outcome {
        match is_reached {
            Some(true) => Outcome::Reached,
            Some(false) => Outcome::Missed,
            None => Outcome::Unknown,
        }
    }
}

impl Step {
    /// `None` where the pages of this verdict are not counted at this step.
    fn outcome_by_verdict(self, verdict: Verdict) -> Option<Outcome> {
        let is_reached = match (self, verdict) {
            (Step::Known, _) => Some(true),
            (Step::Crawlable | Step::Indexable, Verdict::NotCrawled) => None,
            (Step::Crawlable, _) => Some(verdict != Verdict::BlockedByRobots),
            (Step::Indexable, Verdict::BlockedByRobots) => return None,
            (Step::Indexable, _) => Some(verdict == Verdict::Indexable),
            _ => return None,
        };
        Some(Outcome::of(is_reached))
    }

    /// The ids of the verdicts that the pages with this outcome may have.
    pub fn verdicts(self, outcome: Outcome) -> Vec<&'static str> {
        let has_it = |id: &&str| {
            id.parse().is_ok_and(|verdict| match self.column() {
                Some(_) => verdict == Verdict::Indexable,
                None => self.outcome_by_verdict(verdict) == Some(outcome),
            })
        };
        Verdict::VARIANTS.iter().copied().filter(has_it).collect()
    }

    /// The column of `pages` that is above 0 for an indexable page that reaches it.
    pub fn column(self) -> Option<&'static str> {
        match self {
            Step::Known | Step::Crawlable | Step::Indexable => None,
            Step::Fetched => Some("googlebot_hits"),
            Step::Indexed => Some("google_indexed"),
            Step::Shown => Some("impressions"),
            Step::Clicked => Some("clicks"),
        }
    }

    fn outcome(self, group: &PageGroup) -> Option<Outcome> {
        let is_reached = match self {
            Step::Known | Step::Crawlable | Step::Indexable => return self.outcome_by_verdict(group.verdict),
            Step::Fetched => group.is_fetched,
            Step::Indexed => group.is_indexed,
            Step::Shown => group.is_shown,
            Step::Clicked => group.is_clicked,
        };
        (group.verdict == Verdict::Indexable).then(|| Outcome::of(is_reached))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct StepCount {
    pub step: Step,
    /// `None` if no page is known to reach it while some may. With unknown pages, it is a least value.
    pub reached: Option<u64>,
    pub missed: u64,
    pub unknown: u64,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Funnel {
    /// `None` for the whole site.
    pub segment: Option<String>,
    pub steps: Vec<StepCount>,
    /// Of all its pages, indexable or not.
    pub clicks: Option<u64>,
}

impl Funnel {
    pub fn of(segment: Option<String>, groups: &[&PageGroup]) -> Funnel {
        // A page that Epeire did not crawl may be indexable, so a zero among the indexable ones would be a guess.
        let is_unseen = groups.iter().any(|group| group.verdict == Verdict::NotCrawled)
            && groups.iter().all(|group| group.verdict != Verdict::Indexable);
        let count = |&step: &Step| {
            let [reached, missed, unknown] =
                [Outcome::Reached, Outcome::Missed, Outcome::Unknown].map(|wanted| {
                    let own = groups.iter().filter(|group| step.outcome(group) == Some(wanted));
                    own.map(|group| group.count).sum::<u64>()
                });
            let is_known = reached > 0 || (unknown == 0 && !is_unseen);
            StepCount { step, reached: is_known.then_some(reached), missed, unknown }
        };
        Funnel {
            segment,
            steps: <Step as VariantArray>::VARIANTS.iter().map(count).collect(),
            clicks: groups.iter().filter_map(|group| group.clicks).reduce(u64::saturating_add),
        }
    }

    /// Each segment's, the largest first. A step that has no data in the whole site has none in any segment.
    pub fn by_segment(groups: &[PageGroup], whole: &Funnel) -> Vec<Funnel> {
        let mut segments = BTreeMap::<&str, Vec<&PageGroup>>::new();
        groups.iter().for_each(|group| segments.entry(&group.segment).or_default().push(group));
        let of_segment = |(name, groups): (&str, Vec<&PageGroup>)| {
            let mut funnel = Funnel::of(Some(name.to_owned()), &groups);
            for (own, overall) in funnel.steps.iter_mut().zip(&whole.steps) {
                own.reached = own.reached.filter(|_| overall.reached.is_some() || own.missed > 0);
            }
            funnel
        };
        let mut funnels: Vec<Funnel> = segments.into_iter().map(of_segment).collect();
        funnels.sort_by_key(|funnel| Reverse(funnel.steps[0].reached));
        funnels
    }
}

/// In the order in which they deserve a look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, VariantNames, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Agreement {
    /// One says that the page can be indexed and the other that it cannot, or they give different causes.
    Differs,
    /// Nothing bars the page, and Google has not indexed it.
    LeftOut,
    /// One of the two has not crawled it.
    NotCompared,
    Agrees,
}

impl Agreement {
    pub fn of(verdict: Verdict, status: GoogleStatus) -> Agreement {
        use GoogleStatus::{
            CrawledNotIndexed, DiscoveredNotIndexed, NotIndexed, OtherCanonical, UnknownToGoogle,
        };
        let is_a_duplicate = |verdict| matches!(verdict, Verdict::Duplicate | Verdict::AlternateCanonical);
        let is_a_choice =
            matches!(status, CrawledNotIndexed | DiscoveredNotIndexed | UnknownToGoogle | NotIndexed);
        match (verdict, status.verdict()) {
            (Verdict::NotCrawled, _) => Agreement::NotCompared,
            (own, Some(google)) if own == google || (is_a_duplicate(own) && is_a_duplicate(google)) => {
                Agreement::Agrees
            }
            (Verdict::Duplicate, None) if status == OtherCanonical => Agreement::Agrees,
            (Verdict::Indexable, None) if is_a_choice => Agreement::LeftOut,
            (_, None) if is_a_choice => Agreement::NotCompared,
            _ => Agreement::Differs,
        }
    }
}

/// The pages that share a verdict and a status.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Comparison {
    pub verdict: Verdict,
    pub google_status: GoogleStatus,
    pub agreement: Agreement,
    pub pages: u64,
    /// Those that Epeire saw change after Google's last crawl.
    pub changed: u64,
}

impl Comparison {
    pub fn all(groups: &[PageGroup]) -> Vec<Comparison> {
        let mut rows = BTreeMap::<_, Comparison>::new();
        for group in groups {
            // A status gives way to later impressions.
            let holds = |status: &GoogleStatus| group.is_indexed == Some(status.is_indexed());
            let Some(google_status) = group.google_status.filter(holds) else { continue };
            let verdict = group.verdict;
            let agreement = Agreement::of(verdict, google_status);
            let empty = Comparison { verdict, google_status, agreement, pages: 0, changed: 0 };
            let row = rows.entry((verdict, google_status)).or_insert(empty);
            row.pages += group.count;
            row.changed += if group.has_changed { group.count } else { 0 };
        }
        let mut rows: Vec<Comparison> = rows.into_values().collect();
        rows.sort_by_key(|row| (row.agreement, Reverse(row.pages)));
        rows
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn group(verdict: Verdict, is_indexed: Option<bool>, count: u64) -> PageGroup {
        PageGroup {
            segment: "/".to_owned(),
            verdict,
            is_fetched: None,
            is_indexed,
            is_shown: None,
            is_clicked: None,
            google_status: None,
            has_changed: false,
            count,
            clicks: None,
        }
    }

    fn reached(groups: &[PageGroup]) -> Vec<Option<u64>> {
        Funnel::of(None, &groups.iter().collect::<Vec<_>>()).steps.iter().map(|count| count.reached).collect()
    }

    #[test]
    fn a_list_of_excluded_pages_does_not_say_that_none_is_indexed() {
        let groups = [
            group(Verdict::Indexable, Some(false), 2),
            group(Verdict::Indexable, None, 5),
            group(Verdict::BlockedByRobots, Some(true), 1),
        ];
        assert_eq!(reached(&groups), [Some(8), Some(7), Some(7), None, None, None, None]);
        assert_eq!(reached(&groups[..1])[Step::Indexed as usize], Some(0));
    }

    #[test]
    fn pages_that_were_not_crawled_reach_no_step_and_miss_none() {
        assert_eq!(
            reached(&[group(Verdict::NotCrawled, None, 3)]),
            [Some(3), None, None, None, None, None, None]
        );
    }

    #[test]
    fn a_page_that_google_leaves_out_does_not_contradict_its_verdict() {
        assert_eq!(Agreement::of(Verdict::Indexable, GoogleStatus::CrawledNotIndexed), Agreement::LeftOut);
        assert_eq!(Agreement::of(Verdict::Indexable, GoogleStatus::Indexed), Agreement::Agrees);
        assert_eq!(Agreement::of(Verdict::Noindex, GoogleStatus::Indexed), Agreement::Differs);
        assert_eq!(Agreement::of(Verdict::NotCrawled, GoogleStatus::Indexed), Agreement::NotCompared);
    }
}
