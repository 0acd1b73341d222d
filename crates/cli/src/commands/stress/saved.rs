//! The `--save` folder. It replaces only files that an earlier `--save` wrote.
//!
//! The page ends in a comment with a checksum of each other file, so a file that the user has
//! changed or put there since is known.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use gridfall_harness::{Failed, Judge, Problem, Verdict, check};
use gridfall_replay::Story;

use crate::output::Draft;
use crate::problems::{Target, Tool};

const PAGE: &str = "explain.html";
const TEXTS: [&str; 4] = ["input.txt", "expected.txt", "actual.txt", "stderr.txt"];
const RECEIPT: &str = "<!-- saved by gridfall stress:";

/// Makes sure that a failure can be saved in `folder`, and says whether an old one lies there.
pub fn prepare(folder: &Path) -> Result<bool> {
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    Draft::new(&folder.join(PAGE))
        .with_context(|| format!("cannot write in {}", folder.display()))?;
    let present = Vec::from_iter(
        TEXTS.into_iter().chain([PAGE]).filter(|name| folder.join(name).symlink_metadata().is_ok()),
    );
    // A link may lead to any of the user's files.
    let read = |name: &str| {
        Some(folder.join(name))
            .filter(|it| it.is_file() && !it.is_symlink())
            .and_then(|it| fs::read(it).ok())
    };
    let page = String::from_utf8(read(PAGE).unwrap_or_default()).unwrap_or_default();
    let receipt = page.lines().next_back().filter(|line| line.starts_with(RECEIPT));
    let is_version_1 = receipt.is_none() && is_from_0_1(folder, &page);
    let is_ours = |name: &str| match (receipt, read(name)) {
        (Some(receipt), Some(bytes)) => name == PAGE || receipt.contains(&entry(name, &bytes)),
        (None, Some(_)) => is_version_1 && name != "stderr.txt",
        (_, None) => false,
    };
    if let Some(name) = present.iter().find(|name| !is_ours(name)) {
        let file = folder.join(name);
        bail!(
            "--save would replace {}, which is not as an earlier --save left it. Move it, or choose another folder",
            file.display()
        );
    }
    Ok(!present.is_empty())
}

pub fn write<P: Problem>(folder: &Path, failed: &Failed<P>, page: &str) -> Result<()> {
    // Files may have come during the run.
    prepare(folder)?;
    let texts = TEXTS.into_iter().zip([
        &failed.test.text,
        &failed.test.expected,
        failed.output(),
        &failed.run.stderr,
    ]);
    let entries: String = texts.clone().map(|(name, bytes)| entry(name, bytes)).collect();
    let page = format!("{page}{RECEIPT}{entries} -->\n");
    // Every file is whole before the first one takes its place.
    let draft = |(name, bytes): (&str, &[u8])| {
        Draft::new(&folder.join(name))?.filled(|out| out.write_all(bytes))
    };
    let drafts: Result<Vec<_>, _> = texts.chain([(PAGE, page.as_bytes())]).map(draft).collect();
    drafts
        .and_then(|drafts| drafts.into_iter().try_for_each(Draft::finish))
        .with_context(|| format!("cannot write in {}", folder.display()))
}

fn entry(name: &str, bytes: &[u8]) -> String {
    format!(" {name}={}:{:08x}", bytes.len(), crc32fast::hash(bytes))
}

/// gridfall 0.1 wrote no checksums. Its folder is known by a page about an output, and by an input
/// and an answer that fit that page and each other.
fn is_from_0_1(folder: &Path, page: &str) -> bool {
    let problem = page.split_once("\"problem\":\"").and_then(|parts| parts.1.split('"').next());
    let fits = |problem: &str| {
        Target { problem: problem.into(), judge: None }.run(&FitsPage { folder, page })
    };
    page.contains("{\"attempt\":{")
        && folder.join("actual.txt").exists()
        && problem.is_some_and(|it| matches!(fits(it), Ok(0)))
}

struct FitsPage<'a> {
    folder: &'a Path,
    page: &'a str,
}

impl Tool for FitsPage<'_> {
    fn run<P: Story>(&self, judge: &'static Judge) -> Result<u8> {
        let input = crate::input::read::<P>(Some(&self.folder.join("input.txt")))?;
        let verdict = check::<P>(
            judge,
            &input,
            &mut None,
            fs::File::open(self.folder.join("expected.txt"))?,
        )?;
        let (rows, cols) = P::size(&input);
        let has_size = self.page.contains(&format!("\"summary\":\"{rows}×{cols},"));
        Ok(u8::from(verdict != Verdict::Accepted || !has_size))
    }
}
