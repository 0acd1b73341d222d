//! The judge's verdict: fixed tests, under the judge's own limits.

use std::sync::Mutex;
use std::time::Duration;

use gridfall_runner::Program;

use crate::host::{Queue, Workers, lock};
use crate::shared_folder::writes_here;
use crate::trial::Tester;
use crate::{Allowed, Error, Failure, Group, Host, Judge, Problem, Test};

/// A run may go on to this many times its limit. Other jobs slow a program a little even in CPU
/// time, so one that ends by then gets a second try on its own.
const GRACE: f64 = 1.3;

/// One program on one test.
#[derive(Clone, Debug)]
pub struct TestResult {
    /// How it failed, if it did.
    pub failure: Option<Failure>,
    /// The time that counts towards the limit.
    pub time: Duration,
    /// The peak resident set in bytes, or 0 where the system does not tell.
    pub memory: u64,
    /// Whether the output came from the output file.
    pub used_file: bool,
    /// Whether it was too slow, but ended within the grace.
    is_close: bool,
}

/// One program on all tests.
#[derive(Clone, Debug)]
pub struct Grade {
    /// The result of each test. `None` is a test that could no longer change the verdict or the score.
    pub results: Vec<Option<TestResult>>,
    /// Each scored group, and whether its points are won.
    pub groups: Vec<(&'static Group, bool)>,
}

impl Grade {
    /// The first test that failed, by its index. It gives the verdict.
    #[must_use]
    pub fn first_failure(&self) -> Option<(usize, &Failure)> {
        let mut results = self.results.iter().enumerate();
        results.find_map(|(index, result)| Some((index, result.as_ref()?.failure.as_ref()?)))
    }

    /// Out of 100. A judge with no groups gives all or nothing.
    #[must_use]
    pub fn score(&self) -> u32 {
        let won = self.groups.iter().filter(|group| group.1).map(|group| group.0.points);
        if self.first_failure().is_none() { 100 } else { won.sum() }
    }
}

/// What is known of one program so far, or why it cannot be graded.
type Sheet = Result<Vec<Option<TestResult>>, Error>;

/// Runs each program on `tests`, and tells `progress` what share of the work is done.
///
/// A single program runs on every test. Of several, each skips the tests that cannot change its
/// verdict or its score. One that cannot be run gets an error of its own, and the rest go on.
///
/// # Errors
/// If no launcher starts, or the work is interrupted.
pub fn grade<P: Problem>(
    host: &Host,
    judge: &'static Judge,
    programs: &[&Program],
    tests: &[Test<P>],
    progress: &(dyn Fn(f64) + Sync),
) -> Result<Vec<Result<Grade, Error>>, Error> {
    let sheets = programs.iter().map(|_| Mutex::new(Ok(vec![None; tests.len()]))).collect();
    let class = Class { programs, tests, sheets };
    let (runs, mut alone) = (programs.len() * tests.len(), Tester::new(host, judge)?);

    // A command that runs in the current folder may keep a scratch file there.
    let (mut jobs, mut first) = (host.jobs, 0);
    if let [program] = programs {
        first = runs.min(1);
        let ((), is_shared) =
            writes_here(program, || (0..first).try_for_each(|run| class.run(&mut alone, run)))?;
        jobs = if is_shared { 1 } else { jobs };
    }
    let queue = Queue::new(first..runs);
    Workers::new(host, jobs).each(|| {
        let mut tester = Tester::new(host, judge)?;
        while let Some(run) = queue.next() {
            progress(run as f64 / runs as f64);
            class.run(&mut tester, run)?;
        }
        Ok(())
    })?;
    // In order, because a close run that passes now makes later tests matter again.
    for run in 0..runs {
        class.run_again_if_unsure(&mut alone, run, jobs > 1)?;
    }
    Ok(class
        .sheets
        .into_iter()
        .map(|sheet| Ok(total(judge, tests, sheet.into_inner().expect("no worker panicked")?)))
        .collect())
}

struct Class<'a, P: Problem> {
    programs: &'a [&'a Program],
    tests: &'a [Test<P>],
    sheets: Vec<Mutex<Sheet>>,
}

