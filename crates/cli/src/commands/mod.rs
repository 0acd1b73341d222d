//! One file for each subcommand. Each returns its exit code.

pub mod check;
pub mod explain;
pub mod generate;
pub mod pack;
pub mod solve;
pub mod stress;
pub mod validate;

use anyhow::Result;
use clap::CommandFactory;
use gridfall_gravity::Gravity;
use gridfall_mineral::Mineral;
use gridfall_problem::Problem;
use gridfall_sgu125::Sgu125;

use crate::args::{Cli, Command, ProblemName};
use crate::output;

/// Kattis's exit codes for a validator.
const KATTIS_ACCEPTED: u8 = 42;
const KATTIS_REJECTED: u8 = 43;

/// A subcommand that works alike for every problem.
trait Tool: Sized {
    fn problem(&self) -> ProblemName;

    fn run<P: Problem>(self) -> Result<u8>;

    fn dispatch(self) -> Result<u8> {
        match self.problem() {
            ProblemName::Gravity => self.run::<Gravity>(),
            ProblemName::Mineral => self.run::<Mineral>(),
            ProblemName::Sgu125 => self.run::<Sgu125>(),
        }
    }
}

pub fn run(command: Command) -> Result<u8> {
    match command {
        Command::Gravity(files) => solve::gravity(files).map(|()| 0),
        Command::Mineral(files) => solve::mineral(files).map(|()| 0),
        Command::Sgu125(options) => solve::sgu125(options).map(|()| 0),
        Command::Gen(options) => options.dispatch(),
        Command::Validate(options) => options.dispatch(),
        Command::Check(options) => options.dispatch(),
        Command::Stress(options) => options.dispatch(),
        Command::Pack(options) => options.dispatch(),
        Command::Explain(options) => options.dispatch(),
        Command::Completions { shell } => {
            // The generator panics if a write fails, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "gridfall", &mut script);
            output::write(None, |out| out.write_all(&script)).map(|()| 0)
        }
    }
}
