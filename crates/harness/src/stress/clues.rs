//! Causes that hide behind a verdict. Each is found by a look at the run, or by a few more runs.

use gridfall_runner::{Ending, Io, LANGUAGES, Language, Program, SourceLine, stack_ceiling};

use super::Settings;
use crate::reason::right_but_for;
use crate::trial::Tester;
use crate::{Allowed, Detour, Error, Failed, Failure, Problem, Test, find_detour};

/// How many of the smallest named cases show that a program fails whatever the input is.
const PROBES: usize = 6;
/// A crash that this much stack cures was a stack overflow.
pub const AMPLE_STACK: u64 = 1 << 30;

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
    /// The output is right, and the run still ends as a crash.
    RightOutput,
    /// A sanitizer's first report, and the lines that it is about, with the innermost first.
    Sanitizer(String, Vec<SourceLine>),
    /// The exception that ended it, and its lines.
    Exception(String, Vec<SourceLine>),
    /// The lines where it was when it was ended.
    Stuck(Vec<SourceLine>),
}

impl Clue {
    pub(crate) fn is_about_every_input(&self) -> bool {
        matches!(
            self,
            Self::FailsOnEveryInput(_) | Self::IgnoresInput | Self::Detour(_) | Self::ExtraBlanks
        )
    }

    /// Whether more inputs could add nothing to it.
    pub(super) fn tells_all(&self) -> bool {
        matches!(self, Self::Detour(_) | Self::ExtraBlanks)
    }
}

pub fn find<P: Problem>(
    settings: &Settings<'_>,
    tester: &mut Tester<'_>,
    failed: &Failed<P>,
    has_passed: bool,
    allowed: Allowed,
) -> Result<Vec<Clue>, Error> {
    let mut probe = Probe { program: settings.program, tester, failed, allowed };
    let mut clues = Vec::from_iter(
        right_but_for(probe.tester, failed)?.into_iter().chain(probe.stack_overflow()?),
    );
    if clues.is_empty() {
        clues = probe.same_everywhere(has_passed)?;
        // A source was tried with other files before the search.
        let may_detour = settings.builder.is_none() || settings.program.io == Io::Files;
        if may_detour && (!clues.is_empty() || failed.output().is_empty()) {
            let detour = find_detour::<P>(settings.host, settings.judge, settings.program)?;
            clues = detour.map_or(clues, |detour| vec![Clue::Detour(detour.into())]);
        }
    }
    Ok(clues)
}

struct Probe<'a, 't, P: Problem> {
    program: &'a Program,
    tester: &'a mut Tester<'t>,
    failed: &'a Failed<P>,
    allowed: Allowed,
}

impl<P: Problem> Probe<'_, '_, P> {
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
        let (program, test) = (self.program, &self.failed.test);
        let is_cured = is_cured && self.tester.always(false, 2, program, test, self.allowed)?;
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
}
