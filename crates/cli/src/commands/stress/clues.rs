//! What to tell the user about each clue.

use gridfall_harness::{Clue, Settings};
use gridfall_input::plural;
use gridfall_input::quoting::visible;

use crate::remarks::megabytes;

pub const FLAKY: &str = "The same input passed in another run, so the program does not always do the same. \
    Common causes are a variable that is never set, an index out of range, a random seed, and threads.";

pub fn sentence(clue: &Clue, Settings { program, allowed, .. }: &Settings<'_>) -> String {
    let [input, output] = &program.files;
    let home_files = if program.source.is_some() {
        "Remove that `freopen`, or put it inside `#ifndef ONLINE_JUDGE`."
    } else {
        "If that `freopen` is inside `#ifndef ONLINE_JUDGE`, build with -DONLINE_JUDGE. If not, remove it."
    };
    match clue {
        Clue::FailsOnEveryInput(count) => format!(
            "It fails on every input that was tried ({count} of {count}). \
             So check the command, and how the program reads and prints."
        ),
        Clue::IgnoresInput => {
            "The output ignores the input: it is the same for inputs with other answers.".into()
        }
        Clue::WritesJudgeFile => {
            format!("The program writes {output}. To use {input} and {output}, add --file-io.")
        }
        Clue::PrintsToStdout => format!(
            "The program prints its answer, and writes no {output}. So leave out --file-io."
        ),
        Clue::WritesOtherFile(name) => format!(
            "The program wrote {}, which the judge does not read. {home_files}",
            visible(name)
        ),
        Clue::ReadsOtherFile(name) => {
            format!("The program reads {name}, which the judge does not have. {home_files}")
        }
        Clue::ExtraLines(count) => format!(
            "The answer is right but for {}. Print debugging output to stderr.",
            plural(*count, "extra line")
        ),
        Clue::ExtraBlanks => {
            "The answer is right but for blanks between the cells. Print each row as one word."
                .into()
        }
        Clue::StackOverflow(Some(language)) if !language.deeper_stack.is_empty() => {
            let cure = match (program.source.is_some(), language.sets_own_stack) {
                (true, true) => {
                    "That was with Baekjoon's flags, so look for a recursion that never ends"
                }
                _ => language.deeper_stack,
            };
            format!("The program overflowed its stack. {cure}.")
        }
        Clue::StackOverflow(_) => format!(
            "The program overflowed its stack. The judge gives {}, so make the recursion less deep, or use a loop.",
            megabytes(allowed.stack)
        ),
        Clue::Sanitizer(report) => format!("A sanitizer reports: {}", visible(report)),
    }
}
