//! One run, judged.

use std::fmt;
use std::mem::discriminant;
use std::sync::Arc;
use std::time::Duration;

use gridfall_runner::{
    Builder, Ending, Limits, Program, Run, Runner, address_ceiling, stack_ceiling,
};

use crate::budget::Effort;
use crate::check::judge_output;
use crate::{Error, Host, Judge, Problem, Test, Verdict};

/// How far past twice the right length an output may go before it counts as endless.
const OUTPUT_SLACK: u64 = 1 << 20;
/// The room that a failed run must leave on the disk, beyond that for each job's files.
const SPARE_ROOM: usize = 16 << 10;

/// The time, the memory and the stack that one run may use.
#[derive(Clone, Copy, Debug)]
pub struct Allowed {
    /// CPU time, and time spent asleep or blocked.
    pub time: Duration,
    /// The peak resident set, in bytes.
    pub memory: u64,
    /// The stack, in bytes.
    pub stack: u64,
}

impl Allowed {
    /// What `judge` gives to a program in the language of `program`.
    #[must_use]
    pub fn by(judge: &Judge, program: &Program) -> Self {
        let allowance = judge.allowance(program.language);
        Self {
            time: allowance.time(judge.time),
            memory: allowance.memory(judge.memory),
            stack: judge.stack_size().max(program.language.map_or(0, |it| it.least_stack)),
        }
    }
}

/// The way in which a program failed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Failure {
    /// It ran well, and its output is wrong or malformed.
    Rejected(Verdict),
    /// It was to write the file with this name, and did not.
    NoOutputFile(String),
    /// A signal ended it, or it exited with a code other than 0. This says which.
    Crash(String),
    /// It exceeded this time limit, using so much CPU time.
    Timeout(Duration, Duration),
    /// It printed far more than any answer holds.
    EndlessOutput,
    /// It exceeded the memory limit, with a peak of so many bytes.
    Memory(u64),
}

impl Failure {
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Rejected(one), Self::Rejected(other)) => {
                discriminant(one) == discriminant(other)
            }
            (Self::Crash(one), Self::Crash(other)) => one == other,
            _ if self.is_runaway() => other.is_runaway(),
            _ => discriminant(self) == discriminant(other),
        }
    }

    pub(crate) fn is_timeout(&self) -> bool {
        matches!(self, Self::Timeout(..))
    }

    /// Whether it ran out of time or memory. A queue that never stops growing does either.
    #[must_use]
    pub fn is_runaway(&self) -> bool {
        matches!(self, Self::Timeout(..) | Self::Memory(_))
    }

    /// The verdict as judges abbreviate it.
    #[must_use]
    pub fn code(&self) -> &'static str {
        match self {
            Self::Rejected(_) | Self::NoOutputFile(_) | Self::EndlessOutput => "WA",
            Self::Crash(_) => "RE",
            Self::Timeout(..) => "TLE",
            Self::Memory(_) => "MLE",
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rejected(verdict) => verdict.fmt(f),
            Self::NoOutputFile(name) => {
                write!(f, "wrong output format: the program wrote no {name}")
            }
            Self::Crash(status) => write!(f, "crash: the program ended with {status}"),
            Self::Timeout(limit, cpu) if *cpu < *limit / 2 => write!(
                f,
                "timeout: more than {} s, most of it asleep or blocked",
                limit.as_secs_f64()
            ),
            Self::Timeout(limit, cpu) if cpu < limit => {
                write!(
                    f,
                    "timeout: more than {} s, some of it asleep or blocked",
                    limit.as_secs_f64()
                )
            }
            Self::Timeout(limit, _) => {
                write!(f, "timeout: more than {} s of CPU time", limit.as_secs_f64())
            }
            Self::EndlessOutput => {
                write!(f, "endless output: it went far past the length of any answer")
            }
            Self::Memory(peak) => {
                write!(f, "memory limit exceeded: the peak was {}", Megabytes(*peak))
            }
        }
    }
}

/// A run that failed.
#[derive(Debug)]
pub struct Failed<P: Problem> {
    /// What it ran on.
    pub test: Arc<Test<P>>,
    /// What it printed and used.
    pub run: Run,
    /// What went wrong.
    pub failure: Failure,
}

impl<P: Problem> Clone for Failed<P> {
    fn clone(&self) -> Self {
        Self { test: Arc::clone(&self.test), run: self.run.clone(), failure: self.failure.clone() }
    }
}

impl<P: Problem> Failed<P> {
    /// The program's output, or its start if it was endless.
    #[must_use]
    pub fn output(&self) -> &[u8] {
        self.run.output.as_deref().unwrap_or_default()
    }
}

/// A run, and how it failed if it did.
pub type Trial = (Run, Option<Failure>);

/// Runs programs for one worker.
pub struct Tester<'a> {
    pub host: &'a Host,
    pub judge: &'static Judge,
    pub runner: Runner,
    pub spent: Effort,
}

