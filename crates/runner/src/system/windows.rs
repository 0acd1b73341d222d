//! Processes on Windows.
//!
//! The launcher puts itself in a job object. All that it starts is then in the job from its first
//! instruction, and Windows ends the whole job when the launcher ends. The launcher runs one program
//! at a time, so every other process in the job belongs to that run.

#![expect(unsafe_code, reason = "the standard library cannot measure or end another's process")]

use std::collections::HashMap;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::sync::OnceLock;
use std::time::{Duration, Instant};
use std::{fs, io, mem, ptr, thread};

use win32job::{ExtendedLimitInfo, Job};
use windows_sys::Wdk::System::SystemInformation::{
    NtQuerySystemInformation, SystemProcessInformation,
};
use windows_sys::Win32::Foundation::{self, FILETIME, HANDLE, WAIT_OBJECT_0};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects::{
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JobObjectBasicAccountingInformation,
    QueryInformationJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, GetCurrentProcess, GetProcessTimes, OpenProcess,
    PROCESS_QUERY_INFORMATION, PROCESS_SYNCHRONIZE, PROCESS_TERMINATE, PROCESS_VM_READ,
    TerminateProcess, WaitForSingleObject,
};
use windows_sys::Win32::System::WindowsProgramming::SYSTEM_PROCESS_INFORMATION;

use crate::watch::Sample;
use crate::{Ending, Limits};

/// The time between two looks at a running program. CPU time advances in ticks of 15.6 ms.
pub const WATCH: Duration = Duration::from_millis(16);
pub const WRITE_SIGNALS: &[i32] = &[];
/// Windows does not say whether a process waits for a CPU. One that gets none for this long is
/// taken to sleep.
const ASLEEP_AFTER: Duration = Duration::from_millis(500);
/// How long a process may take to start, or to end once it is told to.
const PATIENCE: Duration = Duration::from_secs(5);

static JOB: OnceLock<Job> = OnceLock::new();

pub fn adopt_orphans() -> io::Result<()> {
    let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
    job.assign_current_process()?;
    JOB.get_or_init(|| job);
    // SAFETY: this only sets flags. Children inherit them, so a crash opens no dialog.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
    Ok(())
}

/// A running program and all that it starts. Dropping it ends them.
#[derive(Debug)]
pub struct ProcessTree {
    leader: Child,
    /// Each process seen so far. An open handle keeps its figures readable after it has ended.
    seen: HashMap<u32, OwnedHandle>,
    job_cpu_before: Duration,
    /// The last CPU time that the list of processes gave for each one.
    listed_cpu: HashMap<u32, Duration>,
    /// The CPU time when it last grew, and when that was.
    progress: (Duration, Instant),
}

impl ProcessTree {
    /// Starts `command`. A program's stack is chosen when it is linked, so no limit applies here.
    pub fn spawn(command: &mut Command, _: Limits) -> io::Result<Self> {
        let (job_cpu_before, progress) =
            (job_cpu().unwrap_or_default(), (Duration::ZERO, Instant::now()));
        let leader = command.spawn()?;
        let seen = open(leader.id()).map(|handle| (leader.id(), handle)).into_iter().collect();
        Ok(Self { leader, seen, job_cpu_before, listed_cpu: HashMap::new(), progress })
    }

    /// Waits until the program has ended or about `time` has passed, and says whether it has.
    pub fn exits_within(&mut self, time: Duration) -> io::Result<bool> {
        Ok(wait(&self.leader, time))
    }

    /// Adds the job's processes to `seen`, and returns their numbers.
    fn look(&mut self) -> Vec<u32> {
        let all = JOB.get().and_then(|job| job.query_process_id_list().ok()).unwrap_or_default();
        let mut pids = Vec::from_iter(all.into_iter().map(|pid| pid as u32));
        pids.retain(|&pid| pid != std::process::id());
        for &pid in &pids {
            if !self.seen.contains_key(&pid) {
                self.seen.extend(open(pid).map(|handle| (pid, handle)));
            }
        }
        pids
    }

