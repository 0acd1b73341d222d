//! The sentences that the terminal and the page share.

use gridfall_input::plural;
use gridfall_mineral::{Fall, Side, Throw};

pub fn strike(number: usize, throw: &Throw) -> String {
    let side = if throw.side == Side::Left { "left" } else { "right" };
    let result = throw.broke.map_or("misses".into(), |cell| format!("breaks {cell}"));
    format!("Throw {number}, from the {side} at height {}, {result}.", throw.height)
}

/// What a throw brings down, which may be nothing to tell.
pub fn falls(throw: &Throw) -> Vec<String> {
    const TOLD: usize = 4;
    let mut sentences: Vec<_> = throw.falls.iter().take(TOLD).map(fall).collect();
    if throw.falls.len() > TOLD {
        sentences.push(format!("So do {} more.", throw.falls.len() - TOLD));
    }
    sentences
}

fn fall(fall: &Fall) -> String {
    let (cells, distance) = (plural(fall.cells.len(), "cell"), plural(fall.distance, "row"));
    let stop =
        fall.caught_by.map_or("to the floor".into(), |cell| format!("and is caught by {cell}"));
    format!("A loose cluster of {cells} falls {distance} {stop}.")
}
