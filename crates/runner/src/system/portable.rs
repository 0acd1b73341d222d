use std::fs;
use std::io;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use wait4::{ResUse, Wait4};

pub const WRITE_SIGNALS: &[i32] = &[];

/// A running program. What it starts is out of reach here.
#[derive(Debug)]
pub struct ProcessGroup(Child, Option<ResUse>);

impl ProcessGroup {
    /// Starts `command`.
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        command.spawn().map(|child| Self(child, None))
    }

    /// Waits until the program has ended or about `time` has passed, and says whether it has.
    pub fn exits_within(&mut self, time: Duration) -> io::Result<bool> {
        crate::poll(time, || {
            if self.1.is_none() {
                self.1 = self.0.try_wait4()?;
            }
            Ok(self.1.is_some())
        })
    }

    /// Kills the program if it still runs, and returns its status and use of resources.
    pub fn end(mut self) -> io::Result<ResUse> {
        if let Some(usage) = self.1 {
            return Ok(usage);
        }
        self.0.kill()?;
        self.0.wait4()
    }
}

/// Leaves `command` as it is.
pub fn detach(command: &mut Command) -> &mut Command {
    command
}

/// Does nothing: a program's stack is set when it is linked.
pub fn limit_stack(_bytes: u64) {}

/// There are no signals.
pub fn signal_of(_status: ExitStatus) -> Option<i32> {
    None
}

/// Does nothing.
pub fn adopt_orphans() {}

/// Finds no children, and so no peak of memory.
pub fn end_children() -> u64 {
    0
}

/// Finds no descendants.
pub fn descendants_peak() -> u64 {
    0
}

/// There is no such permission.
pub fn is_executable(_metadata: &fs::Metadata) -> bool {
    false
}

/// Makes a file appear at `link` too. A folder cannot.
pub fn link(original: &Path, link: &Path) -> io::Result<()> {
    fs::hard_link(original, link)
}

/// Does nothing: there is no such permission.
pub fn make_executable(_path: &Path) -> io::Result<()> {
    Ok(())
}
