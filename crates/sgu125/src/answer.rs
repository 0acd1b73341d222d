use std::io::{self, Write};

use gridfall_input::{ReadError, Reader};

use crate::Board;
use crate::text::{read_square, write_square};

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
///
/// # Errors
/// If `out` fails.
pub fn write(answer: &Answer<impl std::fmt::Display>, mut out: impl Write) -> io::Result<()> {
    match answer {
        Answer::Digits(digits) => write_square(digits, &mut out),
        Answer::NoSolution => writeln!(out, "{NO_SOLUTION}"),
    }
}

impl Answer<i64> {
    /// Reads a program's output for `board`.
    #[doc(hidden)]
    pub fn read_with(board: &Board, mut reader: Reader<'_>) -> Result<Self, ReadError> {
        if reader.take_word(NO_SOLUTION)? {
            return reader.finish(NO_SOLUTION, 1).map(|()| Self::NoSolution);
        }
        read_square(reader, board.side, "digit", i64::MIN..=i64::MAX, &mut Vec::new())
            .map(Self::Digits)
    }
}