impl<P: Problem> Class<'_, P> {
    /// Runs are numbered test by test, so that a failure is known before the next test starts.
    fn program_and_test(&self, run: usize) -> (usize, usize) {
        (run % self.programs.len(), run / self.programs.len())
    }

    fn is_needless(&self, program: usize, test: usize) -> bool {
        let Ok(results) = &*lock(&self.sheets[program]) else { return true };
        let has_failed =
            |index: &usize| results[*index].as_ref().is_some_and(|it| it.failure.is_some());
        let failed = || (0..test).filter(has_failed).map(|index| &self.tests[index]);
        let is_lost = |group| failed().any(|earlier| earlier.groups.contains(group));
        self.programs.len() > 1
            && failed().next().is_some()
            && self.tests[test].groups.iter().all(is_lost)
    }

    fn run(&self, tester: &mut Tester<'_>, run: usize) -> Result<(), Error> {
        let (program, test) = self.program_and_test(run);
        if self.is_needless(program, test) {
            return Ok(());
        }
        match run_test(tester, self.programs[program], &self.tests[test]) {
            Err(Error::Interrupted) => return Err(Error::Interrupted),
            Err(error) => {
                *lock(&self.sheets[program]) = Err(error);
                // The program may have ended its launcher.
                *tester = Tester::new(tester.host, tester.judge)?;
            }
            Ok(result) => {
                if let Ok(results) = &mut *lock(&self.sheets[program]) {
                    results[test] = Some(result);
                }
            }
        }
        Ok(())
    }

    fn run_again_if_unsure(
        &self,
        alone: &mut Tester<'_>,
        run: usize,
        was_crowded: bool,
    ) -> Result<(), Error> {
        let (program, test) = self.program_and_test(run);
        let is_unsure = lock(&self.sheets[program]).as_ref().is_ok_and(|results| {
            // Once one test has stayed too slow on its own, more tries only cost time.
            let is_settled =
                results[..test].iter().flatten().any(|it| it.is_close) && self.programs.len() == 1;
            results[test].as_ref().is_none_or(|it| it.is_close && was_crowded && !is_settled)
        });
        if is_unsure { self.run(alone, run) } else { Ok(()) }
    }
}

fn run_test<P: Problem>(
    tester: &mut Tester<'_>,
    program: &Program,
    test: &Test<P>,
) -> Result<TestResult, Error> {
    let allowed = Allowed::by(tester.judge, program);
    let (run, failure) =
        tester.run(program, test, Allowed { time: allowed.time.mul_f64(GRACE), ..allowed })?;
    let (time, memory) = (run.usage.time(), run.usage.memory);
    let is_slow = time > allowed.time && !matches!(failure, Some(Failure::Memory(_)));
    let is_close = is_slow && !failure.as_ref().is_some_and(Failure::is_timeout);
    let failure =
        if is_slow { Some(Failure::Timeout(allowed.time, run.usage.cpu)) } else { failure };
    Ok(TestResult { failure, time, memory, used_file: run.used_file, is_close })
}

fn total<P: Problem>(
    judge: &'static Judge,
    tests: &[Test<P>],
    results: Vec<Option<TestResult>>,
) -> Grade {
    let passed =
        |result: &Option<TestResult>| result.as_ref().is_some_and(|it| it.failure.is_none());
    let is_won = |group| {
        let mut own =
            tests.iter().zip(&results).filter(|(test, _)| test.groups.contains(&group)).peekable();
        // With no test of its own, a group has only the other tests to speak for it.
        if own.peek().is_some() {
            own.all(|(_, result)| passed(result))
        } else {
            results.iter().all(passed)
        }
    };
    Grade { groups: judge.groups.iter().map(|group| (group, is_won(group))).collect(), results }
}
