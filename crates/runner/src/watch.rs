//! Keeps one run within its limits.
//!
//! Judges count CPU time, so a busy machine makes no program too slow. But a program that sleeps
//! or blocks for ever uses none. So the time in which no process even wants a CPU counts too.

use std::fs::File;
use std::io;
use std::time::{Duration, Instant};

use crate::protocol::{Ending, Job, StackSignal, Usage};
use crate::system::{self, ProcessTree};

/// The most that one look adds to the idle time. The launcher itself may have been held up.
const LONGEST_STEP: Duration = system::WATCH.saturating_mul(5);
/// A run that wants a CPU and gets none is given up after this long, plus 100 time limits.
const PATIENCE: Duration = Duration::from_secs(60);
/// How long a program may take to print its stack.
const STACK_TIME: Duration = Duration::from_secs(5);

/// One look at a program and all that it has started.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sample {
    pub cpu: Duration,
    pub memory: u64,
    /// Whether a thread runs, or waits only for a CPU or a disk.
    pub is_runnable: bool,
}

pub struct Watch<'a> {
    tree: ProcessTree,
    job: &'a Job,
    /// The program's standard output and standard error.
    streams: [File; 2],
    start: Instant,
    last_look: Instant,
    usage: Usage,
}

impl<'a> Watch<'a> {
    pub fn new(tree: ProcessTree, job: &'a Job, streams: [File; 2]) -> Self {
        let (cpu, idle, wall, memory) = Default::default();
        let usage = Usage { ending: Ending::Success, cpu, idle, wall, memory };
        Self { tree, job, streams, start: Instant::now(), last_look: Instant::now(), usage }
    }

    /// Waits a moment, and says whether the program has ended or exceeded a limit.
    pub fn is_over(&mut self) -> io::Result<bool> {
        if self.tree.exits_within(system::WATCH)? {
            return Ok(true);
        }
        let sample = self.tree.sample();
        let step = std::mem::replace(&mut self.last_look, Instant::now()).elapsed();
        if !sample.is_runnable && sample.cpu <= self.usage.cpu {
            self.usage.idle += step.min(LONGEST_STEP);
        }
        self.add(sample);
        if self.exceeded().is_some() {
            return Ok(true);
        }
        if self.start.elapsed().saturating_sub(PATIENCE) / 100 > self.job.limits.time {
            return Err(io::Error::other("the machine gives it almost no CPU time"));
        }
        self.job.folder.trim_noise(&self.streams, &mut self.tree);
        Ok(false)
    }

    /// Ends whatever still runs.
    pub fn end(mut self) -> io::Result<Usage> {
        self.usage.wall = self.start.elapsed();
        if let Some(signal) = self.job.last_signal.filter(|_| self.exceeded().is_some()) {
            self.await_stack(signal)?;
        }
        let (status, total) = self.tree.end()?;
        self.add(total);
        let crash = || (!status.success()).then(|| system::crash(status));
        Ok(Usage {
            ending: self.exceeded().or_else(crash).unwrap_or(Ending::Success),
            ..self.usage
        })
    }

    fn await_stack(&mut self, signal: StackSignal) -> io::Result<()> {
        let length = || self.streams[1].metadata().map(|file| file.len());
        let (before, start) = (length()?, Instant::now());
        self.tree.send(signal);
        let mut last = before;
        while !self.tree.exits_within(LONGEST_STEP)? && start.elapsed() < STACK_TIME {
            let is_quiet = std::mem::replace(&mut last, length()?) == last;
            if signal == StackSignal::Quit && is_quiet && last > before {
                break;
            }
        }
        Ok(())
    }

    fn add(&mut self, sample: Sample) {
        self.usage.cpu = self.usage.cpu.max(sample.cpu);
        self.usage.memory = self.usage.memory.max(sample.memory);
    }

    fn exceeded(&self) -> Option<Ending> {
        let Job { limits, folder, .. } = self.job;
        if self.usage.memory > limits.memory {
            Some(Ending::TooMuchMemory)
        } else if folder.output_length() > limits.output {
            Some(Ending::TooMuchOutput)
        } else {
            (self.usage.time() > limits.time).then_some(Ending::TooSlow)
        }
    }
}
