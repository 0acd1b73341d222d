//! The machine that runs the programs.

use std::path::PathBuf;
use std::sync::Mutex;

use gridfall_runner::{BuildError, Builder, Program, Runner};
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::Error;

/// How this machine runs programs.
#[derive(Clone, Debug)]
pub struct Host {
    /// The executable that starts them, such as `gridfall`: see [`gridfall_runner`].
    pub launcher: PathBuf,
    /// How many run at once.
    pub jobs: usize,
    /// This is asked often. Once it holds, every process is ended and every file removed.
    pub interrupted: fn() -> bool,
}

impl Host {
    /// A host with one job for each CPU, which is never interrupted.
    #[must_use]
    pub fn new(launcher: PathBuf) -> Self {
        let jobs = std::thread::available_parallelism().map_or(1, usize::from);
        Self { launcher, jobs, interrupted: || false }
    }

    /// Builds each of `files`, and tells `progress` after each one.
    ///
    /// # Errors
    /// If no launcher starts, or the work is interrupted.
    pub fn build(
        &self,
        builder: &Builder,
        files: &[PathBuf],
        progress: &(dyn Fn() + Sync),
    ) -> Result<Vec<Result<Program, BuildError>>, Error> {
        builder.prepare_for(&mut Runner::new(&self.launcher)?, files);
        self.map(files.len(), |index| {
            let program = builder.build(&mut Runner::new(&self.launcher)?, &files[index]);
            progress();
            Ok(program)
        })
    }

    pub(crate) fn ensure_not_interrupted(&self) -> Result<(), Error> {
        if (self.interrupted)() { Err(Error::Interrupted) } else { Ok(()) }
    }

    /// `work` for each number below `count`, in parallel. The first error stops the rest.
    ///
    /// # Errors
    /// If `work` fails, or is interrupted.
    pub fn map<T: Send>(
        &self,
        count: usize,
        work: impl Fn(usize) -> Result<T, Error> + Sync,
    ) -> Result<Vec<T>, Error> {
        Workers::new(self, self.jobs.min(count)).map(count, work)
    }
}

/// Some threads, or only this one if the system refuses them.
pub struct Workers<'a> {
    host: &'a Host,
    pool: Option<ThreadPool>,
}

impl<'a> Workers<'a> {
    pub fn new(host: &'a Host, jobs: usize) -> Self {
        let pool = (jobs > 1).then(|| ThreadPoolBuilder::new().num_threads(jobs).build().ok());
        Self { host, pool: pool.flatten() }
    }

    /// Runs `work` once on each thread.
    pub fn each<T: Send>(
        &self,
        work: impl Fn() -> Result<T, Error> + Sync,
    ) -> Result<Vec<T>, Error> {
        match &self.pool {
            Some(pool) => pool.broadcast(|_| work()).into_iter().collect(),
            None => Ok(vec![work()?]),
        }
    }

    /// As [`Host::map`].
    pub fn map<T: Send>(
        &self,
        count: usize,
        work: impl Fn(usize) -> Result<T, Error> + Sync,
    ) -> Result<Vec<T>, Error> {
        let queue = Queue::new(0..count);
        let done = self.each(|| {
            let results = std::iter::from_fn(|| queue.next()).map(|index| {
                let result = work(index)?;
                self.host.ensure_not_interrupted().map(|()| (index, result))
            });
            results.collect::<Result<Vec<_>, _>>().inspect_err(|_| queue.end_at(0))
        })?;
        let mut done: Vec<_> = done.into_iter().flatten().collect();
        done.sort_by_key(|&(index, _)| index);
        Ok(done.into_iter().map(|(_, result)| result).collect())
    }
}

/// Numbers that workers take in order.
pub struct Queue(Mutex<std::ops::Range<usize>>);

impl Queue {
    pub fn new(numbers: std::ops::Range<usize>) -> Self {
        Self(Mutex::new(numbers))
    }

    pub fn next(&self) -> Option<usize> {
        lock(&self.0).next()
    }

    /// The numbers from `end` on are no longer needed.
    pub fn end_at(&self, end: usize) {
        let mut numbers = lock(&self.0);
        numbers.end = numbers.end.min(end);
    }

    pub fn is_needless(&self, number: usize) -> bool {
        number >= lock(&self.0).end
    }
}

pub fn lock<T>(shared: &Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    shared.lock().expect("no worker panicked")
}
