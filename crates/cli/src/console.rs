//! What people read: notes and progress on stderr, and reports on stdout.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Duration;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use crate::output::unless_pipe_closed;

const STEPS: u64 = 1000;

pub fn note(message: impl Display) {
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

/// A progress bar on a terminal's stderr. It appears once the work has taken a moment.
pub struct Bar(ProgressBar);

impl Bar {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{spinner} [{bar:24}] {elapsed} {msg}");
        let bar = ProgressBar::with_draw_target(Some(STEPS), ProgressDrawTarget::hidden());
        let style = style.expect("the template is sound").progress_chars("=> ");
        Self(bar.with_style(style).with_finish(ProgressFinish::AndClear))
    }

    pub fn update(&self, share: Option<f64>, message: String) {
        let bar = &self.0;
        if bar.is_hidden()
            && bar.elapsed() > Duration::from_millis(200)
            && io::IsTerminal::is_terminal(&io::stderr())
        {
            bar.set_draw_target(ProgressDrawTarget::stderr());
            bar.enable_steady_tick(Duration::from_millis(120));
        }
        bar.set_position(share.map_or(STEPS, |share| (share * STEPS as f64) as u64));
        bar.set_message(message);
    }
}
