//! What to tell the user about each clue.

use gridfall_harness::{Clue, Megabytes, Settings};
use gridfall_input::plural;
use gridfall_input::quoting::visible;

use crate::remarks::habit;

pub const FLAKY: &str = "The same input passed in another run, so the program does not always do the same. \
    Common causes are a variable that is never set, an index out of range, a random seed, and threads.";

pub fn sentence(clue: &Clue, Settings { program, allowed, .. }: &Settings<'_>) -> String {
    let [input, output] = &program.files;
    match clue {
        Clue::FailsOnEveryInput(count) => format!(
            "It fails on every input that was tried ({count} of {count}). \
             So check the command, and how the program reads and prints."
        ),
        Clue::IgnoresInput => {
            "The output ignores the input: it is the same for inputs with other answers.".into()
        }
        Clue::Detour(detour) => {
            let cure = match (program.io.reads_file(), detour.reads(), detour.writes()) {
                (true, None, None) => "So leave out --file-io.",
                (false, Some(reads), Some(writes)) if [reads, writes] == [input, output] => {
                    "For that, add --file-io."
                }
                _ => {
                    "The judge does not use that. If it is inside `#ifndef ONLINE_JUDGE`, build with -DONLINE_JUDGE. If not, remove it."
                }
            };
            format!("The program {}. {cure}", habit(detour))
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
                    "That was with the judge's flags, so look for a recursion that never ends"
                }
                _ => language.deeper_stack,
            };
            format!("The program overflowed its stack. {cure}.")
        }
        Clue::StackOverflow(_) => format!(
            "The program overflowed its stack. The judge gives {}, so make the recursion less deep, or use a loop.",
            Megabytes(allowed.stack)
        ),
        Clue::Sanitizer(report) => format!("A sanitizer reports: {}", visible(report)),
    }
}
