//! Seeded grid shapes that gravity's and mineral's generators build on.

mod interlocked;
mod mazes;
mod scattered;

use gridfall_grid::BitGrid;
use gridfall_harness::{GenerateError, Random};
use rand::RngExt;

pub use self::interlocked::{chain, hooks, links, rings, spiral};
pub use self::mazes::{loops, maze, tree};
pub use self::scattered::{bars, blobs, noise, shelves, towers};

/// The size of a grid to draw, and the random source to draw it with.
pub struct Canvas<'a> {
    /// Its rows, at least 1.
    pub rows: usize,
    /// Its columns, at least 1.
    pub cols: usize,
    /// The number in a name such as `noise-40`.
    density: Option<usize>,
    random: &'a mut Random,
}

impl<'a> Canvas<'a> {
    /// A canvas, unless `density` is no percentage.
    pub fn new(
        rows: usize,
        cols: usize,
        density: Option<usize>,
        random: &'a mut Random,
    ) -> Result<Self, GenerateError> {
        if density > Some(100) {
            return Err(GenerateError::Unfit("a density is at most 100".into()));
        }
        Ok(Self { rows, cols, density, random })
    }

    /// A random number from `low` to `high`, or `low` if that is the greater.
    pub fn between(&mut self, low: usize, high: usize) -> usize {
        self.random.random_range(low..=high.max(low))
    }

    /// True in `percent` cases of a hundred.
    pub fn chance(&mut self, percent: usize) -> bool {
        (self.random.random_range(0..100u32) as usize) < percent
    }
}

/// No filled cell.
pub fn empty(canvas: &mut Canvas<'_>) -> BitGrid {
    BitGrid::new(canvas.rows, canvas.cols)
}

/// No empty cell.
pub fn full(canvas: &mut Canvas<'_>) -> BitGrid {
    BitGrid::from_fn(canvas.rows, canvas.cols, |_, _| true)
}

/// The most pieces that fit.
pub fn checkerboard(canvas: &mut Canvas<'_>) -> BitGrid {
    BitGrid::from_fn(canvas.rows, canvas.cols, |row, col| (row + col) % 2 == 0)
}

/// Diagonal stripes, each one piece.
pub fn stripes(canvas: &mut Canvas<'_>) -> BitGrid {
    let width = canvas.between(2, 3);
    let period = width + canvas.between(1, 3);
    let slope = if canvas.chance(50) { 1 } else { period - 1 };
    BitGrid::from_fn(canvas.rows, canvas.cols, |row, col| (row + col * slope) % period < width)
}

/// The grid seen from behind.
pub fn mirrored(grid: &BitGrid) -> BitGrid {
    BitGrid::from_fn(grid.rows(), grid.cols(), |row, col| grid.get(row, grid.cols() - 1 - col))
}
