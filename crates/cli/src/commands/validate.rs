use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use gridfall_problem::{Problem, ReadError};

use super::{KATTIS_ACCEPTED, KATTIS_REJECTED, Tool};
use crate::args::{ProblemName, Target};
use crate::console::note;
use crate::input::Source;

/// testlib's exit code for a failed validation.
const NOT_LEGAL: u8 = 3;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    target: Target,
    /// The input file, or - for stdin [default: stdin]
    input: Option<PathBuf>,
    /// Use Kattis's exit codes
    #[arg(long)]
    kattis: bool,
}

impl Tool for Options {
    fn problem(&self) -> ProblemName {
        self.target.problem
    }

    fn run<P: Problem>(self) -> Result<u8> {
        let judge = self.target.judge::<P>()?;
        let Source { name, stream } = Source::open(self.input.as_deref())?;
        match P::validate(stream, judge) {
            Ok(_) => {
                note(format_args!("{name} is legal for {}", judge.name));
                Ok(if self.kattis { KATTIS_ACCEPTED } else { 0 })
            }
            Err(ReadError::Io(error)) => Err(error).context(name),
            Err(illegal) => {
                note(format_args!("{name} is not legal for {}: {illegal}", judge.name));
                Ok(if self.kattis { KATTIS_REJECTED } else { NOT_LEGAL })
            }
        }
    }
}
