use std::time::Instant;

use super::bounds::ANY;
use super::formula::Formula;
use crate::Board;

/// Drops cells from a conflict for as long as the rest still cannot hold.
///
/// Unless the deadline passes, no cell of the result can be spared.
pub fn narrow_conflict(board: &Board, cells: Vec<usize>, deadline: Instant) -> Vec<usize> {
    let mut formula = Formula::new(&|_| ANY, deadline);
    let with_assumption = |cell: usize| {
        let assumption = formula.new_assumption();
        let neighbours: Vec<_> = board.neighbours(cell).map(|other| other as u32).collect();
        formula.require(cell as u32, &neighbours, board.counts[cell] as usize, Some(assumption));
        (cell, assumption)
    };
    let mut untried: Vec<_> = cells.into_iter().map(with_assumption).collect();
    // A conflict on a plateau brings all of its zeros, and few of them matter. So first try the
    // cells near a count that is not 0, and go further only if that is not enough.
    let mut is_near = Vec::from_iter(board.cells().map(|_| false));
    untried.iter().for_each(|&(cell, _)| is_near[cell] = board.counts[cell] > 0);
    for distance in 1..=2 * board.side {
        if Instant::now() >= deadline {
            break;
        }
        is_near = board
            .cells()
            .map(|cell| board.neighbours(cell).chain([cell]).any(|it| is_near[it]))
            .collect();
        let near = Vec::from_iter(untried.iter().filter(|it| is_near[it.0]).map(|it| it.1));
        if distance.is_power_of_two() && formula.solve(&near, u64::MAX) == Some(false) {
            untried.retain(|&(_, assumption)| formula.needed(assumption));
            break;
        }
    }
    let mut needed = Vec::new();
    while Instant::now() < deadline
        && let Some(dropped) = untried.pop()
    {
        let assumptions: Vec<_> =
            needed.iter().chain(&untried).map(|&(_, assumption)| assumption).collect();
        if formula.solve(&assumptions, u64::MAX) == Some(false) {
            untried.retain(|&(_, assumption)| formula.needed(assumption));
        } else {
            needed.push(dropped);
        }
    }
    let mut cells: Vec<_> = needed.into_iter().chain(untried).map(|(cell, _)| cell).collect();
    cells.sort_unstable();
    cells
}
