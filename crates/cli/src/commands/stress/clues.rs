//! What to tell the user about each clue.

use gridfall_harness::{Clue, Megabytes, Settings};
use gridfall_input::plural;
use gridfall_input::quoting::{part, visible};
use gridfall_runner::SourceLine;

use crate::remarks::habit;

pub const FLAKY: &str = "The same input passed in another run, so the program does not always do the same. \
    Common causes are a variable that is never set, an index out of range, a random seed, and threads.";

pub fn sentence(clue: &Clue, Settings { program, allowed, .. }: &Settings<'_>) -> String {
    let [input, output] = &program.files;
    let file = program.source.as_ref().or(program.code.as_ref()).and_then(|it| it.file_name());
    let quoted = |lines: &[SourceLine]| {
        let quote = |(index, line): (usize, &SourceLine)| {
            let (from, file) =
                (if index > 0 { "from " } else { "" }, file.unwrap_or_default().display());
            format!(
                "\n  {}",
                part(&format!("{from}{file}:{}: {}", line.number, line.text), &(0..160))
            )
        };
        String::from_iter(lines.iter().enumerate().map(quote))
    };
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
        Clue::RightOutput => "The output is right, but a judge takes any exit code other than 0 for a crash. \
            Look at what happens after the last line is printed. In C, write `int main`, and `return 0`."
            .into(),
        Clue::Sanitizer(report, lines) => format!("A sanitizer reports: {}{}", visible(report), quoted(lines)),
        Clue::Exception(what, lines) => format!("It ends with {}{}", visible(what), quoted(lines)),
        Clue::Stuck(lines) => format!("Where it was when it was stopped:{}", quoted(lines)),
    }
}
