//! Sentences that `stress` and `grade` share.

use gridfall_harness::{Detour, Judge, Megabytes};
use gridfall_input::quoting::visible;
use gridfall_runner::{PYPY, Program, Rule, stack_ceiling};

/// What a program does with its input and output, such as "reads in.txt".
pub fn habit(detour: &Detour) -> String {
    visible(&match (detour.reads(), detour.writes()) {
        (Some(input), Some(output)) => format!("reads {input} and writes {output}"),
        (Some(input), None) => format!("reads {input}"),
        (None, Some(output)) => format!("reads standard input and writes {output}"),
        (None, None) => "uses the standard streams".into(),
    })
}

pub fn wrong_files(judge: &Judge, problem: &str, detour: &Detour) -> String {
    let way = match judge.uses_files {
        true => format!("{problem}.in and {problem}.out"),
        false => "the standard streams".into(),
    };
    format!(
        "The program {}, but {} would not accept that: it uses {way}.",
        habit(detour),
        judge.name
    )
}

pub fn needed_edits(program: &Program) -> Option<String> {
    Some(format!("Before you submit it, {}.", visible(program.needed_edits.as_ref()?)))
}

/// For a program that is too slow.
pub fn faster_python(judge: &Judge, program: &Program) -> Option<String> {
    let is_offered = judge.has_allowances && Rule::find(judge.rules, &PYPY) != Rule::NONE;
    (is_offered && program.language?.name == "Python").then(|| {
        "The judge also offers PyPy, which is often several times as fast. To try it, install pypy3 and set PYTHON=pypy3.".into()
    })
}

pub fn low_stack(judge: &Judge) -> Option<String> {
    let ceiling = stack_ceiling().filter(|&ceiling| ceiling < judge.stack_size())?;
    Some(format!(
        "A hard limit (`ulimit -Hs`) keeps the stack at {}, below the judge's {}. So a deep recursion gets no verdict here.",
        Megabytes(ceiling),
        Megabytes(judge.stack_size())
    ))
}
