use crate::tile::{self, LEFT_COLUMN, Patch, RIGHT_COLUMN, TileGrid};
use crate::{BitGrid, Cell};

/// The filled cells of `grid` that are 4-connected to a filled cell among `seeds`.
pub fn flood_fill(grid: &BitGrid, seeds: impl IntoIterator<Item = Cell>) -> BitGrid {
    let tiles = TileGrid::from(grid);
    let mut flood = Flood::new(&tiles);
    for seed in seeds {
        if grid.get(seed.row, seed.col) {
            flood.seed(&tiles, Patch::of(seed));
            while flood.step(&tiles).is_some() {}
        }
    }
    BitGrid::from(flood.reached())
}

/// A flood fill that advances one tile at a time, so that several can run in step.
///
/// It spreads to the nearest tiles first, but gives every other step to the lowest tile, so that it
/// finds a straight way down quickly. Reuse one for many searches: clearing it costs only as much
/// as it reached.
#[derive(Clone, Debug)]
pub struct Flood {
    reached: TileGrid,
    patches: Vec<Patch>,
    /// The first patch that has not had its turn.
    next: usize,
    /// The first patch to reach the lowest row of tiles, until it has had an extra turn.
    lowest: Option<Patch>,
    lowest_row: u32,
    was_extra_turn: bool,
}

impl Flood {
    /// An idle flood for grids of `grid`'s size.
    pub fn new(grid: &TileGrid) -> Self {
        let (reached, patches) = (TileGrid::new(grid.rows(), grid.cols()), Vec::new());
        Self { reached, patches, next: 0, lowest: None, lowest_row: 0, was_extra_turn: false }
    }

    /// Spreads from one more reached patch into the tiles around it, and returns that patch.
    /// `None` means that the flood is complete.
    #[inline(always)]
    pub fn step(&mut self, grid: &TileGrid) -> Option<Patch> {
        let extra = self.lowest.take_if(|_| !self.was_extra_turn);
        self.was_extra_turn = extra.is_some();
        let from @ Patch { row, col, bits } = match extra {
            Some(patch) => patch,
            None => {
                let patch = *self.patches.get(self.next)?;
                self.next += 1;
                patch
            }
        };
        let below = self.seed(grid, Patch { row: row + 1, col, bits: bits >> 56 });
        if below.is_some() && row >= self.lowest_row {
            (self.lowest, self.lowest_row) = (below, row + 1);
        }
        if col > 0 {
            self.seed(grid, Patch { row, col: col - 1, bits: (bits & LEFT_COLUMN) << 7 });
        }
        if (col as usize + 1) * 8 < grid.cols() {
            self.seed(grid, Patch { row, col: col + 1, bits: (bits & RIGHT_COLUMN) >> 7 });
        }
        if row > 0 {
            self.seed(grid, Patch { row: row - 1, col, bits: bits << 56 });
        }
        Some(from)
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

    /// Forgets all that it has reached.
    #[inline]
    pub fn clear(&mut self) {
        (self.next, self.lowest, self.lowest_row) = (0, None, 0);
        for patch in self.patches.drain(..) {
            self.reached.remove(patch);
        }
    }

    /// Reaches the filled cells of `grid` that are connected to `seeds` inside their tile, and
    /// returns them if any is new.
    #[inline(always)]
    pub fn seed(&mut self, grid: &TileGrid, seeds: Patch) -> Option<Patch> {
        let open = grid.tile(seeds.row, seeds.col) & !self.reached.tile(seeds.row, seeds.col);
        if seeds.bits & open == 0 {
            return None;
        }
        let gained = seeds.with(tile::fill(seeds.bits, open));
        self.reached.insert(gained);
        self.patches.push(gained);
        Some(gained)
    }
}
