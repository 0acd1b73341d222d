//! Runs a program on one input at a time, under limits.
//!
//! A child's peak memory starts at its parent's, so each [`Runner`] keeps a small launcher process
//! that does the spawning. The launcher also ends the program and removes its files when this
//! process goes away, however that happens.
//!
//! A launcher is any executable whose `main` begins with [`serve_if_launcher`], as `gridfall` does.

mod folder;
pub mod interrupt;
mod launcher;
mod protocol;
#[cfg_attr(all(unix, not(gridfall_portable)), path = "system/unix.rs")]
#[cfg_attr(any(not(unix), gridfall_portable), path = "system/portable.rs")]
mod system;

use std::ffi::OsString;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use self::folder::Folder;
pub use self::launcher::serve_if_launcher;
pub use self::protocol::{Ending, Limits, Usage};
use self::protocol::{Order, Reply, Setup};
pub use self::system::{ProcessGroup, make_executable};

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
    /// The launcher or a thread failed.
    #[error("cannot manage the program's runs: {0}")]
    Launcher(#[from] io::Error),
}

/// For `map_err`: names the file that an error is about.
pub fn at(path: &Path) -> impl Fn(io::Error) -> Error {
    move |cause| Error::File(path.into(), cause)
}

/// What to run, and how.
#[derive(Debug)]
pub struct Program<'a> {
    /// The executable that starts it: see the crate's description.
    pub launcher: &'a Path,
    /// The program and its arguments.
    pub command: &'a [OsString],
    /// The `NAME` of `NAME.in` and `NAME.out`, for a program that uses files.
    pub file_stem: Option<&'a str>,
    /// The stack limit, in bytes.
    pub stack: u64,
}

/// One program, ready to be run again and again.
///
/// # Errors
/// Every method fails if the launcher or the temporary folder does.
#[derive(Debug)]
pub struct Runner {
    launcher: Child,
    replies: BufReader<ChildStdout>,
    folder: Folder,
    name: String,
    _temporary: TempDir,
}

impl Runner {
    /// Starts the launcher.
    pub fn new(program: &Program<'_>) -> Result<Self, Error> {
        let temporary = TempDir::with_prefix("gridfall-").map_err(at(&std::env::temp_dir()))?;
        let folder = Folder::create(temporary.path(), program.file_stem)?;
        let mut command = Command::new(program.launcher);
        command.arg(launcher::FLAG).arg(temporary.path()).args(folder.locate(program.command));
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut launcher = system::detach(&mut command).spawn()?;
        let replies = BufReader::new(launcher.stdout.take().expect("it is piped"));
        let name = program.command[0].to_string_lossy().into_owned();
        let mut runner = Self { launcher, replies, folder, name, _temporary: temporary };
        let file_stem = program.file_stem.map(String::from);
        runner.send(&Order::Setup(Setup { file_stem, stack: program.stack }))?;
        Ok(runner)
    }

    /// Runs the program on `input`. `None` means that `cancelled` came to hold first.
    pub fn run(
        &mut self,
        input: &[u8],
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Usage>, Error> {
        self.folder.prepare(input)?;
        self.send(&Order::Run(limits))?;
        loop {
            match protocol::receive(&mut self.replies) {
                Some(Reply::Ran(usage)) => return Ok(Some(usage)),
                Some(Reply::StillRunning) => self.send(&Order::GoOn(!cancelled()))?,
                Some(Reply::Cancelled) => return Ok(None),
                Some(Reply::CannotRun(reason)) => {
                    return Err(Error::CannotRun(self.name.clone(), reason + advice(&self.name)));
                }
                None => return Err(io::Error::other("the launcher ended early").into()),
            }
        }
    }

    /// The start of the last run's output, unless it left no output file.
    pub fn output(&self, most: u64) -> Result<Option<Vec<u8>>, Error> {
        self.folder.read_output(most)
    }

    /// The end of what the last run wrote to standard error.
    pub fn error_tail(&self) -> Result<String, Error> {
        self.folder.read_error_tail()
    }

    fn send(&mut self, order: &Order) -> io::Result<()> {
        protocol::send(self.launcher.stdin.as_mut().expect("it is piped"), order)
    }
}

/// The likely cure for a program that could not be started.
fn advice(name: &str) -> &'static str {
    match (Path::new(name).is_file(), name.contains(['/', '\\'])) {
        (true, false) => ". For a file in this folder, put ./ before its name",
        (true, true) => ". For a script, put its interpreter first, as in `python3 solution.py`",
        (false, _) if name.contains(' ') => {
            ". No shell splits the command, so leave out the quotes"
        }
        (false, _) => "",
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        // Waiting closes the launcher's input, which is its order to clean up and leave.
        let _ = self.launcher.wait();
    }
}

/// Asks until `is_done` or until `time` has passed, where the system offers no timed wait.
fn poll(time: Duration, mut is_done: impl FnMut() -> io::Result<bool>) -> io::Result<bool> {
    let start = Instant::now();
    while !is_done()? {
        if start.elapsed() >= time {
            return Ok(false);
        }
        std::thread::sleep(Duration::from_micros(200));
    }
    Ok(true)
}
