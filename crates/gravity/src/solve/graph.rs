//! The graph, as adjacency lists in one array (compressed sparse rows).
//!
//! An edge goes from a piece to a piece above it. Here is the example from `link`:
//!
//! ```text
//! node          floor                     a     b
//! first_edge      0                       2     2        3
//! edges         │ to a, 5 │ to b, 1 │           │ to a, 2 │
//! ```
//!
//! The edges of a node end where those of the next node begin.

use bytemuck::{Pod, Zeroable, cast_slice_mut};

/// The least size of the table that [`GraphBuilder::deduplicate`] uses, if the graph is large.
const RECENT: usize = 1024;
/// A piece has few neighbours on average. With more edges than this for each node, many are repeats.
const USUAL_DEGREE: usize = 4;
/// So many edges are copied at once, whatever the length of a list. Spare ones end the array.
pub const EDGES_AT_ONCE: usize = 8;

/// The floor's node. The pieces follow it.
pub const FLOOR: u32 = 0;

/// The node of the piece with `label`.
#[inline(always)]
pub fn node_of(label: u32) -> u32 {
    label + 1
}

/// The node `above` falls at most `gap` rows further than the owner of this edge.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Edge {
    pub above: u32,
    pub gap: u32,
}

#[derive(Clone, Copy)]
pub struct Graph<'a> {
    pub first_edge: &'a [u32],
    pub edges: &'a [Edge],
}

/// An edge that is in no list yet.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct NewEdge {
    below: u32,
    above: u32,
    gap: u32,
}

/// Collects edges in any order.
pub struct GraphBuilder<'a> {
    first_edge: &'a mut [u32],
    /// The new edges, and after them room for the sorted ones.
    new_edges: &'a mut [NewEdge],
    count: usize,
    /// The new edges that `deduplicate` has dealt with.
    deduplicated: usize,
    /// A hash table that forgets on a collision: the smallest gap between recent pairs of nodes.
    recent: Vec<NewEdge>,
}

impl<'a> GraphBuilder<'a> {
    /// The memory that a graph can need, in 32-bit words.
    pub fn words(nodes: usize, edges: usize) -> usize {
        nodes
            + 1
            + (edges + EDGES_AT_ONCE) * (size_of::<NewEdge>() + size_of::<Edge>())
                / size_of::<u32>()
    }

    /// `zeros` is the memory.
    pub fn new(zeros: &'a mut [u32], nodes: usize) -> Self {
        let (first_edge, rest) = zeros.split_at_mut(nodes + 1);
        let new_edges = cast_slice_mut(rest.as_chunks_mut::<3>().0);
        Self { first_edge, new_edges, count: 0, deduplicated: 0, recent: Vec::new() }
    }

    /// Adds an edge between two nodes, unless they are the same.
    #[inline(always)]
    pub fn add(&mut self, below: u32, above: u32, gap: u32) {
        // Writing always, and counting only sometimes, needs no branch.
        self.new_edges[self.count] = NewEdge { below, above, gap };
        self.count += usize::from(above != below);
    }

    /// Removes each new edge that is no shorter than a recent edge between the same two nodes, once
    /// there are enough edges for that to pay.
    #[inline(always)]
    pub fn deduplicate(&mut self) {
        let usual = USUAL_DEGREE * self.first_edge.len();
        if self.count > usual {
            // The table must hold a whole column's edges, whose hashes are often 4 apart.
            let wanted = (4 * (self.count - self.deduplicated)).max(RECENT).min(usual);
            self.recent
                .resize(wanted.next_power_of_two().max(self.recent.len()), NewEdge::zeroed());
            let (edges, recent) = (&mut self.new_edges[..self.count], &mut self.recent[..]);
            self.count = self.deduplicated;
            for index in self.deduplicated..edges.len() {
                let edge @ NewEdge { below, above, gap } = edges[index];
                let hash = 2 * (above + below) + u32::from(below > above);
                let known = &mut recent[hash as usize & (recent.len() - 1)];
                let is_same_pair = (known.above == above) & (known.below == below);
                if !(is_same_pair & (known.gap <= gap)) {
                    (*known, edges[self.count]) = (edge, edge);
                    self.count += 1;
                }
            }
        }
        self.deduplicated = self.count;
    }

    /// Sorts the edges into lists, by counting.
    pub fn finish(self) -> Graph<'a> {
        let (first_edge, (new_edges, rest)) =
            (self.first_edge, self.new_edges.split_at_mut(self.count));
        let edges: &mut [Edge] =
            cast_slice_mut(&mut cast_slice_mut::<_, u32>(rest)[..2 * (self.count + EDGES_AT_ONCE)]);
        for edge in &*new_edges {
            first_edge[edge.below as usize] += 1;
        }
        // Each list is filled from its end.
        let mut end = 0;
        for first in &mut *first_edge {
            end += *first;
            *first = end;
        }
        for &NewEdge { below, above, gap } in &*new_edges {
            first_edge[below as usize] -= 1;
            edges[first_edge[below as usize] as usize] = Edge { above, gap };
        }
        Graph { first_edge, edges }
    }
}
