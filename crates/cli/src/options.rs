//! Options that several subcommands share. Each subcommand's own stand beside its code.

use std::time::Duration;

use anyhow::{Context, Result};
use clap::Args;
use gridfall_harness::{Judge, Problem};

use crate::problems::{ProblemName, judges_help};

// A doc comment here would replace the first line of each subcommand's help.
#[derive(Args)]
pub struct Target {
    /// The problem
    pub problem: ProblemName,
    #[arg(long, help = judges_help())]
    judge: Option<String>,
}

impl Target {
    pub fn judge<P: Problem>(&self) -> Result<&'static Judge> {
        let Some(name) = &self.judge else { return Ok(&P::JUDGES[0]) };
        P::JUDGES.iter().find(|judge| judge.name == name).with_context(|| {
            let names: Vec<_> = P::JUDGES.iter().map(|judge| judge.name).collect();
            format!("{} has no judge {name:?}: choose from {}", P::NAME, names.join(", "))
        })
    }
}

pub fn seconds(text: &str) -> Result<Duration> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.context("expected a number of seconds, such as 2 or 0.5")
}

/// Short enough to retype.
pub fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(()) % 1_000_000_000
}
