//! A program that takes its input, or leaves its output, somewhere else than it should.
//!
//! Each other way is tried with the input in that place alone. So a program that then does better
//! has really read it there.

use std::path::{Component, Path};
use std::time::Duration;

use gridfall_runner::{Io, Program, read_source};

use crate::given::INPUT_ENDINGS;
use crate::trial::Tester;
use crate::{Allowed, Error, Host, Judge, Problem, Test, Verdict};

/// What programs read on their authors' own machines.
const HOME_FILES: [&str; 3] = ["input.txt", "in.txt", "input.in"];
const MOST_NAMES: usize = 4;
/// Enough for the sample. A program that finds no input may well hang.
const TIME: Duration = Duration::from_secs(1);
/// The runs on each side that must agree, so that no flaky program is told a cause.
const REPEATS: usize = 3;

/// The way in which a program really reads and writes.
#[derive(Clone, Debug)]
pub struct Detour {
    /// The program, set up for that way.
    pub program: Program,
}

impl Detour {
    /// The file that it reads, or `None` for standard input.
    #[must_use]
    pub fn reads(&self) -> Option<&str> {
        self.program.io.reads_file().then_some(&self.program.files[0])
    }

    /// The file that it writes, or `None` for standard output.
    #[must_use]
    pub fn writes(&self) -> Option<&str> {
        self.program.io.writes_file().then_some(&self.program.files[1])
    }
}

/// How near a run came to an answer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Nothing,
    Text,
    Answer,
    RightAnswer,
}

/// Finds a way to read and write in which `program` does better on the sample than as it is set up.
///
/// # Errors
/// If the program cannot be started, the machine fails, or the work is interrupted.
pub fn find_detour<P: Problem>(
    host: &Host,
    judge: &'static Judge,
    program: &Program,
) -> Result<Option<Detour>, Error> {
    let names = input_names(program);
    let (test, mut tester) =
        (Test::<P>::new("", P::suite(judge)[0].input(0, 0))?, Tester::new(host, judge)?);
    let allowed = Allowed { time: TIME, memory: 2 << 30, ..Allowed::by(judge, program) };
    let mut run = |program: &Program| {
        let (run, _) = tester.run(program, &test, allowed)?;
        let output = run.output.unwrap_or_default();
        let outcome = match tester.verdict(&test, &output)? {
            Verdict::Accepted => Outcome::RightAnswer,
            Verdict::WrongAnswer(_) => Outcome::Answer,
            _ if output.trim_ascii().is_empty() => Outcome::Nothing,
            _ => Outcome::Text,
        };
        Ok::<_, Error>((outcome, tester.runner.files_written()))
    };
    let (usual, written) = run(program)?;
    if program.io == Io::PrivateStreams && names.is_empty() && written.is_empty() {
        return Ok(None);
    }
    let (mut best, mut better) = (usual, None);
    for input in [None].into_iter().chain(names.iter().map(Some)) {
        let mut outputs = vec![None];
        while let Some(output) = outputs.pop().filter(|_| best < Outcome::RightAnswer) {
            let mut other =
                program.clone().in_private_folder(Io::only(input.is_some(), output.is_some()));
            other.files[0] = input.unwrap_or(&program.files[0]).clone();
            other.files[1] = output.clone().unwrap_or(program.files[1].clone());
            let (outcome, written) = run(&other)?;
            outputs.extend(
                written.into_iter().filter(|_| output.is_none()).take(MOST_NAMES).map(Some),
            );
            // A file that is no answer may be a log.
            if outcome > best
                && (outcome > Outcome::Text || output.iter().all(|it| it.contains("out")))
            {
                (best, better) = (outcome, Some(other));
            }
        }
    }
    let is_other = |it: &Program| {
        (it.io.reads_file(), it.io.writes_file(), &it.files)
            != (program.io.reads_file(), program.io.writes_file(), &program.files)
    };
    let Some(better) = better.filter(is_other) else { return Ok(None) };
    for _ in 1..REPEATS {
        if run(program)?.0 >= best || run(&better)?.0 != best {
            return Ok(None);
        }
    }
    Ok(Some(Detour { program: better }))
}

/// The files that it may read: those that its source names, or else the usual ones.
fn input_names(program: &Program) -> Vec<String> {
    let own = &*program.files[0];
    let Some(text) = program.source.as_deref().and_then(|source| read_source(source).ok()) else {
        return [own].into_iter().chain(HOME_FILES).map(String::from).collect();
    };
    let is_inside = |name: &str| {
        Path::new(name)
            .components()
            .all(|it| matches!(it, Component::Normal(_) | Component::CurDir))
    };
    let quoted = text.split(['"', '\'', '`']).filter(|it| it.len() < 100 && !it.contains('\n'));
    let files = quoted
        .filter(|it| it.rsplit_once('.').is_some_and(|(_, end)| INPUT_ENDINGS.contains(&end)));
    // A name may be put together, as in `TASK ".in"`.
    let files = files.map(|it| if it == ".in" || it.contains(['{', '%']) { own } else { it });
    let mut names = Vec::from_iter(program.io.reads_file().then(|| own.to_owned()));
    for name in files.filter(|name| is_inside(name)).map(|name| name.replace(r"\\", r"\")) {
        names.extend(Some(name).filter(|name| !names.contains(name)));
    }
    names.truncate(MOST_NAMES);
    names
}
