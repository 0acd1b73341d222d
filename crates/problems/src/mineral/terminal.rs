use gridfall_grid::{BitGrid, Cell};
use gridfall_input::plural;
use gridfall_mineral::{Side, Throw};
use gridfall_replay::frames::{Frame, HEADING, PLAIN, WRONG, lay_out, tone};

use super::captions;
use super::trace::Trace;

/// One column on each side of the cave, for the stick.
const MARGINS: usize = 2;
const MAX_TOLD: usize = 100;
/// Frames are drawn until they have taken about this many lines.
const FRAME_LINES: usize = 160;
/// A failure's report draws no higher cave.
const SMALL_ROWS: usize = 16;
const KEY: &str = "> < stick   * broken cell   o loose cluster   ^ the cell that catches it\n";

pub fn story(whole: &Trace, width: usize) -> Vec<String> {
    let trace = &whole.events;
    let mut cave = trace.start.clone();
    let mut parts = vec![lay_out(&[frame("Start", &cave)], width), KEY.into()];
    let mut frames_left = (FRAME_LINES / (cave.rows() + 1)).max(1);
    // A short list has room for a picture of every throw.
    let draw_all = trace.throws.len() <= frames_left.min(6);
    let mut text = String::new();
    for (number, throw) in (1..).zip(trace.throws.iter().take(MAX_TOLD)) {
        text += &caption(whole, number);
        let frames = play(&mut cave, throw);
        if frames_left > 0 && (draw_all || !throw.falls.is_empty()) {
            frames_left -= 1;
            parts.push(std::mem::take(&mut text) + &lay_out(&frames, width));
        }
    }
    match trace.throws.len().saturating_sub(MAX_TOLD) + trace.untold_throws {
        0 => {}
        more => {
            text += &format!(
                "Left out: {}. Add `--html FILE` to see further.\n",
                plural(more, "more throw")
            )
        }
    }
    parts.extend(Some(text).filter(|text| !text.is_empty()));
    parts
}

/// What the last throw should do, with its pictures if the cave is small.
pub fn last_throw(whole: &Trace, width: usize) -> Option<String> {
    let (trace, mut cave) = (&whole.events, whole.events.start.clone());
    let frames = trace.throws.iter().fold(None, |_, throw| Some(play(&mut cave, throw)))?;
    let is_small = cave.rows() <= SMALL_ROWS && cave.cols() + MARGINS <= width;
    Some(
        caption(whole, trace.throws.len())
            + &if is_small { lay_out(&frames, width) + KEY } else { String::new() },
    )
}

fn caption(whole: &Trace, number: usize) -> String {
    let falls = whole.falls(number - 1).into_iter().map(|fall| format!("  {fall}\n"));
    captions::strike(number, &whole.events.throws[number - 1]) + "\n" + &String::from_iter(falls)
}

fn frame(caption: &str, cave: &BitGrid) -> Frame {
    let mut frame = Frame::empty_grid(format!(" {caption}"), cave.rows(), cave.cols() + MARGINS);
    for line in &mut frame.lines {
        (line[0], line[cave.cols() + 1]) = ((' ', PLAIN), (' ', PLAIN));
    }
    cave.cells().for_each(|cell| frame.lines[cell.row][cell.col + 1] = ('x', PLAIN));
    frame
}

/// Applies a throw to `cave`, and returns its pictures.
fn play(cave: &mut BitGrid, throw: &Throw) -> Vec<Frame> {
    let loose = throw.falls.iter().flat_map(|fall| &fall.cells);
    loose.chain(&throw.broke).for_each(|cell| cave.set(cell.row, cell.col, false));
    let caption = if throw.broke.is_some() { "Hit" } else { "Miss" };
    let (mut hit, mut landed) = (frame(caption, cave), frame("Landed", cave));
    let put = |frame: &mut Frame, cell: Cell, symbol| frame.lines[cell.row][cell.col + 1] = symbol;

    let stick = &mut hit.lines[cave.rows() - throw.height];
    match throw.side {
        Side::Left => stick[0] = ('>', HEADING),
        Side::Right => stick[cave.cols() + 1] = ('<', HEADING),
    }
    if let Some(cell) = throw.broke {
        put(&mut hit, cell, ('*', WRONG));
    }
    for (index, fall) in throw.falls.iter().enumerate() {
        let symbol = ('o', tone(index as u8 % 2));
        for &cell in &fall.cells {
            put(&mut hit, cell, symbol);
            put(&mut landed, cell.below(fall.distance), symbol);
            cave.set(cell.row + fall.distance, cell.col, true);
        }
        if let Some(cell) = fall.caught_by {
            put(&mut landed, cell, ('^', tone(2)));
        }
    }
    if throw.falls.is_empty() { vec![hit] } else { vec![hit, landed] }
}
