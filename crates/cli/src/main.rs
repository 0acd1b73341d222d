//! The `gridfall` command: arguments, files and exit codes.

mod allocator;
mod cli;
mod commands;
mod console;
mod input;
mod options;
mod output;
mod problems;
mod progress;
mod remarks;
mod saved;
mod shell;
mod streams;

use std::process::ExitCode;

use gridfall_harness::Undecided;
use gridfall_runner::interrupt;

use self::console::note;

/// Bad usage, bad input or an I/O failure.
const TROUBLE: u8 = 2;
/// A search reached its time limit.
const UNDECIDED: u8 = 3;

fn main() -> ExitCode {
    if let Some(served) = gridfall_runner::serve_if_launcher() {
        return served.map_or(TROUBLE.into(), |()| ExitCode::SUCCESS);
    }
    // To a checker's caller, 2 would mean a fault in the contestant's output.
    let is_check = std::env::args_os().nth(1).is_some_and(|command| command == "check");
    let trouble = if is_check { commands::check::JURY_FAULT } else { TROUBLE };
    allocator::EXIT_CODE.store(trouble, std::sync::atomic::Ordering::Relaxed);

    let result = match cli::parse() {
        Ok(cli) => cli::run(cli.command),
        // clap quotes the argument that it refuses, with any escape codes in it.
        Err(error) if error.use_stderr() && std::env::args_os().any(has_controls) => {
            note(error.render());
            Ok(trouble)
        }
        Err(error) => {
            let _ = error.print();
            Ok(if error.use_stderr() { trouble } else { 0 })
        }
    };
    interrupt::die_if_interrupted();
    ExitCode::from(result.unwrap_or_else(|error| {
        note(format_args!("error: {error:#}"));
        if error.is::<Undecided>() { UNDECIDED } else { trouble }
    }))
}

fn has_controls(word: std::ffi::OsString) -> bool {
    word.to_string_lossy().contains(char::is_control)
}
