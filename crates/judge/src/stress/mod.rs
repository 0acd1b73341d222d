//! Looking for an input on which a program fails.

mod plan;
mod search;
mod shrink;
mod trial;

use std::ffi::OsString;
use std::time::Duration;

use gridfall_problem::{Judge, Problem};

use self::plan::Plan;
use self::search::Search;
use self::shrink::{Effort, shrink};
pub use self::trial::Failure;
use self::trial::{Failed, Tester};
use crate::Error;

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

/// Where the work stands.
#[derive(Clone, Copy, Debug)]
pub enum Progress {
    /// No case has failed yet.
    Searching {
        /// The cases passed.
        passed: usize,
        /// The share of the search that is done, from 0 to 1.
        share: f64,
    },
    /// A case has timed out, and runs again on its own.
    Confirming,
    /// A case has failed, and the smallest failing input so far has these rows and columns.
    Shrinking(usize, usize),
}

/// The case that needed the most of something.
#[derive(Clone, Debug, Default)]
pub struct Record<Amount> {
    /// How much.
    pub amount: Amount,
    /// The case's name.
    pub case: String,
}

/// What a stress test found.
pub struct Report<P: Problem> {
    /// The cases that passed before the first failure, or in all.
    pub passed: usize,
    /// The longest run that ended by itself.
    pub slowest: Record<Duration>,
    /// The highest peak of memory, in bytes.
    pub hungriest: Record<u64>,
    /// A case that failed beside other runs and passed on its own. Later cases ran one at a time.
    pub crowded_case: Option<String>,
    /// The first failing case, shrunk.
    pub counterexample: Option<Counterexample<P>>,
}

/// A legal input on which the program fails.
pub struct Counterexample<P: Problem> {
    /// The name of the case that it was shrunk from.
    pub case: String,
    /// That case's rows and columns.
    pub original_size: (usize, usize),
    /// The runs that shrinking and confirming took.
    pub shrink_runs: usize,
    /// The input.
    pub input: P::Input,
    /// A correct output.
    pub expected: Vec<u8>,
    /// The program's output, or its start if it was endless.
    pub actual: Vec<u8>,
    /// What went wrong.
    pub failure: Failure,
    /// Whether the program printed the same for inputs with other answers.
    pub ignores_input: bool,
}

/// Runs the program on tiny cases, then on the problem's named ones, then on random ones.
///
/// `interrupted` is polled; once it holds, every process is ended and every file removed.
///
/// # Panics
/// If the command is empty.
pub fn stress<P: Problem>(
    settings: &Settings,
    progress: &(dyn Fn(Progress) + Sync),
    interrupted: &(dyn Fn() -> bool + Sync),
) -> Result<Report<P>, Error> {
    let plan = Plan::<P>::new(settings)?;
    let search = Search::new(settings, &plan, progress, interrupted);
    let (mut next, mut jobs, mut crowded_case) = (0, settings.jobs, None);
    while let Some((index, failed)) = search.run_from(next, jobs)? {
        let (report, original_size) = (search.report(), P::size(&failed.input));
        let mut tester = Tester::new(settings, interrupted);
        let failed = if matches!(failed.failure, Failure::Timeout) {
            confirm_timeout(failed, &mut tester, report.slowest.amount, progress)?
        } else if jobs == 1
            || tester.test::<P>(failed.input.clone(), settings.time_limit)?.result.is_err()
        {
            Some(shrink(failed, &mut tester, Effort::full(settings.time_limit), progress)?)
        } else {
            // Runs that share a file spoil each other. One at a time, any failure is the program's.
            (jobs, crowded_case) = (1, Some(plan.name(index)));
            None
        };
        let Some(failed) = failed else {
            next = index + 1;
            continue;
        };
        let (case, shrink_runs) = (plan.name(index), tester.runs);
        let ignores_input = ignores_input(&failed, &mut tester)?;
        let Failed { input, expected, actual, failure } = failed;
        let found = Counterexample {
            case,
            original_size,
            shrink_runs,
            input,
            expected,
            actual,
            failure,
            ignores_input,
        };
        return Ok(Report { passed: index, crowded_case, counterexample: Some(found), ..report });
    }
    Ok(Report { crowded_case, ..search.report() })
}

/// Other runs may have slowed a case down, so a timeout counts only in a run on its own.
fn confirm_timeout<P: Problem>(
    failed: Failed<P>,
    tester: &mut Tester<'_>,
    slowest_pass: Duration,
    progress: &dyn Fn(Progress),
) -> Result<Option<Failed<P>>, Error> {
    // An endless loop shows long before the limit, so it can be shrunk with short tries. A program
    // that is merely slow would fail those whatever the input.
    let limit = tester.settings.time_limit;
    let quick = Effort { each_run: limit / 10, in_all: limit };
    let mut inputs = vec![failed.input.clone()];
    if slowest_pass < quick.each_run / 2 {
        inputs.insert(0, shrink(failed, tester, quick, progress)?.input);
        inputs.dedup();
    }
    progress(Progress::Confirming);
    for input in inputs {
        if let Err(failed) = tester.test(input, limit)?.result {
            return Ok(Some(failed));
        }
    }
    Ok(None)
}

fn ignores_input<P: Problem>(failed: &Failed<P>, tester: &mut Tester<'_>) -> Result<bool, Error> {
    if !matches!(failed.failure, Failure::Rejected(_)) {
        return Ok(false);
    }
    // The samples have different answers.
    for case in P::suite(tester.settings.judge).iter().filter(|case| case.sample) {
        let trial = tester.test::<P>((case.build)(0), tester.settings.time_limit)?;
        if trial.output() != failed.actual {
            return Ok(false);
        }
    }
    Ok(true)
}
