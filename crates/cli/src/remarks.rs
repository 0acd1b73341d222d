//! Sentences that `stress` and `grade` share.

use gridfall_harness::Judge;
use gridfall_runner::{Io, Program, stack_ceiling};

pub fn megabytes(bytes: u64) -> String {
    let tenths = (bytes * 10) >> 20;
    format!("{} MB", tenths as f64 / 10.0)
}

/// Where a program may choose between files and streams, and the judge would not take its choice.
pub fn file_choice(judge: &Judge, program: &Program, used_file: bool) -> Option<String> {
    let ([input, output], name) = (&program.files, judge.name);
    (program.io == Io::Either && used_file != judge.uses_files).then(|| match used_file {
        true => format!("The program writes {output}, but {name} would not accept that: it uses the standard streams."),
        false => format!("The program uses the standard streams, but {name} would not accept that: it uses {input} and {output}."),
    })
}

pub fn low_stack(judge: &Judge) -> Option<String> {
    let ceiling = stack_ceiling().filter(|&ceiling| ceiling < judge.stack_size())?;
    Some(format!(
        "A hard limit (`ulimit -Hs`) keeps the stack at {}, below the judge's {}. So a deep recursion can crash here and pass there.",
        megabytes(ceiling),
        megabytes(judge.stack_size())
    ))
}
