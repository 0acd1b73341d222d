use std::collections::HashSet;
use std::time::Instant;

use super::bounds::ANY;
use super::formula::Formula;
use crate::Board;

/// Cells whose counts cannot all hold, looked for round the cells `near`. The board has no solution.
///
/// Unless the deadline passes, no cell of the result can be spared.
pub fn narrow_conflict(board: &Board, mut near: Vec<usize>, deadline: Instant) -> Vec<usize> {
    let mut formula = Formula::new(&|_| ANY, deadline);
    let (mut untried, mut needed, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    let refutes = |formula: &mut Formula<'_>, cells: &[_]| {
        formula.solve(&Vec::from_iter(cells.iter().map(|&(_, it)| it)), u64::MAX) == Some(false)
    };
    // First take in more cells, ring by ring, until they are a conflict.
    for ring in 1u32.. {
        near.retain(|&cell| seen.insert(cell));
        for &cell in &near {
            let (assumption, count) = (formula.new_assumption(), board.counts[cell] as usize);
            let neighbours = Vec::from_iter(board.neighbours(cell).map(|other| other as u32));
            formula.require(cell as u32, &neighbours, count, Some(assumption));
            untried.push((cell, assumption));
        }
        near = near.into_iter().flat_map(|cell| board.neighbours(cell)).collect();
        if Instant::now() >= deadline {
            return board.cells().collect();
        } else if ring.is_power_of_two() && refutes(&mut formula, &untried) {
            break;
        }
    }
    untried.retain(|&(_, assumption)| formula.needed(assumption));
    while let Some(dropped) = untried.pop_if(|_| Instant::now() < deadline) {
        if refutes(&mut formula, &[&needed[..], &untried].concat()) {
            untried.retain(|&(_, assumption)| formula.needed(assumption));
        } else {
            needed.push(dropped);
        }
    }
    let mut cells = Vec::from_iter(needed.into_iter().chain(untried).map(|(cell, _)| cell));
    cells.sort_unstable();
    cells
}
