//! The subcommands, and which code each one runs.

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::commands::{check, explain, generate, pack, solve, stress, validate};
use crate::output;

/// Fast, exact solvers and testing tools for gravity, mineral and SGU 125
#[derive(Parser)]
#[command(
    name = "gridfall",
    version,
    after_help = "\
Examples:
  gridfall mineral input.txt            solve
  gridfall stress mineral -- ./a.out    find out why your solution is wrong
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
        override_usage = "gridfall check <PROBLEM> <INPUT> <OUTPUT> [ANSWER]\n       \
            gridfall check <PROBLEM> --kattis <INPUT> <ANSWER> <FEEDBACK_DIR> < OUTPUT",
        after_help = "\
Exit codes: 0 ok, 1 wrong answer, 2 wrong output format, 3 bad input, ANSWER or usage.
With --kattis: 42 accepted, 43 rejected, 3 bad INPUT or ANSWER.

Example:
  gridfall check sgu125 input.txt output.txt"
    )]
    Check(check::Options),

    /// Find a small input on which your solution fails
    #[command(after_help = "\
Exit codes: 0 nothing found, 1 a failing input found, 2 could not run.

Examples:
  gridfall stress mineral -- ./a.out
  gridfall stress gravity --file-io --save found -- python3 solution.py")]
    Stress(stress::Options),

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

/// Returns the exit code.
pub fn run(command: Command) -> Result<u8> {
    match command {
        Command::Gravity(files) => solve::gravity(files).map(|()| 0),
        Command::Mineral(files) => solve::mineral(files).map(|()| 0),
        Command::Sgu125(options) => solve::sgu125(options).map(|()| 0),
        Command::Gen(options) => options.target.problem.run(options),
        Command::Validate(options) => options.target.problem.run(options),
        Command::Check(options) => options.problem.run(options),
        Command::Stress(options) => options.target.problem.run(options),
        Command::Pack(options) => options.target.problem.run(options),
        Command::Explain(options) => options.problem.run(options),
        Command::Completions { shell } => {
            // The generator panics if a write fails, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "gridfall", &mut script);
            output::write(None, |out| out.write_all(&script)).map(|()| 0)
        }
    }
}
