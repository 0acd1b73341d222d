//! Gravity: rigid pieces fall together until the floor or a stopped piece holds them.
//!
//! ```
//! let grid = gridfall_gravity::read("3 2\n.#\n#.\n#.\n".as_bytes())?;
//!
//! let settled = gridfall_gravity::solve(&grid);
//! assert_eq!(settled.to_text(b'#'), "..\n#.\n##\n");
//!
//! let drops: Vec<_> = gridfall_gravity::pieces(&grid).iter().map(|piece| piece.drop).collect();
//! assert_eq!(drops, [2, 0]);
//! # Ok::<(), gridfall_gravity::ReadError>(())
//! ```
//!
//! [`BitGrid::from_rows`] and [`BitGrid::from_fn`] make a grid from your own data.

mod generate;
pub mod naive;
mod problem;
mod solve;
mod suite;
mod trace;

use std::io::{self, Read, Write};

pub use gridfall_grid::{BitGrid, Cell, Run};
pub use gridfall_problem::trace::{GravityTrace, Piece};
use gridfall_problem::{Alphabet, Reader};
pub use gridfall_problem::{Fault, GenerateError, Judge, Problem, ReadError, Request};
pub use problem::Gravity;
pub use solve::{settle, solve};
pub use trace::{pieces, trace};

/// Reads `N M` and N rows of `.` and `#`, in any of the forms that people save and paste.
pub fn read(source: impl Read) -> Result<BitGrid, ReadError> {
    Gravity::read(Reader::new(source))
}

/// Writes a grid's rows, as the judges want the answer.
pub fn write(grid: &BitGrid, mut out: impl Write) -> io::Result<()> {
    grid.write_text(Alphabet::GRAVITY.filled, &mut out)
}
