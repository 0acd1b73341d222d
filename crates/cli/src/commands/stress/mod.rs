mod report;

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use clap::builder::RangedU64ValueParser;
use gridfall_harness::{Progress, Settings, stress};
use gridfall_replay::Story;
use gridfall_runner::interrupt;

use self::report::Finding;
use crate::console::show;
use crate::options::{Target, fresh_seed, seconds};
use crate::output;
use crate::problems::Tool;
use crate::progress::Bar;

const FOUND: u8 = 1;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    pub target: Target,
    /// The same seed gives the same cases [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Run this many cases [default: all named ones, and random ones for about 10 s]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    cases: Option<usize>,
    /// Run every sgu125 input
    #[arg(long)]
    exhaustive: bool,
    /// Seconds for one run [default: 5 times the judge's limit, and at least 3]
    #[arg(long, value_name = "S", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Fail a run whose peak memory is higher [default: only report it]
    #[arg(long, value_name = "MB", value_parser = RangedU64ValueParser::<u64>::new().range(1..1 << 40))]
    memory_limit: Option<u64>,
    /// Give each run its own folder with PROBLEM.in, and read PROBLEM.out
    #[arg(long)]
    file_io: bool,
    /// Runs at once [default: the number of CPUs]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=256))]
    jobs: Option<usize>,
    /// Write input.txt, expected.txt, actual.txt and explain.html here
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Your solution and its arguments. No shell reads them
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

impl Tool for Options {
    fn run<P: Story>(self) -> Result<u8> {
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let defaults =
            Settings::new(std::env::current_exe()?, self.command, self.target.judge::<P>()?, seed);
        let settings = Settings {
            cases: self.cases,
            exhaustive: self.exhaustive,
            time_limit: self.time_limit.unwrap_or(defaults.time_limit),
            memory_limit: self.memory_limit.map(|megabytes| megabytes << 20),
            file_io: self.file_io,
            jobs: self.jobs.unwrap_or(defaults.jobs),
            ..defaults
        };
        ensure!(!settings.time_limit.is_zero(), "no program can meet a time limit of 0");
        if let Some(folder) = &self.save {
            // Better to fail now than after the search.
            fs::create_dir_all(folder)
                .with_context(|| format!("cannot create {}", folder.display()))?;
        }

        interrupt::defer();
        let bar = Bar::new();
        let progress = |progress| match progress {
            Progress::Searching { passed, share } => {
                bar.update(Some(share), format!("{passed} passed"))
            }
            Progress::Confirming => bar.update(None, "confirming a timeout".into()),
            Progress::Shrinking(rows, cols) => {
                bar.update(None, format!("shrinking: {rows}×{cols}"))
            }
        };
        let report = stress::<P>(&settings, &progress, &interrupt::interrupted)?;
        drop(bar);

        let Some(found) = &report.counterexample else {
            return show(&report::success(&report, &settings)).map(|()| 0);
        };
        let finding = Finding::new(found, &settings)?;
        show(&report::failure(&report, &finding, self.save.as_deref()))?;
        if let Some(folder) = &self.save {
            save(folder, &finding)?;
        }
        Ok(FOUND)
    }
}

fn save<P: Story>(folder: &Path, finding: &Finding<'_, P>) -> Result<()> {
    let page = finding.replay.page(Some(finding.attempt()));
    let files = [
        ("input.txt", &P::input_text(&finding.found.failed.input)[..]),
        ("expected.txt", &finding.found.failed.expected),
        ("actual.txt", &finding.found.failed.actual),
        ("explain.html", page.as_bytes()),
    ];
    files.into_iter().try_for_each(|(name, bytes)| {
        output::write(Some(&folder.join(name)), |out| out.write_all(bytes))
    })
}
