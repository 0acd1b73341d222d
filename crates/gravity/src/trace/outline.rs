//! What one strip knows about its pieces.

use std::hint::select_unpredictable;

use bytemuck::{Pod, Zeroable};
use gridfall_grid::internal::{set_bits, with_cpu_features};
use gridfall_grid::{BitGrid, Cell};

use crate::solve::Strip;

/// In the place of a support.
pub const FLOOR: u32 = u32::MAX;

/// A piece, or a part of one. Its cells are [`Positions`] before the fall.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Outline {
    pub first_cell: u32,
    pub cells: u32,
    pub drop: u32,
    /// Both are 0 for a part that rests on nothing.
    pub support: u32,
    pub resting_cell: u32,
}

impl Outline {
    /// Two parts together, with the drop of `self` and the resting cell that is last in reading order.
    #[inline(always)]
    pub fn with(self, other: Self) -> Self {
        let rest = |it: Self| u64::from(it.resting_cell) << 32 | u64::from(it.support);
        let last = rest(self).max(rest(other));
        Self {
            first_cell: self.first_cell.min(other.first_cell),
            cells: self.cells + other.cells,
            drop: self.drop,
            support: last as u32,
            resting_cell: (last >> 32) as u32,
        }
    }
}

/// Writes an outline for each label of `strip`, and then one for each run with no label. Supports
/// are their indices plus `first`.
pub fn outline_pieces(
    strip: &Strip<'_>,
    first: u32,
    positions: Positions,
    outlines: &mut [Outline],
) {
    let drops = strip.drops().iter().copied().chain(std::iter::repeat(u32::MAX));
    for (outline, drop) in outlines.iter_mut().zip(drops) {
        *outline = Outline { first_cell: u32::MAX, drop, ..Outline::zeroed() };
    }
    with_cpu_features(
        #[inline(always)]
        move || {
            let (mut ends, mut feet) = (Vec::new(), Vec::new());
            let (mut labels_so_far, mut next_lone) = (0, strip.drops().len() as u32);
            for (index, col) in strip.own_columns.clone().enumerate() {
                feet.clear();
                feet.extend(strip.feet.row_words(index));
                labels_so_far += strip.feet.count_in_row(index);
                let mut labels_above = labels_so_far;
                // From the floor up: the row where the run below starts after the fall, and its outline.
                let (mut top_below, mut support) = (strip.cells.cols() as u32, FLOOR);
                for &[head, foot] in run_ends(&strip.cells, index, &mut ends).iter().rev() {
                    let is_labelled = feet[foot as usize / 64] >> (foot % 64) & 1 == 1;
                    labels_above -= usize::from(is_labelled);
                    let label = strip.labels.get(labels_above).copied().unwrap_or_default();
                    let own = select_unpredictable(is_labelled, label, next_lone);
                    next_lone += u32::from(!is_labelled);

                    // A run with no label falls as far as it can.
                    let outline = &mut outlines[own as usize];
                    let drop = outline.drop.min(top_below - foot);
                    let rests = foot + drop == top_below;
                    let run = Outline {
                        first_cell: positions.of(head, col),
                        cells: foot - head,
                        drop,
                        support: select_unpredictable(rests, support, 0),
                        resting_cell: select_unpredictable(rests, positions.of(foot - 1, col), 0),
                    };
                    *outline = run.with(*outline);
                    (top_below, support) = (head + drop, first + own);
                }
            }
        },
    );
}

/// The first row of each run in a column, and the row after its last. `ends` is the memory.
#[inline(always)]
fn run_ends<'a>(columns: &BitGrid, col: usize, ends: &'a mut Vec<u32>) -> &'a [[u32; 2]] {
    let (mut count, mut last_cell) = (0, 0);
    for (cells, top) in columns.row_words(col).zip((0..).step_by(64)) {
        let changes = cells ^ (cells << 1 | last_cell);
        ends.resize(ends.len().max(count + 64), 0);
        for (end, bit) in ends[count..count + 64].iter_mut().zip(set_bits(changes)) {
            *end = top + bit as u32;
        }
        (count, last_cell) = (count + changes.count_ones() as usize, cells >> 63);
    }
    ends[..count].as_chunks().0
}

/// Cells as their numbers in reading order, which fit in 32 bits.
#[derive(Clone, Copy)]
pub struct Positions {
    rows: usize,
    cols: u32,
}

impl Positions {
    pub fn new(grid: &BitGrid) -> Self {
        Self { rows: grid.rows(), cols: grid.cols() as u32 }
    }

    #[inline(always)]
    fn of(self, row: u32, col: usize) -> u32 {
        row * self.cols + col as u32
    }

    pub fn cell(self, position: u32) -> Cell {
        Cell::new((position / self.cols) as usize, (position % self.cols) as usize)
    }

    /// For each of `cells`, how many different ones come before it, and their number in all. This
    /// sorts them in linear time: it sets a bit for each, and counts bits.
    pub fn ranks(self, cells: impl Iterator<Item = u32> + Clone) -> (Vec<u32>, usize) {
        // The cells before each word, and the word.
        let mut words = vec![[0u32; 2]; (self.rows * self.cols as usize).div_ceil(32)];
        cells.clone().for_each(|cell| words[cell as usize / 32][1] |= 1 << (cell % 32));
        let mut count = 0;
        for [before, bits] in &mut words {
            (*before, count) = (count, count + bits.count_ones());
        }
        let rank = |cell: u32| {
            let [before, bits] = words[cell as usize / 32];
            before + (bits & !(u32::MAX << (cell % 32))).count_ones()
        };
        (cells.map(rank).collect(), count as usize)
    }
}
