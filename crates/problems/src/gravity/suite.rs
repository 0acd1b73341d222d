//! The named tests.

use std::cmp::Reverse;

use gridfall_grid::BitGrid;
use gridfall_harness::{Case, Group, Judge, Request};

use super::generate::generate;
use super::judges::FLAT_PIECES;

/// The side of the tests between the small ones and the largest, unless a group has its own.
const MIDDLE_SIDE: usize = 400;

/// Rows are separated by `/`. The first two are the samples.
const DRAWN: &[(&str, &str)] = &[
    ("no-merging", ".#/#./#."),
    ("falling-support", ".##/##./#.#/.../..."),
    ("one-empty-cell", "."),
    ("one-filled-cell", "#"),
    ("one-row", "#.##..#"),
    ("one-column", "#/./#/#/./."),
    ("diagonal-contact", "#.#/.#./#.#/..."),
    ("slides-past-a-wall", ".#./#.#/#.#/#.#"),
    ("piece-in-a-cup", "#.#.#/#...#/#####/....."),
    ("piece-in-a-ring", "#######/#.....#/#..#..#/#.....#/#.....#/#######/......./......."),
    ("caught-by-an-upper-arm", "..###/....#/###.#/#...#/#.###/#..../#...."),
    ("hooks-hold-each-other", "###../#..../#.###/#...#/###.#/....#/..###/...../....."),
    ("overhang-stops-a-low-piece", "#####/....#/###.#/#...#/#...#/#...#/#..../#...."),
];

pub fn suite(judge: &'static Judge) -> Vec<Case<BitGrid>> {
    // Each test goes to the narrowest group that is sure to admit it.
    let group = |side: usize, is_flat: bool| {
        let admits = |group: &&Group| {
            group.max_side.is_none_or(|most| side <= most)
                && (is_flat || !group.promises.contains(&FLAT_PIECES))
        };
        let groups = judge.groups.iter().filter(admits);
        groups.min_by_key(|it| (Reverse(it.promises.len()), it.max_side.unwrap_or(usize::MAX)))
    };
    let generated = |shape: &'static str, rows: usize, cols: usize| {
        let (rows, cols) = judge.fitted(rows, cols);
        let build = move |seed| {
            generate(judge, &Request::new(shape, rows, cols, seed)).expect("the request is sound")
        };
        let group = group(rows.max(cols), ["bars", "shelves", "checkerboard"].contains(&shape));
        Case { group, ..Case::new(&format!("{shape}-{rows}x{cols}"), build) }
    };
    let (side, longest) = (judge.max_square(), judge.limits.max_side);
    let middle = judge.groups.iter().filter_map(|it| it.max_side).min().unwrap_or(MIDDLE_SIDE);
    // As long as the judge allows, at the given width.
    let length = |width: usize| longest.min(judge.limits.max_cells / width);

    let drawn = DRAWN.iter().enumerate().filter_map(|(index, &(name, rows))| {
        let grid = BitGrid::from_rows(rows.split('/'));
        let (size, sample) = ((grid.rows(), grid.cols()), index < 2);
        let case = Case {
            group: group(size.0.max(size.1), false),
            sample,
            ..Case::new(name, move |_| grid.clone())
        };
        (judge.fitted(size.0, size.1) == size).then_some(case)
    });
    let lone_cell = move |_| BitGrid::from_fn(longest, 1, |row, _| row == 0);
    let mut cases = Vec::from_iter(drawn.chain([
        generated("noise-35", 20, 9),
        generated("noise-45", 12, 40),
        generated("chain", 40, 60),
        generated("links", 90, 7),
        generated("noise-40", 63, 65),
        generated("noise-50", 129, 127),
        generated("blobs", 150, 300),
        generated("rings", middle, middle),
        generated("noise-40", middle, middle),
        generated("bars", 30, 30),
        Case { group: group(longest, true), ..Case::new("longest-fall", lone_cell) },
        generated("bars", side, side),
        generated("shelves", side, side),
        generated("checkerboard", side, side),
        generated("noise-50", 1, longest),
        generated("noise-30", longest, 1),
        generated("noise-40", length(3), 3),
        generated("noise-40", 4, length(4)),
        generated("links", length(7), 7),
    ]));
    let largest = [
        "empty", "full", "slab", "towers", "chain", "links", "hooks", "rings", "spiral", "maze",
        "stripes", "blobs", "noise-10", "noise-59", "noise-90", "noise-35",
    ];
    cases.extend(largest.map(|shape| generated(shape, side, side)));
    // Of several groups with no limits of their own, the later ones get one of the last tests each.
    let open = judge.groups.iter().filter(|it| it.max_side.is_none() && it.promises.is_empty());
    let later = Vec::from_iter(open.skip(1)).into_iter().rev();
    cases.iter_mut().rev().zip(later).for_each(|(case, group)| case.group = Some(group));
    cases
}
