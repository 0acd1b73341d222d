//! The files of one run. Files, unlike pipes, never block either side, and judges use them too.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde::{Deserialize, Serialize};

use crate::system::ProcessTree;
use crate::{Error, Io, Program, at};

/// How much is kept of the start of standard error, and of its end.
const KEPT_NOISE: u64 = 256 << 10;
/// Debugging output is no fault, but it must not fill the disk.
const MAX_NOISE: u64 = 16 << 20;
const CUT_MARK: &[u8] = "\n… (cut)\n".as_bytes();

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Folder {
    /// A path that is not UTF-8 cannot be sent as a `PathBuf`.
    root: OsString,
    /// The run's number, which gives its private folder a new name.
    number: u64,
    io: Io,
    files: [String; 2],
}

impl Folder {
    /// Clears away the `last` run, and lays out `input` for the next.
    pub fn create(
        root: &Path,
        last: Option<&Self>,
        program: &Program,
        input: &[u8],
    ) -> Result<Self, Error> {
        last.inspect(|last| last.clear());
        let number = last.map_or(0, |last| last.number + 1);
        let folder =
            Self { root: root.into(), number, io: program.io, files: program.files.clone() };
        folder.private().map_or(Ok(()), fs::create_dir).map_err(no_room)?;
        if folder.files[0].contains('/') {
            folder.input().parent().map_or(Ok(()), fs::create_dir_all).map_err(no_room)?;
        }
        // No file is emptied by truncating it, which makes some file systems flush it on closing.
        let file = File::options().write(true).create(true).truncate(false).open(folder.input());
        let overwrite =
            |mut file: File| file.write_all(input).and_then(|()| file.set_len(input.len() as u64));
        file.and_then(overwrite).map_err(no_room)?;
        Ok(folder)
    }

    /// Whatever stays is out of the next run's way, and goes with the root.
    fn clear(&self) {
        let _ = self.private().map(fs::remove_dir_all);
        let _ = fs::remove_file(self.stdout());
        if length(&self.stderr()) > 0 {
            let _ = fs::remove_file(self.stderr());
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        Path::new(&self.root).join(name)
    }

    fn private(&self) -> Option<PathBuf> {
        (self.io != Io::Streams).then(|| self.path(&format!("run-{}", self.number)))
    }

    fn input(&self) -> PathBuf {
        let folder = self.private().filter(|_| self.io == Io::Either || self.io.reads_file());
        folder.map_or_else(|| self.path("stdin"), |folder| folder.join(&self.files[0]))
    }

    fn stdout(&self) -> PathBuf {
        self.path("stdout")
    }

    fn stderr(&self) -> PathBuf {
        self.path("stderr")
    }

    /// The output file, if the program is judged by it and not by its standard output.
    pub fn output_file(&self) -> Option<PathBuf> {
        let file = self.private()?.join(&self.files[1]);
        let is_used = || length(&file) > 0 || (file.is_file() && length(&self.stdout()) == 0);
        (self.io.writes_file() || (self.io == Io::Either && is_used())).then_some(file)
    }

    fn output(&self) -> PathBuf {
        self.output_file().unwrap_or_else(|| self.stdout())
    }

    /// Returns the run's standard output and standard error.
    pub fn connect(&self, command: &mut Command) -> io::Result<[File; 2]> {
        // A Cygwin program cannot write to a file that is open for appending only.
        let open = |path| {
            File::options().create(true).truncate(false).write(true).append(cfg!(unix)).open(path)
        };
        let (stdout, stderr) = (open(self.stdout())?, open(self.stderr())?);
        let null = if cfg!(windows) { r"\\.\NUL" } else { "/dev/null" };
        let stdin = if self.io.reads_file() { null.into() } else { self.input() };
        command.stdin(File::open(&stdin)?).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        command.env("GRIDFALL_STDIN", stdin);
        if let Some(folder) = self.private() {
            // A shell would otherwise pass on the way back.
            command.env("PWD", &folder).env_remove("OLDPWD").current_dir(folder);
        }
        Ok([stdout, stderr])
    }

    pub fn output_length(&self) -> u64 {
        length(&self.output())
    }

    /// Cuts the middle out of debugging output that has grown too long. The end stays, since it
    /// may already say why the program fails.
    pub fn trim_noise(&self, [stdout, stderr]: &[File; 2], tree: &mut ProcessTree) {
        let unjudged_stdout = self.output_file().map(|_| (stdout, self.stdout()));
        for (mut file, path) in [(stderr, self.stderr())].into_iter().chain(unjudged_stdout) {
            if file.metadata().is_ok_and(|it| it.len() > MAX_NOISE) {
                // What the program wrote between the reading and the cut would be lost.
                let _ = tree.while_paused(|| {
                    let end = read_end(&path, file.metadata()?.len()).unwrap_or_default();
                    // The program shares this position in the file.
                    file.seek(SeekFrom::Start(KEPT_NOISE))?;
                    file.set_len(KEPT_NOISE)?;
                    file.write_all(&end)
                });
            }
        }
    }

    pub fn read_output(&self, most: u64) -> Result<Option<Vec<u8>>, Error> {
        let path = self.output();
        path.is_file().then(|| read_part(&path, 0, most)).transpose()
    }

    pub fn read_stderr(&self) -> Result<Vec<u8>, Error> {
        let path = self.stderr();
        match length(&path) {
            0 => Ok(Vec::new()),
            whole if whole <= 2 * KEPT_NOISE => read_part(&path, 0, whole),
            whole => Ok([read_part(&path, 0, KEPT_NOISE)?, read_end(&path, whole)?].concat()),
        }
    }

    /// The names of the files that the program filled in its private folder.
    pub fn written(&self) -> Vec<String> {
        let entries = self.private().into_iter().flat_map(fs::read_dir).flatten().flatten();
        let entries =
            entries.filter(|entry| entry.path().is_file() && entry.path() != self.input());
        let entries = entries.filter(|entry| length(&entry.path()) > 0);
        let names = entries.map(|entry| entry.file_name().to_string_lossy().into_owned());
        let mut names: Vec<_> = names.collect();
        names.sort();
        names
    }
}

pub fn no_room(cause: io::Error) -> Error {
    Error::NoRoom(std::env::temp_dir(), cause)
}

fn length(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |metadata| metadata.len())
}

/// What is kept of the end of a file of this length, after a mark.
fn read_end(path: &Path, length: u64) -> Result<Vec<u8>, Error> {
    Ok([CUT_MARK, &read_part(path, length.saturating_sub(KEPT_NOISE), KEPT_NOISE)?].concat())
}

fn read_part(path: &Path, start: u64, most: u64) -> Result<Vec<u8>, Error> {
    let read = || {
        let (mut file, mut part) = (File::open(path)?, Vec::new());
        file.seek(SeekFrom::Start(start))?;
        file.take(most).read_to_end(&mut part).map(|_| part)
    };
    read().map_err(at(path))
}
