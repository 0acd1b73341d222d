//! Writing a problem's named tests in the layout of a judge or a tool.

mod kattis;

use std::fmt::Write as _;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use gridfall_runner::at;
use rayon::prelude::*;

use crate::{Case, Error, Judge, Problem};

/// The layout of a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// NAME.in and NAME.out
    Oj,
    /// 01 and 01.a
    Polygon,
    /// grader_test1.in and grader_test1.ok
    Infoarena,
    /// A legacy problem package, with validators that call gridfall
    Kattis,
}

/// Writes the tests for `judge` into a new or empty `folder`, and returns their number.
///
/// A Kattis package calls the executable `gridfall` where there is none on its `PATH`.
///
/// # Errors
/// If the folder is not empty, or a file cannot be written.
pub fn pack<P: Problem>(
    folder: &Path,
    judge: &'static Judge,
    format: Format,
    seed: u64,
    gridfall: &Path,
) -> Result<usize, Error> {
    fs::create_dir_all(folder).map_err(at(folder))?;
    if fs::read_dir(folder).map_err(at(folder))?.next().is_some() {
        return Err(Error::NotEmpty(folder.into()));
    }
    let cases = P::suite(judge);
    cases.par_iter().enumerate().try_for_each(|(index, case)| {
        let input = (case.build)(seed.rotate_left(32) ^ index as u64);
        let answer = P::solve(&input)?;
        let [input_file, answer_file] = file_names(format, index + 1, case);
        create(&folder.join(input_file), |out| P::write_input(&input, out))?;
        create(&folder.join(answer_file), |out| P::write_answer(&answer, out))
    })?;
    match format {
        // Its names say it all, and `oj` refuses a folder with any other file.
        Format::Oj => {}
        Format::Polygon | Format::Infoarena => {
            create_text(&folder.join("cases.tsv"), &list(&cases))?
        }
        Format::Kattis => kattis::write_package::<P>(folder, judge, gridfall)?,
    }
    Ok(cases.len())
}

/// A case's input file and answer file.
fn file_names<Input>(format: Format, number: usize, case: &Case<Input>) -> [PathBuf; 2] {
    let pair =
        |stem: String, endings: [&str; 2]| endings.map(|ending| format!("{stem}{ending}").into());
    let name = &case.name;
    let group =
        |separator| case.group.map_or(String::new(), |group| format!("{}{separator}", group.name));
    match format {
        Format::Oj => pair(format!("{number:02}-{}{name}", group('-')), [".in", ".out"]),
        Format::Polygon => pair(format!("{number:02}"), ["", ".a"]),
        Format::Infoarena => pair(format!("grader_test{number}"), [".in", ".ok"]),
        Format::Kattis => {
            let folder =
                if case.sample { "sample/".into() } else { format!("secret/{}", group('/')) };
            pair(format!("data/{folder}{number:02}-{name}"), [".in", ".ans"])
        }
    }
}

/// What each numbered test is, and its scored group.
fn list<Input>(cases: &[Case<Input>]) -> String {
    let mut table = String::from("test\tname\tgroup\tgroup points\n");
    for (number, case) in (1..).zip(cases) {
        let group =
            case.group.map_or("\t".into(), |group| format!("{}\t{}", group.name, group.points));
        let _ = writeln!(table, "{number}\t{}\t{group}", case.name);
    }
    table
}

fn create(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Error> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    Ok(folder.and_then(|()| write(&mut File::create_new(path)?)).map_err(at(path))?)
}

fn create_text(path: &Path, text: &str) -> Result<(), Error> {
    create(path, |out| out.write_all(text.as_bytes()))
}
