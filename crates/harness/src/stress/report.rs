//! What a stress test tells its caller, along the way and at the end.

use std::time::Duration;

use super::Failed;
use crate::Problem;

/// Where the work stands.
#[derive(Clone, Copy, Debug)]
pub enum Progress {
    /// No case has failed yet.
    Searching {
        /// The cases passed.
        passed: usize,
        /// The share of the search that is done, from 0 to 1.
        share: f64,
    },
    /// A case has timed out, and runs again on its own.
    Confirming,
    /// A case has failed, and the smallest failing input so far has these rows and columns.
    Shrinking(usize, usize),
}

/// The case that needed the most of something.
#[derive(Clone, Debug, Default)]
pub struct Record<Amount> {
    /// How much.
    pub amount: Amount,
    /// The case's name.
    pub case: String,
}

/// What a stress test found.
#[derive(Debug)]
pub struct Report<P: Problem> {
    /// The cases that passed before the first failure, or in all.
    pub passed: usize,
    /// The longest run that ended by itself.
    pub slowest: Record<Duration>,
    /// The highest peak of memory, in bytes.
    pub hungriest: Record<u64>,
    /// A case that failed beside other runs and passed on its own. Later cases ran one at a time.
    pub crowded_case: Option<String>,
    /// The first failing case, shrunk.
    pub counterexample: Option<Counterexample<P>>,
}

/// A legal input on which the program fails.
#[derive(Debug)]
pub struct Counterexample<P: Problem> {
    /// The name of the case that it was shrunk from.
    pub case: String,
    /// That case's rows and columns.
    pub original_size: (usize, usize),
    /// The runs that shrinking and confirming took.
    pub shrink_runs: usize,
    /// The shrunk input, and what happened on it.
    pub failed: Failed<P>,
    /// Whether the program printed the same for inputs with other answers.
    pub ignores_input: bool,
}
