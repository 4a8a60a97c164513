//! The web UI, the JSON API and the client's report.
//!
//! Internal to Epeire: this API changes without notice. Pages are written on the server, by `maud`, which escapes
//! all text. What they show and do comes from `epeire-app`, as in the terminal.

#[macro_use]
mod locale;

mod address;
mod api;
mod context;
mod export;
mod forms;
mod guard;
mod html;
mod login;
mod params;
mod preferences;
mod reply;
pub mod report;
mod respond;
mod routes;
mod server;
mod site;
mod state;
mod upload;
mod views;

pub use server::{Server, opening_page};
pub use state::Setup;
