//! Reads grids and numbers from text, and gives every error its line and column.
//!
//! ```
//! use gridfall_input::{Alphabet, ReadError, Reader};
//!
//! let pasted = "Sample Input 1\r\n2, 2\r\n# .\r\n# #";
//! let grid = Reader::new(pasted.as_bytes()).sized_grid(Alphabet(b'#'))?;
//! assert_eq!(grid.to_text(b'#'), "#.\n##\n");
//!
//! let error = Reader::new("2 2\n#.\n#".as_bytes()).sized_grid(Alphabet(b'#')).unwrap_err();
//! assert_eq!(error.to_string(), "line 3, column 2: found a row of 1 cell, expected 2 cells");
//! # Ok::<(), ReadError>(())
//! ```

mod alphabet;
mod cells;
mod error;
mod numbers;
pub mod quoting;
mod reader;
mod source;
mod surroundings;

pub use alphabet::Alphabet;
pub use error::{Fault, ReadError, plural};
pub use reader::{Limits, MAX_CELLS, Reader, decoded};
pub use surroundings::SEVERAL_CASES;
