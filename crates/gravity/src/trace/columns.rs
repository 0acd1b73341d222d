//! Cells never pass each other in a column. So its n-th cell at the start is its n-th at the end.

use gridfall_grid::{BitGrid, Cell};

/// Both grids, transposed.
pub struct Columns {
    start: BitGrid,
    end: BitGrid,
    cursors: Vec<Cursor>,
}

/// How far down one column the questions have come.
#[derive(Clone, Copy, Default)]
struct Cursor {
    /// The first word of the start that is not counted, and the cells before it.
    start: (u32, u32),
    /// The same for the end.
    end: (u32, u32),
}

impl Columns {
    pub fn new(start: &BitGrid, end: &BitGrid) -> Self {
        Self {
            start: start.transposed(),
            end: end.transposed(),
            cursors: vec![Cursor::default(); start.cols()],
        }
    }

    /// How far a filled cell falls. In each column, the cells must be asked about from the top down.
    #[inline(always)]
    pub fn drop_of(&mut self, Cell { row, col }: Cell) -> usize {
        let Cursor { start, end } = &mut self.cursors[col];
        while (start.0 as usize) < row / 64 {
            *start = (start.0 + 1, start.1 + self.start.word(col, start.0 as usize).count_ones());
        }
        let rank =
            start.1 + (self.start.word(col, row / 64) & !(u64::MAX << (row % 64))).count_ones();
        loop {
            let word = self.end.word(col, end.0 as usize);
            if rank < end.1 + word.count_ones() {
                return 64 * end.0 as usize + nth_set_bit(word, rank - end.1) - row;
            }
            *end = (end.0 + 1, end.1 + word.count_ones());
        }
    }

    /// The next filled cell below this one, at the start.
    #[inline(always)]
    pub fn next_below(&self, Cell { row, col }: Cell) -> Option<Cell> {
        let (mut index, mut cells) = (row / 64, self.start.word(col, row / 64) & !1 << (row % 64));
        while cells == 0 {
            index += 1;
            cells = (index < self.start.words_per_row()).then(|| self.start.word(col, index))?;
        }
        Some(Cell::new(64 * index + cells.trailing_zeros() as usize, col))
    }
}

/// A binary search for the place that has `rank` set bits below it.
#[inline(always)]
fn nth_set_bit(word: u64, rank: u32) -> usize {
    [32, 16, 8, 4, 2, 1].into_iter().fold(0, |place, step| {
        place + step * usize::from((word & !(u64::MAX << (place + step))).count_ones() <= rank)
    })
}
