//! Pages counted by what Epeire, the logs and Google say of them.

use epeire_model::Verdict;
use epeire_model::traffic::{Figures, GoogleStatus};
use schemars::JsonSchema;
use serde::Serialize;

use super::Reader;
use crate::Result;
use crate::sql::RowExt;

/// The pages that have all these in common. `None` means that nothing tells.
#[derive(Debug)]
pub struct PageGroup {
    pub segment: String,
    pub verdict: Verdict,
    /// By Googlebot, in the logs.
    pub is_fetched: Option<bool>,
    pub is_indexed: Option<bool>,
    pub is_shown: Option<bool>,
    pub is_clicked: Option<bool>,
    pub google_status: Option<GoogleStatus>,
    /// Since Google's last crawl.
    pub has_changed: bool,
    pub count: u64,
    pub clicks: Option<u64>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct ClickedPage {
    pub url: String,
    pub verdict: Verdict,
    #[serde(flatten)]
    pub figures: Figures,
}

impl Reader {
    pub fn most_clicked(&self, limit: u32) -> Result<Vec<ClickedPage>> {
        let sql = "SELECT url, verdict, clicks, ifnull(impressions, 0), position FROM pages WHERE clicks > 0 ORDER BY clicks DESC, rowid LIMIT ?";
        self.file.all(sql, [limit], |row| {
            let figures = Figures { clicks: row.get(2)?, impressions: row.get(3)?, position: row.get(4)? };
            Ok(ClickedPage { url: row.get(0)?, verdict: row.parsed(1)?, figures })
        })
    }

    /// Logs that have no verified hit do not tell which pages were fetched.
    pub fn page_groups(&self, knows_visits: bool) -> Result<Vec<PageGroup>> {
        let sql = "SELECT segment, verdict, iif(?, is_fetched, NULL), google_indexed, is_shown, is_clicked, google_status,
                has_changed, sum(count), sum(clicks)
            FROM page_groups GROUP BY 1, 2, 3, 4, 5, 6, 7, 8";
        self.file.all(sql, [knows_visits], |row| {
            Ok(PageGroup {
                segment: row.get(0)?,
                verdict: row.parsed(1)?,
                is_fetched: row.get(2)?,
                is_indexed: row.get(3)?,
                is_shown: row.get(4)?,
                is_clicked: row.get(5)?,
                google_status: row.get::<_, Option<String>>(6)?.and_then(|status| status.parse().ok()),
                has_changed: row.get(7)?,
                count: row.get(8)?,
                clicks: row.get(9)?,
            })
        })
    }
}
