//! The two passes down each column: finding what rests on what, and drawing the result.
//!
//! A run's foot is the cell just below it. Where a word of a column repeats its left neighbour,
//! the runs between its first and last foot belong to the same pieces as there. So they add no new
//! bound, and end up as a copy of the left column's result: both passes step over them.

use std::hint::select_unpredictable;
use std::ops::Range;

use gridfall_grid::{Band, BitGrid, RunEnds, set_bits, with_cpu_features};

use super::graph::{Node, Strip, Writer};

/// The columns that are linked side by side. Drops are settled roughly a row at a time, so the
/// bounds of one height should lie together in memory.
const GROUP: usize = 128;

/// Adds a bound for each two runs that follow one another in a column, and for the floor.
///
/// `floor` is the index of the writer's first node in the whole array.
pub fn link(
    (grid, feet): (&BitGrid, &RunEnds),
    columns: Range<usize>,
    labels: &[u32],
    writer: Writer<'_>,
    floor: usize,
) -> Strip {
    with_cpu_features(
        #[inline(always)]
        move || {
            let (mut writer, mut next_run) = (writer, 0);
            for first in columns.clone().step_by(GROUP) {
                let group = first..columns.end.min(first + GROUP);
                let mut cursors = [Cursor::default(); GROUP];
                for (cursor, col) in cursors.iter_mut().zip(group.clone()) {
                    let runs = feet.count_in_row(col);
                    // A piece puts no bound on itself, which lets the first run pass like any other.
                    let above = if runs > 0 { labels[next_run] + 1 } else { 0 };
                    *cursor = Cursor { run: next_run, above, empties_above: 0, filled: 0 };
                    next_run += runs;
                }
                for index in 0..grid.words_per_row() {
                    let mut left = Word::default();
                    for (cursor, col) in cursors.iter_mut().zip(group.clone()) {
                        let word =
                            Word { cells: grid.word(col, index), feet: feet.word(col, index) };
                        *cursor = cursor.pass(index, word, left, labels, &mut writer);
                        left = word;
                    }
                    writer.sift();
                }
                for cursor in &cursors[..group.len()] {
                    let empties = grid.cols() as u32 - cursor.filled;
                    writer.add(cursor.above, 0, empties - cursor.empties_above);
                }
            }
            writer.finish(floor)
        },
    )
}

/// How far down one column the linking has come.
#[derive(Clone, Copy, Default)]
struct Cursor {
    run: usize,
    /// The last run's label plus 1.
    above: u32,
    empties_above: u32,
    filled: u32,
}

impl Cursor {
    #[inline(always)]
    fn pass(
        mut self,
        index: usize,
        word: Word,
        left: Word,
        labels: &[u32],
        writer: &mut Writer<'_>,
    ) -> Self {
        let empties_at = |bit| (index * 64 + bit) as u32 - self.filled - word.filled_above(bit);
        let (visited, skipped) = word.split(left);
        for bit in set_bits(visited) {
            let (piece, empties) = (labels[self.run] + 1, empties_at(bit));
            writer.add(self.above, piece, empties - self.empties_above);
            (self.above, self.empties_above) = (piece, empties);
            self.run += 1;
        }
        if skipped != 0 {
            self.run += skipped.count_ones() as usize;
            self.above = labels[self.run - 1] + 1;
            self.empties_above = empties_at(skipped.ilog2() as usize);
        }
        Self { filled: self.filled + word.cells.count_ones(), ..self }
    }
}

/// Replaces each column of `band` by its state after the fall.
///
/// Between two labelled runs, all filled cells end up stacked on the lower one. So each run closes
/// one stretch of filled cells, and the floor closes the last.
pub fn paint(mut band: Band<'_>, feet: &RunEnds, labels: &[u32], pieces: &[Node]) {
    with_cpu_features(
        #[inline(always)]
        || {
            let (height, words) = (band.cols(), band.cols() / 64 + 1);
            let (mut left, mut left_result) = (vec![Word::default(); words], vec![0; words]);
            let (mut filled_edges, mut copied_edges) = (vec![0; words], vec![0; words]);
            let mut run = 0;
            for col in band.rows() {
                let (mut fill, mut copy) =
                    (Pen::new(&mut filled_edges), Pen::new(&mut copied_edges));
                let (mut filled, mut painted, mut foot) = (0, 0, 0);
                for (index, left) in left.iter_mut().enumerate() {
                    let word = Word { cells: band.word(col, index), feet: feet.word(col, index) };
                    let landed = |bit, run: usize| {
                        index * 64 + bit + pieces[labels[run] as usize].drop() as usize
                    };
                    let (visited, skipped) = word.split(std::mem::replace(left, word));
                    for bit in set_bits(visited) {
                        let total = (filled + word.filled_above(bit)) as usize;
                        foot = landed(bit, run);
                        fill.stretch(foot - (total - painted)..foot);
                        (painted, run) = (total, run + 1);
                    }
                    if skipped != 0 {
                        let last = skipped.ilog2() as usize;
                        run += skipped.count_ones() as usize;
                        copy.stretch(foot..landed(last, run - 1));
                        painted = (filled + word.filled_above(last)) as usize;
                    }
                    filled += word.cells.count_ones();
                }
                fill.stretch(height - (filled as usize - painted)..height);

                let stretches = fill.finish().zip(copy.finish());
                for (index, (result, (filled, copied))) in
                    left_result.iter_mut().zip(stretches).enumerate()
                {
                    *result = filled | (*result & copied);
                    band.set_word(col, index, *result);
                }
            }
        },
    );
}

/// 64 cells of a column, from the top.
#[derive(Clone, Copy, Default, PartialEq)]
struct Word {
    cells: u64,
    feet: u64,
}

impl Word {
    /// The feet to visit, and those that `left` has already dealt with.
    #[inline(always)]
    fn split(self, left: Self) -> (u64, u64) {
        let skipped = if self == left { self.feet & self.feet.wrapping_sub(1) } else { 0 };
        (self.feet ^ skipped, skipped)
    }

    #[inline(always)]
    fn filled_above(self, bit: usize) -> u32 {
        (self.cells & !(u64::MAX << bit)).count_ones()
    }
}

/// Draws stretches of a column from the top down, by toggling a bit at each end.
struct Pen<'a> {
    edges: &'a mut [u64],
    index: usize,
    /// A copy of `edges[index]`, so that no toggle waits for a load.
    word: u64,
}

impl<'a> Pen<'a> {
    #[inline(always)]
    fn new(edges: &'a mut [u64]) -> Self {
        Self { edges, index: 0, word: 0 }
    }

    #[inline(always)]
    fn stretch(&mut self, cells: Range<usize>) {
        for bit in [cells.start, cells.end] {
            self.word =
                select_unpredictable(bit / 64 == self.index, self.word, 0) ^ 1 << (bit % 64);
            self.index = bit / 64;
            self.edges[self.index] = self.word;
        }
    }

    /// The words of the drawn cells. It leaves the edges blank for the next column.
    #[inline(always)]
    fn finish(self) -> impl Iterator<Item = u64> {
        let mut inside = 0;
        self.edges.iter_mut().map(
            #[inline(always)]
            move |edges| {
                let shifts = [1, 2, 4, 8, 16, 32].into_iter();
                let cells = shifts
                    .fold(std::mem::take(edges), |parity, shift| parity ^ parity << shift)
                    ^ inside;
                inside = (cells as i64 >> 63) as u64;
                cells
            },
        )
    }
}
