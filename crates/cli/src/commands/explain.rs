use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use gridfall_harness::check;
use gridfall_replay::{Attempt, Replay, Story};

use crate::console::{self, note, show};
use crate::input::{self, Source};
use crate::output;
use crate::problems::{ProblemName, Tool};

/// A trace takes up to 50 bytes a cell, and a browser several more to draw it.
const MAX_CELLS: usize = 1 << 25;

#[derive(Args)]
pub struct Options {
    /// The problem
    pub problem: ProblemName,
    /// The input file, or - for stdin [default: stdin]
    input: Option<PathBuf>,
    /// Your program's output, to set beside the right one
    #[arg(long, value_name = "FILE")]
    actual: Option<PathBuf>,
    /// Write one self-contained page that plays the story
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

impl Tool for Options {
    fn run<P: Story>(self) -> Result<u8> {
        let sources =
            || [self.input.as_deref()].into_iter().chain(self.actual.as_deref().map(Some));
        input::ensure_stdin_is_read_once(sources())?;
        if let Some(page) = self.html.as_ref().and_then(|path| path.canonicalize().ok()) {
            let is_source =
                sources().flatten().any(|path| path.canonicalize().is_ok_and(|path| path == page));
            ensure!(!is_source, "the page would replace {}, which it is made from", page.display());
        }
        let input = input::read::<P>(self.input.as_deref())?;
        let (rows, cols) = P::size(&input);
        ensure!(
            rows * cols <= MAX_CELLS,
            "explain takes at most {MAX_CELLS} cells, not {rows}×{cols}"
        );
        let output = self.actual.map(|path| read_output(&path, rows * cols)).transpose()?;
        let replay = Replay::<P>::new(&input)?;
        let verdict =
            output.as_ref().map(|output| check::<P>(&input, &mut None, &output[..])).transpose()?;
        let attempt = output.as_ref().zip(verdict.as_ref());
        let attempt = attempt.map(|(output, verdict)| Attempt { output, verdict, mishap: None });
        match &self.html {
            None => show(&replay.story(attempt, console::width()))?,
            Some(path) => {
                let page = replay.page(attempt);
                output::write(Some(path), |out| out.write_all(page.as_bytes()))?;
                note(format_args!("Wrote {}.", path.display()));
            }
        }
        Ok(0)
    }
}

/// Reads well past the length of any right output, but not for ever.
fn read_output(path: &Path, cells: usize) -> Result<Vec<u8>> {
    let (Source { name, stream }, mut output) = (Source::open(Some(path))?, Vec::new());
    stream.take(8 * cells as u64 + (4 << 20)).read_to_end(&mut output).context(name)?;
    Ok(output)
}
