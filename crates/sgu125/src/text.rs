//! Boards and answers as text.

use std::io::{self, BufWriter, Read, Write};

use gridfall_grid::Cell;
use gridfall_input::{Fault, ReadError, Reader, SEVERAL_CASES, plural};

use crate::{Board, MAX_SIDE};

#[doc(hidden)]
impl Board {
    pub fn read_with(mut reader: Reader<'_>) -> Result<Self, ReadError> {
        let (max_side, max_count) = reader
            .limits()
            .map_or((MAX_SIDE, i64::MAX), |limits| (limits.max_side, limits.max_count as i64));
        reader.skip_titles(None)?;
        let side = reader.number("the size", 1..=max_side as i64)? as usize;
        reader.end_numbers("the size")?;
        let (size_line, mut lines) = (reader.line(), Vec::new());
        let counts = read_square(reader, side, "count", 0..=max_count, &mut lines);
        // Ten boards of 3×3 under a count of 10 have just as many numbers as one board of 10×10.
        if starts_several_boards(&lines, counts.is_err()) {
            let (found, expected) =
                ("one number above another size".into(), format!("the size ({SEVERAL_CASES})"));
            return Err(Fault { line: size_line, column: None, found, expected }.into());
        }
        let counts = counts?;
        let counts = counts.into_iter().map(|count| count.try_into().unwrap_or(u32::MAX)).collect();
        Ok(Self { side, counts })
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", self.side)?;
        write_square(&self.counts, out)
    }
}

/// Reads `N` and N×N counts, in any of the forms that people save and paste.
///
/// # Errors
/// If `source` fails, or the text is not such a board. The error gives the line and the column.
pub fn read(source: impl Read) -> Result<Board, ReadError> {
    Board::read_with(Reader::new(source))
}

/// Whether numbers, given with their lines, are laid out as boards that each have a size line.
/// Where the text `is_wrong` as one board anyway, the first such board is enough.
fn starts_several_boards(numbers: &[(usize, i64)], is_wrong: bool) -> bool {
    let mut lines = numbers.chunk_by(|one, other| one.0 == other.0).peekable();
    let mut largest = 0;
    while let Some(&[(_, size @ 1..)]) = lines.next() {
        let rows =
            lines.by_ref().take(size as usize).filter(|line| line.len() == size as usize).count();
        largest = largest.max(size);
        // A number on each line is also one board's counts, wrapped.
        if (is_wrong && largest > 1 && lines.peek().is_none())
            || (rows == size as usize && (is_wrong || lines.peek().is_none()))
        {
            return is_wrong || largest > 1;
        } else if rows < size as usize {
            break;
        }
    }
    false
}

/// Reads the square of numbers that ends a text, and notes each in `lines` with its line.
pub(crate) fn read_square(
    mut reader: Reader<'_>,
    side: usize,
    noun: &str,
    range: std::ops::RangeInclusive<i64>,
    lines: &mut Vec<(usize, i64)>,
) -> Result<Vec<i64>, ReadError> {
    let whole_row = plural(side, noun);
    for row in 0..side {
        for col in 0..side {
            let what = format_args!("the {noun} for {}", Cell::new(row, col));
            if col > 0 {
                reader.space(what)?;
            }
            let number = reader.number(what, range.clone())?;
            lines.push((reader.line(), number));
        }
        reader.end_numbers(&whole_row)?;
    }
    reader.finish(&plural(side * side, noun), 1)?;
    Ok(lines.iter().map(|&(_, number)| number).collect())
}

pub(crate) fn write_square(
    values: &[impl std::fmt::Display],
    out: &mut dyn Write,
) -> io::Result<()> {
    let (side, mut out) = (values.len().isqrt(), BufWriter::new(out));
    for (index, value) in values.iter().enumerate() {
        write!(out, "{value}{}", if (index + 1) % side == 0 { '\n' } else { ' ' })?;
    }
    out.flush()
}
