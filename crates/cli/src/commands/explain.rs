use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use gridfall_harness::Judge;
use gridfall_replay::{Attempt, Replay, Story};

use crate::console::{self, note, show};
use crate::input::{self, Source};
use crate::output;
use crate::problems::{Target, Tool};
use crate::shell::quote;
use crate::streams::is_stdin;

/// A trace takes up to 50 bytes a cell, and a browser several more to draw it.
const MAX_CELLS: usize = 1 << 25;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    pub target: Target,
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
    fn run<P: Story>(&self, judge: &'static Judge) -> Result<u8> {
        let actual = self.actual.as_deref().map(Some);
        let sources = Vec::from_iter([self.input.as_deref()].into_iter().chain(actual));
        input::ensure_stdin_is_read_once(&sources)?;
        output::ensure_spares(self.html.as_deref(), &sources)?;
        let input = input::read::<P>(self.input.as_deref())?;
        let (rows, cols) = P::size(&input);
        ensure!(
            rows * cols <= MAX_CELLS,
            "explain takes at most {MAX_CELLS} cells, not {rows}×{cols}"
        );
        let output = self.actual.as_ref().map(|path| read_output(path, rows * cols)).transpose()?;
        let file = self.input.as_deref().filter(|&path| !is_stdin(Some(path)));
        let input_file = Some(file.map_or("INPUT_FILE".into(), quote));
        let attempt =
            output.as_ref().map(|output| Attempt { input_file, ..Attempt::new(judge, output) });
        let replay = Replay::<P>::new(&input, attempt)?;
        match &self.html {
            None => show(&replay.story(console::width()))?,
            Some(path) => {
                let page = replay.page();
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
