use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use gridfall_harness::{Format, Judge, group_ranges, pack};
use gridfall_replay::Story;

use crate::console::note;
use crate::options::host;
use crate::problems::{Target, Tool};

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
    fn run<P: Story>(&self, judge: &'static Judge) -> Result<u8> {
        let count = pack::<P>(&host()?, &self.dir, judge, self.format, self.seed)?;
        note(format_args!("Wrote {count} tests for {} to {}.", judge.name, self.dir.display()));
        if self.format == Format::Infoarena {
            note(format_args!("The groups, for infoarena's form: {}", group_ranges::<P>(judge)));
        }
        Ok(0)
    }
}
