//! What people read: notes on stderr, and reports on stdout.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use gridfall_input::quoting::visible;

use crate::streams::unless_pipe_closed;

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const BOLD: Style = Style::new().bold();

/// The message may hold anybody's text, such as a file's name.
pub fn note(message: impl Display) {
    let message = Vec::from_iter(message.to_string().lines().map(visible)).join("\n");
    // There is nowhere left to report a failure of stderr.
    let _ = writeln!(io::stderr(), "{message}");
}

/// Prints styled text, whose styles are dropped off a terminal or under `NO_COLOR`.
pub fn show(text: &str) -> Result<()> {
    let mut out = anstream::stdout().lock();
    unless_pipe_closed(out.write_all(text.as_bytes()).and_then(|()| out.flush()), "stdout")
}

pub fn width() -> usize {
    terminal_size::terminal_size_of(io::stdout()).map_or(120, |(width, _)| width.0.into())
}
