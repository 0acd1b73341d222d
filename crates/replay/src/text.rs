//! Other people's text, cut to size and made safe to show.

use std::ops::Range;

use gridfall_input::{Fault, plural};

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

pub fn with_plain_line_ends(text: &[u8]) -> String {
    String::from_utf8_lossy(text).replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

pub fn fits(text: &str, lines: usize, width: usize) -> bool {
    let mut numbered = text.lines().enumerate();
    numbered.all(|(index, line)| index < lines && line.trim_end().chars().nth(width).is_none())
}

/// `length` places that hold `focus`, from 0 where that is possible.
pub fn around(focus: usize, length: usize) -> Range<usize> {
    let start = if focus < length { 0 } else { focus - length / 2 };
    start..start + length
}

/// The characters `cols` of `line`, made [`visible`].
pub fn part(line: &str, cols: &Range<usize>) -> String {
    let shown = |symbol: char| match symbol {
        '\t' => ' ',
        _ if symbol.is_control() => char::REPLACEMENT_CHARACTER,
        _ => symbol,
    };
    line.chars().skip(cols.start).take(cols.len()).map(shown).collect()
}

/// One line near a fault, split round the faulty character. Only the faulty line has a `mark`.
#[derive(serde::Serialize)]
pub struct NumberedLine {
    pub number: usize,
    pub before: String,
    pub mark: Option<String>,
    pub after: String,
}

/// The lines of `text` round a fault, each cut to `width` characters round the fault's column.
pub fn near_fault(text: &str, fault: &Fault, width: usize) -> Vec<NumberedLine> {
    const CONTEXT: usize = 3;
    // The fault may be that the text ends, which is on the line after its last.
    let faulty = text.lines().nth(fault.line - 1).unwrap_or_default();
    let column = fault.column.map_or(faulty.chars().count(), |column| column - 1);
    let cols = around(column, width);
    let lines = (1..)
        .zip(text.lines().chain([""]))
        .take(fault.line + CONTEXT)
        .skip(fault.line.saturating_sub(CONTEXT + 1));
    let last = text.lines().count().max(fault.line);
    let split = |(number, line): (usize, &str)| {
        let dots = |is_cut: bool| if is_cut { "…" } else { "" };
        let before = dots(cols.start > 0).to_owned() + &part(line, &(cols.start..column));
        let at = part(line, &(column..column + 1));
        let after =
            part(line, &(column + 1..cols.end)) + dots(line.chars().nth(cols.end).is_some());
        match number == fault.line {
            true => NumberedLine {
                number,
                before,
                mark: Some(if at.is_empty() { " ".into() } else { at }),
                after,
            },
            false => NumberedLine { number, before, mark: None, after: at + &after },
        }
    };
    lines.filter(|line| line.0 <= last).map(split).collect()
}
