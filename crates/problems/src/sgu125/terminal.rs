use gridfall_grid::Cell;
use gridfall_replay::frames::{FAINT, Frame, Line, PLAIN, WRONG, lay_out, line, tone};
use gridfall_sgu125::Board;

use super::trace::{Trace, count_label, levels};

pub const CELL_WIDTH: usize = 4;

/// `width` is `None` where the board is too large to draw.
pub fn story(trace: &Trace, width: Option<usize>) -> Vec<String> {
    match &trace.outcome {
        Ok(digits) => width.map_or_else(Vec::new, |width| solved(&trace.board, digits, width)),
        Err(reason) => {
            let picture = width.map(|width| lay_out(&[counts(&trace.board, &reason.cells)], width));
            vec![picture.unwrap_or_default() + &reason.sentence + "\n"]
        }
    }
}

fn counts(input: &Board, marked: &[usize]) -> Frame {
    let digits = input.counts().iter().map(|&count| count_label(count).len()).max().unwrap_or(1);
    board("Counts", input.side(), |cell| {
        let (index, count) =
            (cell.index(input.side()), count_label(input.counts()[cell.index(input.side())]));
        match marked.contains(&index) {
            true => line(&format!("[{count:>digits$}]"), WRONG),
            false => line(&format!(" {count:>digits$} "), PLAIN),
        }
    })
}

fn solved(input: &Board, digits: &[u8], width: usize) -> Vec<String> {
    let side = input.side();
    let greater_than = |cell| Vec::from_iter(input.greater(digits, cell).map(|at| input.place(at)));
    let greater = Vec::from_iter(input.cells().map(greater_than));
    let index = |cell: Cell| cell.index(side);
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
    frames.extend(levels(digits).into_iter().map(|level| down_to(format!("Place {level}"), level)));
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
