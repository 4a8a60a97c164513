//! Reads robots.txt as Google does, and names the line behind each answer.
//!
//! It can also [`lint`] a file, [`fix`] it, [`diff`] two by their meaning, and write one with an [`Edit`].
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
mod diff;
mod file;
mod line;
mod lint;
mod matcher;
mod pattern;
mod shape;
#[cfg(test)]
mod tests;
mod write;

pub use catalogue::{Bot, Catalogue, CatalogueError, Obedience, Purpose};
pub use diff::{Change, Difference, diff};
pub use file::{RobotsTxt, Rule};
pub use lint::{Finding, Fixed, Mend, Severity, fix, lint, lint_format, lint_location};
pub use matcher::{Decision, Rules};
pub use shape::Access;
pub use write::{Edit, Preset, Refusal};

/// Google ignores everything after this many bytes of a robots.txt file (500 KiB).
pub const SIZE_LIMIT: usize = 512_000;
