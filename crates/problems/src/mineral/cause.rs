//! Any throw can go wrong, even a miss, and later throws move the traces. So a final cave blames no
//! throw, unless it is the only one.

use gridfall_harness::Problem;
use gridfall_mineral::Input;
use gridfall_replay::Attempt;

use super::Mineral;

pub fn cause(input: &Input, attempt: &Attempt<'_>) -> Option<String> {
    let count = input.heights().len();
    let file = attempt.input_file.as_ref().filter(|_| count > 1)?;
    let unknown = format!("A final cave cannot show which of the {count} throws went wrong first.");
    let mut judges = [attempt.judge].into_iter().chain(Mineral::JUDGES);
    let text = Mineral::input_text(input);
    Some(match judges.find(|judge| Mineral::validate(&text[..], judge, None).is_ok()) {
        Some(judge) => format!(
            "{unknown} This command can:\n  gridfall stress mineral --judge {} --tests {file} YOUR_SOURCE_FILE",
            judge.name
        ),
        None => format!(
            "{unknown} `gridfall stress mineral --tests` can, but only for a cave that a judge could give."
        ),
    })
}
