//! The list of problems. Every tool finds them here.

use anyhow::{Result, bail};
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser};
use gridfall_harness::{Judge, Problem};
use gridfall_problems::{Gravity, Mineral, Sgu125};
use gridfall_replay::Story;

/// A subcommand that works alike for every problem.
pub trait Tool {
    /// Returns the exit code.
    fn run<P: Story>(&self, judge: &'static Judge) -> Result<u8>;
}

macro_rules! problems {
    ($($problem:ident),*) => {
        /// Each problem's name and judges.
        const PROBLEMS: &[(&str, &[Judge])] = &[$(($problem::NAME, $problem::JUDGES)),*];

        fn run(problem: &str, judge: &'static Judge, tool: &impl Tool) -> Result<u8> {
            $(if problem == $problem::NAME {
                return tool.run::<$problem>(judge);
            })*
            unreachable!("{problem} is not from the list")
        }
    };
}

problems![Gravity, Mineral, Sgu125];

// A doc comment here would replace the first line of each subcommand's help.
#[derive(Args)]
pub struct Target {
    /// The problem, or a judge's name or number, such as sirtet or 2933
    #[arg(value_parser = names(), ignore_case = true)]
    pub problem: String,
    #[arg(long, help = judges_help())]
    pub judge: Option<String>,
}

impl Target {
    pub fn run(&self, tool: &impl Tool) -> Result<u8> {
        let Some((problem, judges)) = find(&self.problem) else {
            bail!("there is no problem {:?}", self.problem)
        };
        let called = |name: &str| judges.iter().find(|judge| judge.is_called(name));
        let judge =
            match (called(&self.problem), self.judge.as_deref().map(|name| (name, called(name)))) {
                (_, Some((name, None))) => {
                    bail!("{problem} has no judge {name:?}: choose from {}", list(judges))
                }
                (Some(one), Some((_, Some(other)))) if one != other => {
                    bail!("{} and --judge {} name different judges", self.problem, other.name)
                }
                (_, Some((_, Some(judge)))) | (Some(judge), None) => judge,
                (None, None) => &judges[0],
            };
        run(problem, judge, tool)
    }
}

/// The problem with this name, or with a judge of this name.
pub fn find(name: &str) -> Option<(&'static str, &'static [Judge])> {
    let is_called = |(problem, judges): &(&str, &[Judge])| {
        problem.eq_ignore_ascii_case(name) || judges.iter().any(|judge| judge.is_called(name))
    };
    PROBLEMS.iter().copied().find(is_called)
}

fn names() -> PossibleValuesParser {
    let with_aliases = |&(problem, judges): &(&'static str, &'static [Judge])| {
        let aliases = judges.iter().flat_map(|judge| judge.aliases.iter().chain([&judge.name]));
        PossibleValue::new(problem).aliases(aliases.copied())
    };
    PossibleValuesParser::new(PROBLEMS.iter().map(with_aliases))
}

fn list(judges: &[Judge]) -> String {
    Vec::from_iter(judges.iter().map(|judge| judge.name)).join(", ")
}

fn judges_help() -> String {
    let lists = PROBLEMS.iter().map(|(problem, judges)| {
        format!(". {problem}: {}", list(judges).replacen(',', " (default),", 1))
    });
    format!("Whose rules and limits apply{}", String::from_iter(lists))
}
