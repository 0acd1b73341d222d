use gridfall_harness::Undecided;
use gridfall_input::plural;
use gridfall_replay::{Cells, Story};
use gridfall_sgu125::{Answer, Board, Outcome};
use serde_json::{Value, json};

use super::trace::{Trace, count_label, levels};
use super::{Sgu125, proof, terminal};

impl Story for Sgu125 {
    type Trace = Trace;

    const SCENE: &'static str = include_str!("scene.js");

    fn trace(board: &Board) -> Result<(Trace, Answer<i64>), Undecided> {
        let outcome = match proof::quick(board) {
            Some(steps) => Err(steps),
            None => match gridfall_sgu125::trace(board).map_err(Undecided::new)?.outcome {
                Outcome::Solved { digits, .. } => Ok(digits),
                Outcome::Conflict(cells) => Err(proof::of_conflict(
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
                "levels": levels(digits),
            }),
            Err(steps) => {
                let steps = steps.iter().map(|step| {
                    let known =
                        Vec::from_iter(step.known.iter().map(|it| (it.low, it.high, it.is_strict)));
                    json!({ "sentence": step.sentence, "cells": step.cells, "known": known })
                });
                json!({ "counts": counts, "steps": Vec::from_iter(steps) })
            }
        }
    }

    fn cells(answer: &Self::Answer) -> Cells<'_> {
        if let Answer::Digits(values) = answer { Cells::Numbers(values) } else { Cells::None }
    }
}