impl<'a> Tester<'a> {
    pub fn new(host: &'a Host, judge: &'static Judge) -> Result<Self, Error> {
        Ok(Self { host, judge, runner: Runner::new(&host.launcher)?, spent: Effort::default() })
    }

    pub fn run<P: Problem>(
        &mut self,
        program: &Program,
        test: &Test<P>,
        allowed: Allowed,
    ) -> Result<Trial, Error> {
        self.run_unless(program, test, allowed, &|| false)?.ok_or(Error::Interrupted)
    }

    /// The failure, if there is one.
    pub fn fails<P: Problem>(
        &mut self,
        program: &Program,
        test: Arc<Test<P>>,
        allowed: Allowed,
    ) -> Result<Option<Failed<P>>, Error> {
        let (run, failure) = self.run(program, &test, allowed)?;
        Ok(failure.map(|failure| Failed { test, run, failure }))
    }

    /// Whether so many `runs` all pass, or all fail.
    pub fn always<P: Problem>(
        &mut self,
        passes: bool,
        runs: usize,
        program: &Program,
        test: &Test<P>,
        allowed: Allowed,
    ) -> Result<bool, Error> {
        for _ in 0..runs {
            if self.run(program, test, allowed)?.1.is_none() != passes {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// `None` means that `needless` came to hold during the run.
    pub fn run_unless<P: Problem>(
        &mut self,
        program: &Program,
        test: &Test<P>,
        Allowed { time, memory, stack }: Allowed,
        needless: &dyn Fn() -> bool,
    ) -> Result<Option<Trial>, Error> {
        let limits =
            Limits { time, memory, stack, output: 2 * test.expected.len() as u64 + OUTPUT_SLACK };
        let run = self
            .runner
            .run(program, &test.text, limits, &|| (self.host.interrupted)() || needless());
        self.host.ensure_not_interrupted()?;
        let Some(run) = run? else { return Ok(None) };
        self.spent = self.spent.plus(Effort { runs: 1, time: run.usage.time() });

        let failure = match (&run.usage.ending, &run.output) {
            (Ending::TooMuchMemory, _) => Some(Failure::Memory(run.usage.memory)),
            (Ending::TooMuchOutput, _) => Some(Failure::EndlessOutput),
            (Ending::TooSlow, _) => Some(Failure::Timeout(time, run.usage.cpu)),
            (Ending::Crash { status, .. }, _) => Some(Failure::Crash(status.clone())),
            (Ending::Success, None) => Some(Failure::NoOutputFile(program.files[1].clone())),
            (Ending::Success, Some(output)) if *output == test.expected => None,
            (Ending::Success, Some(output)) => match self.verdict(test, output)? {
                Verdict::Accepted => None,
                verdict => Some(Failure::Rejected(verdict)),
            },
        };
        if let Some(Failure::Crash(_)) = failure {
            ensure_fair(Allowed::by(self.judge, program), run.usage.memory)?;
        }
        if !matches!(failure, None | Some(Failure::EndlessOutput | Failure::Memory(_))) {
            // Other jobs may have held their files during this run, and removed them since.
            let files = test.text.len() + test.expected.len();
            self.runner.ensure_room((files * self.host.jobs.min(4) + SPARE_ROOM) as u64)?;
        }
        Ok(Some((run, failure)))
    }

    /// Call this before a program that has never passed is blamed.
    pub fn ensure_tools_work(
        &mut self,
        builder: Option<&Builder>,
        program: &Program,
    ) -> Result<(), Error> {
        let built = builder.zip(program.language).filter(|_| program.source.is_some());
        let works = built
            .map_or(Ok(()), |(builder, language)| builder.ensure_works(&mut self.runner, language));
        self.host.ensure_not_interrupted()?;
        works.map_err(|error| Error::Machine(error.to_string()))
    }

    pub fn verdict<P: Problem>(&self, test: &Test<P>, output: &[u8]) -> Result<Verdict, Error> {
        judge_output::<P>(self.judge, &test.input, &test.answer, output)
    }
}

/// A run crashed with a peak of so much `memory`. That is no verdict if it may have met a limit of
/// this machine that the judge does not have.
fn ensure_fair(by_judge: Allowed, memory: u64) -> Result<(), Error> {
    let stack = stack_ceiling().filter(|&it| it < by_judge.stack && memory >= it);
    let space = address_ceiling().filter(|&it| it < by_judge.memory + by_judge.stack);
    let Some((name, bytes)) = stack.map(|it| ("-Hs", it)).or(space.map(|it| ("-v", it))) else {
        return Ok(());
    };
    Err(Error::Machine(format!(
        "the program crashed, but `ulimit {name}` gives it only {}, which is less than on the judge",
        Megabytes(bytes)
    )))
}

/// Bytes, shown in megabytes to one decimal place.
#[derive(Clone, Copy, Debug)]
pub struct Megabytes(pub u64);

impl Megabytes {
    /// The number alone.
    #[must_use]
    pub fn number(self) -> f64 {
        ((self.0 * 10) >> 20) as f64 / 10.0
    }
}

impl fmt::Display for Megabytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} MB", self.number())
    }
}
