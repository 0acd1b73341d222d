//! What can be proved about a wrong answer.
//!
//! Any throw can go wrong, even a miss, and later throws move the traces. So a final cave blames a
//! throw only if it is the only one, or if the program is known to be right up to it.

use gridfall_harness::Problem;
use gridfall_input::plural;
use gridfall_mineral::{BitGrid, Cell, Input, MineralTrace, Throw};
use gridfall_replay::Attempt;

use super::Mineral;
use crate::whereabouts::{misplaced, shifts};

pub fn cause(
    input: &Input,
    trace: &MineralTrace,
    actual: &BitGrid,
    attempt: &Attempt<'_>,
) -> Option<String> {
    let count = input.heights().len();
    if count == 1 || attempt.wrong_step == Some(count) {
        return of_last_throw(count, trace.throws.get(count - 1)?, &trace.end, actual);
    }
    let file = attempt.input_file.as_ref().filter(|_| count > 1)?;
    let unknown = format!("A final cave cannot show which of the {count} throws went wrong first.");
    let mut judges = [attempt.judge].into_iter().chain(Mineral::JUDGES);
    let text = Mineral::input_text(input);
    Some(match judges.find(|judge| Mineral::validate(&text[..], judge, None).is_ok()) {
        Some(judge) => format!(
            "{unknown} This command can:\n  gridfall stress mineral --judge {} --tests {file} YOUR_SOURCE_FILE",
            judge.name
        ),
        None => format!(
            "{unknown} `gridfall stress mineral --tests` can, but only for a cave that a judge could give."
        ),
    })
}

fn of_last_throw(
    number: usize,
    throw: &Throw,
    right: &BitGrid,
    actual: &BitGrid,
) -> Option<String> {
    let wrong = right.differences(actual).next()?;
    if let Some(cell) =
        throw.broke.filter(|it| actual.get(it.row, it.col) && !right.get(it.row, it.col))
        && (throw.falls.is_empty() || actual.count() > right.count())
    {
        return Some(format!(
            "Throw {number} should break the mineral at {cell}; yours has one there."
        ));
    }
    if let [fall] = &throw.falls[..] {
        let is_fallen = |cell: Cell| {
            let start = Cell::new(cell.row.wrapping_sub(fall.distance), cell.col);
            fall.cells.binary_search(&start).is_ok()
        };
        let (cells, distance) = (plural(fall.cells.len(), "cell"), plural(fall.distance, "row"));
        let should_fall =
            format!("After throw {number}, a cluster of {cells} should fall {distance}");
        if let Some(&[0, shift]) =
            shifts(right, actual, 2, |cell| is_fallen(cell).into()).as_deref()
        {
            return Some(format!("{should_fall}; {}.", misplaced(shift)));
        }
        if let Some(cell) = right.differences(actual).find(|&cell| is_fallen(cell)) {
            return Some(format!("{should_fall}; yours lacks its cell at {cell}."));
        }
    }
    Some(match right.get(wrong.row, wrong.col) {
        true => {
            format!("After throw {number} there should be a mineral at {wrong}; yours has none.")
        }
        false => {
            format!("After throw {number} there should be no mineral at {wrong}; yours has one.")
        }
    })
}
