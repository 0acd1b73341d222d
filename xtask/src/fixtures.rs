use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use rayon::prelude::*;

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

/// Each input, with the name of its folder, which is its problem.
fn find(folder: &Path) -> Result<Vec<(OsString, PathBuf)>> {
    let mut cases = Vec::new();
    for problem in fs::read_dir(folder)?.flatten().filter(|entry| entry.path().is_dir()) {
        let paths = fs::read_dir(problem.path())?.flatten().map(|entry| entry.path());
        let inputs = paths.filter(|path| path.extension().is_some_and(|ending| ending == "in"));
        cases.extend(inputs.map(|input| (problem.file_name(), input)));
    }
    cases.sort();
    Ok(cases)
}

/// Given the expected file as the jury's answer, `check` judges both it and the solver's output.
fn test(gridfall: &Path, problem: &OsStr, input: &Path) -> Result<()> {
    let output = tempfile::NamedTempFile::new()?;
    succeed(Command::new(gridfall).arg(problem).arg(input).stdout(output.reopen()?))?;
    let files = [input, output.path(), &input.with_extension("out")];
    succeed(Command::new(gridfall).arg("check").arg(problem).args(files))
}

fn succeed(command: &mut Command) -> Result<()> {
    let run = command.output()?;
    let message = String::from_utf8_lossy(&run.stderr);
    ensure!(run.status.success(), "{}: {}", run.status, message.trim());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_with_no_cases_fails() {
        assert!(run(tempfile::tempdir().unwrap().path()).is_err());
    }
}
