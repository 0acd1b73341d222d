//! All of gridfall's Unix-only code, with a portable path beside it.
//!
//! Both paths have the same functions. `RUSTFLAGS="--cfg gridfall_portable"` selects the portable
//! one on Unix too.

pub mod interrupt;
#[cfg_attr(all(unix, not(gridfall_portable)), path = "unix/mod.rs")]
#[cfg_attr(any(not(unix), gridfall_portable), path = "portable.rs")]
mod os;
mod scratch;

pub use os::{
    ProcessGroup, adopt_orphans, descendants_peak, detach, end_children, is_executable,
    is_open_stream, limit_stack, link, make_executable, raw_stdin, raw_stdout, signal_of,
    stdin_is_null,
};
pub use scratch::Scratch;
pub use wait4::{ResUse, Wait4};
