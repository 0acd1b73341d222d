//! The slow, plainly right reference that the solver is tested against.

use gridfall_grid::{BitGrid, Cell};

/// The grid after the fall, found by moving every free piece down one row at a time.
pub fn solve(grid: &BitGrid) -> BitGrid {
    let (rows, cols) = (grid.rows(), grid.cols());
    let mut falling = pieces(grid);
    let mut stopped = BitGrid::new(rows, cols);
    while !falling.is_empty() {
        let still_falling = falling.len();
        falling.retain(|piece| {
            let held = piece.iter().any(|at| at.row + 1 == rows || stopped.get(at.row + 1, at.col));
            if held {
                piece.iter().for_each(|at| stopped.set(at.row, at.col, true));
            }
            !held
        });
        // A piece that has just stopped may hold another, so look again before moving.
        if falling.len() == still_falling {
            falling.iter_mut().flatten().for_each(|at| at.row += 1);
        }
    }
    stopped
}

fn pieces(grid: &BitGrid) -> Vec<Vec<Cell>> {
    let mut unclaimed = grid.clone();
    let mut pieces = Vec::new();
    for start in grid.cells() {
        let (mut piece, mut stack) = (Vec::new(), vec![start]);
        while let Some(at) = stack.pop() {
            if unclaimed.get(at.row, at.col) {
                unclaimed.set(at.row, at.col, false);
                piece.push(at);
                stack.extend(at.neighbours(grid.rows(), grid.cols()));
            }
        }
        if !piece.is_empty() {
            pieces.push(piece);
        }
    }
    pieces
}
