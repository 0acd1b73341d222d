use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;

const PROBLEMS: [&str; 3] = ["gravity", "mineral", "sgu125"];

pub fn run(folder: &Path) -> Result<()> {
    let cases = find(folder)?;
    ensure!(!cases.is_empty(), "no cases in {}: expected <problem>/<name>.in", folder.display());
    let gridfall = crate::build::gridfall()?;
    let results: Vec<_> =
        cases.par_iter().map(|(problem, input)| test(&gridfall, problem, input)).collect();
    let mut failed = 0;
    for ((_, input), result) in cases.iter().zip(results) {
        if let Err(error) = result {
            failed += 1;
            println!("FAILED {}: {error:#}", input.display());
        }
    }
    println!("{} passed, {failed} failed", cases.len() - failed);
    ensure!(failed == 0, "some cases failed");
    Ok(())
}

fn find(folder: &Path) -> Result<Vec<(&'static str, PathBuf)>> {
    let mut cases = Vec::new();
    for problem in PROBLEMS.into_iter().filter(|problem| folder.join(problem).is_dir()) {
        for entry in fs::read_dir(folder.join(problem))? {
            let path = entry?.path();
            if path.extension().is_some_and(|extension| extension == "in") {
                cases.push((problem, path));
            }
        }
    }
    cases.sort();
    Ok(cases)
}

fn test(gridfall: &Path, problem: &str, input: &Path) -> Result<()> {
    let answer = input.with_extension("out");
    let expected = fs::read_to_string(&answer).with_context(|| answer.display().to_string())?;
    let actual = succeed(Command::new(gridfall).arg(problem).arg(input))?;
    if problem != "sgu125" {
        return compare(&expected, &actual);
    }
    // Many grids are right, so the checker judges both this one and the expected one.
    let output = tempfile::NamedTempFile::new()?;
    fs::write(&output, actual)?;
    succeed(Command::new(gridfall).args(["check", problem]).args([input, output.path(), &answer]))
        .map(drop)
}

fn succeed(command: &mut Command) -> Result<String> {
    let run = command.output()?;
    ensure!(
        run.status.success(),
        "{}: {}",
        run.status,
        String::from_utf8_lossy(&run.stderr).trim()
    );
    Ok(String::from_utf8(run.stdout)?)
}

fn compare(expected: &str, actual: &str) -> Result<()> {
    let (expected, actual) = (expected.trim_end().lines(), actual.lines());
    for (row, (expected, actual)) in
        (1..).zip(expected.clone().map(str::trim_end).zip(actual.clone()))
    {
        if expected != actual {
            let col = expected.chars().zip(actual.chars()).take_while(|(a, b)| a == b).count();
            let cell =
                |line: &str| line.chars().nth(col).map_or("nothing".into(), |at| format!("{at:?}"));
            bail!(
                "row {row}, column {}: found {}, expected {}",
                col + 1,
                cell(actual),
                cell(expected)
            );
        }
    }
    let (expected, actual) = (expected.count(), actual.count());
    ensure!(expected == actual, "found {actual} rows, expected {expected}");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_differing_cell_is_named() {
        let message = |actual| compare("..\r\n#.\r\n", actual).map_err(|error| error.to_string());
        assert_eq!(message("..\n#.\n"), Ok(()));
        assert_eq!(message("..\n##\n"), Err("row 2, column 2: found '#', expected '.'".into()));
        assert_eq!(message("..\n"), Err("found 1 rows, expected 2".into()));
    }

    #[test]
    fn a_folder_with_no_cases_fails() {
        assert!(run(tempfile::tempdir().unwrap().path()).is_err());
    }
}
