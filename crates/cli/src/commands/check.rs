use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Args;
use gridfall_harness::{Error, Verdict, check};
use gridfall_replay::Story;

use super::{KATTIS_ACCEPTED, KATTIS_REJECTED};
use crate::console::note;
use crate::input::{self, Source};
use crate::output;
use crate::problems::{ProblemName, Tool};

/// testlib's exit codes, beside 0.
const WRONG_ANSWER: u8 = 1;
const WRONG_FORMAT: u8 = 2;
pub const JURY_FAULT: u8 = 3;

#[derive(Args)]
pub struct Options {
    /// The problem
    pub problem: ProblemName,
    /// The test's input
    input: PathBuf,
    /// The program's output, or - for stdin. With --kattis: the jury's answer
    output: PathBuf,
    /// The jury's answer, which is checked too. With --kattis: the folder for judgemessage.txt
    answer: Option<PathBuf>,
    /// The validator flags that Kattis may append. None changes the verdict
    #[arg(hide = true, requires = "kattis", allow_negative_numbers = true)]
    flags: Vec<String>,
    /// Use Kattis's arguments and exit codes, and read the output from stdin
    #[arg(long, requires = "answer")]
    kattis: bool,
}

impl Tool for Options {
    fn run<P: Story>(self) -> Result<u8> {
        let (output, answer, feedback) = match (&self.output, self.answer.as_deref()) {
            (answer, feedback) if self.kattis => (Path::new("-"), Some(&**answer), feedback),
            (output, answer) => (&**output, answer, None),
        };
        input::ensure_stdin_is_read_once(
            [&*self.input, output].into_iter().chain(answer).map(Some),
        )?;
        let input = input::read::<P>(Some(&self.input))?;
        let mut correct = None;
        if let Some(answer) = answer {
            let Source { name, stream } = Source::open(Some(answer))?;
            match check::<P>(&input, &mut correct, stream).with_context(|| name.clone())? {
                Verdict::Accepted => {}
                verdict => bail!("the ANSWER file {name} is not correct: {verdict}"),
            }
        }

        // As in testlib, an output that cannot be read is the contestant's fault.
        let judged = Source::open(Some(output)).and_then(|Source { name, stream }| {
            check::<P>(&input, &mut correct, stream).context(name)
        });
        let (code, message) = match judged {
            Ok(verdict @ Verdict::Accepted) => (0, verdict.to_string()),
            Ok(verdict @ Verdict::WrongAnswer(_)) => (WRONG_ANSWER, verdict.to_string()),
            Ok(verdict @ Verdict::WrongFormat(_)) => (WRONG_FORMAT, verdict.to_string()),
            Err(error) if matches!(error.downcast_ref(), Some(Error::Undecided(_))) => {
                return Err(error);
            }
            Err(error) => (WRONG_FORMAT, format!("wrong output format: {error:#}")),
        };
        let Some(feedback) = feedback else {
            note(message);
            return Ok(code);
        };
        output::write(Some(&feedback.join("judgemessage.txt")), |out| writeln!(out, "{message}"))?;
        Ok(if code == 0 { KATTIS_ACCEPTED } else { KATTIS_REJECTED })
    }
}
