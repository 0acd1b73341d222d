//! What happened during a solve, as plain data for something else to draw.

use gridfall_grid::{BitGrid, Cell, Run};

/// The story of one input.
#[derive(Clone, Debug)]
pub enum Trace {
    /// Of a gravity input.
    Gravity(GravityTrace),
    /// Of a mineral input.
    Mineral(MineralTrace),
    /// Of an sgu125 input.
    Sgu125(Sgu125Trace),
}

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

/// Sticks thrown into a cave.
#[derive(Clone, Debug)]
pub struct MineralTrace {
    /// The cave before the first throw.
    pub start: BitGrid,
    /// The throws in order. A very long list is cut short.
    pub throws: Vec<Throw>,
    /// How many throws follow the last one in `throws`.
    pub untold_throws: usize,
    /// The cave after all throws.
    pub end: BitGrid,
}

/// The side that a stick comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The first throw's side.
    Left,
    /// The second throw's side.
    Right,
}

/// What one stick did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Throw {
    /// Where it came from.
    pub side: Side,
    /// Its height, where 1 is the bottom row.
    pub height: usize,
    /// The cell that it broke, or `None` for a miss.
    pub broke: Option<Cell>,
    /// The clusters that fell.
    pub falls: Vec<Fall>,
}

/// One cluster's fall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fall {
    /// Its cells before the fall, in reading order.
    pub cells: Vec<Cell>,
    /// How many rows it fell.
    pub distance: usize,
    /// The mineral that stopped it. `None` is the floor.
    pub caught_by: Option<Cell>,
}

/// A board of counts, and what the solver made of it.
#[derive(Clone, Debug)]
pub struct Sgu125Trace {
    /// The board's side.
    pub side: usize,
    /// The input, in reading order.
    pub counts: Vec<u32>,
    /// The solution, or why there is none.
    pub outcome: Outcome,
}

/// How an sgu125 board ends.
#[derive(Clone, Debug)]
pub enum Outcome {
    /// It has a solution.
    Solved {
        /// The digits, in reading order.
        digits: Vec<u8>,
        /// For each cell, its neighbours with a greater digit.
        greater: Vec<Vec<Cell>>,
    },
    /// It has none, since the counts of these cells cannot all hold.
    Conflict(Vec<Cell>),
}
