//! Where in its source a program crashes, breaks a rule of its language, or is stuck.

use std::time::Duration;

use gridfall_runner::{Program, exception, sanitizer_report};

use super::Clue;
use super::clues::AMPLE_STACK;
use crate::trial::Tester;
use crate::{Allowed, Error, Failed, Failure, Problem};

/// AddressSanitizer prints this when a signal comes.
const SIGNAL_MARK: &str = "AddressSanitizer:DEADLYSIGNAL";

/// `checked` is the program with run-time checks, where its language has them.
pub fn find<P: Problem>(
    tester: &mut Tester<'_>,
    program: &Program,
    checked: Option<Program>,
    failed: &Failed<P>,
    allowed: Allowed,
) -> Result<Vec<Clue>, Error> {
    let is_stuck = failed.run.usage.ending.is_at_a_limit();
    let can_dump = is_stuck
        && program.code.is_some()
        && program.language.is_some_and(|it| it.is_interpreted());
    let other = checked.or(can_dump.then(|| program.clone().with_stack_dump()));
    // The checks make a run slower and its frames larger, which must not look like a fault.
    let allowed = Allowed {
        time: allowed.time + Duration::from_millis(if is_stuck { 400 } else { 1000 }),
        stack: (8 * allowed.stack).min(AMPLE_STACK),
        memory: allowed.memory.max(2 * AMPLE_STACK),
    };
    let run = other.as_ref().map(|other| tester.run(other, &failed.test, allowed)).transpose()?;
    let was_stopped = run.as_ref().is_some_and(|(run, _)| run.usage.ending.is_at_a_limit());
    let stderr =
        String::from_utf8_lossy(run.as_ref().map_or(&failed.run.stderr, |(run, _)| &run.stderr));
    let program = other.as_ref().unwrap_or(program);

    // A report on the signal that ended it is no fault of the program's.
    let (own, stack) =
        stderr.split_once(SIGNAL_MARK).filter(|_| was_stopped).unwrap_or((&stderr, &stderr));
    let mut clues = Vec::new();
    if let Some(report) = sanitizer_report(own.as_bytes(), program.source.as_deref()) {
        let mut lines = program.own_lines(own);
        // The lines of other such reports follow, and they are no callers.
        lines.truncate(if own.contains(": runtime error: ") { 1 } else { usize::MAX });
        clues.push(Clue::Sanitizer(report, lines));
    } else if let (Failure::Crash(_), Some(exception)) = (&failed.failure, exception(own)) {
        clues.push(Clue::Exception(exception, program.own_lines(own)));
    }
    let lines =
        Some(program.own_lines(stack)).filter(|lines| is_stuck && was_stopped && !lines.is_empty());
    clues.extend(lines.map(Clue::Stuck));
    Ok(clues)
}
