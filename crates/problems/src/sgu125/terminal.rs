use gridfall_grid::Cell;
use gridfall_replay::frames::{FAINT, Frame, Line, PLAIN, WRONG, lay_out, line, tone};
use gridfall_sgu125::Board;

use super::deduce::Order;
use super::proof::Step;
use super::trace::{Trace, count_label, levels};

pub const CELL_WIDTH: usize = 4;
/// A larger board gets one picture for all steps of its proof.
const LARGEST_IN_STEPS: usize = 5;

/// `width` is `None` where the board is too large to draw.
pub fn story(trace: &Trace, width: Option<usize>) -> Vec<String> {
    match &trace.outcome {
        Ok(digits) => width.map_or_else(Vec::new, |width| solved(&trace.board, digits, width)),
        Err(steps) => refuted(&trace.board, steps, width),
    }
}

fn refuted(input: &Board, steps: &[Step], width: Option<usize>) -> Vec<String> {
    let digits = input.counts().iter().map(|&count| count_label(count).len()).max().unwrap_or(1);
    let frame = |caption: String, cells: &[usize], known: &[Order]| {
        with_arrows(caption, input, known, |cell| match count_label(input.counts()[cell]) {
            count if cells.contains(&cell) => line(&format!("[{count:>digits$}]"), WRONG),
            count => line(&format!(" {count:>digits$} "), PLAIN),
        })
    };
    let pictures = width.map(|width| {
        if input.side() > LARGEST_IN_STEPS {
            let cells = Vec::from_iter(steps.iter().flat_map(|step| step.cells.clone()));
            return lay_out(&[frame("Counts".into(), &cells, &[])], width);
        }
        let frames = (1..).zip(steps).map(|(number, it)| frame(format!("Step {number}"), &it.cells, &it.known));
        let key = "Each cell shows its count. → points to a greater neighbour, and ⇢ to one that is at least as great.";
        format!("{key}\n\n{}", lay_out(&Vec::from_iter(frames), width))
    });
    let sentences = (1..)
        .zip(steps)
        .map(|(number, it)| format!("{number:2}. {}{}\n", "  ".repeat(it.depth), it.sentence));
    pictures.into_iter().chain([sentences.collect()]).collect()
}

/// The labels are all of one length.
fn with_arrows(
    caption: String,
    input: &Board,
    orders: &[Order],
    label: impl Fn(usize) -> Line,
) -> Frame {
    let (side, width) = (input.side(), label(0).len() + 1);
    let mut lines = vec![line(&" ".repeat(width * side), PLAIN); 2 * side - 1];
    for (cell, Cell { row, col }) in input.cells().map(|cell| (cell, input.place(cell))) {
        lines[2 * row][width * col..][..width - 1].copy_from_slice(&label(cell));
    }
    // A strict order is drawn last, over what it implies.
    let (strict, weak): (Vec<&Order>, _) = orders.iter().partition(|it| it.is_strict);
    for order in weak.into_iter().chain(strict) {
        let (from, to) = (input.place(order.low), input.place(order.high));
        let arrows = if order.is_strict {
            ['←', '→', '↑', '↓']
        } else {
            ['⇠', '⇢', '⇡', '⇣']
        };
        let arrow =
            arrows[2 * usize::from(from.col == to.col) + usize::from(order.low < order.high)];
        let is_equal =
            orders.contains(&Order { low: order.high, high: order.low, is_strict: false });
        let col =
            width * from.col.min(to.col) + if from.col == to.col { width - 3 } else { width - 1 };
        lines[from.row + to.row][col] =
            (if is_equal && !order.is_strict { '=' } else { arrow }, tone(1));
    }
    Frame { caption, lines }
}

fn solved(input: &Board, digits: &[u8], width: usize) -> Vec<String> {
    let side = input.side();
    let index = |cell: Cell| cell.index(side);
    let down_to = |caption: String, level: u8| {
        board(&caption, side, |cell| match digits[index(cell)] {
            digit if digit >= level => {
                line(&format!(" {digit} "), if digit == level { tone(0) } else { PLAIN })
            }
            _ => {
                let missing = input.greater(digits, index(cell)).filter(|&at| digits[at] < level);
                line(&format!("({})", missing.count()), FAINT)
            }
        })
    };
    let mut frames = vec![down_to("Counts".into(), u8::MAX)];
    frames.extend(levels(digits).into_iter().map(|level| down_to(format!("Place {level}"), level)));
    let key = "Values go in from the highest down. (n) is a cell that still needs n greater neighbours.\n";

    let rises =
        |low| input.greater(digits, low).map(move |high| Order { low, high, is_strict: true });
    let rises = Vec::from_iter(input.cells().flat_map(rises));
    let digit = |cell: usize| line(&format!(" {} ", digits[cell]), PLAIN);
    let arrows = with_arrows("Arrows point to greater neighbours".into(), input, &rises, digit);
    vec![key.into(), lay_out(&frames, width), lay_out(&[arrows], width)]
}

fn board(caption: &str, side: usize, cell: impl Fn(Cell) -> Line) -> Frame {
    let row = |row| (0..side).flat_map(|col| cell(Cell::new(row, col))).collect();
    Frame { caption: caption.into(), lines: (0..side).map(row).collect() }
}
