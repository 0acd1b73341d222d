//! What can be proved about a wrong answer.

use gridfall_gravity::{BitGrid, Cell, GravityTrace};
use gridfall_input::plural;

use super::owners::Owners;
use super::symptoms::piece_shifts;

pub fn cause(trace: &GravityTrace, actual: &BitGrid) -> Option<String> {
    let wrong = trace.end.differences(actual).next()?;
    let should_fall = |piece: usize| {
        let (start, drop) = (trace.pieces[piece].first_cell, trace.pieces[piece].drop);
        let fall = if drop == 0 {
            "should not move".into()
        } else {
            format!("should fall {}", plural(drop, "row"))
        };
        format!("The piece that starts at {start} {fall}")
    };
    let end = Owners::at_end(trace);
    let shifts = piece_shifts(trace, &end, actual);
    // A piece that would stand above its start is no reading of a fall.
    if let Some(shifts) = shifts.filter(|all| {
        all.iter().zip(&trace.pieces).all(|(&shift, it)| shift >= -(it.drop as isize))
    }) {
        // Above the first wrong cell the grids agree, so the next right cell from it down is the
        // one that is out of place.
        let piece = (wrong.row..actual.rows()).find_map(|row| end.at(Cell::new(row, wrong.col)))?;
        let rows = plural(shifts[piece].unsigned_abs(), "row");
        return Some(format!("{}; yours has it {rows} higher.", should_fall(piece)));
    }
    if let Some(piece) = end.at(wrong) {
        return Some(format!("{}; yours lacks its cell at {wrong}.", should_fall(piece)));
    }

    let start = Owners::at_start(trace);
    if let Some(piece) = start.at(wrong) {
        let is_unerased = trace
            .end
            .differences(actual)
            .all(|cell| start.at(cell).is_some() && end.at(cell).is_none());
        let all = if is_unerased {
            " Every wrong cell is one that a piece should have left."
        } else {
            ""
        };
        return Some(format!(
            "{}, and leave {wrong}; yours has a cell there.{all}",
            should_fall(piece)
        ));
    }
    let nearest_above =
        (0..wrong.row).rev().find_map(|row| Some((row, start.at(Cell::new(row, wrong.col))?)));
    Some(match nearest_above.filter(|&(row, piece)| row + trace.pieces[piece].drop > wrong.row) {
        Some((_, piece)) => {
            format!("{}, past {wrong}; yours has a cell there.", should_fall(piece))
        }
        None => format!("No piece should ever reach {wrong}; yours has a cell there."),
    })
}
