//! What is fetched next, when, and by whom? Frontier, pacing and HTTP.
//!
//! Internal to Epeire: this API changes without notice.

mod engine;
mod fetch;
mod frontier;
mod gate;
mod job;
mod lookup;
mod reach;
mod schedule;
mod scope;
mod settings;

pub use engine::{Notice, Observer, Progress, run};
pub use fetch::{Fetcher, SetupError};
pub use lookup::Lookup;
pub use scope::TypedUrl;
pub use settings::{Draft, Pace, Settings};
