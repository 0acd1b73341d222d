//! The subcommands, and which code each one runs.

use std::ffi::OsString;

use anyhow::Result;
use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, Parser, Subcommand};

use crate::commands::{check, explain, generate, grade, pack, solve, stress, validate};
use crate::{output, problems};

/// Fast, exact solvers and testing tools for gravity, mineral and SGU 125
#[derive(Parser)]
#[command(
    name = "gridfall",
    version,
    after_help = "\
Examples:
  gridfall mineral input.txt            solve
  gridfall stress 2933 Main.java        find out why your solution is wrong
  gridfall grade 2933 class/            get the judge's verdict for each solution
  gridfall explain mineral input.txt    watch what happens"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

// Deferred, only the subcommand in use is built, which shortens start-up.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Let rigid pieces fall (infoarena Gravity, Baekjoon 19045, CCO Sirtet)
    #[command(after_help = "\
With no INPUT and nothing piped in, reads gravity.in, if it exists, and writes gravity.out.

Example:
  printf '3 2\\n.#\\n#.\\n#.\\n' | gridfall gravity")]
    Gravity(solve::Files),

    /// Throw sticks into a cave (Baekjoon 2933 and 18500)
    #[command(after_help = "Example:\n  printf '3 2\\nxx\\nx.\\nx.\\n1\\n3\\n' | gridfall mineral")]
    Mineral(solve::Files),

    /// Find digits with given numbers of greater neighbours (SGU 125)
    #[command(after_help = "Example:\n  printf '2\\n2 1\\n1 0\\n' | gridfall sgu125")]
    Sgu125(solve::Sgu125Options),

    /// Print a legal input
    #[command(after_help = "Example:\n  gridfall gen mineral --shape tree --size 12x20 --seed 1")]
    Gen(generate::Options),

    /// Check that an input is exactly what a judge could give a program
    #[command(after_help = "\
Exit codes: 0 legal, 3 not legal. With --kattis: 42 and 43.

Example:
  gridfall validate mineral input.txt --judge boj18500")]
    Validate(validate::Options),

    /// Judge a program's output, as a testlib or Kattis checker
    #[command(
        override_usage = "gridfall check <PROBLEM> <INPUT> <OUTPUT> [ANSWER [REPORT [-appes]]]\n       \
            gridfall check <PROBLEM> --kattis <INPUT> <ANSWER> <FEEDBACK_DIR> < OUTPUT",
        after_help = "\
Exit codes: 0 ok, 1 wrong answer, 2 wrong output format, 3 bad input, ANSWER or usage.
With --kattis: 42 accepted, 43 rejected, 3 bad INPUT or ANSWER.

Example:
  gridfall check sgu125 input.txt output.txt"
    )]
    Check(check::Options),

    /// Find a small input on which your solution fails, and name the mistake
    #[command(after_help = "\
Exit codes: 0 nothing found, 1 a failing input found, 2 could not run.

Examples:
  gridfall stress 2933 Main.java
  gridfall stress gravity --save found -- ruby solution.rb")]
    Stress(stress::Options),

    /// Give the judge's verdict and score, for one solution or a whole class
    #[command(after_help = "\
Exit codes: 0 all accepted, 1 not all accepted, 2 could not run.

Examples:
  gridfall grade 2933 solution.cpp
  gridfall grade gravity --format csv class > marks.csv")]
    Grade(grade::Options),

    /// Write a set of tests, from edge cases to the largest
    #[command(after_help = "Example:\n  gridfall pack gravity tests --format infoarena")]
    Pack(pack::Options),

    /// Show what happens, in the terminal or as one offline page
    #[command(after_help = "\
Examples:
  gridfall explain mineral input.txt --actual output.txt
  gridfall explain gravity input.txt --html fall.html")]
    Explain(explain::Options),

    /// Print a script that completes gridfall's commands in a shell
    #[command(after_help = "Example:\n  source <(gridfall completions bash)")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

/// Parses the arguments, with the few spellings that clap cannot describe.
pub fn parse() -> Result<Cli, clap::Error> {
    let mut words: Vec<OsString> = std::env::args_os().collect();
    // A judge's name or number stands for its problem, also as the subcommand.
    if let Some((problem, _)) = words.get(1).and_then(|word| problems::find(word.to_str()?)) {
        words[1] = problem.into();
    }
    if words.get(1).is_some_and(|command| command == "check") {
        words
            .iter_mut()
            .filter(|word| word.eq_ignore_ascii_case("-appes"))
            .for_each(|word| *word = "--appes".into());
    }
    loop {
        let error = match Cli::try_parse_from(&words) {
            Err(error)
                if error.kind() == ErrorKind::UnknownArgument
                    && words.contains(&"--kattis".into()) =>
            {
                error
            }
            parsed => return parsed,
        };
        // Kattis may add flags of any name after ours.
        let flag = error.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
        let last = words.iter().rposition(|word| word.to_string_lossy().starts_with(&flag));
        match last.filter(|&last| words[..last].contains(&"--kattis".into())) {
            Some(last) => words.remove(last),
            None => return Err(error),
        };
    }
}

/// Returns the exit code.
pub fn run(command: Command) -> Result<u8> {
    match command {
        Command::Gravity(files) => solve::gravity(files).map(|()| 0),
        Command::Mineral(files) => solve::mineral(files).map(|()| 0),
        Command::Sgu125(options) => solve::sgu125(options).map(|()| 0),
        Command::Gen(options) => options.target.run(&options),
        Command::Validate(options) => options.target.run(&options),
        Command::Check(options) => options.target.run(&options),
        Command::Stress(options) => options.target.run(&options),
        Command::Grade(options) => options.target.run(&options),
        Command::Pack(options) => options.target.run(&options),
        Command::Explain(options) => options.target.run(&options),
        Command::Completions { shell } => {
            // The generator panics if a write fails, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "gridfall", &mut script);
            output::write(None, |out| out.write_all(&script)).map(|()| 0)
        }
    }
}
