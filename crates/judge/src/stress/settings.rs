use std::ffi::OsString;
use std::time::Duration;

use gridfall_problem::Judge;

/// How to test a program.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The program and its arguments. No shell reads them.
    pub command: Vec<OsString>,
    /// Whose limits and promises the inputs keep.
    pub judge: &'static Judge,
    /// Equal seeds give equal cases, in the same order.
    pub seed: u64,
    /// How many cases to run. By default: all named ones, and random ones until 10 s have passed.
    pub cases: Option<usize>,
    /// Run every input that the problem has.
    pub exhaustive: bool,
    /// The time that one run may take, by the wall clock.
    pub time_limit: Duration,
    /// The peak memory, in bytes, above which a run fails.
    pub memory_limit: Option<u64>,
    /// Use `PROBLEM.in` and `PROBLEM.out` in a private folder, and not the standard streams.
    pub file_io: bool,
    /// How many runs go on at once.
    pub jobs: usize,
}

impl Settings {
    /// The defaults. The time limit is five times the judge's, and at least 3 s, so that a slow
    /// machine accuses nobody.
    pub fn new(command: Vec<OsString>, judge: &'static Judge, seed: u64) -> Self {
        Self {
            command,
            judge,
            seed,
            cases: None,
            exhaustive: false,
            time_limit: (5 * judge.time).max(Duration::from_secs(3)),
            memory_limit: None,
            file_io: false,
            jobs: std::thread::available_parallelism().map_or(1, usize::from),
        }
    }
}
