use std::time::Duration;

use gridfall_runner::{Builder, Program};

use crate::{Allowed, Host, Judge};

/// With no limit of its own, a run is ended here, so that it cannot take the machine down.
const RUNAWAY_MEMORY: u64 = 2 << 30;

/// How to test a program.
#[derive(Clone, Debug)]
pub struct Settings<'a> {
    /// Where it runs.
    pub host: &'a Host,
    /// The program.
    pub program: &'a Program,
    /// What built it, if it is from a source file. A failure then gets a sanitizer's report.
    pub builder: Option<&'a Builder>,
    /// Whose limits and promises the inputs keep.
    pub judge: &'static Judge,
    /// Equal seeds give equal cases, in the same order.
    pub seed: u64,
    /// How many cases to run. By default: all named ones, and random ones until 10 s have passed.
    pub cases: Option<usize>,
    /// The default search does not end before this many cases.
    pub min_cases: usize,
    /// Run every input that the problem has.
    pub exhaustive: bool,
    /// What one run may use.
    pub allowed: Allowed,
}

impl<'a> Settings<'a> {
    /// The defaults. A run gets five times the judge's time, and at least 3 s, so that a slow
    /// machine accuses nobody.
    #[must_use]
    pub fn new(host: &'a Host, program: &'a Program, judge: &'static Judge, seed: u64) -> Self {
        let by_judge = Allowed::by(judge, program);
        let time = (5 * by_judge.time).max(Duration::from_secs(3));
        let allowed = Allowed { time, memory: RUNAWAY_MEMORY, ..by_judge };
        Self {
            host,
            program,
            builder: None,
            judge,
            seed,
            cases: None,
            min_cases: 0,
            exhaustive: false,
            allowed,
        }
    }

    pub(crate) fn within(&self, time: Duration) -> Allowed {
        Allowed { time: time.min(self.allowed.time), ..self.allowed }
    }
}
