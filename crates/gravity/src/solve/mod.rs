//! Drops are shortest paths from the floor.
//!
//! Where piece `a` is next above piece `b` in a column, with `gap` empty cells between them,
//! `drop[a] ≤ drop[b] + gap`, and each piece falls as far as all such edges allow:
//!
//! ```text
//! a a .     drop[floor] = 0
//! . . .     drop[b] = drop[floor] + 1                        = 1
//! . b b     drop[a] = min(drop[floor] + 3, drop[b] + 1)      = 2
//! . . .
//! ```
//!
//! The grid is transposed, so that a column is a row of bits. A vertical run that touches no other
//! is a whole piece and simply lands on whatever is below, so it stays out of the graph: only the
//! empty cells count towards a gap.
//!
//! The steps are: label the runs, [`link`](mod@link) them into a [`graph`], run [`dijkstra`], and
//! [`paint`](mod@paint) the result. `link`, `graph` and `paint` follow one small example from start
//! to end. Each thread takes these steps on a [`strip`] of columns. A wide grid with few rows goes
//! to [`shallow`] instead.

mod dijkstra;
mod graph;
mod link;
mod paint;
mod queue;
mod scratch;
mod shallow;
mod strip;
pub mod threads;

use gridfall_grid::BitGrid;

pub use self::scratch::Scratch;
pub use self::strip::Strip;
use self::strip::reconcile;
use self::threads::map;

/// A wide grid with so few rows is quicker to play than to link.
const SHALLOW_ROWS: usize = 63;
/// With fewer cells than this for each, threads cost more than they save.
const CELLS_WORTH_A_THREAD: usize = 400_000;

/// The grid after every piece has come to rest.
///
/// Time and memory are close to linear in the number of cells. Large grids use several threads:
/// those of the rayon pool that the call is made in, or else a pool of this crate's own.
///
/// # Panics
/// If the grid has more than 2³⁰ cells.
pub fn solve(grid: &BitGrid) -> BitGrid {
    settle(grid.clone())
}

/// [`solve`] for a grid that is no longer needed, whose memory it reuses.
///
/// # Panics
/// If the grid has more than 2³⁰ cells.
pub fn settle(grid: BitGrid) -> BitGrid {
    let strips = strip_count(&grid);
    if grid.rows() <= 1 || grid.cols() == 0 {
        grid
    } else if grid.rows() <= SHALLOW_ROWS && grid.cols() >= 4 * grid.rows().max(16) {
        shallow::settle(grid)
    } else {
        settle_in_strips(grid, strips)
    }
}

/// The strips that are worth making.
pub fn strip_count(grid: &BitGrid) -> usize {
    assert!(grid.rows() * grid.cols() <= 1 << 30, "the grid has more than 2^30 cells");
    match grid.rows() * grid.cols() / CELLS_WORTH_A_THREAD {
        0 | 1 => 1,
        worth => worth.min(threads::available()),
    }
}

fn settle_in_strips(mut grid: BitGrid, count: usize) -> BitGrid {
    let painted = find_drops(&grid, count, |strips| {
        map(strips, |strip| (strip.own_columns.start, strip.paint()))
    });
    for (first, columns) in painted {
        grid.set_columns(first, &columns);
    }
    grid
}

/// Gives `finish` up to `count` strips, from the left, in which each labelled run has its drop.
pub fn find_drops<R>(grid: &BitGrid, count: usize, finish: impl FnOnce(Vec<Strip<'_>>) -> R) -> R {
    // A strip starts at a word's first bit.
    let (cols, width) = (grid.cols(), grid.cols().div_ceil(count).max(1).next_multiple_of(64));
    let mut scratches = Vec::from_iter((0..count).map(|_| Scratch::default()));
    let parts = (0..cols).step_by(width).zip(&mut scratches);
    let mut strips = map(parts.collect(), |(first, scratch)| {
        Strip::solve(grid, first..cols.min(first + width), scratch)
    });
    reconcile(&mut strips);
    finish(strips)
}

#[cfg(test)]
mod tests {
    use gridfall_harness::{Problem, Request};
    use gridfall_problems::Gravity;

    use super::*;
    use crate::trace::pieces_in_strips;

    #[test]
    fn any_number_of_strips_gives_the_naive_answer() {
        for (seed, (shape, _)) in (0..).zip(Gravity::shapes().into_iter().cycle().take(90)) {
            for (rows, cols) in [(70, 65), (9, 129), (30, 200), (3, 320), (150, 193)] {
                let request = Request::new(shape, rows, cols, seed);
                let grid = Gravity::generate(&Gravity::JUDGES[0], &request).unwrap();
                let expected = crate::naive::solve(&grid);
                for strips in 2..=5 {
                    let settled = settle_in_strips(grid.clone(), strips);
                    assert_eq!(settled, expected, "{request:?} in {strips} strips");
                    assert_eq!(pieces_in_strips(&grid, strips), pieces_in_strips(&grid, 1));
                }
            }
        }
    }
}
