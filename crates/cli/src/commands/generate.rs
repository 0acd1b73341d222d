use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use gridfall_harness::{GenerateError, Judge, Problem, Request};
use gridfall_problems::{Mineral, Sgu125};
use gridfall_replay::Story;

use crate::console::{note, show};
use crate::options::fresh_seed;
use crate::output;
use crate::problems::{Target, Tool};

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    pub target: Target,
    /// The kind of input: see --list [default: a random one]
    #[arg(long, value_name = "NAME")]
    shape: Option<String>,
    /// Rows and columns, which may exceed the judge's limits [default: small and random]
    #[arg(long, value_name = "RxC", value_parser = size)]
    size: Option<(usize, usize)>,
    /// mineral's number of throws
    #[arg(long, value_name = "N")]
    throws: Option<usize>,
    /// How many of sgu125's digits to change at random, before the counts are taken
    #[arg(long, value_name = "N", conflicts_with = "throws")]
    flaws: Option<usize>,
    /// The same seed gives the same bytes on every platform [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Describe the shapes
    #[arg(long)]
    list: bool,
}

fn size(text: &str) -> Result<(usize, usize)> {
    let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    rows.parse().ok().zip(cols.parse().ok()).context("expected rows and columns, such as 20x30")
}

impl Tool for Options {
    fn run<P: Story>(&self, judge: &'static Judge) -> Result<u8> {
        if self.list {
            let lines = P::shapes().into_iter().map(|(name, about)| format!("{name:<14}{about}\n"));
            return show(&lines.collect::<String>()).map(|()| 0);
        }
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let request = Request { shape: self.shape.clone(), size: self.size, seed };
        let fresh_seed = self.seed.xor(Some(seed));
        if let Some(throws) = self.throws {
            ensure!(P::NAME == Mineral::NAME, "{} has no throws", P::NAME);
            print::<Mineral>(Mineral::with_throws(judge, &request, throws), fresh_seed)
        } else if let Some(flaws) = self.flaws {
            ensure!(P::NAME == Sgu125::NAME, "--flaws is only for sgu125");
            print::<Sgu125>(Sgu125::with_flaws(judge, &request, flaws), fresh_seed)
        } else {
            print::<P>(P::generate(judge, &request), fresh_seed)
        }
    }
}

/// `fresh_seed` is a seed that the user did not choose, and so must be told.
fn print<P: Problem>(
    input: Result<P::Input, GenerateError>,
    fresh_seed: Option<u64>,
) -> Result<u8> {
    if let Err(error @ GenerateError::UnknownShape(_)) = input {
        bail!("{error}: see `gridfall gen {} --list`", P::NAME);
    }
    let input = input?;
    fresh_seed.inspect(|seed| note(format_args!("Add --seed {seed} to get this input again.")));
    output::write(None, |out| P::write_input(&input, out)).map(|()| 0)
}
