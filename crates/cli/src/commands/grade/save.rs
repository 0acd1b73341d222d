//! `grade --save`: a folder for each solution that fails, the marks, and the class by mistake.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use gridfall_harness::{Grading, Host, LazyTest};
use gridfall_input::plural;
use gridfall_input::quoting::visible;
use gridfall_replay::Story;

use super::handout::{self, HANDOUT};
use super::table::{self, Row};
use super::{Entry, pages};
use crate::console::{BOLD, note};
use crate::progress::Bar;
use crate::saved::Layout;
use crate::shell::quote;

pub const CLASS: Layout = Layout { page: "index.html", texts: &["marks.csv"] };
/// Without it, Excel does not take a file for UTF-8.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// A mistake, and the index of each solution that has it.
pub type Group = (String, Vec<usize>);

/// Returns the end of the terminal's report, and whether every folder could be written.
pub fn save<P: Story>(
    grading: Grading<'_>,
    entries: &[Entry],
    rows: &[Row],
    tests: &[LazyTest<P>],
    folder: &Path,
) -> Result<(String, bool)> {
    let own = |index: usize| folder.join(&entries[index].solution.folder);
    let graded = (0..entries.len()).filter(|&index| !entries[index].verdict().is_empty());
    let (accepted, failing): (Vec<_>, Vec<_>) =
        graded.partition(|&it| entries[it].verdict() == "AC");
    // Shrinking keeps one CPU busy, so it is students that go side by side.
    let host =
        Host { jobs: (grading.host.jobs / failing.len().max(1)).max(1), ..grading.host.clone() };
    let (bar, mut each) = (Bar::new(), grading);
    each.host = &host;
    let count = bar.counter(failing.len(), "examined");
    let written = grading.host.map(failing.len(), |nth| {
        handout::write(each, &entries[failing[nth]], tests, &own(failing[nth])).inspect(|_| count())
    })?;
    drop(count);
    drop(bar);

    let (mut groups, mut links) = (BTreeMap::<_, Vec<_>>::new(), vec![None; entries.len()]);
    let mut errors =
        Vec::from_iter(accepted.iter().filter_map(|&index| HANDOUT.remove(&own(index)).err()));
    for (&index, (mistake, written)) in failing.iter().zip(written) {
        groups.entry(visible(&mistake)).or_default().push(index);
        links[index] = written.is_ok().then_some(&*entries[index].solution.folder);
        errors.extend(written.err());
    }
    errors.iter().for_each(|error| note(format_args!("error: {error:#}")));
    let mut groups = Vec::from_iter(groups);
    groups.sort_by_key(|(_, members)| Reverse(members.len()));
    let page = pages::index(P::NAME, grading.judge, rows, &groups, &links);
    CLASS.write(folder, &[&[BYTE_ORDER_MARK, &table::csv(rows)?].concat()], &page)?;

    let handouts = plural(links.iter().flatten().count(), "folder");
    let mut text =
        format!("\nThe marks, index.html and {handouts} to hand back are in {}.\n", quote(folder));
    for (mistake, members) in &groups {
        let names = Vec::from_iter(members.iter().map(|&index| &*entries[index].solution.name));
        text += &format!(
            "\n{BOLD}{}: {mistake}{BOLD:#}\n  {}\n",
            plural(names.len(), "solution"),
            names.join(", ")
        );
    }
    Ok((text, errors.is_empty()))
}
