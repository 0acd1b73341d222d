//! Which files the SOLUTION arguments stand for, and what each is called.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gridfall_input::plural;
use gridfall_input::quoting::visible;
use gridfall_runner::{Language, decode};
use walkdir::{DirEntry, WalkDir};

use crate::console::note;

const MOST_NAMED: usize = 10;
/// A folder's name keeps this many characters, which fit into any file system's 255 bytes.
const LONGEST_NAME: usize = 60;
const ARCHIVES: &str = "zip 7z rar tar gz tgz bz2 xz zst egg alz";
const OTHER_LANGUAGES: &str = "cs d dart erl ex f90 fs go groovy hs ipynb jl kt kts lua ml nim php pl r rb scala swift ts vb zig";
/// What archivers, build tools and editors add, apart from hidden files.
const CLUTTER: &str = "__MACOSX __pycache__ __init__.py __history __recovery node_modules \
    site-packages CMakeFiles _deps tempCodeRunnerFile module-info.java package-info.java pch.cpp stdafx.cpp \
    build.gradle settings.gradle";
/// The folders of a Python environment, which may lie beside a student's own files.
const ENVIRONMENT: &str = "bin include Include lib Lib lib64 Scripts share";

/// One student's file.
pub struct Solution {
    pub file: PathBuf,
    /// Its path as text. No other solution has the same.
    pub name: String,
    /// A name for a folder, which is as distinct, and says nothing of where the class lies.
    pub folder: String,
}

/// A folder stands for the solutions in it, at any depth. `saved` is where the results go.
pub fn solutions(paths: &[PathBuf], saved: Option<&Path>) -> Result<Vec<Solution>> {
    let (mut files, mut left_out) = (Vec::new(), Vec::new());
    for path in paths {
        let is_folder = path.metadata().with_context(|| path.display().to_string())?.is_dir();
        files.extend(if is_folder { files_in(path, &mut left_out)? } else { vec![path.clone()] });
    }
    let whole = |path: &Path| path::absolute(path).unwrap_or(path.into());
    let (mut seen, mut names) = (HashSet::new(), HashSet::new());
    files.retain(|file| seen.insert(whole(file)));
    left_out.retain(|file| saved.is_none_or(|it| !whole(file).starts_with(whole(it))));

    // What all paths have in common is the coach's, and the rest tells the students apart.
    let first = paths.first().map(|it| whole(it)).unwrap_or_default();
    let is_root =
        |root: &&Path| root.is_dir() && paths.iter().all(|it| whole(it).starts_with(root));
    let root = first.ancestors().find(is_root).unwrap_or(Path::new(""));
    let mut folders = HashSet::from(["index.html".into(), "marks.csv".into()]);
    let solutions = Vec::from_iter(files.into_iter().map(|file| {
        let own = readable(whole(&file).strip_prefix(root).unwrap_or(&file));
        let mut own = Vec::from_iter(
            own.chars().map(|it| if r#"/\:*?"<>|"#.contains(it) { '_' } else { it }),
        );
        if own.len() > LONGEST_NAME {
            own.splice(2 * LONGEST_NAME / 3..own.len() - LONGEST_NAME / 3, ['…']);
        }
        Solution {
            name: distinct(&readable(&file), |name| names.insert(name.to_owned())),
            // Windows and macOS take upper and lower case for the same.
            folder: distinct(&String::from_iter(own), |name| folders.insert(name.to_lowercase())),
            file,
        }
    }));
    if !left_out.is_empty() {
        let names = Vec::from_iter(left_out.iter().take(MOST_NAMED).map(|file| readable(file)));
        let more = if left_out.len() > MOST_NAMED { ", …" } else { "" };
        let count = plural(left_out.len(), "file");
        note(format_args!("note: left out {count} with no source: {}{more}", names.join(", ")));
    }
    Ok(solutions)
}

fn files_in(folder: &Path, left_out: &mut Vec<PathBuf>) -> Result<Vec<PathBuf>> {
    let is_shown = |entry: &DirEntry| entry.depth() == 0 || !is_clutter(entry.path());
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_shown) {
        match entry.map(DirEntry::into_path) {
            Ok(file) if file.is_dir() && !file.is_symlink() => {}
            Ok(file)
                if file.is_file()
                    && (Language::of(&file).is_some() || obstacle(&file).is_some()) =>
            {
                files.push(file)
            }
            Ok(file) => left_out.push(file),
            Err(error) => left_out.extend(error.path().map(PathBuf::from)),
        }
    }
    ensure!(!files.is_empty(), "{} holds no source file", folder.display());
    Ok(files)
}

fn is_among(list: &str, word: Option<&OsStr>) -> bool {
    list.split(' ').any(|it| Some(OsStr::new(it)) == word)
}

fn is_clutter(path: &Path) -> bool {
    let is_in_environment =
        || ["pyvenv.cfg", "conda-meta"].iter().any(|it| path.with_file_name(it).exists());
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
        || is_among(CLUTTER, path.file_name())
        || is_among(CLUTTER, path.file_stem())
        || (is_among(ENVIRONMENT, path.file_name()) && is_in_environment())
        // A compiler's list of headers, and no source in D.
        || (is_among("d", path.extension()) && path.with_extension("o").exists())
        // The mark of a folder that a tool can make again, such as cargo's `target`.
        || path.join("CACHEDIR.TAG").exists()
}

/// Why a file that looks like somebody's work cannot be built.
pub fn obstacle(file: &Path) -> Option<String> {
    let ending = file.extension()?.to_ascii_lowercase();
    if is_among(ARCHIVES, Some(&ending)) {
        Some("it is an archive: unpack it first".into())
    } else if is_among(OTHER_LANGUAGES, Some(&ending)) {
        Some(format!("gridfall does not build .{} files", ending.display()))
    } else {
        let is_source = ending == "txt" && Language::of(&file.with_extension("")).is_some();
        is_source.then(|| "take .txt off its name first".into())
    }
}

/// A zip file from Korean Windows has its names in CP949.
pub fn readable(path: &Path) -> String {
    let parts = path.as_os_str().as_encoded_bytes().split(|&byte| byte == b'/');
    visible(&Vec::from_iter(parts.map(decode)).join("/"))
}

/// `name`, or else the first of `name (2)`, `name (3)` and so on that `is_new`.
fn distinct(name: &str, mut is_new: impl FnMut(&str) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{name} ({number})"));
    [name.to_owned()].into_iter().chain(numbered).find(|it| is_new(it)).expect("numbers never end")
}
