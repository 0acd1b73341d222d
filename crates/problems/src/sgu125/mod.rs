mod conditions;
mod cuts;
mod deduce;
mod generate;
mod landscapes;
mod proof;
mod sketch;
mod story;
mod suite;
mod symptoms;
mod terminal;
mod trace;

use std::io::{self, Write};
use std::time::Duration;

use gridfall_harness::{
    Case, Condition, Cut, GenerateError, Judge, Mismatch, Problem, Request, Shape, Symptom,
    Undecided, Verdict,
};
use gridfall_input::{Limits, ReadError, Reader, plural};
use gridfall_sgu125::{Answer, Board, DIGITS};

/// The largest count on the judge, which is the most neighbours that a cell has.
const MAX_COUNT: u32 = 4;

/// SGU 125 as the tools see it: see [`Problem`].
#[derive(Clone, Copy, Debug)]
pub struct Sgu125;

impl Sgu125 {
    /// [`Problem::generate`], with so many digits changed at random before the counts are taken.
    ///
    /// # Errors
    /// If the request or the number does not suit the problem.
    pub fn with_flaws(
        judge: &Judge,
        request: &Request,
        flaws: usize,
    ) -> Result<Board, GenerateError> {
        generate::generate(judge, request, flaws)
    }
}

impl Problem for Sgu125 {
    type Input = Board;
    type Answer = Answer<i64>;
    type Facts = conditions::Facts;

    const NAME: &'static str = "sgu125";
    const JUDGES: &'static [Judge] = &[judge! {
        name: "sgu",
        aliases: &["125", "shtirlits"],
        // Nothing is known of its flags.
        rules: crate::sites::BAEKJOON,
        has_allowances: false,
        title: "Shtirlits (SGU 125)",
        limits: Limits { max_side: 3, max_cells: 3 * 3, max_count: MAX_COUNT as usize },
        time: Duration::from_millis(250),
        memory: 4096 << 10,
    }];
    const CUTS: &'static [Cut<Board>] = cuts::CUTS;
    const IS_SQUARE: bool = true;
    const PLAIN_SOLUTION: &'static str = include_str!("../../solutions/sgu125.rs");
    const CHECKER: Option<&'static str> = Some(include_str!("checker.cpp"));
    const SYMBOLS: &'static str = "0123456789";
    const STATEMENT: &'static str = include_str!("statement.tex");

    fn read(reader: Reader<'_>) -> Result<Board, ReadError> {
        Board::read_with(reader.with_advice(crate::advice))
    }

    fn write_input(board: &Board, out: &mut dyn Write) -> io::Result<()> {
        board.write(out)
    }

    fn solve(board: &Board) -> Result<Answer<i64>, Undecided> {
        Ok(match gridfall_sgu125::solve(board).map_err(Undecided::new)? {
            Answer::Digits(digits) => widened(&digits),
            Answer::NoSolution => Answer::NoSolution,
        })
    }

    fn read_answer(board: &Board, reader: Reader<'_>) -> Result<Answer<i64>, ReadError> {
        Answer::read_with(board, reader)
    }

    fn write_answer(answer: &Answer<i64>, out: &mut dyn Write) -> io::Result<()> {
        gridfall_sgu125::write(answer, out)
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

    fn verdict_without_solving(board: &Board, answer: &Answer<i64>) -> Option<Verdict> {
        let Answer::Digits(values) = answer else { return None };
        Some(wrong_cells(board, values).map_or(Verdict::Accepted, Verdict::WrongAnswer))
    }

    fn shapes() -> Vec<(&'static str, &'static str)> {
        Shape::list(generate::SHAPES)
    }

    fn generate(judge: &Judge, request: &Request) -> Result<Board, GenerateError> {
        generate::generate(judge, request, 0)
    }

    fn suite(judge: &'static Judge) -> Vec<Case<Board>> {
        suite::suite(judge)
    }

    fn every_input() -> Option<Vec<Board>> {
        Some(suite::every_input())
    }

    fn symptoms(board: &Board, actual: &Answer<i64>) -> Vec<Symptom> {
        symptoms::symptoms(board, actual)
    }

    fn facts(input: &Board) -> Self::Facts {
        conditions::Facts::new(input)
    }

    fn conditions() -> Vec<Condition<Self::Facts>> {
        conditions::conditions()
    }

    fn size(board: &Board) -> (usize, usize) {
        (board.side(), board.side())
    }

    fn clutter(board: &Board) -> (usize, usize) {
        (board.counts().iter().map(|&count| count as usize).sum(), 0)
    }
}

/// The cells at which `values` fails `board`.
fn wrong_cells(board: &Board, values: &[i64]) -> Option<Mismatch> {
    let is_digit = |cell: usize| (0..DIGITS as i64).contains(&values[cell]);
    let mut wrong: Vec<_> = board.cells().filter(|&cell| !is_digit(cell)).collect();
    if wrong.is_empty() {
        wrong.extend(board.cells().filter(|&cell| !board.holds(values, cell)));
    }
    let &first = wrong.first()?;
    let (place, value) = (board.place(first), values[first]);
    let reason = if is_digit(first) {
        let greater = plural(board.greater(values, first).count(), "greater neighbour");
        format!("{place}: this {value} has {greater}, expected {}", board.counts()[first])
    } else {
        format!("{place}: found {value}, expected a digit from 0 to 9")
    };
    Some(Mismatch { cells: wrong.into_iter().map(|cell| board.place(cell)).collect(), reason })
}

/// The solver's digits in the type of a program's, which may be any numbers.
fn widened(digits: &[u8]) -> Answer<i64> {
    Answer::Digits(digits.iter().map(|&digit| digit.into()).collect())
}
