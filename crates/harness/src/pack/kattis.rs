//! The rest of a Kattis package: its configuration, a statement, and validators that call gridfall.

use std::path::Path;

use gridfall_input::Limits;
use gridfall_runner::at;

use super::create_text;
use crate::{Error, Judge, Problem};

pub fn write_package<P: Problem>(
    folder: &Path,
    judge: &Judge,
    gridfall: &Path,
) -> Result<(), Error> {
    let problem = P::NAME;
    let scoring = if judge.groups.is_empty() {
        "pass-fail"
    } else {
        "scoring\ngrading:\n  show_test_data_groups: true"
    };
    let (title, memory) = (judge.title, judge.memory >> 20);
    let config = format!(
        "name: \"{title}\"\ntype: {scoring}\nvalidation: custom\nlimits:\n  memory: {memory}\n"
    );
    create_text(&folder.join("problem.yaml"), &config)?;
    let Limits { max_side, max_cells, max_count } = judge.limits;
    let mut limits: String = judge.promises.iter().map(|it| format!("{}\n", it.0)).collect();
    limits +=
        &format!("Each side is from 1 to {max_side}, and there are at most {max_cells} cells.");
    let rules =
        P::STATEMENT.replace("%LIMITS", &limits).replace("%MAX_COUNT", &max_count.to_string());
    let statement = format!("\\problemname{{{title}}}\n\n{rules}");
    create_text(&folder.join("problem_statement/problem.en.tex"), &statement)?;
    if !judge.groups.is_empty() {
        write_scoring(&folder.join("data"), judge)?;
    }
    let validate = format!("validate {problem} --judge {} --kattis", judge.name);
    write_validator(&folder.join("input_validators/gridfall"), gridfall, &validate)?;
    let check = format!("check {problem} --kattis \"$1\" \"$2\" \"$3\"");
    write_validator(&folder.join("output_validators/gridfall"), gridfall, &check)
}

/// A group scores its points when all of its tests pass, and the groups add up.
fn write_scoring(data: &Path, judge: &Judge) -> Result<(), Error> {
    let write =
        |group: &str, text: String| create_text(&data.join(group).join("testdata.yaml"), &text);
    let total: u32 = judge.groups.iter().map(|group| group.points).sum();
    let sum = |flags| format!("on_reject: continue\nrange: 0 {total}\ngrader_flags: {flags}\n");
    let all_or_nothing = |points| {
        format!("on_reject: break\naccept_score: {points}\nrange: 0 {points}\ngrader_flags: min\n")
    };
    write("", sum("ignore_sample"))?;
    write("sample", all_or_nothing(0))?;
    write("secret", sum("first_error accept_if_any_accepted"))?;
    for group in judge.groups {
        write(&format!("secret/{}", group.name), all_or_nothing(group.points))?;
    }
    Ok(())
}

/// A program in Kattis's sense: a folder with a `build` and a `run` script.
fn write_validator(folder: &Path, gridfall: &Path, arguments: &str) -> Result<(), Error> {
    let run = format!(
        "# Any gridfall on PATH serves, or else the one that wrote this package.\n\
         gridfall=$(command -v gridfall) || gridfall={}\nexec \"$gridfall\" {arguments}\n",
        shell_words::quote(&gridfall.to_string_lossy())
    );
    for (name, body) in [("build", "# There is nothing to build.\n"), ("run", &run)] {
        let script = folder.join(name);
        create_text(&script, &format!("#!/bin/sh\n{body}"))?;
        gridfall_runner::make_executable(&script).map_err(at(&script))?;
    }
    Ok(())
}
