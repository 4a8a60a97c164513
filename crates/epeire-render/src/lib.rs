//! What does the page become once its scripts have run?
//!
//! Internal to Epeire: this API changes without notice. The browser has no network of its own: each
//! of its requests comes out as an [`ResourceRequest`], for the caller to answer.

mod browser;
mod find;
mod page_load;
mod pool;
mod print;
mod process;
mod protocol;
mod requests;
mod tab;

use std::path::PathBuf;
use std::time::Duration;

use epeire_model::{RenderOutcome, RenderProblem};
use serde::{Deserialize, Serialize};
use url::Url;

pub use find::program as find_browser;
pub use pool::Pool;
pub use print::print;
pub use requests::{Reply, ResourceKind, ResourceRequest, Responder, Update};

/// Which browser to start, and how.
#[derive(Clone, Debug, Default)]
pub struct Chrome {
    /// The user's choice, in place of the one that is found.
    pub program: Option<PathBuf>,
    pub no_sandbox: bool,
}

/// A page to render, from a response that the caller already has.
#[derive(Clone, Serialize, Deserialize)]
pub struct RenderJob {
    pub url: Url,
    pub response: Reply,
    pub user_agent: String,
    pub is_desktop: bool,
    /// Time that its requests spend waiting for their turn is not counted.
    pub timeout: Duration,
    pub wants_screenshot: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Rendering {
    pub outcome: RenderOutcome,
    /// With shadow DOM flattened. `None` if the page could not be read back.
    pub html: Option<String>,
    /// Where a script sent the browser, and after how many seconds.
    pub redirect: Option<(Url, u32)>,
    /// The scripts and stylesheets that it asked for.
    pub loaded: Vec<(Url, ResourceKind)>,
    pub problems: Vec<RenderProblem>,
    /// A PNG file.
    #[serde(with = "serde_bytes")]
    pub screenshot: Option<Vec<u8>>,
}

impl Rendering {
    pub fn new(outcome: RenderOutcome) -> Rendering {
        Rendering {
            outcome,
            html: None,
            redirect: None,
            loaded: Default::default(),
            problems: Default::default(),
            screenshot: None,
        }
    }
}
