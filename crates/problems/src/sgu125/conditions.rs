//! The inputs on which the usual mistakes show.

use gridfall_grid::{BitGrid, Labels};
use gridfall_harness::Condition;
use gridfall_sgu125::{Answer, Board};

pub fn conditions() -> Vec<Condition<Facts>> {
    const BACKTRACK: &str =
        "values are placed greedily from the highest down. Backtrack over the groups of zeros";
    vec![
        Condition::event(
            "a count exceeds its cell's neighbours, and the board is solvable once that count is lowered",
            "counts are clamped, or taken to fit their cells. Such a board has no solution",
            |facts| {
                facts.board.overfull().is_some()
                    && super::cuts::fitted(facts.board.clone())
                        .is_some_and(|it| values_needed(&it) > 0)
            },
        ),
        Condition::event(
            "a count exceeds its cell's number of neighbours",
            "counts are taken to fit their cells. Such a board has no solution",
            |facts| facts.board.overfull().is_some(),
        ),
        Condition::event(
            "the first group of zeros that breaks no count is the wrong one to place next",
            BACKTRACK,
            |facts| {
                facts.greedy_fails(|groups| groups.iter().filter(|it| it.fits).take(1).collect())
            },
        ),
        Condition::event(
            "the first group of zeros is the wrong one to place next",
            BACKTRACK,
            |facts| facts.greedy_fails(|groups| groups.iter().take(1).collect()),
        ),
        Condition::event(
            "the last group of zeros is the wrong one to place next",
            BACKTRACK,
            |facts| facts.greedy_fails(|groups| groups.iter().rev().take(1).collect()),
        ),
        Condition::event(
            "cells that have no count left must get different values",
            "all zeros get the highest value at once. Backtrack over the groups of zeros",
            |facts| facts.greedy_fails(|groups| groups.iter().collect()),
        ),
        Condition::amount(
            "the board needs {n} or more distinct values",
            "too few values are tried, or the values do not stay within 0 to 9",
            3,
            |facts| facts.values,
        ),
        Condition::event(
            "two neighbours must be equal",
            "only distinct values are tried, or an equal neighbour is counted as greater",
            // Each pair of neighbours adds 1 to the counts, unless the two are equal.
            |Facts { board, values }| {
                *values > 0
                    && (board.counts().iter().sum::<u32>() as usize)
                        < 2 * board.side() * (board.side() - 1)
            },
        ),
    ]
}

pub struct Facts {
    board: Board,
    /// 0 if there is no solution.
    values: usize,
}

/// Connected cells with no count remaining.
struct Zeros {
    cells: Vec<usize>,
    /// Whether placing them takes no other count below 0.
    fits: bool,
}

impl Facts {
    pub fn new(board: &Board) -> Self {
        Self { board: board.clone(), values: values_needed(board) }
    }

    /// Whether the board is solvable, but not by always placing the groups that `choose` takes.
    fn greedy_fails(&self, choose: fn(&[Zeros]) -> Vec<&Zeros>) -> bool {
        let board = &self.board;
        // The cells that are placed first are the highest. 0 is not placed.
        let mut heights = vec![0; board.counts().len()];
        for height in (1..=heights.len()).rev() {
            let groups = zeros(board, &heights);
            choose(&groups)
                .into_iter()
                .flat_map(|group| &group.cells)
                .for_each(|&cell| heights[cell] = height);
        }
        self.values > 0
            && (heights.contains(&0) || !board.cells().all(|cell| board.holds(&heights, cell)))
    }
}

fn zeros(board: &Board, heights: &[usize]) -> Vec<Zeros> {
    let side = board.side();
    let remaining =
        |cell: usize| i64::from(board.counts()[cell]) - board.greater(heights, cell).count() as i64;
    let grid = BitGrid::from_fn(side, side, |row, col| {
        heights[row * side + col] == 0 && remaining(row * side + col) == 0
    });
    let labels = Labels::new(&grid);
    let image = labels.to_image();
    let group = |label: u32| {
        let beside =
            |cell| board.neighbours(cell).filter(|&other| image[other] == label).count() as i64;
        let mut others = board.cells().filter(|&cell| heights[cell] == 0 && image[cell] != label);
        Zeros {
            fits: others.all(|cell| beside(cell) <= remaining(cell)),
            cells: board.cells().filter(|&cell| image[cell] == label).collect(),
        }
    };
    (1..=labels.count() as u32).map(group).collect()
}

/// On the judge's boards, the solver uses as few values as possible, from 0 up.
fn values_needed(board: &Board) -> usize {
    let Ok(Answer::Digits(digits)) = gridfall_sgu125::solve(board) else { return 0 };
    digits.into_iter().max().map_or(0, |highest| usize::from(highest) + 1)
}
