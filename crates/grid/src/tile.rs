//! Grids as 8×8 tiles, one word each: byte `r` is the tile's row `r`, and bit `c` its column `c`.

use crate::internal::set_bits;
use crate::{BitGrid, Cell};

/// The cells of a tile's first row.
pub const TOP_ROW: u64 = 0xff;
/// The cells of a tile's first column.
pub const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
/// The cells of a tile's last column.
pub const RIGHT_COLUMN: u64 = LEFT_COLUMN << 7;

/// `cells` and their 4-neighbours inside the tile.
#[inline(always)]
pub fn grow(cells: u64) -> u64 {
    cells | cells << 8 | cells >> 8 | (cells & !RIGHT_COLUMN) << 1 | (cells & !LEFT_COLUMN) >> 1
}

/// Flood fill inside one tile: the cells of `open` that are 4-connected to one of `seeds`.
#[inline(always)]
pub fn fill(seeds: u64, open: u64) -> u64 {
    let mut reached = seeds & open;
    loop {
        // Whole straight stretches at a time, four ways at once.
        reached = slide(reached, open & !LEFT_COLUMN, |cells, steps| cells << steps)
            | slide(reached, open & !RIGHT_COLUMN, |cells, steps| cells >> steps)
            | slide(reached, open, |cells, steps| cells << (8 * steps))
            | slide(reached, open, |cells, steps| cells >> (8 * steps));
        let further = grow(reached) & open;
        if further == reached {
            return reached;
        }
        reached = further;
    }
}

/// `cells`, and all that they reach through `open` in the direction of `shift`.
#[inline(always)]
fn slide(mut cells: u64, mut open: u64, shift: impl Fn(u64, u32) -> u64) -> u64 {
    for steps in [1, 2, 4] {
        cells |= shift(cells, steps) & open;
        open &= shift(open, steps);
    }
    cells
}

/// Bit `c` says whether column `c` holds any of `cells`.
#[inline(always)]
pub fn occupied_columns(cells: u64) -> u8 {
    [32, 16, 8].into_iter().fold(cells, |cells, shift| cells | cells >> shift) as u8
}

/// Bit `r` says whether row `r` holds any of `cells`.
#[inline(always)]
pub fn occupied_rows(cells: u64) -> u8 {
    let nonzero = (((cells & !RIGHT_COLUMN) + !RIGHT_COLUMN) | cells) & RIGHT_COLUMN;
    // The product gathers the top bit of every byte in the top byte.
    (nonzero.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u8
}

/// Some cells of one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch {
    /// Tiles above this one.
    pub row: u32,
    /// Tiles left of this one.
    pub col: u32,
    /// The cells.
    pub bits: u64,
}

impl Patch {
    /// The patch that holds `cell` alone.
    #[inline]
    pub fn of(cell: Cell) -> Self {
        let bits = 1 << (cell.row % 8 * 8 + cell.col % 8);
        Self { row: (cell.row / 8) as u32, col: (cell.col / 8) as u32, bits }
    }

    /// The same tile with other cells.
    #[inline(always)]
    pub fn with(self, bits: u64) -> Self {
        Self { bits, ..self }
    }

    /// The cell at bit `bit` of this tile.
    #[inline]
    pub fn cell(self, bit: usize) -> Cell {
        Cell::new(self.row as usize * 8 + bit / 8, self.col as usize * 8 + bit % 8)
    }

    /// The patch's cells, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        set_bits(self.bits).map(move |bit| self.cell(bit))
    }

    /// The lowest cell in each of the patch's columns.
    #[inline(always)]
    pub fn column_bottoms(self) -> impl Iterator<Item = Cell> {
        set_bits(occupied_columns(self.bits).into())
            .map(move |col| self.cell((self.bits & LEFT_COLUMN << col).ilog2() as usize))
    }

    /// The cells moved `distance` rows down, in the two tiles that they may span.
    #[inline(always)]
    pub fn lowered(self, distance: usize) -> [Self; 2] {
        let row = self.row + (distance / 8) as u32;
        let bits = u128::from(self.bits) << (distance % 8 * 8);
        [
            Self { row, col: self.col, bits: bits as u64 },
            Self { row: row + 1, col: self.col, bits: (bits >> 64) as u64 },
        ]
    }
}

/// A grid stored as tiles, with a spare empty row of tiles at the bottom.
///
/// Methods that take a [`Patch`] need its tile to be in the grid or in that spare row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileGrid {
    rows: usize,
    cols: usize,
    tile_cols: usize,
    tiles: Vec<u64>,
}

impl TileGrid {
    /// An empty grid of `rows` × `cols` cells.
    pub fn new(rows: usize, cols: usize) -> Self {
        let tile_cols = cols.div_ceil(8);
        Self { rows, cols, tile_cols, tiles: vec![0; (rows.div_ceil(8) + 1) * tile_cols] }
    }

    /// The number of rows of cells.
    #[inline(always)]
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns of cells.
    #[inline(always)]
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Whether a cell is filled. Cells outside the grid are empty.
    #[inline]
    pub fn get(&self, row: usize, col: usize) -> bool {
        row < self.rows && col < self.cols && self.overlap(Patch::of(Cell::new(row, col))) != 0
    }

    /// All filled cells of the tile at `row`, `col`, counted in tiles.
    #[inline(always)]
    pub fn tile(&self, row: u32, col: u32) -> u64 {
        self.tiles[row as usize * self.tile_cols + col as usize]
    }

    /// The cells of `patch` that are filled.
    #[inline(always)]
    pub fn overlap(&self, patch: Patch) -> u64 {
        self.tile(patch.row, patch.col) & patch.bits
    }

    /// Fills the cells of `patch`.
    #[inline(always)]
    pub fn insert(&mut self, patch: Patch) {
        self.tiles[patch.row as usize * self.tile_cols + patch.col as usize] |= patch.bits;
    }

    /// Empties the cells of `patch`.
    #[inline(always)]
    pub fn remove(&mut self, patch: Patch) {
        self.tiles[patch.row as usize * self.tile_cols + patch.col as usize] &= !patch.bits;
    }
}

impl From<&BitGrid> for TileGrid {
    fn from(grid: &BitGrid) -> Self {
        let mut tiled = Self::new(grid.rows(), grid.cols());
        for row in 0..grid.rows() {
            let tiles = &mut tiled.tiles[row / 8 * tiled.tile_cols..][..tiled.tile_cols];
            for (index, tiles) in tiles.chunks_mut(8).enumerate() {
                for (tile, byte) in tiles.iter_mut().zip(grid.word(row, index).to_le_bytes()) {
                    *tile |= u64::from(byte) << (row % 8 * 8);
                }
            }
        }
        tiled
    }
}

impl From<&TileGrid> for BitGrid {
    fn from(tiled: &TileGrid) -> Self {
        let mut grid = Self::new(tiled.rows, tiled.cols);
        for row in 0..tiled.rows {
            let tiles = &tiled.tiles[row / 8 * tiled.tile_cols..][..tiled.tile_cols];
            for (index, tiles) in tiles.chunks(8).enumerate() {
                let bytes = tiles.iter().map(|tile| tile >> (row % 8 * 8) & TOP_ROW);
                grid.fill_word(row, index, bytes.rfold(0, |word, byte| word << 8 | byte));
            }
        }
        grid
    }
}
