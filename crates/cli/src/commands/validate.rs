use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use gridfall_input::ReadError;
use gridfall_replay::Story;

use super::{KATTIS_ACCEPTED, KATTIS_REJECTED};
use crate::console::note;
use crate::input::Source;
use crate::options::Target;
use crate::problems::Tool;

/// testlib's exit code for a failed validation.
const NOT_LEGAL: u8 = 3;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    pub target: Target,
    /// The input file, or - for stdin [default: stdin]
    input: Option<PathBuf>,
    /// Use Kattis's exit codes
    #[arg(long)]
    kattis: bool,
}

impl Tool for Options {
    fn run<P: Story>(self) -> Result<u8> {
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
