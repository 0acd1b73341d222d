//! What to know about a solution beside its verdict.

use gridfall_harness::{Failure, Grade, Grading};
use gridfall_runner::Program;

use crate::remarks;

pub fn of(
    grading: Grading<'_>,
    problem: &str,
    program: &Program,
    grade: &Grade,
    tests: &[&str],
) -> Vec<String> {
    let mut cautions = Vec::from_iter(remarks::needed_edits(program));
    if let Some((detour, apart)) = grade.detour.as_deref() {
        let rest = match apart.first_failure() {
            None => "Apart from that, its answers are right.".into(),
            Some((test, failure)) => {
                format!("Apart from that, it gets {} on {}.", failure.code(), tests[test])
            }
        };
        cautions.push(format!("{} {rest}", remarks::wrong_files(grading.judge, problem, detour)));
        return cautions;
    }
    let results =
        || tests.iter().zip(&grade.results).flat_map(|(test, it)| Some((test, it.as_ref()?)));
    if let Some((test, result)) = results().filter(|it| it.1.is_close).max_by_key(|it| it.1.time) {
        cautions.push(format!(
            "It takes {:.3} s on {test}, within a fifth of the limit of {} s. The judge may decide otherwise.",
            result.time.as_secs_f64(),
            grading.allowed(program).time.as_secs_f64()
        ));
    }
    if let Some((test, Failure::Timeout(..))) = grade.first_failure() {
        let was_busy = grade.results[test].as_ref().is_some_and(|it| it.was_busy);
        cautions.extend(was_busy.then(|| {
            "The machine was busy, which can double a program's time. Grade it again when it is quiet.".into()
        }));
        cautions.extend(remarks::faster_python(grading.judge, program));
    }
    cautions
}
