use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use gridfall_harness::{Format, pack};
use gridfall_replay::Story;

use crate::console::note;
use crate::options::Target;
use crate::problems::Tool;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    pub target: Target,
    /// A new or empty folder
    dir: PathBuf,
    /// The layout of the files
    #[arg(long, value_enum, default_value = "oj")]
    format: Format,
    /// The same seed gives the same tests
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

impl Tool for Options {
    fn run<P: Story>(self) -> Result<u8> {
        let judge = self.target.judge::<P>()?;
        let count = pack::<P>(&self.dir, judge, self.format, self.seed, &std::env::current_exe()?)?;
        note(format_args!("Wrote {count} tests for {} to {}.", judge.name, self.dir.display()));
        Ok(0)
    }
}
