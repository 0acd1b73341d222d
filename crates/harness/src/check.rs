use std::fmt;
use std::io::{self, Read};

use gridfall_grid::{BitGrid, Cell};
use gridfall_input::{Alphabet, Fault, ReadError, Reader};

use crate::{Error, Judge, Problem};

/// Why an output in the right format is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mismatch {
    /// The wrong cells in reading order, up to 65,536 of them.
    pub cells: Vec<Cell>,
    /// The reason, which names the first.
    pub reason: String,
}

impl Mismatch {
    /// The first difference between two grids of one size.
    pub fn between(correct: &BitGrid, actual: &BitGrid, alphabet: Alphabet) -> Option<Self> {
        if correct == actual {
            return None;
        }
        let mut differences = correct.differences(actual);
        let cells: Vec<_> = differences.by_ref().take(1 << 16).collect();
        let cell = *cells.first()?;
        let filled = correct.get(cell.row, cell.col);
        let (expected, found) = (alphabet.symbol(filled), alphabet.symbol(!filled));
        let others = match cells.len() + differences.count() {
            1 => "no other cell differs".into(),
            count => format!("{count} cells differ"),
        };
        let reason = format!("{cell}: found '{found}', expected '{expected}' ({others})");
        Some(Self { cells, reason })
    }
}

/// A judge's view of an output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It is correct.
    Accepted,
    /// It is in the right format, and wrong.
    WrongAnswer(Mismatch),
    /// It is not in the right format.
    WrongFormat(Fault),
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Accepted => write!(f, "ok: the output is correct"),
            Self::WrongAnswer(mismatch) => write!(f, "wrong answer: {}", mismatch.reason),
            Self::WrongFormat(fault) => write!(f, "wrong output format: {fault}"),
        }
    }
}

/// Judges a program's `output` as `judge` would, and solves `input` only if that is needed.
///
/// `correct` keeps a right answer for the next output of the same input.
///
/// # Errors
/// If `output` cannot be read, or the solver gives up.
pub fn check<P: Problem>(
    judge: &Judge,
    input: &P::Input,
    correct: &mut Option<P::Answer>,
    output: impl Read,
) -> Result<Verdict, Error> {
    let actual = match read_output::<P>(judge, input, output)? {
        Ok(actual) => actual,
        Err(fault) => return Ok(Verdict::WrongFormat(fault)),
    };
    let correct = match (correct, P::verdict_without_solving(input, &actual)) {
        (Some(correct), _) => correct,
        (none, Some(verdict)) => {
            *none = (verdict == Verdict::Accepted).then_some(actual);
            return Ok(verdict);
        }
        (none, None) => none.insert(P::solve(input)?),
    };
    Ok(P::compare(input, correct, &actual).map_or(Verdict::Accepted, Verdict::WrongAnswer))
}

/// [`check`], where a right answer is at hand.
///
/// # Errors
/// If `output` cannot be read.
pub fn judge_output<P: Problem>(
    judge: &Judge,
    input: &P::Input,
    correct: &P::Answer,
    output: impl Read,
) -> Result<Verdict, Error> {
    Ok(match read_output::<P>(judge, input, output)? {
        Ok(actual) => {
            P::compare(input, correct, &actual).map_or(Verdict::Accepted, Verdict::WrongAnswer)
        }
        Err(fault) => Verdict::WrongFormat(fault),
    })
}

/// The answer in `output`, or the place where it leaves the format.
///
/// # Errors
/// If `output` cannot be read.
pub fn read_output<P: Problem>(
    judge: &Judge,
    input: &P::Input,
    output: impl Read,
) -> io::Result<Result<P::Answer, Fault>> {
    match P::read_answer(input, Reader::output(output, judge.forgives_blank_lines)) {
        Ok(actual) => Ok(Ok(actual)),
        Err(ReadError::Malformed(fault)) => Ok(Err(fault)),
        Err(error) => Err(io::Error::other(error)),
    }
}
