//! The judge's verdict: fixed tests, under the judge's own limits.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use gridfall_runner::{Builder, Program};

use crate::host::{Queue, Workers, lock};
use crate::reason::reason;
use crate::shared_folder::writes_here;
use crate::trial::Tester;
use crate::{
    Allowed, Detour, Error, Failed, Failure, Group, Host, Judge, LazyTest, Problem, Test, Verdict,
    find_detour,
};

/// A time within this share of the limit could fall on the other side of it on the judge.
const CLOSE: f64 = 0.2;

/// How to grade.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Grading<'a> {
    /// Where the programs run.
    pub host: &'a Host,
    /// Whose verdict is wanted.
    pub judge: &'static Judge,
    /// What built the programs, if they are from source files.
    pub builder: Option<&'a Builder>,
    /// The stated time limit. A language's allowance comes on top of it.
    pub time: Duration,
}

impl<'a> Grading<'a> {
    /// With the judge's own time limit.
    #[must_use]
    pub fn new(host: &'a Host, judge: &'static Judge) -> Self {
        Self { host, judge, builder: None, time: judge.time }
    }

    /// What one run of `program` may use.
    #[must_use]
    pub fn allowed(&self, program: &Program) -> Allowed {
        let time = self.judge.allowance(program.language).time(self.time);
        Allowed { time, ..Allowed::by(self.judge, program) }
    }
}

/// One program on one test.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TestResult {
    /// How it failed, if it did. Of the wrong cells, only the first is kept.
    pub failure: Option<Failure>,
    /// One short line on why it failed. Empty if it passed.
    pub reason: String,
    /// The time that counts towards the limit.
    pub time: Duration,
    /// The peak resident set in bytes, or 0 where the system does not tell.
    pub memory: u64,
    /// Whether the time is within a fifth of the limit, on either side.
    pub is_close: bool,
    /// Whether it was too slow, and also had to wait long for a CPU.
    pub was_busy: bool,
}

impl TestResult {
    fn is_timeout(&self) -> bool {
        self.failure.as_ref().is_some_and(Failure::is_timeout)
    }
}

/// One program on all tests.
#[derive(Clone, Debug)]
pub struct Grade {
    /// The result of each test. `None` is a test that could no longer change the verdict or the score.
    pub results: Vec<Option<TestResult>>,
    /// Each scored group, and whether its points are won.
    pub groups: Vec<(&'static Group, bool)>,
    /// If it uses other files than the judge does: which, and its grade apart from that.
    pub detour: Option<Box<(Detour, Grade)>>,
}

impl Grade {
    /// The first test that failed, by its index. It gives the verdict.
    #[must_use]
    pub fn first_failure(&self) -> Option<(usize, &Failure)> {
        let mut results = self.results.iter().enumerate();
        results.find_map(|(index, result)| Some((index, result.as_ref()?.failure.as_ref()?)))
    }

    /// The reason for that failure.
    #[must_use]
    pub fn reason(&self) -> Option<&str> {
        Some(&self.results[self.first_failure()?.0].as_ref()?.reason)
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
    grading: Grading<'_>,
    programs: &[&Program],
    tests: &[LazyTest<P>],
    progress: &(dyn Fn(f64) + Sync),
) -> Result<Vec<Result<Grade, Error>>, Error> {
    let Grading { host, judge, builder, .. } = grading;
    let mut grades = Class::grade(grading, programs, tests, programs.len() > 1, progress)?;
    // Before a program is blamed, see whether the machine or the wrong files are the cause.
    let detours = host.map(programs.len(), |index| {
        let (program, Ok(grade)) = (programs[index], &grades[index]) else { return Ok(Ok(None)) };
        let mut results = grade.results.iter().flatten();
        let mut look = || {
            if results.all(|result| result.failure.is_some()) {
                Tester::new(host, judge)?.ensure_tools_work(builder, program)?;
            }
            if program.io == judge.io() { find_detour::<P>(host, judge, program) } else { Ok(None) }
        };
        Ok(grade.first_failure().map_or(Ok(None), |_| look()))
    })?;
    let others = Vec::from_iter(detours.iter().flatten().flatten().map(|detour| &detour.program));
    let mut others = Class::grade(grading, &others, tests, true, progress)?.into_iter();
    for (grade, detour) in grades.iter_mut().zip(detours) {
        let other = |detour| Ok(Box::new((detour, others.next().expect("each has a grade")?)));
        match (detour.and_then(|detour| detour.map(other).transpose()), &mut *grade) {
            (Ok(detour), Ok(grade)) => grade.detour = detour,
            (Err(error), _) => *grade = Err(error),
            (Ok(_), Err(_)) => {}
        }
    }
    Ok(grades)
}

struct Class<'a, P: Problem> {
    grading: Grading<'a>,
    programs: &'a [&'a Program],
    tests: &'a [LazyTest<P>],
    sheets: Vec<Mutex<Sheet>>,
}

