//! What a runner and its launcher tell each other, one line of JSON at a time.
//!
//! They speak in turn, so neither needs a thread or a timeout to listen.

use std::io::{self, BufRead, Write};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub enum Order {
    /// Comes first, and once.
    Setup(Setup),
    Run(Limits),
    /// Answers `StillRunning`.
    GoOn(bool),
}

#[derive(Serialize, Deserialize)]
pub struct Setup {
    pub file_stem: Option<String>,
    pub stack: u64,
}

/// When a run is ended.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    /// By the wall clock.
    pub time: Duration,
    /// The bytes of output.
    pub output: u64,
    /// The peak resident set, in bytes.
    pub memory: Option<u64>,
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
#[derive(Debug, Serialize, Deserialize)]
pub struct Usage {
    /// How it ended.
    pub ending: Ending,
    /// By the wall clock.
    pub time: Duration,
    /// The peak resident set, in bytes.
    pub memory: u64,
}

/// How a run ended.
#[derive(Debug, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Ending {
    Success,
    Crash { signal: Option<i32>, status: String },
    TooSlow,
    TooMuchOutput,
}

pub fn send(out: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    out.write_all((serde_json::to_string(message)? + "\n").as_bytes())
}

/// `None` means that the other side has gone.
pub fn receive<Message: DeserializeOwned>(stream: &mut impl BufRead) -> Option<Message> {
    serde_json::from_str(&stream.lines().next()?.ok()?).ok()
}
