//! Each class of wrong outputs, on an output that was made by just that mistake.

use gridfall_harness::Problem;
use gridfall_input::Reader;
use gridfall_problems::{Gravity, Mineral, Sgu125};

/// In each text, `/` ends a line. The words name each class that fits, and no other may.
fn assert_classes<P: Problem>(cases: &[(&str, &str, &[&str])]) {
    for (input, output, words) in cases {
        let [input_text, output_text] = [input, output].map(|text| text.replace('/', "\n"));
        let parsed = P::read(Reader::new(input_text.as_bytes())).unwrap();
        let actual = P::read_answer(&parsed, Reader::new(output_text.as_bytes())).unwrap();
        assert!(
            P::compare(&parsed, &P::solve(&parsed).unwrap(), &actual).is_some(),
            "{output} is right"
        );
        let classes = Vec::from_iter(P::symptoms(&parsed, &actual).into_iter().map(|it| it.what));
        let fit = classes.iter().zip(*words).all(|(class, words)| class.contains(words));
        assert!(fit && classes.len() == words.len(), "{input} → {output}: {classes:?}");
    }
}

#[test]
fn gravity() {
    assert_classes::<Gravity>(&[
        ("3 1/#/./.", "#/./.", &["nothing falls", "too high"]),
        ("3 1/#/./.", "./#/.", &["too high"]),
        ("4 2/#./../.#/.#", "../../##/.#", &["sticks to another", "too high"]),
        ("3 1/./#/.", "#/./.", &["above its start"]),
        ("4 2/##/../#./#.", "../../##/#.", &["falls too far"]),
        ("4 2/##/../#./#.", "../#./#./##", &["is split", "too far"]),
        ("4 2/##/../../..", "../../#./.#", &["is split"]),
        ("3 1/#/./#", "././#", &["are lost"]),
        ("3 1/#/./.", "#/./#", &["more cells"]),
        ("2 2/#./..", "../.#", &["other columns"]),
    ]);
}

#[test]
fn mineral() {
    // The stick breaks the second cell of the pillar, and the bar falls two rows.
    let bar = "5 3/xxx/..x/..x/..x/..x/1/4";
    let arm = "5 3/xxx/x../x../x../x../1/5";
    assert_classes::<Mineral>(&[
        ("1 3/xxx/1/1", "xxx", &["breaks nothing"]),
        ("1 3/xxx/1/1", "xx.", &["wrong side"]),
        ("1 3/xxx/2/1 1", "..x", &["wrong side"]),
        ("2 2/xx/xx/1/2", "xx/.x", &["another mineral"]),
        ("1 3/xxx/1/1", "...", &["several minerals"]),
        (arm, ".xx/x../x../x../x..", &["stays in the air"]),
        (bar, "xxx/.../..x/..x/..x", &["stays in the air", "too early"]),
        (arm, ".../x../xxx/x../x..", &["too early"]),
        (bar, ".../.../..x/..x/xxx", &["too far"]),
        (arm, ".../x../x../x.x/xx.", &["changes its shape"]),
        ("3 3/x../xxx/x../1/3", ".../xx./x.x", &["supported mineral moves"]),
        (arm, ".../x../x../x../x..", &["are lost"]),
        (arm, ".xx/x../x../x../xxx", &["more cells"]),
        ("2 4/xx../x.../1/2", "..../x..x", &["other columns"]),
    ]);
}

#[test]
fn sgu125() {
    let slope = "3/2 2 1/2 2 1/1 1 0";
    assert_classes::<Sgu125>(&[
        (slope, "NO SOLUTION", &["prints NO SOLUTION"]),
        ("2/2 2/0 1", "1 2/3 4", &["has none"]),
        ("2/2 1/1 0", "1 2/2 10", &["outside 0 to 9"]),
        (slope, "1 2 3/2 9 4/3 4 5", &["does not give the counts"]),
        ("2/2 2/1 1", "1 1/2 2", &["greater or equal"]),
        ("2/0 0/1 1", "1 1/2 2", &["are smaller"]),
        ("2/1 1/2 2", "1 1/2 2", &["smaller or equal"]),
        ("2/2 2/2 2", "1 2/3 4", &["different"]),
        ("2/3 2/1 0", "1 2/3 4", &["diagonal"]),
        ("2/1 1/0 0", "1 2/3 4", &["on one side"]),
    ]);
}
