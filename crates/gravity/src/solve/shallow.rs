//! Grids with few rows, by playing the fall one row at a time.
//!
//! The graph pays for every column, and here a column is only a few cells. But there are also only
//! a few moments, and each takes one pass over the grid, 64 cells at a time.
//!
//! Falling pieces all move together, so they are kept where they started, and two of their cells
//! that touch are one piece. At each moment, a flood fill from the cells that would enter a stopped
//! cell finds the pieces that stop.

use gridfall_grid::BitGrid;
use gridfall_grid::internal::with_cpu_features;

pub fn settle(mut falling: BitGrid) -> BitGrid {
    let (rows, words) = (falling.rows(), falling.words_per_row());
    let mut stopped = BitGrid::new(rows, falling.cols());
    with_cpu_features(
        #[inline(always)]
        || {
            let mut seeds = vec![Seed::default(); 8];
            // The rows from `top` down hold all stopped cells, and those above `bottom` all falling ones.
            let (mut top, mut bottom) = (rows, rows);
            for fallen in 0..rows {
                let is_empty =
                    |grid: &BitGrid, row| (0..words).all(|index| grid.word(row, index) == 0);
                while bottom > 0 && is_empty(&falling, bottom - 1) {
                    bottom -= 1;
                }
                for row in (0..bottom).rev() {
                    while top > 0 && !is_empty(&stopped, top - 1) {
                        top -= 1;
                    }
                    if row + fallen + 1 < top {
                        break;
                    }
                    let is_on_floor = row + fallen + 1 == rows;
                    for index in 0..words {
                        let bits = if is_on_floor {
                            u64::MAX
                        } else {
                            stopped.word(row + fallen + 1, index)
                        };
                        if falling.word(row, index) & bits != 0 {
                            seeds[0] = Seed { row, index, bits };
                            stop(&mut seeds, &mut falling, &mut stopped, fallen);
                        }
                    }
                }
            }
        },
    );
    stopped
}

/// Cells to flood from: a row at the start, a word in it, and some of its bits.
#[derive(Clone, Copy, Default)]
struct Seed {
    row: usize,
    index: usize,
    bits: u64,
}

/// Moves the pieces of `seeds[0]` to `stopped`, `fallen` rows lower. `seeds` is the flood's stack.
#[inline(always)]
fn stop(seeds: &mut Vec<Seed>, falling: &mut BitGrid, stopped: &mut BitGrid, fallen: usize) {
    let (last_row, last_index) = (falling.rows() - 1, falling.words_per_row() - 1);
    let mut count = 1;
    while count > 0 {
        count -= 1;
        let Seed { row, index, bits } = seeds[count];
        let cells = runs_with(bits, falling.word(row, index));
        falling.clear_word(row, index, cells);
        stopped.fill_word(row + fallen, index, cells);
        if seeds.len() < count + 4 {
            seeds.resize(2 * seeds.len(), Seed::default());
        }
        // Each seed is written, and counted only if it meets a cell: a branch would be a coin toss.
        let mut spread = |row, index, bits| {
            seeds[count] = Seed { row, index, bits };
            count += usize::from(falling.word(row, index) & bits != 0);
        };
        // At the top or the bottom, this is the same row again, where the cells are gone.
        spread(row.saturating_sub(1), index, cells);
        spread(last_row.min(row + 1), index, cells);
        if cells & 1 != 0 && index > 0 {
            spread(row, index - 1, 1 << 63);
        }
        if cells >> 63 != 0 && index < last_index {
            spread(row, index + 1, 1);
        }
    }
}

/// The runs of `cells` that hold one of `seeds`. Each step doubles the distance that is covered.
#[inline(always)]
fn runs_with(seeds: u64, cells: u64) -> u64 {
    let (mut found, mut open_up, mut open_down) = (seeds & cells, cells, cells);
    for step in [1, 2, 4, 8, 16, 32] {
        found |= found << step & open_up | found >> step & open_down;
        (open_up, open_down) = (open_up & open_up << step, open_down & open_down >> step);
    }
    found
}
