//! Draws a [`Trace`](gridfall_problem::trace::Trace) as terminal text or as one offline page.
//! It solves nothing.
//!
//! Terminal text comes with ANSI styles, and reads as well with them stripped.
//!
//! ```
//! use gridfall_problem::trace::{Outcome, Sgu125Trace, Trace};
//!
//! let outcome = Outcome::Solved { digits: vec![0], greater: vec![vec![]] };
//! let trace = Trace::Sgu125(Sgu125Trace { side: 1, counts: vec![0], outcome });
//! assert!(gridfall_replay::story(&trace, None, 80).ends_with("\n0\n"));
//! assert!(gridfall_replay::page(&trace, None).starts_with("<!doctype"));
//! ```

mod attempt;
mod captions;
mod page;
mod terminal;
mod tones;
mod whereabouts;

pub use attempt::Attempt;
pub use page::page;
pub use terminal::{excerpt, side_by_side, story};
