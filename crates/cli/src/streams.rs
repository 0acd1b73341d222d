//! The standard streams, as files.

use std::fs::File;
use std::io;
#[cfg(unix)]
use std::os::fd::AsFd as Stream;
#[cfg(windows)]
use std::os::windows::io::AsHandle as Stream;
use std::path::Path;

use anyhow::{Context, Result};

/// No path, or `-`, is stdin.
pub fn is_stdin(path: Option<&Path>) -> bool {
    path.is_none_or(|path| path == "-")
}

/// A reader that has seen enough is no failure.
pub fn unless_pipe_closed(result: io::Result<()>, name: &str) -> Result<()> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        _ => result.with_context(|| format!("cannot write {name}")),
    }
}

/// A stream for large reads and writes, which the standard library would split at line ends.
pub fn unbuffered(stream: impl Stream) -> io::Result<File> {
    // A larger pipe lets both ends run without waiting for each other. Other files refuse.
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(&stream, 1 << 20);
    #[cfg(unix)]
    let handle = stream.as_fd();
    #[cfg(windows)]
    let handle = stream.as_handle();
    handle.try_clone_to_owned().map(File::from)
}

/// Whether `path` names a stream that is already open, which may lead to a regular file.
pub fn is_open_stream(path: &Path) -> bool {
    let is_system = path.starts_with("/dev") || path.starts_with("/proc");
    path == "/dev/stdout"
        || path == "/dev/stderr"
        || (is_system && path.parent().is_some_and(|folder| folder.ends_with("fd")))
}

/// Whether standard input is the null device.
pub fn stdin_is_null() -> bool {
    let null = same_file::Handle::from_path(if cfg!(windows) { "NUL" } else { "/dev/null" });
    null.is_ok_and(|null| same_file::Handle::stdin().is_ok_and(|stdin| stdin == null))
}
