//! Shapes made of one winding piece.

use gridfall_grid::{BitGrid, Cell};
use rand::seq::IteratorRandom;

use super::{Canvas, empty};

/// Filled corridors with no loop, which reach the bottom row in one cell at most.
///
/// The corridors begin in the top left corner, and `stem` says whether they stand on the floor.
pub fn maze(canvas: &mut Canvas<'_>, stem: bool) -> BitGrid {
    let mut grid = empty(canvas);
    let (rows, cols) = ((canvas.rows / 2).max(1), canvas.cols.div_ceil(2));
    let mut path = vec![Cell::new(0, 0)];
    grid.set(0, 0, true);
    while let Some(&room) = path.last() {
        let unvisited = room.neighbours(rows, cols).filter(|to| !grid.get(2 * to.row, 2 * to.col));
        match unvisited.choose_stable(canvas.random) {
            Some(next) => {
                grid.set(room.row + next.row, room.col + next.col, true);
                grid.set(2 * next.row, 2 * next.col, true);
                path.push(next);
            }
            None => drop(path.pop()),
        }
    }
    if stem {
        let col = 2 * canvas.between(0, cols - 1);
        grid.set_rect(2 * rows - 1..canvas.rows, col..col + 1, true);
    }
    grid
}

/// A [`maze`] with a tenth of its walls knocked through.
pub fn loops(canvas: &mut Canvas<'_>, stem: bool) -> BitGrid {
    let grid = maze(canvas, stem);
    let lowest = if stem { canvas.rows } else { canvas.rows.saturating_sub(2) };
    BitGrid::from_fn(canvas.rows, canvas.cols, |row, col| {
        grid.get(row, col) || (row < lowest && (row + col) % 2 == 1 && canvas.chance(10))
    })
}

/// Thin branches that wander from the floor and never touch each other.
pub fn tree(canvas: &mut Canvas<'_>) -> BitGrid {
    let mut grid = empty(canvas);
    let (rows, cols) = (canvas.rows, canvas.cols);
    let mut cells = Vec::new();
    for _ in 0..canvas.between(1, 1 + cols / 12) {
        cells.push(Cell::new(rows - 1, canvas.between(0, cols - 1)));
        grid.set(rows - 1, cells[cells.len() - 1].col, true);
    }
    let longest = canvas.between(2, rows.max(cols).min(40) / 2);
    let mut grew = false;
    for _ in 0..canvas.between(rows * cols / 2, 2 * rows * cols) {
        // Growing from the newest cell makes long arms that bend back on themselves.
        let oldest = if std::mem::take(&mut grew) {
            cells.len() - 1
        } else {
            cells.len() * canvas.between(0, 7) / 8
        };
        let mut tip = cells[canvas.between(oldest, cells.len() - 1)];
        let (down, right) = [(-1, 0), (0, -1), (0, 1), (1, 0)][canvas.between(0, 3)];
        for _ in 0..canvas.between(1, longest) {
            tip = Cell::new(tip.row.wrapping_add_signed(down), tip.col.wrapping_add_signed(right));
            let free = tip.row < rows - 1 && tip.col < cols && !grid.get(tip.row, tip.col);
            if !free || tip.neighbours(rows, cols).filter(|at| grid.get(at.row, at.col)).count() > 1
            {
                break;
            }
            grid.set(tip.row, tip.col, true);
            cells.push(tip);
            grew = true;
        }
    }
    grid
}
