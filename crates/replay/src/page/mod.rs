//! The story as one page: the files of `page/` and the trace's data, joined.

mod data;
mod packed;

use gridfall_problem::trace::Trace;

use crate::Attempt;

/// Each script comes after those that it imports.
const SCRIPTS: &[&str] = &[
    include_str!("../../page/data.js"),
    include_str!("../../page/palette.js"),
    include_str!("../../page/pen.js"),
    include_str!("../../page/paint.js"),
    include_str!("../../page/board.js"),
    include_str!("../../page/player.js"),
    include_str!("../../page/gravity.js"),
    include_str!("../../page/mineral.js"),
    include_str!("../../page/sgu125.js"),
    include_str!("../../page/attempt.js"),
    include_str!("../../page/main.js"),
];

/// A self-contained HTML page that plays the trace. It uses no network.
pub fn page(trace: &Trace, attempt: Option<Attempt<'_>>) -> String {
    // Joined into one module, the scripts see each other's names without importing them.
    let lines = SCRIPTS.iter().flat_map(|script| script.split_inclusive('\n'));
    let script: String = lines.filter(|line| !line.starts_with("import ")).collect();
    // With no `<` left, nobody's text can end the element that holds it.
    let data = data::of(trace, attempt).to_string().replace('<', "\\u003c");
    include_str!("../../page/page.html")
        .replace("/* style */", include_str!("../../page/page.css"))
        .replace("/* script */", &script)
        .replace("\"data goes here\"", &data)
}
