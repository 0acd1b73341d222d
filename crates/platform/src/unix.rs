use std::fs::{self, File, Permissions};
use std::io::{self, Read, Write};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::fs::{FileTypeExt, MetadataExt, PermissionsExt};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};

use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};
use wait4::{ResUse, Wait4};

/// A running program and all that it starts.
#[derive(Debug)]
pub struct ProcessGroup(Child);

impl ProcessGroup {
    /// Starts `command` as the leader of a new group.
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        detach(command).spawn().map(Self)
    }

    /// Whether the leader has ended.
    pub fn has_exited(&mut self) -> io::Result<bool> {
        // The leader stays a zombie, so its number cannot pass to another group before `end`.
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(process::waitid(WaitId::Pid(Pid::from_child(&self.0)), options)?.is_some())
    }

    /// Kills whatever still runs, and returns the leader's status and use of resources.
    pub fn end(mut self) -> io::Result<ResUse> {
        // These fail only where there is nothing to kill. The leader may have left its group.
        let _ = process::kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        let _ = self.0.kill();
        self.0.wait4()
    }
}

/// Keeps the terminal's Ctrl-C from reaching `command`.
pub fn detach(command: &mut Command) -> &mut Command {
    command.process_group(0)
}

/// Sets the stack limit that this process's children inherit, as far as the system allows, and
/// spares them core dumps.
pub fn limit_stack(bytes: u64) {
    for (resource, wanted) in [(Resource::Stack, bytes), (Resource::Core, 0)] {
        let maximum = process::getrlimit(resource).maximum;
        let current = Some(wanted.min(maximum.unwrap_or(u64::MAX)));
        let _ = process::setrlimit(resource, Rlimit { current, maximum });
    }
}

/// The signal that ended a process.
pub fn signal_of(status: ExitStatus) -> Option<i32> {
    status.signal()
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

pub fn prefer_huge_pages(_map: &memmap2::MmapMut) {
    // Only a hint: small pages work too.
    #[cfg(target_os = "linux")]
    let _ = _map.advise(memmap2::Advice::HugePage);
}
