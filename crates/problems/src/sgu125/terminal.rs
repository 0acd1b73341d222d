use gridfall_grid::Cell;
use gridfall_replay::frames::{FAINT, Frame, Line, PLAIN, WRONG, lay_out, line, tone};
use gridfall_sgu125::{Outcome, Sgu125Trace};

use super::captions;

pub const CELL_WIDTH: usize = 4;

/// `width` is `None` where the board is too large to draw.
pub fn story(trace: &Sgu125Trace, width: Option<usize>) -> Vec<String> {
    match (&trace.outcome, width) {
        (Outcome::Solved { digits, greater }, Some(width)) => {
            solved(trace.side, digits, greater, width)
        }
        (Outcome::Solved { .. }, None) => Vec::new(),
        (Outcome::Conflict(cells), _) => {
            let count =
                |cell: Cell| captions::count(trace.counts[cell.row * trace.side + cell.col]);
            let picture = match width {
                Some(width) => {
                    let frame = board("Counts", trace.side, |cell| match cells.contains(&cell) {
                        true => line(&format!("[{}]", count(cell)), WRONG),
                        false => line(&format!(" {} ", count(cell)), PLAIN),
                    });
                    lay_out(&[frame], width)
                }
                None => cells.iter().map(|&cell| format!("{cell}: {}\n", count(cell))).collect(),
            };
            vec![picture + &captions::conflict(trace, cells) + "\n"]
        }
    }
}

fn solved(side: usize, digits: &[u8], greater: &[Vec<Cell>], width: usize) -> Vec<String> {
    let index = |cell: Cell| cell.row * side + cell.col;
    let down_to = |caption: String, level: u8| {
        board(&caption, side, |cell| match digits[index(cell)] {
            digit if digit >= level => {
                line(&format!(" {digit} "), if digit == level { tone(0) } else { PLAIN })
            }
            _ => {
                let missing = greater[index(cell)].iter().filter(|&&at| digits[index(at)] < level);
                line(&format!("({})", missing.count()), FAINT)
            }
        })
    };
    let mut frames = vec![down_to("Counts".into(), u8::MAX)];
    frames.extend(
        captions::levels(digits).into_iter().map(|level| down_to(format!("Place {level}"), level)),
    );
    let key = "Values go in from the highest down. (n) is a cell that still needs n greater neighbours.\n";

    let blank = line(&" ".repeat(CELL_WIDTH * side), PLAIN);
    let mut arrows = Frame {
        caption: "Arrows point to greater neighbours".into(),
        lines: vec![blank; 2 * side - 1],
    };
    for (cell, (digit, greater)) in digits.iter().zip(greater).enumerate() {
        let Cell { row, col } = Cell::new(cell / side, cell % side);
        arrows.lines[2 * row][CELL_WIDTH * col + 1] = ((b'0' + digit) as char, PLAIN);
        for to in greater {
            let arrow = [(to.row < row, '↑'), (to.row > row, '↓'), (to.col < col, '←')];
            let arrow =
                arrow.into_iter().find(|&(applies, _)| applies).map_or('→', |(_, arrow)| arrow);
            arrows.lines[row + to.row][CELL_WIDTH * (col + to.col) / 2 + 1] = (arrow, tone(1));
        }
    }
    vec![key.into(), lay_out(&frames, width), lay_out(&[arrows], width)]
}

fn board(caption: &str, side: usize, cell: impl Fn(Cell) -> Line) -> Frame {
    let row = |row| (0..side).flat_map(|col| cell(Cell::new(row, col))).collect();
    Frame { caption: caption.into(), lines: (0..side).map(row).collect() }
}
