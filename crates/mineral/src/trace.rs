use gridfall_grid::{BitGrid, Cell};

use crate::{Cave, Fall, Input, Side};

/// A trace tells throws until it holds this many, or this many fallen cells.
const MAX_TOLD: (usize, usize) = (10_000, 4_000_000);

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

/// The answer with what each throw broke and brought down.
#[must_use]
pub fn trace(input: &Input) -> MineralTrace {
    let mut cave = Cave::new(&input.cave);
    let (mut throws, mut fallen) = (Vec::new(), 0);
    for height in input.heights() {
        let report = cave.throw(height).expect("an input's heights are rows");
        if throws.len() < MAX_TOLD.0 && fallen < MAX_TOLD.1 {
            let falls = report.falls();
            fallen += falls.iter().map(|fall| fall.cells.len()).sum::<usize>();
            throws.push(Throw { side: report.side, height, broke: report.broke, falls });
        }
    }
    let untold_throws = input.heights.len() - throws.len();
    MineralTrace { start: input.cave.clone(), throws, untold_throws, end: cave.to_grid() }
}
