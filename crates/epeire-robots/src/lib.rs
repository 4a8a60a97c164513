//! Reads robots.txt as Google does, and names the line behind each answer.
//!
//! Nothing here does I/O, and no input makes it fail or panic.
//!
//! ```
//! use epeire_robots::{Catalogue, RobotsTxt};
//!
//! let file = RobotsTxt::parse(b"User-agent: *\nDisallow: /cart\nAllow: /cart/help");
//! let rules = file.rules_for(&Catalogue::builtin().bot("Googlebot"));
//!
//! let decision = rules.check("https://example.com/cart/42");
//! assert!(!decision.allowed());
//! assert_eq!(decision.rule().map(|rule| rule.line()), Some(2));
//! assert!(rules.check("/cart/help").allowed());
//! ```

#![warn(missing_docs)]

mod catalogue;
mod file;
mod line;
mod matcher;
mod pattern;
#[cfg(test)]
mod tests;

pub use catalogue::{Bot, Catalogue, Obedience, Purpose};
pub use file::{RobotsTxt, Rule};
pub use matcher::{Decision, Rules};

/// Google ignores everything after this many bytes of a robots.txt file (500 KiB).
pub const SIZE_LIMIT: usize = 512_000;
