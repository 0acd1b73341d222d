//! One thread's share of the columns.
//!
//! Each strip is first solved as if it were the whole grid. That leaves out the edges of the other
//! strips, so some drops are too long. [`reconcile`] then shortens them, starting at the borders.
//! It visits only the pieces that change, and those mostly lie near a border.
//!
//! Two neighbours share one column. In both graphs, each run of that column has a *portal*: a node
//! that is tied to the run's piece by edges with gap 0. The two portals of a run must fall alike.

use std::ops::Range;

use gridfall_grid::BitGrid;
use gridfall_grid::internal::{RunEnds, label_runs};

use super::dijkstra::Dijkstra;
use super::graph::{FLOOR, GraphBuilder, node_of};
use super::link::link;
use super::paint::paint;
use super::scratch::Scratch;

pub struct Strip<'a> {
    /// The strip's columns, without the one that the next strip starts with.
    pub own_columns: Range<usize>,
    /// The strip's columns as rows, with that one.
    pub cells: BitGrid,
    pub feet: RunEnds,
    /// The label of each run in `feet`, column by column.
    pub labels: &'a [u32],
    dijkstra: Dijkstra<'a>,
    /// The portals of the first column, and those of the last. They are the graph's last nodes.
    portals: [Range<u32>; 2],
}

impl<'a> Strip<'a> {
    pub fn solve(grid: &BitGrid, own_columns: Range<usize>, scratch: &'a mut Scratch) -> Self {
        let is_shared = [own_columns.start > 0, own_columns.end < grid.cols()];
        let cells =
            grid.columns_as_rows(own_columns.start..own_columns.end + usize::from(is_shared[1]));
        let feet = RunEnds::touching(&cells, is_shared);
        let shared_runs =
            |side: usize, col| if is_shared[side] { feet.count_in_row(col) } else { 0 };
        let (runs, left, right) =
            (feet.count(), shared_runs(0, 0), shared_runs(1, cells.rows() - 1));

        // A piece has two runs or more, unless it is cut off at a border.
        let most_pieces = (runs + left + right) / 2;
        let most_nodes = 1 + most_pieces + left + right;
        let most_edges = runs + 2 * (left + right);
        let memory = scratch.zeros(runs + most_nodes + GraphBuilder::words(most_nodes, most_edges));
        let (labels, memory) = memory.split_at_mut(runs);
        let first_portal = node_of(label_runs(&cells, &feet, labels) as u32);
        let (middle, nodes) = (first_portal + left as u32, first_portal + (left + right) as u32);
        let (drops, memory) = memory.split_at_mut(nodes as usize);

        let mut graph = GraphBuilder::new(memory, nodes as usize);
        for (portal, &label) in
            (first_portal..).zip(labels[..left].iter().chain(&labels[runs - right..]))
        {
            graph.add(portal, node_of(label), 0);
            graph.add(node_of(label), portal, 0);
        }
        let mut dijkstra = Dijkstra::new(link(&cells, &feet, labels, graph).finish(), drops);
        dijkstra.shorten(FLOOR, 0);
        dijkstra.finish();
        Self {
            own_columns,
            cells,
            feet,
            labels,
            dijkstra,
            portals: [first_portal..middle, middle..nodes],
        }
    }

    /// The drop for each label.
    pub fn drops(&self) -> &[u32] {
        &self.dijkstra.drops()[node_of(0) as usize..self.portals[0].start as usize]
    }

    /// The labels of the column that the next strip starts with.
    pub fn shared_labels(&self) -> &[u32] {
        &self.labels[self.labels.len() - self.portals[1].len()..]
    }

    /// The strip's columns after the fall, as rows.
    pub fn paint(mut self) -> BitGrid {
        let mut columns = std::mem::take(&mut self.cells);
        paint(&mut columns, &self.feet, self.labels, self.drops());
        columns
    }
}

/// Runs Dijkstra's algorithm on all strips as one graph, from the drops that they have.
pub fn reconcile(strips: &mut [Strip<'_>]) {
    for index in 0..strips.len() {
        for portal in strips[index].portals.clone().into_iter().flatten() {
            cross(strips, index, portal);
        }
    }
    let mut settled = Vec::new();
    let next = |(index, strip): (usize, &Strip<'_>)| Some((strip.dijkstra.next_drop()?, index));
    while let Some((drop, index)) = strips.iter().enumerate().filter_map(next).min() {
        strips[index].dijkstra.settle(drop, &mut settled);
        let first_portal = strips[index].portals[0].start;
        for &portal in settled.iter().filter(|&&node| node >= first_portal) {
            cross(strips, index, portal);
        }
    }
}

/// Offers the drop of a portal in `strips[index]` to the same portal in the neighbour.
fn cross(strips: &mut [Strip<'_>], index: usize, portal: u32) {
    let Strip { portals, dijkstra, .. } = &strips[index];
    let (side, neighbour) = if portal < portals[1].start { (0, index - 1) } else { (1, index + 1) };
    let (run, drop) = (portal - portals[side].start, dijkstra.drops()[portal as usize]);
    let Strip { portals, dijkstra, .. } = &mut strips[neighbour];
    dijkstra.shorten(portals[1 - side].start + run, drop);
}
