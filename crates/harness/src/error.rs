use std::io;
use std::path::PathBuf;

/// A solver gave up, with this message.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Undecided(pub String);

/// Why the work could not be done. A program that fails its tests is no error.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A program could not be run, or a file failed.
    #[error(transparent)]
    Run(#[from] gridfall_runner::Error),
    /// This machine cannot give the judge's verdict, for this reason.
    #[error("{0}")]
    Machine(String),
    /// An output could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// A pack would mix with other files.
    #[error("{} is not empty: a pack needs a new or empty folder", .0.display())]
    NotEmpty(PathBuf),
    /// A folder of tests holds none.
    #[error("{} holds no input: expected files such as NAME.in or NAME.txt", .0.display())]
    NoInputs(PathBuf),
    /// The problem has too many inputs to run them all.
    #[error("{0} has too many inputs to run every one")]
    TooManyInputs(&'static str),
    /// The solver found no answer to compare with.
    #[error(transparent)]
    Undecided(#[from] Undecided),
    /// The caller asked to stop.
    #[error("interrupted")]
    Interrupted,
}

impl Undecided {
    /// From the solver's own error.
    pub fn new(error: impl std::error::Error) -> Self {
        Self(error.to_string())
    }
}
