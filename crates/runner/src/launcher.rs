//! The helper process that starts, watches and ends the program.

use std::io;
use std::process::Command;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{env, fs, thread};

use crate::interrupt;
use crate::protocol::{self, Job, Order, Reply};
use crate::system::{self, ProcessTree};
use crate::watch::Watch;

/// The first argument of a launcher. Its folder follows.
pub const FLAG: &str = "--gridfall-launcher";
/// How often the runner is asked whether it still wants a run.
const HEARTBEAT: Duration = Duration::from_millis(10);

/// Acts as a launcher if this process was started as one, and otherwise returns `None` at once.
#[must_use]
pub fn serve_if_launcher() -> Option<io::Result<()>> {
    let mut args = env::args_os().skip(1);
    args.next().filter(|first| first == FLAG)?;
    let root = args.next()?;
    interrupt::defer();
    let adopted = system::adopt_orphans();
    let mut order = next_order();
    while let Some(Order::Run(job)) = order {
        let reply = adopted.as_ref().map_err(ToString::to_string);
        let reply = reply.and_then(|()| run(&job).map_err(|error| error.to_string()));
        order = exchange(&reply.unwrap_or_else(Reply::CannotRun));
    }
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

fn run(job: &Job) -> io::Result<Reply> {
    let mut command = Command::new(&job.command[0]);
    let streams =
        job.folder.connect(command.args(&job.command[1..]).envs(job.env.iter().cloned()))?;
    let mut watch = Watch::new(ProcessTree::spawn(&mut command, job.limits)?, job, streams);
    if watch.is_over()? {
        return watch.end().map(Reply::Ran);
    }
    // The runner may be stopped, as by Ctrl-Z. So another thread waits for its answers, while this
    // one goes on keeping the limits.
    thread::scope(|scope| {
        let (still_running, ticks) = mpsc::channel::<()>();
        let asker = thread::Builder::new().spawn_scoped(scope, move || {
            while ticks.recv_timeout(HEARTBEAT) == Err(RecvTimeoutError::Timeout)
                && matches!(exchange(&Reply::StillRunning), Some(Order::GoOn(true)))
            {}
        })?;
        while !watch.is_over()? {
            if asker.is_finished() || interrupt::interrupted() {
                return watch.end().map(|_| Reply::Cancelled);
            }
        }
        let usage = watch.end();
        drop(still_running);
        usage.map(Reply::Ran)
    })
}
