//! What the terminal and the page both draw.

use gridfall_sgu125::Board;

use super::proof::Step;

pub struct Trace {
    pub board: Board,
    /// The digits, or why there are none.
    pub outcome: Result<Vec<u8>, Vec<Step>>,
}

/// The digits in use, from the highest.
pub fn levels(digits: &[u8]) -> Vec<u8> {
    (0..=9).rev().filter(|digit| digits.contains(digit)).collect()
}

/// A count, in at most four characters.
pub fn count_label(count: u32) -> String {
    if count > 999 { ">999".into() } else { count.to_string() }
}
