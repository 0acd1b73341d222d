//! The files behind a program's streams. Files, unlike pipes, never block either side.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{self, Component, Path, PathBuf};
use std::process::{Command, Stdio};

use crate::system::{self, is_executable};
use crate::{Error, at};

const ERROR_TAIL: u64 = 2000;
/// Debugging output is no fault, but it must not fill the disk.
const MAX_NOISE: u64 = 16 << 20;
/// The largest file that is copied into a private folder, and the most in all. The rest are linked.
const MAX_COPIED: (u64, u64) = (8 << 20, 64 << 20);

#[derive(Debug)]
pub struct Folder {
    input: PathBuf,
    output: PathBuf,
    noise: PathBuf,
    /// Where a program that uses files runs.
    work: Option<PathBuf>,
    /// What stands in `work` for the user's own folder.
    borrowed: Vec<PathBuf>,
}

impl Folder {
    pub fn at(root: &Path, file_stem: Option<&str>) -> Self {
        let work = file_stem.map(|_| root.join("work"));
        let stem = work.as_deref().unwrap_or(root).join(file_stem.unwrap_or("case"));
        let (input, output) = (stem.with_extension("in"), stem.with_extension("out"));
        Self { input, output, noise: root.join("stderr"), work, borrowed: Vec::new() }
    }

    /// A program that uses files sees the current folder's entries beside them, so that
    /// `./a.out`, `python3 solution.py` and `java Main` all work. Small files are copied, since
    /// the program may write to one that an earlier run of the user's own left there.
    pub fn create(root: &Path, file_stem: Option<&str>) -> Result<Self, Error> {
        let mut folder = Self::at(root, file_stem);
        if let Some(work) = &folder.work {
            fs::create_dir(work).map_err(at(work))?;
            let mut room = MAX_COPIED.1;
            for entry in fs::read_dir(std::env::current_dir()?)?.flatten() {
                let link = work.join(entry.file_name());
                if link == folder.input || link == folder.output {
                    continue;
                }
                let is_copied = entry.metadata().is_ok_and(|file| {
                    file.is_file() && !is_executable(&file) && file.len() <= room.min(MAX_COPIED.0)
                });
                // An entry that cannot be brought over is one that the program could not have used.
                if is_copied {
                    room = room.saturating_sub(fs::copy(entry.path(), &link).unwrap_or(0));
                } else {
                    let _ = system::link(&entry.path(), &link);
                }
                folder.borrowed.push(link);
            }
            folder.borrowed.sort();
        }
        Ok(folder)
    }

    /// The command, with the paths that lead out of the current folder made absolute.
    pub fn locate(&self, command: &[OsString]) -> impl Iterator<Item = OsString> {
        command.iter().map(|word| {
            let path = Path::new(word);
            let climbs = path.components().any(|part| part == Component::ParentDir);
            match path::absolute(path) {
                Ok(absolute) if self.work.is_some() && climbs && path.exists() => absolute.into(),
                _ => word.clone(),
            }
        })
    }

    /// Clears away the last run, and lays out `input` for the next.
    pub fn prepare(&self, input: &[u8]) -> Result<(), Error> {
        // No file is emptied by truncating it, which makes some file systems flush it on closing.
        let mut stale = vec![self.output.clone()];
        stale.extend((length(&self.noise) > 0).then(|| self.noise.clone()));
        if let Some(work) = &self.work {
            let entries = fs::read_dir(work).map_err(at(work))?.flatten().map(|entry| entry.path());
            stale.extend(entries.filter(|path| self.borrowed.binary_search(path).is_err()));
        }
        for path in stale {
            let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
        }
        let file = File::options().write(true).create(true).truncate(false).open(&self.input);
        let overwrite =
            |mut file: File| file.write_all(input).and_then(|()| file.set_len(input.len() as u64));
        file.and_then(overwrite).map_err(at(&self.input))
    }

    pub fn connect(&self, command: &mut Command) -> io::Result<()> {
        command.stderr(File::options().create(true).append(true).open(&self.noise)?);
        match &self.work {
            Some(work) => command.current_dir(work).stdin(Stdio::null()).stdout(Stdio::null()),
            None => command.stdin(File::open(&self.input)?).stdout(File::create(&self.output)?),
        };
        Ok(())
    }

    pub fn output_length(&self) -> u64 {
        length(&self.output)
    }

    pub fn trim_noise(&self) {
        if length(&self.noise) > MAX_NOISE {
            let _ = File::create(&self.noise);
        }
    }

    pub fn read_output(&self, most: u64) -> Result<Option<Vec<u8>>, Error> {
        if !self.output.is_file() {
            return Ok(None);
        }
        read_part(&self.output, 0, most).map(Some).map_err(at(&self.output))
    }

    pub fn read_error_tail(&self) -> Result<String, Error> {
        let start = length(&self.noise).saturating_sub(ERROR_TAIL);
        let tail = read_part(&self.noise, start, ERROR_TAIL).map_err(at(&self.noise))?;
        Ok(String::from_utf8_lossy(&tail).into_owned())
    }
}

fn length(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |metadata| metadata.len())
}

fn read_part(path: &Path, start: u64, most: u64) -> io::Result<Vec<u8>> {
    let (mut file, mut part) = (File::open(path)?, Vec::new());
    file.seek(SeekFrom::Start(start))?;
    file.take(most).read_to_end(&mut part)?;
    Ok(part)
}
