//! The list of problems. Every tool finds them here.

use anyhow::Result;
use clap::ValueEnum;
use gridfall_harness::{Judge, Problem};
use gridfall_problems::{Gravity, Mineral, Sgu125};
use gridfall_replay::Story;

/// A subcommand that works alike for every problem.
pub trait Tool: Sized {
    /// Returns the exit code.
    fn run<P: Story>(self) -> Result<u8>;
}

macro_rules! problems {
    ($($problem:ident),*) => {
        #[derive(Clone, Copy, ValueEnum)]
        pub enum ProblemName {
            $($problem),*
        }

        const JUDGES: &[(&str, &[Judge])] = &[$(($problem::NAME, $problem::JUDGES)),*];

        impl ProblemName {
            pub fn run(self, tool: impl Tool) -> Result<u8> {
                match self {
                    $(Self::$problem => tool.run::<$problem>()),*
                }
            }
        }
    };
}

problems![Gravity, Mineral, Sgu125];

pub fn judges_help() -> String {
    let lists = JUDGES.iter().map(|(problem, judges)| {
        let names = Vec::from_iter(judges.iter().map(|judge| judge.name)).join(", ");
        format!(". {problem}: {}", names.replacen(',', " (default),", 1))
    });
    format!("Whose limits and promises apply{}", String::from_iter(lists))
}
