//! Shrinking a failure, and finding out what can be said about it.

use std::thread;
use std::time::Duration;

use gridfall_runner::Runner;

use super::search::Search;
use super::shrink::shrink;
use super::{Clue, Counterexample, Progress, Settings, clues, place};
use crate::budget::Effort;
use crate::diagnosis::diagnose;
use crate::steps::Steps;
use crate::trial::Tester;
use crate::{Allowed, Error, Failure, Problem};

pub const NOT_SMALLEST: &str = "Shrinking used up its budget, so a smaller input may fail too.";
const SHRINK_BUDGET: Effort = Effort::new(3000, 12);
/// A failure that takes less than this is run a few more times, to see whether it is flaky.
const QUICK: Duration = Duration::from_millis(200);
const REPEATS: usize = 4;

pub fn examine<P: Problem>(
    search: &Search<'_, P>,
    alone: &mut Tester<'_>,
    found: &mut Counterexample<P>,
    position: usize,
    jobs: usize,
) -> Result<(), Error> {
    let settings @ &Settings { host, program, builder, .. } = search.settings;
    thread::scope(|scope| {
        // Shrinking keeps only one CPU busy, so the build with run-time checks goes on beside it.
        let build = move || builder?.sanitized(&mut Runner::new(&host.launcher).ok()?, program);
        let building = thread::Builder::new().spawn_scoped(scope, build);
        make_small(search, alone, found, position)?;

        (search.progress)(Progress::Diagnosing);
        let (is_runaway, is_tiny) =
            (found.failed.failure.is_runaway(), settings.is_tiny::<P>(&found.failed.test.input));
        // A change in the program's input or surroundings may make it hang.
        let (short, real) =
            (search.limits.short(), search.limits.real::<P>(&found.failed.test.input));
        let ample = (10 * found.failed.run.usage.time() + short.time + Duration::from_millis(500))
            .min(real.time);
        let allowed = if is_runaway { short } else { Allowed { time: ample, ..real } };
        found.clues = clues::find(settings, alone, &found.failed, position > 0, allowed)?;
        if found.clues.iter().any(Clue::is_about_every_input) {
            (found.is_right_until_last_step, found.original_step) = (false, None);
        }
        // Shrinking ends just where the stack does, and that place moves a little between runs.
        found.is_flaky &= !found.clues.iter().any(|clue| matches!(clue, Clue::StackOverflow(_)));
        let is_told = found.clues.iter().any(Clue::tells_all);
        // Short runs cannot examine a program that may be only slow.
        if !is_told && (is_tiny || !is_runaway) {
            diagnose(settings, found, allowed, jobs)?;
        }
        let checked = building.ok().and_then(|building| building.join().ok()?);
        if !found
            .clues
            .iter()
            .any(|clue| matches!(clue, Clue::Detour(_) | Clue::StackOverflow(None)))
        {
            found.clues.extend(place::find(alone, program, checked, &found.failed, allowed)?);
        }
        Ok(())
    })
}

fn make_small<P: Problem>(
    search: &Search<'_, P>,
    alone: &mut Tester<'_>,
    found: &mut Counterexample<P>,
    position: usize,
) -> Result<(), Error> {
    let (program, is_whole) = (search.settings.program, found.failed.test.input == found.original);
    let mut allowed = search.limits.real::<P>(&found.failed.test.input);
    if found.failed.failure.is_runaway() {
        // It was shrunk while it was confirmed, unless short runs could not show it.
        if is_whole && let Failure::Memory(_) = found.failed.failure {
            allowed.memory = search.limits.tiny().memory;
        } else {
            found.shrink_runs = alone.spent.runs;
            return Ok(());
        }
    } else if search.plan.is_given(position) && is_whole && P::steps(&found.original) > 0 {
        let mut steps = Steps { tester: alone, program, allowed };
        let cut = steps.cut_at_wrong_step(&found.failed)?;
        if !steps.lags(&found.original, &cut)? {
            found.original_step = Some(P::steps(&cut.test.input));
        }
        if !cut.failure.is_runaway() {
            found.failed = cut;
        }
    }
    // A smaller input that takes much longer is stuck, which is another failure.
    allowed.time = allowed.time.min(3 * found.failed.run.usage.time() + search.limits.short().time);
    let shrunk = shrink(search, alone, found.failed.clone(), allowed, SHRINK_BUDGET)?;
    found.cut_short = Vec::from_iter(shrunk.is_cut_short.then(|| NOT_SMALLEST.into()));
    found.failed = shrunk.best;
    if !found.failed.failure.is_runaway() {
        let cut = Steps { tester: alone, program, allowed }.cut_at_wrong_step(&found.failed)?;
        if !cut.failure.is_runaway() {
            (found.is_right_until_last_step, found.failed) = (P::steps(&cut.test.input) > 1, cut);
        }
    }
    found.shrink_runs = alone.spent.runs;
    if found.failed.run.usage.time() < QUICK && !found.failed.failure.is_runaway() {
        found.is_flaky |= !alone.always(false, REPEATS, program, &found.failed.test, allowed)?;
    }
    if found.is_flaky {
        (found.is_right_until_last_step, found.original_step) = (false, None);
    }
    Ok(())
}
