use std::time::Duration;

use gridfall_runner::{Builder, Program};

use crate::{Allowed, Host, Judge, Problem};

/// With no limit of its own, a run is ended here, so that it cannot take the machine down.
const RUNAWAY_MEMORY: u64 = 2 << 30;
const TINY_CELLS: usize = 400;

/// How to test a program.
#[derive(Clone, Debug)]
#[non_exhaustive]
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
    /// What a run on a tiny input may use, unless the program needs about that much on every input.
    pub when_tiny: Allowed,
    /// Whether a run is first ended at far lower limits, to find an endless loop soon.
    pub screens: bool,
}

impl<'a> Settings<'a> {
    /// The defaults. A run gets five times the judge's time, and at least 3 s, so that a slow
    /// machine accuses nobody. On a tiny input it gets the judge's time, and at least 1 s.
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
            when_tiny: Allowed { time: by_judge.time.max(Duration::from_secs(1)), ..by_judge },
            screens: true,
        }
    }

    /// Whether no sound program needs any time to speak of for `input`.
    #[must_use]
    pub fn is_tiny<P: Problem>(&self, input: &P::Input) -> bool {
        let cells = P::size(input).0 * P::size(input).1;
        cells <= TINY_CELLS && cells < self.judge.limits.max_cells
    }
}
