//! What is fetched next, when, and by whom? Frontier, pacing and HTTP.
//!
//! Internal to Epeire: this API changes without notice.

mod api_client;
mod audit_probes;
mod engine;
mod error;
mod fetch;
mod fetcher;
pub mod fleet;
mod frontier;
mod job;
mod lookup;
mod reach;
mod render;
pub mod revisit;
mod robots_filter;
mod schedule;
mod scope;
mod secret_parameters;
mod settings;
mod traps;

pub use api_client::{ApiClient, ApiResponse};
pub use engine::{Notice, Observer, Progress, run};
pub use epeire_render::Chrome;
pub use error::{Cause, SetupError};
pub use fetch::{EnvironmentProxies, check_network, parse_proxy};
pub use fetcher::Fetcher;
pub use lookup::{Lookup, PageAnswer};
pub use render::check_browser;
pub use schedule::Waits;
pub use scope::TypedUrl;
pub use secret_parameters::SecretParameters;
pub use settings::{Browsing, Device, Draft, Network, Pace, Recheck, Resolve, Settings};
