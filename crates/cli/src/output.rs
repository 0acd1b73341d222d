//! Where answers go. A regular file is replaced only once its successor is whole.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use gridfall_runner::interrupt;

use crate::streams::{is_open_stream, unbuffered};

/// No path, or `-`, is stdout.
pub fn write(
    path: Option<&Path>,
    content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    match path.filter(|&path| path != "-") {
        Some(path) => unless_pipe_closed(to_file(path, content), &path.display().to_string()),
        None => {
            let written = unbuffered(io::stdout())
                .and_then(|mut out| content(&mut out).and_then(|()| out.flush()));
            unless_pipe_closed(written, "stdout")
        }
    }
}

/// A reader that has seen enough is no failure.
pub fn unless_pipe_closed(result: io::Result<()>, name: &str) -> Result<()> {
    match result {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        _ => result.with_context(|| format!("cannot write {name}")),
    }
}

fn to_file(path: &Path, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    // Opening changes nothing, and it refuses a folder or a read-only file.
    let existing = match File::options().append(true).open(path) {
        Ok(file) => Some((file.metadata()?, file)),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let permissions = match existing {
        Some((metadata, mut file)) if is_open_stream(path) || !metadata.is_file() => {
            return content(&mut file);
        }
        existing => existing.map(|(metadata, _)| metadata.permissions()),
    };

    let target = behind_links(path);
    let folder = target.parent().unwrap_or(Path::new("."));
    interrupt::defer();
    let mut draft = tempfile::Builder::new()
        .prefix(".gridfall-")
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    content(draft.as_file_mut())?;
    if interrupt::interrupted() {
        return Err(ErrorKind::Interrupted.into());
    }
    draft.persist(target).map(drop).map_err(|failure| failure.error)
}

/// The file that `path` leads to, even if it does not exist yet. A loop of links has already
/// failed to open.
fn behind_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    while let Ok(target) = fs::read_link(&path) {
        path.pop();
        path.push(target);
    }
    path
}
