//! The slow, plainly right reference that the solver is tested against.

use crate::board::DIGITS;
use crate::{Answer, Board};

/// Tries every digit in every cell, and turns back when a finished cell has the wrong count.
///
/// It is practical up to 3×3.
pub fn solve(board: &Board) -> Answer {
    let (side, cells) = (board.side, board.counts.len());
    // No solution needs more values than there are cells.
    let highest = DIGITS.min(cells) as u8 - 1;
    let mut digits = vec![0; cells];
    let mut cell: usize = 0;
    loop {
        let finished = cell.saturating_sub(side)..if cell + 1 == cells {
            cells
        } else {
            (cell + 1).saturating_sub(side)
        };
        if finished.into_iter().all(|done| board.holds(&digits, done)) {
            cell += 1;
            if cell == cells {
                return Answer::Digits(digits);
            }
            digits[cell] = 0;
            continue;
        }
        while digits[cell] == highest {
            let Some(previous) = cell.checked_sub(1) else { return Answer::NoSolution };
            cell = previous;
        }
        digits[cell] += 1;
    }
}
