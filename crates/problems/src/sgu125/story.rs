use gridfall_harness::Undecided;
use gridfall_input::plural;
use gridfall_replay::{Cells, Story};
use gridfall_sgu125::{Answer, Board, Outcome};
use serde_json::{Value, json};

use super::reasons::{bare_conflict, short_reason};
use super::trace::{Trace, count_label, levels};
use super::{Sgu125, terminal};

impl Story for Sgu125 {
    type Trace = Trace;

    const SCENE: &'static str = include_str!("scene.js");

    fn trace(board: &Board) -> Result<(Trace, Answer<i64>), Undecided> {
        let outcome = match short_reason(board) {
            Some(reason) => Err(reason),
            None => match gridfall_sgu125::trace(board).map_err(Undecided::new)?.outcome {
                Outcome::Solved { digits, .. } => Ok(digits),
                Outcome::Conflict(cells) => Err(bare_conflict(
                    board,
                    cells.iter().map(|cell| cell.index(board.side())).collect(),
                )),
            },
        };
        let answer = outcome.as_ref().map_or(Answer::NoSolution, |digits| super::widened(digits));
        Ok((Trace { board: board.clone(), outcome }, answer))
    }

    fn summary(trace: &Trace) -> String {
        let Ok(digits) = &trace.outcome else { return "no solution.".into() };
        format!("solved with {}.", plural(levels(digits).len(), "distinct value"))
    }

    fn picture_size((rows, cols): (usize, usize)) -> (usize, usize) {
        (2 * rows, terminal::CELL_WIDTH * cols)
    }

    fn paragraphs(trace: &Trace, width: Option<usize>) -> Vec<String> {
        terminal::story(trace, width)
    }

    fn scene_data(Trace { board, outcome }: &Trace) -> Value {
        let counts = Vec::from_iter(board.counts().iter().map(|&count| count_label(count)));
        match outcome {
            Ok(digits) => json!({
                "counts": counts,
                "digits": digits,
                "greater": Vec::from_iter(board.cells().map(|cell| Vec::from_iter(board.greater(digits, cell)))),
                "levels": levels(digits),
            }),
            Err(reason) => {
                json!({ "counts": counts, "conflict": reason.cells, "reason": reason.sentence })
            }
        }
    }

    fn cells(answer: &Self::Answer) -> Cells<'_> {
        if let Answer::Digits(values) = answer { Cells::Numbers(values) } else { Cells::None }
    }
}
