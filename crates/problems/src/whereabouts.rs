//! What a wrong grid shows about the pieces of the right one.
//!
//! All cells look alike, so a grid cannot say which is which. But cells never pass each other in a
//! column. If each column has the right number of cells, its n-th cell is the right grid's n-th.

use gridfall_grid::{BitGrid, Cell};
use gridfall_input::plural;

/// How many rows lower than in `right` each of its pieces stands in `actual`. `None` unless
/// `actual` is just those pieces, each whole and in its order.
pub fn shifts(
    right: &BitGrid,
    actual: &BitGrid,
    pieces: usize,
    piece_at: impl Fn(Cell) -> usize,
) -> Option<Vec<isize>> {
    if right.count() != actual.count() {
        return None;
    }
    let mut shifts = vec![None; pieces];
    let columns = [right, actual].map(BitGrid::transposed);
    // In a transposed grid, `row` is the column.
    for (right, actual) in columns[0].cells().zip(columns[1].cells()) {
        let shift = actual.col as isize - right.col as isize;
        if right.row != actual.row
            || *shifts[piece_at(Cell::new(right.col, right.row))].get_or_insert(shift) != shift
        {
            return None;
        }
    }
    Some(shifts.into_iter().map(Option::unwrap_or_default).collect())
}

pub fn misplaced(shift: isize) -> String {
    let direction = if shift < 0 { "higher" } else { "lower" };
    format!("yours has it {} {direction}", plural(shift.unsigned_abs(), "row"))
}
