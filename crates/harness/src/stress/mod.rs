//! Looking for an input on which a program fails.

mod clues;
mod confirm;
mod plan;
mod report;
mod search;
mod settings;
mod shrink;
mod steps;

use std::sync::Arc;

pub use self::clues::Clue;
use self::confirm::{Cause, confirm};
use self::plan::Plan;
pub use self::report::{Counterexample, Progress, Record, Report};
use self::search::Search;
pub use self::settings::Settings;
use self::shrink::{Effort, shrink};
use self::steps::first_wrong_step;
use crate::diagnosis::diagnose;
use crate::host::Queue;
use crate::shared_folder::writes_here;
use crate::trial::Tester;
use crate::{Error, Failed, Problem, Test};

/// Runs the program on the `given` tests, on tiny cases, on the problem's named ones, and then on
/// random ones. The first failure is shrunk and examined.
///
/// # Errors
/// If the program cannot be started, the machine fails, or the work is interrupted.
pub fn stress<P: Problem>(
    settings: &Settings<'_>,
    given: Vec<Test<P>>,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Report<P>, Error> {
    let search = Search::new(settings, Plan::new(settings, given)?, progress);
    let mut alone = Tester::new(settings.host, settings.judge)?;

    // Two cases run alone. The first may leave a cache, but a file that the second one writes in
    // the current folder is a scratch file.
    let mut run_alone = |position| search.work(&mut alone, &Queue::new(position..position + 1));
    let (mut found, mut is_shared) = match run_alone(0)? {
        None => writes_here(settings.program, || run_alone(1))?,
        found => (found, false),
    };
    let (mut next, mut jobs) = (2, 1);
    let counterexample = loop {
        if found.is_none() {
            jobs = if is_shared { 1 } else { settings.host.jobs };
            found = search.run(next..usize::MAX, jobs)?;
        }
        let Some((position, failed)) = found.take() else { break None };
        let original = Arc::clone(&failed.test);
        if position == 0 {
            alone.ensure_tools_work(settings.builder, settings.program)?;
        }
        alone.runs = 0;
        match confirm(&search, &mut alone, (position, failed), jobs)? {
            Cause::SharedFile => (next, is_shared) = (position, true),
            Cause::Crowding => next = position + 1,
            Cause::Flaky(failed) => {
                break Some((position, as_found(&search, position, &original, failed, true)));
            }
            Cause::Mistake(failed) => {
                let found = as_found(&search, position, &original, failed, false);
                let jobs = if is_shared { 1 } else { settings.host.jobs };
                break Some((
                    position,
                    examine(&search, &mut alone, found, original, position, jobs)?,
                ));
            }
        }
    };
    let report =
        Report { ran_one_at_a_time: is_shared && settings.host.jobs > 1, ..search.into_report() };
    Ok(match counterexample {
        Some((passed, found)) => Report { passed, counterexample: Some(found), ..report },
        None => report,
    })
}

fn as_found<P: Problem>(
    search: &Search<'_, P>,
    position: usize,
    original: &Test<P>,
    failed: Failed<P>,
    is_flaky: bool,
) -> Counterexample<P> {
    Counterexample {
        case: original.name.clone(),
        original_size: P::size(&original.input),
        original_step: None,
        min_cases: search.plan.cases_to_reach(position),
        shrink_runs: 0,
        failed,
        step: None,
        is_flaky,
        clues: Vec::new(),
        diagnosis: None,
    }
}

/// Shrinks a failure, and finds out what can be said about it.
fn examine<P: Problem>(
    search: &Search<'_, P>,
    alone: &mut Tester<'_>,
    mut found: Counterexample<P>,
    original: Arc<Test<P>>,
    position: usize,
    jobs: usize,
) -> Result<Counterexample<P>, Error> {
    let settings = search.settings;
    let is_timeout = found.failed.failure.is_timeout();
    if search.plan.is_given(position)
        && let Some((step, shorter)) = first_wrong_step(settings, alone, &original)?
    {
        found.original_step = Some(step);
        found.failed = shorter.filter(|_| !is_timeout).unwrap_or(found.failed);
    }
    // A timeout was shrunk while it was confirmed.
    if !is_timeout {
        found.failed = shrink(search, alone, found.failed, &Effort::full(settings))?;
    }
    if let Some((step, shorter)) = first_wrong_step(settings, alone, &found.failed.test)? {
        (found.step, found.failed) = (Some(step), shorter.unwrap_or(found.failed));
    }
    found.shrink_runs = alone.runs;

    (search.progress)(Progress::Diagnosing);
    let has_passed = position > 0;
    found.clues = clues::find(settings, alone, &found.failed, has_passed, search.hang_limit())?;
    if found.clues.iter().any(Clue::is_about_every_input) {
        (found.step, found.original_step) = (None, None);
    } else {
        found.diagnosis =
            diagnose(settings, &found.failed, &original.input, search.hang_limit(), jobs)?;
    }
    Ok(found)
}
