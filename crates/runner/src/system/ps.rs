//! A run's processes on macOS and the BSDs, from `ps`. One that leaves its group is out of reach.

use std::io;
use std::process::Command;
use std::time::Duration;

use wait4::ResUse;

use crate::watch::Sample;

/// The time between two looks at a running program. Each look starts a process.
pub const WATCH: Duration = Duration::from_millis(100);

pub fn adopt_orphans() -> io::Result<()> {
    Ok(())
}

pub fn end_orphans() -> Vec<ResUse> {
    Vec::new()
}

pub fn sample(leader: u32) -> Sample {
    let columns = ["pgid=", "state=", "rss=", "time="].into_iter().flat_map(|name| ["-o", name]);
    let table = Command::new("ps").arg("-A").args(columns).output();
    let mut sample = Sample::default();
    for line in String::from_utf8_lossy(&table.map(|run| run.stdout).unwrap_or_default()).lines() {
        if let [group, state, kilobytes, time] = line.split_whitespace().collect::<Vec<_>>()[..]
            && group.parse() == Ok(leader)
        {
            // Such as `1:02.50`.
            let seconds = time
                .split(':')
                .flat_map(str::parse::<f64>)
                .fold(0.0, |sum, part| sum * 60.0 + part);
            sample.cpu += Duration::try_from_secs_f64(seconds).unwrap_or_default();
            sample.memory = sample.memory.max(kilobytes.parse::<u64>().unwrap_or(0) << 10);
            sample.is_runnable |= state.starts_with(['R', 'U', 'D']);
        }
    }
    sample
}
