//! A `--save` folder. It replaces only files that an earlier `--save` wrote.
//!
//! The page ends in a comment with a checksum of each file, so a file that the user has changed or
//! put there since is known.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use gridfall_harness::{Failed, Problem};

use crate::output::Draft;

const RECEIPT: &str = "<!-- saved by gridfall stress:";

/// The names of a folder's files.
pub struct Layout {
    pub page: &'static str,
    pub texts: &'static [&'static str],
}

pub const FAILURE: Layout = Layout {
    page: "explain.html",
    texts: &["input.txt", "expected.txt", "actual.txt", "stderr.txt"],
};

/// The texts of [`FAILURE`].
pub fn texts_of<P: Problem>(failed: &Failed<P>) -> [&[u8]; 4] {
    [&failed.test.text, &failed.test.expected, failed.output(), &failed.run.stderr]
}

impl Layout {
    /// Makes sure that `folder` can be written, and says whether old files lie there.
    pub fn prepare(&self, folder: &Path) -> Result<bool> {
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        Draft::new(&folder.join(self.page))
            .with_context(|| format!("cannot write in {}", folder.display()))?;
        Ok(!self.old_files(folder)?.is_empty())
    }

    /// An error if one of them is the user's.
    fn old_files(&self, folder: &Path) -> Result<Vec<&'static str>> {
        let names = self.texts.iter().copied().chain([self.page]);
        let present = Vec::from_iter(names.filter(|it| folder.join(it).symlink_metadata().is_ok()));
        // A link may lead to any of the user's files.
        let read = |name: &str| {
            fs::read(Some(folder.join(name)).filter(|it| it.is_file() && !it.is_symlink())?).ok()
        };
        let page = String::from_utf8(read(self.page).unwrap_or_default()).unwrap_or_default();
        let (body, receipt) = page.rsplit_once(RECEIPT).unwrap_or_default();
        let is_ours = |name: &str| match name == self.page {
            // In format 2, the page has no checksum of its own.
            true if !receipt.contains(name) => receipt.ends_with("-->\n"),
            true => receipt.ends_with(&(entry(name, body.as_bytes()) + " -->\n")),
            false => read(name).is_some_and(|bytes| receipt.contains(&entry(name, &bytes))),
        };
        if let Some(name) = present.iter().find(|name| !is_ours(name)) {
            bail!(
                "--save would replace {}, which is not as an earlier --save left it. Move it, or choose another folder",
                folder.join(name).display()
            );
        }
        Ok(present)
    }

    /// With fewer `texts` than names, the old files of the other names are removed.
    pub fn write(&self, folder: &Path, texts: &[&[u8]], page: &str) -> Result<()> {
        // Files may have come during the run.
        self.prepare(folder)?;
        let files = self.texts.iter().copied().zip(texts.iter().copied());
        let listed = files.clone().chain([(self.page, page.as_bytes())]);
        let entries = String::from_iter(listed.map(|(name, bytes)| entry(name, bytes)));
        let page = format!("{page}{RECEIPT}{entries} -->\n");
        // Every file is whole before the first one takes its place.
        let draft = |(name, bytes): (&str, &[u8])| {
            Draft::new(&folder.join(name))?.filled(|out| out.write_all(bytes))
        };
        let drafts: Result<Vec<_>, _> =
            files.chain([(self.page, page.as_bytes())]).map(draft).collect();
        let mut unused =
            self.texts[texts.len()..].iter().map(|name| folder.join(name)).filter(|it| it.exists());
        drafts
            .and_then(|drafts| drafts.into_iter().try_for_each(Draft::finish))
            .and_then(|()| unused.try_for_each(fs::remove_file))
            .with_context(|| format!("cannot write in {}", folder.display()))
    }

    /// Removes the old files, and then the folder if it is empty.
    pub fn remove(&self, folder: &Path) -> Result<()> {
        let old = self.old_files(folder)?;
        old.iter().try_for_each(|name| fs::remove_file(folder.join(name)))?;
        if !old.is_empty() && folder.read_dir()?.next().is_none() {
            fs::remove_dir(folder)?;
        }
        Ok(())
    }
}

fn entry(name: &str, bytes: &[u8]) -> String {
    format!(" {name}={}:{:08x}", bytes.len(), crc32fast::hash(bytes))
}
