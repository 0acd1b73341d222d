//! Running the real binary.

#![allow(dead_code, reason = "each test program uses a part of this")]

use std::ffi::OsStr;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

pub const GRIDFALL: &str = env!("CARGO_BIN_EXE_gridfall");

#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// Runs `command` with `stdin` piped in.
pub fn feed(command: &mut Command, stdin: impl AsRef<[u8]>) -> Run {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut pipe, stdin) = (child.stdin.take().unwrap(), stdin.as_ref().to_vec());
    // A program may stop reading early.
    std::thread::spawn(move || pipe.write_all(&stdin));
    let output = child.wait_with_output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Run { code: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
}

/// A temporary folder to run in.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    /// The names in a subfolder, in order.
    pub fn list(&self, name: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(name)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env_remove("CLICOLOR_FORCE");
        command
    }

    /// gridfall, with arguments quoted as for a shell.
    pub fn gridfall(&self, arguments: &str) -> Command {
        let mut command = self.command(GRIDFALL);
        command.args(shell_words::split(arguments).unwrap());
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        feed(&mut self.gridfall(arguments), "")
    }
}

/// Whether `tool` is on PATH. If not, says that the test is skipped, or fails where `GRIDFALL_NO_SKIP` is set.
pub fn has(tool: &str) -> bool {
    let is_found = which::which(tool).is_ok();
    assert!(is_found || std::env::var_os("GRIDFALL_NO_SKIP").is_none(), "{tool} is not on PATH");
    if !is_found {
        // The test harness hides `eprintln!`, but not this.
        let test = std::thread::current().name().unwrap_or("a test").to_owned();
        let note = format!("skipped: {test} needs {tool}, which is not on PATH\n");
        std::io::stderr().write_all(note.as_bytes()).unwrap();
    }
    is_found
}

impl Run {
    /// Asserts the exit code, and that each of `parts` was printed on one stream or the other.
    #[track_caller]
    pub fn expect(self, code: i32, parts: &[&str]) -> Self {
        let printed = format!("{}{}", self.stdout, self.stderr);
        assert!(self.code == Some(code), "exit code {:?}, not {code}:\n{printed}", self.code);
        for part in parts {
            assert!(printed.contains(part), "no {part:?} in:\n{printed}");
        }
        self
    }

    #[track_caller]
    pub fn lacks(self, part: &str) -> Self {
        assert!(
            !self.stdout.contains(part) && !self.stderr.contains(part),
            "{part:?} in {self:#?}"
        );
        self
    }
}
