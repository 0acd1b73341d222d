//! Which files the SOLUTION arguments stand for.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use gridfall_input::plural;
use gridfall_input::quoting::visible;
use gridfall_runner::Language;
use walkdir::{DirEntry, WalkDir};

use crate::console::note;

const MOST_NAMED: usize = 10;

/// A folder stands for the source files in it, at any depth.
pub fn files(solutions: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let (mut files, mut left_out) = (Vec::new(), Vec::new());
    for path in solutions {
        if !path.metadata().with_context(|| path.display().to_string())?.is_dir() {
            files.push(path.clone());
            continue;
        }
        // macOS puts `__MACOSX` into its zip files.
        let is_shown = |entry: &DirEntry| {
            entry.depth() == 0
                || !entry.file_name().to_string_lossy().starts_with('.')
                    && entry.file_name() != "__MACOSX"
        };
        let before = files.len();
        for entry in WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_shown) {
            match entry.map(DirEntry::into_path) {
                Ok(file) if file.is_file() && Language::of(&file).is_some() => files.push(file),
                Ok(file) if file.is_dir() && !file.is_symlink() => {}
                Ok(file) => left_out.push(file),
                Err(error) => left_out.extend(error.path().map(PathBuf::from)),
            }
        }
        ensure!(files.len() > before, "{} holds no source file", path.display());
    }
    if !left_out.is_empty() {
        let names = Vec::from_iter(
            left_out.iter().take(MOST_NAMED).map(|file| visible(&file.to_string_lossy())),
        );
        let more = if left_out.len() > MOST_NAMED { ", …" } else { "" };
        note(format_args!(
            "note: left out {} with no source in a known language: {}{more}",
            plural(left_out.len(), "file"),
            names.join(", ")
        ));
    }
    Ok(files)
}
