//! The classes of wrong grids: pieces that are too high or too low, split, joined or lost.

use std::cmp::Ordering;

use gridfall_gravity::{BitGrid, Cell, GravityTrace};
use gridfall_harness::Symptom;

use super::owners::Owners;
use crate::whereabouts::{EXTRA_CELLS, LOST_CELLS, SIDEWAYS, shifts};

const STILL: Symptom = Symptom::new(
    "nothing falls",
    "whether the drops are ever found, and used when the grid is drawn",
);
const JOINED: Symptom = Symptom::new(
    "a piece sticks to another that it only touches at a side or a corner",
    "the flood fill. Find the pieces once, before anything falls, and only through shared sides",
);
const TOO_HIGH: Symptom = Symptom::new(
    "a piece stops too high",
    "what bounds a piece's drop: the gap to the piece below, plus that piece's own drop",
);
const RISES: Symptom =
    Symptom::new("a piece ends above its start", "the sign of a drop, and the order of the rows");
const TOO_LOW: Symptom = Symptom::new(
    "a piece falls too far, into or through what should stop it",
    "what bounds a piece's drop: every one of its cells can be the one that lands",
);
const SPLIT: Symptom = Symptom::new(
    "a piece is split: its cells fall different distances",
    "the flood fill: its four directions and its bounds. All cells of a piece share one drop",
);

/// How many rows lower than it should each piece stands. `None` unless each is whole.
pub fn piece_shifts(trace: &GravityTrace, end: &Owners, actual: &BitGrid) -> Option<Vec<isize>> {
    let mut of_piece = vec![None; trace.pieces.len()];
    for (cell, shift) in shifts(&trace.end, actual)? {
        if *of_piece[end.at(cell)?].get_or_insert(shift) != shift {
            return None;
        }
    }
    of_piece.into_iter().collect()
}

pub fn symptoms(grid: &BitGrid, actual: &BitGrid) -> Vec<Symptom> {
    let trace = gridfall_gravity::trace(grid);
    let Some(shifts) = piece_shifts(&trace, &Owners::at_end(&trace), actual) else {
        let (count, sinks) = (actual.count().cmp(&grid.count()), sinks(&trace, actual));
        return match count {
            Ordering::Greater => vec![EXTRA_CELLS],
            Ordering::Less => vec![if sinks { TOO_LOW } else { LOST_CELLS }],
            _ if shifts(&trace.end, actual).is_none() => vec![SIDEWAYS],
            // A piece that has passed through another leaves the same grid as one that is split.
            _ => [SPLIT].into_iter().chain(sinks.then_some(TOO_LOW)).collect(),
        };
    };
    let drop = |piece: usize| trace.pieces[piece].drop.checked_add_signed(shifts[piece]);
    let Some(drops) = Option::<Vec<_>>::from_iter((0..shifts.len()).map(drop)) else {
        return vec![RISES];
    };

    // Of the pieces that have nothing under them, each may hang on a piece beside it.
    let owners = Owners::new(&trace, |piece| drops[piece]);
    let (mut is_held, mut touches) = (vec![false; drops.len()], vec![false; drops.len()]);
    for &(run, piece) in &trace.runs {
        let row = run.row + drops[piece];
        let is_other =
            |row: usize, col: usize| owners.at(Cell::new(row, col)).is_some_and(|it| it != piece);
        is_held[piece] |=
            row + 1 == grid.rows() || (run.start..run.end).any(|col| is_other(row + 1, col));
        touches[piece] |= (row.saturating_sub(1)..=row + 1)
            .any(|row| is_other(row, run.start.wrapping_sub(1)) || is_other(row, run.end));
    }
    let is_joined = is_held.iter().zip(&touches).all(|(is_held, touches)| is_held | touches);
    [(actual == grid, STILL), (is_joined, JOINED), (true, TOO_HIGH)]
        .into_iter()
        .filter(|it| it.0)
        .map(|it| it.1)
        .collect()
}

/// Whether a piece that lacks a cell stands whole somewhat lower, and partly where nothing should be.
fn sinks(trace: &GravityTrace, actual: &BitGrid) -> bool {
    let mut cells = vec![Vec::new(); trace.pieces.len()];
    for &(run, piece) in &trace.runs {
        cells[piece].extend(run.cells().map(|cell| cell.below(trace.pieces[piece].drop)));
    }
    let has = |grid: &BitGrid, cell: Cell| grid.get(cell.row, cell.col);
    let mut misplaced = cells
        .iter()
        .filter(|piece| piece.len() > 1 && !piece.iter().all(|&cell| has(actual, cell)));
    misplaced.any(|piece| {
        (1..actual.rows().min(64)).any(|rows| {
            let mut lower = piece.iter().map(|cell| cell.below(rows));
            lower.clone().all(|cell| has(actual, cell)) && lower.any(|cell| !has(&trace.end, cell))
        })
    })
}
