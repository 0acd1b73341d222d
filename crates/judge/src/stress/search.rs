//! Running the plan in parallel up to its first failure.

use std::io;
use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use gridfall_problem::Problem;

use super::plan::Plan;
use super::trial::{Failed, Failure, Tester, Trial};
use super::{Progress, Record, Settings};
use crate::Error;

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
        Self {
            settings,
            plan,
            progress,
            interrupted,
            start: Instant::now(),
            next,
            end,
            passed,
            records,
        }
    }

    /// The failing case with the lowest number, so that the result does not depend on timing.
    pub fn run(&self) -> Result<Found<P>, Error> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.settings.jobs).build();
        let pool = pool.map_err(io::Error::other)?;
        loop {
            self.end.store(usize::MAX, Relaxed);
            let work = |_: rayon::BroadcastContext<'_>| {
                self.work().inspect_err(|_| self.end.store(0, Relaxed))
            };
            let found: Vec<_> = pool.broadcast(work).into_iter().collect::<Result<_, _>>()?;
            let first = found.into_iter().flatten().min_by_key(|&(index, _)| index);
            let Some((index, Failed { failure: Failure::Timeout, input, .. })) = first else {
                return Ok(first);
            };
            // The other runs may have slowed this one down.
            (self.progress)(Progress::Confirming);
            let trial = self.tester().test(input, self.settings.time_limit)?;
            self.record(index, &trial);
            if let Err(failed) = trial.result {
                return Ok(Some((index, failed)));
            }
            self.next.store(index + 1, Relaxed);
            self.passed.store(index + 1, Relaxed);
        }
    }

    /// The number of cases passed, the slowest and the hungriest.
    pub fn into_records(self) -> (usize, Record<Duration>, Record<u64>) {
        let (slowest, hungriest) = self.records.into_inner().expect("no worker panicked");
        (self.passed.into_inner(), slowest, hungriest)
    }

    fn tester(&self) -> Tester<'a> {
        Tester::new(self.settings, self.interrupted)
    }

    fn work(&self) -> Result<Found<P>, Error> {
        let mut tester = self.tester();
        loop {
            let index = self.next.fetch_add(1, Relaxed);
            let needless = || index >= self.end.load(Relaxed);
            let share = self.plan.share(index, self.start.elapsed());
            if share >= 1.0 || needless() {
                return Ok(None);
            }
            let (input, limit) = (self.plan.input(index), self.settings.time_limit);
            let Some(trial) = tester.test_unless(input, limit, &needless)? else { return Ok(None) };
            if !matches!(trial.result, Err(Failed { failure: Failure::Timeout, .. })) {
                self.record(index, &trial);
            }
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
        if trial.time > slowest.amount {
            *slowest = Record { amount: trial.time, case: self.plan.name(index) };
        }
        if trial.memory > hungriest.amount {
            *hungriest = Record { amount: trial.memory, case: self.plan.name(index) };
        }
    }
}
