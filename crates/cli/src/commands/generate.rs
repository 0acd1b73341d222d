use anyhow::{Context, Result, bail};
use clap::Args;
use gridfall_problem::{GenerateError, Problem, Request};

use super::Tool;
use crate::args::{ProblemName, Target, fresh_seed};
use crate::console::{note, show};
use crate::output;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    target: Target,
    /// The kind of input: see --list [default: a random one]
    #[arg(long, value_name = "NAME")]
    shape: Option<String>,
    /// Rows and columns, which may pass the judge's limits [default: small and random]
    #[arg(long, value_name = "RxC", value_parser = size)]
    size: Option<(usize, usize)>,
    /// mineral's number of throws
    #[arg(long, value_name = "N")]
    throws: Option<usize>,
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
    fn problem(&self) -> ProblemName {
        self.target.problem
    }

    fn run<P: Problem>(self) -> Result<u8> {
        let judge = self.target.judge::<P>()?;
        if self.list {
            let lines = P::shapes().into_iter().map(|(name, about)| format!("{name:<14}{about}\n"));
            return show(&lines.collect::<String>()).map(|()| 0);
        }
        let Self { shape, size, throws, .. } = self;
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let input = match P::generate(judge, &Request { shape, size, throws, seed }) {
            Err(error @ GenerateError::UnknownShape(_)) => {
                bail!("{error}: see `gridfall gen {} --list`", P::NAME)
            }
            result => result?,
        };
        if self.seed.is_none() {
            note(format_args!("Add --seed {seed} to get this input again."));
        }
        output::write(None, |out| P::write_input(&input, out)).map(|()| 0)
    }
}
