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
mod cuts;
mod generate;
mod input;
pub mod naive;
mod problem;
mod solve;
mod suite;

pub use cave::{Cave, Report};
pub use gridfall_grid::{BitGrid, Cell};
pub use gridfall_problem::trace::{Fall, MineralTrace, Side, Throw};
pub use gridfall_problem::{Fault, GenerateError, Judge, Problem, ReadError, Request};
pub use input::{BadHeight, Input, MAX_THROWS, read, write};
pub use problem::Mineral;
pub use solve::{BrokenPromise, Solution, solve, trace};
