//! What gridfall's three solvers share: the input reader and its located errors, judges' limits,
//! grid shapes, traces, and the [`Problem`] trait through which the tools use a solver.
//!
//! ```
//! use gridfall_problem::{Alphabet, ReadError, Reader};
//!
//! let pasted = "Sample Input 1\r\n2, 2\r\n# .\r\n# #";
//! let grid = Reader::new(pasted.as_bytes()).sized_grid(Alphabet::GRAVITY)?;
//! assert_eq!(grid.to_text(b'#'), "#.\n##\n");
//!
//! let error = Reader::new("2 2\n#.\n#".as_bytes()).sized_grid(Alphabet::GRAVITY).unwrap_err();
//! assert_eq!(error.to_string(), "line 3, column 2: found a row of 1 cell, expected 2 cells");
//! # Ok::<(), ReadError>(())
//! ```

mod alphabet;
mod check;
mod cut;
mod error;
mod generate;
mod judge;
mod problem;
mod read;
pub mod shapes;
pub mod trace;

pub use alphabet::Alphabet;
pub use check::{CheckError, Mismatch, Verdict, check};
pub use cut::{Cut, grid_cuts};
pub use error::{Fault, ReadError, Undecided, plural};
pub use generate::{Case, GenerateError, Random, Request, Shape};
pub use judge::{Group, Judge, MAX_CELLS};
pub use problem::Problem;
pub use read::Reader;
