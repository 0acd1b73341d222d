//! The graph, as adjacency lists in one array.
//!
//! An edge goes from a piece to a piece above it. Each strip of columns has its own part of the
//! array, which begins with its labels. Here is the example from `link`:
//!
//! ```text
//! index        0, 1      2      3     4       5       6       7       8
//!            │ labels │ floor │  a  │  b  │ to a  │ to a  │ to b  │ to b  │ unused ...
//!            │        │       │     │     │ gap 2 │ gap 5 │ gap 1 │ gap 1 │
//! first_edge              8      0     5
//! next_edge                                    0       0       6       7      0 ends a list
//!                     └───── `Piece`s ────┴─────────── `Edge`s ───────────┘
//! ```
//!
//! One array keeps the touched memory in one stretch for each strip, and touching fresh memory is
//! a large part of the cost. For the same reason an edge's node is reused. It is first a
//! [`NewEdge`], then an [`Edge`] in a list, and at last an entry in Dijkstra's queue.

use std::hint::select_unpredictable;

use bytemuck::{Pod, Zeroable, cast, cast_mut, cast_slice};

/// The size of the cache that [`EdgeWriter::deduplicate`] uses.
const MOST_RECENT: usize = 1024;

/// One place in the array. The array starts as zeros.
pub type Node = [u32; 3];

/// Inside one strip, the floor is piece number 0.
pub const FLOOR: u32 = 0;

/// The number of the piece with `label`, inside its strip.
#[inline(always)]
pub fn piece_number(label: u32) -> u32 {
    label + 1
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Piece {
    pub first_edge: u32,
    /// The shortest drop so far with its bits inverted, so that a zeroed piece is infinitely far.
    pub inverted_drop: u32,
    unused: u32,
}

impl Piece {
    #[inline(always)]
    pub fn drop(self) -> u32 {
        !self.inverted_drop
    }
}

/// The piece at index `above` falls at most `gap` rows further than the owner of this list.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Edge {
    pub next_edge: u32,
    pub gap: u32,
    pub above: u32,
}

/// An edge that is in no list yet. Its ends are piece numbers.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct NewEdge {
    below: u32,
    gap: u32,
    above: u32,
}

/// Writes an edge at `nodes[index]`, and puts it first in the list of `nodes[owner]`.
/// `name` is the index of that edge in the whole array.
#[inline(always)]
fn push_edge(nodes: &mut [Node], owner: u32, (index, name): (usize, usize), gap: u32, above: u32) {
    let owner: &mut Piece = cast_mut(&mut nodes[owner as usize]);
    let next_edge = std::mem::replace(&mut owner.first_edge, name as u32);
    nodes[index] = cast(Edge { next_edge, gap, above });
}

/// Collects the edges of one strip.
pub struct EdgeWriter<'a> {
    /// The strip's own nodes, from its floor on.
    nodes: &'a mut [Node],
    graph: Subgraph,
    /// The nodes in use.
    length: usize,
    /// The nodes that `deduplicate` has seen.
    deduplicated: usize,
    /// A hash table that forgets on a collision: the smallest gap between recent pairs of pieces.
    recent: Vec<NewEdge>,
}

impl<'a> EdgeWriter<'a> {
    /// `floor` is the index of `nodes[0]` in the whole array.
    pub fn new(nodes: &'a mut [Node], floor: usize, pieces: usize) -> Self {
        let recent = vec![NewEdge::zeroed(); (4 * pieces + 1).next_power_of_two().min(MOST_RECENT)];
        let graph = Subgraph { floor, pieces, end: floor };
        Self { nodes, graph, length: 1 + pieces, deduplicated: 1 + pieces, recent }
    }

    /// Adds an edge between two piece numbers, unless they are the same.
    #[inline(always)]
    pub fn add(&mut self, below: u32, above: u32, gap: u32) {
        // Writing always, and counting only sometimes, needs no branch.
        self.nodes[self.length] = cast(NewEdge { below, gap, above });
        self.length += usize::from(above != below);
    }

    /// Removes each new edge that is no shorter than a recent edge between the same two pieces.
    /// Columns side by side mostly give the same pair again.
    #[inline(always)]
    pub fn deduplicate(&mut self) {
        let (nodes, recent) = (&mut self.nodes[..self.length], &mut self.recent[..]);
        let mut kept = self.deduplicated;
        for index in self.deduplicated..nodes.len() {
            let edge @ NewEdge { below, gap, above } = cast(nodes[index]);
            let hash = 2 * (above + below) + u32::from(below > above);
            let slot = hash as usize & (recent.len() - 1);
            let is_same_pair = (recent[slot].above == above) & (recent[slot].below == below);
            let known_gap = select_unpredictable(is_same_pair, recent[slot].gap, u32::MAX);
            recent[slot] = NewEdge { gap: gap.min(known_gap), ..edge };
            nodes[kept] = cast(edge);
            kept += usize::from(gap < known_gap);
        }
        (self.length, self.deduplicated) = (kept, kept);
    }

    /// Puts each edge in its list. From here on, an index counts in the whole array.
    pub fn finish(self) -> Subgraph {
        let floor = self.graph.floor;
        for index in 1 + self.graph.pieces..self.length {
            let NewEdge { below, gap, above } = cast(self.nodes[index]);
            push_edge(self.nodes, below, (index, floor + index), gap, floor as u32 + above);
        }
        Subgraph { end: floor + self.length, ..self.graph }
    }
}

/// Where one strip's graph stands in the array.
#[derive(Clone, Copy)]
pub struct Subgraph {
    /// The index of its floor, which its pieces follow.
    pub floor: usize,
    /// The number of its pieces.
    pub pieces: usize,
    /// The index after its last edge.
    end: usize,
}

impl Subgraph {
    /// The most nodes that a strip can need.
    pub fn most_nodes(runs: usize, shared_runs: usize, height: usize) -> usize {
        // A piece has two runs or more, unless the strip's first or last column cuts it off.
        let pieces = runs.min((runs + height).div_ceil(2));
        // There is one edge for each run and two for each join, the floor, and one spare for `add`.
        pieces + runs + 2 * shared_runs + 2
    }

    /// The index of the piece with `label`.
    pub fn node_of(self, label: u32) -> u32 {
        self.floor as u32 + piece_number(label)
    }

    /// The strip's pieces, by label.
    pub fn pieces(self, nodes: &[Node]) -> &[Piece] {
        cast_slice(&nodes[self.floor + 1..][..self.pieces])
    }

    /// Makes two pieces fall alike, by an edge with gap 0 in each direction.
    pub fn join(&mut self, one: u32, other: u32, nodes: &mut [Node]) {
        for (below, above) in [(one, other), (other, one)] {
            push_edge(nodes, below, (self.end, self.end), 0, above);
            self.end += 1;
        }
    }
}
