//! Large boards.
//!
//! The hardest boards are slopes that need all ten digits. A small part of one has many solutions,
//! and nearly all of them run out of digits further on. So the search guesses how steep the slopes
//! are: neighbours differ by at most 1, or 2, or 3. A guess can only find a solution, and never
//! disprove one.
//!
//! It goes from cheap to strong: `bounds` propagates, `guess` adds the guess where that fits,
//! `backtrack` tries digits, and `sweep` gives what is left to a SAT solver, which drops the guess
//! wherever it is wrong. Each guess has a sweep of its own, and the quickest so far goes on.
//!
//! `plateaus` merges cells that must be equal, `formula` turns counts into clauses, and `conflict`
//! explains a refutation.

mod backtrack;
mod bounds;
mod conflict;
mod formula;
mod guess;
mod plateaus;
mod sweep;

use std::time::Instant;

use self::backtrack::{MIDDLE, backtrack};
use self::bounds::{ANY, Bounds};
pub use self::conflict::narrow_conflict;
use self::guess::{commonness, guessed};
use self::plateaus::Plateaus;
use self::sweep::{Puzzle, Sweep};
use crate::{Board, Undecided};

/// Each guess at how much neighbours differ at most, with a weight on its sweep's forecast: a loose
/// guess starts quickly, and pays later. The last is no guess at all.
const GUESSES: [(i8, u64); 4] = [(1, 2), (2, 2), (3, 3), (ANY.high, 3)];
/// If backtracking can succeed, it seldom meets more contradictions than this.
const CONTRADICTIONS: usize = 400;
const QUICK_WORK: usize = 24;
/// The side of a sweep's blocks.
const BLOCK: usize = 16;

/// The digits, or else some cells in or near a conflict.
pub type Finding = Result<Vec<u8>, Vec<usize>>;

/// No count may exceed its cell's number of neighbours.
pub fn search(
    board: &Board,
    deadline: Instant,
    progress: &mut dyn FnMut(f64),
) -> Result<Finding, Undecided> {
    if Instant::now() >= deadline {
        return Err(Undecided);
    }
    let plateaus = &Plateaus::new(board);
    let mut certain = match Bounds::new(plateaus) {
        Ok(bounds) => bounds,
        Err(cell) => return Ok(Err(vec![cell])),
    };
    // A board that is hard in one order is often easy in another.
    let quick = |aim| backtrack(&mut certain, aim, CONTRADICTIONS, QUICK_WORK).ok();
    if let Some(digits) = [ANY.high, ANY.low, MIDDLE].into_iter().find_map(quick) {
        return Ok(Ok(digits));
    }
    let ranges = &certain.ranges;
    let puzzle = Puzzle { board, plateaus, ranges, commonness: commonness(board), deadline };
    let mut sweeps = Vec::new();
    for (step, weight) in GUESSES {
        let patient =
            |bounds: &mut _, more| backtrack(bounds, MIDDLE, CONTRADICTIONS + more, usize::MAX);
        let start = match guessed(&certain, step) {
            // Only what follows from the guess is kept, and not the choices that met a dead end.
            Some(mut bounds) => patient(&mut bounds, 0).map_err(|_| bounds.digits()),
            None if step < ANY.high => Err(certain.digits()),
            None => patient(&mut certain.clone(), board.counts.len() / 2),
        };
        match start {
            Ok(digits) => return Ok(Ok(digits)),
            Err(digits) => sweeps.push((Sweep::new(&puzzle, step, BLOCK, digits), weight)),
        }
    }
    loop {
        progress(sweeps.iter().map(|it| it.0.share()).fold(0.0, f64::max));
        let leader = sweeps.iter_mut().min_by_key(|(sweep, weight)| sweep.forecast() * *weight);
        if let Some(finding) = leader.expect("there are sweeps").0.advance()? {
            return Ok(finding);
        }
    }
}

#[cfg(test)]
mod tests {
    use gridfall_harness::{Problem, Request};
    use gridfall_problems::Sgu125;

    use super::*;

    #[test]
    fn agrees_with_the_peel_on_small_boards() {
        let deadline = Instant::now() + std::time::Duration::from_hours(1);
        let mut solvable = [0, 0];
        for seed in 0..1500 {
            let (shape, side) = (["nearly", "random", "values"][seed % 3], 2 + seed % 4);
            let request = Request::new(shape, side, side, seed as u64);
            let board = Sgu125::generate(&Sgu125::JUDGES[0], &request).unwrap();
            let board = &Board::new(board.counts()).unwrap();
            let (expected, plateaus) = (crate::peel::peel(board).is_some(), &Plateaus::new(board));
            solvable[usize::from(expected)] += 1;
            let ranges = &vec![ANY; plateaus.count()];
            let puzzle =
                Puzzle { board, plateaus, ranges, commonness: commonness(board), deadline };
            // Windows this small are widened and fixed against each other even here.
            let swept = [(1, 1), (2, 2), (9, 1), (9, 16)].map(|(step, block)| {
                let mut sweep = Sweep::new(&puzzle, step, block, vec![None; ranges.len()]);
                (0..).find_map(|_| sweep.advance().unwrap()).unwrap()
            });
            for found in swept.into_iter().chain([search(board, deadline, &mut |_| {}).unwrap()]) {
                assert_eq!(found.ok().map(|it| board.is_solved_by(&it)), expected.then_some(true));
            }
        }
        assert!(solvable.iter().all(|&count| count > 300), "{solvable:?}");
    }
}
