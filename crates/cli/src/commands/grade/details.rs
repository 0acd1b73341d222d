//! The report on a single solution: a line for each way to fail, and for each scored group.

use gridfall_harness::{Failure, Grading, Megabytes, TestResult, Verdict};
use gridfall_input::plural;
use gridfall_input::quoting::{excerpt, visible};

use super::{Entry, Outcome};
use crate::console::{BAD, GOOD};

pub fn of(grading: Grading<'_>, entry: &Entry, tests: &[&str]) -> String {
    let (name, judge) = (&entry.solution.name, grading.judge);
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
    let failures =
        Vec::from_iter(results().filter_map(|(test, it)| Some((way(it)?, test, &it.reason))));
    let mut text = String::new();
    for (index, (way, test, reason)) in failures.iter().enumerate() {
        if failures[..index].iter().all(|earlier| earlier.0 != *way) {
            text += &format!("{BAD}{:3}{BAD:#}  {test}: {}\n", way.0, visible(reason));
            let alike = Vec::from_iter(
                failures[index + 1..].iter().filter(|it| it.0 == *way).map(|it| &*it.1),
            );
            if !alike.is_empty() {
                let (count, more) =
                    (plural(alike.len(), "more test"), if alike.len() > 3 { ", …" } else { "" });
                text += &format!(
                    "     {count} like that: {}{more}\n",
                    alike[..alike.len().min(3)].join(", ")
                );
            }
        }
    }
    let passed = results().count() - failures.len();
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
    let (style, verdict) = (if failures.is_empty() { GOOD } else { BAD }, entry.verdict());
    text + &format!(
        "{style}{verdict}{style:#}: {name} passes {passed} of {} tests, and scores {} of 100 on {}.\n",
        tests.len(),
        grade.score(),
        judge.name
    )
}

/// What failures have in common if they differ only in a count or a cell: the verdict, the words of
/// the reason, and the line of the source.
fn way(result: &TestResult) -> Option<(&'static str, String, &str)> {
    let (words, line) = result.reason.split_once(", at line ").unwrap_or((&result.reason, ""));
    let words = match result.failure.as_ref()? {
        Failure::Rejected(Verdict::WrongAnswer(_)) => String::new(),
        _ => words.trim_end_matches('s').replace(|it: char| it.is_ascii_digit(), ""),
    };
    Some((result.failure.as_ref()?.code(), words, line))
}
