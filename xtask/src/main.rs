//! The project's own chores: `cargo xtask --help`.

mod bench;
mod build;
mod fixtures;

use std::path::PathBuf;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run the release binary on every DIR/PROBLEM/NAME.in and judge it by NAME.out
    TestFixtures {
        /// The folder of cases [default: fixtures]
        dir: Option<PathBuf>,
    },
    /// Time the release binary, whole process, side by side with other programs
    Bench(bench::Options),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::TestFixtures { dir } => {
            fixtures::run(&dir.unwrap_or_else(|| build::root().join("fixtures")))
        }
        Task::Bench(options) => bench::run(options),
    }
}