impl<P: Problem> Class<'_, P> {
    fn grade(
        grading: Grading<'_>,
        programs: &[&Program],
        tests: &[LazyTest<P>],
        skips: bool,
        progress: &(dyn Fn(f64) + Sync),
    ) -> Result<Vec<Result<Grade, Error>>, Error> {
        let Grading { host, judge, .. } = grading;
        let sheets = programs.iter().map(|_| Mutex::new(Ok(vec![None; tests.len()]))).collect();
        let class = Class { grading, programs, tests, sheets };
        let (runs, mut alone) = (programs.len() * tests.len(), Tester::new(host, judge)?);

        // A command that runs in the current folder may keep a scratch file there.
        let (mut jobs, mut first) = (host.jobs.min(runs), 0);
        if let ([program], [_, ..]) = (programs, tests) {
            let ((), is_shared) = writes_here(program, || class.run(&mut alone, 0, 0).map(drop))?;
            (jobs, first) = (if is_shared { 1 } else { jobs }, 1);
        }
        let queue = Queue::new(first..runs);
        Workers::new(host, jobs).each(|| {
            // A test stays loaded while a worker holds it, and the next run most often needs it too.
            let (mut tester, mut _held) = (Tester::new(host, judge)?, None);
            while let Some(run) = queue.next() {
                progress(run as f64 / runs as f64);
                // Test by test, so that a failure is known before the next test starts.
                let (program, test) = (run % programs.len(), run / programs.len());
                if !(skips && class.is_needless(program, test)) {
                    _held = Some(class.run(&mut tester, program, test)?);
                }
            }
            Ok(())
        })?;
        (0..programs.len()).try_for_each(|program| class.settle(&mut alone, program))?;
        let sheets =
            class.sheets.into_iter().map(|it| it.into_inner().expect("no worker panicked"));
        Ok(sheets.map(|sheet| Ok(total(judge, tests, sheet?))).collect())
    }

    /// Whether earlier failures have already decided the verdict, and each group of this test.
    fn is_needless(&self, program: usize, test: usize) -> bool {
        let Ok(results) = &*lock(&self.sheets[program]) else { return true };
        let has_failed =
            |index: &usize| results[*index].as_ref().is_some_and(|it| it.failure.is_some());
        let failed = || (0..test).filter(has_failed).map(|index| &self.tests[index]);
        let is_lost = |group| failed().any(|earlier| earlier.groups.contains(group));
        failed().next().is_some() && self.tests[test].groups.iter().all(is_lost)
    }

    /// Other runs slow a program even in CPU time. So each timeout that decides something gets a
    /// second try on its own. If that passes, the tests that were skipped matter again.
    fn settle(&self, alone: &mut Tester<'_>, program: usize) -> Result<(), Error> {
        let result = |test: usize| lock(&self.sheets[program]).as_ref().ok()?[test].clone();
        for test in (0..self.tests.len()).filter(|&test| !self.is_needless(program, test)) {
            if result(test).is_none() {
                self.run(alone, program, test)?;
            }
            if result(test).is_some_and(|it| it.is_timeout()) {
                self.run(alone, program, test)?;
            }
        }
        Ok(())
    }

    /// Of two runs on one test, the quicker counts.
    fn run(
        &self,
        tester: &mut Tester<'_>,
        program: usize,
        test: usize,
    ) -> Result<Arc<Test<P>>, Error> {
        let loaded = self.tests[test].load()?;
        match self.judge_run(tester, self.programs[program], &loaded) {
            Err(Error::Interrupted) => return Err(Error::Interrupted),
            Err(error) => {
                *lock(&self.sheets[program]) = Err(error);
                // The program may have ended its launcher.
                *tester = Tester::new(tester.host, tester.judge)?;
            }
            Ok(new) => {
                if let Ok(results) = &mut *lock(&self.sheets[program]) {
                    let (was_busy, old) = (new.was_busy, results[test].take());
                    let quicker = old.filter(|old| old.time < new.time).unwrap_or(new);
                    results[test] = Some(TestResult { was_busy, ..quicker });
                }
            }
        }
        Ok(loaded)
    }

    fn judge_run(
        &self,
        tester: &mut Tester<'_>,
        program: &Program,
        test: &Arc<Test<P>>,
    ) -> Result<TestResult, Error> {
        let allowed = self.grading.allowed(program);
        let longer = Allowed { time: allowed.time.mul_f64(1.0 + CLOSE), ..allowed };
        let (run, failure) = tester.run(program, test, longer)?;
        let (time, memory) = (run.usage.time(), run.usage.memory);
        let is_slow = time > allowed.time && !matches!(failure, Some(Failure::Memory(_)));
        let was_busy = is_slow && run.usage.wall > time.mul_f64(1.5);
        let mut failure =
            is_slow.then_some(Failure::Timeout(allowed.time, run.usage.cpu)).or(failure);
        if let Some(Failure::Rejected(Verdict::WrongAnswer(mismatch))) = &mut failure {
            mismatch.cells = Vec::from_iter(mismatch.cells.first().copied());
        }
        let failed = failure.clone().map(|failure| Failed { test: Arc::clone(test), run, failure });
        Ok(TestResult {
            failure,
            reason: failed.map_or(Ok(String::new()), |it| reason(tester, program, &it))?,
            time,
            memory,
            is_close: time.abs_diff(allowed.time) <= allowed.time.mul_f64(CLOSE),
            was_busy,
        })
    }
}

fn total<P: Problem>(
    judge: &'static Judge,
    tests: &[LazyTest<P>],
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
    let groups = judge.groups.iter().map(|group| (group, is_won(group))).collect();
    Grade { groups, results, detour: None }
}
