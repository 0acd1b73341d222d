use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use gridfall_harness::{Group, Judge};
use gridfall_input::ReadError;
use gridfall_replay::Story;

use super::{KATTIS_ACCEPTED, KATTIS_REJECTED};
use crate::console::note;
use crate::input::{self, Source};
use crate::output;
use crate::problems::{Target, Tool};

/// testlib's exit code for a failed validation.
const NOT_LEGAL: u8 = 3;
/// What setters call the tests that score nothing.
const UNSCORED: [&str; 4] = ["", "0", "sample", "samples"];

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    pub target: Target,
    /// The input files, or - for stdin [default: stdin]
    #[arg(value_name = "INPUT", allow_negative_numbers = true)]
    inputs: Vec<PathBuf>,
    /// Also check the constraints of this scored group, given by its name or its number from 1
    #[arg(long, value_name = "NAME")]
    group: Option<String>,
    /// Taken as testlib takes it. It does not change the result
    #[arg(long, value_name = "NAME")]
    testset: Option<String>,
    /// Write here which of the limits on the size the inputs reach
    #[arg(long = "testOverviewLogFileName", value_name = "FILE")]
    overview: Option<PathBuf>,
    /// Taken as testlib takes it. An input is one case, so there is nothing to mark
    #[arg(long = "testMarkupFileName", value_name = "FILE")]
    markup: Option<PathBuf>,
    /// Taken as testlib takes it. An input is one case, so there is nothing to cut out
    #[arg(long = "testCase", value_name = "N")]
    case: Option<u32>,
    /// Taken as testlib takes it. It is not written
    #[arg(long = "testCaseFileName", value_name = "FILE")]
    case_file: Option<PathBuf>,
    /// Use Kattis's exit codes, and ignore extra words that name no file
    #[arg(long)]
    kattis: bool,
}

impl Tool for Options {
    fn run<P: Story>(&self, judge: &'static Judge) -> Result<u8> {
        let group = self.group(judge)?;
        let files =
            self.inputs.iter().filter(|path| !self.kattis || (path.exists() && !path.is_dir()));
        let mut files = Vec::from_iter(files.map(|path| Some(path.as_path())));
        files.extend(files.is_empty().then_some(None::<&Path>));
        input::ensure_stdin_is_read_once(&files)?;
        output::ensure_spares(self.overview.as_deref(), &files)?;
        output::ensure_fit_for_report(self.overview.as_deref(), &["\"rows\":"])?;

        let rules = group
            .map_or(judge.name.into(), |group| format!("group {} of {}", group.name, judge.name));
        let (mut sizes, mut has_failed) = (Vec::new(), false);
        for &file in &files {
            let checked =
                Source::open(file).and_then(|Source { name, stream }| {
                    match P::validate(stream, judge, group) {
                        Ok(input) => {
                            sizes.push(P::size(&input));
                            Ok(format!("{name} is legal for {rules}"))
                        }
                        Err(ReadError::Io(error)) => Err(error).context(name),
                        Err(illegal) => Ok(format!("{name} is not legal for {rules}: {illegal}")),
                    }
                });
            has_failed |= checked.is_err();
            note(checked.unwrap_or_else(|error| format!("error: {error:#}")));
        }
        if let Some(file) = &self.overview {
            let max_side = group.and_then(|group| group.max_side).unwrap_or(judge.limits.max_side);
            output::write(Some(file), |out| out.write_all(overview(&sizes, max_side).as_bytes()))?;
        }
        Ok(match (sizes.len() == files.len(), self.kattis) {
            _ if has_failed => crate::TROUBLE,
            (true, true) => KATTIS_ACCEPTED,
            (false, true) => KATTIS_REJECTED,
            (true, false) => 0,
            (false, false) => NOT_LEGAL,
        })
    }
}

impl Options {
    /// On a judge with no scored groups, a group adds no constraint.
    fn group(&self, judge: &Judge) -> Result<Option<&'static Group>> {
        let Some(name) = self
            .group
            .as_deref()
            .filter(|name| !UNSCORED.contains(name) && !judge.groups.is_empty())
        else {
            return Ok(None);
        };
        let by_number = || judge.groups.get(name.parse::<usize>().ok()?.checked_sub(1)?);
        let names = Vec::from_iter(judge.groups.iter().map(|group| group.name)).join(", ");
        judge
            .group(name)
            .or_else(by_number)
            .map(Some)
            .with_context(|| format!("{} has no group {name:?}: choose from {names}", judge.name))
    }
}

fn overview(sizes: &[(usize, usize)], max_side: usize) -> String {
    let line = |name: &str, side: fn(&(usize, usize)) -> usize| {
        let hit =
            |bound, word| if sizes.iter().any(|size| side(size) == bound) { word } else { "" };
        format!("\"{name}\":{}{}\n", hit(1, " min-value-hit"), hit(max_side, " max-value-hit"))
    };
    line("rows", |size| size.0) + &line("columns", |size| size.1)
}
