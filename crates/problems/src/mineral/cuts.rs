//! The ways to make an input smaller.

use std::ops::Range;

use gridfall_grid::{BitGrid, Labels};
use gridfall_harness::Cut;
use gridfall_mineral::Input;

use crate::grid_cuts;
use crate::shapes::mirrored;

pub const CUTS: &[Cut<Input>] = &[
    Cut { parts: |input| input.heights().len(), without: without_throws },
    Cut {
        parts: |input| input.heights().len(),
        without: |input, throws| Some(only_throws(input, throws.end..usize::MAX)),
    },
    Cut {
        parts: |input| input.cave().cols(),
        without: |input, cols| {
            standing(&grid_cuts::without_cols(input.cave(), cols)?, input.heights())
        },
    },
    Cut { parts: |input| input.cave().rows(), without: without_rows },
    Cut {
        parts: |input| Labels::new(input.cave()).count(),
        without: |input, range| {
            standing(&grid_cuts::without_pieces(input.cave(), range), input.heights())
        },
    },
    Cut {
        parts: |input| input.cave().count(),
        without: |input, range| {
            standing(&grid_cuts::without_cells(input.cave(), range), input.heights())
        },
    },
];

/// Throws at what stands of `cave`: whatever a cut left floating goes too.
fn standing(cave: &BitGrid, heights: impl Iterator<Item = usize>) -> Option<Input> {
    Input::new(super::trace::grounded(cave), heights).ok()
}

fn without_throws(input: &Input, throws: Range<usize>) -> Option<Input> {
    let heights = input.heights().take(throws.start).chain(input.heights().skip(throws.end));
    keeping_sides(input.cave().clone(), heights, if throws.start == 0 { throws.end } else { 0 })
}

/// Plays the earlier throws, and starts from the cave that they leave.
pub fn only_throws(input: &Input, throws: Range<usize>) -> Input {
    let heights = |throws: Range<usize>| input.heights().take(throws.end).skip(throws.start);
    let played =
        Input::new(input.cave().clone(), heights(0..throws.start)).expect("they are its own");
    let skipped = throws.start;
    keeping_sides(gridfall_mineral::solve(&played).cave, heights(throws), skipped)
        .expect("they are its own")
}

/// Mirrors the cave if the `skipped` throws leave the first one coming from the other side.
fn keeping_sides(
    cave: BitGrid,
    heights: impl Iterator<Item = usize>,
    skipped: usize,
) -> Option<Input> {
    Input::new(if skipped % 2 == 1 { mirrored(&cave) } else { cave }, heights).ok()
}

/// Each throw stays with its row, or with the next one up if its own is gone.
fn without_rows(input: &Input, rows: Range<usize>) -> Option<Input> {
    let cave = grid_cuts::without_rows(input.cave(), rows.clone())?;
    let below = input.cave().rows() - rows.end;
    let lowered = |height: usize| height.saturating_sub(rows.len()).max(below + 1).min(height);
    standing(&cave, input.heights().map(|height| lowered(height).min(cave.rows())))
}
