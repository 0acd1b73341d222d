use std::time::Instant;

use super::formula::Formula;
use crate::Board;

/// Drops cells from a conflict for as long as the rest still cannot hold.
///
/// Unless the deadline passes, no cell of the result can be spared.
pub fn narrow_conflict(board: &Board, cells: Vec<usize>, deadline: Instant) -> Vec<usize> {
    let mut formula = Formula::new(&|_| None, deadline);
    let switched = |cell: usize| {
        let switch = formula.switch();
        let neighbours: Vec<_> = board.neighbours(cell).map(|other| other as u32).collect();
        formula.require(cell as u32, &neighbours, board.counts[cell] as usize, Some(switch));
        (cell, switch)
    };
    let mut untried: Vec<_> = cells.into_iter().map(switched).collect();
    let mut needed = Vec::new();
    while Instant::now() < deadline
        && let Some(dropped) = untried.pop()
    {
        let switches: Vec<_> = needed.iter().chain(&untried).map(|&(_, switch)| switch).collect();
        if formula.solve(&switches, u64::MAX) == Some(false) {
            untried.retain(|&(_, switch)| formula.needed(switch));
        } else {
            needed.push(dropped);
        }
    }
    let mut cells: Vec<_> = needed.into_iter().chain(untried).map(|(cell, _)| cell).collect();
    cells.sort_unstable();
    cells
}
