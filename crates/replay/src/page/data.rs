//! A trace as the JSON that `data.js` describes. A cell is its index in reading order.

use gridfall_grid::Cell;
use gridfall_problem::Verdict;
use gridfall_problem::trace::{GravityTrace, MineralTrace, Outcome, Sgu125Trace, Side, Trace};
use serde_json::{Value, json};

use super::packed;
use crate::tones::tones;
use crate::{Attempt, captions, excerpt};

/// The lines and the characters in each that are shown of a text.
const MAX_TEXT: (usize, usize) = (300, 600);

pub fn of(trace: &Trace, attempt: Option<Attempt<'_>>) -> Value {
    let (rows, cols) = captions::size(trace);
    let index = &|cell: Cell| cell.row * cols + cell.col;
    let story = match trace {
        Trace::Gravity(trace) => gravity(trace, index),
        Trace::Mineral(trace) => mineral(trace, index),
        Trace::Sgu125(trace) => sgu125(trace, index),
    };
    json!({
        "problem": captions::problem(trace),
        "summary": captions::summary(trace),
        "rows": rows,
        "cols": cols,
        "story": story,
        "attempt": attempt.map(|attempt| comparison(trace, attempt, index)),
    })
}

fn gravity(trace: &GravityTrace, index: &dyn Fn(Cell) -> usize) -> Value {
    let pieces = || trace.pieces.iter().enumerate();
    let mut last_owner = 0;
    let owners = trace
        .runs
        .iter()
        .map(|&(_, piece)| packed::offset(piece, std::mem::replace(&mut last_owner, piece)));
    let supports = pieces().map(|(own, piece)| packed::offset(piece.support.unwrap_or(own), own));
    let rests = pieces()
        .map(|(_, piece)| index(piece.resting_cell) - index(piece.first_cell.below(piece.drop)));
    json!({
        "runs": packed::grid(&trace.start),
        "owners": packed::numbers(owners),
        "drops": packed::numbers(pieces().map(|(_, piece)| piece.drop)),
        "supports": packed::numbers(supports),
        "rests": packed::numbers(rests),
        "tones": packed::numbers(tones(trace).into_iter().map(usize::from)),
    })
}

fn mineral(trace: &MineralTrace, index: &dyn Fn(Cell) -> usize) -> Value {
    let falls = || trace.throws.iter().flat_map(|throw| &throw.falls);
    let throws = (1..).zip(&trace.throws).map(|(number, throw)| {
        json!({
            "fromLeft": throw.side == Side::Left,
            "row": trace.start.rows() - throw.height,
            "broke": throw.broke.map(index),
            "fallCount": throw.falls.len(),
            "strike": captions::strike(number, throw),
            "result": captions::falls(throw).join(" "),
        })
    });
    let facts = falls().flat_map(|fall| {
        [fall.cells.len(), fall.distance, fall.caught_by.map_or(0, |cell| index(cell) + 1)]
    });
    let steps = falls().flat_map(|fall| {
        let mut last = 0;
        fall.cells.iter().map(move |&cell| index(cell) - std::mem::replace(&mut last, index(cell)))
    });
    json!({
        "start": packed::grid(&trace.start),
        "end": packed::grid(&trace.end),
        "throws": throws.collect::<Vec<_>>(),
        "falls": packed::numbers(facts),
        "fallCells": packed::numbers(steps),
        "untold": trace.untold_throws,
    })
}

fn sgu125(trace: &Sgu125Trace, index: &dyn Fn(Cell) -> usize) -> Value {
    let indices = |cells: &Vec<Cell>| cells.iter().map(|&cell| index(cell)).collect::<Vec<_>>();
    match &trace.outcome {
        Outcome::Solved { digits, greater } => json!({
            "counts": trace.counts,
            "digits": digits,
            "greater": greater.iter().map(indices).collect::<Vec<_>>(),
            "levels": captions::levels(digits),
        }),
        Outcome::Conflict(cells) => json!({
            "counts": trace.counts.iter().map(|&count| captions::count(count)).collect::<String>(),
            "conflict": indices(cells),
            "reason": captions::conflict(trace, cells),
        }),
    }
}

fn comparison(trace: &Trace, attempt: Attempt<'_>, index: &dyn Fn(Cell) -> usize) -> Value {
    let wrong = match attempt.verdict {
        Verdict::WrongAnswer(mismatch) => &mismatch.cells[..],
        _ => &[],
    };
    let output = String::from_utf8_lossy(attempt.output);
    let is_numbers =
        matches!(trace, Trace::Sgu125(_)) && !matches!(attempt.verdict, Verdict::WrongFormat(_));
    let values = (is_numbers && !output.starts_with('N'))
        .then(|| output.split_whitespace().collect::<Vec<_>>());
    json!({
        "accepted": *attempt.verdict == Verdict::Accepted && attempt.mishap.is_none(),
        "reasons": attempt.reasons(trace),
        "grid": attempt.grid(trace).as_ref().map(packed::grid),
        "values": values,
        "wrong": wrong.iter().map(|&cell| index(cell)).collect::<Vec<_>>(),
        "text": excerpt(attempt.output, MAX_TEXT.0, MAX_TEXT.1),
    })
}
