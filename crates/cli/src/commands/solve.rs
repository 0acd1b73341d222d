use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use gridfall_harness::{Problem, Undecided};
use gridfall_problems::{Gravity, Mineral, Sgu125};
use gridfall_sgu125::DEFAULT_TIME_LIMIT;

use crate::console::note;
use crate::options::seconds;
use crate::progress::Bar;
use crate::{input, output, streams};

#[derive(Args)]
pub struct Files {
    /// The input file, or - for stdin [default: stdin]
    input: Option<PathBuf>,
    /// Write the answer here. An existing file is replaced only on success
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Files {
    fn read<P: Problem>(&self) -> Result<P::Input> {
        output::ensure_spares(self.output.as_deref(), &[self.input.as_deref()])?;
        input::read::<P>(self.input.as_deref())
    }
}

#[derive(Args)]
pub struct Sgu125Options {
    #[command(flatten)]
    files: Files,
    /// Give up on a board larger than 3x3 after this long, with exit code 3 [default: 60]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
}

pub fn gravity(mut files: Files) -> Result<()> {
    let judge_input = Path::new("gravity.in");
    let serves_judge = files.input.is_none()
        && judge_input.exists()
        && (io::stdin().is_terminal() || streams::stdin_is_null());
    if serves_judge {
        files.input = Some(judge_input.into());
        files.output.get_or_insert("gravity.out".into());
    }
    let answer = gridfall_gravity::settle(files.read::<Gravity>()?);
    output::write(files.output.as_deref(), |out| gridfall_gravity::write(&answer, out))?;
    if let Some(written) = files.output.filter(|_| serves_judge) {
        note(format_args!("Read gravity.in and wrote {}.", written.display()));
    }
    Ok(())
}

pub fn mineral(files: Files) -> Result<()> {
    let solution = gridfall_mineral::solve(&files.read::<Mineral>()?);
    if let Some(broken) = solution.broken_promise {
        note(Mineral::note(broken));
    }
    output::write(files.output.as_deref(), |out| gridfall_mineral::write(&solution.cave, out))
}

pub fn sgu125(Sgu125Options { files, time_limit }: Sgu125Options) -> Result<()> {
    let board = files.read::<Sgu125>()?;
    let mut bar = None;
    let answer =
        gridfall_sgu125::solve_within(&board, time_limit.unwrap_or(DEFAULT_TIME_LIMIT), |share| {
            bar.get_or_insert_with(Bar::new).update(Some(share), "solving".into());
        })
        .map_err(Undecided::new)?;
    drop(bar);
    output::write(files.output.as_deref(), |out| gridfall_sgu125::write(&answer, out))
}
