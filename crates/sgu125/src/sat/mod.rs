//! Large boards, on a SAT solver.
//!
//! `plateaus` merges cells that must be equal, `formula` turns counts into clauses, and `sweep`
//! solves one window of the board at a time. `conflict` explains a refutation.

mod conflict;
mod formula;
mod plateaus;
mod sweep;

pub use self::conflict::narrow_conflict;
pub use self::sweep::sweep;

/// How a finished search ends.
pub enum Finding {
    Digits(Vec<u8>),
    /// The counts of these cells cannot all hold, whatever the others are.
    Conflict(Vec<usize>),
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, Instant};

    use gridfall_harness::{Problem, Request};
    use gridfall_problems::Sgu125;

    use super::*;
    use crate::Board;
    use crate::peel::peel;

    #[test]
    fn agrees_with_the_peel_on_small_boards() {
        let deadline = Instant::now() + Duration::from_hours(1);
        let mut solvable = [0, 0];
        for seed in 0..1500 {
            let side = 2 + seed as usize % 4;
            let shape = ["nearly", "random", "values"][seed as usize % 3];
            let request = Request::new(shape, side, side, seed);
            let board = Sgu125::generate(&Sgu125::JUDGES[0], &request).unwrap();
            let board = Board::new(board.counts()).unwrap();
            let expected = peel(&board).is_some();
            solvable[usize::from(expected)] += 1;
            // Windows this small are widened and fixed against each other even here.
            for block in [1, 2, 16] {
                match sweep::sweep_by(&board, block, deadline, &mut |_| {}).unwrap() {
                    Finding::Digits(digits) => assert!(expected && board.is_solved_by(&digits)),
                    Finding::Conflict(_) => assert!(!expected, "{board:?}"),
                }
            }
        }
        assert!(solvable.iter().all(|&count| count > 300), "{solvable:?}");
    }
}
