//! What one failed run shows by itself.

use gridfall_input::plural;
use gridfall_runner::{Program, exception};

use crate::trial::Tester;
use crate::{Clue, Error, Failed, Failure, Problem, Verdict};

/// One short line on why `program` failed.
pub fn reason<P: Problem>(
    tester: &Tester<'_>,
    program: &Program,
    failed: &Failed<P>,
) -> Result<String, Error> {
    let stderr = String::from_utf8_lossy(&failed.run.stderr);
    Ok(match (right_but_for(tester, failed)?, &failed.failure) {
        (Some(Clue::ExtraLines(count)), _) => format!("prints {}", plural(count, "extra line")),
        (Some(Clue::ExtraBlanks), _) => "prints blanks between the cells".into(),
        (_, Failure::Crash(_)) if let Some(exception) = exception(&stderr) => {
            let line =
                program.own_lines(&stderr).first().map(|it| format!(", at line {}", it.number));
            format!(
                "crash: {}{}",
                String::from_iter(exception.chars().take(100)),
                line.unwrap_or_default()
            )
        }
        (Some(_), Failure::Crash(status)) => {
            format!("prints the right answer, but ends with {status}")
        }
        (_, Failure::Rejected(_)) if failed.output().trim_ascii().is_empty() => {
            "prints nothing".into()
        }
        (_, failure) => failure.to_string(),
    })
}

/// The one flaw of an output that is right in all else.
pub fn right_but_for<P: Problem>(
    tester: &Tester<'_>,
    failed: &Failed<P>,
) -> Result<Option<Clue>, Error> {
    let test = &failed.test;
    let is_right =
        |output: &str| tester.verdict(test, output.as_bytes()).map(|it| it == Verdict::Accepted);
    let (output, expected) =
        (String::from_utf8_lossy(failed.output()), String::from_utf8_lossy(&test.expected));
    match failed.failure {
        Failure::Crash(_) => return Ok(is_right(&output)?.then_some(Clue::RightOutput)),
        Failure::Rejected(Verdict::WrongFormat(_)) => {}
        _ => return Ok(None),
    }
    if is_right(&output.replace([' ', '\t'], ""))? {
        return Ok(Some(Clue::ExtraBlanks));
    }
    let lines: Vec<_> = output.trim_end().lines().map(str::trim_end).collect();
    let Some(extra @ 1..) = lines.len().checked_sub(expected.lines().count()) else {
        return Ok(None);
    };
    let mut rest = lines.iter();
    let mut is_among = expected.lines().all(|wanted| rest.any(|line| *line == wanted));
    // Where several answers are right, look for one at the start or at the end.
    for part in [&lines[extra..], &lines[..lines.len() - extra]] {
        is_among = is_among || is_right(&part.join("\n"))?;
    }
    Ok(is_among.then_some(Clue::ExtraLines(extra)))
}
