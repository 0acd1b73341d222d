//! How much work a stage may take. It is counted in runs and in their own time, and not by the
//! clock, so a busy machine gives the same report.

use std::time::Duration;

/// Runs, and the time that counted towards their limits.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effort {
    pub runs: usize,
    pub time: Duration,
}

impl Effort {
    pub const fn new(runs: usize, seconds: u64) -> Self {
        Self { runs, time: Duration::from_secs(seconds) }
    }

    pub fn plus(self, other: Self) -> Self {
        Self { runs: self.runs + other.runs, time: self.time + other.time }
    }

    pub fn has_reached(self, budget: Self) -> bool {
        self.runs >= budget.runs || self.time >= budget.time
    }
}
