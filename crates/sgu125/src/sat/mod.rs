//! Large boards.
//!
//! The hardest boards are long regular slopes that need all ten digits. Such a slope rises by 1 at
//! each step. So if quick tries fail, the search guesses that neighbours differ by at most 1. With
//! that guess, propagation alone usually fixes every digit. A guess can only find a solution, and
//! never disprove one, so the search then runs again without it.
//!
//! Both times it goes from cheap to strong: `bounds` propagates, `backtrack` tries digits, and
//! `sweep` gives what is left to a SAT solver. `plateaus` merges cells that must be equal, `formula`
//! turns counts into clauses, and `conflict` explains a refutation.

mod backtrack;
mod bounds;
mod conflict;
mod formula;
mod plateaus;
mod sweep;

use std::time::Instant;

use self::backtrack::{Budget, Prefer, backtrack};
use self::bounds::{ANY, Bounds, Contradiction};
pub use self::conflict::narrow_conflict;
use self::plateaus::Plateaus;
pub use self::sweep::BLOCK;
use self::sweep::{Sweep, Swept};
use crate::{Board, Undecided};

/// How many times the guess is taken back round a cell that contradicts it.
const MOST_ROUGH_SPOTS: usize = 6;

/// For a first try at backtracking. If it can succeed, it seldom needs more.
const QUICK: Budget = Budget { contradictions: 400, work_per_cell: 24 };
const PATIENT: Budget = Budget { work_per_cell: usize::MAX, ..QUICK };

/// How a finished search ends.
pub enum Finding {
    Digits(Vec<u8>),
    /// The counts of these cells cannot all hold, whatever the others are.
    Conflict(Vec<usize>),
}

/// No count may exceed its cell's number of neighbours.
pub fn search(
    board: &Board,
    deadline: Instant,
    progress: &mut dyn FnMut(f64),
) -> Result<Finding, Undecided> {
    if Instant::now() >= deadline {
        return Err(Undecided);
    }
    let plateaus = Plateaus::new(board);
    let mut sweep = |bounds: &Bounds<'_>, so_far, widest_margin| {
        let range = &|plateau| bounds.range(plateau);
        Sweep { plateaus: &plateaus, range, block: BLOCK, widest_margin, deadline }
            .run(so_far, progress)
    };
    let cells = board.counts.len();

    let Ok(mut certain) = Bounds::new(&plateaus) else {
        return Ok(finding(board, &plateaus, Swept::NotInRanges));
    };
    // A board that is hard in one order is often easy in another.
    for prefer in [Prefer::High, Prefer::Low, Prefer::Middle] {
        if let Ok(digits) = backtrack(&mut certain, prefer, QUICK) {
            return Ok(Finding::Digits(plateaus.spread(&digits)));
        }
    }

    let mut is_smooth = vec![true; cells];
    for spot in 0..MOST_ROUGH_SPOTS {
        let cell = match certain.guessing(&is_smooth) {
            Err(Contradiction(cell)) => board.place(cell),
            Ok(mut bounds) => {
                // A guess that fixes little is not worth a SAT solver's time.
                let fixed = bounds.fixed_cells();
                match backtrack(&mut bounds, Prefer::Middle, PATIENT) {
                    Ok(digits) => return Ok(Finding::Digits(plateaus.spread(&digits))),
                    Err(_) if 2 * fixed < cells => break,
                    Err(so_far) => match sweep(&bounds, so_far, BLOCK)? {
                        Swept::NotInRanges | Swept::GaveUp => break,
                        swept => return Ok(finding(board, &plateaus, swept)),
                    },
                }
            }
        };
        let near = |at: usize| at.saturating_sub(3 + spot)..board.side.min(at + 4 + spot);
        near(cell.row).for_each(|row| is_smooth[row * board.side..][near(cell.col)].fill(false));
    }

    let budget = Budget { contradictions: PATIENT.contradictions + cells / 2, ..PATIENT };
    let swept = match backtrack(&mut certain, Prefer::Middle, budget) {
        Ok(digits) => Swept::Digits(digits),
        Err(so_far) => sweep(&certain, so_far, usize::MAX)?,
    };
    Ok(finding(board, &plateaus, swept))
}

/// The SAT solver alone. It is slower, but a conflict that it finds is usually a small part of the
/// board.
pub fn sweep_alone(board: &Board, block: usize, deadline: Instant) -> Result<Finding, Undecided> {
    let plateaus = &Plateaus::new(board);
    let swept = Sweep { plateaus, range: &|_| ANY, block, widest_margin: usize::MAX, deadline }
        .run(vec![None; plateaus.count()], &mut |_| {})?;
    Ok(finding(board, plateaus, swept))
}

/// The ranges must be ones that every solution keeps, unless `swept` does not depend on them.
fn finding(board: &Board, plateaus: &Plateaus, swept: Swept) -> Finding {
    match swept {
        Swept::Digits(digits) => Finding::Digits(plateaus.spread(&digits)),
        Swept::Conflict(cells) => Finding::Conflict(plateaus.with_zeros(board, &cells)),
        Swept::NotInRanges => Finding::Conflict(board.cells().collect()),
        Swept::GaveUp => unreachable!("a window with no widest margin grows to the whole board"),
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use gridfall_harness::{Problem, Request};
    use gridfall_problems::Sgu125;

    use super::*;
    use crate::peel::peel;

    #[test]
    fn agrees_with_the_peel_on_small_boards() {
        let deadline = Instant::now() + Duration::from_hours(1);
        let mut solvable = [0, 0];
        for seed in 0..1500 {
            let side = 2 + seed as usize % 4;
            let shape = ["nearly", "random", "values"][seed as usize % 3];
            let request = Request::new(shape, side, side, seed);
            let board = Sgu125::generate(&Sgu125::JUDGES[0], &request).unwrap();
            let board = Board::new(board.counts()).unwrap();
            let expected = peel(&board).is_some();
            solvable[usize::from(expected)] += 1;
            // Windows this small are widened and fixed against each other even here.
            let swept = [1, 2, 16].map(|block| sweep_alone(&board, block, deadline));
            for finding in swept.into_iter().chain([search(&board, deadline, &mut |_| {})]) {
                match finding.unwrap() {
                    Finding::Digits(digits) => assert!(expected && board.is_solved_by(&digits)),
                    Finding::Conflict(_) => assert!(!expected, "{board:?}"),
                }
            }
        }
        assert!(solvable.iter().all(|&count| count > 300), "{solvable:?}");
    }
}
