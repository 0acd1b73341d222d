//! The cuts that any grid allows.

use std::ops::Range;

use gridfall_grid::{BitGrid, Labels};

/// The grid without `rows`, unless none would be left.
pub fn without_rows(grid: &BitGrid, rows: Range<usize>) -> Option<BitGrid> {
    let left = grid.rows().checked_sub(rows.len()).filter(|&left| left > 0)?;
    let mut smaller = BitGrid::new(left, grid.cols());
    for (row, source) in (0..grid.rows()).filter(|row| !rows.contains(row)).enumerate() {
        for index in 0..grid.words_per_row() {
            smaller.fill_word(row, index, grid.word(source, index));
        }
    }
    Some(smaller)
}

/// The grid without `cols`, unless none would be left.
pub fn without_cols(grid: &BitGrid, cols: Range<usize>) -> Option<BitGrid> {
    Some(without_rows(&grid.transposed(), cols)?.transposed())
}

/// The grid with the components numbered `pieces` emptied.
pub fn without_pieces(grid: &BitGrid, pieces: Range<usize>) -> BitGrid {
    let mut smaller = grid.clone();
    for (run, _) in Labels::new(grid).runs().filter(|(_, piece)| pieces.contains(piece)) {
        smaller.set_rect(run.row..run.row + 1, run.start..run.end, false);
    }
    smaller
}

/// The grid with the filled cells numbered `cells`, in reading order, emptied.
pub fn without_cells(grid: &BitGrid, cells: Range<usize>) -> BitGrid {
    let mut smaller = grid.clone();
    for cell in grid.cells().skip(cells.start).take(cells.len()) {
        smaller.set(cell.row, cell.col, false);
    }
    smaller
}
