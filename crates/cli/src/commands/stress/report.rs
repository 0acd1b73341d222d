//! What `stress` tells the user.

use std::path::Path;

use gridfall_harness::{Allowed, Counterexample, Detour, Megabytes, Record, Report, Settings};
use gridfall_input::plural;
use gridfall_input::quoting::{excerpt, visible};
use gridfall_replay::{Replay, Story};

use super::stderr;
use crate::console::{self, BAD, BOLD, GOOD};
use crate::remarks;

/// An input with more lines than this is cut down to a glimpse.
const MAX_INPUT_LINES: usize = 40;
const GLIMPSE: usize = 10;
/// After this many lines the verdict has scrolled away, and is said again.
const SCREEN_LINES: usize = 45;

/// `old_failure` is a `--save` folder that holds one.
pub fn success<P: Story>(
    report: &Report<P>,
    settings: &Settings<'_>,
    detour: Option<&Detour>,
    old_failure: Option<&Path>,
) -> String {
    let allowed = Allowed::by(settings.judge, settings.program);
    let is_slow = report.slowest.as_ref().is_some_and(|it| it.what > allowed.time);
    let is_hungry = report.hungriest.as_ref().is_some_and(|it| it.what > allowed.memory);
    let verdict = match (is_slow, is_hungry) {
        _ if detour.is_some() => format!("{BAD}right answers, but through the wrong files{BAD:#}"),
        (false, false) => format!("{GOOD}passed{GOOD:#}"),
        (true, false) => format!("{BAD}right answers, but over the judge's time limit{BAD:#}"),
        (false, true) => format!("{BAD}right answers, but over the judge's memory limit{BAD:#}"),
        (true, true) => {
            format!("{BAD}right answers, but over the judge's time and memory limits{BAD:#}")
        }
    };
    let (cases, judge) = (plural(report.passed, "case"), settings.judge.name);
    let mut text = format!("{verdict}: {cases} for {judge}, with seed {}\n", settings.seed);
    text += &closing(report, settings, detour);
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
    detour: Option<&Detour>,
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
    text + "\n" + &closing(report, settings, detour)
}

/// What is worth knowing whether the program passed or not.
fn closing<P: Story>(
    report: &Report<P>,
    settings: &Settings<'_>,
    detour: Option<&Detour>,
) -> String {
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
            Megabytes(*what),
            visible(case),
            against(*what > allowed.memory),
            Megabytes(allowed.memory)
        )
    });
    let sanitizer = report.sanitizer.as_ref().map(|Record { what, case }| {
        visible(&format!("The answer to {case} is right, but a sanitizer reports: {what}"))
    });
    let shared = report.ran_one_at_a_time.then(|| {
        "The program seems to share a file between its runs, so they went one at a time.".into()
    });
    let Settings { judge, program, .. } = settings;
    let files = detour.map(|detour| remarks::wrong_files(judge, P::NAME, detour));
    let is_slow = report.slowest.as_ref().is_some_and(|it| it.what > allowed.time);
    let pypy = remarks::faster_python(judge, program).filter(|_| is_slow);
    let (renaming, stack) = (remarks::renaming(program), remarks::low_stack(judge));
    let lines = [sanitizer, shared, files, renaming, stack, slowest, hungriest, pypy];
    lines.into_iter().flatten().map(|line| line + "\n").collect()
}
