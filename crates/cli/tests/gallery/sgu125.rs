use gridfall_grid::{BitGrid, Cell, flood_fill};
use gridfall_sgu125::{Answer, Board};

use crate::{Exhibit, Target};

const TARGET: Target = Target("sgu125");

pub const EXHIBITS: &[Exhibit] = &[
    TARGET.wrong("greedy_peel", 9, Some("the first group of zeros is"), |input| {
        greedy_peel(&read(input))
    }),
    TARGET.wrong("tries_five_values", 9, Some("needs 6 or more"), |input| with_values(input, 0..5)),
    TARGET
        .wrong("tries_eight_values", 9, Some("needs 9 or more"), |input| with_values(input, 0..8)),
    TARGET.wrong("digits_from_two", 9, Some("needs 9 or more"), |input| with_values(input, 2..11)),
    TARGET.wrong("clamps_the_counts", 1, Some("exceeds its cell"), clamps_the_counts),
];

fn read(input: &str) -> Board {
    gridfall_sgu125::read(input.as_bytes()).unwrap()
}

fn text(answer: &Answer) -> String {
    let mut text = Vec::new();
    gridfall_sgu125::write(answer, &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

/// Gives the highest value to the first group of zeros, and never turns back.
fn greedy_peel(board: &Board) -> String {
    let side = board.side();
    let mut counts: Vec<_> = board.counts().iter().map(|&count| i64::from(count)).collect();
    let mut digits = vec![None; counts.len()];
    for digit in (0..=9).rev() {
        let is_open_zero = |cell: usize| digits[cell].is_none() && counts[cell] == 0;
        let zeros = BitGrid::from_fn(side, side, |row, col| is_open_zero(row * side + col));
        let group = flood_fill(&zeros, zeros.cells().next());
        for cell in group.cells() {
            digits[cell.row * side + cell.col] = Some(digit);
            cell.neighbours(side, side).for_each(|next| counts[next.row * side + next.col] -= 1);
        }
    }
    text(&digits.into_iter().collect::<Option<_>>().map_or(Answer::NoSolution, Answer::Digits))
}

/// The library's answer uses as few values as any, from 0 up.
fn with_values(input: &str, values: std::ops::Range<u8>) -> String {
    let Answer::Digits(digits) = gridfall_sgu125::solve(&read(input)).unwrap() else {
        return text(&Answer::NoSolution);
    };
    let digits = digits.into_iter().map(|digit| values.clone().nth(digit.into()));
    text(&digits.collect::<Option<_>>().map_or(Answer::NoSolution, Answer::Digits))
}

fn clamps_the_counts(input: &str) -> String {
    let (board, side) = (read(input), read(input).side());
    let most =
        |cell: usize| Cell::new(cell / side, cell % side).neighbours(side, side).count() as u32;
    let counts: Vec<_> =
        board.counts().iter().enumerate().map(|(cell, &count)| count.min(most(cell))).collect();
    text(&gridfall_sgu125::solve(&Board::new(counts).unwrap()).unwrap())
}
