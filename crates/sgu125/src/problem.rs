use std::io::{self, Write};
use std::time::Duration;

use gridfall_problem::trace::Trace;
use gridfall_problem::{
    Case, Cut, GenerateError, Judge, Mismatch, Problem, ReadError, Reader, Request, Shape,
    Undecided,
};

use crate::answer::{self, wrong_cells};
use crate::generate::{SHAPES, generate};
use crate::{Answer, Board};

/// SGU 125 as the tools see it: see [`Problem`].
#[derive(Clone, Copy, Debug)]
pub struct Sgu125;

impl Problem for Sgu125 {
    type Input = Board;
    type Answer = Answer<i64>;

    const NAME: &'static str = "sgu125";
    const JUDGES: &'static [Judge] = &[Judge {
        name: "sgu",
        title: "Shtirlits (SGU 125)",
        max_side: 3,
        max_cells: 3 * 3,
        time: Duration::from_millis(250),
        memory: 4096 << 10,
        stack: None,
        groups: &[],
    }];
    const CUTS: &'static [Cut<Board>] = crate::cuts::CUTS;

    fn statement(_: &Judge) -> String {
        include_str!("statement.tex").into()
    }

    fn read(reader: Reader<'_>) -> Result<Board, ReadError> {
        Board::read(reader)
    }

    fn write_input(board: &Board, out: &mut dyn Write) -> io::Result<()> {
        board.write(out)
    }

    fn solve(board: &Board) -> Result<Answer<i64>, Undecided> {
        Ok(match crate::solve(board)? {
            Answer::Digits(digits) => Answer::Digits(digits.into_iter().map(i64::from).collect()),
            Answer::NoSolution => Answer::NoSolution,
        })
    }

    fn trace(board: &Board) -> Result<Trace, Undecided> {
        crate::trace(board).map(Trace::Sgu125)
    }

    fn read_answer(board: &Board, reader: Reader<'_>) -> Result<Answer<i64>, ReadError> {
        answer::read(board, reader)
    }

    fn write_answer(answer: &Answer<i64>, out: &mut dyn Write) -> io::Result<()> {
        answer::write(answer, out)
    }

    fn compare(board: &Board, correct: &Answer<i64>, actual: &Answer<i64>) -> Option<Mismatch> {
        match (correct, actual) {
            (Answer::NoSolution, Answer::NoSolution) => None,
            (Answer::Digits(_), Answer::NoSolution) => Some(Mismatch {
                cells: Vec::new(),
                reason: "found NO SOLUTION, but there is one".into(),
            }),
            (Answer::Digits(_), Answer::Digits(values)) => wrong_cells(board, values),
            (Answer::NoSolution, Answer::Digits(values)) => {
                let Mismatch { cells, reason } = wrong_cells(board, values)?;
                Some(Mismatch { cells, reason: format!("{reason} (the answer is NO SOLUTION)") })
            }
        }
    }

    fn proves_itself(board: &Board, answer: &Answer<i64>) -> bool {
        matches!(answer, Answer::Digits(values) if wrong_cells(board, values).is_none())
    }

    fn shapes() -> Vec<(&'static str, &'static str)> {
        Shape::list(SHAPES)
    }

    fn generate(judge: &Judge, request: &Request) -> Result<Board, GenerateError> {
        generate(judge, request)
    }

    fn suite(judge: &'static Judge) -> Vec<Case<Board>> {
        crate::suite::suite(judge)
    }

    fn every_input() -> Option<Vec<Board>> {
        Some(crate::suite::every_input())
    }

    fn size(board: &Board) -> (usize, usize) {
        (board.side, board.side)
    }

    fn clutter(board: &Board) -> (usize, usize) {
        (board.counts.iter().map(|&count| count as usize).sum(), 0)
    }
}
