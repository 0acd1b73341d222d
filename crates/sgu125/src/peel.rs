//! Small boards, by peeling off the highest value.
//!
//! A cell's remaining count is its count less the neighbours already peeled. Cells with the highest
//! value left have none remaining, and two such cells side by side are equal. So each value goes to
//! some of the connected groups of zeros, but not always to all, or to the first:
//!
//! ```text
//! 0 0 0     The large group would take both 1s to -1.     0 0 0
//! 0 0 1     The corner must go first, and alone.          0 0 0
//! 0 1 0                                                   0 0 1
//! ```
//!
//! Trying every choice of groups is exact. A set of cells is one 8×8 tile.

use std::collections::BTreeMap;

use gridfall_grid::internal::set_bits;
use gridfall_grid::tile::{self, Patch};

use crate::Board;
use crate::board::DIGITS;

/// A solution with as few distinct digits as any, from 0 up. The side must be at most 8.
pub fn peel(board: &Board) -> Option<Vec<u8>> {
    let bit = |cell| Patch::of(board.place(cell)).bits;
    let all = board.cells().map(bit).sum();
    let mut counts = [0; 64];
    for cell in board.cells() {
        counts[bit(cell).ilog2() as usize] = board.counts[cell];
    }
    let mut search = Search {
        counts,
        all,
        layers: Vec::new(),
        limit: DIGITS,
        best: None,
        visited: BTreeMap::new(),
    };
    search.descend(0);
    let layers = search.best?;
    let digit = |cell| layers.iter().rev().position(|layer| layer & bit(cell) != 0);
    board.cells().map(|cell| digit(cell).map(|digit| digit as u8)).collect()
}

struct Search {
    /// By bit of the tile.
    counts: [u32; 64],
    all: u64,
    /// The cells of each value so far, from the highest.
    layers: Vec<u64>,
    /// The most layers that a new solution may have.
    limit: usize,
    best: Option<Vec<u64>>,
    /// The fewest layers with which each set of cells has been peeled.
    visited: BTreeMap<u64, usize>,
}

impl Search {
    /// Recurses once for each digit at most.
    fn descend(&mut self, peeled: u64) {
        if peeled == self.all {
            self.limit = self.layers.len() - 1;
            self.best = Some(self.layers.clone());
            return;
        }
        let Some(mut zeros) = self.zeros(peeled) else { return };
        let fewest = self.visited.entry(peeled).or_insert(usize::MAX);
        if *fewest <= self.layers.len() {
            return;
        }
        *fewest = self.layers.len();
        let mut groups = Vec::new();
        while zeros != 0 {
            let group = tile::fill(zeros.isolate_lowest_one(), zeros);
            groups.push(group);
            zeros &= !group;
        }
        for choice in (1..1u64 << groups.len()).rev() {
            if self.layers.len() >= self.limit {
                return;
            }
            let layer = set_bits(choice).map(|group| groups[group]).sum();
            self.layers.push(layer);
            self.descend(peeled | layer);
            self.layers.pop();
        }
    }

    /// The cells with no count remaining, unless one has too many greater neighbours already.
    fn zeros(&self, peeled: u64) -> Option<u64> {
        set_bits(self.all & !peeled).try_fold(0, |zeros, bit| {
            let greater = (tile::grow(1 << bit) & peeled).count_ones();
            Some(zeros | u64::from(self.counts[bit].checked_sub(greater)? == 0) << bit)
        })
    }
}
