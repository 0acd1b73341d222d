//! Drops are shortest paths from the floor.
//!
//! Where piece `a` is next above piece `b` in a column, with `gap` empty cells between them,
//! `drop[a] ≤ drop[b] + gap`, and each piece falls as far as all such bounds allow:
//!
//! ```text
//! a a .     drop[floor] = 0
//! . . .     drop[b] = drop[floor] + 1                        = 1
//! . b b     drop[a] = min(drop[floor] + 3, drop[b] + 1)      = 2
//! . . .
//! ```
//!
//! The grid is transposed, so that a column is a row of bits. A vertical run that touches no other
//! is a whole piece and simply lands on whatever is below, so it stays out of the graph: only the
//! empty cells count towards a gap. Strips of columns are linked and painted in parallel.

mod columns;
mod graph;

use std::ops::Range;

use bytemuck::{cast_slice, cast_slice_mut};
use gridfall_grid::{BitGrid, RunEnds, label_runs};
use gridfall_platform::Scratch;
use rayon::prelude::*;

use self::graph::{Node, Strip, Writer, find_drops};

/// The 32-bit words in a node.
const NODE: usize = size_of::<Node>() / size_of::<u32>();
/// Below this many runs, starting threads costs more than they save.
const RUNS_WORTH_THREADS: usize = 200_000;

/// The grid after every piece has come to rest.
///
/// Time and memory are close to linear in the number of cells. Large grids use rayon's pool.
///
/// # Panics
/// If the grid has more than 2³⁰ cells.
pub fn solve(grid: &BitGrid) -> BitGrid {
    settle(grid.clone())
}

/// [`solve`] for a grid that is no longer needed, whose memory it reuses.
pub fn settle(grid: BitGrid) -> BitGrid {
    assert!(grid.rows() * grid.cols() <= 1 << 30, "the grid has more than 2^30 cells");
    if grid.rows() <= 1 || grid.cols() == 0 {
        return grid;
    }
    let cells = grid.transposed();
    let feet = RunEnds::touching(&cells, grid);
    let threads = match feet.count(0..cells.rows()) {
        ..RUNS_WORTH_THREADS => 1,
        runs => rayon::current_num_threads().min(2 * runs / RUNS_WORTH_THREADS),
    };
    solve_in_strips(cells, &feet, threads).transposed_into(feet.into_spare())
}

/// One strip's columns, and its stretch of the node array: labels first, then nodes.
struct Share {
    columns: Range<usize>,
    runs: usize,
    /// The runs in its last column, if that is also the next strip's first.
    tied_runs: usize,
    start: usize,
    floor: usize,
    end: usize,
}

impl Share {
    fn labels<'a>(&self, nodes: &'a [Node]) -> &'a [u32] {
        &cast_slice(&nodes[self.start..self.floor])[..self.runs]
    }
}

fn shares(feet: &RunEnds, cols: usize, height: usize, width: usize) -> Vec<Share> {
    let mut end = 0;
    let share = |first: usize| {
        // Each strip also labels the next one's first column, where the two are then tied together.
        let columns = first..cols.min(first + width + 1);
        let (runs, tied_runs) =
            (feet.count(columns.clone()), feet.count(first + width..columns.end));
        let (start, floor) = (end, end + runs.div_ceil(NODE));
        end = floor + Writer::capacity(runs, tied_runs, height);
        Share { columns, runs, tied_runs, start, floor, end }
    };
    (0..cols).step_by(width).map(share).collect()
}

fn solve_in_strips(mut cells: BitGrid, feet: &RunEnds, count: usize) -> BitGrid {
    let (cols, height) = (cells.rows(), cells.cols());
    // A multiple of 64 columns never ends inside a word, however short the columns are.
    let width = cols.div_ceil(count).next_multiple_of(64);
    let shares = shares(feet, cols, height, width);
    let mut scratch = Scratch::new(height + NODE * shares[shares.len() - 1].end);
    let (buckets, nodes) = scratch.words().split_at_mut(height);
    let nodes: &mut [Node] = cast_slice_mut(nodes);

    let mut rest = &mut *nodes;
    let own_nodes =
        shares.iter().map(|share| (share, rest.split_off_mut(..share.end - share.start)));
    let mut strips: Vec<Strip> = map(own_nodes.collect(), |(share, own)| {
        let (labels, own) = own.expect("the shares add up").split_at_mut(share.floor - share.start);
        let labels = &mut cast_slice_mut(labels)[..share.runs];
        let pieces = label_runs(&cells, feet, share.columns.clone(), labels);
        columns::link(
            (&cells, feet),
            share.columns.clone(),
            labels,
            Writer::new(own, pieces),
            share.floor,
        )
    });
    for (index, [left, right]) in shares.array_windows().enumerate() {
        for run in 0..left.tied_runs {
            let label = left.labels(nodes)[left.runs - left.tied_runs + run];
            let (other, other_label) = (strips[index + 1], right.labels(nodes)[run]);
            strips[index].tie(label, other, other_label, nodes);
        }
    }
    find_drops(nodes, &strips, buckets);

    map(
        cells.bands_mut(width).zip(shares.iter().zip(strips)).collect(),
        |(band, (share, strip))| {
            columns::paint(band, feet, share.labels(nodes), strip.pieces(nodes));
        },
    );
    cells
}

/// Runs a single job on this thread, so that small inputs start no pool.
fn map<Job: Send, Done: Send>(
    jobs: Vec<Job>,
    work: impl Fn(Job) -> Done + Send + Sync,
) -> Vec<Done> {
    if jobs.len() == 1 {
        jobs.into_iter().map(work).collect()
    } else {
        jobs.into_par_iter().map(work).collect()
    }
}

#[cfg(test)]
mod tests {
    use gridfall_problem::{Problem, Request};

    use super::*;
    use crate::{Gravity, naive};

    #[test]
    fn any_number_of_strips_gives_the_naive_answer() {
        for (seed, (shape, _)) in (0..).zip(Gravity::shapes()) {
            for (rows, cols) in [(70, 65), (9, 129), (30, 200), (3, 320)] {
                let request = Request::new(shape, rows, cols, seed);
                let grid = Gravity::generate(&Gravity::JUDGES[0], &request).unwrap();
                let (cells, expected) = (grid.transposed(), naive::solve(&grid));
                for strips in 2..=5 {
                    let solved = solve_in_strips(
                        cells.clone(),
                        &RunEnds::touching(&cells, BitGrid::default()),
                        strips,
                    );
                    assert_eq!(solved.transposed(), expected, "{request:?} in {strips} strips");
                }
            }
        }
    }
}
