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
//!
//! Only the two ends of each stretch are marked. One pass then fills between the marks, 64 rows at
//! a time.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};
use gridfall_grid::BitGrid;
use gridfall_grid::internal::{RunEnds, set_bits};

/// The marks. Each says what to do from its row on, until the next mark.
const FILL: u8 = 1;
const COPY_FROM_LEFT: u8 = 2;
const LEAVE_EMPTY: u8 = 3;

/// Replaces each row of `columns`, which is the transposed grid. `drops` is by label.
pub fn paint(columns: &mut BitGrid, feet: &RunEnds, labels: &[u32], drops: &[u32]) {
    dispatch!(Level::new(), simd => paint_with(simd, columns, feet, labels, drops));
}

#[inline(always)]
fn paint_with<S: Simd>(
    simd: S,
    columns: &mut BitGrid,
    feet: &RunEnds,
    labels: &[u32],
    drops: &[u32],
) {
    let (height, words) = (columns.cols(), columns.words_per_row());
    // The column on the left, before and after the fall.
    let (mut left, mut result) = (vec![Word::default(); words], vec![0; words]);
    let marks = &mut vec![0; 64 * words][..];
    let mut run = 0;
    for col in 0..columns.rows() {
        // `filled` counts the cells above this word, and `painted` those that are marked.
        let (mut filled, mut painted, mut new_foot) = (0, 0, 0);
        let column = columns.row_words(col).zip(feet.row_words(col));
        for (index, ((cells, feet), left)) in column.zip(&mut left).enumerate() {
            let word = Word { cells, feet };
            if feet != 0 {
                let after_fall =
                    |foot, run: usize| index * 64 + foot + drops[labels[run] as usize] as usize;
                let (visited, skipped) = word.visited_and_skipped(*left);
                for foot in set_bits(visited) {
                    let above = filled + word.filled_above(foot);
                    new_foot = after_fall(foot, run);
                    mark(marks, FILL, new_foot - (above - painted)..new_foot);
                    (painted, run) = (above, run + 1);
                }
                if let Some(last_foot) = skipped.highest_one() {
                    let last_foot = last_foot as usize;
                    run += skipped.count_ones() as usize;
                    mark(marks, COPY_FROM_LEFT, new_foot..after_fall(last_foot, run - 1));
                    painted = filled + word.filled_above(last_foot);
                }
            }
            (*left, filled) = (word, filled + cells.count_ones() as usize);
        }
        mark(marks, FILL, height - (filled - painted)..height);
        draw(simd, marks, &mut result);
        columns.set_row_words(col, result.iter().copied());
    }
}

/// 64 cells of a column, with the top one in the lowest bit.
#[derive(Clone, Copy, Default, PartialEq)]
struct Word {
    cells: u64,
    feet: u64,
}

impl Word {
    /// The feet to visit, and the feet to skip.
    ///
    /// If this word equals the one on its `left`, each of its runs touches its twin there, so both
    /// are one piece. Between its first foot and its last, this column then has the same result as
    /// the left one. Only the first foot needs a visit.
    #[inline(always)]
    fn visited_and_skipped(self, left: Self) -> (u64, u64) {
        let skipped = if self == left { self.feet & self.feet.wrapping_sub(1) } else { 0 };
        (self.feet ^ skipped, skipped)
    }

    /// The filled cells in this word above `bit`.
    #[inline(always)]
    fn filled_above(self, bit: usize) -> usize {
        (self.cells & !(u64::MAX << bit)).count_ones() as usize
    }
}

/// Stretches come from the top down, so one that starts where the last ended replaces its mark.
/// A mark is a whole byte because a store, unlike setting a bit, waits for no load.
#[inline(always)]
fn mark(marks: &mut [u8], action: u8, rows: Range<usize>) {
    marks[rows.start] = action;
    marks[rows.end] = LEAVE_EMPTY;
}

/// Turns the left column's `result` into this column's, and clears the marks.
#[inline(always)]
fn draw<S: Simd>(simd: S, marks: &mut [u8], result: &mut [u64]) {
    let (mut is_filling, mut is_copying) = (0u64, 0u64);
    for (marks, result) in marks.as_chunks_mut::<64>().0.iter_mut().zip(result) {
        let bytes = u8x64::from_slice(simd, marks);
        let unmarked = bytes.simd_eq(u8x64::splat(simd, 0)).to_bitmask();
        if unmarked == u64::MAX {
            *result = is_filling.wrapping_neg() | *result & is_copying.wrapping_neg();
            continue;
        }
        let fills = bytes.simd_eq(u8x64::splat(simd, FILL)).to_bitmask();
        let copies = bytes.simd_eq(u8x64::splat(simd, COPY_FROM_LEFT)).to_bitmask();
        let (filled, copied) =
            (extended(fills, is_filling, unmarked), extended(copies, is_copying, unmarked));
        (is_filling, is_copying) = (filled >> 63, copied >> 63);
        (*result, *marks) = (filled | *result & copied, [0; 64]);
    }
}

/// `starts`, each with the `unmarked` rows that follow it. The carry of an addition runs through
/// them. `goes_on` is 1 if the word before ended inside a stretch.
#[inline(always)]
fn extended(starts: u64, goes_on: u64, unmarked: u64) -> u64 {
    starts | unmarked & !unmarked.wrapping_add(starts << 1 | goes_on)
}
