//! What must hold for any bytes at all. The property tests and the fuzzers share these.

use gridfall_harness::{Problem, Verdict, check};
use gridfall_input::Reader;
use gridfall_replay::{Attempt, Replay, Story};

/// Printing what was read and reading it again changes nothing, and the answer passes the checker.
pub fn reading<P: Problem>(text: &[u8]) {
    let Ok(input) = P::read(Reader::new(text)) else { return };
    assert!(P::read(Reader::new(&P::input_text(&input)[..])).unwrap() == input);
    let answer = P::answer_text(&P::solve(&input).unwrap());
    assert_eq!(
        check::<P>(&P::JUDGES[0], &input, &mut None, &answer[..]).unwrap(),
        Verdict::Accepted
    );
}

/// A legal input is byte for byte what gridfall would print, and the solver reads it alike.
pub fn validating<P: Problem>(text: &[u8]) {
    for judge in P::JUDGES {
        match P::validate(text, judge, None) {
            Ok(input) => assert!(
                P::input_text(&input) == text && P::read(Reader::new(text)).unwrap() == input
            ),
            Err(error) => assert!(error.to_string().starts_with("line ")),
        }
    }
}

/// Any output gets a verdict and can be drawn. Where one answer is right, only that one passes.
pub fn checking<P: Story>(input: &P::Input, output: &[u8]) {
    let correct = P::solve(input).unwrap();
    let answer = P::answer_text(&correct);
    let verdict = &check::<P>(&P::JUDGES[0], input, &mut None, output).unwrap();
    let words = |text: &[u8]| {
        String::from_utf8_lossy(text).split_whitespace().map(String::from).collect::<Vec<_>>()
    };
    // UTF-16 has NUL bytes.
    if *verdict == Verdict::Accepted
        && !output.contains(&0)
        && P::verdict_without_solving(input, &correct).is_none()
    {
        assert_eq!(
            words(output.strip_prefix("\u{feff}".as_bytes()).unwrap_or(output)),
            words(&answer)
        );
    }
    let replay = Replay::<P>::new(input, Some(Attempt::new(&P::JUDGES[0], output))).unwrap();
    assert_eq!(replay.reasons()[0].split(" (").next(), verdict.to_string().split(" (").next());
    let story = replay.story(40);
    assert!(story.as_bytes().ends_with(&answer) || story.contains("--html"));
    assert_eq!(replay.page().matches("</script>").count(), 3);
}
