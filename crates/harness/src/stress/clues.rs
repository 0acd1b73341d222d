//! Causes that hide behind a verdict. Each is found by a look at the run, or by a few more runs.

use std::time::Duration;

use gridfall_runner::{Ending, LANGUAGES, Language, Program, sanitizer_report, stack_ceiling};

use super::Settings;
use crate::trial::Tester;
use crate::{Allowed, Detour, Error, Failed, Failure, Problem, Test, Verdict, find_detour};

/// How many of the smallest named cases show that a program fails whatever the input is.
const PROBES: usize = 6;
/// A crash that this much stack cures was a stack overflow.
const AMPLE_STACK: u64 = 1 << 30;

/// Something that was seen, beyond the verdict.
#[derive(Clone, Debug)]
pub enum Clue {
    /// It failed on each of this many inputs, and passed on none.
    FailsOnEveryInput(usize),
    /// It printed the same for inputs with other answers.
    IgnoresInput,
    /// It reads or writes somewhere else than it was set up to.
    Detour(Box<Detour>),
    /// The right answer is in the output, among this many other lines.
    ExtraLines(usize),
    /// The output is right without its blanks.
    ExtraBlanks,
    /// Its stack overflowed. Where its language said so itself, this is the language.
    StackOverflow(Option<&'static Language>),
    /// A sanitizer's first report.
    Sanitizer(String),
}

impl Clue {
    pub(super) fn is_about_every_input(&self) -> bool {
        !matches!(self, Self::StackOverflow(_) | Self::Sanitizer(_) | Self::ExtraLines(_))
    }
}

pub fn find<P: Problem>(
    settings: &Settings<'_>,
    tester: &mut Tester<'_>,
    failed: &Failed<P>,
    has_passed: bool,
    hang_limit: Option<Duration>,
) -> Result<Vec<Clue>, Error> {
    // A probe changes the program's surroundings, which may make it hang.
    let ample = 5 * failed.run.usage.time() + Duration::from_secs(1);
    let allowed =
        settings.within(hang_limit.filter(|_| failed.failure.is_timeout()).unwrap_or(ample));
    let mut probe = Probe { program: settings.program, tester, failed, allowed };
    let mut clues = Vec::from_iter(probe.right_but_for()?);
    let overflow = probe.stack_overflow()?;
    if clues.is_empty() && overflow.is_none() {
        let everywhere = probe.same_everywhere(has_passed)?;
        let file = if everywhere.is_empty() && !failed.output().is_empty() {
            None
        } else {
            find_detour::<P>(settings.host, settings.judge, settings.program)?
                .map(|it| Clue::Detour(it.into()))
        };
        clues.extend(file.map_or(everywhere, |file| vec![file]));
    }
    if overflow.is_none() && !clues.iter().any(|clue| matches!(clue, Clue::Detour(_))) {
        clues.extend(probe.sanitizer(settings)?);
    }
    clues.extend(overflow);
    Ok(clues)
}

struct Probe<'a, 't, P: Problem> {
    program: &'a Program,
    tester: &'a mut Tester<'t>,
    failed: &'a Failed<P>,
    allowed: Allowed,
}

impl<P: Problem> Probe<'_, '_, P> {
    fn right_but_for(&self) -> Result<Option<Clue>, Error> {
        let (Failure::Rejected(Verdict::WrongFormat(_)), test) =
            (&self.failed.failure, &self.failed.test)
        else {
            return Ok(None);
        };
        let is_right = |output: &str| {
            self.tester.verdict(test, output.as_bytes()).map(|it| it == Verdict::Accepted)
        };
        let (output, expected) = (
            String::from_utf8_lossy(self.failed.output()),
            String::from_utf8_lossy(&test.expected),
        );
        if is_right(&output.replace([' ', '\t'], ""))? {
            return Ok(Some(Clue::ExtraBlanks));
        }
        let lines: Vec<_> = output.trim_end().lines().map(str::trim_end).collect();
        let Some(extra @ 1..) = lines.len().checked_sub(expected.lines().count()) else {
            return Ok(None);
        };
        let mut rest = lines.iter();
        let mut is_among = expected.lines().all(|wanted| rest.any(|line| *line == wanted));
        // Where several answers are right, look for one at the start or at the end.
        for part in [&lines[extra..], &lines[..lines.len() - extra]] {
            is_among = is_among || is_right(&part.join("\n"))?;
        }
        Ok(is_among.then_some(Clue::ExtraLines(extra)))
    }

    fn stack_overflow(&mut self) -> Result<Option<Clue>, Error> {
        let stderr = String::from_utf8_lossy(&self.failed.run.stderr);
        if let Some(language) =
            LANGUAGES.iter().find(|it| it.stack_overflow.is_some_and(|sign| stderr.contains(sign)))
        {
            return Ok(Some(Clue::StackOverflow(Some(language))));
        }
        let stack = AMPLE_STACK.min(stack_ceiling().unwrap_or(u64::MAX));
        if !matches!(self.failed.run.usage.ending, Ending::Crash { is_memory_fault: true, .. })
            || stack <= self.allowed.stack
        {
            return Ok(None);
        }
        // A bad index can also pass by luck when memory is laid out anew, so a pass counts only
        // if the run really used more than the old stack.
        let (run, _) =
            self.tester.run(self.program, &self.failed.test, Allowed { stack, ..self.allowed })?;
        let is_cured = run.usage.ending == Ending::Success && run.usage.memory > self.allowed.stack;
        Ok(is_cured.then_some(Clue::StackOverflow(None)))
    }

    fn same_everywhere(&mut self, has_passed: bool) -> Result<Vec<Clue>, Error> {
        let (mut always_fails, mut always_same) =
            (!has_passed, matches!(self.failed.failure, Failure::Rejected(_)));
        // The first named cases are tiny, and have different answers.
        for case in P::suite(self.tester.judge).iter().take(PROBES) {
            if !always_fails && !always_same {
                break;
            }
            let (run, failure) = self.tester.run(
                self.program,
                &Test::<P>::new("", (case.build)(0))?,
                self.allowed,
            )?;
            always_fails &= failure.is_some_and(|failure| failure.is_like(&self.failed.failure));
            always_same &= run.output.unwrap_or_default() == self.failed.output();
        }
        let clues = [
            (always_fails, Clue::FailsOnEveryInput(PROBES + 1)),
            (always_same, Clue::IgnoresInput),
        ];
        Ok(clues.into_iter().filter(|it| it.0).map(|it| it.1).collect())
    }

    fn sanitizer(&mut self, settings: &Settings<'_>) -> Result<Option<Clue>, Error> {
        let source = self.program.source.as_deref();
        let mut report = sanitizer_report(&self.failed.run.stderr, source);
        if let Some(checked) = settings
            .builder
            .and_then(|builder| builder.sanitized(&mut self.tester.runner, self.program))
        {
            // The checks make a run slower and its frames larger, which must not look like a fault.
            let time = self.allowed.time.max(Duration::from_secs(1));
            let allowed = Allowed {
                time,
                stack: (8 * self.allowed.stack).min(AMPLE_STACK),
                memory: self.allowed.memory.max(2 * AMPLE_STACK),
            };
            report = sanitizer_report(
                &self.tester.run(&checked, &self.failed.test, allowed)?.0.stderr,
                source,
            );
        }
        Ok(report.map(Clue::Sanitizer))
    }
}
