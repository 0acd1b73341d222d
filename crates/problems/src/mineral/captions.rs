//! The sentences that the terminal and the page share.

use gridfall_input::plural;
use gridfall_mineral::{BrokenPromise, Fall, Side, Throw};

/// The most falls of one throw that get a sentence each.
const TOLD_FALLS: usize = 4;

pub fn broken_promise(broken: BrokenPromise) -> String {
    format!(
        "note: {broken}, which the judges rule out. Here all unsupported clusters fall after each \
         throw; other programs may differ."
    )
}

pub fn strike(number: usize, throw: &Throw) -> String {
    let side = if throw.side == Side::Left { "left" } else { "right" };
    let result = throw.broke.map_or("misses".into(), |cell| format!("breaks {cell}"));
    format!("Throw {number}, from the {side} at height {}, {result}.", throw.height)
}

/// What falls after a throw, which may be nothing to tell. `floated` knows the clusters that
/// did not need the throw to come loose.
pub fn falls(throw: &Throw, floated: impl Fn(&Fall) -> bool) -> Vec<String> {
    let sentence = |fall: &Fall| {
        let (cells, distance) = (plural(fall.cells.len(), "cell"), plural(fall.distance, "row"));
        let stop =
            fall.caught_by.map_or("to the floor".into(), |cell| format!("and is caught by {cell}"));
        match floated(fall) {
            true => {
                format!("A cluster of {cells} that floated at the start falls {distance} {stop}.")
            }
            false => format!("A loose cluster of {cells} falls {distance} {stop}."),
        }
    };
    let more = match throw.falls.len().saturating_sub(TOLD_FALLS) {
        0 => None,
        1 => Some("1 more cluster falls.".into()),
        more => Some(format!("{more} more clusters fall.")),
    };
    throw.falls.iter().take(TOLD_FALLS).map(sentence).chain(more).collect()
}
