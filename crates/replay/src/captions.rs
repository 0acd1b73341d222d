//! The sentences that the terminal and the page share.

use gridfall_grid::Cell;
use gridfall_problem::trace::{Fall, Outcome, Sgu125Trace, Side, Throw, Trace};
use gridfall_problem::{Alphabet, plural};

pub fn problem(trace: &Trace) -> &'static str {
    match trace {
        Trace::Gravity(_) => "gravity",
        Trace::Mineral(_) => "mineral",
        Trace::Sgu125(_) => "sgu125",
    }
}

pub fn size(trace: &Trace) -> (usize, usize) {
    match trace {
        Trace::Gravity(trace) => (trace.start.rows(), trace.start.cols()),
        Trace::Mineral(trace) => (trace.start.rows(), trace.start.cols()),
        Trace::Sgu125(trace) => (trace.side, trace.side),
    }
}

/// Exactly what the solver prints.
pub fn answer(trace: &Trace) -> String {
    match trace {
        Trace::Gravity(trace) => trace.end.to_text(Alphabet::GRAVITY.filled),
        Trace::Mineral(trace) => trace.end.to_text(Alphabet::MINERAL.filled),
        Trace::Sgu125(Sgu125Trace { side, outcome: Outcome::Solved { digits, .. }, .. }) => {
            let line =
                |row: &[u8]| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ") + "\n";
            digits.chunks(*side).map(line).collect()
        }
        Trace::Sgu125(_) => "NO SOLUTION\n".into(),
    }
}

pub fn summary(trace: &Trace) -> String {
    let (rows, cols) = size(trace);
    let events = match trace {
        Trace::Gravity(trace) => {
            let drops = || trace.pieces.iter().map(|piece| piece.drop).filter(|&drop| drop > 0);
            let pieces = plural(trace.pieces.len(), "piece");
            match drops().max() {
                None => format!("{pieces}. Nothing falls."),
                Some(longest) => {
                    format!(
                        "{pieces}, {} falling. The longest fall is {}.",
                        drops().count(),
                        plural(longest, "row")
                    )
                }
            }
        }
        Trace::Mineral(trace) => {
            let hits = trace.throws.iter().filter(|throw| throw.broke.is_some()).count();
            let falls = trace.throws.iter().map(|throw| throw.falls.len()).sum();
            let told = match trace.untold_throws {
                0 => ":".into(),
                _ => format!(". In the first {}:", trace.throws.len()),
            };
            let throws = plural(trace.throws.len() + trace.untold_throws, "throw");
            format!("{throws}{told} {} and {}.", plural(hits, "hit"), plural(falls, "fall"))
        }
        Trace::Sgu125(trace) => match &trace.outcome {
            Outcome::Solved { digits, .. } => {
                format!("solved with {}.", plural(levels(digits).len(), "distinct value"))
            }
            Outcome::Conflict(_) => "no solution.".into(),
        },
    };
    format!("{rows}×{cols}, {events}")
}

/// The digits in use, from the highest.
pub fn levels(digits: &[u8]) -> Vec<u8> {
    (0..=9).rev().filter(|digit| digits.contains(digit)).collect()
}

pub fn strike(number: usize, throw: &Throw) -> String {
    let side = if throw.side == Side::Left { "left" } else { "right" };
    let result = throw.broke.map_or("misses".into(), |cell| format!("breaks {cell}"));
    format!("Throw {number}, from the {side} at height {}, {result}.", throw.height)
}

/// What a throw brings down, which may be nothing to tell.
pub fn falls(throw: &Throw) -> Vec<String> {
    const TOLD: usize = 4;
    let mut sentences: Vec<_> = throw.falls.iter().take(TOLD).map(fall).collect();
    if throw.falls.len() > TOLD {
        sentences.push(format!("So do {} more.", throw.falls.len() - TOLD));
    }
    sentences
}

fn fall(fall: &Fall) -> String {
    let (cells, distance) = (plural(fall.cells.len(), "cell"), plural(fall.distance, "row"));
    let stop =
        fall.caught_by.map_or("to the floor".into(), |cell| format!("and is caught by {cell}"));
    format!("A loose cluster of {cells} falls {distance} {stop}.")
}

/// A count in one character. Past 9, all that matters is that no cell has so many neighbours.
pub fn count(count: u32) -> char {
    char::from_digit(count, 10).unwrap_or('+')
}

pub fn conflict(trace: &Sgu125Trace, cells: &[Cell]) -> String {
    match *cells {
        [cell] => format!(
            "The count at {cell} is more than the {} that the cell has.",
            plural(cell.neighbours(trace.side, trace.side).count(), "neighbour"),
        ),
        _ => format!(
            "No digits from 0 to 9 give these {} cells their counts, whatever the other counts are.",
            cells.len()
        ),
    }
}
