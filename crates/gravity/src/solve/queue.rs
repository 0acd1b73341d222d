//! A bucket queue for Dijkstra's algorithm (Dial's algorithm).
//!
//! Most gaps are short, so a ring of buckets holds the drops just past the current one. The rare
//! longer drop waits in a heap.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const RING: u32 = 64;

pub struct BucketQueue {
    /// The drop that was taken last. No shorter one may be pushed, until the queue is empty.
    current: u32,
    /// The nodes with drop `d` are in `ring[d % RING]`.
    ring: [Vec<u32>; RING as usize],
    /// A bit for each bucket that is not empty.
    occupied: u64,
    far: BinaryHeap<Reverse<(u32, u32)>>,
}

impl BucketQueue {
    pub fn new() -> Self {
        Self { current: 0, ring: [const { Vec::new() }; _], occupied: 0, far: BinaryHeap::new() }
    }

    #[inline(always)]
    pub fn push(&mut self, node: u32, drop: u32) {
        if drop.wrapping_sub(self.current) < RING {
            self.ring[(drop % RING) as usize].push(node);
            self.occupied |= 1 << (drop % RING);
        } else {
            self.far.push(Reverse((drop, node)));
        }
    }

    /// The shortest drop in the queue.
    #[inline(always)]
    pub fn shortest(&self) -> Option<u32> {
        let ahead = self.occupied.rotate_right(self.current % RING);
        let near = ahead.lowest_one().map_or(u32::MAX, |further| self.current + further);
        let far = self.far.peek().map_or(u32::MAX, |&Reverse((drop, _))| drop);
        Some(near.min(far)).filter(|&drop| drop != u32::MAX)
    }

    /// Replaces `nodes` by those with `drop`, which is the [`shortest`](Self::shortest).
    #[inline(always)]
    pub fn take(&mut self, drop: u32, nodes: &mut Vec<u32>) {
        nodes.clear();
        std::mem::swap(nodes, &mut self.ring[(drop % RING) as usize]);
        (self.current, self.occupied) = (drop, self.occupied & !(1 << (drop % RING)));
        while let Some(&Reverse((_, node))) = self.far.peek().filter(|far| far.0.0 == drop) {
            nodes.push(node);
            self.far.pop();
        }
    }
}
