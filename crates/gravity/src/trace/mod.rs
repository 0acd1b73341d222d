//! Each piece's drop and support, read off the solver's strips.

mod outline;

use std::ops::Range;

use bytemuck::cast_slice_mut;
use gridfall_grid::internal::{RunEnds, unite};
use gridfall_grid::{BitGrid, Cell, Labels, Run};

use self::outline::{FLOOR, Outline, Positions, outline_pieces};
use crate::solve::{Scratch, Strip, find_drops, strip_count, threads};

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
    let outlines = find_drops(grid, count, |strips| {
        // Each strip has an outline for each label, and then one for each run with no label.
        let (mut parts, mut end) = (Vec::new(), 0);
        for strip in &strips {
            let lone_runs = RunEnds::all(&strip.cells).count() - strip.labels.len();
            parts.push(end..end + strip.drops().len() + lone_runs);
            end += strip.drops().len() + lone_runs;
        }
        let outlines = cast_slice_mut(scratch.zeros(end * size_of::<Outline>() / size_of::<u32>()));
        let mut rest = &mut *outlines;
        let jobs = strips.iter().zip(&parts).map(|(strip, part)| {
            (strip, part.start, rest.split_off_mut(..part.len()).expect("they add up"))
        });
        threads::map(jobs.collect(), |(strip, first, own)| {
            outline_pieces(strip, first as u32, positions, own)
        });
        join_across_borders(&strips, &parts, outlines);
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
fn join_across_borders(strips: &[Strip<'_>], parts: &[Range<usize>], outlines: &mut [Outline]) {
    let mut parents = Vec::from_iter(0..outlines.len() as u32);
    for ([left, right], [ours, theirs]) in strips.array_windows().zip(parts.array_windows()) {
        for (&one, &other) in left.shared_labels().iter().zip(right.labels) {
            unite(&mut parents, ours.start + one as usize, theirs.start + other as usize);
        }
    }
    // A parent comes before its child, so it points to its root by the time the child asks.
    let mut joined = Vec::new();
    for label in 0..parents.len() {
        parents[label] = parents[parents[label] as usize];
        let root = parents[label] as usize;
        if root != label {
            outlines[root] = outlines[root].with(outlines[label]);
            joined.push((label, root));
        }
    }
    joined.into_iter().for_each(|(label, root)| outlines[label] = outlines[root]);
}
