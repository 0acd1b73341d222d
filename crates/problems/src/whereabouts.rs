//! What a wrong grid shows about the cells of the right one.
//!
//! All cells look alike, so a grid cannot say which is which. But cells never pass each other in a
//! column. If each column has the right number of cells, its n-th cell is the right grid's n-th.

use gridfall_grid::{BitGrid, Cell};
use gridfall_harness::Symptom;

pub const LOST_CELLS: Symptom = Symptom::new(
    "cells are lost",
    "the code that moves cells: erase all old ones before you draw the new. Then at falls that are too long, so that cells overlap",
);
pub const EXTRA_CELLS: Symptom = Symptom::new(
    "there are more cells than there should be",
    "the code that erases a cell from its old place",
);
pub const SIDEWAYS: Symptom = Symptom::new(
    "cells end up in other columns",
    "the indices with which cells are read, moved and printed",
);

/// Each cell of `right`, and how many rows lower it stands in `actual`. `None` unless each column
/// has the right number of cells.
pub fn shifts(right: &BitGrid, actual: &BitGrid) -> Option<Vec<(Cell, isize)>> {
    let columns = [right, actual].map(BitGrid::transposed);
    // In a transposed grid, `row` is the column.
    let shift = |(right, actual): (Cell, Cell)| {
        (right.row == actual.row)
            .then(|| (Cell::new(right.col, right.row), actual.col as isize - right.col as isize))
    };
    (right.count() == actual.count())
        .then(|| columns[0].cells().zip(columns[1].cells()).map(shift).collect())?
}
