//! Draws what happened in a problem, as terminal text or as one offline page.
//!
//! This crate has what all problems share: pictures side by side, the comparison with a user's
//! output, and the page's shell. A problem brings the rest through [`Story`].
//!
//! Terminal text comes with ANSI styles, and reads as well with them stripped.

mod compare;
pub mod frames;
pub mod packed;
mod page;
mod story;
mod terminal;
mod text;

pub use page::STYLE;
pub use story::{Attempt, Cells, Replay, Story};
