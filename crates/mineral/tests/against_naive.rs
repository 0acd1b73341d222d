//! The solver and its reports against the row-by-row reference.

use gridfall_harness::{Problem, Request};
use gridfall_mineral::{BitGrid, BrokenPromise, Cave, Cell, Input, naive, solve};
use gridfall_problems::Mineral;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Generated caves under throws that keep no promise. Some caves float at the start.
fn inputs() -> impl Strategy<Value = Input> {
    let side =
        || prop_oneof![8 => 1..14usize, 2 => 15..34usize, 1 => 62..67usize, 1 => 126..131usize];
    let heights = prop::collection::vec(any::<usize>(), 0..60);
    (side(), side(), any::<u64>(), heights).prop_map(|(rows, cols, seed, heights)| {
        let request = Request { size: Some((rows, cols)), seed, ..Request::default() };
        let mut cave = Mineral::generate(&Mineral::JUDGES[1], &request).unwrap().cave().clone();
        if seed % 5 == 0 {
            cave.set_rect(rows / 2..rows / 2 + 1, 0..cols, false);
        }
        Input::new(cave, heights.into_iter().map(|draw| draw % rows + 1)).unwrap()
    })
}

/// Whether each promise holds, by its plain wording: no two falls, and a column bottom at rest.
fn naive_promises(input: &Input) -> (bool, bool) {
    let (mut cave, mut promises) = (Cave::new(input.cave()), (true, true));
    for height in input.heights() {
        let falls = cave.throw(height).unwrap().falls();
        let grid = cave.to_grid();
        promises.0 &= falls.len() < 2;
        promises.1 &= falls.iter().all(|fall| {
            let is_bottom =
                |at: &&Cell| !fall.cells.iter().any(|c| c.col == at.col && c.row > at.row);
            let mut under =
                fall.cells.iter().filter(is_bottom).map(|at| at.below(fall.distance + 1));
            under.any(|at| at.row == grid.rows() || grid.get(at.row, at.col))
        });
    }
    promises
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::with_cases(1000) })]

    #[test]
    fn answers_match(input in inputs()) {
        prop_assert_eq!(solve(&input).cave, naive::solve(&input));
    }

    #[test]
    fn reports_replay_to_the_same_cave(input in inputs()) {
        let (mut cave, mut replay) = (Cave::new(input.cave()), input.cave().clone());
        for height in input.heights() {
            let report = cave.throw(height).unwrap();
            let falls = report.falls();
            for at in falls.iter().flat_map(|fall| &fall.cells).chain(&report.broke) {
                prop_assert!(replay.get(at.row, at.col));
                replay.set(at.row, at.col, false);
            }
            for fall in &falls {
                let holder = |at: &Cell| at.below(fall.distance + 1);
                prop_assert!(match fall.caught_by {
                    Some(by) => replay.get(by.row, by.col) && fall.cells.iter().any(|at| holder(at) == by),
                    None => fall.cells.iter().any(|at| holder(at).row == replay.rows()),
                }, "nothing holds {:?}", fall);
                fall.cells.iter().for_each(|at| replay.set(at.row + fall.distance, at.col, true));
            }
            prop_assert_eq!(&replay, &cave.to_grid());
        }
    }

    #[test]
    fn promises_are_judged_by_their_wording(rows in 5..20usize, cols in 4..20usize, seed: u64, last: usize) {
        let legal = Mineral::generate(&Mineral::JUDGES[1], &Request::new("tree", rows, cols, seed)).unwrap();
        let input = Input::new(legal.cave().clone(), legal.heights().chain([last % rows + 1])).unwrap();
        let (one_fall, on_a_bottom) = naive_promises(&input);
        let keeps = |judge: usize| Mineral::check_promises(&input, Mineral::JUDGES[judge].promises).is_ok();
        prop_assert_eq!(keeps(0), one_fall && on_a_bottom);
        prop_assert_eq!(keeps(1), one_fall);
    }
}

#[test]
fn the_first_broken_promise_is_named() {
    let broken = |rows: &str, heights: &[usize]| {
        solve(&Input::new(BitGrid::from_rows(rows.split('/')), heights.iter().copied()).unwrap())
            .broken_promise
    };
    assert_eq!(broken("..x/x../x..", &[]), Some(BrokenPromise::Floating(Cell::new(0, 2))));
    assert_eq!(broken("../x./xx/x.", &[4, 4, 2]), Some(BrokenPromise::TwoFalls(3)));
    assert_eq!(broken("..xxx/..x.x/xxx.x/x...x/x.xxx/x..../x....", &[6]), None);
}

#[test]
fn a_height_outside_the_cave_is_an_error_and_takes_no_turn() {
    let mut cave = Cave::new(&BitGrid::from_fn(1, 2, |_, _| true));
    assert!(cave.throw(0).is_err() && cave.throw(2).is_err());
    assert_eq!(cave.throw(1).unwrap().broke, Some(Cell::new(0, 0)));
}
