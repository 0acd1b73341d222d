//! Looking for an input on which a program fails.

mod plan;
mod report;
mod search;
mod settings;
mod shrink;
mod trial;

use std::time::Duration;

use self::plan::Plan;
pub use self::report::{Counterexample, Progress, Record, Report};
use self::search::Search;
pub use self::settings::Settings;
use self::shrink::{Effort, shrink};
use self::trial::Tester;
pub use self::trial::{Failed, Failure};
use crate::{Error, Problem};

/// Runs the program on tiny cases, then on the problem's named ones, then on random ones.
///
/// `interrupted` is polled; once it holds, every process is ended and every file removed.
///
/// # Errors
/// If the program cannot be started, a temporary file fails, or the run is interrupted.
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
        let found = Counterexample { case, original_size, shrink_runs, failed, ignores_input };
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
