//! Dijkstra's algorithm with a bucket queue: one linked list for each drop.
//!
//! On noise, a branch that depends on the data is mispredicted half of the time. So the hot loops
//! always write their result, and then advance a counter by 0 or 1.

use std::hint::select_unpredictable;

use bytemuck::{Pod, Zeroable, cast, cast_mut};

use super::graph::{Edge, Node, Piece, Subgraph};

/// The pieces that are relaxed together, so that their cache misses overlap.
const BATCH: usize = 256;

/// An entry in a bucket. Each edge is relaxed only once, and its node then holds the entry.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Queued {
    next_in_bucket: u32,
    unused: u32,
    piece: u32,
}

/// Gives every piece its drop. `buckets` has a zero for each row, and 0 ends a list.
pub fn find_drops(nodes: &mut [Node], graphs: &[Subgraph], buckets: &mut [u32]) {
    for graph in graphs.iter().filter(|graph| graph.pieces > 0) {
        let floor: Piece = cast(nodes[graph.floor]);
        relax(nodes, buckets, &mut [floor.first_edge], 0);
    }
    let mut unsettled: usize = graphs.iter().map(|graph| graph.pieces).sum();
    let (mut drop, mut edge_lists) = (0, [0; BATCH]);
    while unsettled > 0 {
        let (mut entry, mut batch) = (buckets[drop as usize], 0);
        if entry == 0 {
            drop += 1;
            continue;
        }
        while entry != 0 && batch < BATCH {
            let queued: Queued = cast(nodes[entry as usize]);
            let piece: Piece = cast(nodes[queued.piece as usize]);
            // The entry is stale if the piece was later queued with a shorter drop.
            let settles = piece.drop() == drop;
            edge_lists[batch] = piece.first_edge;
            batch += usize::from(settles & (piece.first_edge != 0));
            unsettled -= usize::from(settles);
            entry = queued.next_in_bucket;
        }
        buckets[drop as usize] = entry;
        relax(nodes, buckets, &mut edge_lists[..batch], drop);
    }
}

/// Relaxes the edges of pieces that have settled at `drop`, one edge from each list in turn.
#[inline(always)]
fn relax(nodes: &mut [Node], buckets: &mut [u32], mut edge_lists: &mut [u32], drop: u32) {
    while !edge_lists.is_empty() {
        let mut unfinished = 0;
        for list in 0..edge_lists.len() {
            let index = edge_lists[list];
            let Edge { next_edge, gap, above } = cast(nodes[index as usize]);
            let piece: &mut Piece = cast_mut(&mut nodes[above as usize]);
            let (new_drop, old_drop) = (drop + gap, piece.drop());
            piece.inverted_drop = !new_drop.min(old_drop);

            let bucket = &mut buckets[new_drop as usize];
            // `Queued::piece` stands where `Edge::above` does, so it is right already.
            cast_mut::<_, Queued>(&mut nodes[index as usize]).next_in_bucket = *bucket;
            *bucket = select_unpredictable(new_drop < old_drop, index, *bucket);

            edge_lists[unfinished] = next_edge;
            unfinished += usize::from(next_edge != 0);
        }
        edge_lists = &mut edge_lists[..unfinished];
    }
}
