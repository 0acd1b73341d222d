use std::ops::Range;

use crate::internal::{set_bits, with_cpu_features};
use crate::{BitGrid, Cell};

/// A stretch of filled cells in one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// The row.
    pub row: usize,
    /// The first column.
    pub start: usize,
    /// The column after the last.
    pub end: usize,
}

impl Run {
    /// The run's cells, from the left.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.start..self.end).map(move |col| Cell::new(self.row, col))
    }
}

impl BitGrid {
    /// The maximal runs of filled cells, in reading order.
    pub fn runs(&self) -> impl Iterator<Item = Run> + '_ {
        (0..self.rows).flat_map(move |row| {
            let mut edges = (0..self.words_per_row()).flat_map(move |index| {
                let carried = if index > 0 { self.word(row, index - 1) >> 63 } else { 0 };
                let word = self.word(row, index);
                set_bits(word ^ (word << 1 | carried)).map(move |bit| index * 64 + bit)
            });
            std::iter::from_fn(move || Some(Run { row, start: edges.next()?, end: edges.next()? }))
        })
    }
}

/// A choice of a grid's runs, each marked by one bit on the empty cell after its end.
///
/// The marks left of a cell number its run, so runs need no other storage.
#[derive(Clone, Debug)]
pub struct RunEnds(BitGrid);

impl RunEnds {
    /// Every run.
    pub fn all(grid: &BitGrid) -> Self {
        Self::containing(grid, BitGrid::default(), |_, _| u64::MAX)
    }

    /// The runs that touch another run. The rest are whole components by themselves.
    ///
    /// The memory of `spare`, any grid, is reused.
    pub fn touching(grid: &BitGrid, spare: BitGrid) -> Self {
        Self::containing(
            grid,
            spare,
            #[inline(always)]
            |row, index| {
                let above = if row > 0 { grid.word(row - 1, index) } else { 0 };
                above | if row + 1 < grid.rows { grid.word(row + 1, index) } else { 0 }
            },
        )
    }

    /// Adding any of a run's bits to the run carries one bit out past its end.
    #[inline(always)]
    fn containing(grid: &BitGrid, spare: BitGrid, chosen: impl Fn(usize, usize) -> u64) -> Self {
        let mut ends = spare.recycled(grid.rows, grid.cols);
        for row in 0..grid.rows {
            let mut carry = false;
            for index in 0..grid.words_per_row() {
                let word = grid.word(row, index);
                let sum;
                (sum, carry) = word.carrying_add(word & chosen(row, index), carry);
                ends.fill_word(row, index, sum & !word);
            }
        }
        Self(ends)
    }

    /// The marks that line up with [`BitGrid::word`].
    #[inline(always)]
    pub fn word(&self, row: usize, index: usize) -> u64 {
        self.0.word(row, index)
    }

    /// The number of chosen runs in `row`.
    #[inline(always)]
    pub fn count_in_row(&self, row: usize) -> usize {
        let mut count = 0;
        for index in 0..self.0.words_per_row() {
            count += self.word(row, index).count_ones() as usize;
        }
        count
    }

    /// The number of chosen runs in `rows`.
    pub fn count(&self, rows: Range<usize>) -> usize {
        with_cpu_features(
            #[inline(always)]
            || {
                let mut count = 0;
                for row in rows {
                    count += self.count_in_row(row);
                }
                count
            },
        )
    }

    /// Gives up the memory, for reuse as a `spare`.
    pub fn into_spare(self) -> BitGrid {
        self.0.recycled(0, 0)
    }
}
