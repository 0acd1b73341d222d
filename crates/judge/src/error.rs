use std::io;
use std::path::{Path, PathBuf};

use gridfall_problem::Undecided;

/// Why the work could not be done. A program that fails its tests is no error.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The program could not be started.
    #[error("cannot run {command:?}: {reason}")]
    CannotRun {
        /// Its name as given.
        command: String,
        /// The system's reason.
        reason: String,
    },
    /// A file or folder failed.
    #[error("{}: {cause}", path.display())]
    File {
        /// Which one.
        path: PathBuf,
        /// How.
        cause: io::Error,
    },
    /// The helper process or a thread failed.
    #[error("cannot manage the program's runs: {0}")]
    Launcher(#[from] io::Error),
    /// A pack would mix with other files.
    #[error("{} is not empty: a pack needs a new or empty folder", .0.display())]
    NotEmpty(PathBuf),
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

/// For `map_err`: names the file that an error is about.
pub(crate) fn at(path: &Path) -> impl Fn(io::Error) -> Error {
    move |cause| Error::File { path: path.into(), cause }
}
