//! The fast solvers against the plain solutions, which share no code with them, at full size.

#![allow(dead_code, reason = "each solution has a `main`")]

#[path = "../solutions/gravity.rs"]
mod gravity;
#[path = "../solutions/mineral.rs"]
mod mineral;
#[path = "../solutions/sgu125.rs"]
mod sgu125;

use gridfall_harness::{Problem, Verdict, check};
use gridfall_problems::{Gravity, Mineral, Sgu125};

fn agree<P: Problem>(plain: fn(&str) -> Vec<u8>) {
    let named = P::JUDGES.iter().flat_map(P::suite).zip(0..).map(|(case, seed)| (case.build)(seed));
    for (index, input) in named.chain(P::every_input().unwrap_or_default()).enumerate() {
        let output = plain(&String::from_utf8(P::input_text(&input)).unwrap());
        let verdict = check::<P>(&P::JUDGES[0], &input, &mut None, &output[..]).unwrap();
        assert_eq!(verdict, Verdict::Accepted, "{} input {index}", P::NAME);
    }
}

#[test]
fn every_named_test_of_every_judge_gets_the_same_answer() {
    agree::<Gravity>(gravity::solve);
    agree::<Mineral>(mineral::solve);
    agree::<Sgu125>(sgu125::solve);
}
