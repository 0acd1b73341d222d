//! Options that several subcommands share. Each subcommand's own stand beside its code.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use clap::builder::RangedU64ValueParser;
use gridfall_harness::{Host, Judge, LazyTest, Problem, load_tests};
use gridfall_input::quoting::visible;
use gridfall_runner::{Builder, Io, Program, interrupt};

use crate::console::note;

// How `stress` and `grade` run a solution.
#[derive(Args)]
pub struct Running {
    /// Your own tests: an input file, a --save folder, a pack, or a folder of inputs. It can be repeated
    #[arg(long, value_name = "PATH")]
    pub tests: Vec<PathBuf>,
    /// Run in an empty folder that holds PROBLEM.in, and read PROBLEM.out [default: as the judge does; for a COMMAND, the standard streams]
    #[arg(long)]
    pub file_io: bool,
    /// Allow both ways: the standard streams, or PROBLEM.in and PROBLEM.out
    #[arg(long, conflicts_with = "file_io")]
    pub any_io: bool,
    /// Runs at once [default: the number of CPUs]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=256))]
    jobs: Option<usize>,
    /// Any other command, with its arguments. No shell reads them
    #[arg(last = true, conflicts_with = "solution")]
    pub command: Vec<OsString>,
}

impl Running {
    pub fn host(&self) -> Result<Host> {
        let host = host()?;
        Ok(Host { jobs: self.jobs.unwrap_or(host.jobs), ..host })
    }

    /// The program after `--`.
    pub fn command<P: Problem>(&self) -> Program {
        self.with_io(Program::new(self.command.clone(), P::NAME), Io::Streams)
    }

    /// `usual` is the way where no option chooses one.
    pub fn with_io(&self, program: Program, usual: Io) -> Program {
        match (self.file_io, self.any_io, usual) {
            (true, ..) => program.in_private_folder(Io::Files),
            (_, true, _) => program.in_private_folder(Io::Either),
            (.., Io::Streams) => program,
            (.., io) => program.in_private_folder(io),
        }
    }

    pub fn given_tests<P: Problem>(
        &self,
        host: &Host,
        judge: &'static Judge,
    ) -> Result<Vec<LazyTest<P>>> {
        let given = load_tests::<P>(host, judge, &self.tests)?;
        given.notes.iter().for_each(|text| note(format_args!("note: {}", visible(text))));
        ensure!(
            self.tests.is_empty() || !given.tests.is_empty(),
            "no input from --tests is legal for {}",
            judge.name
        );
        Ok(given.tests)
    }
}

/// From now on, a signal waits until temporary files and child processes are gone.
pub fn host() -> Result<Host> {
    interrupt::defer();
    Ok(Host { interrupted: interrupt::interrupted, ..Host::new(std::env::current_exe()?) })
}

pub fn builder<P: Problem>(host: &Host, judge: &Judge) -> Result<Builder> {
    Ok(Builder::new(&host.launcher, P::NAME, judge.stack_size(), judge.rules, host.interrupted)?)
}

pub fn seconds(text: &str) -> Result<Duration> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.context("expected a number of seconds, such as 2 or 0.5")
}

pub fn time_limit(text: &str) -> Result<Duration> {
    let limit = seconds(text)?;
    ensure!(!limit.is_zero(), "no program can meet a time limit of 0");
    // Limits are multiplied later, and nobody waits for a year.
    Ok(limit.min(Duration::from_secs(1 << 25)))
}

/// Short enough to retype.
pub fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(()) % 1_000_000_000
}
