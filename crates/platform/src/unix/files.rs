use std::fs::{self, File, Permissions};
use std::io::{self, Read, Write};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::fs::{FileTypeExt, MetadataExt, PermissionsExt};
use std::path::Path;

/// Whether a file may be run.
pub fn is_executable(metadata: &fs::Metadata) -> bool {
    metadata.mode() & 0o111 != 0
}

/// Whether `path` names a stream that is already open, which may lead to a regular file.
pub fn is_open_stream(path: &Path) -> bool {
    let is_system = path.starts_with("/dev") || path.starts_with("/proc");
    path == "/dev/stdout"
        || path == "/dev/stderr"
        || (is_system && path.parent().is_some_and(|folder| folder.ends_with("fd")))
}

/// Makes `original` appear at `link` too.
pub fn link(original: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(original, link)
}

/// Lets everyone run a script.
pub fn make_executable(path: &Path) -> io::Result<()> {
    fs::set_permissions(path, Permissions::from_mode(0o755))
}

/// Whether standard input is the null device.
pub fn stdin_is_null() -> bool {
    let device = |metadata: io::Result<fs::Metadata>| {
        metadata.ok().filter(|found| found.file_type().is_char_device()).map(|found| found.rdev())
    };
    let stdin = io::stdin().as_fd().try_clone_to_owned().and_then(|fd| File::from(fd).metadata());
    device(stdin).is_some_and(|stdin| Some(stdin) == device(fs::metadata("/dev/null")))
}

/// Standard input, for large reads.
pub fn raw_stdin() -> io::Result<impl Read> {
    widened(io::stdin().as_fd())
}

/// Standard output, for large writes, which the standard library would split at line ends.
pub fn raw_stdout() -> io::Result<impl Write> {
    widened(io::stdout().as_fd())
}

fn widened(stream: BorrowedFd<'_>) -> io::Result<File> {
    // A larger pipe lets both ends run without waiting for each other. Other files refuse.
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(stream, 1 << 20);
    stream.try_clone_to_owned().map(File::from)
}
