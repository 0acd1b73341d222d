//! Where the guess at how much neighbours differ is likely to hold.

use std::collections::{HashMap, HashSet};

use super::bounds::{ANY, Bounds};
use super::sweep::blocks;
use crate::Board;

/// The side of the squares that take the guess or leave it.
const PATCH: usize = 4;

/// The bounds with the guess wherever propagation does not refute it, unless that is too often.
pub fn guessed<'a>(certain: &Bounds<'a>, step: i8) -> Option<Bounds<'a>> {
    let side = certain.plateaus.of_cell.len().isqrt();
    let attempt = |doubted: HashSet<usize>| {
        let (mut bounds, mut misses) = (certain.clone(), Vec::new());
        let is_useful = blocks(side, PATCH).enumerate().all(|(nth, patch)| {
            let cells = Vec::from_iter(patch.cells(side));
            misses.extend(
                (!doubted.contains(&cells[0]) && !bounds.guess(&cells, step)).then_some(patch),
            );
            misses.len() <= 4 + nth / 32
        });
        is_useful.then_some((bounds, misses))
    };
    // A wrong guess often shows only in the next patch, so those round a miss are doubted too.
    let (bounds, misses) = (step < ANY.high).then(HashSet::new).and_then(attempt)?;
    let doubted = HashSet::from_iter(misses.iter().flat_map(|it| it.grown(PATCH).cells(side)));
    if doubted.is_empty() { Some(bounds) } else { Some(attempt(doubted)?.0) }
}

/// For each cell, how many cells have the same 3×3 counts round them. A flaw in a slope is rare.
pub fn commonness(board: &Board) -> Vec<u64> {
    let pattern = |cell: usize| {
        let at = |nth: usize| (cell + nth / 3 * board.side + nth % 3).wrapping_sub(board.side + 1);
        (0..9).fold(0, |pattern, nth| 6 * pattern + board.counts.get(at(nth)).unwrap_or(&5))
    };
    let mut times = HashMap::new();
    board.cells().for_each(|cell| *times.entry(pattern(cell)).or_insert(0) += 1);
    board.cells().map(|cell| times[&pattern(cell)]).collect()
}
