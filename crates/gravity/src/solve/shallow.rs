//! Grids with few rows, by playing the fall one row at a time.
//!
//! The graph pays for every column, and here a column is only a few cells. But there are also only
//! a few moments, and each takes one pass over the grid, 64 cells at a time.
//!
//! Falling pieces all move together, so they are kept where they started, and two of their cells
//! that touch are one piece. At each moment, a flood fill from the cells that would enter a stopped
//! cell finds the pieces that stop.

use std::hint::select_unpredictable;

use gridfall_grid::BitGrid;
use gridfall_grid::internal::with_cpu_features;

/// The row below the last one.
const FLOOR: u64 = u64::MAX;
/// The words that are searched for seeds before each flood. It keeps the waves in the cache.
const BATCH: usize = 256;

/// `grid` has at least 64 columns.
pub fn settle(mut grid: BitGrid) -> BitGrid {
    let (rows, width) = (grid.rows(), grid.words_per_row());
    let mut settled = BitGrid::new(rows, grid.cols());
    let (falling, stopped) = (grid.words_mut(), settled.words_mut());
    with_cpu_features(
        #[inline(always)]
        move || {
            let mut flood =
                Flood { width, wave: vec![Seed::default(); BATCH], next_wave: Vec::new() };
            // The words before `bottom` hold all falling cells, and those from `top` on all stopped ones.
            let (mut bottom, mut top) = (falling.len(), stopped.len());
            for fallen in (0..rows).map(|rows| rows * width) {
                bottom = falling[..bottom]
                    .iter()
                    .rposition(|&cells| cells != 0)
                    .map_or(0, |last| last + 1);
                top = stopped[..top].iter().position(|&cells| cells != 0).unwrap_or(top);
                for first in (top.saturating_sub(fallen + width)..bottom).step_by(BATCH) {
                    let mut count = 0;
                    for (index, cells) in (first..).zip(&falling[first..bottom.min(first + BATCH)])
                    {
                        let below =
                            stopped.get(index + fallen + width).map_or(FLOOR, |&cells| cells);
                        flood.wave[count] = Seed { index, bits: below };
                        count += usize::from(cells & below != 0);
                    }
                    flood.stop(count, falling, &mut stopped[fallen..]);
                }
            }
        },
    );
    settled
}

/// Cells to flood from: a word of the falling cells, and some of its bits.
#[derive(Clone, Copy, Default)]
struct Seed {
    index: usize,
    bits: u64,
}

/// A breadth-first flood fill. The seeds of one wave seldom wait for each other's results.
struct Flood {
    /// The words in a row.
    width: usize,
    wave: Vec<Seed>,
    next_wave: Vec<Seed>,
}

impl Flood {
    /// Moves the pieces of the wave's first `count` seeds from `falling` to `stopped`.
    #[inline(always)]
    fn stop(&mut self, mut count: usize, falling: &mut [u64], stopped: &mut [u64]) {
        while count > 0 {
            let room = self.next_wave.len().max(4 * count).max(BATCH);
            self.next_wave.resize(room, Seed::default());
            let (wave, next_wave) = (&self.wave[..count], &mut self.next_wave[..]);
            count = 0;
            for &Seed { index, bits } in wave {
                let cells = runs_with(bits, falling[index]);
                falling[index] ^= cells;
                stopped[index] |= cells;
                // Each seed is written, and counted only if it meets a cell: a branch would be a
                // coin toss. Past an edge it is this word again, where the cells are gone.
                let mut spread = |next: usize, bits| {
                    let next = select_unpredictable(next < falling.len(), next, index);
                    next_wave[count] = Seed { index: next, bits };
                    count += usize::from(falling[next] & bits != 0);
                };
                spread(index.wrapping_sub(self.width), cells);
                spread(index + self.width, cells);
                // A row's last bit is always empty, so no piece wraps round.
                if cells & 1 != 0 && index > 0 {
                    spread(index - 1, 1 << 63);
                }
                if cells >> 63 != 0 {
                    spread(index + 1, 1);
                }
            }
            std::mem::swap(&mut self.wave, &mut self.next_wave);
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
