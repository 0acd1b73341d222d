//! gravity, mineral and sgu125 as the tools see them.
//!
//! Each has a folder with its judges, generators, named tests, cuts for shrinking, story and
//! statement. The solvers themselves are in crates of their own, which know nothing of this one.
//!
//! ```
//! use gridfall_harness::{Problem, Request};
//! use gridfall_problems::Gravity;
//!
//! let grid = Gravity::generate(&Gravity::JUDGES[0], &Request::new("full", 2, 3, 1))?;
//! assert_eq!(Gravity::input_text(&grid), b"2 3\n###\n###\n");
//! # Ok::<(), gridfall_harness::GenerateError>(())
//! ```

/// A judge, as the fields in which it differs from `Judge::PLAIN`.
macro_rules! judge {
    ($($field:ident: $value:expr),* $(,)?) => {{
        let mut judge = gridfall_harness::Judge::PLAIN;
        $(judge.$field = $value;)*
        judge
    }};
}

mod gravity;
mod grid_cuts;
mod mineral;
mod sgu125;
mod shapes;
mod sites;
mod whereabouts;

pub use gravity::Gravity;
use gridfall_harness::Problem;
pub use mineral::Mineral;
pub use sgu125::Sgu125;

/// For a reader: a cell of another problem usually means that the wrong command was typed.
fn advice(found: char) -> Option<String> {
    let grids =
        [(Gravity::NAME, gridfall_gravity::ALPHABET), (Mineral::NAME, gridfall_mineral::ALPHABET)];
    let (problem, _) = grids.into_iter().find(|(_, alphabet)| alphabet.has(found))?;
    Some(format!("'{found}' is a {problem} cell: try `gridfall {problem}`"))
}
