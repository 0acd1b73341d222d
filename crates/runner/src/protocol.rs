//! What a runner and its launcher tell each other, one line of JSON at a time. They speak in turn.

use std::ffi::OsString;
use std::io::{self, BufRead, Write};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::folder::Folder;

#[derive(Serialize, Deserialize)]
pub enum Order {
    Run(Box<Job>),
    /// Answers `StillRunning`.
    GoOn(bool),
}

#[derive(Serialize, Deserialize)]
pub struct Job {
    pub command: Vec<OsString>,
    pub env: Vec<(OsString, OsString)>,
    pub folder: Folder,
    pub limits: Limits,
    pub last_signal: Option<StackSignal>,
}

/// Sent at a limit, so that the program prints its stack before it is ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StackSignal {
    /// It prints, and ends.
    Abort,
    /// It prints, and goes on.
    Quit,
}

/// When a run is ended.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    /// The CPU time of the program and its children, plus the time in which all of them sleep or
    /// block. Waiting for a free CPU does not count.
    pub time: Duration,
    /// The bytes of output.
    pub output: u64,
    /// The peak resident set, in bytes.
    pub memory: u64,
    /// The stack, in bytes, where the system lets a parent choose it.
    pub stack: u64,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Ran(Usage),
    /// Sent often during a long run, to ask whether it is still wanted.
    StillRunning,
    Cancelled,
    CannotRun(String),
}

/// What a run used.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Usage {
    /// How it ended.
    pub ending: Ending,
    /// The CPU time of the program and its children.
    pub cpu: Duration,
    /// The time in which all of them slept or were blocked.
    pub idle: Duration,
    /// The time on the clock, which also holds the waits for a CPU.
    pub wall: Duration,
    /// The peak resident set in bytes, or 0 where the system does not tell.
    pub memory: u64,
}

impl Usage {
    /// What counts towards [`Limits::time`].
    #[must_use]
    pub fn time(&self) -> Duration {
        self.cpu + self.idle
    }
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// With exit code 0.
    Success,
    /// With a signal or another exit code.
    Crash {
        /// The signal or the code, in words.
        status: String,
        /// Whether it touched memory that it may not, as a full stack does too.
        is_memory_fault: bool,
    },
    /// At [`Limits::time`].
    TooSlow,
    /// At [`Limits::output`].
    TooMuchOutput,
    /// At [`Limits::memory`].
    TooMuchMemory,
}

impl Ending {
    /// Whether it was ended at one of its limits.
    #[must_use]
    pub fn is_at_a_limit(&self) -> bool {
        matches!(self, Self::TooSlow | Self::TooMuchOutput | Self::TooMuchMemory)
    }
}

pub fn send(out: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    out.write_all((serde_json::to_string(message)? + "\n").as_bytes())
}

/// `None` means that the other side has gone.
pub fn receive<Message: DeserializeOwned>(stream: &mut impl BufRead) -> Option<Message> {
    serde_json::from_str(&stream.lines().next()?.ok()?).ok()
}