    /// As `look`, once no process is still starting. Under Wine such a process shows no memory. To
    /// end it can crash Wine's server, and to end its parent can leave it in the job for ever.
    fn await_starts(&mut self) -> Vec<u32> {
        let start = Instant::now();
        loop {
            let pids = self.look();
            let mut handles = pids.iter().filter_map(|pid| self.seen.get(pid));
            if handles.all(|handle| peak_memory(handle) > 0) || start.elapsed() > PATIENCE {
                return pids;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }

    /// Windows has no such signals.
    pub fn send(&self, _: crate::protocol::StackSignal) {}

    /// Windows has no documented way to pause a job, so the program runs on.
    pub fn while_paused<T>(&mut self, work: impl FnOnce() -> T) -> T {
        work()
    }

    pub fn sample(&mut self) -> Sample {
        self.look();
        // Wine's job counts nothing, and its `GetProcessTimes` gives the caller's time for any
        // process. Its list is right, but forgets a process that has ended.
        let cpu =
            job_cpu().map(|total| total.saturating_sub(self.job_cpu_before)).unwrap_or_else(|| {
                for (pid, cpu) in
                    listed_cpu().into_iter().filter(|it| self.seen.contains_key(&it.0))
                {
                    self.listed_cpu
                        .entry(pid)
                        .and_modify(|last| *last = cpu.max(*last))
                        .or_insert(cpu);
                }
                self.listed_cpu.values().sum()
            });
        if cpu > self.progress.0 {
            self.progress = (cpu, Instant::now());
        }
        let memory = self.seen.values().map(peak_memory).max().unwrap_or(0);
        Sample { cpu, memory, is_runnable: self.progress.1.elapsed() < ASLEEP_AFTER }
    }

    /// Kills whatever still runs. Returns the program's status, and what all its processes used.
    pub fn end(&mut self) -> io::Result<(ExitStatus, Sample)> {
        // A process may start another while it is being ended, so look until none is left.
        loop {
            let pids = self.await_starts();
            let handles = pids.iter().filter_map(|pid| self.seen.get(pid));
            let living = handles.filter(|&handle| !wait(handle, Duration::ZERO));
            // Its files can be removed only once it has really ended.
            if living.filter(|&handle| terminate(handle) && wait(handle, PATIENCE)).count() == 0 {
                let _ = self.leader.kill();
                return Ok((self.leader.wait()?, self.sample()));
            }
        }
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        let _ = self.end();
    }
}

fn open(pid: u32) -> Option<OwnedHandle> {
    let rights =
        PROCESS_QUERY_INFORMATION | PROCESS_VM_READ | PROCESS_TERMINATE | PROCESS_SYNCHRONIZE;
    // SAFETY: the call takes no pointer, and a handle that is not null is ours to close.
    unsafe {
        let handle = OpenProcess(rights, 0, pid);
        (!handle.is_null()).then(|| OwnedHandle::from_raw_handle(handle))
    }
}

fn wait(process: &impl AsRawHandle, time: Duration) -> bool {
    // SAFETY: the handle is open while it is borrowed.
    unsafe {
        WaitForSingleObject(process.as_raw_handle(), time.as_millis() as u32) == WAIT_OBJECT_0
    }
}

fn terminate(process: &OwnedHandle) -> bool {
    // SAFETY: the handle is open while it is borrowed.
    unsafe { TerminateProcess(process.as_raw_handle(), 1) != 0 }
}

fn cpu_time(process: HANDLE) -> Duration {
    let mut times = [FILETIME::default(); 4];
    let [created, exited, kernel, user] = &mut times;
    // SAFETY: each pointer is to a `FILETIME` of its own. A bad handle only fails the call.
    unsafe { GetProcessTimes(process, created, exited, kernel, user) };
    let units =
        |time: &FILETIME| u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
    Duration::from_nanos(100 * (units(kernel) + units(user)))
}

fn peak_memory(process: &OwnedHandle) -> u64 {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = mem::size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and the pointer is to a structure of `size` bytes.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &raw mut counters, size) };
    counters.PeakWorkingSetSize as u64
}

