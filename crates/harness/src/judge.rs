use std::time::Duration;

use gridfall_input::Limits;

/// One online judge's version of a problem.
#[derive(Debug, PartialEq, Eq)]
pub struct Judge {
    /// The value of `--judge`.
    pub name: &'static str,
    /// The problem's name and source.
    pub title: &'static str,
    /// The bounds on an input.
    pub limits: Limits,
    /// What else every input keeps to.
    pub promises: &'static [Promise],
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
        self.limits.max_side.min(self.limits.max_cells.isqrt())
    }
}

/// A rule about inputs that only some judges have, as a sentence for the statement. The problem
/// declares it as a constant, and checks it in [`check_promises`](crate::Problem::check_promises).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Promise(pub &'static str);

/// Tests that are scored together.
#[derive(Debug, PartialEq, Eq)]
pub struct Group {
    /// A name fit for a file.
    pub name: &'static str,
    /// The score for passing all of them.
    pub points: u32,
}
