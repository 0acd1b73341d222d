//! 4-connected labelling by union-find over runs.
//!
//! Two rows overlap in stretches, and each stretch joins one run above to one run below:
//!
//! ```text
//! above     ###..##.#
//! row       .######..
//! contacts  .^...^...    the first contact of a run copies a label; only later ones need a union
//! ```
//!
//! Word arithmetic finds and sorts the contacts, and a popcount turns each into two run numbers.

use std::ops::Range;

use crate::{BitGrid, Run, RunEnds, set_bits, with_cpu_features};

/// The cells of a label image that one vector store covers.
const SPLASH: usize = 16;

/// The 4-connected components of a grid, numbered from 0 in reading order of their first cells.
#[derive(Clone, Debug)]
pub struct Labels<'a> {
    grid: &'a BitGrid,
    of_run: Vec<u32>,
    count: usize,
}

impl<'a> Labels<'a> {
    /// Labels `grid`, in time close to linear in its words and runs.
    pub fn new(grid: &'a BitGrid) -> Self {
        let ends = RunEnds::all(grid);
        let mut of_run = vec![0; ends.count(0..grid.rows())];
        let count = label_runs(grid, &ends, 0..grid.rows(), &mut of_run);
        Self { grid, of_run, count }
    }

    /// The number of components.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Every run with the number of its component, in reading order.
    pub fn runs(&self) -> impl Iterator<Item = (Run, usize)> + '_ {
        self.grid.runs().zip(self.of_run.iter().map(|&label| label as usize))
    }

    /// One value a cell, in reading order: 0 where empty, else the component's number plus 1.
    pub fn to_image(&self) -> Vec<u32> {
        let mut image = vec![0; self.grid.rows() * self.grid.cols()];
        self.write_image(&mut image);
        image
    }

    /// Overwrites `image` with what [`to_image`](Self::to_image) returns.
    ///
    /// # Panics
    /// Unless `image` has one value for each cell.
    pub fn write_image(&self, image: &mut [u32]) {
        let grid = self.grid;
        assert_eq!(image.len(), grid.rows() * grid.cols(), "the image is not the grid's size");
        with_cpu_features(
            #[inline(always)]
            || {
                let mut started = 0;
                for (row, line) in image.chunks_mut(grid.cols().max(1)).enumerate() {
                    let (mut label, mut last_cell) = (0, 0);
                    for (index, values) in line.chunks_mut(64).enumerate() {
                        let cells = grid.word(row, index);
                        // Each run paints a fixed length, and the next paints over the excess.
                        let mut painted = [label; 64 + SPLASH];
                        let starts = cells & !(cells << 1 | last_cell);
                        for bit in set_bits(starts) {
                            label = self.of_run[started] + 1;
                            started += 1;
                            let length = (cells >> bit).trailing_ones() as usize;
                            for from in (bit..bit + length).step_by(SPLASH) {
                                painted[from..from + SPLASH].fill(label);
                            }
                        }
                        for (bit, (value, label)) in values.iter_mut().zip(painted).enumerate() {
                            *value = if cells >> bit & 1 == 1 { label } else { 0 };
                        }
                        last_cell = cells >> 63;
                    }
                }
            },
        );
    }
}

/// Labels the runs that `ends` chooses in `rows` alone, and returns the number of components.
///
/// This is [`Labels::new`] for callers that own the memory or work in strips.
///
/// # Panics
/// If `labels` is shorter than [`ends.count(rows)`](RunEnds::count).
pub fn label_runs(grid: &BitGrid, ends: &RunEnds, rows: Range<usize>, labels: &mut [u32]) -> usize {
    with_cpu_features(
        #[inline(always)]
        || {
            let (mut first_above, mut first) = (0, 0);
            for row in rows.clone() {
                let next = first + ends.count_in_row(row);
                for (parent, run) in labels[first..next].iter_mut().zip(first as u32..) {
                    *parent = run;
                }
                if first_above < first && first < next {
                    join_to_row_above(grid, ends, row, (first_above, first), labels);
                }
                (first_above, first) = (first, next);
            }
            number_components(&mut labels[..first])
        },
    )
}

#[inline(always)]
fn join_to_row_above(
    grid: &BitGrid,
    ends: &RunEnds,
    row: usize,
    (mut ended_above, mut ended): (usize, usize),
    parents: &mut [u32],
) {
    let (mut last_cell, mut last_overlap, mut carry) = (0, 0, false);
    for index in 0..grid.words_per_row() {
        let cells = grid.word(row, index);
        let overlap = cells & grid.word(row - 1, index);
        let contacts = overlap & !(overlap << 1 | last_overlap);
        // A bit added at a run's start ripples to the run's first overlap.
        let starts = cells & !(cells << 1 | last_cell);
        let rippled;
        (rippled, carry) = (cells & !overlap).carrying_add(starts, carry);
        (last_cell, last_overlap) = (cells >> 63, overlap >> 63);

        let (ends_above, ends_here) = (ends.word(row - 1, index), ends.word(row, index));
        let runs_at = |bit: usize| {
            let before = |ends: u64| (ends & !(u64::MAX << bit)).count_ones() as usize;
            (ended_above + before(ends_above), ended + before(ends_here))
        };
        let mut firsts = contacts & rippled;
        // Under a copy of itself, a word's runs pair off in order, but for one from the last word.
        if cells == grid.word(row - 1, index) && (firsts & !1).count_ones() > 4 {
            let (above, run) = runs_at((firsts & !1).trailing_zeros() as usize);
            parents.copy_within(above..above + (firsts & !1).count_ones() as usize, run);
            firsts &= 1;
        }
        for bit in set_bits(firsts) {
            let (above, run) = runs_at(bit);
            parents[run] = parents[above];
        }
        for bit in set_bits(contacts & !rippled) {
            let (above, run) = runs_at(bit);
            unite(parents, above, run);
        }
        ended_above += ends_above.count_ones() as usize;
        ended += ends_here.count_ones() as usize;
    }
}

/// The earlier root wins, so a parent never comes after its child.
#[inline(always)]
fn unite(parents: &mut [u32], one: usize, other: usize) {
    let (one_root, other_root) = (root(parents, one), root(parents, other));
    let winner = one_root.min(other_root);
    parents[one_root.max(other_root) as usize] = winner;
    (parents[one], parents[other]) = (winner, winner);
}

#[inline(always)]
fn root(parents: &mut [u32], run: usize) -> u32 {
    // Two steps without a branch reach most roots.
    let mut node = parents[parents[run] as usize];
    loop {
        let parent = parents[node as usize];
        if parent == node {
            return node;
        }
        let grandparent = parents[parent as usize];
        parents[node as usize] = grandparent;
        node = grandparent;
    }
}

/// Replaces parents by component numbers. A run's parent already holds its number.
#[inline(always)]
fn number_components(parents: &mut [u32]) -> usize {
    let mut count = 0;
    for run in 0..parents.len() {
        let parent = parents[run] as usize;
        let is_root = parent == run;
        parents[run] = std::hint::select_unpredictable(is_root, count, parents[parent]);
        count += u32::from(is_root);
    }
    count as usize
}