/// The CPU time of all processes that have been in the job, apart from this one.
fn job_cpu() -> Option<Duration> {
    let job = JOB.get()?;
    let mut info = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
    let (class, size) = (JobObjectBasicAccountingInformation, mem::size_of_val(&info) as u32);
    // SAFETY: the job is never closed, and the pointer is to the `size` bytes that `class` fills.
    let own = unsafe {
        QueryInformationJobObject(
            job.handle() as HANDLE,
            class,
            (&raw mut info).cast(),
            size,
            ptr::null_mut(),
        );
        GetCurrentProcess()
    };
    let total = Duration::from_nanos(100 * (info.TotalUserTime + info.TotalKernelTime) as u64);
    (!total.is_zero()).then(|| total.saturating_sub(cpu_time(own)))
}

/// Every process on the machine, with its CPU time.
fn listed_cpu() -> Vec<(u32, Duration)> {
    let (mut list, mut needed) = (Vec::<u64>::new(), 64 << 10);
    loop {
        list.resize(needed as usize / 4, 0);
        let (start, size) = (list.as_mut_ptr().cast(), mem::size_of_val(&list[..]) as u32);
        // SAFETY: the pointers are to `size` aligned bytes, and to a number.
        match unsafe {
            NtQuerySystemInformation(SystemProcessInformation, start, size, &raw mut needed)
        } {
            Foundation::STATUS_INFO_LENGTH_MISMATCH => needed = needed.max(size),
            0 => break,
            _ => return Vec::new(),
        }
    }
    // An entry begins with the offset of the next. Its user and kernel times end `Reserved1`.
    let times = mem::offset_of!(SYSTEM_PROCESS_INFORMATION, ImageName) / 8 - 2;
    let pid = mem::offset_of!(SYSTEM_PROCESS_INFORMATION, UniqueProcessId) / 8;
    let entries = std::iter::successors(Some(&list[..]), |entry| {
        entry.get(entry[0] as u32 as usize / 8..).filter(|_| entry[0] as u32 != 0)
    });
    entries
        .map(|it| (it[pid] as u32, Duration::from_nanos(100 * (it[times] + it[times + 1]))))
        .collect()
}

/// Keeps the console's Ctrl-C from reaching `command`.
pub fn detach(command: &mut Command) -> &mut Command {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP)
}

pub fn crash(status: ExitStatus) -> Ending {
    let code = status.code().unwrap_or_default();
    let name = match code {
        Foundation::STATUS_ACCESS_VIOLATION => {
            "an access violation, which is a bad index or pointer"
        }
        Foundation::STATUS_STACK_OVERFLOW => "a stack overflow",
        Foundation::STATUS_INTEGER_DIVIDE_BY_ZERO => "a division by zero",
        Foundation::STATUS_ILLEGAL_INSTRUCTION => "an illegal instruction",
        Foundation::STATUS_HEAP_CORRUPTION => "a damaged heap",
        Foundation::STATUS_STACK_BUFFER_OVERRUN => {
            "an abort, or a write past an array on the stack"
        }
        Foundation::STATUS_DLL_NOT_FOUND => "a missing DLL",
        _ => return Ending::Crash { status: status.to_string(), is_memory_fault: false },
    };
    let is_memory_fault = code == Foundation::STATUS_ACCESS_VIOLATION;
    Ending::Crash { status: format!("{name} ({code:#x})"), is_memory_fault }
}

/// The largest stack that a program can be given, where a hard limit sets one.
#[must_use]
pub fn stack_ceiling() -> Option<u64> {
    None
}

