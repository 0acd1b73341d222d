//! What `stress` tells the user.

use std::path::Path;

use gridfall_harness::{Allowed, Counterexample, Record, Report, Settings};
use gridfall_input::plural;
use gridfall_input::quoting::{excerpt, visible};
use gridfall_replay::{Replay, Story};

use super::stderr;
use crate::console::{self, BAD, BOLD, GOOD};
use crate::remarks::{self, megabytes};

/// An input with more lines than this is cut down to a glimpse.
const MAX_INPUT_LINES: usize = 40;
const GLIMPSE: usize = 10;
/// After this many lines the verdict has scrolled away, and is said again.
const SCREEN_LINES: usize = 45;

/// `old_failure` is a `--save` folder that holds one.
pub fn success<P: Story>(
    report: &Report<P>,
    settings: &Settings<'_>,
    old_failure: Option<&Path>,
) -> String {
    let allowed = Allowed::by(settings.judge, settings.program);
    let is_slow = report.slowest.as_ref().is_some_and(|it| it.what > allowed.time);
    let is_hungry = report.hungriest.as_ref().is_some_and(|it| it.what > allowed.memory);
    let verdict = match (is_slow, is_hungry) {
        (false, false) => format!("{GOOD}passed{GOOD:#}"),
        (true, false) => format!("{BAD}right answers, but over the judge's time limit{BAD:#}"),
        (false, true) => format!("{BAD}right answers, but over the judge's memory limit{BAD:#}"),
        (true, true) => {
            format!("{BAD}right answers, but over the judge's time and memory limits{BAD:#}")
        }
    };
    let (cases, judge) = (plural(report.passed, "case"), settings.judge.name);
    let mut text = format!("{verdict}: {cases} for {judge}, with seed {}\n", settings.seed);
    text += &closing(report, settings);
    if let Some(folder) = old_failure {
        text += &format!(
            "An old failure still lies in {}. It is from an earlier run.\n",
            crate::shell::quote(folder)
        );
    }
    text
}

pub fn failure<P: Story>(
    report: &Report<P>,
    found: &Counterexample<P>,
    replay: &Replay<'_, P>,
    settings: &Settings<'_>,
) -> String {
    let (reasons, failed, width) = (replay.reasons(), &found.failed, console::width());
    let ((rows, cols), (first_rows, first_cols)) =
        (P::size(&failed.test.input), found.original_size);
    let case = visible(&found.case);
    let mut text = format!("{BAD}{}{BAD:#}\n", reasons[0]);
    if let Some(step) = found.original_step {
        text += &format!("{case} first goes wrong at {} {step}.\n", P::STEP);
    }
    text += &format!("Found by {case}, {first_rows}×{first_cols}");
    if (rows, cols) != found.original_size {
        text += &format!(", and shrunk to {rows}×{cols} in {}", plural(found.shrink_runs, "run"));
    }
    let lines = if rows < MAX_INPUT_LINES { usize::MAX } else { GLIMPSE };
    text += &format!(".\n\n{BOLD}Input{BOLD:#}\n{}", excerpt(&failed.test.text, lines, width));
    if !failed.output().is_empty() || rows <= GLIMPSE {
        text += &format!("\n{}", replay.comparison(width));
    }
    let stderr = stderr::digest(&failed.run.stderr, settings.program);
    if !stderr.is_empty() {
        text += &format!("\n{BOLD}Stderr{BOLD:#}\n{stderr}");
    }
    let said = usize::from(text.lines().count() <= SCREEN_LINES);
    text.extend(reasons[said..].iter().map(|reason| format!("\n{reason}\n")));
    text + "\n" + &closing(report, settings)
}

/// What is worth knowing whether the program passed or not.
fn closing<P: Story>(report: &Report<P>, settings: &Settings<'_>) -> String {
    let allowed = Allowed::by(settings.judge, settings.program);
    let against = |is_over| {
        if is_over {
            format!(", {BAD}over{BAD:#} the judge's")
        } else {
            "; the judge allows".into()
        }
    };
    let slowest = report.slowest.as_ref().map(|Record { what, case }| {
        let (seconds, limit) = (what.as_secs_f64(), allowed.time.as_secs_f64());
        format!(
            "Slowest: {seconds:.3} s of CPU time on {}{} {limit} s.",
            visible(case),
            against(*what > allowed.time)
        )
    });
    let hungriest = report.hungriest.as_ref().map(|Record { what, case }| {
        format!(
            "Peak memory: {} on {}{} {}.",
            megabytes(*what),
            visible(case),
            against(*what > allowed.memory),
            megabytes(allowed.memory)
        )
    });
    let sanitizer = report.sanitizer.as_ref().map(|Record { what, case }| {
        visible(&format!("The answer to {case} is right, but a sanitizer reports: {what}"))
    });
    let shared = report.ran_one_at_a_time.then(|| {
        "The program seems to share a file between its runs, so they went one at a time.".into()
    });
    let files = report
        .used_file
        .and_then(|used_file| remarks::file_choice(settings.judge, settings.program, used_file));
    let lines = [sanitizer, shared, files, remarks::low_stack(settings.judge), slowest, hungriest];
    lines.into_iter().flatten().map(|line| line + "\n").collect()
}
