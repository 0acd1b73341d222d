//! Whose fault a failure is.
//!
//! A failure that happens again on its own is the program's. One that does not has two possible
//! causes: the program does not always do the same, or runs spoil each other through a file. The
//! second is a right program, and is believed only on evidence.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use super::search::{Found, Search};
use super::shrink::{Effort, shrink};
use crate::host::Workers;
use crate::shared_folder::writes_here;
use crate::trial::Tester;
use crate::{Error, Failed, Problem, Progress};

/// How long runs go on side by side, to see whether they spoil each other.
const CROWDED_TIME: Duration = Duration::from_secs(3);
/// That ends early after this many failures.
const ENOUGH_FAILURES: usize = 6;
/// Runs on their own must then pass for as long as this many failures would take.
const EXPECTED_FAILURES: usize = 10;

pub enum Cause<P: Problem> {
    /// The program fails on this input each time.
    Mistake(Failed<P>),
    /// It failed on this input, and also passed on it.
    Flaky(Failed<P>),
    /// Runs spoil each other.
    SharedFile,
    /// The run was so near the time limit that other runs pushed it over.
    Crowding,
}

/// `jobs` is the number of runs that were going on when it failed.
pub fn confirm<P: Problem>(
    search: &Search<'_, P>,
    alone: &mut Tester<'_>,
    (position, failed): Found<P>,
    jobs: usize,
) -> Result<Cause<P>, Error> {
    let (program, allowed) = (search.settings.program, search.settings.allowed);
    (search.progress)(Progress::Confirming);
    let test = Arc::clone(&failed.test);

    // An endless loop shows long before the limit, so it can be shrunk with short tries. Then
    // only the small input has to wait for the full limit.
    if failed.failure.is_timeout()
        && let Some(each_run) = search.hang_limit()
    {
        let copy = Failed {
            test: Arc::clone(&test),
            run: failed.run.clone(),
            failure: failed.failure.clone(),
        };
        let small = shrink(search, alone, copy, &Effort { each_run, in_all: allowed.time })?.test;
        if !Arc::ptr_eq(&small, &test)
            && let Some(failed) = alone.fails(program, small, allowed)?
        {
            return Ok(Cause::Mistake(failed));
        }
    }

    let ((run, failure), writes) = writes_here(program, || alone.run(program, &test, allowed))?;
    Ok(match failure {
        Some(failure) => Cause::Mistake(Failed { test, run, failure }),
        None if failed.failure.is_timeout() && run.usage.cpu > allowed.time / 2 => Cause::Crowding,
        None if jobs == 1 => Cause::Flaky(failed),
        None if writes || fails_only_in_a_crowd(search, position, jobs)? => Cause::SharedFile,
        None => Cause::Flaky(failed),
    })
}

/// Runs the cases up to `last` again, first side by side and then one at a time.
fn fails_only_in_a_crowd<P: Problem>(
    search: &Search<'_, P>,
    last: usize,
    jobs: usize,
) -> Result<bool, Error> {
    let settings = search.settings;
    let count = |jobs: usize, goes_on: &(dyn Fn(usize, usize) -> bool + Sync)| {
        let (runs, failures) = (AtomicUsize::new(0), AtomicUsize::new(0));
        Workers::new(settings.host, jobs)
            .each(|| {
                let mut tester = Tester::new(settings.host, settings.judge)?;
                while goes_on(runs.load(Relaxed), failures.load(Relaxed)) {
                    let test = search.plan.test(last - runs.fetch_add(1, Relaxed) % (last + 1))?;
                    let (_, failure) = tester.run(settings.program, &test, settings.allowed)?;
                    failures.fetch_add(failure.is_some().into(), Relaxed);
                }
                Ok(())
            })
            .map(|_| (runs.into_inner(), failures.into_inner()))
    };
    let start = Instant::now();
    let (runs, failures) = count(jobs, &|runs, failures| {
        failures < ENOUGH_FAILURES && (start.elapsed() < CROWDED_TIME || runs < 4 * jobs)
    })?;
    let Some(needed) = (EXPECTED_FAILURES * runs).checked_div(failures) else { return Ok(false) };
    Ok(count(1, &|runs, failures| runs < needed && failures == 0)?.1 == 0)
}
