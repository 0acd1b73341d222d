//! Drops are shortest paths from the floor.
//!
//! Where piece `a` is next above piece `b` in a column, with `gap` empty cells between them,
//! `drop[a] ≤ drop[b] + gap`, and each piece falls as far as all such edges allow:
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
//! empty cells count towards a gap.
//!
//! The steps are: label the runs, [`link`](mod@link) them into a [`graph`], run [`dijkstra`], and
//! [`paint`](mod@paint) the result. All but Dijkstra work on strips of columns, in parallel.
//! `link` and `paint` follow one small example from start to end. A wide grid with few rows goes
//! to [`shallow`] instead.

mod column;
mod dijkstra;
mod graph;
mod link;
mod paint;
mod scratch;
mod shallow;
mod threads;

use std::ops::Range;

use bytemuck::{cast_slice, cast_slice_mut};
use gridfall_grid::BitGrid;
use gridfall_grid::internal::{RunEnds, label_runs};

use self::dijkstra::find_drops;
use self::graph::{EdgeWriter, Node, Subgraph};
use self::link::link;
use self::paint::paint;
use self::scratch::Scratch;
use self::threads::map;

/// The 32-bit words in a node.
const NODE_WORDS: usize = size_of::<Node>() / size_of::<u32>();
/// A wide grid with so few rows is quicker to play than to link.
const SHALLOW_ROWS: usize = 63;
/// Below this many runs, starting threads costs more than they save.
const RUNS_WORTH_THREADS: usize = 200_000;
/// Passing over this many cells takes about as long as one run does.
const CELLS_LIKE_A_RUN: usize = 15;

/// The grid after every piece has come to rest.
///
/// Time and memory are close to linear in the number of cells. Large grids use several threads:
/// those of the rayon pool that the call is made in, or else a pool of this crate's own.
///
/// # Panics
/// If the grid has more than 2³⁰ cells.
pub fn solve(grid: &BitGrid) -> BitGrid {
    settle(grid.clone())
}

/// [`solve`] for a grid that is no longer needed, whose memory it reuses.
///
/// # Panics
/// If the grid has more than 2³⁰ cells.
pub fn settle(grid: BitGrid) -> BitGrid {
    assert!(grid.rows() * grid.cols() <= 1 << 30, "the grid has more than 2^30 cells");
    if grid.rows() <= 1 || grid.cols() == 0 {
        return grid;
    }
    if grid.rows() <= SHALLOW_ROWS && grid.cols() >= 4 * grid.rows().max(16) {
        return shallow::settle(grid);
    }
    let cells = grid.transposed();
    let feet = RunEnds::touching(&cells, grid);
    let threads = match feet.count(0..cells.rows()) + cells.rows() * cells.cols() / CELLS_LIKE_A_RUN
    {
        ..RUNS_WORTH_THREADS => 1,
        runs => threads::available().min(2 * runs / RUNS_WORTH_THREADS),
    };
    solve_in_strips(cells, &feet, threads).transposed_into(feet.into_spare())
}

/// Some columns, and their part of the node array.
///
/// A strip also labels the first column of the next strip. A piece that crosses the border is two
/// nodes, one in each strip, and this shared column shows which two must fall alike.
struct Strip {
    columns: Range<usize>,
    runs: usize,
    /// The runs in the shared column.
    shared_runs: usize,
    /// The nodes that hold the label of each run, three to a node.
    label_nodes: Range<usize>,
    /// The nodes for the strip's [`Subgraph`]. They follow the labels.
    graph_nodes: Range<usize>,
}

impl Strip {
    fn labels<'a>(&self, nodes: &'a [Node]) -> &'a [u32] {
        &cast_slice(&nodes[self.label_nodes.clone()])[..self.runs]
    }
}

fn strips(feet: &RunEnds, cols: usize, height: usize, width: usize) -> Vec<Strip> {
    let mut end = 0;
    let strip = |first: usize| {
        let columns = first..cols.min(first + width + 1);
        let runs = feet.count(columns.clone());
        let shared_runs = feet.count(first + width..columns.end);
        let label_nodes = end..end + runs.div_ceil(NODE_WORDS);
        end = label_nodes.end + Subgraph::most_nodes(runs, shared_runs, height);
        Strip { columns, runs, shared_runs, graph_nodes: label_nodes.end..end, label_nodes }
    };
    (0..cols).step_by(width).map(strip).collect()
}

/// `cells` is the transposed grid, and so is the result.
fn solve_in_strips(mut cells: BitGrid, feet: &RunEnds, count: usize) -> BitGrid {
    let (cols, height) = (cells.rows(), cells.cols());
    // A multiple of 64 columns never ends inside a word, however short the columns are.
    let width = cols.div_ceil(count).next_multiple_of(64);
    let strips = strips(feet, cols, height, width);
    let mut scratch = Scratch::new(height + NODE_WORDS * strips[strips.len() - 1].graph_nodes.end);
    let (buckets, nodes) = scratch.words().split_at_mut(height);
    let nodes: &mut [Node] = cast_slice_mut(nodes);

    let mut rest = &mut *nodes;
    let mut take = |part: &Range<usize>| rest.split_off_mut(..part.len()).expect("they add up");
    let parts = strips.iter().map(|it| (it, take(&it.label_nodes), take(&it.graph_nodes)));
    let mut graphs = map(parts.collect(), |(strip, label_nodes, graph_nodes)| {
        let labels = &mut cast_slice_mut(label_nodes)[..strip.runs];
        let pieces = label_runs(&cells, feet, strip.columns.clone(), labels);
        let edges = EdgeWriter::new(graph_nodes, strip.graph_nodes.start, pieces);
        link(&cells, feet, strip.columns.clone(), labels, edges)
    });
    for (index, [left, right]) in strips.array_windows().enumerate() {
        for run in 0..left.shared_runs {
            let ours =
                graphs[index].node_of(left.labels(nodes)[left.runs - left.shared_runs + run]);
            let theirs = graphs[index + 1].node_of(right.labels(nodes)[run]);
            graphs[index].join(ours, theirs, nodes);
        }
    }

    find_drops(nodes, &graphs, buckets);

    let parts = cells.bands_mut(width).zip(strips.iter().zip(graphs));
    map(parts.collect(), |(band, (strip, graph))| {
        paint(band, feet, strip.labels(nodes), graph.pieces(nodes));
    });
    cells
}

#[cfg(test)]
mod tests {
    use gridfall_harness::{Problem, Request};
    use gridfall_problems::Gravity;

    use super::*;

    #[test]
    fn any_number_of_strips_gives_the_naive_answer() {
        for (seed, (shape, _)) in (0..).zip(Gravity::shapes()) {
            for (rows, cols) in [(70, 65), (9, 129), (30, 200), (3, 320)] {
                let request = Request::new(shape, rows, cols, seed);
                let grid = Gravity::generate(&Gravity::JUDGES[0], &request).unwrap();
                let (cells, expected) = (grid.transposed(), crate::naive::solve(&grid));
                let feet = RunEnds::touching(&cells, BitGrid::default());
                for strips in 2..=5 {
                    let solved = solve_in_strips(cells.clone(), &feet, strips);
                    assert_eq!(solved.transposed(), expected, "{request:?} in {strips} strips");
                }
            }
        }
    }
}
