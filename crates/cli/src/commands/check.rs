use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Args;
use gridfall_harness::{Error, Judge, Problem, Verdict, check};
use gridfall_replay::Story;

use super::{KATTIS_ACCEPTED, KATTIS_REJECTED};
use crate::console::note;
use crate::input::{self, Source};
use crate::output;
use crate::problems::{Target, Tool};

/// testlib's exit codes.
const OK: u8 = 0;
const WRONG_ANSWER: u8 = 1;
const WRONG_FORMAT: u8 = 2;
pub const JURY_FAULT: u8 = 3;
/// Its name for each of them in XML.
const OUTCOMES: [&str; 4] = ["accepted", "wrong-answer", "presentation-error", "fail"];
/// How each kind of report begins.
const OPENINGS: [&str; 5] = ["ok: ", "wrong answer: ", "wrong output format: ", "error: ", XML];
const XML: &str = r#"<?xml version="1.0" encoding="windows-1251"?><result outcome"#;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    pub target: Target,
    /// The test's input
    input: PathBuf,
    /// The program's output, or - for stdin. With --kattis: the jury's answer
    output: PathBuf,
    /// The jury's answer, which is checked too. With --kattis: the folder for judgemessage.txt
    answer: Option<PathBuf>,
    /// A file for the verdict's message: a new or empty one, or an earlier report
    #[arg(allow_negative_numbers = true)]
    report: Option<PathBuf>,
    /// The validator flags that Kattis may append. None changes the verdict
    #[arg(hide = true, requires = "kattis", allow_negative_numbers = true)]
    flags: Vec<String>,
    /// Write the report as XML. testlib's spelling, -appes, works too
    #[arg(long, requires = "report")]
    appes: bool,
    /// Taken as testlib takes it. It does not change the verdict
    #[arg(long, value_name = "NAME")]
    testset: Option<String>,
    /// Taken as testlib takes it. It does not change the verdict
    #[arg(long, value_name = "NAME")]
    group: Option<String>,
    /// Use Kattis's arguments and exit codes, and read the output from stdin
    #[arg(long, requires = "answer")]
    kattis: bool,
}

impl Tool for Options {
    fn run<P: Story>(&self, judge: &'static Judge) -> Result<u8> {
        let (output, answer, report) = match (&*self.output, self.answer.as_deref()) {
            (answer, folder) if self.kattis => {
                (Path::new("-"), Some(answer), folder.map(|it| it.join("judgemessage.txt")))
            }
            (output, answer) => (output, answer, self.report.clone()),
        };
        let sources = Vec::from_iter([&*self.input, output].into_iter().chain(answer).map(Some));
        input::ensure_stdin_is_read_once(&sources)?;
        output::ensure_spares(report.as_deref(), &sources)?;
        // In Kattis's protocol the file's name is fixed, so it is no test.
        output::ensure_fit_for_report(report.as_deref().filter(|_| !self.kattis), &OPENINGS)?;

        let judged = verdict::<P>(judge, &self.input, output, answer);
        if let Some(report) = report {
            let (code, message) = judged
                .as_ref()
                .map_or_else(|error| (JURY_FAULT, format!("error: {error:#}")), Clone::clone);
            let text =
                if self.appes { xml(OUTCOMES[usize::from(code)], &message) } else { message };
            output::write(Some(&report), |out| writeln!(out, "{text}"))?;
        }
        let (code, message) = judged?;
        if self.kattis {
            return Ok(if code == OK { KATTIS_ACCEPTED } else { KATTIS_REJECTED });
        }
        note(message);
        Ok(code)
    }
}

/// testlib's code and the message. An error is the jury's fault.
fn verdict<P: Problem>(
    judge: &Judge,
    input: &Path,
    output: &Path,
    answer: Option<&Path>,
) -> Result<(u8, String)> {
    let (input, mut correct) = (input::read::<P>(Some(input))?, None);
    let mut judge = |stream: Box<dyn Read>| check::<P>(judge, &input, &mut correct, stream);
    if let Some(answer) = answer {
        let Source { name, stream } = Source::open(Some(answer))?;
        match judge(stream).with_context(|| name.clone())? {
            Verdict::Accepted => {}
            verdict => bail!("the ANSWER file {name} is not correct: {verdict}"),
        }
    }
    // As in testlib, an output that cannot be read is the contestant's fault.
    Ok(
        match Source::open(Some(output))
            .and_then(|Source { name, stream }| judge(stream).context(name))
        {
            Ok(verdict @ Verdict::Accepted) => (OK, verdict.to_string()),
            Ok(verdict @ Verdict::WrongAnswer(_)) => (WRONG_ANSWER, verdict.to_string()),
            Ok(verdict @ Verdict::WrongFormat(_)) => (WRONG_FORMAT, verdict.to_string()),
            Err(error) if matches!(error.downcast_ref(), Some(Error::Undecided(_))) => {
                return Err(error);
            }
            Err(error) => (WRONG_FORMAT, format!("wrong output format: {error:#}")),
        },
    )
}

/// The report is plain ASCII, so it reads the same in any encoding.
fn xml(outcome: &str, message: &str) -> String {
    let escape = |symbol: char| match symbol {
        ' '..='~' if !"<>&\"".contains(symbol) => symbol.to_string(),
        _ if symbol.is_control() => " ".into(),
        _ => format!("&#{};", u32::from(symbol)),
    };
    let message: String = message.chars().map(escape).collect();
    format!(r#"{XML} = "{outcome}">{message}</result>"#)
}
