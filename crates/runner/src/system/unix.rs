//! Processes on Unix: a process group for each run.

#[cfg_attr(target_os = "linux", path = "procfs.rs")]
#[cfg_attr(not(target_os = "linux"), path = "ps.rs")]
mod processes;

use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};
use signal_hook::consts::{SIGBUS, SIGHUP, SIGINT, SIGQUIT, SIGSEGV, SIGTERM, SIGXFSZ};
use wait4::{ResUse, Wait4};

pub use self::processes::{WATCH, adopt_orphans};
use crate::protocol::StackSignal;
use crate::watch::Sample;
use crate::{Ending, Limits};

/// Signals that should fail the write that caused them, and not end this process.
pub const WRITE_SIGNALS: &[i32] = &[SIGXFSZ];
/// How much larger than its output any one file of a program may grow.
const SPARE_FILE_SIZE: u64 = 256 << 20;

/// Asks whether a child has ended, and leaves it a zombie if so.
const PEEK: WaitIdOptions =
    WaitIdOptions::EXITED.union(WaitIdOptions::NOHANG).union(WaitIdOptions::NOWAIT);

/// A running program and all that it starts. Dropping it ends them.
#[derive(Debug)]
pub struct ProcessTree {
    /// `None` once it has been ended.
    leader: Option<Child>,
    pid: Pid,
}

impl ProcessTree {
    /// Starts `command`, with those of `limits` that the system keeps by itself.
    pub fn spawn(command: &mut Command, Limits { stack, output, .. }: Limits) -> io::Result<Self> {
        let file_size = output.saturating_add(SPARE_FILE_SIZE);
        let prepare = move || {
            let wanted =
                [(Resource::Stack, stack), (Resource::Core, 0), (Resource::Fsize, file_size)];
            for (resource, bytes) in wanted {
                let maximum = process::getrlimit(resource).maximum;
                let current = Some(bytes.min(maximum.unwrap_or(u64::MAX)));
                let _ = process::setrlimit(resource, Rlimit { current, maximum });
            }
            #[cfg(target_os = "linux")]
            process::set_parent_process_death_signal(Some(Signal::KILL))?;
            Ok(())
        };
        // A hook also makes the child a real fork. Its peak memory then starts from the few
        // pages that were copied, and not from the peak of this whole process.
        #[expect(unsafe_code)]
        // SAFETY: between fork and exec, `prepare` only makes system calls. It takes no lock
        // and allocates nothing.
        unsafe {
            command.pre_exec(prepare);
        }
        detach(command)
            .spawn()
            .map(|leader| Self { pid: Pid::from_child(&leader), leader: Some(leader) })
    }

    /// Waits until the program has ended or about `time` has passed, and says whether it has.
    pub fn exits_within(&mut self, time: Duration) -> io::Result<bool> {
        let leader = self.pid;
        #[cfg(target_os = "linux")]
        if let Ok(handle) = process::pidfd_open(leader, process::PidfdFlags::empty()) {
            use rustix::event::{PollFd, PollFlags, poll};
            // A signal only cuts the wait short.
            let ready =
                poll(&mut [PollFd::new(&handle, PollFlags::IN)], time.try_into().ok().as_ref());
            return Ok(ready.is_ok_and(|ready| ready > 0));
        }
        // The leader stays a zombie, so its number cannot pass to another group before `end`.
        let start = Instant::now();
        while process::waitid(WaitId::Pid(leader), PEEK)?.is_none() {
            if start.elapsed() >= time {
                return Ok(false);
            }
            thread::sleep(Duration::from_micros(200));
        }
        Ok(true)
    }

    pub fn send(&self, signal: StackSignal) {
        let signal = if signal == StackSignal::Quit { Signal::QUIT } else { Signal::ABORT };
        let _ = process::kill_process(self.pid, signal);
    }

    pub fn while_paused<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let _ = process::kill_process_group(self.pid, Signal::STOP);
        // A write that has begun ends first. A process that has left the group never stops.
        let start = Instant::now();
        while self.sample().is_runnable && start.elapsed() < WATCH {
            thread::sleep(Duration::from_micros(200));
        }
        let result = work();
        let _ = process::kill_process_group(self.pid, Signal::CONT);
        result
    }

    pub fn sample(&mut self) -> Sample {
        processes::sample(self.pid.as_raw_pid() as u32)
    }

    /// Kills whatever still runs. Returns the program's status, and what all its processes used.
    pub fn end(&mut self) -> io::Result<(ExitStatus, Sample)> {
        let mut leader = self.leader.take().ok_or(io::ErrorKind::NotFound)?;
        // These fail only where there is nothing to kill. The leader may have left its group.
        let _ = process::kill_process_group(self.pid, Signal::KILL);
        let _ = leader.kill();
        let leader = leader.wait4()?;
        // The leader's figures leave out whatever it had not waited for.
        let mut total = Sample::default();
        for ResUse { rusage, .. } in processes::end_orphans().iter().chain([&leader]) {
            total.cpu += rusage.utime + rusage.stime;
            total.memory = total.memory.max(rusage.maxrss);
        }
        Ok((leader.status, total))
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        let _ = self.end();
    }
}

/// Keeps the terminal's Ctrl-C and Ctrl-Z from reaching `command`.
pub fn detach(command: &mut Command) -> &mut Command {
    command.process_group(0)
}

pub fn crash(status: ExitStatus) -> Ending {
    // A shell reports its child's signal as 128 plus the number.
    let signal = status.signal().or(status.code().map(|code| code - 128));
    Ending::Crash {
        status: status.to_string(),
        is_memory_fault: matches!(signal, Some(SIGSEGV | SIGBUS)),
    }
}

/// The largest stack that a program can be given, where a hard limit sets one.
#[must_use]
pub fn stack_ceiling() -> Option<u64> {
    process::getrlimit(Resource::Stack).maximum
}

/// The most address space that a program gets, where a limit sets one.
#[must_use]
pub fn address_ceiling() -> Option<u64> {
    process::getrlimit(Resource::As).current
}

/// `executable` with a stack of so many bytes. Here the parent chooses the stack.
pub fn with_stack(executable: &Path, _bytes: u64, _folder: &Path) -> io::Result<PathBuf> {
    Ok(executable.into())
}

/// The signals that ask this process to end. Under `nohup`, a hang-up does not.
pub fn ending_signals() -> Vec<i32> {
    #[expect(unsafe_code)]
    // SAFETY: all zeros are a valid `sigaction`. With no new action, the call only fills it in.
    let on_hang_up = unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(SIGHUP, std::ptr::null(), &raw mut action);
        action.sa_sigaction
    };
    [SIGINT, SIGTERM, SIGQUIT]
        .into_iter()
        .chain((on_hang_up != libc::SIG_IGN).then_some(SIGHUP))
        .collect()
}

pub fn is_executable(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.mode() & 0o111 != 0)
}

/// Lets everyone run a script.
///
/// # Errors
/// If the file's permissions cannot be set.
pub fn make_executable(path: &Path) -> io::Result<()> {
    fs::set_permissions(path, fs::Permissions::from_mode(0o755))
}
