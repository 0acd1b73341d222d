//! SGU 125, "Shtirlits": find digits such that each cell has a given number of greater neighbours.
//!
//! ```
//! use gridfall_sgu125::{Answer, Board, solve};
//!
//! let board = Board::new([0, 0, 0, 0, 0, 1, 0, 1, 0])?;
//! let Answer::Digits(digits) = solve(&board)? else { panic!("this board has a solution") };
//! assert!(board.is_solved_by(&digits));
//!
//! let board = gridfall_sgu125::read("2\n2 2\n2 2\n".as_bytes())?;
//! assert_eq!(solve(&board)?, Answer::NoSolution);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod board;
pub mod naive;
mod peel;
mod sat;
mod solve;
mod text;

pub use answer::{Answer, write};
pub use board::{Board, DIGITS, MAX_SIDE, NotSquare};
pub use gridfall_grid::Cell;
pub use gridfall_input::{Fault, ReadError};
pub use solve::{DEFAULT_TIME_LIMIT, Outcome, Sgu125Trace, Undecided, solve, solve_within, trace};
pub use text::read;
