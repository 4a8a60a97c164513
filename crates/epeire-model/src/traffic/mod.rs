//! What Search Console, analytics and backlink tools say of a site.

mod imports;
mod selection;
mod status;

use jiff::civil::Date;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use imports::{
    DateRange, FilterKind, ImportDescription, SiteTotals, StatusCount, TrafficFilter, TrafficImport,
    TrafficKind, TrafficSource,
};
pub use selection::TrafficData;
pub use status::GoogleStatus;

/// A page or a query in search results, over one period.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Figures {
    pub clicks: u64,
    /// 0 beside clicks if the table has no such column.
    pub impressions: u64,
    /// The average, from 1.
    pub position: Option<f64>,
}

impl Figures {
    /// Positions are weighted by impressions.
    pub fn add(&mut self, other: Figures) {
        self.position = match (self.position, other.position) {
            (Some(ours), Some(theirs)) => {
                let our_weight = self.impressions.max(1) as f64;
                let their_weight = other.impressions.max(1) as f64;
                Some((ours * our_weight + theirs * their_weight) / (our_weight + their_weight))
            }
            (ours, theirs) => ours.or(theirs),
        };
        self.clicks = self.clicks.saturating_add(other.clicks);
        self.impressions = self.impressions.saturating_add(other.impressions);
    }
}

/// What one row of an import says of a page. The rows of one URL add up.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PageFigures {
    pub current: Option<Figures>,
    /// The other period of a comparison.
    pub previous: Option<Figures>,
    pub sessions: Option<u64>,
    pub backlinks: Option<u64>,
}

impl PageFigures {
    pub fn add(&mut self, other: PageFigures) {
        for (sum, figures) in [(&mut self.current, other.current), (&mut self.previous, other.previous)] {
            if let Some(figures) = figures {
                sum.get_or_insert_default().add(figures);
            }
        }
        for (sum, count) in [(&mut self.sessions, other.sessions), (&mut self.backlinks, other.backlinks)] {
            if let Some(count) = count {
                *sum = Some(sum.unwrap_or(0).saturating_add(count));
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct QueryFigures {
    pub query: String,
    #[serde(flatten)]
    pub figures: Figures,
}

/// What Google says of one URL, in a Page indexing export or through URL Inspection.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GoogleIndexing {
    pub status: GoogleStatus,
    /// The canonical that Google chose. Only URL Inspection gives it.
    pub canonical: Option<String>,
    pub last_crawl: Option<Date>,
    /// When Google said so. The latest word on a URL wins.
    pub observed_on: Date,
}

/// All the imports, joined with one URL of a crawl. `None` is "not known", never 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PageTraffic {
    /// Zeros for a page that a complete export leaves out.
    pub current: Option<Figures>,
    pub previous: Option<Figures>,
    pub ai_impressions: Option<u64>,
    pub sessions: Option<u64>,
    pub backlinks: Option<u64>,
    pub google: Option<GoogleIndexing>,
}

impl PageTraffic {
    pub fn clicks(&self) -> Option<u64> {
        self.current.map(|figures| figures.clicks)
    }
}

/// The URLs of the imports in use that a crawl does not have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct UnmatchedTraffic {
    pub urls: u64,
    pub clicks: u64,
}
