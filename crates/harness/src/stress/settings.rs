use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use crate::Judge;

/// How to test a program.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The executable that starts the program, such as `gridfall`: see [`gridfall_runner`].
    pub launcher: PathBuf,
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
    /// Five times the judge's limit, and at least 3 s, so that a slow machine accuses nobody.
    pub fn default_time_limit(judge: &Judge) -> Duration {
        (5 * judge.time).max(Duration::from_secs(3))
    }

    /// The defaults.
    pub fn new(
        launcher: PathBuf,
        command: Vec<OsString>,
        judge: &'static Judge,
        seed: u64,
    ) -> Self {
        Self {
            launcher,
            command,
            judge,
            seed,
            cases: None,
            exhaustive: false,
            time_limit: Self::default_time_limit(judge),
            memory_limit: None,
            file_io: false,
            jobs: std::thread::available_parallelism().map_or(1, usize::from),
        }
    }
}
