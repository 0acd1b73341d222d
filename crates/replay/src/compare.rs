//! A right output beside a user's.

use std::ops::Range;

use gridfall_grid::Cell;
use gridfall_harness::Verdict;
use gridfall_input::plural;

use crate::Attempt;
use crate::frames::{FAINT, Frame, Line, PLAIN, WRONG, lay_out, line};

const MAX_LINES: usize = 30;
/// The lines shown past the end of the right output.
const SPARE_LINES: usize = 4;

/// The two outputs with the wrong cells marked. Large ones are cut down to the first wrong place.
pub fn side_by_side(expected: &[u8], attempt: Attempt<'_>, is_grid: bool, width: usize) -> String {
    let (wrong, focus): (&[Cell], _) = match attempt.verdict {
        Verdict::Accepted => (&[], None),
        Verdict::WrongAnswer(mismatch) => (&mismatch.cells, mismatch.cells.first().copied()),
        Verdict::WrongFormat(fault) => {
            (&[], Some(Cell::new(fault.line - 1, fault.column.unwrap_or(1) - 1)))
        }
    };
    let (expected, mut actual) =
        (with_plain_line_ends(expected), with_plain_line_ends(attempt.output));
    // Numbers stand two characters apart, once the blanks between them are evened out.
    let pitch = if is_grid { 1 } else { 2 };
    if pitch == 2 && !wrong.is_empty() {
        let evened =
            actual.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n");
        actual = evened.collect();
    }
    let focus = focus.unwrap_or(Cell::new(0, 0));
    let rows = around(focus.row, MAX_LINES.min(expected.lines().count() + SPARE_LINES));
    let cols =
        around(focus.col * if wrong.is_empty() { 1 } else { pitch }, (width.max(30) - 6) / 3);
    let frame = |caption: &str, text: &str| Frame {
        caption: caption.into(),
        lines: window(text, &rows, &cols),
    };
    let mut frames = vec![frame("Expected", &expected), frame("Yours", &actual)];
    if actual.is_empty() {
        frames[1].lines = vec![line("(nothing)", FAINT)];
    }

    if !wrong.is_empty() {
        let blanked = |line: &Line| {
            line.iter().map(|&(at, _)| (if at == ' ' { ' ' } else { '.' }, FAINT)).collect()
        };
        let mut marks =
            Frame { caption: "Wrong".into(), lines: frames[1].lines.iter().map(blanked).collect() };
        for (row, text) in actual.lines().enumerate().take(rows.end).skip(rows.start) {
            for cell in wrong.iter().filter(|cell| cell.row == row) {
                let start = if pitch == 1 {
                    cell.col
                } else {
                    text.split(' ').take(cell.col).map(|word| word.len() + 1).sum()
                };
                let length =
                    if pitch == 1 { 1 } else { text.split(' ').nth(cell.col).map_or(0, str::len) };
                for col in (start..start + length).filter(|col| cols.contains(col)) {
                    marks.lines[row - rows.start][col - cols.start] = ('!', WRONG);
                    frames[1].lines[row - rows.start][col - cols.start].1 = WRONG;
                }
            }
        }
        frames.push(marks);
    }
    let is_whole = rows.start + cols.start == 0
        && [&expected, &actual].iter().all(|text| fits(text, rows.end, cols.end));
    let note = format!(
        "Only a part is shown, from line {}, character {}.\n",
        rows.start + 1,
        cols.start + 1
    );
    lay_out(&frames, width) + if is_whole { "" } else { &note }
}

/// The start of anybody's `text`, made safe for a terminal, with a note on what was cut.
pub fn excerpt(text: &[u8], max_lines: usize, width: usize) -> String {
    let text = with_plain_line_ends(text);
    let lines = window(&text, &(0..max_lines), &(0..width));
    let mut shown: String =
        lines.iter().flat_map(|line| line.iter().map(|at| at.0).chain(['\n'])).collect();
    if !fits(&text, max_lines, width) {
        shown += &format!("… (cut short: {} in all)\n", plural(text.lines().count(), "line"));
    }
    shown
}

fn with_plain_line_ends(text: &[u8]) -> String {
    String::from_utf8_lossy(text).replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

fn fits(text: &str, lines: usize, width: usize) -> bool {
    text.lines()
        .enumerate()
        .all(|(index, line)| index < lines && line.trim_end().chars().nth(width).is_none())
}

/// `length` places that hold `focus`, from 0 where that is possible.
fn around(focus: usize, length: usize) -> Range<usize> {
    let start = if focus < length { 0 } else { focus - length / 2 };
    start..start + length
}

/// Control characters become visible, so that a program's output cannot steer the terminal.
fn window(text: &str, rows: &Range<usize>, cols: &Range<usize>) -> Vec<Line> {
    let visible = |symbol: char| match symbol {
        '\t' => ' ',
        _ if symbol.is_control() => char::REPLACEMENT_CHARACTER,
        _ => symbol,
    };
    let part = |line: &str| {
        line.trim_end()
            .chars()
            .skip(cols.start)
            .take(cols.len())
            .map(|at| (visible(at), PLAIN))
            .collect()
    };
    text.lines().skip(rows.start).take(rows.len()).map(part).collect()
}
