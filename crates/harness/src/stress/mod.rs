//! Looking for an input on which a program fails.

mod clues;
mod confirm;
mod examine;
mod limits;
mod place;
mod plan;
mod report;
mod search;
mod settings;
mod shrink;

use std::sync::Arc;

pub use self::clues::Clue;
use self::confirm::{Cause, confirm};
use self::examine::examine;
use self::plan::Plan;
pub use self::report::{Counterexample, Progress, Record, Report};
use self::search::Search;
pub use self::settings::Settings;
use crate::host::Queue;
use crate::shared_folder::writes_here;
use crate::trial::Tester;
use crate::{Error, LazyTest, Problem};

/// Runs the program on the `given` tests, on tiny cases, on the problem's named ones, and then on
/// random ones. The first failure is shrunk and examined.
///
/// # Errors
/// If the program cannot be started, the machine fails, or the work is interrupted.
pub fn stress<P: Problem>(
    settings: &Settings<'_>,
    given: Vec<LazyTest<P>>,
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
        alone.spent = Default::default();
        let (failed, is_flaky, is_cut_short) =
            match confirm(&search, &mut alone, (position, failed), jobs)? {
                Cause::Flaky(failed) => (failed, true, false),
                Cause::Mistake(failed, is_cut_short) => (failed, false, is_cut_short),
                other => {
                    is_shared |= matches!(other, Cause::SharedFile);
                    next = position + usize::from(!matches!(other, Cause::SharedFile));
                    continue;
                }
            };
        let mut found = Counterexample {
            case: original.name.clone(),
            original: original.input.clone(),
            original_step: None,
            min_cases: search.plan.cases_to_reach(position),
            shrink_runs: 0,
            failed,
            is_right_until_last_step: false,
            is_flaky,
            clues: Vec::new(),
            symptoms: None,
            cut_short: Vec::from_iter(is_cut_short.then(|| examine::NOT_SMALLEST.into())),
            diagnosis: None,
        };
        examine(
            &search,
            &mut alone,
            &mut found,
            position,
            if is_shared { 1 } else { settings.host.jobs },
        )?;
        break Some((position, found));
    };
    let report =
        Report { ran_one_at_a_time: is_shared && settings.host.jobs > 1, ..search.into_report() };
    Ok(match counterexample {
        Some((passed, found)) => Report { passed, counterexample: Some(found), ..report },
        None => report,
    })
}
