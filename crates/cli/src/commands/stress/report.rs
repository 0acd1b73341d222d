//! What `stress` tells the user.

use std::path::Path;

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use gridfall_harness::{Counterexample, Failure, Report, Settings, Verdict, check};
use gridfall_input::plural;
use gridfall_replay::{Attempt, Replay, Story, excerpt};

use crate::console;

const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();
const BOLD: Style = Style::new().bold();
/// An input up to this size, which is any legal cave, is printed whole.
const MAX_SHOWN_SIDE: usize = 100;
/// The lines shown of a larger one.
const GLIMPSE: usize = 10;
/// After this many lines the verdict has scrolled away, and is said again.
const SCREEN_LINES: usize = 45;
const MAX_ERROR_LINES: usize = 12;

/// A counterexample with all that is needed to tell its story.
pub struct Finding<'a, P: Story> {
    pub found: &'a Counterexample<P>,
    pub replay: Replay<'a, P>,
    settings: &'a Settings,
    verdict: Verdict,
    mishap: Option<String>,
}

impl<'a, P: Story> Finding<'a, P> {
    pub fn new(found: &'a Counterexample<P>, settings: &'a Settings) -> Result<Self> {
        let (name, seconds) = (P::NAME, settings.time_limit.as_secs_f64());
        let mishap = Some(match &found.failed.failure {
            Failure::Rejected(_) => String::new(),
            Failure::NoOutputFile => {
                format!("wrong output format: the program wrote no {name}.out")
            }
            Failure::Crash { status, .. } => format!("crash: the program ended with {status}"),
            Failure::Timeout => {
                format!("timeout: no end after {seconds} s, in a run on its own too")
            }
            Failure::EndlessOutput => {
                "endless output: it went far past the length of any answer".into()
            }
            Failure::Memory(peak) => {
                format!("memory limit exceeded: the peak was {}", megabytes(*peak))
            }
        })
        .filter(|mishap| !mishap.is_empty());
        let verdict = match &found.failed.failure {
            Failure::Rejected(verdict) => verdict.clone(),
            _ => check::<P>(&found.failed.input, &mut None, &found.failed.actual[..])?,
        };
        Ok(Self { found, replay: Replay::new(&found.failed.input)?, settings, verdict, mishap })
    }

    pub fn attempt(&self) -> Attempt<'_> {
        Attempt {
            output: &self.found.failed.actual,
            verdict: &self.verdict,
            mishap: self.mishap.as_deref(),
        }
    }

    fn hints(&self) -> Vec<String> {
        let Self { found, settings, .. } = self;
        let mut hints = Vec::new();
        if found.ignores_input {
            hints.push(
                "The output ignores the input: it is the same for inputs with other answers."
                    .into(),
            );
        }
        if matches!(found.failed.failure, Failure::NoOutputFile) {
            hints.push(
                "Check the name of the file. \
                 If the program uses stdin and stdout, leave out --file-io."
                    .into(),
            );
        } else if found.ignores_input && found.failed.actual.is_empty() && !settings.file_io {
            hints.push(format!("If the program uses {0}.in and {0}.out, add --file-io.", P::NAME));
        }
        let (rows, cols) = P::size(&found.failed.input);
        if let (Failure::Crash { signal: Some(_), .. }, Some(stack)) =
            (&found.failed.failure, settings.judge.stack)
            && rows * cols > 10_000
        {
            let stack = megabytes(stack);
            hints.push(format!(
                "The input stayed large: look at array sizes, \
                 and at recursion on a stack of {stack}."
            ));
        }
        hints
    }
}

pub fn success<P: Story>(report: &Report<P>, settings: &Settings) -> String {
    let (cases, judge) = (plural(report.passed, "case"), settings.judge.name);
    let headline =
        format!("{GOOD}passed{GOOD:#}: {cases} for {judge}, with seed {}\n", settings.seed);
    let caution = report.crowded_case.as_ref().map(|case| {
        format!(
            "But {case} failed beside other runs and passed on its own, so the rest ran one at a time. \
             Either runs share a file, or the program does not always do the same.\n"
        )
    });
    headline + &caution.unwrap_or_default() + &usage(report, settings)
}

