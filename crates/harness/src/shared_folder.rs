//! Runs in the current folder spoil each other if the program keeps a scratch file there.

use std::time::SystemTime;

use gridfall_runner::{Io, Program};

use crate::Error;

/// Looking further would cost more than a run.
const MOST_ENTRIES: usize = 2000;

/// Does `run`, and says whether a file in the current folder changed meanwhile.
pub fn writes_here<T>(
    program: &Program,
    run: impl FnOnce() -> Result<T, Error>,
) -> Result<(T, bool), Error> {
    let look = || if program.io == Io::Streams { last_changes() } else { Vec::new() };
    let before = look();
    Ok((run()?, look() != before))
}

fn last_changes() -> Vec<(SystemTime, u64)> {
    // The temporary folder may be inside the current one.
    let is_ours =
        |entry: &walkdir::DirEntry| entry.file_name().to_string_lossy().starts_with("gridfall-");
    let level = |depth| walkdir::WalkDir::new(".").min_depth(depth).max_depth(depth).into_iter();
    let entries =
        (0..3).flat_map(|depth| level(depth).filter_entry(|entry| !is_ours(entry)).flatten());
    let files = entries
        .take(MOST_ENTRIES)
        .filter(|entry| !entry.path().to_string_lossy().contains("gridfall-"));
    files
        .filter_map(|entry| {
            entry.metadata().ok().and_then(|it| Some((it.modified().ok()?, it.len())))
        })
        .collect()
}
