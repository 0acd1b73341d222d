//! All of gridfall's Unix-only code, with a portable path beside it.
//!
//! Both paths have the same functions. `RUSTFLAGS="--cfg gridfall_portable"` selects the portable
//! one on Unix too.

pub mod interrupt;
#[cfg_attr(all(unix, not(gridfall_portable)), path = "unix/mod.rs")]
#[cfg_attr(any(not(unix), gridfall_portable), path = "portable.rs")]
mod os;
mod scratch;

use std::io;
use std::time::{Duration, Instant};

pub use os::{
    ProcessGroup, adopt_orphans, descendants_peak, detach, end_children, is_executable,
    is_open_stream, limit_stack, link, make_executable, raw_stdin, raw_stdout, signal_of,
    stdin_is_null,
};
pub use scratch::Scratch;
pub use wait4::{ResUse, Wait4};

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
