//! Mineral: sticks break cells in a cave, and clusters that lose the floor fall.
//!
//! Solve a whole input:
//!
//! ```
//! let input = gridfall_mineral::read("3 2\nxx\nx.\nx.\n1\n3\n".as_bytes())?;
//! assert_eq!(gridfall_mineral::solve(&input).cave.to_text(b'x'), "..\nx.\nxx\n");
//! # Ok::<(), gridfall_mineral::ReadError>(())
//! ```
//!
//! Or take one throw at a time with a [`Cave`].

mod cave;
mod input;
pub mod naive;
mod solve;
mod trace;

pub use cave::{Cave, Fall, Report, Side};
pub use gridfall_grid::{BitGrid, Cell};
pub use gridfall_input::{Fault, ReadError};
pub use input::{ALPHABET, BadHeight, Input, MAX_THROWS, read, write};
pub use solve::{BrokenPromise, Solution, solve};
pub use trace::{MineralTrace, Throw, trace};
