//! 4-connected labelling: union-find over runs, which are numbered in reading order.
//!
//! Where a row overlaps the row above, each stretch of overlap joins two runs. The first cell of
//! such a stretch is a *contact*:
//!
//! ```text
//! row above   ###..##.#     runs 0, 1 and 2
//! this row    .######..     run 3
//! overlap     .##..##..
//! contacts    .^...^...     they join 3 to 0, and 3 to 1
//! ```
//!
//! At its first contact a run is still alone, so it only copies the parent of the run above. Only
//! a later contact needs a real union. A contact's run number is the number of runs that end
//! before it, which is one popcount.

use fearless_simd::{Level, dispatch};

use crate::image::{RUNS_IN_A_BYTE, write_image};
use crate::internal::{RunEnds, set_bits, with_cpu_features};
use crate::union_find::{number_components, unite};
use crate::{BitGrid, Run};

/// The 4-connected components of a grid, numbered from 0 in reading order of their first cells.
#[derive(Clone, Debug)]
#[must_use]
pub struct Labels<'a> {
    grid: &'a BitGrid,
    /// Spare zeros follow the labels, so that any byte's runs can be read at once.
    of_run: Vec<u32>,
    count: usize,
}

impl<'a> Labels<'a> {
    /// Labels `grid`, in time close to linear in its words and runs.
    pub fn new(grid: &'a BitGrid) -> Self {
        let ends = RunEnds::all(grid);
        let mut of_run = vec![0; ends.count() + RUNS_IN_A_BYTE];
        let count = label_runs(grid, &ends, &mut of_run);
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
        dispatch!(Level::new(), simd => write_image(simd, grid, &self.of_run, image));
    }
}

/// Labels the runs that `ends` chooses, and returns the number of components.
///
/// This is [`Labels::new`] for callers that own the memory or choose the runs.
///
/// # Panics
/// If `labels` is shorter than [`ends.count()`](RunEnds::count).
pub fn label_runs(grid: &BitGrid, ends: &RunEnds, labels: &mut [u32]) -> usize {
    with_cpu_features(
        #[inline(always)]
        || {
            // The numbers of the runs in the row above.
            let mut above = 0..0;
            for row in 0..grid.rows() {
                let runs = above.end..above.end + ends.count_in_row(row);
                for (parent, run) in labels[runs.clone()].iter_mut().zip(runs.start as u32..) {
                    *parent = run;
                }
                if !above.is_empty() && !runs.is_empty() {
                    join_to_row_above(grid, ends, row, (above.start, runs.start), labels);
                }
                above = runs;
            }
            number_components(&mut labels[..above.end])
        },
    )
}

/// `first_above` and `first_here` number the first run that ends in the current word or later.
#[inline(always)]
fn join_to_row_above(
    grid: &BitGrid,
    ends: &RunEnds,
    row: usize,
    (mut first_above, mut first_here): (usize, usize),
    parents: &mut [u32],
) {
    let mut finder = ContactFinder::default();
    let (cells, ends) = (
        grid.row_words(row - 1).zip(grid.row_words(row)),
        ends.row_words(row - 1).zip(ends.row_words(row)),
    );
    for ((cells_above, cells), (ends_above, ends_here)) in cells.zip(ends) {
        let (mut first_contacts, later_contacts) = finder.next_word(cells_above, cells);
        if first_contacts | later_contacts != 0 {
            let runs_at = |bit: usize| {
                let before = |ends: u64| (ends & !(u64::MAX << bit)).count_ones() as usize;
                (first_above + before(ends_above), first_here + before(ends_here))
            };

            // Under an equal word, the runs pair off in order, so one copy serves them all. Bit 0 is
            // left out, because its runs may have begun in different places in the word before.
            let paired = first_contacts & !1;
            if cells == cells_above && paired.count_ones() > 4 {
                let (above, run) = runs_at(paired.trailing_zeros() as usize);
                parents.copy_within(above..above + paired.count_ones() as usize, run);
                first_contacts &= 1;
            }
            for (above, run) in set_bits(first_contacts).map(runs_at) {
                parents[run] = parents[above];
            }
            for (above, run) in set_bits(later_contacts).map(runs_at) {
                unite(parents, above, run);
            }
        }
        first_above += ends_above.count_ones() as usize;
        first_here += ends_here.count_ones() as usize;
    }
}

/// Finds a row's contacts word by word. The fields are what one word hands to the next.
#[derive(Default)]
struct ContactFinder {
    last_cell: u64,
    last_overlap: u64,
    carry: bool,
}

impl ContactFinder {
    /// The contacts that are the first of their run, and the later ones.
    ///
    /// Take the overlap out of a run, and add 1 at the run's start. The carry then travels along
    /// the run and stops in the first hole, which is the first contact:
    ///
    /// ```text
    /// cells                    ########.     (the lowest bit is on the left)
    /// overlap                  ...##.#..
    /// cells & !overlap         ###..#.#.
    /// plus the run's start     ...#.#.#.
    /// first contact            ...^.....
    /// ```
    #[inline(always)]
    fn next_word(&mut self, cells_above: u64, cells: u64) -> (u64, u64) {
        let overlap = cells & cells_above;
        let contacts = overlap & !(overlap << 1 | self.last_overlap);
        let run_starts = cells & !(cells << 1 | self.last_cell);
        let (sum, carry) = (cells & !overlap).carrying_add(run_starts, self.carry);
        *self = Self { last_cell: cells >> 63, last_overlap: overlap >> 63, carry };
        (contacts & sum, contacts & !sum)
    }
}
