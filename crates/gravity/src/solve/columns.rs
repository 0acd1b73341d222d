//! The two passes down each column: finding what rests on what, and drawing the result.
//!
//! A run's foot is the cell just below it.

use std::hint::select_unpredictable;
use std::ops::Range;

use gridfall_grid::{Band, BitGrid, RunEnds, set_bits, with_cpu_features};

use super::graph::{Part, Piece};

#[derive(Clone, Copy)]
pub struct Columns<'a> {
    pub cells: &'a BitGrid,
    pub feet: &'a RunEnds,
}

impl Columns<'_> {
    /// Adds a bound for each two runs that follow one another in a column, and for the floor.
    pub fn link(self, strip: Range<usize>, labels: &[u32], part: &mut Part<'_>) {
        with_cpu_features(
            #[inline(always)]
            || {
                let mut run = 0;
                for col in strip {
                    let first_run = run;
                    let (mut above, mut empties_above, mut filled) = (0, 0, 0);
                    for index in 0..self.cells.words_per_row() {
                        let cells = self.cells.word(col, index);
                        for bit in set_bits(self.feet.word(col, index)) {
                            let empties =
                                (index * 64 + bit) as u32 - filled - count_below(cells, bit);
                            let piece = labels[run];
                            if run > first_run && piece != above {
                                part.add_bound(above, piece, empties - empties_above);
                            }
                            (above, empties_above, run) = (piece, empties, run + 1);
                        }
                        filled += cells.count_ones();
                    }
                    if run > first_run {
                        part.add_floor(above, self.cells.cols() as u32 - filled - empties_above);
                    }
                }
            },
        );
    }
}

/// Replaces each column of `band` by its state after the fall.
///
/// Between two labelled runs, all filled cells end up stacked on the lower one. So each run closes
/// one stretch of filled cells, and the floor closes the last.
pub fn paint(mut band: Band<'_>, feet: &RunEnds, labels: &[u32], pieces: &[Piece]) {
    with_cpu_features(
        #[inline(always)]
        || {
            let height = band.cols();
            let mut edges = vec![0; height / 64 + 1];
            let mut run = 0;
            for col in band.rows() {
                let mut pen = Pen { edges: &mut edges, index: 0, word: 0 };
                let (mut filled, mut painted) = (0, 0);
                for index in 0..height / 64 + 1 {
                    let cells = band.word(col, index);
                    for bit in set_bits(feet.word(col, index)) {
                        let foot = index * 64 + bit + pieces[labels[run] as usize].drop() as usize;
                        let total = (filled + count_below(cells, bit)) as usize;
                        pen.toggle(foot - (total - painted));
                        pen.toggle(foot);
                        (painted, run) = (total, run + 1);
                    }
                    filled += cells.count_ones();
                }
                pen.toggle(height - (filled as usize - painted));
                pen.toggle(height);

                let mut inside = 0;
                for (index, edges) in edges.iter_mut().enumerate() {
                    let cells = prefix_xor(std::mem::take(edges)) ^ inside;
                    band.set_word(col, index, cells);
                    inside = (cells as i64 >> 63) as u64;
                }
            }
        },
    );
}

/// Toggles bits at rising positions. It keeps the current word, and so never waits for a load.
struct Pen<'a> {
    edges: &'a mut [u64],
    index: usize,
    word: u64,
}

impl Pen<'_> {
    #[inline(always)]
    fn toggle(&mut self, bit: usize) {
        self.word = select_unpredictable(bit / 64 == self.index, self.word, 0) ^ 1 << (bit % 64);
        self.index = bit / 64;
        self.edges[self.index] = self.word;
    }
}

#[inline(always)]
fn count_below(word: u64, bit: usize) -> u32 {
    (word & !(u64::MAX << bit)).count_ones()
}

/// Each bit becomes the parity of itself and all lower bits.
#[inline(always)]
fn prefix_xor(word: u64) -> u64 {
    [1, 2, 4, 8, 16, 32].into_iter().fold(word, |word, shift| word ^ word << shift)
}
