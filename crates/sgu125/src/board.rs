use gridfall_grid::Cell;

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
}
