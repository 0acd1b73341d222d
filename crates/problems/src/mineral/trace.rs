//! What the terminal and the page both draw.

use gridfall_grid::flood_fill;
use gridfall_mineral::{BitGrid, BrokenPromise, Cell, Input, MineralTrace};

use super::captions;

pub struct Trace {
    pub events: MineralTrace,
    pub broken_promise: Option<BrokenPromise>,
    /// The minerals that reach the floor at the start.
    grounded: BitGrid,
}

impl Trace {
    pub fn new(input: &Input) -> Self {
        let broken_promise = gridfall_mineral::solve(input).broken_promise;
        Self {
            events: gridfall_mineral::trace(input),
            broken_promise,
            grounded: grounded(input.cave()),
        }
    }

    /// The sentences on what falls after the throw at `index`.
    pub fn falls(&self, index: usize) -> Vec<String> {
        let is_grounded = |cell: Cell| self.grounded.get(cell.row, cell.col);
        captions::falls(&self.events.throws[index], |fall| {
            index == 0 && !is_grounded(fall.cells[0])
        })
    }
}

/// The minerals of `cave` that reach the floor.
pub fn grounded(cave: &BitGrid) -> BitGrid {
    flood_fill(cave, (0..cave.cols()).map(|col| Cell::new(cave.rows() - 1, col)))
}