/// The most address space that a program gets, where a limit sets one.
#[must_use]
pub fn address_ceiling() -> Option<u64> {
    None
}

/// `executable` with a stack of so many bytes. Its header chooses the stack, so this is a copy in
/// `folder` with another `SizeOfStackReserve`.
pub fn with_stack(executable: &Path, bytes: u64, folder: &Path) -> io::Result<PathBuf> {
    let (mut image, copy) = (fs::read(executable)?, folder.join("deep-stack.exe"));
    let start = image.get(0x3c..).and_then(<[u8]>::first_chunk).map(|at| u32::from_le_bytes(*at));
    let header = start.and_then(|start| image.get_mut(start as usize..)?.first_chunk_mut::<100>());
    let Some(header) = header.filter(|it| it.starts_with(b"PE\0\0")) else {
        return Ok(executable.into());
    };
    header[96..].copy_from_slice(&(bytes as u32).to_le_bytes());
    fs::write(&copy, image).map(|()| copy)
}

/// The signals that ask this process to end.
pub fn ending_signals() -> Vec<i32> {
    use signal_hook::consts::{SIGBREAK, SIGINT, SIGTERM};
    vec![SIGINT, SIGTERM, SIGBREAK]
}

pub fn is_executable(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    path.is_file() && ["exe", "com", "bat", "cmd"].iter().any(|it| ending.eq_ignore_ascii_case(it))
}

/// Does nothing: there is no such permission.
///
/// # Errors
/// None on this system.
pub fn make_executable(_: &Path) -> io::Result<()> {
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With `GRIDFALL_DEEP` set, this prints how much stack the executable's threads get.
    #[test]
    fn a_copy_gets_another_stack() {
        use windows_sys::Win32::System::Threading::GetCurrentThreadStackLimits;
        if std::env::var_os("GRIDFALL_DEEP").is_some() {
            let (mut low, mut high) = (0, 0);
            // SAFETY: both pointers are to numbers.
            unsafe { GetCurrentThreadStackLimits(&raw mut low, &raw mut high) };
            return println!("{} MB", (high - low).div_ceil(1 << 20));
        }
        let folder = tempfile::tempdir().unwrap();
        let copy = with_stack(&std::env::current_exe().unwrap(), 80 << 20, folder.path()).unwrap();
        let mut run = Command::new(copy);
        run.args(["a_copy_gets", "--nocapture"])
            .env("GRIDFALL_DEEP", "1")
            .env("RUST_MIN_STACK", "0");
        let printed = String::from_utf8(run.output().unwrap().stdout).unwrap();
        assert!(printed.contains("80 MB"), "{printed}");
    }

    /// The job would take in other tests' processes, so this runs itself with `GRIDFALL_ALONE` set.
    #[test]
    fn a_child_is_ended_just_as_it_starts() {
        if std::env::var_os("GRIDFALL_ALONE").is_none() {
            let mut run = Command::new(std::env::current_exe().unwrap());
            let run = run.arg("a_child_is_ended").env("GRIDFALL_ALONE", "1").output().unwrap();
            return assert!(
                String::from_utf8_lossy(&run.stdout).contains("ok. 1 passed"),
                "{run:?}"
            );
        }
        adopt_orphans().unwrap();
        let limits = Limits { time: Duration::MAX, output: 0, memory: 0, stack: 0 };
        for _ in 0..20 {
            let mut parent = Command::new("cmd");
            parent.args(["/c", "cmd"]).stdin(std::process::Stdio::piped());
            let mut tree = ProcessTree::spawn(&mut parent, limits).unwrap();
            while tree.look().len() < 2 {
                assert!(!tree.exits_within(Duration::ZERO).unwrap());
            }
            tree.end().unwrap();
            // Wine's fault shows only while a handle to the child is still open.
            thread::sleep(Duration::from_millis(100));
            assert_eq!(tree.look(), [0; 0]);
        }
    }
}
