use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use std::{fs, io};

use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};
use wait4::{ResUse, Wait4};

/// Signals that should fail the write that caused them, and not end the program.
pub const WRITE_SIGNALS: &[i32] = &[signal_hook::consts::SIGXFSZ];

/// Asks whether a child has ended, and leaves it a zombie if so.
const PEEK: WaitIdOptions =
    WaitIdOptions::EXITED.union(WaitIdOptions::NOHANG).union(WaitIdOptions::NOWAIT);

/// A running program and all that it starts.
#[derive(Debug)]
pub struct ProcessGroup(Child);

impl ProcessGroup {
    /// Starts `command` as the leader of a new group.
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        detach(command).spawn().map(Self)
    }

    /// Waits until the leader has ended or about `time` has passed, and says whether it has.
    pub fn exits_within(&mut self, time: Duration) -> io::Result<bool> {
        let leader = Pid::from_child(&self.0);
        #[cfg(target_os = "linux")]
        if let Ok(handle) = process::pidfd_open(leader, process::PidfdFlags::empty()) {
            use rustix::event::{PollFd, PollFlags, poll};
            // A signal only cuts the wait short.
            let ready =
                poll(&mut [PollFd::new(&handle, PollFlags::IN)], time.try_into().ok().as_ref());
            return Ok(ready.is_ok_and(|ready| ready > 0));
        }
        // The leader stays a zombie, so its number cannot pass to another group before `end`.
        super::poll(time, || Ok(process::waitid(WaitId::Pid(leader), PEEK)?.is_some()))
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

/// On Linux, makes this process the parent of its children's orphans, whatever group they are in.
pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    let _ = process::set_child_subreaper(Some(process::getpid()));
}

/// Kills every child of this process, and then their orphans. Returns their highest peak of memory.
pub fn end_children() -> u64 {
    let mut peak = 0;
    // This fails at once in the usual case, where there is no child.
    while process::waitid(WaitId::All, PEEK).is_ok() {
        let children = children_of(std::process::id());
        if children.is_empty() {
            break;
        }
        for child in children {
            let _ = Pid::from_raw(child as i32).map(|pid| process::kill_process(pid, Signal::KILL));
            if let Ok(Some(ended)) = wait4::try_wait4_pid(child) {
                peak = peak.max(ended.rusage.maxrss);
            }
        }
        std::thread::yield_now();
    }
    peak
}

/// The highest peak of memory, in bytes, among this process's living descendants.
pub fn descendants_peak() -> u64 {
    let (mut peak, mut unvisited) = (0, children_of(std::process::id()));
    while let Some(pid) = unvisited.pop() {
        let status = fs::read_to_string(format!("/proc/{pid}/status")).unwrap_or_default();
        let kilobytes = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB")?.trim().parse().ok());
        peak = peak.max(kilobytes.unwrap_or(0u64) << 10);
        unvisited.extend(children_of(pid));
    }
    peak
}

/// Empty where there is no Linux `/proc`.
fn children_of(pid: u32) -> Vec<u32> {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    let lists: String = threads
        .filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok())
        .collect();
    lists.split_whitespace().filter_map(|child| child.parse().ok()).collect()
}

/// Whether a file may be run.
pub fn is_executable(metadata: &fs::Metadata) -> bool {
    metadata.mode() & 0o111 != 0
}

/// Makes `original` appear at `link` too.
pub fn link(original: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(original, link)
}

/// Lets everyone run a script.
pub fn make_executable(path: &Path) -> io::Result<()> {
    fs::set_permissions(path, fs::Permissions::from_mode(0o755))
}
