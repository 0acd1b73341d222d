//! Where text comes from.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result};
use gridfall_problem::{Problem, Reader};

use crate::console::note;

/// A file or stdin, with the name that messages call it.
pub struct Source {
    pub name: String,
    pub stream: Box<dyn Read>,
}

impl Source {
    /// No path, or `-`, is stdin.
    pub fn open(path: Option<&Path>) -> Result<Self> {
        if let Some(path) = path.filter(|&path| path != "-") {
            let name = path.display().to_string();
            let file = File::open(path).with_context(|| name.clone())?;
            return Ok(Self { name, stream: Box::new(file) });
        }
        if io::stdin().is_terminal() {
            note("Type or paste the input, then end it with Ctrl-D (Ctrl-Z and Enter on Windows).");
        }
        Ok(Self {
            name: "stdin".into(),
            stream: Box::new(gridfall_platform::raw_stdin().context("stdin")?),
        })
    }
}

pub fn read<P: Problem>(path: Option<&Path>) -> Result<P::Input> {
    let Source { name, stream } = Source::open(path)?;
    P::read(Reader::new(stream)).context(name)
}
