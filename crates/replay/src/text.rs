//! The part of a long output that is worth showing.

use std::ops::Range;

use gridfall_input::Fault;
use gridfall_input::quoting::part;

/// `length` places that hold `focus`, from 0 where that is possible.
pub fn around(focus: usize, length: usize) -> Range<usize> {
    let start = if focus < length { 0 } else { focus - length / 2 };
    start..start + length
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
