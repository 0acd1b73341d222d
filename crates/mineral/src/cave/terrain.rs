//! The minerals that stand still, and what a stick or a falling cluster meets among them.

use gridfall_grid::tile::{LEFT_COLUMN, Patch, TOP_ROW, TileGrid, occupied_columns, occupied_rows};
use gridfall_grid::{BitGrid, Cell};

use super::Side;
use super::hierarchical_bitset::HierarchicalBitset;

/// Where a fall ends.
#[derive(Clone, Copy, Debug)]
pub struct Stop {
    pub distance: usize,
    /// `None` is the floor.
    pub caught_by: Option<Cell>,
}

/// Deletion from the bitsets is lazy: lifted minerals keep their marks until a search finds one
/// that is stale, and removes it.
#[derive(Clone)]
pub struct Terrain {
    tiles: TileGrid,
    tile_rows: usize,
    tile_cols: usize,
    along_rows: HierarchicalBitset,
    along_cols: HierarchicalBitset,
}

impl Terrain {
    pub fn new(grid: &BitGrid) -> Self {
        let tiles = TileGrid::from(grid);
        let (tile_rows, tile_cols) = (grid.rows().div_ceil(8), grid.cols().div_ceil(8));
        let bitset = || HierarchicalBitset::new(tile_rows * tile_cols);
        let mut terrain =
            Self { tiles, tile_rows, tile_cols, along_rows: bitset(), along_cols: bitset() };
        for row in 0..tile_rows as u32 {
            for col in 0..tile_cols as u32 {
                terrain.mark(Patch { row, col, bits: terrain.tiles.tile(row, col) });
            }
        }
        terrain
    }

    #[inline]
    pub fn tiles(&self) -> &TileGrid {
        &self.tiles
    }

    #[inline]
    pub fn lift(&mut self, cluster: &[Patch]) {
        cluster.iter().for_each(|&patch| self.tiles.remove(patch));
    }

    /// Sets `cluster` down `distance` rows below where it was.
    pub fn place(&mut self, cluster: &[Patch], distance: usize) {
        for patch in cluster {
            for part in patch.lowered(distance) {
                if part.bits != 0 {
                    self.tiles.insert(part);
                    self.mark(part);
                }
            }
        }
    }

    #[inline]
    fn mark(&mut self, Patch { row, col, bits }: Patch) {
        let (row, col) = (row as usize, col as usize);
        self.along_rows.insert(row * self.tile_cols + col, occupied_rows(bits));
        self.along_cols.insert(col * self.tile_rows + row, occupied_columns(bits));
    }

    /// The mineral that a stick from `side` meets in `row`.
    #[inline]
    pub fn first_in_row(&mut self, row: usize, side: Side) -> Option<Cell> {
        let (first_tile, lane) = (row / 8 * self.tile_cols, row % 8);
        let last_col = self.tile_cols.checked_sub(1)?;
        loop {
            let tile = match side {
                Side::Left => self.along_rows.nearest::<true>(first_tile, lane),
                Side::Right => self.along_rows.nearest::<false>(first_tile + last_col, lane),
            }?;
            let col = tile.checked_sub(first_tile).filter(|&col| col <= last_col)?;
            let cells = self.tiles.tile((row / 8) as u32, col as u32) >> (8 * lane) & TOP_ROW;
            let first = if side == Side::Left { cells.lowest_one() } else { cells.highest_one() };
            if let Some(bit) = first {
                return Some(Cell::new(row, col * 8 + bit as usize));
            }
            self.along_rows.remove(tile, lane);
        }
    }

    /// The first mineral in column `col` from tile row `from` down.
    fn first_in_col(&mut self, col: usize, from: usize) -> Option<Cell> {
        let (first_tile, lane) = (col / 8 * self.tile_rows, col % 8);
        loop {
            let tile = self.along_cols.nearest::<true>(first_tile + from, lane)?;
            let row = Some(tile - first_tile).filter(|&row| row < self.tile_rows)?;
            let cells = self.tiles.tile(row as u32, (col / 8) as u32) >> lane & LEFT_COLUMN;
            if let Some(bit) = cells.lowest_one() {
                return Some(Cell::new(row * 8 + bit as usize / 8, col));
            }
            self.along_cols.remove(tile, lane);
        }
    }

    /// Where a lifted `cluster` stops, given that it has already fallen `fallen` rows.
    pub fn stop(&mut self, cluster: &[Patch], fallen: usize) -> Stop {
        let lowest = |patch: &Patch| patch.cell(patch.bits.ilog2() as usize).row;
        let to_floor = self.tiles.rows() - 1 - cluster.iter().map(lowest).max().unwrap_or(0);

        // Most falls are short, and whole tiles can be tried a row at a time. A cluster that has
        // only just come loose touches nothing.
        for distance in fallen.max(1)..to_floor.min(fallen + 8) {
            for part in cluster.iter().flat_map(|patch| patch.lowered(distance + 1)) {
                if let Some(met) = self.tiles.overlap(part).lowest_one() {
                    let caught_by = Some(part.cell(met as usize));
                    return Stop { distance, caught_by };
                }
            }
        }

        let mut stop = Stop { distance: to_floor, caught_by: None };
        if to_floor <= fallen + 8 {
            return stop;
        }
        // Nothing lies within a tile's height, so look down from each column's lowest cell.
        for part in cluster.iter().flat_map(|patch| patch.lowered(fallen)) {
            for bottom in part.column_bottoms() {
                if let Some(cell) = self.first_in_col(bottom.col, part.row as usize + 1) {
                    let distance = fallen + cell.row - bottom.row - 1;
                    if distance < stop.distance {
                        stop = Stop { distance, caught_by: Some(cell) };
                    }
                }
            }
        }
        stop
    }
}
