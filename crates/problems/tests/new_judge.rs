//! A judge is one row: the named tests follow whatever limits and groups it has.

use gridfall_harness::{Group, Judge, Problem};
use gridfall_input::Limits;
use gridfall_problems::{Gravity, Mineral};

const ALL: Group = Group { name: "all", points: 40, max_side: None, promises: &[] };
const GROUPS: &[Group] = &[
    Group { name: "tiny", points: 20, max_side: Some(8), ..ALL },
    ALL,
    Group { name: "more", ..ALL },
];

fn assert_legal<P: Problem>(max_side: usize, max_cells: usize, groups: &'static [Group]) {
    let mut judge = Judge::PLAIN;
    (judge.limits, judge.groups) = (Limits { max_side, max_cells, max_count: 20 }, groups);
    let judge: &'static Judge = Box::leak(judge.into());
    let cases = P::suite(judge);
    for case in &cases {
        let legal = P::validate(&P::input_text(&(case.build)(1))[..], judge, case.group);
        assert!(legal.is_ok() && case.group.is_some() != groups.is_empty(), "{case:?}: {legal:?}");
    }
    assert!(groups.iter().all(|group| cases.iter().any(|case| case.group == Some(group))));
    assert!(cases.len() > 40);
}

#[test]
fn every_named_test_is_legal_for_a_new_judge() {
    for side in [10, 30, 100, 500] {
        assert_legal::<Gravity>(side, side * side, &[]);
        assert_legal::<Gravity>(side, side * side, GROUPS);
        assert_legal::<Gravity>(side * side, side * side, GROUPS);
        assert_legal::<Mineral>(side.min(150), side.min(150).pow(2), &[]);
    }
}
