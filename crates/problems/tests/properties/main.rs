//! What must hold for every problem, through the libraries.

mod invariants;

use gridfall_harness::{Problem, Request};
use gridfall_problems::{Gravity, Mineral, Sgu125};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

/// Where, how many bytes to remove, and what to put there.
type Edit = (Index, usize, &'static str);

fn edits() -> impl Strategy<Value = Vec<Edit>> {
    let insertions = "|0|1|7|-| |\n|\r|.|#|x|X|,|é|\u{feff}|\0|N|99999999999999999999";
    let insertions = Vec::from_iter(insertions.split('|'));
    prop::collection::vec((any::<Index>(), 0..3usize, prop::sample::select(insertions)), 0..3)
}

fn edited(mut text: Vec<u8>, edits: &[Edit]) -> Vec<u8> {
    for (place, removed, inserted) in edits {
        let start = place.index(text.len() + 1);
        text.splice(start..text.len().min(start + removed), inserted.bytes());
    }
    text
}

fn small<P: Problem>(seed: u64) -> P::Input {
    let side = 1 + seed as usize % P::JUDGES[0].limits.max_side.min(7);
    P::generate(&P::JUDGES[0], &Request { size: Some((side, side)), seed, ..Request::default() })
        .unwrap()
}

fn edit_the_input<P: Problem>(seed: u64, edits: &[Edit]) {
    let text = edited(P::input_text(&small::<P>(seed)), edits);
    invariants::reading::<P>(&text);
    invariants::validating::<P>(&text);
}

fn edit_the_output<P: gridfall_replay::Story>(seed: u64, edits: &[Edit]) {
    let input = small::<P>(seed);
    invariants::checking::<P>(&input, &edited(P::answer_text(&P::solve(&input).unwrap()), edits));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::with_cases(2000) })]

    #[test]
    fn what_validate_accepts_the_solver_reads_alike(seed: u64, edits in edits()) {
        edit_the_input::<Gravity>(seed, &edits);
        edit_the_input::<Mineral>(seed, &edits);
        edit_the_input::<Sgu125>(seed, &edits);
    }

    #[test]
    fn no_output_upsets_the_checker_or_the_drawing(seed: u64, edits in edits()) {
        edit_the_output::<Gravity>(seed, &edits);
        edit_the_output::<Mineral>(seed, &edits);
        edit_the_output::<Sgu125>(seed, &edits);
    }
}

fn generated_inputs_are_legal<P: Problem>() {
    for judge in P::JUDGES {
        let assert_legal = |input: P::Input, name: &str| {
            let read = P::validate(&P::input_text(&input)[..], judge, None);
            assert!(
                read.unwrap_or_else(|error| panic!("{name} for {}: {error}", judge.name)) == input
            );
        };
        let sides = [1, 2, 3, 4, 5, 7, 8, 9, 20, 65]
            .into_iter()
            .filter(|&side| side <= judge.limits.max_side);
        let sizes =
            sides.clone().flat_map(|rows| sides.clone().map(move |cols| Some((rows, cols))));
        for (seed, size) in (0..).zip(sizes.chain([None; 20])) {
            for (shape, _) in P::shapes() {
                let request = Request { shape: Some(shape.into()), size, seed };
                match P::generate(judge, &request) {
                    Ok(input) => assert_legal(input, &format!("{request:?}")),
                    Err(error) => {
                        assert!(error.to_string().contains("square"), "{request:?}: {error}")
                    }
                }
            }
        }
        let suite = P::suite(judge);
        assert!(suite.len() >= 30);
        suite.iter().for_each(|case| assert_legal((case.build)(1), &case.name));
    }
}

#[test]
fn every_shape_and_named_case_is_legal_for_its_judge() {
    generated_inputs_are_legal::<Gravity>();
    generated_inputs_are_legal::<Mineral>();
    generated_inputs_are_legal::<Sgu125>();
}

#[test]
fn the_catch_shape_is_caught_by_an_arm_where_the_judge_allows_it() {
    for seed in 0..200 {
        let request = Request::new("catch", 7 + seed as usize % 23, 5 + seed as usize % 17, seed);
        let input = Mineral::generate(&Mineral::JUDGES[1], &request).unwrap();
        let error = Mineral::check_promises(&input, Mineral::JUDGES[0].promises).unwrap_err();
        assert!(error.to_string().contains("upper arm"));
    }
}
