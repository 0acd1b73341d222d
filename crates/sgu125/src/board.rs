use std::io::{self, BufWriter, Read, Write};

use gridfall_grid::Cell;
use gridfall_input::{ReadError, Reader, plural};

/// The largest side of a board.
pub const MAX_SIDE: usize = 256;
/// How many digits there are: 0 to 9.
pub const DIGITS: usize = 10;

/// A square of counts: how many of each cell's 4-neighbours must be strictly greater than it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) side: usize,
    pub(crate) counts: Vec<u32>,
}

/// A number of values that fills no allowed board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} values do not fill a square with a side from 1 to {MAX_SIDE}")]
pub struct NotSquare(pub usize);

impl Board {
    /// A board from its counts, in reading order.
    ///
    /// # Errors
    /// If their number is not the square of a side from 1 to [`MAX_SIDE`].
    pub fn new(counts: impl Into<Vec<u32>>) -> Result<Self, NotSquare> {
        let counts = counts.into();
        let side = counts.len().isqrt();
        if side * side != counts.len() || !(1..=MAX_SIDE).contains(&side) {
            return Err(NotSquare(counts.len()));
        }
        Ok(Self { side, counts })
    }

    /// The board that `digits`, in reading order, solves.
    ///
    /// # Errors
    /// If their number is not the square of a side from 1 to [`MAX_SIDE`].
    pub fn from_digits(digits: &[u8]) -> Result<Self, NotSquare> {
        let mut board = Self::new(vec![0; digits.len()])?;
        board.counts =
            board.cells().map(|cell| board.greater(digits, cell).count() as u32).collect();
        Ok(board)
    }

    /// The number of rows, and of columns.
    pub fn side(&self) -> usize {
        self.side
    }

    /// The counts, in reading order.
    pub fn counts(&self) -> &[u32] {
        &self.counts
    }

    /// Whether `digits`, in reading order, is a solution.
    #[must_use]
    pub fn is_solved_by(&self, digits: &[u8]) -> bool {
        digits.len() == self.counts.len()
            && digits.iter().all(|&digit| usize::from(digit) < DIGITS)
            && self.cells().all(|cell| self.holds(digits, cell))
    }
}

/// For the solver and for gridfall's tools. Here a cell is its index in reading order.
#[doc(hidden)]
impl Board {
    pub fn cells(&self) -> std::ops::Range<usize> {
        0..self.counts.len()
    }

    pub fn with_count(mut self, cell: usize, count: u32) -> Self {
        self.counts[cell] = count;
        self
    }

    pub fn place(&self, cell: usize) -> Cell {
        Cell::new(cell / self.side, cell % self.side)
    }

    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let side = self.side;
        self.place(cell).neighbours(side, side).map(move |at| at.row * side + at.col)
    }

    pub fn greater<T: Ord>(&self, values: &[T], cell: usize) -> impl Iterator<Item = usize> {
        self.neighbours(cell).filter(move |&other| values[other] > values[cell])
    }

    pub fn holds<T: Ord>(&self, values: &[T], cell: usize) -> bool {
        self.greater(values, cell).count() == self.counts[cell] as usize
    }

    /// The first cell whose count is above its number of neighbours.
    pub fn overfull(&self) -> Option<usize> {
        self.cells().find(|&cell| self.counts[cell] as usize > self.neighbours(cell).count())
    }

    pub fn read_with(mut reader: Reader<'_>) -> Result<Self, ReadError> {
        let (max_side, max_count) = reader
            .limits()
            .map_or((MAX_SIDE, i64::MAX), |limits| (limits.max_side, limits.max_count as i64));
        reader.skip_titles(None)?;
        let side = reader.number("the size", 1..=max_side as i64)? as usize;
        reader.end_numbers("the size")?;
        let counts = read_square(reader, side, "count", 0..=max_count)?;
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

/// Reads the square of numbers that ends a text.
pub(crate) fn read_square(
    mut reader: Reader<'_>,
    side: usize,
    noun: &str,
    range: std::ops::RangeInclusive<i64>,
) -> Result<Vec<i64>, ReadError> {
    let mut numbers = Vec::new();
    let whole_row = plural(side, noun);
    for row in 0..side {
        for col in 0..side {
            let what = format_args!("the {noun} for {}", Cell::new(row, col));
            if col > 0 {
                reader.space(what)?;
            }
            numbers.push(reader.number(what, range.clone())?);
        }
        reader.end_numbers(&whole_row)?;
    }
    reader.finish(&plural(side * side, noun))?;
    Ok(numbers)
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
