//! Each piece's drop and support, read off the solver's strips.

mod outline;

use bytemuck::cast_slice_mut;
use gridfall_grid::internal::unite;
use gridfall_grid::{BitGrid, Cell, Labels, Run};

use self::outline::{FLOOR, Outline, Positions, outline_pieces};
use crate::solve::{Labelled, Scratch, Strip, find_drops, strip_count, threads};

/// Pieces that fall together.
#[derive(Clone, Debug)]
pub struct GravityTrace {
    /// The grid before the fall.
    pub start: BitGrid,
    /// The runs of `start` in reading order, each with the index of its piece.
    pub runs: Vec<(Run, usize)>,
    /// The pieces, in reading order of their first cells.
    pub pieces: Vec<Piece>,
    /// The grid after the fall.
    pub end: BitGrid,
}

/// What became of one piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Its first cell in reading order, before the fall.
    pub first_cell: Cell,
    /// How many cells it has.
    pub cells: usize,
    /// How many rows it fell.
    pub drop: usize,
    /// A cell of it that rests on the floor or on its support, after the fall.
    pub resting_cell: Cell,
    /// The index of the piece that stopped it, which fell less far. `None` is the floor.
    pub support: Option<usize>,
}

/// How far each piece falls and what stops it, in reading order of the pieces' first cells.
///
/// # Panics
/// If the grid has more than 2³⁰ cells.
#[must_use]
pub fn pieces(grid: &BitGrid) -> Vec<Piece> {
    pieces_in_strips(grid, strip_count(grid))
}

/// The answer with every piece's cells, drop and support.
///
/// # Panics
/// If the grid has more than 2³⁰ cells.
#[must_use]
pub fn trace(grid: &BitGrid) -> GravityTrace {
    let (pieces, end) = (pieces(grid), crate::solve(grid));
    GravityTrace { start: grid.clone(), runs: Labels::new(grid).runs().collect(), pieces, end }
}

pub(crate) fn pieces_in_strips(grid: &BitGrid, count: usize) -> Vec<Piece> {
    let (positions, mut scratch) = (Positions::new(grid), Scratch::default());
    let outlines = find_drops(grid, count, Labelled::AllRuns, |strips| {
        // The labels of all strips are numbered in one series.
        let labels: usize = strips.iter().map(|strip| strip.drops().len()).sum();
        let outlines =
            cast_slice_mut(scratch.zeros(labels * size_of::<Outline>() / size_of::<u32>()));
        let mut rest = &mut *outlines;
        let jobs = strips.iter().map(|strip| {
            let first_label = labels - rest.len();
            (strip, first_label, rest.split_off_mut(..strip.drops().len()).expect("they add up"))
        });
        threads::map(jobs.collect(), |(strip, first_label, own)| {
            outline_pieces(strip, first_label as u32, positions, own);
        });
        join_across_borders(&strips, outlines);
        outlines
    });

    let (places, count) = positions.ranks(outlines.iter().map(|outline| outline.first_cell));
    let mut order = vec![0; count];
    for ((label, &place), outline) in (0u32..).zip(&places).zip(&mut *outlines) {
        order[place as usize] = label;
        if outline.support != FLOOR {
            outline.support = places[outline.support as usize];
        }
    }
    let piece = |&label: &u32| {
        let Outline { first_cell, cells, drop, resting_cell, support } = outlines[label as usize];
        Piece {
            first_cell: positions.cell(first_cell),
            cells: cells as usize,
            drop: drop as usize,
            resting_cell: positions.cell(resting_cell).below(drop as usize),
            support: (support != FLOOR).then_some(support as usize),
        }
    };
    order.iter().map(piece).collect()
}

/// A piece that crosses a border has several labels. This gives each the whole piece's outline.
fn join_across_borders(strips: &[Strip<'_>], outlines: &mut [Outline]) {
    let (mut parents, mut first_label) = (Vec::from_iter(0..outlines.len() as u32), 0);
    for [left, right] in strips.array_windows() {
        let next_first = first_label + left.drops().len();
        for (&ours, &theirs) in left.shared_labels().iter().zip(right.labels) {
            unite(&mut parents, first_label + ours as usize, next_first + theirs as usize);
        }
        first_label = next_first;
    }
    // A parent comes before its child, so it points to its root by the time the child asks.
    let mut parts = Vec::new();
    for label in 0..parents.len() {
        parents[label] = parents[parents[label] as usize];
        let root = parents[label] as usize;
        if root != label {
            outlines[root] = outlines[root].with(outlines[label]);
            parts.push((label, root));
        }
    }
    parts.into_iter().for_each(|(label, root)| outlines[label] = outlines[root]);
}
