//! The binary, as its users drive it.

#[cfg(target_os = "linux")]
mod class;
#[path = "../common/mod.rs"]
mod common;
mod docs;
mod explain;
#[cfg(target_os = "linux")]
mod faults;
mod grade;
#[cfg(target_os = "linux")]
mod judges;
mod judging;
#[cfg(target_os = "linux")]
mod machine;
mod packs;
#[cfg(target_os = "linux")]
mod pointers;
mod reading;
mod sources;
#[cfg(target_os = "linux")]
mod stress;
#[cfg(target_os = "linux")]
mod user_files;
#[cfg(target_os = "linux")]
mod verdicts;
#[cfg(windows)]
mod windows;

/// A small input for each problem, and its answer.
const EXAMPLES: [(&str, &str, &str); 3] = [
    ("gravity", "3 2\n.#\n#.\n#.\n", "..\n#.\n##\n"),
    ("mineral", "3 2\nxx\nx.\nx.\n2\n3 1\n", "..\nx.\nx.\n"),
    ("sgu125", "2\n2 1\n1 0\n", "0 1\n1 2\n"),
];

fn pipe(arguments: &str, stdin: impl AsRef<[u8]>) -> common::Run {
    common::feed(&mut common::Folder::new().gridfall(arguments), stdin)
}

fn repository() -> std::path::PathBuf {
    std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}
