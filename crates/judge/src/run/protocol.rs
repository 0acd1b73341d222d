//! What a runner and its launcher tell each other, one line of JSON at a time.

use std::io::{self, BufRead, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub enum Order {
    /// Comes first, and once.
    Setup(Setup),
    Run(Limits),
    /// Ends the current run, if there still is one.
    Cancel,
}

#[derive(Serialize, Deserialize)]
pub struct Setup {
    pub file_stem: Option<String>,
    pub stack: u64,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    pub time: Duration,
    pub output: u64,
    pub memory: Option<u64>,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Ran(Usage),
    Cancelled,
    CannotRun(String),
}

#[derive(Serialize, Deserialize)]
pub struct Usage {
    pub ending: Ending,
    /// By the wall clock.
    pub time: Duration,
    /// The peak resident set, in bytes.
    pub memory: u64,
}

#[derive(Serialize, Deserialize)]
pub enum Ending {
    Success,
    Crash { signal: Option<i32>, status: String },
    TooSlow,
    TooMuchOutput,
}

pub fn send(out: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    out.write_all((serde_json::to_string(message)? + "\n").as_bytes())
}

/// The messages in `stream`, on a channel so that one can wait for them with a timeout.
pub fn listen<Message: DeserializeOwned + Send + 'static>(
    stream: impl BufRead + Send + 'static,
) -> Receiver<Message> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut messages = stream.lines().map_while(|line| serde_json::from_str(&line.ok()?).ok());
        messages.try_for_each(|message| sender.send(message))
    });
    receiver
}
