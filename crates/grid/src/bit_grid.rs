use std::fmt;
use std::ops::Range;

use crate::cpu::with_cpu_features;

/// A place in a grid, counted from 0 at the top left. It displays counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Rows above this one.
    pub row: usize,
    /// Columns left of this one.
    pub col: usize,
}

impl Cell {
    /// The cell at `row`, `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The cell `distance` rows further down.
    pub const fn below(self, distance: usize) -> Self {
        Self::new(self.row + distance, self.col)
    }

    /// The cell's number in reading order, in a grid with `cols` columns.
    pub const fn index(self, cols: usize) -> usize {
        self.row * cols + self.col
    }

    /// The 4-neighbours inside a `rows` × `cols` grid, in reading order.
    pub fn neighbours(self, rows: usize, cols: usize) -> impl Iterator<Item = Self> {
        let Self { row, col } = self;
        [(row.wrapping_sub(1), col), (row, col.wrapping_sub(1)), (row, col + 1), (row + 1, col)]
            .into_iter()
            .filter(move |&(row, col)| row < rows && col < cols)
            .map(|(row, col)| Self::new(row, col))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row + 1, self.col + 1)
    }
}

/// A grid of filled and empty cells, in one to two bits a cell whatever its proportions.
// A row is read as words of 64 cells, with the leftmost cell in the lowest bit. Every row ends in
// at least one spare empty bit, so a run of filled cells always ends inside its row's words.
#[derive(Clone, PartialEq, Eq, Hash)]
#[must_use]
pub struct BitGrid {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    /// Bits from one row to the next: whole words, or a power of two where rows share a word.
    pub(crate) stride: usize,
    pub(crate) words: Vec<u64>,
}

impl BitGrid {
    /// An empty grid.
    pub fn new(rows: usize, cols: usize) -> Self {
        let stride = if cols < 64 { (cols + 1).next_power_of_two() } else { (cols / 64 + 1) * 64 };
        Self { rows, cols, stride, words: vec![0; (rows * stride).div_ceil(64)] }
    }

    /// A grid filled where `filled(row, col)` holds, which is called in reading order.
    pub fn from_fn(rows: usize, cols: usize, mut filled: impl FnMut(usize, usize) -> bool) -> Self {
        let mut grid = Self::new(rows, cols);
        for row in 0..rows {
            for first in (0..cols).step_by(64) {
                let bits = (first..cols.min(first + 64))
                    .fold(0, |bits, col| bits | u64::from(filled(row, col)) << (col - first));
                grid.fill_word(row, first / 64, bits);
            }
        }
        grid
    }

    /// A grid drawn in text, as in `["#.", "##"]`. Any character but `.` is a filled cell, and rows
    /// shorter than the longest end in empty ones.
    pub fn from_rows(rows: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let rows: Vec<Vec<char>> =
            rows.into_iter().map(|row| row.as_ref().chars().collect()).collect();
        let cols = rows.iter().map(Vec::len).max().unwrap_or(0);
        Self::from_fn(rows.len(), cols, |row, col| {
            rows[row].get(col).is_some_and(|&cell| cell != '.')
        })
    }

    /// The number of rows.
    #[inline(always)]
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    #[inline(always)]
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Whether a cell is filled. Cells outside the grid are empty.
    #[inline]
    pub fn get(&self, row: usize, col: usize) -> bool {
        row < self.rows && col < self.cols && self.word(row, col / 64) >> (col % 64) & 1 == 1
    }

    /// Fills or empties a cell.
    ///
    /// # Panics
    /// If the cell is outside the grid.
    #[inline]
    pub fn set(&mut self, row: usize, col: usize, filled: bool) {
        assert!(row < self.rows && col < self.cols, "cell outside the grid");
        let bit = row * self.stride + col;
        let word = &mut self.words[bit / 64];
        *word = *word & !(1 << (bit % 64)) | u64::from(filled) << (bit % 64);
    }

    /// Fills or empties the part of a rectangle that lies inside the grid.
    pub fn set_rect(&mut self, rows: Range<usize>, cols: Range<usize>, filled: bool) {
        for row in rows.start..rows.end.min(self.rows) {
            for col in cols.start..cols.end.min(self.cols) {
                self.set(row, col, filled);
            }
        }
    }

    /// The number of filled cells.
    pub fn count(&self) -> usize {
        with_cpu_features(
            #[inline(always)]
            || count_ones(self.words.iter().copied()),
        )
    }

