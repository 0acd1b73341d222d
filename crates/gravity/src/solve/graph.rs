//! The bounds between pieces, and Dijkstra's algorithm over them with a bucket for each drop.
//!
//! All memory starts zeroed, and zero means "no bound" and "no drop yet" throughout.

use std::hint::select_unpredictable;

use bytemuck::{Pod, Zeroable};
use gridfall_platform::carve;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Piece {
    /// The list of bounds that this piece puts on others.
    first_bound: u32,
    /// The best drop so far, inverted.
    inverse_drop: u32,
}

impl Piece {
    #[inline(always)]
    pub fn drop(self) -> u32 {
        !self.inverse_drop
    }
}

/// `above` falls at most `gap` rows further than the piece whose list holds this bound.
///
/// A bound is used once, and then serves as `above`'s entry in a bucket.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Bound {
    above: u32,
    gap: u32,
    next: u32,
}

/// A strip's share of the pieces and bounds. Its first piece is the floor, and its first bound is
/// left blank while linking, to stand for an empty list. The ties come before all shares.
#[derive(Clone, Copy)]
struct Share {
    first_piece: usize,
    first_bound: usize,
    piece_count: usize,
    bound_count: usize,
}

pub struct Graph<'a> {
    pieces: &'a mut [Piece],
    bounds: &'a mut [Bound],
    buckets: &'a mut [u32],
    shares: Vec<Share>,
    next_tie: usize,
}

impl<'a> Graph<'a> {
    /// The words of memory that [`new`](Self::new) needs.
    pub fn words(runs: &[usize], seams: &[usize], height: usize) -> usize {
        let (pieces, bounds, buckets) = Self::capacity(runs, seams, height);
        2 * pieces + 3 * bounds + buckets
    }

    fn capacity(runs: &[usize], seams: &[usize], height: usize) -> (usize, usize, usize) {
        let pieces = runs.iter().map(|&runs| piece_capacity(runs)).sum();
        let bounds =
            runs.iter().map(|runs| runs + 1).sum::<usize>() + 2 * seams.iter().sum::<usize>();
        (pieces, bounds, height)
    }

    /// A graph for strips with so many `runs` each, of which `seams` are shared with the next.
    pub fn new(mut memory: &'a mut [u32], runs: &[usize], seams: &[usize], height: usize) -> Self {
        let (pieces, bounds, buckets) = Self::capacity(runs, seams, height);
        let (mut first_piece, mut first_bound) = (0, 2 * seams.iter().sum::<usize>());
        let shares = runs.iter().map(|&runs| {
            let share = Share { first_piece, first_bound, piece_count: 0, bound_count: 0 };
            (first_piece, first_bound) =
                (first_piece + piece_capacity(runs), first_bound + runs + 1);
            share
        });
        Self {
            shares: shares.collect(),
            buckets: carve(&mut memory, buckets),
            pieces: carve(&mut memory, pieces),
            bounds: carve(&mut memory, bounds),
            next_tie: 1,
        }
    }

    /// One writer for each strip.
    pub fn parts(&mut self) -> Vec<Part<'_>> {
        let (mut pieces, mut bounds) = (&mut *self.pieces, &mut *self.bounds);
        let mut parts = Vec::new();
        for share in self.shares.iter_mut().rev() {
            let (own_pieces, own_bounds);
            (pieces, own_pieces) = pieces.split_at_mut(share.first_piece);
            (bounds, own_bounds) = bounds.split_at_mut(share.first_bound);
            parts.push(Part { pieces: own_pieces, bounds: own_bounds, share });
        }
        parts.reverse();
        parts
    }

    /// Makes the pieces that strip `left` and the next see in their shared column fall alike.
    pub fn tie(&mut self, left: usize, left_labels: &[u32], right_labels: &[u32]) {
        let piece = |strip: usize, label: u32| self.shares[strip].first_piece as u32 + 1 + label;
        for (&left_label, &right_label) in left_labels.iter().zip(right_labels) {
            let (one, other) = (piece(left, left_label), piece(left + 1, right_label));
            for (below, above) in [(one, other), (other, one)] {
                let list = &mut self.pieces[below as usize].first_bound;
                self.bounds[self.next_tie] = Bound { above, gap: 0, next: *list };
                *list = self.next_tie as u32;
                self.next_tie += 1;
            }
        }
    }

    pub fn find_drops(&mut self) {
        let Self { pieces, bounds, buckets, shares, .. } = self;
        let mut unsettled: usize = shares.iter().map(|share| share.piece_count).sum();
        for share in shares {
            relax(pieces, bounds, buckets, share.first_piece, 0);
        }
        let mut drop = 0;
        while unsettled > 0 {
            let entry = buckets[drop as usize] as usize;
            if entry == 0 {
                drop += 1;
                continue;
            }
            let Bound { above, next, .. } = bounds[entry];
            buckets[drop as usize] = next;
            if pieces[above as usize].drop() == drop {
                unsettled -= 1;
                relax(pieces, bounds, buckets, above as usize, drop);
            }
        }
    }

    /// A strip's pieces, by label.
    pub fn drops(&self, strip: usize) -> &[Piece] {
        &self.pieces[self.shares[strip].first_piece + 1..]
    }
}

/// Room for the floor and for every run as a piece.
fn piece_capacity(runs: usize) -> usize {
    runs + 1
}

/// Applies the bounds of a piece whose drop is final.
#[inline(always)]
fn relax(pieces: &mut [Piece], bounds: &mut [Bound], buckets: &mut [u32], piece: usize, drop: u32) {
    let mut index = pieces[piece].first_bound;
    while index != 0 {
        let bound = &mut bounds[index as usize];
        let (offer, next) = (drop + bound.gap, bound.next);
        let best = &mut pieces[bound.above as usize].inverse_drop;
        let bucket = &mut buckets[offer as usize];
        bound.next = *bucket;
        *bucket = select_unpredictable(!offer > *best, index, *bucket);
        *best = (*best).max(!offer);
        index = next;
    }
}

/// Writes one strip's share of the graph.
pub struct Part<'a> {
    pieces: &'a mut [Piece],
    bounds: &'a mut [Bound],
    share: &'a mut Share,
}

impl Part<'_> {
    pub fn add_pieces(&mut self, count: usize) {
        self.share.piece_count = count;
    }

    #[inline(always)]
    pub fn add_bound(&mut self, above: u32, below: u32, gap: u32) {
        self.add(above + 1, below + 1, gap);
    }

    #[inline(always)]
    pub fn add_floor(&mut self, above: u32, gap: u32) {
        self.add(above + 1, 0, gap);
    }

    #[inline(always)]
    fn add(&mut self, above: u32, below: u32, gap: u32) {
        let Share { first_piece, first_bound, bound_count, .. } = self.share;
        let above = above + *first_piece as u32;
        let list = &mut self.pieces[below as usize].first_bound;
        // Neighbouring columns mostly repeat a pair of pieces, and the tighter bound is enough.
        let newest = &mut self.bounds[(*list as usize).saturating_sub(*first_bound)];
        if newest.above == above {
            newest.gap = newest.gap.min(gap);
        } else {
            *bound_count += 1;
            self.bounds[*bound_count] = Bound { above, gap, next: *list };
            *list = (*first_bound + *bound_count) as u32;
        }
    }
}
