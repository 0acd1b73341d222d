//! The bounds between pieces, and Dijkstra's algorithm over them with a bucket for each drop.
//!
//! On noise, any branch that depends on the data is a coin toss, so the hot loops have none.

use std::hint::select_unpredictable;

use bytemuck::{Pod, Zeroable};

/// The pieces that are relaxed together, so that their cache misses overlap.
const BATCH: usize = 256;
/// The pairs of pieces that a [`Writer`] remembers.
const RECENT: usize = 1024;

/// A piece, or one bound in a piece's list. Both live in one zeroed array, so that the memory
/// touched is one stretch for each strip. Index 0 ends a list.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Node {
    /// The first or next bound. A bound is used once, and then serves as an entry in a bucket.
    next: u32,
    /// Of a piece, its best drop so far, inverted. Of a bound, its gap.
    rows: u32,
    /// Of a bound, the piece that falls at most `rows` further than the list's owner.
    above: u32,
}

impl Node {
    #[inline(always)]
    pub fn drop(self) -> u32 {
        !self.rows
    }
}

/// Writes one strip's nodes: its floor, its pieces by label, then its bounds.
pub struct Writer<'a> {
    nodes: &'a mut [Node],
    pieces: usize,
    length: usize,
    sifted: usize,
    recent: Vec<Node>,
}

impl<'a> Writer<'a> {
    /// The nodes that a strip with so many runs can need, its ties included.
    pub fn capacity(runs: usize, tied_runs: usize, height: usize) -> usize {
        // A piece has two runs or more, unless it is cut off in the strip's first or last column.
        let pieces = runs.min((runs + height).div_ceil(2));
        2 + pieces + runs + 2 * tied_runs
    }

    pub fn new(nodes: &'a mut [Node], pieces: usize) -> Self {
        let recent = vec![Node::default(); (4 * pieces + 1).next_power_of_two().min(RECENT)];
        Self { nodes, pieces, length: 1 + pieces, sifted: 1 + pieces, recent }
    }

    /// Takes labels plus 1, so that `below` may be 0 for the floor.
    #[inline(always)]
    pub fn add(&mut self, above: u32, below: u32, gap: u32) {
        self.nodes[self.length] = Node { next: below, rows: gap, above };
        self.length += usize::from(above != below);
    }

    /// Drops those of the latest bounds that are no tighter than a recent one on the same pair.
    /// Neighbouring columns mostly repeat a pair of pieces.
    #[inline(always)]
    pub fn sift(&mut self) {
        let (nodes, recent) = (&mut self.nodes[..self.length], &mut self.recent[..]);
        let mut kept = self.sifted;
        for index in self.sifted..nodes.len() {
            let bound @ Node { next: below, rows: gap, above } = nodes[index];
            let slot =
                (2 * (above + below) + u32::from(below > above)) as usize & (recent.len() - 1);
            let known = recent[slot];
            let is_known = (known.above == above) & (known.next == below);
            let best_gap = select_unpredictable(is_known, known.rows, u32::MAX);
            recent[slot] = Node { rows: gap.min(best_gap), ..bound };
            nodes[kept] = bound;
            kept += usize::from(gap < best_gap);
        }
        (self.length, self.sifted) = (kept, kept);
    }

    /// Threads the bounds into lists, given the index of the strip's first node in the whole array.
    pub fn finish(self, floor: usize) -> Strip {
        for index in 1 + self.pieces..self.length {
            let Node { next: below, rows, above } = self.nodes[index];
            let next =
                std::mem::replace(&mut self.nodes[below as usize].next, (floor + index) as u32);
            self.nodes[index] = Node { next, rows, above: floor as u32 + above };
        }
        Strip { floor, pieces: self.pieces, end: floor + self.length }
    }
}

/// Where a strip's nodes stand in the whole array.
#[derive(Clone, Copy)]
pub struct Strip {
    floor: usize,
    pieces: usize,
    end: usize,
}

impl Strip {
    /// The strip's pieces, by label.
    pub fn pieces(self, nodes: &[Node]) -> &[Node] {
        &nodes[self.floor + 1..][..self.pieces]
    }

    /// Makes a piece of this strip and one of `other` fall alike.
    pub fn tie(&mut self, label: u32, other: Self, other_label: u32, nodes: &mut [Node]) {
        let ends = [self.floor as u32 + 1 + label, other.floor as u32 + 1 + other_label];
        for [below, above] in [ends, [ends[1], ends[0]]] {
            let next = std::mem::replace(&mut nodes[below as usize].next, self.end as u32);
            nodes[self.end] = Node { next, rows: 0, above };
            self.end += 1;
        }
    }
}

/// Gives every piece its drop. `buckets` is zeroed, with one entry for each row.
pub fn find_drops(nodes: &mut [Node], strips: &[Strip], buckets: &mut [u32]) {
    let mut lists = [0; BATCH];
    for strip in strips.iter().filter(|strip| strip.pieces > 0) {
        lists[0] = nodes[strip.floor].next;
        relax(nodes, buckets, &mut lists[..1], 0);
    }
    let mut unsettled: usize = strips.iter().map(|strip| strip.pieces).sum();
    let mut drop = 0;
    while unsettled > 0 {
        let (mut entry, mut count) = (buckets[drop as usize], 0);
        if entry == 0 {
            drop += 1;
            continue;
        }
        while entry != 0 && count < BATCH {
            let Node { next, above, .. } = nodes[entry as usize];
            let piece = nodes[above as usize];
            // A piece that was later offered a shorter drop has been settled already.
            let settles = piece.drop() == drop;
            lists[count] = piece.next;
            count += usize::from(settles & (piece.next != 0));
            unsettled -= usize::from(settles);
            entry = next;
        }
        buckets[drop as usize] = entry;
        relax(nodes, buckets, &mut lists[..count], drop);
    }
}

/// Applies the bounds of pieces that have settled at `drop`, one from each list in turn.
#[inline(always)]
fn relax(nodes: &mut [Node], buckets: &mut [u32], mut lists: &mut [u32], drop: u32) {
    while !lists.is_empty() {
        let mut unfinished = 0;
        for list in 0..lists.len() {
            let index = lists[list];
            let Node { next, rows: gap, above } = nodes[index as usize];
            let (offer, best) = (drop + gap, nodes[above as usize].drop());
            nodes[above as usize].rows = !offer.min(best);
            let bucket = &mut buckets[offer as usize];
            nodes[index as usize].next = *bucket;
            *bucket = select_unpredictable(offer < best, index, *bucket);
            lists[unfinished] = next;
            unfinished += usize::from(next != 0);
        }
        lists = &mut lists[..unfinished];
    }
}
