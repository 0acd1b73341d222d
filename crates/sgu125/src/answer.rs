use std::io::{self, Write};

use gridfall_problem::{Mismatch, ReadError, Reader, plural};

use crate::Board;
use crate::board::{DIGITS, read_square, write_square};

const NO_SOLUTION: &str = "NO SOLUTION";

/// The answer to a board. A program's output may hold values that are no digits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer<Value = u8> {
    /// A value for each cell, in reading order.
    Digits(Vec<Value>),
    /// No digits have these counts.
    NoSolution,
}

/// Writes an answer as the judge wants it.
pub fn write(answer: &Answer<impl std::fmt::Display>, mut out: impl Write) -> io::Result<()> {
    match answer {
        Answer::Digits(digits) => write_square(digits, &mut out),
        Answer::NoSolution => writeln!(out, "{NO_SOLUTION}"),
    }
}

pub(crate) fn read(board: &Board, mut reader: Reader<'_>) -> Result<Answer<i64>, ReadError> {
    if reader.take_word(NO_SOLUTION)? {
        reader.finish(NO_SOLUTION)?;
        return Ok(Answer::NoSolution);
    }
    read_square(reader, board.side, "digit", i64::MIN..=i64::MAX).map(Answer::Digits)
}

/// The cells at which `values` fails `board`.
pub(crate) fn wrong_cells(board: &Board, values: &[i64]) -> Option<Mismatch> {
    let is_digit = |cell: usize| (0..DIGITS as i64).contains(&values[cell]);
    let mut wrong: Vec<_> = board.cells().filter(|&cell| !is_digit(cell)).collect();
    if wrong.is_empty() {
        wrong.extend(board.cells().filter(|&cell| !board.holds(values, cell)));
    }
    let &first = wrong.first()?;
    let (place, value) = (board.place(first), values[first]);
    let reason = if is_digit(first) {
        let greater = plural(board.greater(values, first).count(), "greater neighbour");
        format!("{place}: this {value} has {greater}, expected {}", board.counts[first])
    } else {
        format!("{place}: found {value}, expected a digit from 0 to 9")
    };
    Some(Mismatch { cells: wrong.into_iter().map(|cell| board.place(cell)).collect(), reason })
}
