//! What `stress` tells the user.

use std::path::Path;

use anyhow::Result;
use gridfall_harness::{
    Allowed, Counterexample, Detour, Failure, Megabytes, Record, Report, Settings,
};
use gridfall_input::plural;
use gridfall_input::quoting::{excerpt, visible};
use gridfall_replay::{Attempt, Replay, Story};

use super::{clues, stderr};
use crate::console::{BAD, BOLD, GOOD};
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
    text.extend(closing(report, settings, detour).into_iter().map(|line| line + "\n"));
    if let Some(folder) = old_failure {
        text += &format!(
            "An old failure still lies in {}. It is from an earlier run.\n",
            crate::shell::quote(folder)
        );
    }
    text
}

/// The report on a failure, for a screen `width` characters wide, and its page. Both also have the
/// lines of `opening`.
pub fn failure<P: Story>(
    report: &Report<P>,
    found: &Counterexample<P>,
    settings: &Settings<'_>,
    opening: &str,
    detour: Option<&Detour>,
    width: usize,
) -> Result<(String, String)> {
    let (failed, closing) = (&found.failed, closing(report, settings, detour));
    let (origin, mut attempt) = (origin(found), attempt(found, settings));
    let (stderr, told) = (attempt.stderr.clone(), attempt.remarks.len());
    attempt.remarks.extend([origin.clone()].into_iter().chain(closing.clone()));
    attempt.remarks.extend(opening.lines().map(String::from));
    let extra = attempt.remarks.len() - told;
    let replay = Replay::<P>::new(&failed.test.input, Some(attempt))?;
    let (reasons, rows) = (replay.reasons(), P::size(&failed.test.input).0);

    let input = excerpt(
        &failed.test.text,
        if rows < MAX_INPUT_LINES { usize::MAX } else { GLIMPSE },
        width,
    );
    let mut parts = vec![
        format!("{BAD}{}{BAD:#}\n{origin}\n", reasons[0]),
        format!("{BOLD}Input{BOLD:#}\n{input}"),
    ];
    parts.extend(replay.last_step(width));
    parts
        .extend((!failed.output().is_empty() || rows <= GLIMPSE).then(|| replay.comparison(width)));
    parts.extend((!stderr.is_empty()).then(|| format!("{BOLD}Stderr{BOLD:#}\n{stderr}")));
    let said = usize::from(parts.concat().lines().count() <= SCREEN_LINES);
    parts.extend(reasons[said..reasons.len() - extra].iter().map(|reason| format!("{reason}\n")));
    parts.push(closing.iter().map(|line| format!("{line}\n")).collect());
    parts.splice(..0, (!opening.is_empty()).then(|| opening.into()));
    Ok((parts.join("\n"), replay.page()))
}

/// Where the input comes from.
fn origin<P: Story>(found: &Counterexample<P>) -> String {
    let size = |input: &P::Input| match (P::size(input), P::steps(input)) {
        ((rows, cols), 0) => format!("{rows}×{cols}"),
        ((rows, cols), steps) => format!("{rows}×{cols} with {}", plural(steps, P::STEP)),
    };
    let (case, input) = (visible(&found.case), &found.failed.test.input);
    let step = match found.original_step {
        None => String::new(),
        Some(1) => format!("Cut after its first {}, {case} is already wrong.\n", P::STEP),
        Some(step) => format!(
            "Cut short, {case} is right after {} and wrong after {step}.\n",
            plural(step - 1, P::STEP)
        ),
    };
    let shrunk = format!(", and shrunk to {} in {}", size(input), plural(found.shrink_runs, "run"));
    format!(
        "{step}Found by {case}, {}{}.",
        size(&found.original),
        if *input == found.original { "" } else { &shrunk }
    )
}

