use std::io;
use std::path::{Path, PathBuf};

/// Why a program could not be run. A program that fails is no error.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The program with this name could not be started, for this reason.
    #[error("cannot run {0:?}: {1}")]
    CannotRun(String, String),
    /// A file or folder failed.
    #[error("{}: {}", .0.display(), .1)]
    File(PathBuf, io::Error),
    /// This folder for temporary files has too little room, so a failure may not be the program's.
    #[error("the temporary folder {} has no room for the program's files: {}", .0.display(), .1)]
    NoRoom(PathBuf, io::Error),
    /// The launcher failed.
    #[error("cannot manage the program's runs: {0}")]
    Launcher(#[from] io::Error),
}

/// For `map_err`: names the file that an error is about.
pub fn at(path: &Path) -> impl Fn(io::Error) -> Error {
    move |cause| Error::File(path.into(), cause)
}
