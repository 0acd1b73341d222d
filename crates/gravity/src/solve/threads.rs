//! Work on several threads, or on this one alone if the system refuses them.

use std::sync::OnceLock;

use rayon::{Scope, ThreadPool, ThreadPoolBuilder};

/// More threads gain little, because reading, joining the strips and writing are on one.
const MOST_THREADS: usize = 8;
/// Nothing here recurses, and small stacks fit under a limit on address space.
const STACK: usize = 256 << 10;

/// The threads to divide work among. Asking starts none.
pub fn available() -> usize {
    static OWN: OnceLock<usize> = OnceLock::new();
    if rayon::current_thread_index().is_some() {
        return rayon::current_num_threads();
    }
    *OWN.get_or_init(|| {
        let wanted = std::env::var("RAYON_NUM_THREADS").ok().and_then(|count| count.parse().ok());
        let cpus = std::thread::available_parallelism().map_or(1, usize::from);
        wanted.filter(|&count| count > 0).unwrap_or(cpus).min(cpus).min(MOST_THREADS)
    })
}

/// The threads beside the caller's. rayon's global pool would panic if it could not start.
fn helpers() -> Option<&'static ThreadPool> {
    static POOL: OnceLock<Option<ThreadPool>> = OnceLock::new();
    let start = || {
        let pool = ThreadPoolBuilder::new().num_threads(available().max(2) - 1).stack_size(STACK);
        #[cfg(target_os = "linux")]
        let pool = pool.start_handler(leave_this_cpu());
        // A helper that waits behind this thread needs a moment to leave.
        pool.build().ok().inspect(|_| std::thread::yield_now())
    };
    POOL.get_or_init(start).as_ref()
}

/// Linux may start a thread on its parent's CPU, and keep it there for longer than a solve takes.
/// Such a thread moves itself away once, and may then run anywhere again.
#[cfg(target_os = "linux")]
fn leave_this_cpu() -> impl Fn(usize) + Send + Sync {
    use rustix::thread::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity};
    let parent = sched_getcpu();
    move |_| {
        if sched_getcpu() == parent
            && parent < CpuSet::MAX_CPU
            && let Ok(allowed) = sched_getaffinity(None)
        {
            let mut others = allowed;
            others.unset(parent);
            let _ =
                sched_setaffinity(None, &others).and_then(|()| sched_setaffinity(None, &allowed));
        }
    }
}

/// The caller works too. A single job starts no thread.
pub fn map<Job: Send, Done: Send>(jobs: Vec<Job>, work: impl Fn(Job) -> Done + Sync) -> Vec<Done> {
    let mut results = Vec::from_iter(jobs.iter().map(|_| None));
    let count = jobs.len();
    // Each thread takes the next job, so one that starts late holds nobody up.
    let queue = std::sync::Mutex::new(jobs.into_iter().zip(&mut results));
    let next = || queue.lock().expect("taking a job cannot panic").next();
    let drain = || std::iter::from_fn(next).for_each(|(job, result)| *result = Some(work(job)));
    if count > 1 && rayon::current_thread_index().is_some() {
        rayon::in_place_scope(|scope| share(scope, count, &drain));
    } else if let Some(pool) = (count > 1).then(helpers).flatten() {
        pool.in_place_scope(|scope| share(scope, count, &drain));
    } else {
        drain();
    }
    drop(queue);
    results.into_iter().flatten().collect()
}

fn share<'a>(scope: &Scope<'a>, jobs: usize, drain: &'a (dyn Fn() + Sync)) {
    for _ in 1..jobs.min(available()) {
        scope.spawn(|_| drain());
    }
    drain();
}
