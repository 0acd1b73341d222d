use std::ops::Range;

use crate::BitGrid;
use crate::cpu::with_cpu_features;
use crate::narrow::Comb;

/// With rows this narrow, a block of 64×64 cells would be almost empty.
const NARROW_STRIDE: usize = 8;
/// The blocks of 64×64 cells that are transposed side by side, one in each lane of a vector.
const LANES: usize = 4;

impl BitGrid {
    /// The grid with rows and columns exchanged.
    pub fn transposed(&self) -> Self {
        self.columns_as_rows(0..self.cols)
    }
}

#[doc(hidden)]
impl BitGrid {
    /// Part of [`transposed`](Self::transposed). `cols` starts at a multiple of 64.
    pub fn columns_as_rows(&self, cols: Range<usize>) -> Self {
        let mut turned = Self::new(cols.len(), self.rows);
        self.transpose_onto(cols, &mut turned, 0);
        turned
    }

    /// The reverse of [`columns_as_rows`](Self::columns_as_rows), for the columns from `first` on.
    /// It empties the other columns in the last word.
    pub fn set_columns(&mut self, first: usize, turned: &Self) {
        turned.transpose_onto(0..turned.cols, self, first);
    }

    /// Column `cols.start` goes to the first row of `target`, and row 0 to its column `left`.
    fn transpose_onto(&self, cols: Range<usize>, target: &mut Self, left: usize) {
        let is_whole = (self.rows, self.cols) == (target.cols, target.rows);
        if is_whole && self.stride <= NARROW_STRIDE && self.rows >= 64 {
            self.gather_columns(target);
        } else if is_whole && target.stride <= NARROW_STRIDE && target.rows >= 64 {
            target.scatter_columns(self);
        } else {
            with_cpu_features(
                #[inline(always)]
                || self.transpose_by_blocks(cols, target, left),
            );
        }
    }

    #[inline(always)]
    fn transpose_by_blocks(&self, cols: Range<usize>, target: &mut Self, left: usize) {
        let mut blocks = [[0; LANES]; 64];
        for first in cols.clone().step_by(64 * LANES) {
            for top in (0..self.rows).step_by(64) {
                blocks[64.min(self.rows - top)..].fill([0; LANES]);
                for (lanes, row) in blocks.iter_mut().zip(top..self.rows) {
                    *lanes = self.words_from(row, first / 64);
                }
                transpose_blocks(&mut blocks);
                for (lane, first) in (0..LANES).zip((first..cols.end).step_by(64)) {
                    let words = blocks.iter().take(cols.end - first).map(|lanes| lanes[lane]);
                    target.set_downwards(first - cols.start, (left + top) / 64, words);
                }
            }
        }
    }

    /// Some words of `row`, from `index` on. Those past its end may hold anything.
    #[inline(always)]
    fn words_from(&self, row: usize, index: usize) -> [u64; LANES] {
        match self.words[row * self.stride / 64 + index..].first_chunk() {
            Some(&words) if self.stride >= 64 => words,
            _ => std::array::from_fn(|lane| self.word(row, (index + lane).min(self.cols / 64))),
        }
    }

    /// Replaces word `index` in each row from `top` on.
    #[inline(always)]
    fn set_downwards(&mut self, top: usize, index: usize, words: impl Iterator<Item = u64>) {
        if self.stride < 64 {
            (top..).zip(words).for_each(|(row, word)| self.set_narrow_row(row, word));
        } else {
            let (step, all) = (self.stride / 64, &mut self.words[..]);
            for (row, word) in (top..).zip(words) {
                all[row * step + index] = word;
            }
        }
    }

    /// Makes each column of this narrow grid a row of `wide`. 64 rows here take `stride` words.
    fn gather_columns(&self, wide: &mut Self) {
        let (comb, rows_in_word) = (Comb::new(self.stride), 64 / self.stride);
        for (index, words) in self.words.chunks(self.stride).enumerate() {
            for col in 0..self.cols {
                let parts = words.iter().map(|word| comb.gather(word >> col));
                wide.words[col * wide.stride / 64 + index] =
                    parts.rfold(0, |bits, part| bits << (rows_in_word % 64) | part);
            }
        }
    }

    /// The reverse of [`gather_columns`](Self::gather_columns).
    fn scatter_columns(&mut self, wide: &Self) {
        let (comb, rows_in_word) = (Comb::new(self.stride), 64 / self.stride);
        for (index, words) in self.words.chunks_mut(self.stride).enumerate() {
            words.fill(0);
            for col in 0..self.cols {
                let bits = wide.word(col, index);
                for (part, word) in words.iter_mut().enumerate() {
                    *word |= comb.scatter(bits >> (part * rows_in_word)) << col;
                }
            }
        }
    }
}

/// For `half` = 32, 16, … 1: in every square of side `2 * half`, exchange the top right quarter and
/// the bottom left one.
#[inline(always)]
fn transpose_blocks(blocks: &mut [[u64; LANES]; 64]) {
    let words = blocks.as_flattened_mut();
    // Above the pieces that have fallen, most blocks are empty.
    if words.iter().fold(0, |any, word| any | word) == 0 {
        return;
    }
    swap_corners::<32>(words);
    swap_corners::<16>(words);
    swap_corners::<8>(words);
    swap_corners::<4>(words);
    swap_corners::<2>(words);
    swap_corners::<1>(words);
}

/// In every square of side `2 * HALF`, exchanges the top right and bottom left quarters.
#[inline(always)]
fn swap_corners<const HALF: usize>(words: &mut [u64]) {
    let left_halves = u64::MAX / ((1 << HALF) + 1);
    for square in words.chunks_exact_mut(2 * HALF * LANES) {
        let (upper, lower) = square.split_at_mut(HALF * LANES);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let difference = (*upper >> HALF ^ *lower) & left_halves;
            *upper ^= difference << HALF;
            *lower ^= difference;
        }
    }
}
