//! Each piece's drop and support, read off the solver's answer.

mod columns;

use std::hint::select_unpredictable;

use gridfall_grid::internal::with_cpu_features;
use gridfall_grid::{BitGrid, Cell, Labels, Run};

use self::columns::Columns;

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
    read_off(grid, &crate::solve(grid), &Labels::new(grid))
}

/// The answer with every piece's cells, drop and support.
#[must_use]
pub fn trace(grid: &BitGrid) -> GravityTrace {
    let (end, labels) = (crate::solve(grid), Labels::new(grid));
    let pieces = read_off(grid, &end, &labels);
    GravityTrace { start: grid.clone(), runs: labels.runs().collect(), pieces, end }
}

fn read_off(start: &BitGrid, end: &BitGrid, labels: &Labels<'_>) -> Vec<Piece> {
    let mut columns = Columns::new(start, end);
    let mut pieces: Vec<Piece> = Vec::with_capacity(labels.count());
    // The runs that start before each word, so that a cell's run is one popcount away.
    let mut runs_before = Vec::with_capacity(start.rows() * start.words_per_row());
    with_cpu_features(
        #[inline(always)]
        || {
            let mut runs = 0;
            for (row, index) in (0..start.rows())
                .flat_map(|row| (0..start.words_per_row()).map(move |index| (row, index)))
            {
                runs_before.push(runs as u32);
                let (cells, starts) = (start.word(row, index), run_starts(start, row, index));
                // A cell with nothing below it rests if there is something below it at the end.
                let undersides = cells
                    & if row + 1 < start.rows() { !start.word(row + 1, index) } else { u64::MAX };
                let mut rest = cells;
                while rest != 0 {
                    // Adding its lowest bit clears the lowest run.
                    let first = rest & rest.wrapping_neg();
                    let part = rest & !rest.wrapping_add(first);
                    rest ^= part;
                    runs += usize::from(starts & first != 0);
                    let (label, cell) = (labels.of_run(runs - 1), |bits: u64| {
                        Cell::new(row, 64 * index + bits.trailing_zeros() as usize)
                    });
                    if label == pieces.len() {
                        let (first_cell, drop) = (cell(part), columns.drop_of(cell(part)));
                        pieces.push(Piece {
                            first_cell,
                            cells: 0,
                            drop,
                            resting_cell: first_cell,
                            support: None,
                        });
                    }
                    let piece = &mut pieces[label];
                    let below = row + piece.drop + 1;
                    let resting = part
                        & undersides
                        & if below < end.rows() { end.word(below, index) } else { u64::MAX };
                    piece.cells += part.count_ones() as usize;
                    piece.resting_cell =
                        select_unpredictable(resting != 0, cell(resting), piece.resting_cell);
                }
            }
            // The support is the next cell down that column, since cells never pass each other.
            for piece in &mut pieces {
                piece.support = columns.next_below(piece.resting_cell).map(|Cell { row, col }| {
                    let in_word =
                        (run_starts(start, row, col / 64) << (63 - col % 64)).count_ones();
                    labels.of_run(
                        (runs_before[row * start.words_per_row() + col / 64] + in_word) as usize
                            - 1,
                    )
                });
                piece.resting_cell.row += piece.drop;
            }
        },
    );
    pieces
}

#[inline(always)]
fn run_starts(grid: &BitGrid, row: usize, index: usize) -> u64 {
    let (cells, last_cell) =
        (grid.word(row, index), if index > 0 { grid.word(row, index - 1) >> 63 } else { 0 });
    cells & !(cells << 1 | last_cell)
}
