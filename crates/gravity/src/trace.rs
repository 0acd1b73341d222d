//! Each piece's drop and support, read off the solver's answer.

use gridfall_grid::{BitGrid, Cell, Labels, Run};

/// Pieces that fall together.
#[derive(Clone, Debug)]
pub struct GravityTrace {
    /// The grid before the fall.
    pub start: BitGrid,
    /// The runs of `start` in reading order, each with the index of its piece.
    pub runs: Vec<(Run, usize)>,
    /// The pieces, in reading order of their first cells.
    pub pieces: Vec<Piece>,
    /// The grid after the fall.
    pub end: BitGrid,
}

/// What became of one piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Its first cell in reading order, before the fall.
    pub first_cell: Cell,
    /// How many cells it has.
    pub cells: usize,
    /// How many rows it fell.
    pub drop: usize,
    /// A cell of it that rests on the floor or on its support, after the fall.
    pub resting_cell: Cell,
    /// The index of the piece that stopped it, which fell less far. `None` is the floor.
    pub support: Option<usize>,
}

/// How far each piece falls and what stops it, in reading order of the pieces' first cells.
#[must_use]
pub fn pieces(grid: &BitGrid) -> Vec<Piece> {
    trace(grid).pieces
}

/// The answer with every piece's cells, drop and support.
#[must_use]
pub fn trace(grid: &BitGrid) -> GravityTrace {
    let end = crate::solve(grid);
    let runs: Vec<_> = Labels::new(grid).runs().collect();
    let mut pieces = Vec::new();
    for &(run, piece) in &runs {
        if piece == pieces.len() {
            let first_cell = Cell::new(run.row, run.start);
            let resting_cell = first_cell;
            pieces.push(Piece { first_cell, cells: 0, drop: 0, resting_cell, support: None });
        }
        pieces[piece].cells += run.end - run.start;
    }

    // Cells never pass each other in a column, so its n-th lowest cell stays its n-th lowest.
    let floor = grid.rows();
    let mut last_placed = vec![(floor, None); grid.cols()];
    let mut supported = vec![false; pieces.len()];
    for &(run, piece) in runs.iter().rev() {
        for Cell { col, .. } in run.cells() {
            let (row_below, below) = last_placed[col];
            let row = (0..row_below).rfind(|&row| end.get(row, col)).expect("no cell is lost");
            last_placed[col] = (row, Some(piece));
            pieces[piece].drop = row - run.row;
            if row + 1 == row_below && below != Some(piece) && !supported[piece] {
                supported[piece] = true;
                (pieces[piece].resting_cell, pieces[piece].support) = (Cell::new(row, col), below);
            }
        }
    }
    GravityTrace { start: grid.clone(), runs, pieces, end }
}
