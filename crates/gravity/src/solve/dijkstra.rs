//! Dijkstra's algorithm, on all nodes with one drop at a time.
//!
//! On noise, a branch that depends on the data is mispredicted half of the time. So the hot loops
//! always write their result, and then advance a counter by what they keep.

use std::hint::select_unpredictable;

use bytemuck::Zeroable;

use super::graph::{EDGES_AT_ONCE, Edge, Graph};
use super::queue::BucketQueue;

pub struct Dijkstra<'a> {
    graph: Graph<'a>,
    /// The shortest drop of each node so far.
    drops: &'a mut [u32],
    queue: BucketQueue,
    /// Room for the edges of the nodes that settle together.
    batch: Vec<Edge>,
}

impl<'a> Dijkstra<'a> {
    /// `drops` is room for a number for each node.
    pub fn new(graph: Graph<'a>, drops: &'a mut [u32]) -> Self {
        drops.fill(u32::MAX);
        Self { graph, drops, queue: BucketQueue::new(), batch: Vec::new() }
    }

    pub fn drops(&self) -> &[u32] {
        self.drops
    }

    /// Lets `node` fall at most `drop` rows.
    pub fn shorten(&mut self, node: u32, drop: u32) {
        if drop < self.drops[node as usize] {
            self.drops[node as usize] = drop;
            self.queue.push(node, drop);
        }
    }

    /// The drop of the nodes that settle next, if any are left.
    #[inline(always)]
    pub fn next_drop(&self) -> Option<u32> {
        self.queue.shortest()
    }

    /// Settles every node.
    pub fn finish(&mut self) {
        let mut nodes = Vec::new();
        while let Some(drop) = self.next_drop() {
            self.settle(drop, &mut nodes);
        }
        self.queue = BucketQueue::new();
    }

    /// Relaxes the edges of the nodes that wait with the [`next_drop`](Self::next_drop), and leaves
    /// those nodes in `nodes`.
    #[inline(always)]
    pub fn settle(&mut self, drop: u32, nodes: &mut Vec<u32>) {
        self.queue.take(drop, nodes);
        let count = self.gather_edges(nodes, drop);
        let (batch, drops) = (&mut self.batch[..count], &mut *self.drops);
        let mut shortened = 0;
        for index in 0..count {
            let edge @ Edge { above, gap } = batch[index];
            let old_drop = drops[above as usize];
            drops[above as usize] = old_drop.min(drop + gap);
            batch[shortened] = edge;
            shortened += usize::from(drop + gap < old_drop);
        }
        for &Edge { above, gap } in &batch[..shortened] {
            self.queue.push(above, drop + gap);
        }
    }

    /// Copies the edges of `nodes` to the batch, and returns their number. In one flat list, their
    /// cache misses overlap.
    #[inline(always)]
    fn gather_edges(&mut self, nodes: &[u32], drop: u32) -> usize {
        let (Graph { first_edge, edges }, mut count) = (self.graph, 0);
        for &node in nodes {
            let (first, end) =
                (first_edge[node as usize] as usize, first_edge[node as usize + 1] as usize);
            // A node that was later queued with a shorter drop has settled already.
            let length = select_unpredictable(self.drops[node as usize] == drop, end - first, 0);
            if self.batch.len() < count + length + EDGES_AT_ONCE {
                self.batch.resize(count + length + EDGES_AT_ONCE, Edge::zeroed());
            }
            self.batch[count..][..EDGES_AT_ONCE].copy_from_slice(&edges[first..][..EDGES_AT_ONCE]);
            if length > EDGES_AT_ONCE {
                self.batch[count..][..length].copy_from_slice(&edges[first..end]);
            }
            count += length;
        }
        count
    }
}
