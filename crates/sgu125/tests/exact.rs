//! The solver against enumeration, the reference and known counts.

use std::time::Duration;

use gridfall_harness::{Problem, Request};
use gridfall_problems::Sgu125;
use gridfall_sgu125::{Answer, Board, Outcome, Undecided, naive, solve, solve_within, trace};

fn generate(shape: &str, side: usize, seed: u64) -> Board {
    Sgu125::generate(&Sgu125::JUDGES[0], &Request::new(shape, side, side, seed)).unwrap()
}

/// Written out again, so that a slip in the crate's own counting cannot hide.
fn counts_of(digits: &[u8]) -> Vec<u32> {
    let side = digits.len().isqrt();
    let adjacent =
        |a: usize, b: usize| (a / side).abs_diff(b / side) + (a % side).abs_diff(b % side) == 1;
    let near = |cell: usize| cell.saturating_sub(side)..digits.len().min(cell + side + 1);
    let greater =
        |cell| near(cell).filter(|&b| adjacent(cell, b) && digits[b] > digits[cell]).count();
    (0..digits.len()).map(|cell| greater(cell) as u32).collect()
}

/// The number of distinct digits in the checked solution, if there is one.
fn values_used(board: &Board) -> Option<usize> {
    let Answer::Digits(digits) = solve(board).unwrap() else { return None };
    assert_eq!(counts_of(&digits), board.counts());
    assert!(digits.iter().all(|&digit| digit <= 9));
    Some((0..=9).filter(|digit| digits.contains(digit)).count())
}

#[test]
fn exactly_29957_of_the_103680_boards_of_three_by_three_are_solvable() {
    let neighbours = [2, 3, 2, 3, 4, 3, 2, 3, 2];
    let mut boards = Sgu125::every_input().unwrap();
    boards.retain(|board| {
        board.side() == 3 && board.counts().iter().zip(neighbours).all(|(&c, n)| c <= n)
    });
    assert_eq!(boards.iter().collect::<std::collections::HashSet<_>>().len(), 103_680);
    let mut by_values = [0; 9];
    for values in boards.iter().filter_map(values_used) {
        by_values[values - 1] += 1;
    }
    assert_eq!(by_values.iter().sum::<usize>(), 29_957);
    assert_eq!(by_values, [1, 497, 7485, 11282, 6624, 2812, 896, 320, 40]);
}

#[test]
fn the_reference_agrees() {
    let small = Sgu125::every_input().unwrap().into_iter().filter(|board| board.side() < 3);
    for board in small.chain((0..60).map(|seed| generate("nearly", 3, seed))) {
        assert_eq!(
            values_used(&board).is_none(),
            naive::solve(&board) == Answer::NoSolution,
            "{board:?}"
        );
    }
}

#[test]
fn boards_need_the_values_that_their_shape_names() {
    for values in 1..=9 {
        assert_eq!(values_used(&generate(&format!("needs-{values}"), 3, 7)), Some(values));
    }
}

#[test]
fn large_solvable_boards_are_solved() {
    for (seed, shape) in
        (0..).zip(["values-1", "values-2", "values-10", "hills-1", "hills-3", "hills-8"])
    {
        for side in [4, 17, 50] {
            assert!(values_used(&generate(shape, side, seed)).is_some(), "{shape} at {side}");
        }
    }
}

#[test]
fn a_slope_that_needs_eleven_digits_has_no_solution() {
    let slope = |side: usize| {
        let digits: Vec<_> =
            (0..side * side).map(|cell| (cell / side + cell % side) as u8).collect();
        Board::from_digits(&digits).unwrap()
    };
    assert_eq!(values_used(&slope(5)), Some(9));
    assert_eq!(values_used(&slope(6)), None);
}

#[test]
fn a_conflict_far_into_a_large_board_is_found_and_narrowed() {
    let mut counts = generate("values-4", 60, 1).counts().to_vec();
    counts[50 * 60 + 40..][..2].fill(4);
    let Outcome::Conflict(cells) = trace(&Board::new(counts).unwrap()).unwrap().outcome else {
        panic!("two neighbours cannot each be below the other");
    };
    assert!(cells.len() <= 12 && cells.iter().any(|cell| cell.row == 50), "{cells:?}");
}

#[test]
fn no_board_with_a_conflict_s_counts_is_solvable() {
    let mut solvable = Sgu125::every_input().unwrap();
    solvable.retain(|board| board.side() == 3 && values_used(board).is_some());
    let mut conflicts = 0;
    for board in (0..60).map(|seed| generate("random", 3, seed)) {
        if let Outcome::Conflict(cells) = trace(&board).unwrap().outcome {
            let count = |board: &Board, cell: &gridfall_sgu125::Cell| {
                board.counts()[cell.row * 3 + cell.col]
            };
            let shares = |other: &Board, cells: &[_]| {
                cells.iter().all(|at| count(other, at) == count(&board, at))
            };
            assert!(!solvable.iter().any(|other| shares(other, &cells)), "{board:?}");
            assert!(solvable.iter().any(|other| shares(other, &cells[1..])), "{board:?}");
            conflicts += 1;
        }
    }
    assert!(conflicts > 20);
}

#[test]
fn a_search_with_no_time_is_undecided() {
    assert_eq!(solve_within(&generate("hills", 40, 1), Duration::ZERO, |_| {}), Err(Undecided));
}

#[test]
fn long_slopes_that_need_all_ten_digits_are_solved() {
    for seed in 0..12 {
        let shape = ["ramp", "cone", "spiral", "tiles"][seed % 4];
        assert!(values_used(&generate(shape, 96, seed as u64)).is_some(), "{shape}, seed {seed}");
    }
    // Without the guess that neighbours differ by 1, these two take minutes.
    for (down, right) in [(61, -46), (44, -67)] {
        let height =
            |cell: i32| (down * (cell / 256) + right * (cell % 256)).rem_euclid(1800) / 100;
        let digits =
            Vec::from_iter((0..256 * 256).map(|cell| (9 - (height(cell) - 9).abs()) as u8));
        assert!(values_used(&Board::from_digits(&digits).unwrap()).is_some());
    }
}

#[test]
fn a_conflict_on_a_large_plateau_is_narrowed_to_its_ring() {
    let counts = Vec::from_iter((0..256 * 256).map(|cell| u32::from(cell == 128 * 256 + 128)));
    let Outcome::Conflict(cells) = trace(&Board::new(counts).unwrap()).unwrap().outcome else {
        panic!("four equal neighbours cannot give a count of 1");
    };
    assert!(cells.len() <= 12, "{}", cells.len());
}

#[test]
fn slopes_with_flaws_are_solved() {
    for (seed, shape) in (0..).zip(["ramp", "sawtooth", "waves", "cone", "spiral", "hills-2"]) {
        let (judge, request) = (&Sgu125::JUDGES[0], Request::new(shape, 70, 70, seed));
        let board = Sgu125::with_flaws(judge, &request, 10 * seed as usize + 1).unwrap();
        assert!(board != generate(shape, 70, seed) && values_used(&board).is_some(), "{shape}");
    }
}
