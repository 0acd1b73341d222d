//! Shapes made of many separate pieces.

use gridfall_grid::BitGrid;

use super::{Canvas, empty};

/// Cells filled independently, at the canvas's density or else at a random one.
pub fn noise(canvas: &mut Canvas<'_>) -> BitGrid {
    let density = canvas.density.unwrap_or_else(|| canvas.between(10, 75));
    BitGrid::from_fn(canvas.rows, canvas.cols, |_, _| canvas.chance(density))
}

/// Rectangles of height 1 that never touch.
pub fn bars(canvas: &mut Canvas<'_>) -> BitGrid {
    let mut grid = empty(canvas);
    let longest = canvas.between(1, canvas.cols.min(40));
    let widest_gap = canvas.between(1, longest);
    for row in 0..canvas.rows {
        let mut col = canvas.between(0, widest_gap);
        while col < canvas.cols {
            let end = col + canvas.between(1, longest);
            while col < end.min(canvas.cols) && !grid.get(row.wrapping_sub(1), col) {
                grid.set(row, col, true);
                col += 1;
            }
            col += canvas.between(1, widest_gap);
        }
    }
    grid
}

/// Long shelves on every second or third row.
pub fn shelves(canvas: &mut Canvas<'_>) -> BitGrid {
    let mut grid = empty(canvas);
    let mut row = 0;
    while row < canvas.rows {
        let mut col = canvas.between(0, canvas.cols / 8);
        while col < canvas.cols {
            let end = col + canvas.between(1, canvas.cols / 2);
            grid.set_rect(row..row + 1, col..end, true);
            col = end + canvas.between(1, 4);
        }
        row += canvas.between(2, 3);
    }
    grid
}

/// Overlapping discs.
pub fn blobs(canvas: &mut Canvas<'_>) -> BitGrid {
    let mut grid = empty(canvas);
    let largest = (canvas.rows.min(canvas.cols) / 6).clamp(1, 16);
    for _ in 0..=canvas.rows * canvas.cols / (3 * (largest + 1).pow(2)) {
        let (top, middle) =
            (canvas.between(0, canvas.rows - 1), canvas.between(0, canvas.cols - 1));
        let radius = canvas.between(0, largest);
        for step in 0..=2 * radius {
            let reach = (radius.pow(2) + radius - step.abs_diff(radius).pow(2)).isqrt();
            let row = (top + step).saturating_sub(radius);
            grid.set_rect(row..row + 1, middle.saturating_sub(reach)..middle + reach + 1, true);
        }
    }
    grid
}

/// Towers of blocks in the top third, with nothing below them.
pub fn towers(canvas: &mut Canvas<'_>) -> BitGrid {
    let mut grid = empty(canvas);
    let mut col = 0;
    while col < canvas.cols {
        let width = canvas.between(1, 4);
        let bottom = canvas.between(1, canvas.rows / 3);
        let mut row = 0;
        while row < bottom {
            let end = bottom.min(row + canvas.between(1, 5));
            grid.set_rect(row..end, col..col + width, true);
            row = end + canvas.between(1, 2);
        }
        col += width + 1;
    }
    grid
}
