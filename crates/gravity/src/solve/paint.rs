//! Draws each column as it is after the fall.
//!
//! All filled cells between two labelled runs end up stacked on the lower run. So each labelled
//! run ends one stretch of filled cells, at its foot's new row, and the floor ends the last one.
//! This is column 1 of the example in `link`, where `drop[a] = 3` and `drop[b] = 1`:
//!
//! ```text
//!  run     foot's row    filled cells since the last run    stretch
//!   a      1 + 3 = 4          1, which is a                 row 3
//!   b      5 + 1 = 6          2, which are o and b          rows 4 and 5
//!  floor       6              0                             none
//! ```

use std::hint::select_unpredictable;
use std::ops::Range;

use gridfall_grid::internal::{Band, RunEnds, set_bits, with_cpu_features};

use super::column::Word;
use super::graph::Piece;

/// Replaces each column of `band`, which is part of the transposed grid.
pub fn paint(mut band: Band<'_>, feet: &RunEnds, labels: &[u32], pieces: &[Piece]) {
    with_cpu_features(
        #[inline(always)]
        || {
            let (height, words) = (band.cols(), band.cols() / 64 + 1);
            // The column on the left, before and after the fall.
            let (mut left, mut left_result) = (vec![Word::default(); words], vec![0; words]);
            let (mut fill_toggles, mut copy_toggles) = (vec![0; words], vec![0; words]);
            let mut run = 0;
            for col in band.rows() {
                // The rows to fill, and the rows to copy from the left column's result.
                let mut fill = PrefixXor::new(&mut fill_toggles);
                let mut copy = PrefixXor::new(&mut copy_toggles);
                // `filled` counts the cells above this word, and `painted` those that are drawn.
                let (mut filled, mut painted, mut new_foot) = (0, 0, 0);
                for (index, left) in left.iter_mut().enumerate() {
                    let word = Word { cells: band.word(col, index), feet: feet.word(col, index) };
                    let after_fall = |foot, run: usize| {
                        index * 64 + foot + pieces[labels[run] as usize].drop() as usize
                    };
                    let (visited, skipped) = word.visited_and_skipped(*left);
                    for foot in set_bits(visited) {
                        let above = (filled + word.filled_above(foot)) as usize;
                        new_foot = after_fall(foot, run);
                        fill.add(new_foot - (above - painted)..new_foot);
                        (painted, run) = (above, run + 1);
                    }
                    if skipped != 0 {
                        let last_foot = skipped.ilog2() as usize;
                        run += skipped.count_ones() as usize;
                        copy.add(new_foot..after_fall(last_foot, run - 1));
                        painted = (filled + word.filled_above(last_foot)) as usize;
                    }
                    (*left, filled) = (word, filled + word.cells.count_ones());
                }
                fill.add(height - (filled as usize - painted)..height);

                let drawn = left_result.iter_mut().zip(fill.finish().zip(copy.finish()));
                for (index, (result, (filled, copied))) in drawn.enumerate() {
                    *result = filled | (*result & copied);
                    band.set_word(col, index, *result);
                }
            }
        },
    );
}

/// A difference array of bits. Each range toggles the bit at its start and at its end, and a
/// prefix XOR then sets every bit inside a range. Ranges must come in order, and not overlap.
struct PrefixXor<'a> {
    toggles: &'a mut [u64],
    /// The word that was toggled last.
    index: usize,
    /// A copy of `toggles[index]`, so that no toggle waits for a load.
    word: u64,
}

impl<'a> PrefixXor<'a> {
    #[inline(always)]
    fn new(toggles: &'a mut [u64]) -> Self {
        Self { toggles, index: 0, word: 0 }
    }

    #[inline(always)]
    fn add(&mut self, range: Range<usize>) {
        for bit in [range.start, range.end] {
            let so_far = select_unpredictable(bit / 64 == self.index, self.word, 0);
            (self.index, self.word) = (bit / 64, so_far ^ 1 << (bit % 64));
            self.toggles[self.index] = self.word;
        }
    }

    /// The words with every range set. It clears the toggles for the next column.
    #[inline(always)]
    fn finish(self) -> impl Iterator<Item = u64> {
        // All ones if the word before ended inside a range.
        let mut inside = 0;
        self.toggles.iter_mut().map(
            #[inline(always)]
            move |toggles| {
                let shifts = [1, 2, 4, 8, 16, 32].into_iter();
                let bits =
                    shifts.fold(std::mem::take(toggles), |bits, by| bits ^ bits << by) ^ inside;
                inside = (bits as i64 >> 63) as u64;
                bits
            },
        )
    }
}
