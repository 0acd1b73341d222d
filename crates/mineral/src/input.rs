use std::io::{self, BufWriter, Read, Write};

use gridfall_grid::BitGrid;
use gridfall_input::{Alphabet, ReadError, Reader, plural};

/// The most throws that [`read`] takes.
pub const MAX_THROWS: usize = 10_000_000;
/// The characters of its cells.
pub const ALPHABET: Alphabet = Alphabet(b'x');

/// A cave and the heights of the sticks thrown into it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Input {
    pub(crate) cave: BitGrid,
    pub(crate) heights: Vec<u32>,
}

/// A height that is no row of the cave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("height {height} is not from 1 to {rows}")]
pub struct BadHeight {
    /// The height that was given.
    pub height: usize,
    /// The cave's rows.
    pub rows: usize,
}

impl BadHeight {
    /// The row at `height`, counted from 0 at the top.
    pub(crate) fn row(height: usize, rows: usize) -> Result<usize, Self> {
        rows.checked_sub(height).filter(|_| height > 0).ok_or(Self { height, rows })
    }
}

impl Input {
    /// An input from your own data. Height 1 is the bottom row.
    ///
    /// # Errors
    /// If a height is no row of the cave.
    pub fn new(cave: BitGrid, heights: impl IntoIterator<Item = usize>) -> Result<Self, BadHeight> {
        let checked = |height| BadHeight::row(height, cave.rows()).map(|_| height as u32);
        let heights = heights.into_iter().map(checked).collect::<Result<_, _>>()?;
        Ok(Self { cave, heights })
    }

    /// The cave before the first throw.
    pub fn cave(&self) -> &BitGrid {
        &self.cave
    }

    /// The heights, in order.
    pub fn heights(&self) -> impl ExactSizeIterator<Item = usize> + '_ {
        self.heights.iter().map(|&height| height as usize)
    }

    /// [`read`], as strictly as `reader` was made to.
    ///
    /// # Errors
    /// As that does.
    pub fn read_with(mut reader: Reader<'_>) -> Result<Self, ReadError> {
        let cave = reader.sized_grid(ALPHABET)?;
        let allowed =
            reader.limits().map_or(0..=MAX_THROWS as i64, |limits| 1..=limits.max_count as i64);
        let what = format_args!("the number of throws after {}", plural(cave.rows(), "row"));
        let count = reader.number(what, allowed)? as usize;
        reader.end_numbers("the number of throws")?;
        let heights = reader.positive_numbers(count, "height", cave.rows() as u32)?;
        let all_heights = plural(count, "height");
        reader.end_numbers(&all_heights)?;
        reader.finish(&all_heights, 2)?;
        Ok(Self { cave, heights })
    }

    /// Writes it in the judges' exact format.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        ALPHABET.write_sized(&self.cave, out)?;
        let mut out = BufWriter::new(out);
        writeln!(out, "{}", self.heights.len())?;
        for (index, height) in self.heights.iter().enumerate() {
            write!(out, "{height}{}", if index + 1 < self.heights.len() { ' ' } else { '\n' })?;
        }
        out.flush()
    }
}

/// Reads `R C`, R rows of `.` and `x`, `N` and N heights, in any of the forms that people save and
/// paste.
///
/// # Errors
/// If `source` fails, or the text is not such an input. The error gives the line and the column.
pub fn read(source: impl Read) -> Result<Input, ReadError> {
    Input::read_with(Reader::new(source))
}

/// Writes a cave's rows, as the judges want the answer.
///
/// # Errors
/// If `out` fails.
pub fn write(cave: &BitGrid, mut out: impl Write) -> io::Result<()> {
    cave.write_text(ALPHABET.0, &mut out)
}
