//! A user's output, and the story behind its first wrong cell.

use gridfall_grid::BitGrid;
use gridfall_problem::trace::{GravityTrace, MineralTrace, Trace};
use gridfall_problem::{Alphabet, Reader, Verdict, plural};

use crate::whereabouts::Grids;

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
    let grids = Grids { right: &trace.end, actual };
    let moved = grids.cell_behind(trace.end.differences(actual).next()?)?;
    let &(_, index) = trace.runs.iter().find(|&&(run, piece)| {
        run.row + trace.pieces[piece].drop == moved.row && (run.start..run.end).contains(&moved.col)
    })?;
    let piece = trace.pieces[index];
    let runs = trace.runs.iter().filter(|&&(_, piece)| piece == index);
    let cells: Vec<_> =
        runs.flat_map(|(run, _)| run.cells()).map(|cell| cell.below(piece.drop)).collect();
    let (start, drop) = (piece.first_cell, plural(piece.drop, "row"));
    Some(format!(
        "The piece that starts at {start} fell {drop}; {}.",
        grids.whereabouts(&cells, piece.drop)?
    ))
}

fn mineral_cause(trace: &MineralTrace, actual: &BitGrid) -> Option<String> {
    let grids = Grids { right: &trace.end, actual };
    let wrong = trace.end.differences(actual).next().filter(|_| trace.untold_throws == 0)?;
    let moved = grids.cell_behind(wrong);
    for (index, throw) in trace.throws.iter().enumerate().rev() {
        let number = index + 1;
        for fall in &throw.falls {
            let landed = fall.cells.iter().map(|cell| cell.below(fall.distance));
            if landed.clone().any(|cell| Some(cell) == moved) {
                // Later throws may have taken some of the cluster.
                let cells: Vec<_> =
                    landed.filter(|cell| trace.end.get(cell.row, cell.col)).collect();
                let (distance, found) =
                    (plural(fall.distance, "row"), grids.whereabouts(&cells, fall.distance)?);
                return Some(format!(
                    "The cluster that throw {number} loosened fell {distance}; {found}."
                ));
            }
        }
        if throw.broke == Some(wrong) && actual.get(wrong.row, wrong.col) {
            return Some(format!(
                "Throw {number} broke the mineral at {wrong}; yours has one there."
            ));
        }
    }
    (moved == Some(wrong))
        .then(|| format!("The mineral at {wrong} never breaks or falls; yours has none there."))
}
