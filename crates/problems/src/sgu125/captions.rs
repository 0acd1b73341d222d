//! What the terminal and the page share.

use gridfall_input::plural;
use gridfall_sgu125::{Cell, Sgu125Trace};

/// The digits in use, from the highest.
pub fn levels(digits: &[u8]) -> Vec<u8> {
    (0..=9).rev().filter(|digit| digits.contains(digit)).collect()
}

/// A count in one character. Past 9, all that matters is that no cell has so many neighbours.
pub fn count(count: u32) -> char {
    char::from_digit(count, 10).unwrap_or('+')
}

pub fn conflict(trace: &Sgu125Trace, cells: &[Cell]) -> String {
    match *cells {
        [cell] => format!(
            "The count at {cell} is more than the {} that the cell has.",
            plural(cell.neighbours(trace.side, trace.side).count(), "neighbour"),
        ),
        _ => format!(
            "No digits from 0 to 9 give these {} cells their counts, whatever the other counts are.",
            cells.len()
        ),
    }
}
