//! The named tests.

use gridfall_grid::BitGrid;
use gridfall_harness::{Case, Judge, Request};

use super::generate::generate;
use super::judges::{BARS, LAST, SMALL, SMALL_SIDE, UNRESTRICTED};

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
    let generated = |shape: &'static str, rows: usize, cols: usize| {
        Case::new(&format!("{shape}-{rows}x{cols}"), move |seed| {
            generate(judge, &Request::new(shape, rows, cols, seed)).expect("the request is sound")
        })
    };
    let (side, longest) = (judge.max_square(), judge.limits.max_side);
    // As long as the judge allows, at the given width.
    let length = |width: usize| longest.min(judge.limits.max_cells / width);

    let mut small: Vec<_> = DRAWN
        .iter()
        .map(|&(name, rows)| Case::new(name, |_| BitGrid::from_rows(rows.split('/'))))
        .collect();
    small[..2].iter_mut().for_each(|case| case.sample = true);
    small.extend([
        generated("noise-35", 20, 9),
        generated("noise-45", 12, 40),
        generated("chain", 40, 60),
        generated("links", 90, 7),
        generated("noise-40", 63, 65),
        generated("noise-50", 129, 127),
        generated("blobs", 150, 300),
        generated("rings", SMALL_SIDE, SMALL_SIDE),
        generated("noise-40", SMALL_SIDE, SMALL_SIDE),
    ]);
    let bars = vec![
        generated("bars", 30, 30),
        lone_cell(longest),
        generated("bars", side, side),
        generated("shelves", side, side),
        generated("checkerboard", side, side),
    ];
    let mut unrestricted = vec![
        generated("noise-50", 1, longest),
        generated("noise-30", longest, 1),
        generated("noise-40", length(3), 3),
        generated("noise-40", 4, length(4)),
        generated("links", length(7), 7),
    ];
    let largest = [
        "empty", "full", "slab", "towers", "chain", "links", "hooks", "rings", "spiral", "maze",
        "stripes", "blobs", "noise-10", "noise-59", "noise-90",
    ];
    unrestricted.extend(largest.map(|shape| generated(shape, side, side)));
    let last = vec![generated("noise-35", side, side)];

    let groups = [(SMALL, small), (BARS, bars), (UNRESTRICTED, unrestricted), (LAST, last)];
    let grouped = groups.into_iter().flat_map(|(group, cases)| {
        let group = judge.groups.iter().find(|scored| **scored == group);
        cases.into_iter().map(move |case| Case { group, ..case })
    });
    grouped.collect()
}

fn lone_cell(rows: usize) -> Case<BitGrid> {
    Case::new("longest-fall", move |_| BitGrid::from_fn(rows, 1, |row, _| row == 0))
}
