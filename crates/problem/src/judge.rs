use std::time::Duration;

/// The most cells that the solvers take, in any proportion.
pub const MAX_CELLS: usize = 1 << 28;

/// One online judge's version of a problem.
#[derive(Debug, PartialEq, Eq)]
pub struct Judge {
    /// The value of `--judge`.
    pub name: &'static str,
    /// The problem's name and source.
    pub title: &'static str,
    /// The most rows, and the most columns.
    pub max_side: usize,
    /// The most cells.
    pub max_cells: usize,
    /// The time limit.
    pub time: Duration,
    /// The memory limit, in bytes.
    pub memory: u64,
    /// The stack limit in bytes, where it is lower than the memory limit.
    pub stack: Option<u64>,
    /// The scored groups of tests, if it has any.
    pub groups: &'static [Group],
}

impl Judge {
    /// The side of the largest square grid.
    pub fn max_square(&self) -> usize {
        self.max_side.min(self.max_cells.isqrt())
    }
}

/// Tests that are scored together.
#[derive(Debug, PartialEq, Eq)]
pub struct Group {
    /// A name fit for a file.
    pub name: &'static str,
    /// The score for passing all of them.
    pub points: u32,
}