    /// The filled cells, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.cells_of(self.words.iter().copied())
    }

    /// The cells in which two grids differ, in reading order.
    ///
    /// # Panics
    /// If their sizes differ.
    pub fn differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Cell> + 'a {
        assert_eq!((self.rows, self.cols), (other.rows, other.cols), "grids of different sizes");
        self.cells_of(self.words.iter().zip(&other.words).map(|(ours, theirs)| ours ^ theirs))
    }

    fn cells_of(&self, words: impl Iterator<Item = u64>) -> impl Iterator<Item = Cell> {
        let stride = self.stride;
        words
            .enumerate()
            .flat_map(|(index, word)| set_bits(word).map(move |bit| index * 64 + bit))
            .map(move |bit| Cell::new(bit / stride, bit % stride))
    }
}

/// Whole words, for gridfall's own crates. These may change in any release.
#[doc(hidden)]
impl BitGrid {
    /// The number of words in a row, the spare bit included.
    #[inline(always)]
    pub fn words_per_row(&self) -> usize {
        self.cols / 64 + 1
    }

    /// The cells of `row` from column `64 * index` on. Both must be in range.
    #[inline(always)]
    pub fn word(&self, row: usize, index: usize) -> u64 {
        let bit = row * self.stride;
        self.words[bit / 64 + index] >> (bit % 64) & low_bits(self.stride)
    }

    /// Each [`word`](Self::word) of `row`, from the left.
    #[inline(always)]
    pub fn row_words(&self, row: usize) -> impl ExactSizeIterator<Item = u64> + '_ {
        let (bit, mask) = (row * self.stride, low_bits(self.stride));
        self.words[bit / 64..][..self.words_per_row()]
            .iter()
            .map(move |word| word >> (bit % 64) & mask)
    }

    /// The words of every row, one row after the other.
    ///
    /// # Panics
    /// If the grid is so narrow that rows share a word.
    pub fn words_mut(&mut self) -> &mut [u64] {
        assert!(self.stride >= 64, "rows share a word");
        &mut self.words
    }

    /// Replaces the words of `row`, which must not pass the last column.
    #[inline(always)]
    pub fn set_row_words(&mut self, row: usize, mut words: impl Iterator<Item = u64>) {
        if self.stride < 64 {
            self.set_narrow_row(row, words.next().unwrap_or(0));
        } else {
            let old = &mut self.words[row * self.stride / 64..][..self.stride / 64];
            for (old, new) in old.iter_mut().zip(words) {
                *old = new;
            }
        }
    }

    /// Replaces a row that shares its word with others.
    #[inline(always)]
    pub(crate) fn set_narrow_row(&mut self, row: usize, cells: u64) {
        self.clear_word(row, 0, low_bits(self.stride));
        self.fill_word(row, 0, cells);
    }

    /// Fills the cells of [`word(row, index)`](Self::word) that are set in `bits`, which must not
    /// pass the last column.
    #[inline(always)]
    pub fn fill_word(&mut self, row: usize, index: usize, bits: u64) {
        let bit = row * self.stride;
        self.words[bit / 64 + index] |= bits << (bit % 64);
    }

    /// As [`fill_word`](Self::fill_word), but empties the cells.
    #[inline(always)]
    pub fn clear_word(&mut self, row: usize, index: usize, bits: u64) {
        let bit = row * self.stride;
        self.words[bit / 64 + index] &= !(bits << (bit % 64));
    }
}

impl Default for BitGrid {
    fn default() -> Self {
        Self::new(0, 0)
    }
}

impl fmt::Debug for BitGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}\n{}", self.rows, self.cols, self.to_text(b'#'))
    }
}

/// A word with its lowest `count` bits set, or all 64 if `count` is larger.
#[inline(always)]
pub(crate) fn low_bits(count: usize) -> u64 {
    if count < 64 { (1 << count) - 1 } else { u64::MAX }
}

/// A plain loop, because `sum` may not be inlined, and then loses the CPU's popcount.
#[inline(always)]
pub(crate) fn count_ones(words: impl Iterator<Item = u64>) -> usize {
    let mut count = 0;
    for word in words {
        count += word.count_ones() as usize;
    }
    count
}

/// The positions of the set bits of `word`, lowest first.
#[inline(always)]
pub fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(
        #[inline(always)]
        move || {
            let bit = word.lowest_one()? as usize;
            word &= word - 1;
            Some(bit)
        },
    )
}
