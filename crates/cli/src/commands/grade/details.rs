//! The report on a single solution: a line for each failing test, and for each scored group.

use gridfall_harness::{Grading, Megabytes};
use gridfall_input::quoting::{excerpt, visible};

use super::{Entry, Outcome};
use crate::console::{BAD, GOOD};

pub fn of(grading: Grading<'_>, entry: &Entry, tests: &[&str]) -> String {
    let (name, judge) = (visible(&entry.name), grading.judge);
    let (program, grade) = match &entry.outcome {
        Outcome::Graded(program, grade) => (program, grade),
        Outcome::CompileError(message) | Outcome::NotGraded(message) => {
            return format!(
                "{BAD}CE{BAD:#}: {name} scores 0 of 100 on {}.\n{}",
                judge.name,
                excerpt(message.as_bytes(), 20, 400)
            );
        }
    };
    let results = || {
        tests
            .iter()
            .zip(&grade.results)
            .filter_map(|(test, result)| Some((visible(test), result.as_ref()?)))
    };
    let mut text = String::new();
    for (test, failure) in
        results().filter_map(|(test, result)| Some((test, result.failure.as_ref()?)))
    {
        text += &format!("{BAD}{:3}{BAD:#}  {test}: {failure}\n", failure.code());
    }
    let passed = tests.len() - text.lines().count();
    for (group, is_won) in &grade.groups {
        text += &format!(
            "Group {}: {} of {} points\n",
            group.name,
            if *is_won { group.points } else { 0 },
            group.points
        );
    }
    let allowed = grading.allowed(program);
    if let Some((test, result)) = results().max_by_key(|it| it.1.time) {
        let (seconds, limit) = (result.time.as_secs_f64(), allowed.time.as_secs_f64());
        text += &format!("Slowest: {seconds:.3} s on {test}; the limit is {limit} s.\n");
    }
    if let Some((test, result)) =
        results().max_by_key(|it| it.1.memory).filter(|it| it.1.memory > 0)
    {
        text += &format!(
            "Peak memory: {} on {test}; the judge allows {}.\n",
            Megabytes(result.memory),
            Megabytes(allowed.memory)
        );
    }
    let (style, verdict) =
        grade.first_failure().map_or((GOOD, "AC"), |(_, failure)| (BAD, failure.code()));
    text + &format!(
        "{style}{verdict}{style:#}: {name} passes {passed} of {} tests, and scores {} of 100 on {}.\n",
        tests.len(),
        grade.score(),
        judge.name
    )
}
