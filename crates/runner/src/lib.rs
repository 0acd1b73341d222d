//! Builds other people's programs, and runs them under limits.
//!
//! A [`Runner`] starts programs through a launcher, which is a small process of its own. The
//! launcher keeps the limits even while this process is stopped. It also ends the program and
//! removes its files when this process goes away, however that happens.
//!
//! A launcher is any executable whose `main` begins with [`serve_if_launcher`], as `gridfall` does.
//! It is no sandbox: a program can do whatever its user can.

mod backtrace;
mod build;
mod error;
mod folder;
pub mod interrupt;
mod language;
mod launcher;
mod program;
mod protocol;
mod rules;
mod runner;
#[cfg_attr(unix, path = "system/unix.rs")]
#[cfg_attr(windows, path = "system/windows.rs")]
mod system;
mod watch;

pub use backtrace::{SourceLine, exception, sanitizer_report};
pub use build::{BuildError, Builder, decode, read_source};
pub use error::{Error, at};
pub use language::{LANGUAGES, Language, PYPY};
pub use launcher::serve_if_launcher;
pub use program::{Io, Program};
pub use protocol::{Ending, Limits, Usage};
pub use rules::{Allowance, Rule};
pub use runner::{Run, Runner};
pub use system::{address_ceiling, make_executable, stack_ceiling};
