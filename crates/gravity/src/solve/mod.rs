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

use gridfall_grid::{BitGrid, RunEnds, label_runs};
use gridfall_platform::{Scratch, carve};
use rayon::prelude::*;

use self::columns::Columns;
use self::graph::Graph;

/// Below this many runs, starting threads costs more than they save.
const RUNS_WORTH_THREADS: usize = 200_000;

/// The grid after every piece has come to rest.
///
/// Time and memory are close to linear in the number of cells. Large grids use rayon's pool.
///
/// # Panics
/// If the grid has more than 2³⁰ cells.
pub fn solve(grid: &BitGrid) -> BitGrid {
    assert!(grid.rows() * grid.cols() <= 1 << 30, "the grid has more than 2^30 cells");
    if grid.rows() <= 1 || grid.cols() == 0 {
        return grid.clone();
    }
    let cells = grid.transposed();
    let feet = RunEnds::touching(&cells);
    let threads = match feet.count(0..grid.cols()) {
        ..RUNS_WORTH_THREADS => 1,
        runs => rayon::current_num_threads().min(2 * runs / RUNS_WORTH_THREADS),
    };
    solve_in_strips(cells, &feet, threads).transposed()
}

fn solve_in_strips(mut cells: BitGrid, feet: &RunEnds, count: usize) -> BitGrid {
    let (cols, height) = (cells.rows(), cells.cols());
    // A multiple of 64 columns never ends inside a word, however short the columns are.
    let width = cols.div_ceil(count).next_multiple_of(64);
    // Each strip also labels the next one's first column, where the two are then tied together.
    let strips: Vec<Range<usize>> =
        (0..cols).step_by(width).map(|first| first..cols.min(first + width + 1)).collect();
    let runs: Vec<usize> = strips.iter().map(|strip| feet.count(strip.clone())).collect();
    let seams: Vec<usize> =
        strips[1..].iter().map(|strip| feet.count(strip.start..strip.start + 1)).collect();

    let mut scratch =
        Scratch::new(runs.iter().sum::<usize>() + Graph::words(&runs, &seams, height));
    let mut memory = scratch.words();
    let mut labels: Vec<&mut [u32]> = runs.iter().map(|&runs| carve(&mut memory, runs)).collect();
    let mut graph = Graph::new(memory, &runs, &seams, height);

    let columns = Columns { cells: &cells, feet };
    let work = strips.iter().zip(&mut labels).zip(graph.parts());
    for_each(work.collect(), |((strip, labels), mut part)| {
        part.add_pieces(label_runs(&cells, feet, strip.clone(), labels));
        columns.link(strip.clone(), labels, &mut part);
    });
    for (left, &shared) in seams.iter().enumerate() {
        graph.tie(left, &labels[left][runs[left] - shared..], &labels[left + 1][..shared]);
    }
    graph.find_drops();

    let work = cells.bands_mut(width).zip(&labels).enumerate();
    for_each(work.collect(), |(strip, (band, labels))| {
        columns::paint(band, feet, labels, graph.drops(strip));
    });
    cells
}

/// Runs a single job on this thread, so that small inputs start no pool.
fn for_each<Job: Send>(jobs: Vec<Job>, work: impl Fn(Job) + Send + Sync) {
    if jobs.len() == 1 {
        jobs.into_iter().for_each(work);
    } else {
        jobs.into_par_iter().for_each(work);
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
                    let solved = solve_in_strips(cells.clone(), &RunEnds::touching(&cells), strips);
                    assert_eq!(solved.transposed(), expected, "{request:?} in {strips} strips");
                }
            }
        }
    }
}
