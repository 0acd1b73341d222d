//! The story as one page: the files of `page/` and the trace's data, joined.

mod data;
mod packed;

use std::fmt;

use gridfall_problem::trace::Trace;

use crate::{Attempt, captions};

/// The most cells that a page draws. A browser needs several bytes for each.
pub const MAX_PAGE_CELLS: usize = 1 << 25;

/// Each script comes after those that it imports.
const SCRIPTS: [&str; 9] = [
    include_str!("../../page/data.js"),
    include_str!("../../page/paint.js"),
    include_str!("../../page/board.js"),
    include_str!("../../page/player.js"),
    include_str!("../../page/gravity.js"),
    include_str!("../../page/mineral.js"),
    include_str!("../../page/sgu125.js"),
    include_str!("../../page/attempt.js"),
    include_str!("../../page/main.js"),
];

/// A grid with more than [`MAX_PAGE_CELLS`] cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge;

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a page draws at most {MAX_PAGE_CELLS} cells")
    }
}

impl std::error::Error for TooLarge {}

/// A self-contained HTML page that plays the trace. It uses no network.
pub fn page(trace: &Trace, attempt: Option<Attempt<'_>>) -> Result<String, TooLarge> {
    let (rows, cols) = captions::size(trace);
    if rows * cols > MAX_PAGE_CELLS {
        return Err(TooLarge);
    }
    // Joined into one module, the scripts see each other's names without importing them.
    let lines = SCRIPTS.iter().flat_map(|script| script.split_inclusive('\n'));
    let script: String = lines.filter(|line| !line.starts_with("import ")).collect();
    // With no `<` left, nobody's text can end the element that holds it.
    let data = data::of(trace, attempt).to_string().replace('<', "\\u003c");
    Ok(include_str!("../../page/page.html")
        .replace("/* style */", include_str!("../../page/page.css"))
        .replace("/* script */", &script)
        .replace("\"data goes here\"", &data))
}
