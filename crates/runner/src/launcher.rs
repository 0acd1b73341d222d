//! The helper process that starts, watches and ends the program.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use crate::folder::Folder;
use crate::interrupt;
use crate::protocol::{self, Ending, Limits, Order, Reply, Usage};
use crate::system::{self, ProcessGroup, descendants_peak, end_children};

/// The first argument of a launcher. Its folder and the program's command follow.
pub const FLAG: &str = "--gridfall-launcher";
/// How often a running program is looked at.
const WATCH: Duration = Duration::from_millis(10);

/// Acts as a launcher if this process was started as one, and otherwise returns `None` at once.
pub fn serve_if_launcher() -> Option<io::Result<()>> {
    let mut args = env::args_os().skip(1);
    args.next().filter(|first| first == FLAG)?;
    let root = PathBuf::from(args.next()?);
    let command: Vec<_> = args.collect();
    let Order::Setup(setup) = next_order()? else { return None };
    interrupt::defer();
    system::adopt_orphans();
    system::limit_stack(setup.stack);
    serve(&command, &Folder::at(&root, setup.file_stem.as_deref()));
    Some(fs::remove_dir_all(root))
}

fn next_order() -> Option<Order> {
    protocol::receive(&mut io::stdin().lock())
}

/// Sends a reply and waits for the next order, unless the runner has gone or a signal has come.
fn exchange(reply: &Reply) -> Option<Order> {
    if interrupt::interrupted() {
        return None;
    }
    protocol::send(&mut io::stdout(), reply).ok().and_then(|()| next_order())
}

fn serve(command: &[OsString], folder: &Folder) {
    let mut order = next_order();
    while let Some(Order::Run(limits)) = order {
        let reply = run(command, folder, limits);
        order = exchange(&reply.unwrap_or_else(|error| Reply::CannotRun(error.to_string())));
    }
}

fn run(words: &[OsString], folder: &Folder, limits: Limits) -> io::Result<Reply> {
    let mut command = Command::new(&words[0]);
    folder.connect(command.args(&words[1..]))?;
    let start = Instant::now();
    let mut group = ProcessGroup::spawn(&mut command)?;
    let mut memory = 0;
    let cancelled = loop {
        if group.exits_within(WATCH).unwrap_or(true)
            || start.elapsed() > limits.time
            || folder.output_length() > limits.output
        {
            break false;
        }
        if let Some(limit) = limits.memory {
            memory = memory.max(descendants_peak());
            if memory > limit {
                break false;
            }
        }
        folder.trim_noise();
        if !matches!(exchange(&Reply::StillRunning), Some(Order::GoOn(true))) {
            break true;
        }
    };
    let time = start.elapsed();
    let ended = group.end()?;
    // The leader's figure leaves out whatever it had not waited for.
    let memory = memory.max(ended.rusage.maxrss).max(end_children());
    let ending = if cancelled {
        return Ok(Reply::Cancelled);
    } else if folder.output_length() > limits.output {
        Ending::TooMuchOutput
    } else if time > limits.time {
        Ending::TooSlow
    } else if ended.status.success() {
        Ending::Success
    } else {
        let signal = system::signal_of(ended.status);
        Ending::Crash { signal, status: ended.status.to_string() }
    };
    Ok(Reply::Ran(Usage { ending, time, memory }))
}
