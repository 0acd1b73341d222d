use std::io::{self, BufReader, Read};
use std::path::{self, Path};
use std::process::{Child, ChildStdout, Command, Stdio};

use tempfile::TempDir;

use crate::folder::{Folder, no_room};
use crate::protocol::{self, Job, Order, Reply};
use crate::{Ending, Error, Limits, Program, Usage, at, launcher, system};

/// How much of an endless output is kept.
const ENDLESS_SAMPLE: u64 = 4096;

/// What came of running a program once.
#[derive(Clone, Debug)]
pub struct Run {
    /// How it ended, and what it used.
    pub usage: Usage,
    /// Its output, or the start of it if that was endless. `None` if it had to write a file and
    /// did not.
    pub output: Option<Vec<u8>>,
    /// Whether the output is from the output file, and not from standard output.
    pub used_file: bool,
    /// Its standard error. Of a very long one, the start and the end.
    pub stderr: Vec<u8>,
}

/// Runs programs, one at a time.
#[derive(Debug)]
pub struct Runner {
    launcher: Child,
    replies: BufReader<ChildStdout>,
    last_run: Option<Folder>,
    root: TempDir,
}

impl Runner {
    /// Starts `launcher`: see the crate's description.
    ///
    /// # Errors
    /// If it cannot be started, or no temporary folder can be made.
    pub fn new(launcher: &Path) -> Result<Self, Error> {
        let temporary = path::absolute(std::env::temp_dir())?;
        let root = TempDir::with_prefix_in("gridfall-", &temporary).map_err(at(&temporary))?;
        let mut command = Command::new(launcher);
        command.arg(launcher::FLAG).arg(root.path()).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut launcher = system::detach(&mut command).spawn()?;
        let replies = BufReader::new(launcher.stdout.take().expect("it is piped"));
        Ok(Self { launcher, replies, last_run: None, root })
    }

    /// Runs `program` on `input`. `None` means that `cancelled` came to hold first.
    ///
    /// # Errors
    /// If the program cannot be started, or the launcher or the temporary folder fails.
    pub fn run(
        &mut self,
        program: &Program,
        input: &[u8],
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Run>, Error> {
        let folder = Folder::create(self.root.path(), self.last_run.as_ref(), program, input)?;
        self.last_run = Some(folder.clone());
        let (command, env) = (program.command.clone(), program.env.clone());
        let job =
            Job { command, env, folder: folder.clone(), limits, last_signal: program.last_signal };
        self.send(&Order::Run(Box::new(job)))?;
        let usage = loop {
            match protocol::receive(&mut self.replies) {
                Some(Reply::Ran(usage)) => break usage,
                Some(Reply::StillRunning) => self.send(&Order::GoOn(!cancelled()))?,
                Some(Reply::Cancelled) => return Ok(None),
                Some(Reply::CannotRun(reason)) => {
                    let name = program.command[0].to_string_lossy();
                    return Err(Error::CannotRun(name.to_string(), reason + advice(&name)));
                }
                None => return Err(io::Error::other("the launcher ended early").into()),
            }
        };
        let most =
            if usage.ending == Ending::TooMuchOutput { ENDLESS_SAMPLE } else { limits.output };
        let (output, stderr) = (folder.read_output(most)?, folder.read_stderr()?);
        Ok(Some(Run { usage, output, used_file: folder.output_file().is_some(), stderr }))
    }

    /// The names of the files that the last run made, if it had a private folder.
    #[must_use]
    pub fn files_written(&self) -> Vec<String> {
        self.last_run.as_ref().map(Folder::written).unwrap_or_default()
    }

    /// Shows that `bytes` more fit beside the last run's files, so that no full disk, quota or
    /// limit on file sizes can have made it fail.
    ///
    /// # Errors
    /// If they do not fit.
    pub fn ensure_room(&self, bytes: u64) -> Result<(), Error> {
        let mut probe = tempfile::tempfile_in(self.root.path()).map_err(no_room)?;
        io::copy(&mut io::repeat(b'.').take(bytes), &mut probe).map(drop).map_err(no_room)
    }

    /// A folder that is removed with this runner, even if this process is killed.
    pub(crate) fn root(&self) -> &Path {
        self.root.path()
    }

    fn send(&mut self, order: &Order) -> io::Result<()> {
        protocol::send(self.launcher.stdin.as_mut().expect("it is piped"), order)
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        // Waiting closes the launcher's input, which is its order to clean up and leave.
        let _ = self.launcher.wait();
    }
}

/// The likely cure for a program that could not be started.
fn advice(name: &str) -> &'static str {
    match (Path::new(name).is_file(), name.contains(['/', '\\'])) {
        (true, _) if crate::Language::of(Path::new(name)).is_some() => {
            ". To build and run a source file, give it with no `--` before it"
        }
        (true, false) => ". For a file in this folder, put ./ before its name",
        (true, true) => ". For a script, put its interpreter first, as in `python3 solution.py`",
        (false, _) if name.contains(' ') => {
            ". No shell splits the command, so leave out the quotes"
        }
        (false, _) => "",
    }
}
