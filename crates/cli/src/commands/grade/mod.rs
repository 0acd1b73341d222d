mod cautions;
mod class;
mod details;
mod entry;
mod handout;
mod pages;
mod save;
mod table;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::{Args, ValueEnum};
use gridfall_harness::{Grading, Judge, grade, named_tests};
use gridfall_input::quoting::excerpt;
use gridfall_replay::Story;
use gridfall_runner::{BuildError, Language, read_source};

use self::class::Solution;
use self::entry::{Entry, Outcome};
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
    /// Write marks.csv, index.html, and a folder to hand back for each solution that is not accepted
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Table,
    Csv,
}

impl Tool for Options {
    fn run<P: Story>(&self, judge: &'static Judge) -> Result<u8> {
        let (mut solutions, host) =
            (class::solutions(&self.solution, self.save.as_deref())?, self.running.host()?);
        let given = self.running.given_tests::<P>(&host, judge)?;
        self.save.as_deref().map(|folder| save::CLASS.prepare(folder)).transpose()?;
        note(
            "Times are from this machine, and not the judge's. Nothing is sandboxed: a program can do all that you can.",
        );
        remarks::low_stack(judge).into_iter().for_each(note);

        let (bar, builder) = (Bar::new(), builder::<P>(&host, judge)?);
        let files = Vec::from_iter(solutions.iter().map(|it| it.file.clone()));
        let built = host.build(&builder, &files, &bar.counter(files.len(), "built"))?;
        let is_script = |file| read_source(file).is_ok_and(|text| text.starts_with("#!"));
        let mut built =
            Vec::from_iter(built.into_iter().zip(&files).map(
                |(program, file)| match class::obstacle(file) {
                    Some(obstacle) if program.is_err() || !is_script(file) => {
                        Err(BuildError::Unsupported(obstacle))
                    }
                    _ => program.map(|it| self.running.with_io(it, judge.io())),
                },
            ));
        if files.is_empty() {
            let name = Vec::from_iter(self.running.command.iter().map(quote)).join(" ");
            solutions.push(Solution { file: PathBuf::new(), name, folder: "command".into() });
            built.push(Ok(self.running.command::<P>()));
        }

        let tests = if given.is_empty() { named_tests::<P>(judge, SEED) } else { given };
        let mut grading = Grading::new(&host, judge);
        (grading.builder, grading.time) = (Some(&builder), self.time_limit.unwrap_or(judge.time));
        let programs = Vec::from_iter(built.iter().flatten());
        let mut grades =
            grade(grading, &programs, &tests, &|share| bar.update(Some(share), "running".into()))?
                .into_iter();
        drop(bar);
        let entries =
            Vec::from_iter(solutions.into_iter().zip(built).map(|(solution, program)| {
                let language =
                    program.as_ref().map_or(Language::of(&solution.file), |it| it.language);
                let outcome = match program.map(|it| (it, grades.next().expect("each has a grade")))
                {
                    Ok((program, Ok(grade))) => Outcome::Graded(program.into(), grade),
                    Ok((_, Err(error))) => Outcome::NotGraded(error.to_string()),
                    Err(BuildError::Compile(message)) => Outcome::CompileError(message),
                    Err(error) => Outcome::NotGraded(error.to_string()),
                };
                Entry { solution, language, outcome }
            }));

        let names = Vec::from_iter(tests.iter().map(|test| test.name.as_str()));
        let rows = Vec::from_iter(entries.iter().map(|entry| table::row(entry, &names)));
        let code = self.report(grading, P::NAME, &entries, &rows, &names)?;
        let Some(folder) = &self.save else { return Ok(code) };
        let (groups, is_whole) = save::save(grading, &entries, &rows, &tests, folder)?;
        match self.format {
            Format::Table => show(&groups)?,
            Format::Csv => note(anstream::adapter::strip_str(&groups)),
        }
        Ok(if is_whole { code } else { crate::TROUBLE })
    }
}

impl Options {
    fn report(
        &self,
        grading: Grading<'_>,
        problem: &str,
        entries: &[Entry],
        rows: &[table::Row],
        tests: &[&str],
    ) -> Result<u8> {
        let has_details = matches!(entries, [entry] if !entry.verdict().is_empty())
            && self.format == Format::Table;
        match self.format {
            _ if has_details => show(&details::of(grading, &entries[0], tests))?,
            Format::Table => show(&table::text(rows)?)?,
            Format::Csv => output::write(None, |out| out.write_all(&table::csv(rows)?))?,
        }
        let mut code = 0;
        for Entry { solution, outcome, .. } in entries {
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
            remarks.iter().for_each(|remark| note(format_args!("{}: {remark}", solution.name)));
            code = code.max(own_code);
        }
        Ok(code)
    }
}
