//! Other people's text, cut to size and made safe to show.

use std::ops::Range;

use crate::plural;

/// The start of anybody's `text`, made safe for a terminal, with a note on what was cut.
#[must_use]
pub fn excerpt(text: &[u8], max_lines: usize, width: usize) -> String {
    let text = with_plain_line_ends(text);
    let mut shown: String = text
        .lines()
        .take(max_lines)
        .map(|line| part(line.trim_end(), &(0..width)) + "\n")
        .collect();
    if !fits(&text, max_lines, width) {
        shown += &format!("… (cut short: {} in all)\n", plural(text.lines().count(), "line"));
    }
    shown
}

/// Anybody's `text` with each control character replaced, so that it cannot steer a terminal.
#[must_use]
pub fn visible(text: &str) -> String {
    part(text, &(0..usize::MAX))
}

/// `text` with `\n` for every line end.
#[must_use]
pub fn with_plain_line_ends(text: &[u8]) -> String {
    String::from_utf8_lossy(text).replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

/// Whether `text` has at most so many `lines`, and none over `width` characters.
#[must_use]
pub fn fits(text: &str, lines: usize, width: usize) -> bool {
    let mut numbered = text.lines().enumerate();
    numbered.all(|(index, line)| index < lines && line.trim_end().chars().nth(width).is_none())
}

/// The characters `cols` of `line`, made [`visible`].
#[must_use]
pub fn part(line: &str, cols: &Range<usize>) -> String {
    let shown = |symbol: char| match symbol {
        '\t' => ' ',
        _ if symbol.is_control() => char::REPLACEMENT_CHARACTER,
        _ => symbol,
    };
    line.chars().skip(cols.start).take(cols.len()).map(shown).collect()
}
