//! The slow, plainly right reference that the solver is tested against.

use gridfall_grid::BitGrid;

use crate::Input;

/// The cave after all throws, found by letting the whole cave fall row by row after each one.
///
/// A cluster that reaches the bottom row is simply a piece that stops at once.
pub fn solve(input: &Input) -> BitGrid {
    let mut cave = input.cave().clone();
    for (throw, height) in input.heights().enumerate() {
        let row = cave.rows() - height;
        let mut minerals = (0..cave.cols()).filter(|&col| cave.get(row, col));
        if let Some(col) = if throw % 2 == 0 { minerals.next() } else { minerals.next_back() } {
            cave.set(row, col, false);
        }
        cave = gridfall_gravity::naive::solve(&cave);
    }
    cave
}
