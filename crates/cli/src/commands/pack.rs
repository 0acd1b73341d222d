use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueEnum};
use gridfall_judge::{Format, pack};
use gridfall_problem::Problem;

use super::Tool;
use crate::args::{ProblemName, Target};
use crate::console::note;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    target: Target,
    /// A new or empty folder
    dir: PathBuf,
    /// The layout of the files
    #[arg(long, value_enum, default_value = "oj")]
    format: Layout,
    /// The same seed gives the same tests
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

#[derive(Clone, Copy, ValueEnum)]
enum Layout {
    /// NAME.in and NAME.out
    Oj,
    /// 01 and 01.a
    Polygon,
    /// grader_test1.in and grader_test1.ok
    Infoarena,
    /// A legacy problem package, with validators that call gridfall
    Kattis,
}

impl Tool for Options {
    fn problem(&self) -> ProblemName {
        self.target.problem
    }

    fn run<P: Problem>(self) -> Result<u8> {
        let judge = self.target.judge::<P>()?;
        let format = match self.format {
            Layout::Oj => Format::Oj,
            Layout::Polygon => Format::Polygon,
            Layout::Infoarena => Format::Infoarena,
            Layout::Kattis => Format::Kattis,
        };
        let count = pack::<P>(&self.dir, judge, format, self.seed)?;
        note(format_args!("Wrote {count} tests for {} to {}.", judge.name, self.dir.display()));
        Ok(0)
    }
}
