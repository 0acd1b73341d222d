mod cautions;
mod class;
mod details;
mod table;

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::{Result, bail};
use clap::{Args, ValueEnum};
use gridfall_harness::{Grade, Grading, Judge, grade, named_tests};
use gridfall_input::quoting::{excerpt, visible};
use gridfall_replay::Story;
use gridfall_runner::{BuildError, Language, Program};

use crate::console::{note, show};
use crate::options::{Running, builder, time_limit};
use crate::problems::{Target, Tool};
use crate::progress::Bar;
use crate::shell::quote;
use crate::{output, remarks};

const NOT_ALL_ACCEPTED: u8 = 1;
/// The seed that `pack` has by default, so that a test's name means the same file there.
const SEED: u64 = 1;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    pub target: Target,
    /// Source files, executables, or folders of source files
    #[arg(required_unless_present = "command")]
    solution: Vec<PathBuf>,
    #[command(flatten)]
    running: Running,
    /// Seconds in place of the judge's stated limit. A language's allowance comes on top
    #[arg(long, value_name = "S", value_parser = time_limit)]
    time_limit: Option<Duration>,
    /// How to print the results
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Table,
    Csv,
}

/// One solution, and what became of it.
struct Entry {
    name: String,
    language: Option<&'static Language>,
    outcome: Outcome,
}

enum Outcome {
    Graded(Box<Program>, Grade),
    CompileError(String),
    /// For a reason that may be this machine's, so there is no verdict.
    NotGraded(String),
}

impl Tool for Options {
    fn run<P: Story>(&self, judge: &'static Judge) -> Result<u8> {
        let (files, host) = (class::files(&self.solution)?, self.running.host()?);
        let given = self.running.given_tests::<P>(&host, judge)?;
        note(
            "Times are from this machine, and not the judge's. Nothing is sandboxed: a program can do all that you can.",
        );
        remarks::low_stack(judge).into_iter().for_each(note);

        let (bar, builder, count) = (Bar::new(), builder::<P>(&host, judge)?, AtomicUsize::new(0));
        bar.update(Some(0.0), "building".into());
        let built = host.build(&builder, &files, &|| {
            let done = count.fetch_add(1, Ordering::Relaxed) + 1;
            bar.update(
                Some(done as f64 / files.len() as f64),
                format!("{done} of {} built", files.len()),
            );
        })?;
        let with_name = |(file, program): (&PathBuf, Result<Program, _>)| {
            (
                file.display().to_string(),
                Language::of(file),
                program.map(|it| self.running.with_io(it, judge.io())),
            )
        };
        let mut solutions = Vec::from_iter(files.iter().zip(built).map(with_name));
        if files.is_empty() {
            let program = self.running.command::<P>();
            solutions.push((
                Vec::from_iter(self.running.command.iter().map(quote)).join(" "),
                program.language,
                Ok(program),
            ));
        }

        let tests = if given.is_empty() { named_tests::<P>(&host, judge, SEED)? } else { given };
        let programs =
            Vec::from_iter(solutions.iter().filter_map(|solution| solution.2.as_ref().ok()));
        let mut grading = Grading::new(&host, judge);
        (grading.builder, grading.time) = (Some(&builder), self.time_limit.unwrap_or(judge.time));
        let mut grades =
            grade(grading, &programs, &tests, &|share| bar.update(Some(share), "running".into()))?
                .into_iter();
        drop(bar);
        let entries = Vec::from_iter(solutions.into_iter().map(|(name, language, program)| {
            let outcome = match program
                .map(|program| (program, grades.next().expect("each program has a grade")))
            {
                Ok((program, Ok(grade))) => Outcome::Graded(program.into(), grade),
                Ok((_, Err(error))) => Outcome::NotGraded(error.to_string()),
                Err(BuildError::Compile(message)) => Outcome::CompileError(message),
                Err(error) => Outcome::NotGraded(error.to_string()),
            };
            Entry { name, language, outcome }
        }));
        self.report(
            grading,
            P::NAME,
            &entries,
            &Vec::from_iter(tests.iter().map(|test| test.name.as_str())),
        )
    }
}

impl Options {
    fn report(
        &self,
        grading: Grading<'_>,
        problem: &str,
        entries: &[Entry],
        tests: &[&str],
    ) -> Result<u8> {
        match (entries, self.format) {
            ([Entry { name, outcome: Outcome::NotGraded(reason), .. }], _) => {
                bail!("cannot grade {}: {reason}", visible(name))
            }
            ([entry], Format::Table) => show(&details::of(grading, entry, tests))?,
            (_, Format::Table) => show(&table::text(entries, tests))?,
            (_, Format::Csv) => output::write(None, |out| table::write_csv(entries, tests, out))?,
        }
        let has_details = entries.len() == 1 && self.format == Format::Table;
        let mut code = 0;
        for Entry { name, outcome, .. } in entries {
            let (own_code, remarks) = match outcome {
                Outcome::Graded(program, grade) => {
                    let code = if grade.first_failure().is_some() { NOT_ALL_ACCEPTED } else { 0 };
                    (code, cautions::of(grading, problem, program, grade, tests))
                }
                Outcome::CompileError(message) => (
                    NOT_ALL_ACCEPTED,
                    Vec::from_iter((!has_details).then(|| excerpt(message.as_bytes(), 8, 200))),
                ),
                Outcome::NotGraded(reason) => {
                    (crate::TROUBLE, vec![format!("not graded: {reason}")])
                }
            };
            remarks.iter().for_each(|remark| note(format_args!("{}: {remark}", visible(name))));
            code = code.max(own_code);
        }
        Ok(code)
    }
}
