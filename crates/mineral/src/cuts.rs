//! The ways to make an input smaller.

use std::ops::Range;

use gridfall_grid::{BitGrid, Cell, Labels, flood_fill};
use gridfall_problem::shapes::mirrored;
use gridfall_problem::{Cut, grid_cuts};

use crate::Input;

pub const CUTS: &[Cut<Input>] = &[
    Cut { parts: |input| input.heights.len(), without: without_throws },
    Cut { parts: |input| input.heights.len(), without: after_throws },
    Cut {
        parts: |input| input.cave.cols(),
        without: |input, cols| Some(with_cave(input, &grid_cuts::without_cols(&input.cave, cols)?)),
    },
    Cut { parts: |input| input.cave.rows(), without: without_rows },
    Cut {
        parts: |input| Labels::new(&input.cave).count(),
        without: |input, range| {
            Some(with_cave(input, &grid_cuts::without_pieces(&input.cave, range)))
        },
    },
    Cut {
        parts: |input| input.cave.count(),
        without: |input, range| {
            Some(with_cave(input, &grid_cuts::without_cells(&input.cave, range)))
        },
    },
];

/// The same throws at what stands of `cave`: whatever a cut left floating goes too.
fn with_cave(input: &Input, cave: &BitGrid) -> Input {
    let floor = (0..cave.cols()).map(|col| Cell::new(cave.rows() - 1, col));
    Input { cave: flood_fill(cave, floor), heights: input.heights.clone() }
}

fn without_throws(input: &Input, throws: Range<usize>) -> Option<Input> {
    let mut heights = input.heights.clone();
    heights.drain(throws.clone());
    Some(keeping_sides(input.cave.clone(), heights, if throws.start == 0 { throws.end } else { 0 }))
}

/// Plays the first throws, and starts from the cave that they leave.
fn after_throws(input: &Input, throws: Range<usize>) -> Option<Input> {
    let (played, left) = input.heights.split_at(throws.end);
    let cave = crate::solve(&Input { cave: input.cave.clone(), heights: played.to_vec() }).cave;
    Some(keeping_sides(cave, left.to_vec(), played.len()))
}

/// Mirrors the cave if the `skipped` throws leave the first one coming from the other side.
fn keeping_sides(cave: BitGrid, heights: Vec<u32>, skipped: usize) -> Input {
    Input { cave: if skipped % 2 == 1 { mirrored(&cave) } else { cave }, heights }
}

/// Each throw stays with its row, or with the next one up if its own is gone.
fn without_rows(input: &Input, rows: Range<usize>) -> Option<Input> {
    let cave = grid_cuts::without_rows(&input.cave, rows.clone())?;
    let below = (input.cave.rows() - rows.end) as u32;
    let lowered = |height: u32| {
        let height = if height > below {
            height.saturating_sub(rows.len() as u32).max(below + 1)
        } else {
            height
        };
        height.min(cave.rows() as u32)
    };
    let heights = input.heights.iter().copied().map(lowered).collect();
    Some(Input { heights, ..with_cave(input, &cave) })
}
