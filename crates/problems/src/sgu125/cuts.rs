//! The ways to make a board smaller.

use std::ops::Range;

use gridfall_harness::Cut;
use gridfall_sgu125::{Answer, Board};

pub const CUTS: &[Cut<Board>] = &[
    Cut { parts: |_| 4, without: |board, corners| corner(board, corners.start) },
    Cut { parts: |_| 4, without: |board, corners| corner(board, corners.start).and_then(fitted) },
    Cut {
        parts: |board| board.counts().len(),
        without: |board, cells| lower(board, cells, u32::MAX),
    },
    Cut { parts: |board| board.counts().len(), without: |board, cells| lower(board, cells, 1) },
    Cut { parts: |board| board.counts().len(), without: level },
];

/// One of the four squares that are one smaller.
fn corner(board: &Board, corner: usize) -> Option<Board> {
    let side = board.side() - 1;
    let source = |cell| (cell / side + corner / 2) * board.side() + cell % side + corner % 2;
    Board::new((0..side * side).map(|cell| board.counts()[source(cell)]).collect::<Vec<_>>()).ok()
}

/// The board with no count above its number of neighbours.
pub fn fitted(board: Board) -> Option<Board> {
    let fit = |cell: usize| board.counts()[cell].min(board.neighbours(cell).count() as u32);
    Board::new(Vec::from_iter(board.cells().map(fit))).ok()
}

fn lower(board: &Board, cells: Range<usize>, by: u32) -> Option<Board> {
    let mut counts = board.counts().to_vec();
    counts[cells].iter_mut().for_each(|count| *count = count.saturating_sub(by));
    Board::new(counts).ok()
}

/// Changes the solution and not the counts, so that the board stays solvable.
fn level(board: &Board, cells: Range<usize>) -> Option<Board> {
    let Ok(Answer::Digits(mut digits)) = gridfall_sgu125::solve(board) else { return None };
    digits[cells].iter_mut().for_each(|digit| *digit = digit.saturating_sub(1));
    Board::from_digits(&digits).ok()
}
