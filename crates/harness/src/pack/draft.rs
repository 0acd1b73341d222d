//! A folder that gets its real name only when it is whole.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use gridfall_runner::at;
use tempfile::TempDir;

use crate::Error;

const PREFIX: &str = ".gridfall-pack-";

pub struct Draft<'a> {
    target: &'a Path,
    /// A temporary folder is private, so the draft is an ordinary folder inside one.
    holder: TempDir,
}

impl<'a> Draft<'a> {
    pub fn for_folder(target: &'a Path) -> Result<Self, Error> {
        // A folder that exists may be the current one, or on another disk than its parent.
        let place = if target.exists() { target } else { target.parent().unwrap_or(target) };
        if target.exists() {
            let entries = Vec::from_iter(fs::read_dir(target).map_err(at(target))?.flatten());
            // Only a process that was killed leaves its draft.
            if !entries.iter().all(|entry| entry.file_name().to_string_lossy().starts_with(PREFIX))
            {
                return Err(Error::NotEmpty(target.into()));
            }
            entries
                .iter()
                .try_for_each(|entry| fs::remove_dir_all(entry.path()))
                .map_err(at(target))?;
        }
        let holder =
            fs::create_dir_all(place).and_then(|()| TempDir::with_prefix_in(PREFIX, place));
        Ok(Self { target, holder: holder.map_err(at(target))? })
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.holder.path().join("pack").join(name)
    }

    pub fn create(
        &self,
        name: impl AsRef<Path>,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Error> {
        let path = self.path(&name);
        let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
        Ok(folder
            .and_then(|()| write(&mut File::create_new(path)?))
            .map_err(at(&self.target.join(name)))?)
    }

    pub fn create_text(&self, name: impl AsRef<Path>, text: &str) -> Result<(), Error> {
        self.create(name, |out| out.write_all(text.as_bytes()))
    }

    pub fn finish(self) -> Result<(), Error> {
        let (whole, target) = (self.holder.path().join("pack"), self.target);
        let move_in = || {
            let entries: Vec<_> = fs::read_dir(&whole)?.collect::<Result<_, _>>()?;
            entries
                .iter()
                .try_for_each(|entry| fs::rename(entry.path(), target.join(entry.file_name())))
        };
        Ok(if target.exists() { move_in() } else { fs::rename(&whole, target) }
            .map_err(at(target))?)
    }
}
