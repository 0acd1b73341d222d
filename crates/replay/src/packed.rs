//! Long lists of numbers, made small for the page.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use gridfall_grid::BitGrid;

/// Higher levels take several times as long for a few per cent.
const COMPRESSION_LEVEL: u8 = 1;

/// Numbers as LEB128, deflated, in base64. `unpack` in `data.js` reads them.
pub fn numbers(numbers: impl IntoIterator<Item = usize>) -> String {
    let mut bytes = Vec::new();
    for mut number in numbers {
        while number >= 0x80 {
            bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        bytes.push(number as u8);
    }
    STANDARD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&bytes, COMPRESSION_LEVEL))
}

/// Numbers that never decrease, each as its step from the one before. `unpackSteps` reads them.
pub fn steps(rising: impl IntoIterator<Item = usize>) -> String {
    let mut last = 0;
    numbers(rising.into_iter().map(|number| number - std::mem::replace(&mut last, number)))
}

/// The start and the end of each run, as [`steps`].
#[must_use]
pub fn grid(grid: &BitGrid) -> String {
    steps(grid.runs().flat_map(|run| [run.start, run.end].map(|col| run.row * grid.cols() + col)))
}

/// A difference of either sign as a small number: 0, -1, 1, -2 become 0, 1, 2, 3.
pub fn offset(value: usize, from: usize) -> usize {
    if value >= from { 2 * (value - from) } else { 2 * (from - value) - 1 }
}
