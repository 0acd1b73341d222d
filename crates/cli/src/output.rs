//! Where answers go. A regular file is replaced only once its successor is whole.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gridfall_runner::interrupt;
use same_file::Handle;
use tempfile::NamedTempFile;

use crate::streams::{is_open_stream, is_stdin, unbuffered, unless_pipe_closed};

/// Refuses to write `path` if it is one of `sources`, under any name. No source, or `-`, is stdin.
pub fn ensure_spares(path: Option<&Path>, sources: &[Option<&Path>]) -> Result<()> {
    // Opening anything but a regular file, such as a FIFO, could block.
    let regular = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let Some((path, target)) =
        path.filter(|&path| path != "-").and_then(|path| Some((path, regular(path)?)))
    else {
        return Ok(());
    };
    let handle = |source: &Option<&Path>| {
        if is_stdin(*source) { Handle::stdin().ok() } else { regular((*source)?) }
    };
    let is_source = sources.iter().filter_map(handle).any(|source| source == target);
    ensure!(
        !is_source,
        "writing {} would destroy an input of this command. Choose another file",
        path.display()
    );
    Ok(())
}

/// Refuses to write a report over any file but an earlier report, which has one of these
/// `openings`. A pattern such as `t/*` easily puts a test where the report's name should be.
pub fn ensure_fit_for_report(path: Option<&Path>, openings: &[&str]) -> Result<()> {
    let Some(path) = path.filter(|&it| it != "-" && it.is_file() && !is_open_stream(it)) else {
        return Ok(());
    };
    let mut start = Vec::new();
    let read = File::open(path).and_then(|file| file.take(100).read_to_end(&mut start));
    read.with_context(|| path.display().to_string())?;
    ensure!(
        start.is_empty() || openings.iter().any(|opening| start.starts_with(opening.as_bytes())),
        "the report would replace {}, which is no earlier report. Choose a new or empty file",
        path.display()
    );
    Ok(())
}

/// No path, or `-`, is stdout.
pub fn write(
    path: Option<&Path>,
    content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    match path.filter(|&path| path != "-") {
        Some(path) => unless_pipe_closed(to_file(path, content), &path.display().to_string()),
        None => {
            let written = unbuffered(io::stdout()).and_then(|mut out| content(&mut out));
            unless_pipe_closed(written, "stdout")
        }
    }
}

fn to_file(path: &Path, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    // Opening changes nothing, and it refuses a folder or a read-only file.
    let permissions = match File::options().append(true).open(path) {
        // A device on Windows, such as NUL, has no metadata.
        Ok(mut file) => {
            match file.metadata().ok().filter(|it| it.is_file() && !is_open_stream(path)) {
                Some(metadata) => Some(metadata.permissions()),
                None => return content(&mut file),
            }
        }
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let draft = Draft::new(&behind_links(path))?;
    permissions.map_or(Ok(()), |permissions| draft.file.as_file().set_permissions(permissions))?;
    draft.filled(content)?.finish()
}

/// A new file beside the one that it will replace. Dropping it removes it.
pub struct Draft {
    file: NamedTempFile,
    target: PathBuf,
}

impl Draft {
    pub fn new(target: &Path) -> io::Result<Self> {
        interrupt::defer();
        let folder = target.parent().unwrap_or(Path::new("."));
        let file = tempfile::Builder::new()
            .prefix(".gridfall-")
            .make_in(folder, |path| File::create_new(path))?;
        Ok(Self { file, target: target.into() })
    }

    pub fn filled(
        mut self,
        content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<Self> {
        content(self.file.as_file_mut())?;
        if interrupt::interrupted() { Err(ErrorKind::Interrupted.into()) } else { Ok(self) }
    }

    pub fn finish(self) -> io::Result<()> {
        self.file.persist(self.target).map(drop).map_err(|failure| failure.error)
    }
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
