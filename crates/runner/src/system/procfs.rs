//! A run's processes on Linux, from `/proc`. They are all descendants of the launcher, which
//! adopts the orphans, so one that leaves its process group is still seen.

use std::path::PathBuf;
use std::time::Duration;
use std::{fs, io};

use rustix::process::{self, Pid, Signal, WaitId};
use wait4::ResUse;

use crate::watch::Sample;

/// The time between two looks at a running program.
pub const WATCH: Duration = Duration::from_millis(10);

pub fn adopt_orphans() -> io::Result<()> {
    // An emulator may lack this call. The process group is still ended then.
    let _ = process::set_child_subreaper(Some(process::getpid()));
    Ok(())
}

/// Kills every child of this launcher, and then their orphans.
pub fn end_orphans() -> Vec<ResUse> {
    let mut ended = Vec::new();
    // This fails at once in the usual case, where there is no child.
    while process::waitid(WaitId::All, super::PEEK).is_ok() {
        let children = children_of(std::process::id());
        if children.is_empty() {
            break;
        }
        for child in children {
            let _ = Pid::from_raw(child as i32).map(|pid| process::kill_process(pid, Signal::KILL));
            ended.extend(wait4::try_wait4_pid(child).ok().flatten());
        }
        std::thread::yield_now();
    }
    ended
}

pub fn sample(leader: u32) -> Sample {
    let (mut sample, mut ticks, mut private_memory) = (Sample::default(), 0, 0);
    let mut unvisited = children_of(std::process::id());
    // A kernel may be built without the lists of children.
    unvisited.extend(Some(leader).filter(|leader| !unvisited.contains(leader)));
    while let Some(pid) = unvisited.pop() {
        // Fields 14 to 17 in proc_pid_stat(5): its own time, and that of children it waited for.
        let stat = stat_from_field_3(format!("/proc/{pid}").into());
        ticks += stat.split(' ').skip(11).take(4).flat_map(str::parse::<u32>).sum::<u32>();

        let status = fs::read_to_string(format!("/proc/{pid}/status")).unwrap_or_default();
        let bytes = |field: &str| {
            let value =
                status.lines().find_map(|line| line.strip_prefix(field)?.strip_suffix("kB"));
            value.and_then(|value| value.trim().parse::<u64>().ok()).unwrap_or(0) << 10
        };
        // Processes share their libraries, so only their private pages add up.
        private_memory += bytes("RssAnon:");
        sample.memory = sample.memory.max(bytes("VmHWM:")).max(private_memory);

        sample.is_runnable = sample.is_runnable
            || threads_of(pid).any(|thread| stat_from_field_3(thread).starts_with(['R', 'D']));
        unvisited.extend(children_of(pid));
    }
    let tick = Duration::from_secs(1) / rustix::param::clock_ticks_per_second() as u32;
    Sample { cpu: tick * ticks, ..sample }
}

/// Field 2 is the program's name in brackets, which may hold anything.
fn stat_from_field_3(folder: PathBuf) -> String {
    let stat = fs::read(folder.join("stat")).unwrap_or_default();
    String::from_utf8_lossy(&stat).rsplit(") ").next().unwrap_or_default().into()
}

fn threads_of(pid: u32) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten().map(|it| it.path())
}

fn children_of(pid: u32) -> Vec<u32> {
    let lists: String =
        threads_of(pid).flat_map(|it| fs::read_to_string(it.join("children"))).collect();
    lists.split_whitespace().flat_map(str::parse).collect()
}
