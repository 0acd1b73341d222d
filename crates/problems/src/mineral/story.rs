use gridfall_harness::Undecided;
use gridfall_input::plural;
use gridfall_mineral::{BitGrid, Cell, MineralTrace, Side};
use gridfall_replay::{Cells, Story, packed};
use serde_json::{Value, json};

use super::{Mineral, captions, terminal};
use crate::whereabouts::Grids;

impl Story for Mineral {
    type Trace = MineralTrace;

    const SCENE: &'static str = include_str!("scene.js");

    fn trace(input: &Self::Input) -> Result<(MineralTrace, Self::Answer), Undecided> {
        let trace = gridfall_mineral::trace(input);
        let answer = trace.end.clone();
        Ok((trace, answer))
    }

    fn summary(trace: &MineralTrace) -> String {
        let hits = trace.throws.iter().filter(|throw| throw.broke.is_some()).count();
        let falls = trace.throws.iter().map(|throw| throw.falls.len()).sum();
        let told = match trace.untold_throws {
            0 => ":".into(),
            _ => format!(". In the first {}:", trace.throws.len()),
        };
        let throws = plural(trace.throws.len() + trace.untold_throws, "throw");
        format!("{throws}{told} {} and {}.", plural(hits, "hit"), plural(falls, "fall"))
    }

    fn paragraphs(trace: &MineralTrace, width: Option<usize>) -> Vec<String> {
        width.map_or_else(Vec::new, |width| terminal::story(trace, width))
    }

    fn scene_data(trace: &MineralTrace) -> Value {
        let index = |cell: Cell| cell.index(trace.start.cols());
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
            fall.cells
                .iter()
                .map(move |&cell| index(cell) - std::mem::replace(&mut last, index(cell)))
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

    fn cells(answer: &Self::Answer) -> Cells<'_> {
        Cells::Grid(answer)
    }

    fn cause(trace: &MineralTrace, actual: &BitGrid) -> Option<String> {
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
}
