//! Running the plan in parallel up to its first failure.

use std::ops::Range;
use std::sync::Mutex;
use std::time::Instant;

use gridfall_runner::{Run, sanitizer_report};

use super::limits::Limits;
use super::plan::Plan;
use super::{Progress, Record, Report, Settings};
use crate::host::{Queue, Workers, lock};
use crate::trial::Tester;
use crate::{Error, Failed, Failure, Problem, Test};

/// A position in the plan, and how it failed.
pub type Found<P> = (usize, Failed<P>);

pub struct Search<'a, P: Problem> {
    pub settings: &'a Settings<'a>,
    pub plan: Plan<'a, P>,
    pub progress: &'a (dyn Fn(Progress) + Sync),
    start: Instant,
    report: Mutex<Report<P>>,
    pub limits: Limits<'a>,
}

impl<'a, P: Problem> Search<'a, P> {
    pub fn new(
        settings: &'a Settings<'a>,
        plan: Plan<'a, P>,
        progress: &'a (dyn Fn(Progress) + Sync),
    ) -> Self {
        let (slowest, hungriest, sanitizer, counterexample) = Default::default();
        let report = Report {
            passed: 0,
            slowest,
            hungriest,
            sanitizer,
            ran_one_at_a_time: false,
            counterexample,
        };
        Self {
            settings,
            plan,
            progress,
            start: Instant::now(),
            report: report.into(),
            limits: Limits::new(settings),
        }
    }

    /// The failure at the lowest position, so that the result does not depend on timing.
    pub fn run(&self, positions: Range<usize>, jobs: usize) -> Result<Option<Found<P>>, Error> {
        lock(&self.report).passed = positions.start;
        let queue = Queue::new(positions);
        let found = Workers::new(self.settings.host, jobs).each(|| {
            let tester = Tester::new(self.settings.host, self.settings.judge);
            tester
                .and_then(|mut tester| self.work(&mut tester, &queue))
                .inspect_err(|_| queue.end_at(0))
        })?;
        Ok(found.into_iter().flatten().min_by_key(|&(position, _)| position))
    }

    /// One worker's part of a search.
    pub fn work(&self, tester: &mut Tester<'_>, queue: &Queue) -> Result<Option<Found<P>>, Error> {
        while let Some(position) = queue.next() {
            let share = self.plan.share(position, self.start.elapsed());
            if share >= 1.0 {
                break;
            }
            let (test, program) = (self.plan.test(position)?, self.settings.program);
            let allowed = self.limits.first::<P>(&test.input);
            let trial =
                tester.run_unless(program, &test, allowed, &|| queue.is_needless(position))?;
            let Some((run, failure)) = trial else { break };
            let passed = self.record(&test, &run, failure.as_ref());
            if let Some(failure) = failure {
                queue.end_at(position);
                return Ok(Some((position, Failed { test, run, failure })));
            }
            (self.progress)(Progress::Searching { passed, share });
        }
        Ok(None)
    }

    /// Returns the number of cases that have passed.
    pub fn record(&self, test: &Test<P>, run: &Run, failure: Option<&Failure>) -> usize {
        fn raise<T: Ord + Default>(record: &mut Option<Record<T>>, what: T, case: &str) {
            if record.as_ref().is_none_or(|it| what > it.what) {
                *record = Some(Record { what, case: case.into() });
            }
        }
        let (mut report, case) = (lock(&self.report), &test.name);
        if failure.is_none() {
            raise(&mut report.slowest, run.usage.cpu, case);
            if run.usage.memory > 0 {
                raise(&mut report.hungriest, run.usage.memory, case);
            }
            report.passed += 1;
            self.limits.record_pass::<P>(&test.input, &run.usage);
            if report.sanitizer.is_none() && !run.stderr.is_empty() {
                let found = sanitizer_report(&run.stderr, self.settings.program.source.as_deref());
                report.sanitizer = found.map(|what| Record { what, case: case.into() });
            }
        }
        report.passed
    }

    /// The report of a search that has found nothing.
    pub fn into_report(self) -> Report<P> {
        self.report.into_inner().expect("no worker panicked")
    }
}
