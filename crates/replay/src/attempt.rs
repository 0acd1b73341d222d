//! A user's output, and the story behind its first wrong cell.

use gridfall_grid::{BitGrid, Cell};
use gridfall_problem::trace::{GravityTrace, MineralTrace, Trace};
use gridfall_problem::{Alphabet, Reader, Verdict, plural};

/// A program's output, already judged.
#[derive(Clone, Copy, Debug)]
pub struct Attempt<'a> {
    /// What it printed.
    pub output: &'a [u8],
    /// What `check` says of that.
    pub verdict: &'a Verdict,
    /// How the run itself failed, if it did.
    pub mishap: Option<&'a str>,
}

impl Attempt<'_> {
    /// The output's cells, if it is a well-formed grid.
    pub(crate) fn grid(&self, trace: &Trace) -> Option<BitGrid> {
        let (end, alphabet) = match trace {
            Trace::Gravity(trace) => (&trace.end, Alphabet::GRAVITY),
            Trace::Mineral(trace) => (&trace.end, Alphabet::MINERAL),
            Trace::Sgu125(_) => return None,
        };
        Reader::output(self.output).last_grid(end.rows(), end.cols(), alphabet).ok()
    }

    /// The verdict, and what lies behind the first difference where that can be told.
    pub fn reasons(&self, trace: &Trace) -> Vec<String> {
        let verdict = self.mishap.map_or_else(|| self.verdict.to_string(), String::from);
        let cause = self.grid(trace).and_then(|actual| match trace {
            Trace::Gravity(trace) => gravity_cause(trace, &actual),
            Trace::Mineral(trace) => mineral_cause(trace, &actual),
            Trace::Sgu125(_) => None,
        });
        [verdict].into_iter().chain(cause).collect()
    }
}

fn gravity_cause(trace: &GravityTrace, actual: &BitGrid) -> Option<String> {
    let wrong = trace.end.differences(actual).next()?;
    let hole = hole_behind(wrong, &trace.end, actual)?;
    let landed = |piece: usize, cell: Cell| cell.below(trace.pieces[piece].drop);
    let &(_, index) = trace.runs.iter().find(|&&(run, piece)| {
        run.row + trace.pieces[piece].drop == hole.row && (run.start..run.end).contains(&hole.col)
    })?;
    let runs = trace.runs.iter().filter(|&&(_, piece)| piece == index);
    let cells: Vec<_> =
        runs.flat_map(|(run, _)| run.cells()).map(|cell| landed(index, cell)).collect();
    let piece = trace.pieces[index];
    let fall =
        format!("The piece that starts at {} fell {}", piece.first_cell, plural(piece.drop, "row"));
    Some(format!("{fall}; {}.", whereabouts(&cells, hole, &trace.end, actual)))
}

fn mineral_cause(trace: &MineralTrace, actual: &BitGrid) -> Option<String> {
    let wrong = trace.end.differences(actual).next().filter(|_| trace.untold_throws == 0)?;
    let hole = hole_behind(wrong, &trace.end, actual);
    for (index, throw) in trace.throws.iter().enumerate().rev() {
        let number = index + 1;
        for fall in &throw.falls {
            let source = |at: Cell| Some(Cell::new(at.row.checked_sub(fall.distance)?, at.col));
            let Some(hole) =
                hole.filter(|&hole| source(hole).is_some_and(|at| fall.cells.contains(&at)))
            else {
                continue;
            };
            // Later throws may have taken some of the cluster.
            let landed = fall.cells.iter().map(|cell| cell.below(fall.distance));
            let cells: Vec<_> = landed.filter(|cell| trace.end.get(cell.row, cell.col)).collect();
            let fell = format!(
                "The cluster that throw {number} loosened fell {}",
                plural(fall.distance, "row")
            );
            return Some(format!("{fell}; {}.", whereabouts(&cells, hole, &trace.end, actual)));
        }
        if throw.broke == Some(wrong) && actual.get(wrong.row, wrong.col) {
            return Some(format!(
                "Throw {number} broke the mineral at {wrong}; yours has one there."
            ));
        }
    }
    let unmoved = hole.filter(|&hole| hole == wrong)?;
    Some(format!("The mineral at {unmoved} never breaks or falls; yours has lost it."))
}

/// The missing cell that goes with a wrong one: itself, or the nearest in its column.
fn hole_behind(wrong: Cell, right: &BitGrid, actual: &BitGrid) -> Option<Cell> {
    let is_hole = |&row: &usize| right.get(row, wrong.col) && !actual.get(row, wrong.col);
    (wrong.row..right.rows()).find(is_hole).map(|row| Cell::new(row, wrong.col))
}

/// Where `actual` has `cells`, which lack `hole` there: at the nearest shift that fits them all and
/// accounts for a cell that should be empty.
fn whereabouts(cells: &[Cell], hole: Cell, right: &BitGrid, actual: &BitGrid) -> String {
    let fits = |shift: isize| {
        let mut shifted = cells.iter().map(|cell| (cell.row.wrapping_add_signed(shift), cell.col));
        shifted.clone().all(|(row, col)| actual.get(row, col))
            && shifted.any(|(row, col)| !right.get(row, col))
    };
    match (1..right.rows() as isize).flat_map(|rows| [-rows, rows]).find(|&shift| fits(shift)) {
        Some(shift) => {
            let direction = if shift < 0 { "higher" } else { "lower" };
            format!("yours has it {} {direction}", plural(shift.unsigned_abs(), "row"))
        }
        None => format!("yours lacks its cell at {hole}"),
    }
}
