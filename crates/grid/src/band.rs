use std::ops::Range;

use crate::bit_grid::{BitGrid, low_bits};

/// Some rows of a [`BitGrid`], borrowed so that each thread can rewrite its own.
#[derive(Debug)]
pub struct Band<'a> {
    rows: Range<usize>,
    cols: usize,
    stride: usize,
    words: &'a mut [u64],
}

impl BitGrid {
    /// Splits the grid into bands of `height` rows.
    ///
    /// # Panics
    /// Unless `height` is a positive multiple of 64, so that no two bands share a word.
    #[doc(hidden)]
    pub fn bands_mut(&mut self, height: usize) -> impl Iterator<Item = Band<'_>> {
        assert!(height.is_multiple_of(64), "bands are a multiple of 64 rows high");
        let Self { rows, cols, stride, .. } = *self;
        self.words.chunks_mut(height * stride / 64).enumerate().map(move |(band, words)| Band {
            rows: band * height..rows.min((band + 1) * height),
            cols,
            stride,
            words,
        })
    }
}

impl Band<'_> {
    /// The grid's rows that are in this band.
    pub fn rows(&self) -> Range<usize> {
        self.rows.clone()
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// As [`BitGrid::word`].
    #[inline(always)]
    pub fn word(&self, row: usize, index: usize) -> u64 {
        let bit = (row - self.rows.start) * self.stride;
        self.words[bit / 64 + index] >> (bit % 64) & low_bits(self.stride)
    }

    /// Replaces a word. `bits` must not reach past the last column.
    #[inline(always)]
    pub fn set_word(&mut self, row: usize, index: usize, bits: u64) {
        let bit = (row - self.rows.start) * self.stride;
        self.words[bit / 64 + index] ^= (self.word(row, index) ^ bits) << (bit % 64);
    }
}
