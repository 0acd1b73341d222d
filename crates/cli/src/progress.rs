//! A progress bar on a terminal's stderr.
//!
//! indicatif would draw it, but its rate estimate links the C maths library. Loading that slows
//! every run, and takes `sgu125` over its judge's 4,096 KB.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// The time before the first drawing, and between drawings.
const TICK: Duration = Duration::from_millis(200);
const WIDTH: usize = 24;
const CLEAR_LINE: &str = "\r\x1b[K";

type Update = (Option<f64>, String);

/// It erases itself when dropped.
pub struct Bar(Option<(Sender<Update>, JoinHandle<()>)>);

impl Bar {
    pub fn new() -> Self {
        let start_drawing = || {
            let (sender, updates) = mpsc::channel();
            let drawer = thread::Builder::new().spawn(move || {
                let (start, mut next_tick, mut latest) = (Instant::now(), TICK, Update::default());
                loop {
                    match updates.recv_timeout(next_tick.saturating_sub(start.elapsed())) {
                        Ok(update) => latest = update,
                        Err(RecvTimeoutError::Timeout) => {
                            draw(&line(&latest, start.elapsed()));
                            next_tick += TICK;
                        }
                        Err(RecvTimeoutError::Disconnected) if next_tick > TICK => return draw(""),
                        Err(RecvTimeoutError::Disconnected) => return,
                    }
                }
            });
            Some((sender, drawer.ok()?))
        };
        Self(io::stderr().is_terminal().then(start_drawing).flatten())
    }

    /// A function to call after each of `total` things is `done`.
    pub fn counter(&self, total: usize, done: &str) -> impl Fn() + Sync {
        let count = AtomicUsize::new(0);
        let step = move || {
            let count = count.fetch_add(1, Ordering::Relaxed);
            self.update(Some(count as f64 / total as f64), format!("{count} of {total} {done}"));
        };
        step();
        step
    }

    /// `share` is from 0 to 1, where it is known.
    pub fn update(&self, share: Option<f64>, message: String) {
        if let Some((sender, _)) = &self.0 {
            let _ = sender.send((share, message));
        }
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        if let Some((sender, drawer)) = self.0.take() {
            drop(sender);
            let _ = drawer.join();
        }
    }
}

fn line((share, message): &Update, elapsed: Duration) -> String {
    let bar =
        share.map(|share| format!("[{:WIDTH$}] ", "=".repeat((share * WIDTH as f64) as usize)));
    format!("{}{} s  {message}", bar.unwrap_or_default(), elapsed.as_secs())
}

fn draw(line: &str) {
    let _ = anstream::AutoStream::always(io::stderr())
        .write_all(format!("{CLEAR_LINE}{line}").as_bytes());
}