/// The output, with all that is known about it.
fn attempt<'a, P: Story>(found: &'a Counterexample<P>, settings: &Settings<'_>) -> Attempt<'a> {
    let (failed, verdict) = (&found.failed, found.failed.failure.to_string());
    let is_endless = matches!(failed.failure, Failure::Timeout(limit, cpu) if cpu > limit / 2)
        && settings.is_tiny::<P>(&failed.test.input);
    let remarks = [
        found.is_flaky.then(|| clues::FLAKY.into()),
        is_endless.then(|| {
            "On an input this small, that means an endless loop, or work that explodes.".into()
        }),
        found
            .is_right_until_last_step
            .then(|| format!("Without the last {}, the output is right.", P::STEP)),
    ];
    let remarks = remarks
        .into_iter()
        .flatten()
        .chain(found.clues.iter().map(|clue| clues::sentence(clue, settings)));
    let measured = [
        found.symptoms.as_ref().map(ToString::to_string),
        found.diagnosis.as_ref().map(ToString::to_string),
    ];
    Attempt {
        mishap: Some(if found.is_flaky { format!("flaky: {verdict}") } else { verdict }),
        stderr: stderr::digest(&failed.run.stderr, settings.program),
        gist: found
            .clues
            .last()
            .map(|it| clues::sentence(it, settings))
            .or(measured[0].as_ref().and_then(|it| Some(it.lines().next()?.into()))),
        remarks: remarks.chain(measured.into_iter().flatten()).collect(),
        ..Attempt::new(settings.judge, failed.output())
    }
}

/// What is worth knowing whether the program passed or not.
fn closing<P: Story>(
    report: &Report<P>,
    settings: &Settings<'_>,
    detour: Option<&Detour>,
) -> Vec<String> {
    let allowed = Allowed::by(settings.judge, settings.program);
    // Beside a failure, time and memory matter only if they are a second fault.
    let failure = report.counterexample.as_ref().map(|found| &found.failed.failure);
    let is_runaway = failure.is_some_and(Failure::is_runaway);
    let matters = |is_over: bool| failure.is_none() || (is_over && !is_runaway);
    let against = |is_over| {
        if is_over {
            format!(", {BAD}over{BAD:#} the judge's")
        } else {
            "; the judge allows".into()
        }
    };
    let slowest = report.slowest.as_ref().filter(|it| matters(it.what > allowed.time)).map(
        |Record { what, case }| {
            let (seconds, limit) = (what.as_secs_f64(), allowed.time.as_secs_f64());
            format!(
                "Slowest: {seconds:.3} s of CPU time on {}{} {limit} s.",
                visible(case),
                against(*what > allowed.time)
            )
        },
    );
    let hungriest = report.hungriest.as_ref().filter(|it| matters(it.what > allowed.memory)).map(
        |Record { what, case }| {
            format!(
                "Peak memory: {} on {}{} {}.",
                Megabytes(*what),
                visible(case),
                against(*what > allowed.memory),
                Megabytes(allowed.memory)
            )
        },
    );
    let sanitizer = report.sanitizer.as_ref().map(|Record { what, case }| {
        visible(&format!("The answer to {case} is right, but a sanitizer reports: {what}"))
    });
    let shared = report.ran_one_at_a_time.then(|| {
        "The program seems to share a file between its runs, so they went one at a time.".into()
    });
    let Settings { judge, program, .. } = settings;
    let files = detour.map(|detour| remarks::wrong_files(judge, P::NAME, detour));
    let is_slow = match &report.counterexample {
        Some(Counterexample { failed, .. }) => {
            matches!(failed.failure, Failure::Timeout(..))
                && !settings.is_tiny::<P>(&failed.test.input)
        }
        None => report.slowest.as_ref().is_some_and(|it| it.what > allowed.time),
    };
    let pypy = remarks::faster_python(judge, program).filter(|_| is_slow);
    let (edits, stack) = (remarks::needed_edits(program), remarks::low_stack(judge));
    let lines = [sanitizer, shared, files, edits, stack, slowest, hungriest, pypy];
    let cut_short = report.counterexample.iter().flat_map(|found| found.cut_short.clone());
    cut_short.chain(lines.into_iter().flatten()).collect()
}
