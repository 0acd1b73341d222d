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
use super::shrink::shrink;
use crate::budget::Effort;
use crate::host::Workers;
use crate::shared_folder::writes_here;
use crate::trial::Tester;
use crate::{Error, Failed, Failure, Problem, Progress};

const RUNAWAY_BUDGET: Effort = Effort::new(1000, 3);
const REPEATS: usize = 10;
/// How long runs go on side by side, to see whether they spoil each other.
const CROWDED_TIME: Duration = Duration::from_secs(3);
/// That ends early after this many failures.
const ENOUGH_FAILURES: usize = 6;
/// Runs on their own must then pass for as long as this many failures would take.
const EXPECTED_FAILURES: usize = 10;

pub enum Cause<P: Problem> {
    /// The program fails on this input each time. The flag says that a smaller one may fail too.
    Mistake(Failed<P>, bool),
    /// It only exceeded the low limits of a first run.
    Slow,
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
    let (program, test) = (search.settings.program, Arc::clone(&failed.test));
    let allowed = search.limits.real::<P>(&test.input);
    (search.progress)(Progress::Confirming);

    // A runaway shows long before its limit, so it can be shrunk with short tries. Then only a small
    // input has to wait for the real limit. If that one ends in time, a larger one may not.
    let is_runaway = failed.failure.is_runaway();
    if is_runaway {
        let shrunk = shrink(search, alone, failed.clone(), search.limits.short(), RUNAWAY_BUDGET)?;
        for back in [0, 4, 12, 36] {
            let Some(small) = shrunk.trail.iter().nth_back(back) else { break };
            if let Some(failed) =
                alone.fails(program, Arc::clone(small), search.limits.real::<P>(&small.input))?
            {
                return Ok(Cause::Mistake(failed, shrunk.is_cut_short || back > 0));
            }
        }
    }

    let ((run, failure), writes) = writes_here(program, || alone.run(program, &test, allowed))?;
    let was_screened = match failed.failure {
        Failure::Timeout(limit, _) => limit < allowed.time,
        Failure::Memory(peak) => peak <= allowed.memory,
        _ => false,
    };
    Ok(match failure {
        Some(failure) => Cause::Mistake(Failed { test, run, failure }, false),
        None if was_screened => {
            // If the first run was much slower than this one, the program may hang only at times.
            let first = &failed.run.usage;
            for _ in (0..REPEATS).filter(|_| 2 * run.usage.time() < first.time()) {
                if let Some(failed) = alone.fails(program, Arc::clone(&test), allowed)? {
                    return Ok(Cause::Flaky(failed));
                }
            }
            search.limits.expect::<P>(&test.input, first.time(), first.memory);
            search.record(&test, &run, None);
            Cause::Slow
        }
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
