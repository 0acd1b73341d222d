//! The ways to make a board smaller.

use std::ops::Range;

use gridfall_problem::Cut;

use crate::{Answer, Board};

pub const CUTS: &[Cut<Board>] = &[
    Cut { parts: |_| 4, without: |board, corners| corner(board, corners.start) },
    Cut { parts: |_| 4, without: |board, corners| corner(board, corners.start).map(fitted) },
    Cut {
        parts: |board| board.counts.len(),
        without: |board, cells| lower(board, cells, u32::MAX),
    },
    Cut { parts: |board| board.counts.len(), without: |board, cells| lower(board, cells, 1) },
    Cut { parts: |board| board.counts.len(), without: level },
];

/// One of the four squares that are one smaller.
fn corner(board: &Board, corner: usize) -> Option<Board> {
    let side = board.side - 1;
    let source = |cell| (cell / side + corner / 2) * board.side + cell % side + corner % 2;
    Board::new((0..side * side).map(|cell| board.counts[source(cell)]).collect::<Vec<_>>()).ok()
}

/// The board with no count above its number of neighbours.
fn fitted(mut board: Board) -> Board {
    while let Some(cell) = board.overfull() {
        board.counts[cell] = board.neighbours(cell).count() as u32;
    }
    board
}

fn lower(board: &Board, cells: Range<usize>, by: u32) -> Option<Board> {
    let mut board = board.clone();
    board.counts[cells].iter_mut().for_each(|count| *count = count.saturating_sub(by));
    Some(board)
}

/// Changes the solution and not the counts, so that the board stays solvable.
fn level(board: &Board, cells: Range<usize>) -> Option<Board> {
    let Ok(Answer::Digits(mut digits)) = crate::solve(board) else { return None };
    digits[cells].iter_mut().for_each(|digit| *digit = digit.saturating_sub(1));
    Board::from_digits(&digits).ok()
}
