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

pub mod naive;
mod solve;
mod trace;

use std::io::{self, Read, Write};

pub use gridfall_grid::{BitGrid, Cell, Run};
use gridfall_input::{Alphabet, Reader};
pub use gridfall_input::{Fault, ReadError};
pub use solve::{settle, solve};
pub use trace::{GravityTrace, Piece, pieces, trace};

/// The characters of its cells.
pub const ALPHABET: Alphabet = Alphabet(b'#');

/// Reads `N M` and N rows of `.` and `#`, in any of the forms that people save and paste.
///
/// # Errors
/// If `source` fails, or the text is not such a grid. The error gives the line and the column.
pub fn read(source: impl Read) -> Result<BitGrid, ReadError> {
    read_with(Reader::new(source))
}

/// [`read`], as strictly as `reader` was made to.
///
/// # Errors
/// As that does.
pub fn read_with(mut reader: Reader<'_>) -> Result<BitGrid, ReadError> {
    let (rows, cols) = reader.size(ALPHABET)?;
    reader.last_grid(rows, cols, ALPHABET)
}

/// Writes a grid's rows, as the judges want the answer.
///
/// # Errors
/// If `out` fails.
pub fn write(grid: &BitGrid, mut out: impl Write) -> io::Result<()> {
    grid.write_text(ALPHABET.0, &mut out)
}
