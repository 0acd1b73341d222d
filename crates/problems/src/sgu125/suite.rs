//! The named tests, and the list of all inputs.

use gridfall_harness::{Case, Judge, Request};
use gridfall_sgu125::Board;

use super::MAX_COUNT;
use super::generate::{generate, zeros};

/// The first two are the samples.
const WRITTEN: &[(&str, &[u32])] = &[
    ("slope", &[2, 1, 1, 0]),
    ("no-highest-cell", &[1, 1, 1, 1]),
    ("one-cell", &[0]),
    ("one-cell-with-a-count", &[1]),
    ("flat-2x2", &[0, 0, 0, 0]),
    ("lone-count-2x2", &[0, 0, 0, 1]),
    ("overfull-2x2", &[0, 3, 2, 0]),
    ("first-zeros-are-not-highest", &[0, 0, 0, 0, 0, 1, 0, 1, 0]),
    ("last-zeros-are-not-highest", &[0, 1, 0, 1, 0, 0, 0, 0, 0]),
    ("no-rule-picks-the-highest-zeros", &[0, 1, 0, 0, 1, 1, 1, 0, 1]),
    ("pit", &[0, 0, 0, 0, 4, 0, 0, 0, 0]),
    ("peak", &[0, 1, 0, 1, 0, 1, 0, 1, 0]),
    ("checkerboard", &[2, 0, 2, 0, 4, 0, 2, 0, 2]),
    ("all-ones", &[1; 9]),
    ("all-fours", &[4; 9]),
];

pub fn suite(judge: &'static Judge) -> Vec<Case<Board>> {
    let written = WRITTEN.iter().map(|&(name, counts)| {
        Case::new(name, move |_| Board::new(counts).expect("the counts are square"))
    });
    let mut cases: Vec<_> = written.collect();
    cases[..2].iter_mut().for_each(|case| case.sample = true);

    let mut add = |name: String, shape: String, side: usize| {
        cases.push(Case::new(&name, move |seed| {
            generate(judge, &Request::new(&shape, side, side, seed), 0)
                .expect("the request is sound")
        }));
    };
    add("needs-4-values-2x2".into(), "needs-4".into(), 2);
    for values in 1..=9 {
        add(format!("needs-{values}-values"), format!("needs-{values}"), judge.limits.max_side);
    }
    for (shape, copies) in [("solvable", 12), ("nearly", 8), ("random", 2), ("overfull", 2)] {
        for copy in 1..=copies {
            add(format!("{shape}-{copy}"), shape.into(), judge.limits.max_side);
        }
    }
    cases
}

/// Every board up to 3×3 with no count above its number of neighbours. Smaller boards come with
/// every count that the judge allows, and at 3×3 each such excess stands once among zeros.
pub fn every_input() -> Vec<Board> {
    let mut all = Vec::new();
    for side in 1..=3 {
        let zeros = zeros(side);
        let mut boards = vec![zeros.clone()];
        let with = |board: &Board, cell, count| board.clone().with_count(cell, count);
        for cell in zeros.cells() {
            let most = if side < 3 { MAX_COUNT } else { zeros.neighbours(cell).count() as u32 };
            boards = boards
                .iter()
                .flat_map(|board| (0..=most).map(move |count| with(board, cell, count)))
                .collect();
            all.extend((most + 1..=MAX_COUNT).map(|count| with(&zeros, cell, count)));
        }
        all.append(&mut boards);
    }
    all
}
