//! The named tests.

use gridfall_harness::{Case, Judge, Problem, Request};
use gridfall_mineral::{BitGrid, Input};

use super::Mineral;
use super::generate::generate;

/// Rows are separated by `/`. The first two are the samples.
const DRAWN: &[(&str, &str, &[usize])] = &[
    ("arm-falls", "xxx./x.../x.../x..x", &[4]),
    ("sides-alternate", ".xxx./.x.x./xx.xx", &[2, 3, 1]),
    ("one-empty-cell", ".", &[1]),
    ("one-mineral", "x", &[1, 1]),
    ("one-row", "xx.x.xx", &[1, 1, 1]),
    ("one-column", "./x/x/x/x", &[2, 1, 5]),
    ("miss-changes-side", ".../xxx", &[2, 1]),
    ("floor-hit", "xxx/.x./.x.", &[1]),
    ("fall-longer-than-the-width", "xx/x./x./x./x./x.", &[6]),
    ("hollow-ring-falls", "xxx/x.x/xxx/.x./.x.", &[2]),
    ("slides-past-a-wall", "xx./x../x.x/x.x", &[4]),
    ("hangs-below-the-hit", "xxx/x.x/x.x/x../x../x..", &[6]),
    ("lands-on-a-higher-column", "xxxxx/x.x../x.x.x/x...x/x...x/x...x", &[6]),
    ("merges-after-landing", "xxx/x../x../x.x/x.x", &[5, 1, 1, 1]),
    ("bridge-holds", "xxxxx/x...x/x...x", &[2, 1]),
    ("caught-by-an-upper-arm", "..xxx/..x.x/xxx.x/x...x/x.xxx/x..../x....", &[6]),
];

pub fn suite(judge: &'static Judge) -> Vec<Case<Input>> {
    let generated = |shape: &'static str, rows: usize, cols: usize, throws: usize| {
        let ((rows, cols), throws) = (judge.fitted(rows, cols), throws.min(judge.limits.max_count));
        Case::new(&format!("{shape}-{rows}x{cols}"), move |seed| {
            let request = Request::new(shape, rows, cols, seed);
            generate(judge, &request, Some(throws)).expect("the request is sound")
        })
    };
    let drawn = DRAWN.iter().filter_map(|&(name, rows, heights)| {
        let input = Input::new(BitGrid::from_rows(rows.split('/')), heights.to_vec())
            .expect("they are rows");
        Mineral::validate(&Mineral::input_text(&input)[..], judge, None)
            .is_ok()
            .then(|| Case::new(name, move |_| input.clone()))
    });
    let mut cases: Vec<_> = drawn.collect();
    cases[..2].iter_mut().for_each(|case| case.sample = true);

    let (side, most) = (judge.limits.max_side, judge.limits.max_count);
    cases.extend([
        generated("tree", 9, 9, 12),
        generated("tree", 20, 12, 40),
        generated("tree", 12, 30, 40),
        generated("floor-hits", 15, 15, 30),
        generated("misses", 14, 10, 30),
        generated("catch", 16, 12, 2),
        generated("noise-60", 1, side, 40),
        generated("solid", side, 1, 60),
        generated("long-fall", side, 2, 2),
        generated("hanging", side, 6, 4),
        generated("clusters", 6, side, 60),
        generated("tree", 70, 66, most),
        generated("catch", side, side, 2),
        generated("long-fall", side, side, 2),
        generated("block", side, side, 2),
    ]);
    let largest = [
        "empty", "clusters", "tree", "shelves", "hooks", "rings", "spiral", "maze", "loops",
        "noise-45", "noise-65", "noise-90", "solid", "slab",
    ];
    cases.extend(largest.map(|shape| generated(shape, side, side, most)));
    cases
}