pub fn failure<P: Story>(
    report: &Report<P>,
    finding: &Finding<'_, P>,
    saved: Option<&Path>,
) -> String {
    let Finding { found, settings, .. } = *finding;
    let reasons = finding.replay.reasons(finding.attempt());
    let (size, original) = (P::size(&found.failed.input), found.original_size);
    let mut text = format!(
        "{BAD}{}{BAD:#}\nFound by {}, {}×{}",
        reasons[0], found.case, original.0, original.1
    );
    if size != original {
        text += &format!(
            ", and shrunk to {}×{} in {}",
            size.0,
            size.1,
            plural(found.shrink_runs, "run")
        );
    }
    let input = P::input_text(&found.failed.input);
    let is_small = size.0 <= MAX_SHOWN_SIDE && size.1 <= MAX_SHOWN_SIDE;
    let input = if is_small {
        excerpt(&input, usize::MAX, usize::MAX)
    } else {
        excerpt(&input, GLIMPSE, console::width())
    };
    text += &format!(".\n\n{BOLD}Input{BOLD:#}\n{input}");
    if !found.failed.actual.is_empty() || size.0 <= GLIMPSE {
        text += "\n";
        text += &finding.replay.comparison(finding.attempt(), console::width());
    }

    if let Failure::Crash { error_tail, .. } = &found.failed.failure
        && !error_tail.trim().is_empty()
    {
        let lines: Vec<_> = error_tail.trim_end().lines().collect();
        let last = lines[lines.len().saturating_sub(MAX_ERROR_LINES)..].join("\n");
        text += &format!(
            "\n{BOLD}End of stderr{BOLD:#}\n{}",
            excerpt(last.as_bytes(), MAX_ERROR_LINES, usize::MAX)
        );
    }
    let said = usize::from(text.lines().count() <= SCREEN_LINES);
    for remark in reasons[said..].iter().chain(&finding.hints()) {
        text += &format!("\n{remark}\n");
    }
    text += &format!(
        "\n{}Repeat this run: {}\n",
        usage(report, settings),
        repeat::<P>(settings, report.passed + 1)
    );
    text + &match saved {
        Some(folder) => {
            format!("The files and a page that replays them go to {}.\n", folder.display())
        }
        None => "Add --save DIR for the files and a page that replays them.\n".into(),
    }
}

fn usage<P: Story>(Report { slowest, hungriest, .. }: &Report<P>, settings: &Settings) -> String {
    let judge = settings.judge;
    let over = |is_over| {
        if is_over {
            format!(", {BAD}over{BAD:#} the judge's")
        } else {
            "; the judge allows".into()
        }
    };
    let (time, memory) = (slowest.amount, hungriest.amount);
    let (seconds, allowed) = (time.as_secs_f64(), judge.time.as_secs_f64());
    let time = format!(
        "Slowest: {seconds:.3} s on {}{} {allowed} s.\n",
        slowest.case,
        over(time > judge.time)
    );
    let (peak, allowed) = (megabytes(memory), megabytes(judge.memory));
    let memory = format!(
        "Peak memory: {peak} on {}{} {allowed}.\n",
        hungriest.case,
        over(memory > judge.memory)
    );
    // Where every run timed out, none was the slowest to end.
    if slowest.case.is_empty() { memory } else { time + &memory }
}

/// A command that runs the same `cases`, however fast the machine is.
fn repeat<P: Story>(settings: &Settings, cases: usize) -> String {
    let Settings { judge, seed, time_limit, .. } = settings;
    let mut line =
        format!("gridfall stress {} --judge {} --seed {seed} --cases {cases}", P::NAME, judge.name);
    let is_default_time = *time_limit == Settings::default_time_limit(judge);
    let options = [
        settings.exhaustive.then(|| " --exhaustive".into()),
        (!is_default_time).then(|| format!(" --time-limit {}", time_limit.as_secs_f64())),
        settings.memory_limit.map(|bytes| format!(" --memory-limit {}", bytes >> 20)),
        settings.file_io.then(|| " --file-io".into()),
    ];
    line.extend(options.into_iter().flatten());
    format!(
        "{line} -- {}",
        shell_words::join(settings.command.iter().map(|word| word.to_string_lossy()))
    )
}

fn megabytes(bytes: u64) -> String {
    let tenths = (bytes * 10) >> 20;
    format!("{} MB", tenths as f64 / 10.0)
}
