//! One run, judged.

use std::mem::discriminant;
use std::time::Duration;

use super::Settings;
use crate::{Error, Problem, Verdict, check};
use gridfall_runner::{Ending, Limits, Program, Runner};

/// How far past twice the right length an output may go before it counts as endless.
const OUTPUT_SLACK: u64 = 1 << 20;
/// How much of an endless output is kept.
const ENDLESS_SAMPLE: u64 = 4096;

/// The way in which a program failed.
#[derive(Clone, Debug)]
pub enum Failure {
    /// It ran well, and its output is wrong or malformed.
    Rejected(Verdict),
    /// It was to write a file, and did not.
    NoOutputFile,
    /// It was killed by a signal, or exited with a code other than 0.
    Crash {
        /// The signal's number.
        signal: Option<i32>,
        /// The signal or the code, in words.
        status: String,
        /// The end of its standard error.
        error_tail: String,
    },
    /// It exceeded the time limit.
    Timeout,
    /// It printed far more than any answer holds.
    EndlessOutput,
    /// It exceeded the memory limit, with a peak of so many bytes.
    Memory(u64),
}

impl Failure {
    pub(super) fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Rejected(one), Self::Rejected(other)) => {
                discriminant(one) == discriminant(other)
            }
            (Self::Crash { signal: one, .. }, Self::Crash { signal: other, .. }) => one == other,
            _ => discriminant(self) == discriminant(other),
        }
    }
}

/// A run that failed.
#[derive(Debug)]
pub struct Failed<P: Problem> {
    /// The input.
    pub input: P::Input,
    /// A correct output.
    pub expected: Vec<u8>,
    /// The program's output, or its start if it was endless.
    pub actual: Vec<u8>,
    /// What went wrong.
    pub failure: Failure,
}

pub struct Trial<P: Problem> {
    pub time: Duration,
    pub memory: u64,
    /// The accepted output, or the failure.
    pub result: Result<Vec<u8>, Failed<P>>,
}

impl<P: Problem> Trial<P> {
    pub fn output(self) -> Vec<u8> {
        self.result.unwrap_or_else(|failed| failed.actual)
    }
}

pub struct Tester<'a> {
    pub settings: &'a Settings,
    pub runs: usize,
    interrupted: &'a (dyn Fn() -> bool + Sync),
    runner: Option<Runner>,
}

impl<'a> Tester<'a> {
    pub fn new(settings: &'a Settings, interrupted: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self { settings, runs: 0, interrupted, runner: None }
    }

    pub fn test<P: Problem>(&mut self, input: P::Input, time: Duration) -> Result<Trial<P>, Error> {
        self.test_unless(input, time, &|| false)?.ok_or(Error::Interrupted)
    }

    /// `None` means that `needless` came to hold during the run.
    pub fn test_unless<P: Problem>(
        &mut self,
        input: P::Input,
        time: Duration,
        needless: &dyn Fn() -> bool,
    ) -> Result<Option<Trial<P>>, Error> {
        let Self { settings, interrupted, .. } = *self;
        let runner = match &mut self.runner {
            Some(runner) => runner,
            none => none.insert(Runner::new(&Program {
                launcher: &settings.launcher,
                command: &settings.command,
                file_stem: settings.file_io.then_some(P::NAME),
                stack: settings.judge.stack.unwrap_or(settings.judge.memory),
            })?),
        };
        let correct = P::solve(&input)?;
        let expected = P::answer_text(&correct);
        let limits = Limits {
            time,
            output: 2 * expected.len() as u64 + OUTPUT_SLACK,
            memory: settings.memory_limit,
        };
        self.runs += 1;
        let usage = runner.run(&P::input_text(&input), limits, &|| interrupted() || needless())?;
        if interrupted() {
            return Err(Error::Interrupted);
        }
        let Some(usage) = usage else { return Ok(None) };

        let endless = matches!(usage.ending, Ending::TooMuchOutput);
        let output = runner.output(if endless { ENDLESS_SAMPLE } else { limits.output })?;
        let failure = match (usage.ending, &output) {
            _ if settings.memory_limit.is_some_and(|limit| usage.memory > limit) => {
                Some(Failure::Memory(usage.memory))
            }
            (Ending::TooMuchOutput, _) => Some(Failure::EndlessOutput),
            (Ending::TooSlow, _) => Some(Failure::Timeout),
            (Ending::Crash { signal, status }, _) => {
                Some(Failure::Crash { signal, status, error_tail: runner.error_tail()? })
            }
            (Ending::Success, None) => Some(Failure::NoOutputFile),
            (Ending::Success, Some(output)) => {
                let verdict = check::<P>(&input, &mut Some(correct), &output[..])?;
                (verdict != Verdict::Accepted).then_some(Failure::Rejected(verdict))
            }
        };
        let actual = output.unwrap_or_default();
        let result = match failure {
            None => Ok(actual),
            Some(failure) => Err(Failed { input, expected, actual, failure }),
        };
        Ok(Some(Trial { time: usage.time, memory: usage.memory, result }))
    }
}
