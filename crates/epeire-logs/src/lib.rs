//! Which bots really came? Reads server logs, and verifies who made each request.
//!
//! Internal to Epeire: this API changes without notice.

mod address;
mod agents;
mod dns;
mod format;
mod import;
mod lines;
pub mod ranges;
mod repeats;
pub mod sources;
mod verify;

pub use address::parse_network;
pub use dns::Dns;
pub use format::{Capture, Custom, Layout, Skip, Syntax, Wrapper};
pub use import::{Importer, Reading, Refusal, Rules};
pub use verify::Verifier;
