//! Shapes whose pieces hold one another, so that no order of dropping them one by one is right.

use gridfall_grid::BitGrid;

use super::{Canvas, empty};

const HOOK_HEIGHT: usize = 5;
const HOOK_PITCH: usize = 4;

/// Rings inside rings, above some empty rows.
pub fn rings(canvas: &mut Canvas<'_>) -> BitGrid {
    let (rows, cols) = (canvas.rows - canvas.between(0, canvas.rows / 8), canvas.cols);
    let period = canvas.between(2, 3);
    BitGrid::from_fn(canvas.rows, cols, |row, col| {
        row < rows && row.min(col).min(rows - 1 - row).min(cols - 1 - col) % period == 0
    })
}

/// One piece that winds inwards, above some empty rows.
pub fn spiral(canvas: &mut Canvas<'_>) -> BitGrid {
    let mut grid = empty(canvas);
    let (mut bottom, mut right) = (canvas.rows - canvas.between(0, canvas.rows / 4), canvas.cols);
    let mut corner = 0;
    while corner < bottom.min(right) {
        grid.set_rect(corner..corner + 1, corner.saturating_sub(1)..right, true);
        grid.set_rect(corner..bottom, right - 1..right, true);
        if corner + 2 < bottom.min(right) {
            grid.set_rect(bottom - 1..bottom, corner..right, true);
            grid.set_rect(corner + 2..bottom, corner..corner + 1, true);
        }
        (corner, bottom, right) = (corner + 2, bottom.saturating_sub(2), right.saturating_sub(2));
    }
    grid
}

/// Bands of hooks, each band with one leg that reaches towards the band below.
pub fn hooks(canvas: &mut Canvas<'_>) -> BitGrid {
    let mut grid = empty(canvas);
    let mut top = 0;
    while top < canvas.rows {
        let next = top + HOOK_HEIGHT + canvas.between(1, 6);
        draw_hooks(&mut grid, top, canvas.between(0, canvas.cols - 1), next - 1);
        top = next;
    }
    grid
}

/// One band of hooks along the top, which hangs in both directions from one with a leg.
pub fn chain(canvas: &mut Canvas<'_>) -> BitGrid {
    let mut grid = empty(canvas);
    let leg = canvas.between(canvas.cols / 3, canvas.cols * 2 / 3);
    draw_hooks(&mut grid, 0, leg, canvas.rows - 1);
    grid
}

/// ```text
/// ###.###.###     Each hook has one row of play against the next.
/// #...#...#..
/// #.###.###.#
/// #...#...#..
/// ###.###.###
/// ....#......
/// ```
fn draw_hooks(grid: &mut BitGrid, top: usize, leg_near: usize, leg_end: usize) {
    for spine in (0..grid.cols()).step_by(HOOK_PITCH) {
        grid.set_rect(top..top + HOOK_HEIGHT, spine..spine + 1, true);
        grid.set_rect(top..top + 1, spine..spine + 3, true);
        grid.set_rect(top + 2..top + 3, spine.saturating_sub(2)..spine, true);
        grid.set_rect(top + 4..top + 5, spine..spine + 3, true);
    }
    let leg = leg_near / HOOK_PITCH * HOOK_PITCH;
    grid.set_rect(top..leg_end, leg..leg + 1, true);
}

/// Chains that hang from a gallows, so that every link is held by the one above.
///
/// ```text
/// #######
/// #.#....
/// #.#.###
/// #.#...#
/// #.###.#
/// #.....#
/// #.###.#
/// #.#...#
/// ```
pub fn links(canvas: &mut Canvas<'_>) -> BitGrid {
    let mut grid = empty(canvas);
    for post in (0..canvas.cols).step_by(8) {
        grid.set_rect(0..canvas.rows, post..post + 1, true);
        grid.set_rect(0..1, post..post + 7, true);
        grid.set_rect(0..5, post + 2..post + 3, true);
        grid.set_rect(4..5, post + 2..post + 5, true);
        let length = canvas.between(canvas.rows / 2, canvas.rows * 3 / 4);
        for (link, top) in (2..length.saturating_sub(6)).step_by(4).enumerate() {
            let (spine, arm) =
                if link % 2 == 0 { (post + 6, post + 4) } else { (post + 2, post + 2) };
            grid.set_rect(top..top + 7, spine..spine + 1, true);
            grid.set_rect(top..top + 1, arm..arm + 3, true);
            grid.set_rect(top + 6..top + 7, arm..arm + 3, true);
        }
    }
    grid
}
