mod clues;
pub mod report;
mod stderr;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use clap::Args;
use clap::builder::RangedU64ValueParser;
use gridfall_harness::{Judge, Progress, Settings, find_detour, stress};
use gridfall_input::quoting::excerpt;
use gridfall_replay::Story;
use gridfall_runner::{BuildError, Io, Runner};

use crate::console::{self, show};
use crate::options::{Running, builder, fresh_seed, time_limit};
use crate::problems::{Target, Tool};
use crate::progress::Bar;
use crate::saved::{FAILURE, texts_of};
use crate::shell::quote;

const FOUND: u8 = 1;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    pub target: Target,
    /// A source file in C, C++, Java, Python, JavaScript, Rust or Pascal, or an executable
    #[arg(required_unless_present = "command")]
    solution: Option<PathBuf>,
    #[command(flatten)]
    running: Running,
    /// The same seed gives the same cases [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Run this many cases, after any --tests [default: all named ones, and random ones for about 10 s]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    cases: Option<usize>,
    /// Go on past the 10 s until this many cases have run
    #[arg(long, value_name = "N", conflicts_with = "cases")]
    min_cases: Option<usize>,
    /// Run every sgu125 input
    #[arg(long)]
    exhaustive: bool,
    /// CPU seconds for one run. Sleeping counts too [default: 5 times the judge's limit, and at least 3; on a tiny input, the judge's]
    #[arg(long, value_name = "S", value_parser = time_limit)]
    time_limit: Option<Duration>,
    /// Fail a run whose peak memory is higher [default: 2048; on a small input, the judge's]
    #[arg(long, value_name = "MB", value_parser = RangedU64ValueParser::<u64>::new().range(1..1 << 40))]
    memory_limit: Option<u64>,
    /// Write input.txt, expected.txt, actual.txt, stderr.txt and explain.html here
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
}

impl Tool for Options {
    fn run<P: Story>(&self, judge: &'static Judge) -> Result<u8> {
        // Better to fail now than after the search.
        let holds_old_failure =
            self.save.as_deref().map(|it| FAILURE.prepare(it)).transpose()? == Some(true);
        let host = self.running.host()?;
        let given = self.running.given_tests::<P>(&host, judge)?;

        let bar = Bar::new();
        let builder = self.solution.as_ref().map(|_| builder::<P>(&host, judge)).transpose()?;
        let program = match self.solution.as_ref().zip(builder.as_ref()) {
            None => self.running.command::<P>(),
            Some((file, builder)) => {
                bar.update(None, "building".into());
                match builder.build(&mut Runner::new(&host.launcher)?, file) {
                    Ok(program) => self.running.with_io(program, judge.io()),
                    Err(BuildError::Compile(message)) => {
                        bail!(
                            "{} does not compile:\n{}",
                            file.display(),
                            excerpt(message.as_bytes(), 20, 400).trim_end()
                        )
                    }
                    Err(BuildError::Run(error)) => return Err(error.into()),
                    Err(error) => {
                        return Err(error)
                            .with_context(|| format!("cannot run {}", file.display()));
                    }
                }
            }
        };
        // The logic is tested in any case, through the files that the program uses.
        let (mut program, mut detour) = (program, None);
        if builder.is_some() && !self.running.file_io && !self.running.any_io {
            detour = find_detour::<P>(&host, judge, &program)?;
            program = detour.clone().map_or(program.in_private_folder(Io::Either), |it| it.program);
        }
        let mut settings =
            Settings::new(&host, &program, judge, self.seed.unwrap_or_else(fresh_seed));
        (settings.builder, settings.exhaustive) = (builder.as_ref(), self.exhaustive);
        (settings.cases, settings.min_cases) = (self.cases, self.min_cases.unwrap_or(0));
        if let Some(time) = self.time_limit {
            (settings.allowed.time, settings.when_tiny.time, settings.screens) =
                (time, time, false);
        }
        if let Some(bytes) = self.memory_limit.map(|megabytes| megabytes << 20) {
            (settings.allowed.memory, settings.when_tiny.memory) = (bytes, bytes);
        }
        let report = stress::<P>(&settings, given, &|progress| show_progress(&bar, progress))?;
        drop(bar);

        let Some(found) = &report.counterexample else {
            let old = self.save.as_deref().filter(|_| holds_old_failure);
            return show(&report::success(&report, &settings, detour.as_ref(), old)).map(|()| 0);
        };
        let (text, page) =
            report::failure(&report, found, &settings, "", detour.as_ref(), console::width())?;
        show(&text)?;
        show(&format!("Repeat this run: {}\n", self.repeat::<P>(&settings, found.min_cases)))?;
        show(&match &self.save {
            Some(folder) => {
                FAILURE.write(folder, &texts_of(&found.failed), &page)?;
                format!("The files and a page that replays them are in {}.\n", quote(folder))
            }
            None => "Add --save DIR for the files and a page that replays them.\n".into(),
        })?;
        Ok(FOUND)
    }
}

impl Options {
    /// A command that runs the same cases. It goes on past the failing one, so that a fix for that
    /// one alone does not pass.
    fn repeat<P: Story>(&self, settings: &Settings<'_>, min_cases: Option<usize>) -> String {
        let Running { tests, file_io, any_io, command, .. } = &self.running;
        let mut words = vec![format!(
            "gridfall stress {} --judge {} --seed {}",
            P::NAME,
            settings.judge.name,
            settings.seed
        )];
        words.extend(self.cases.map(|cases| format!("--cases {cases}")));
        words.extend(self.min_cases.max(min_cases).map(|cases| format!("--min-cases {cases}")));
        words.extend(tests.iter().map(|path| format!("--tests {}", quote(path))));
        words.extend(self.exhaustive.then(|| "--exhaustive".into()));
        words.extend(self.time_limit.map(|time| format!("--time-limit {}", time.as_secs_f64())));
        words.extend(self.memory_limit.map(|megabytes| format!("--memory-limit {megabytes}")));
        words.extend(file_io.then(|| "--file-io".into()));
        words.extend(any_io.then(|| "--any-io".into()));
        words.push(self.solution.as_ref().map_or("--".into(), quote));
        words.extend(command.iter().map(quote));
        words.join(" ")
    }
}

fn show_progress(bar: &Bar, progress: Progress) {
    match progress {
        Progress::Searching { passed, share } => {
            bar.update(Some(share), format!("{passed} passed"))
        }
        Progress::Confirming => bar.update(None, "confirming a failure".into()),
        Progress::Shrinking(rows, cols) => bar.update(None, format!("shrinking: {rows}×{cols}")),
        Progress::Diagnosing => bar.update(None, "looking for the cause".into()),
    }
}
