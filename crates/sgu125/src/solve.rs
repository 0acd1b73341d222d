use std::time::{Duration, Instant};

use gridfall_grid::Cell;

use crate::peel::peel;
use crate::sat::{self, Finding};
use crate::{Answer, Board};

/// How long [`solve`] searches.
pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(60);
/// The largest side that is peeled, which needs no time limit.
const PEELED_SIDE: usize = 3;
/// How long [`trace`] spends on making a conflict smaller.
const CONFLICT_TIME: Duration = Duration::from_secs(10);

/// A search ran out of time with neither an answer nor a proof that there is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("undecided: the time limit passed with no solution and no proof that there is none")]
pub struct Undecided;

/// A board of counts, and what the solver made of it.
#[derive(Clone, Debug)]
pub struct Sgu125Trace {
    /// The board's side.
    pub side: usize,
    /// The input, in reading order.
    pub counts: Vec<u32>,
    /// The solution, or why there is none.
    pub outcome: Outcome,
}

/// How an sgu125 board ends.
#[derive(Clone, Debug)]
pub enum Outcome {
    /// It has a solution.
    Solved {
        /// The digits, in reading order.
        digits: Vec<u8>,
        /// For each cell, its neighbours with a greater digit.
        greater: Vec<Vec<Cell>>,
    },
    /// It has none, since the counts of these cells cannot all hold.
    Conflict(Vec<Cell>),
}

/// Solves a board within [`DEFAULT_TIME_LIMIT`]. Up to 3×3, it uses as few digits as possible.
///
/// # Errors
/// If the time runs out first. That cannot happen up to 3×3.
pub fn solve(board: &Board) -> Result<Answer, Undecided> {
    solve_within(board, DEFAULT_TIME_LIMIT, |_| {})
}

/// Solves a board, and tells `progress` from time to time what share of it, from 0 to 1, is done.
///
/// Digits are verified before they are returned, and [`Answer::NoSolution`] is proved.
///
/// # Errors
/// If the time runs out first. That cannot happen up to 3×3.
pub fn solve_within(
    board: &Board,
    time_limit: Duration,
    mut progress: impl FnMut(f64),
) -> Result<Answer, Undecided> {
    Ok(search(board, time_limit, &mut progress)?.map_or(Answer::NoSolution, Answer::Digits))
}

/// The solution with each cell's greater neighbours, or a small set of cells that allows none.
///
/// # Errors
/// If the time runs out first. That cannot happen up to 3×3.
pub fn trace(board: &Board) -> Result<Sgu125Trace, Undecided> {
    let outcome = match search(board, DEFAULT_TIME_LIMIT, &mut |_| {})? {
        Ok(digits) => {
            let greater = |cell| board.greater(&digits, cell).map(|at| board.place(at)).collect();
            Outcome::Solved { greater: board.cells().map(greater).collect(), digits }
        }
        Err(near) => {
            let cells = sat::narrow_conflict(board, near, Instant::now() + CONFLICT_TIME);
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
        Err(vec![cell])
    } else if board.side <= PEELED_SIDE {
        peel(board).ok_or_else(|| board.cells().collect())
    } else {
        // `Instant` cannot hold every duration, and a century is as good as for ever.
        let time_limit = time_limit.min(Duration::from_hours(100 * 365 * 24));
        sat::search(board, Instant::now() + time_limit, progress)?
    };
    if let Ok(digits) = &finding {
        assert!(board.is_solved_by(digits), "the solver's digits do not solve the board");
    }
    Ok(finding)
}
