//! Running the plan in parallel up to its first failure.

use std::io;
use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use super::plan::Plan;
use super::trial::{Failed, Failure, Tester, Trial};
use super::{Progress, Record, Report, Settings};
use crate::{Error, Problem};

type Found<P> = Option<(usize, Failed<P>)>;

pub struct Search<'a, P: Problem> {
    settings: &'a Settings,
    plan: &'a Plan<P>,
    progress: &'a (dyn Fn(Progress) + Sync),
    interrupted: &'a (dyn Fn() -> bool + Sync),
    start: Instant,
    next: AtomicUsize,
    /// Cases from here on are not needed.
    end: AtomicUsize,
    passed: AtomicUsize,
    records: Mutex<(Record<Duration>, Record<u64>)>,
}

impl<'a, P: Problem> Search<'a, P> {
    pub fn new(
        settings: &'a Settings,
        plan: &'a Plan<P>,
        progress: &'a (dyn Fn(Progress) + Sync),
        interrupted: &'a (dyn Fn() -> bool + Sync),
    ) -> Self {
        let (next, end, passed, records) = Default::default();
        let start = Instant::now();
        Self { settings, plan, progress, interrupted, start, next, end, passed, records }
    }

    /// The failing case with the lowest number, so that the result does not depend on timing.
    pub fn run_from(&self, first: usize, jobs: usize) -> Result<Found<P>, Error> {
        self.next.store(first, Relaxed);
        self.passed.store(first, Relaxed);
        self.end.store(usize::MAX, Relaxed);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs).build();
        let found = pool
            .map_err(io::Error::other)?
            .broadcast(|_| self.work().inspect_err(|_| self.end.store(0, Relaxed)));
        let found: Vec<_> = found.into_iter().collect::<Result<_, _>>()?;
        Ok(found.into_iter().flatten().min_by_key(|&(index, _)| index))
    }

    /// The report of a search that has found nothing.
    pub fn report(&self) -> Report<P> {
        let (slowest, hungriest) = self.records.lock().expect("no worker panicked").clone();
        let passed = self.passed.load(Relaxed);
        Report { passed, slowest, hungriest, crowded_case: None, counterexample: None }
    }

    fn work(&self) -> Result<Found<P>, Error> {
        let mut tester = Tester::new(self.settings, self.interrupted);
        loop {
            let index = self.next.fetch_add(1, Relaxed);
            let needless = || index >= self.end.load(Relaxed);
            let share = self.plan.share(index, self.start.elapsed());
            if share >= 1.0 || needless() {
                return Ok(None);
            }
            let (input, limit) = (self.plan.input(index), self.settings.time_limit);
            let Some(trial) = tester.test_unless(input, limit, &needless)? else { return Ok(None) };
            self.record(index, &trial);
            if let Err(failed) = trial.result {
                self.end.fetch_min(index, Relaxed);
                return Ok(Some((index, failed)));
            }
            (self.progress)(Progress::Searching {
                passed: self.passed.fetch_add(1, Relaxed) + 1,
                share,
            });
        }
    }

    fn record(&self, index: usize, trial: &Trial<P>) {
        let (slowest, hungriest) = &mut *self.records.lock().expect("no worker panicked");
        let timed_out = matches!(trial.result, Err(Failed { failure: Failure::Timeout, .. }));
        if trial.time > slowest.amount && !timed_out {
            *slowest = Record { amount: trial.time, case: self.plan.name(index) };
        }
        if trial.memory > hungriest.amount {
            *hungriest = Record { amount: trial.memory, case: self.plan.name(index) };
        }
    }
}
