use gridfall_harness::Undecided;
use gridfall_input::plural;
use gridfall_replay::{Cells, Story};
use gridfall_sgu125::{Answer, Cell, Outcome, Sgu125Trace};
use serde_json::{Value, json};

use super::{Sgu125, captions, terminal};

impl Story for Sgu125 {
    type Trace = Sgu125Trace;

    const SCENE: &'static str = include_str!("scene.js");

    fn trace(input: &Self::Input) -> Result<(Sgu125Trace, Self::Answer), Undecided> {
        let trace = gridfall_sgu125::trace(input).map_err(Undecided::new)?;
        let answer = match &trace.outcome {
            Outcome::Solved { digits, .. } => {
                Answer::Digits(digits.iter().map(|&it| it.into()).collect())
            }
            Outcome::Conflict(_) => Answer::NoSolution,
        };
        Ok((trace, answer))
    }

    fn summary(trace: &Sgu125Trace) -> String {
        let Outcome::Solved { digits, .. } = &trace.outcome else { return "no solution.".into() };
        format!("solved with {}.", plural(captions::levels(digits).len(), "distinct value"))
    }

    fn picture_size((rows, cols): (usize, usize)) -> (usize, usize) {
        (2 * rows, terminal::CELL_WIDTH * cols)
    }

    fn paragraphs(trace: &Sgu125Trace, width: Option<usize>) -> Vec<String> {
        terminal::story(trace, width)
    }

    fn scene_data(trace: &Sgu125Trace) -> Value {
        let indices =
            |cells: &Vec<Cell>| cells.iter().map(|cell| cell.index(trace.side)).collect::<Vec<_>>();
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

    fn cells(answer: &Self::Answer) -> Cells<'_> {
        if let Answer::Digits(values) = answer { Cells::Numbers(values) } else { Cells::None }
    }
}
