use gridfall_harness::Undecided;
use gridfall_input::plural;
use gridfall_mineral::{BitGrid, Cell, Input, Side};
use gridfall_replay::{Attempt, Cells, Story, packed};
use serde_json::{Value, json};

use super::trace::Trace;
use super::{Mineral, captions, terminal};

impl Story for Mineral {
    type Trace = Trace;

    const SCENE: &'static str = include_str!("scene.js");

    fn trace(input: &Self::Input) -> Result<(Trace, Self::Answer), Undecided> {
        let trace = Trace::new(input);
        let answer = trace.events.end.clone();
        Ok((trace, answer))
    }

    fn summary(Trace { events: trace, .. }: &Trace) -> String {
        let hits = trace.throws.iter().filter(|throw| throw.broke.is_some()).count();
        let falls = trace.throws.iter().map(|throw| throw.falls.len()).sum();
        let told = match trace.untold_throws {
            0 => ":".into(),
            _ => format!(". In the first {}:", trace.throws.len()),
        };
        let throws = plural(trace.throws.len() + trace.untold_throws, "throw");
        format!("{throws}{told} {} and {}.", plural(hits, "hit"), plural(falls, "fall"))
    }

    fn caution(trace: &Trace) -> Option<String> {
        trace.broken_promise.map(captions::broken_promise)
    }

    fn paragraphs(trace: &Trace, width: Option<usize>) -> Vec<String> {
        width.map_or_else(Vec::new, |width| terminal::story(trace, width))
    }

    fn scene_data(whole: &Trace) -> Value {
        let trace = &whole.events;
        let index = |cell: Cell| cell.index(trace.start.cols());
        let falls = || trace.throws.iter().flat_map(|throw| &throw.falls);
        let throws = (1..).zip(&trace.throws).map(|(number, throw)| {
            json!({
                "fromLeft": throw.side == Side::Left,
                "row": trace.start.rows() - throw.height,
                "broke": throw.broke.map(index),
                "fallCount": throw.falls.len(),
                "strike": captions::strike(number, throw),
                "result": whole.falls(number - 1).join(" "),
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

    fn last_step(trace: &Trace, width: usize) -> Option<String> {
        terminal::last_throw(trace, width)
    }

    fn cause(input: &Input, _: &Trace, _: &BitGrid, attempt: &Attempt<'_>) -> Option<String> {
        super::cause::cause(input, attempt)
    }
}
