use crate::bit_grid::{count_ones, set_bits};
use crate::cpu::with_cpu_features;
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
        let mut ends = Self(BitGrid::new(grid.rows, grid.cols));
        with_cpu_features(
            #[inline(always)]
            || {
                for row in 0..grid.rows {
                    ends.choose(grid, row, grid.row_words(row));
                }
            },
        );
        ends
    }

    /// The runs that touch another run. The rest are whole components by themselves.
    ///
    /// The grid may be part of a larger one. `goes_on` says whether that goes on above the first row
    /// and below the last. There, any run may touch another.
    pub fn touching(grid: &BitGrid, goes_on: [bool; 2]) -> Self {
        let mut ends = Self(BitGrid::new(grid.rows, grid.cols));
        with_cpu_features(
            #[inline(always)]
            || {
                for row in 0..grid.rows {
                    let above = row.checked_sub(1).or(goes_on[0].then_some(row));
                    let below =
                        Some(row + 1).filter(|&it| it < grid.rows).or(goes_on[1].then_some(row));
                    if let Some((one, other)) = above.or(below).zip(below.or(above)) {
                        let beside = grid.row_words(one).zip(grid.row_words(other));
                        ends.choose(grid, row, beside.map(|(one, other)| one | other));
                    }
                }
            },
        );
        ends
    }

    /// Marks the runs of `row` that have a cell in `chosen`. Adding any of a run's bits to the run
    /// carries one bit out past its end.
    #[inline(always)]
    fn choose(&mut self, grid: &BitGrid, row: usize, chosen: impl Iterator<Item = u64>) {
        let mut carry = false;
        let ends = grid.row_words(row).zip(chosen).map(|(cells, chosen)| {
            let sum;
            (sum, carry) = cells.carrying_add(cells & chosen, carry);
            sum & !cells
        });
        self.0.set_row_words(row, ends);
    }

    /// The marks that line up with [`BitGrid::row_words`].
    #[inline(always)]
    pub fn row_words(&self, row: usize) -> impl ExactSizeIterator<Item = u64> + '_ {
        self.0.row_words(row)
    }

    /// The number of chosen runs in `row`.
    #[inline(always)]
    pub fn count_in_row(&self, row: usize) -> usize {
        count_ones(self.row_words(row))
    }

    /// The number of chosen runs.
    pub fn count(&self) -> usize {
        self.0.count()
    }
}
