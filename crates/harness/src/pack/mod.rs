//! Writing a problem's named tests in the layout of a judge or a tool.

mod draft;
mod kattis;

use std::fmt::Write as _;
use std::path::{Path, PathBuf};

use self::draft::Draft;
use crate::{Case, Error, Host, Judge, Problem};

/// The layout of a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// NAME.in and NAME.out
    Oj,
    /// 01 and 01.a
    Polygon,
    /// grader_test1.in and grader_test1.ok
    Infoarena,
    /// A legacy problem package
    Kattis,
}

/// Writes the tests for `judge` into a new or empty `folder`, and returns their number.
///
/// The pack is written under another name first, so `folder` ends up whole or as it was.
///
/// # Errors
/// If the folder is not empty, a file cannot be written, or the work is interrupted.
pub fn pack<P: Problem>(
    host: &Host,
    folder: &Path,
    judge: &'static Judge,
    format: Format,
    seed: u64,
) -> Result<usize, Error> {
    let draft = Draft::for_folder(folder)?;
    let cases = P::suite(judge);
    let written = host.map(cases.len(), |index| {
        let input = cases[index].input(index, seed);
        let answer = P::solve(&input)?;
        let [input_file, answer_file] = file_names(format, index, &cases[index]);
        draft.create(input_file, |out| P::write_input(&input, out))?;
        draft.create(answer_file, |out| P::write_answer(&answer, out))
    })?;
    match format {
        // Its names say it all, and `oj` refuses a folder with any other file.
        Format::Oj => {}
        Format::Polygon | Format::Infoarena => draft.create_text("cases.tsv", &list(&cases))?,
        Format::Kattis => kattis::write_package::<P>(&draft, judge)?,
    }
    host.ensure_not_interrupted()?;
    draft.finish().map(|()| written.len())
}

/// The numbers of each scored group's tests as infoarena's form takes them, such as `1-22;23`.
#[must_use]
pub fn group_ranges<P: Problem>(judge: &'static Judge) -> String {
    let numbered = Vec::from_iter(P::suite(judge).iter().map(|case| case.group).zip(1..));
    // With no scored groups, all tests are one group.
    let ranges = numbered.chunk_by(|one, other| one.0 == other.0).map(|group| match group {
        [(_, first), .., (_, last)] => format!("{first}-{last}"),
        _ => group[0].1.to_string(),
    });
    Vec::from_iter(ranges).join(";")
}

/// A case's input file and answer file.
fn file_names<Input>(format: Format, index: usize, case: &Case<Input>) -> [PathBuf; 2] {
    let pair =
        |stem: String, endings: [&str; 2]| endings.map(|ending| format!("{stem}{ending}").into());
    let (number, name) = (index + 1, &case.name);
    let group = case.group.map_or(String::new(), |group| format!("{}/", group.name));
    match format {
        Format::Oj => pair(case.file_stem(index), [".in", ".out"]),
        Format::Polygon => pair(format!("{number:02}"), ["", ".a"]),
        Format::Infoarena => pair(format!("grader_test{number}"), [".in", ".ok"]),
        Format::Kattis => {
            let folder = if case.sample { "sample/".into() } else { format!("secret/{group}") };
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
