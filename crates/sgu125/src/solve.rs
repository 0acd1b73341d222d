use std::time::{Duration, Instant};

use gridfall_problem::Undecided;
use gridfall_problem::trace::{Outcome, Sgu125Trace};

use crate::peel::peel;
use crate::sat::{self, Finding};
use crate::{Answer, Board};

/// How long [`solve`] searches.
pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(60);
/// The largest side that is peeled, which needs no time limit.
pub(crate) const PEELED_SIDE: usize = 3;
/// How long [`trace`] spends on making a conflict smaller.
const CONFLICT_TIME: Duration = Duration::from_secs(5);

/// Solves a board within [`DEFAULT_TIME_LIMIT`].
pub fn solve(board: &Board) -> Result<Answer, Undecided> {
    solve_within(board, DEFAULT_TIME_LIMIT, |_| {})
}

/// Solves a board, and tells `progress` from time to time what share of it, from 0 to 1, is done.
///
/// Digits are verified before they are returned, and [`Answer::NoSolution`] is proved.
pub fn solve_within(
    board: &Board,
    time_limit: Duration,
    mut progress: impl FnMut(f64),
) -> Result<Answer, Undecided> {
    Ok(match search(board, time_limit, &mut progress)? {
        Finding::Digits(digits) => Answer::Digits(digits),
        Finding::Conflict(_) => Answer::NoSolution,
    })
}

/// The solution with each cell's greater neighbours, or a small set of cells that allows none.
pub fn trace(board: &Board) -> Result<Sgu125Trace, Undecided> {
    let outcome = match search(board, DEFAULT_TIME_LIMIT, &mut |_| {})? {
        Finding::Digits(digits) => {
            let greater = |cell| board.greater(&digits, cell).map(|at| board.place(at)).collect();
            Outcome::Solved { greater: board.cells().map(greater).collect(), digits }
        }
        Finding::Conflict(cells) => {
            let cells = sat::narrow_conflict(board, cells, Instant::now() + CONFLICT_TIME);
            Outcome::Conflict(cells.into_iter().map(|cell| board.place(cell)).collect())
        }
    };
    Ok(Sgu125Trace { side: board.side, counts: board.counts.clone(), outcome })
}

fn search(
    board: &Board,
    time_limit: Duration,
    progress: &mut dyn FnMut(f64),
) -> Result<Finding, Undecided> {
    let finding = if let Some(cell) = board.overfull() {
        Finding::Conflict(vec![cell])
    } else if board.side <= PEELED_SIDE {
        peel(board).map_or_else(|| Finding::Conflict(board.cells().collect()), Finding::Digits)
    } else {
        // `Instant` cannot hold every duration, and a century is as good as for ever.
        let time_limit = time_limit.min(Duration::from_hours(100 * 365 * 24));
        sat::sweep(board, Instant::now() + time_limit, progress)?
    };
    if let Finding::Digits(digits) = &finding {
        assert!(board.is_solved_by(digits), "the solver's digits do not solve the board");
    }
    Ok(finding)
}
