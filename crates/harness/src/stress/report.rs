//! What a stress test tells its caller, along the way and at the end.

use std::time::Duration;

use super::Clue;
use crate::{Diagnosis, Failed, Problem, Symptoms};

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
    /// A case has failed, and runs again on its own.
    Confirming,
    /// The smallest failing input so far has these rows and columns.
    Shrinking(usize, usize),
    /// More inputs are run, to name the mistake.
    Diagnosing,
}

/// The case that stands out in some way.
#[derive(Clone, Debug, Default)]
pub struct Record<What> {
    /// How.
    pub what: What,
    /// The case's name.
    pub case: String,
}

/// What a stress test found.
#[derive(Debug)]
pub struct Report<P: Problem> {
    /// The cases that passed before the first failure, or in all.
    pub passed: usize,
    /// The most CPU time of a run that passed.
    pub slowest: Option<Record<Duration>>,
    /// The highest peak of memory in bytes, where the system tells it.
    pub hungriest: Option<Record<u64>>,
    /// A sanitizer's first report, from a run with a right answer.
    pub sanitizer: Option<Record<String>>,
    /// Whether runs went one at a time, because they seem to share a file.
    pub ran_one_at_a_time: bool,
    /// The first failing case.
    pub counterexample: Option<Counterexample<P>>,
}

/// A legal input on which the program fails.
#[derive(Debug)]
#[non_exhaustive]
pub struct Counterexample<P: Problem> {
    /// The name of the case that it was shrunk from.
    pub case: String,
    /// That case's input.
    pub original: P::Input,
    /// If that was a given test: a step before which its output is right, and after which it is wrong.
    pub original_step: Option<usize>,
    /// The value of [`min_cases`](super::Settings::min_cases) that reaches the case on any machine.
    pub min_cases: Option<usize>,
    /// The runs that shrinking and confirming took.
    pub shrink_runs: usize,
    /// The shrunk input, and what happened on it.
    pub failed: Failed<P>,
    /// Whether the output is known to be right without the last step of the shrunk input.
    pub is_right_until_last_step: bool,
    /// Whether the same input passed in another run.
    pub is_flaky: bool,
    /// What else was seen.
    pub clues: Vec<Clue>,
    /// What goes wrong in its outputs.
    pub symptoms: Option<Symptoms>,
    /// A sentence for each stage that ended at its budget.
    pub cut_short: Vec<String>,
    /// The condition under which the program fails, where one stands out.
    pub diagnosis: Option<Diagnosis>,
}
