//! The rest of a Kattis package. A judge's host has no gridfall, and judging needs none. Only the
//! input validator, which the setter runs, calls it.

use gridfall_input::Limits;
use gridfall_runner::{at, make_executable};

use super::draft::Draft;
use crate::{Error, Judge, Problem};

pub fn write_package<P: Problem>(draft: &Draft<'_>, judge: &Judge) -> Result<(), Error> {
    let scoring = if judge.groups.is_empty() {
        "pass-fail"
    } else {
        "scoring\ngrading:\n  show_test_data_groups: true"
    };
    // The default validator compares words, and ignores case unless it is told not to.
    let validation =
        if P::CHECKER.is_some() { "custom" } else { "default\nvalidator_flags: case_sensitive" };
    let (title, memory) = (judge.title, (judge.memory >> 20).max(LEAST_MEGABYTES));
    let config = format!(
        "name: \"{title}\"\ntype: {scoring}\nvalidation: {validation}\nlimits:\n  memory: {memory}\n"
    );
    draft.create_text("problem.yaml", &config)?;
    // The legacy format has no field for the time limit. DOMjudge reads this file.
    draft.create_text(".timelimit", &format!("{}\n", judge.time.as_secs_f64()))?;
    draft.create_text("problem_statement/problem.en.tex", &statement::<P>(judge))?;
    draft.create_text(format!("submissions/accepted/{}.rs", P::NAME), P::PLAIN_SOLUTION)?;
    if let Some(checker) = P::CHECKER {
        draft.create_text("output_validators/checker/checker.cpp", checker)?;
    }
    if !judge.groups.is_empty() {
        write_scoring(draft, judge)?;
    }

    let validate =
        format!("exec gridfall validate {} --judge {} --kattis \"$@\"", P::NAME, judge.name);
    for (name, line) in [("build", "# There is nothing to build."), ("run", &validate)] {
        let script = format!("input_validators/gridfall/{name}");
        draft.create_text(&script, &format!("#!/bin/sh\n{line}\n"))?;
        make_executable(&draft.path(&script)).map_err(at(script.as_ref()))?;
    }
    Ok(())
}

/// Kattis's tools limit the address space, in which no program starts with only a few megabytes.
const LEAST_MEGABYTES: u64 = 64;

fn statement<P: Problem>(judge: &Judge) -> String {
    let Limits { max_side, max_cells, max_count } = judge.limits;
    let mut limits: String = judge.promises.iter().map(|it| format!("{}\n", it.0)).collect();
    limits +=
        &format!("Each side is from 1 to {max_side}, and there are at most {max_cells} cells.");
    let rules =
        P::STATEMENT.replace("%LIMITS", &limits).replace("%MAX_COUNT", &max_count.to_string());
    format!("\\problemname{{{}}}\n\n{rules}", judge.title)
}

/// A group scores its points when all of its tests pass, and the groups add up.
fn write_scoring(draft: &Draft<'_>, judge: &Judge) -> Result<(), Error> {
    let write =
        |folder: &str, text: String| draft.create_text(format!("{folder}/testdata.yaml"), &text);
    let total: u32 = judge.groups.iter().map(|group| group.points).sum();
    let sum = |flags| format!("on_reject: continue\nrange: 0 {total}\ngrader_flags: {flags}\n");
    let all_or_nothing = |points| {
        format!("on_reject: break\naccept_score: {points}\nrange: 0 {points}\ngrader_flags: min\n")
    };
    write("data", sum("ignore_sample"))?;
    write("data/sample", all_or_nothing(0))?;
    write("data/secret", sum("first_error accept_if_any_accepted"))?;
    for group in judge.groups {
        let validate = format!("input_validator_flags: --group {}\n", group.name);
        write(&format!("data/secret/{}", group.name), all_or_nothing(group.points) + &validate)?;
    }
    Ok(())
}
