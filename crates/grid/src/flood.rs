use std::collections::VecDeque;

use crate::tile::{self, LEFT_COLUMN, Patch, RIGHT_COLUMN, TileGrid};
use crate::{BitGrid, Cell};

/// The filled cells of `grid` that are 4-connected to a filled cell among `seeds`.
pub fn flood_fill(grid: &BitGrid, seeds: impl IntoIterator<Item = Cell>) -> BitGrid {
    let tiles = TileGrid::from(grid);
    let mut flood = Flood::new(&tiles);
    for seed in seeds {
        if grid.get(seed.row, seed.col) {
            flood.seed(Patch::of(seed));
            while flood.step(&tiles).is_some() {}
        }
    }
    BitGrid::from(flood.reached())
}

/// A flood fill that advances one tile at a time, so that several can run in step.
///
/// Reuse one for many searches: clearing it costs only as much as it reached.
#[derive(Clone, Debug)]
pub struct Flood {
    reached: TileGrid,
    patches: Vec<Patch>,
    frontier: VecDeque<Patch>,
}

impl Flood {
    /// An idle flood for grids of `grid`'s size.
    pub fn new(grid: &TileGrid) -> Self {
        let reached = TileGrid::new(grid.rows(), grid.cols());
        Self { reached, patches: Vec::new(), frontier: VecDeque::new() }
    }

    /// Adds cells to spread from.
    #[inline]
    pub fn seed(&mut self, patch: Patch) {
        self.frontier.push_back(patch);
    }

    /// Spreads through one more tile of `grid`, nearest first, and returns the cells gained.
    /// `None` means that the flood is complete.
    #[inline(always)]
    pub fn step(&mut self, grid: &TileGrid) -> Option<Patch> {
        loop {
            let seeds = self.frontier.pop_front()?;
            let open = self.unreached(grid, seeds.with(u64::MAX));
            if seeds.bits & open == 0 {
                continue;
            }
            let gained @ Patch { row, col, bits } = seeds.with(tile::fill(seeds.bits, open));
            self.reached.insert(gained);
            self.patches.push(gained);
            self.spill(grid, Patch { row: row + 1, col, bits: bits >> 56 });
            if col > 0 {
                self.spill(grid, Patch { row, col: col - 1, bits: (bits & LEFT_COLUMN) << 7 });
            }
            if (col as usize + 1) * 8 < grid.cols() {
                self.spill(grid, Patch { row, col: col + 1, bits: (bits & RIGHT_COLUMN) >> 7 });
            }
            if row > 0 {
                self.spill(grid, Patch { row: row - 1, col, bits: bits << 56 });
            }
            return Some(gained);
        }
    }

    /// The cells reached so far.
    #[inline(always)]
    pub fn reached(&self) -> &TileGrid {
        &self.reached
    }

    /// The cells reached so far, as disjoint patches.
    pub fn patches(&self) -> &[Patch] {
        &self.patches
    }

    /// Forgets all seeds and reached cells.
    pub fn clear(&mut self) {
        self.frontier.clear();
        for patch in self.patches.drain(..) {
            self.reached.remove(patch);
        }
    }

    #[inline(always)]
    fn unreached(&self, grid: &TileGrid, patch: Patch) -> u64 {
        grid.overlap(patch) & !self.reached.tile(patch.row, patch.col)
    }

    #[inline(always)]
    fn spill(&mut self, grid: &TileGrid, patch: Patch) {
        if self.unreached(grid, patch) != 0 {
            self.frontier.push_back(patch);
        }
    }
}
