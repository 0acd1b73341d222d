//! Where text comes from.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use gridfall_harness::Problem;
use gridfall_input::Reader;

use crate::console::note;
use crate::streams::{is_stdin, unbuffered};

/// A file or stdin, with the name that messages call it.
pub struct Source {
    pub name: String,
    pub stream: Box<dyn Read>,
}

impl Source {
    /// No path, or `-`, is stdin.
    pub fn open(path: Option<&Path>) -> Result<Self> {
        if let Some(path) = path.filter(|_| !is_stdin(path)) {
            let name = path.display().to_string();
            let file = File::open(path).with_context(|| name.clone())?;
            return Ok(Self { name, stream: Box::new(file) });
        }
        if io::stdin().is_terminal() {
            note("Type or paste the input, then end it with Ctrl-D (Ctrl-Z and Enter on Windows).");
        }
        Ok(Self {
            name: "stdin".into(),
            stream: Box::new(unbuffered(io::stdin()).context("stdin")?),
        })
    }
}

pub fn ensure_stdin_is_read_once(paths: &[Option<&Path>]) -> Result<()> {
    ensure!(
        paths.iter().filter(|&&path| is_stdin(path)).count() <= 1,
        "only one file can be stdin"
    );
    Ok(())
}

pub fn read<P: Problem>(path: Option<&Path>) -> Result<P::Input> {
    let Source { name, stream } = Source::open(path)?;
    P::read(Reader::new(stream)).context(name)
}
