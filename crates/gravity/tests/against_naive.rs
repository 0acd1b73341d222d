//! The solver against the tick-by-tick reference.

use gridfall_gravity::{BitGrid, naive, solve, trace};
use gridfall_harness::{Problem, Request};
use gridfall_problems::Gravity;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn grids() -> impl Strategy<Value = BitGrid> {
    let side =
        || prop_oneof![3 => 1..12usize, 1 => 30..34usize, 1 => 62..67usize, 1 => 126..131usize];
    (side(), side(), any::<u64>()).prop_map(|(rows, cols, seed)| {
        let request = Request { size: Some((rows, cols)), seed, ..Request::default() };
        Gravity::generate(&Gravity::JUDGES[0], &request).unwrap()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::with_cases(1500) })]

    #[test]
    fn answers_match(grid in grids()) {
        prop_assert_eq!(solve(&grid), naive::solve(&grid));
    }

    /// Wide grids with few rows, and narrow ones with many, take paths of their own.
    #[test]
    fn answers_match_on_thin_grids(thin in 1..64usize, long in 64..400usize, seed: u64) {
        let size = Some(if seed % 2 == 0 { (thin, long) } else { (long, thin) });
        let grid = Gravity::generate(&Gravity::JUDGES[0], &Request { size, seed, ..Request::default() }).unwrap();
        prop_assert_eq!(solve(&grid), naive::solve(&grid));
    }

    /// Columns that repeat in parts take a path of their own through the solver.
    #[test]
    fn answers_match_when_stretched_sideways(grid in grids(), band in 20..150usize) {
        let cols = grid.cols().min(12);
        let wide = BitGrid::from_fn(grid.rows(), 3 * cols, |row, col| grid.get(row, (col + row / band) / 3));
        prop_assert_eq!(solve(&wide), naive::solve(&wide));
    }

    #[test]
    fn drops_rebuild_the_answer_and_supports_lead_to_the_floor(grid in grids()) {
        let trace = trace(&grid);
        let (mut owners, mut sizes) = (std::collections::HashMap::new(), vec![0; trace.pieces.len()]);
        for &(run, piece) in &trace.runs {
            sizes[piece] += run.end - run.start;
            owners.extend(run.cells().map(|cell| (cell.below(trace.pieces[piece].drop), piece)));
        }
        prop_assert_eq!(owners.len(), grid.count());
        prop_assert!(trace.end.cells().all(|cell| owners.contains_key(&cell)));
        for (index, piece) in trace.pieces.iter().enumerate() {
            prop_assert_eq!(owners[&piece.resting_cell], index);
            prop_assert_eq!(owners[&piece.first_cell.below(piece.drop)], index);
            prop_assert_eq!(piece.cells, sizes[index]);
            match piece.support {
                None => prop_assert_eq!(piece.resting_cell.row + 1, grid.rows()),
                Some(support) => {
                    prop_assert_eq!(owners[&piece.resting_cell.below(1)], support);
                    prop_assert!(trace.pieces[support].drop < piece.drop);
                }
            }
        }
    }
}

#[test]
fn every_grid_of_four_by_four_matches() {
    for bits in 0..1u32 << 16 {
        let grid = BitGrid::from_fn(4, 4, |row, col| bits >> (row * 4 + col) & 1 == 1);
        assert_eq!(solve(&grid), naive::solve(&grid), "{grid:?}");
    }
}

#[test]
fn a_fall_may_be_longer_than_sixteen_bits() {
    let rows = 1_000_000;
    for cols in [1, 2] {
        let settled = solve(&BitGrid::from_fn(rows, cols, |row, _| row == 0 || row == 2));
        assert!(settled == BitGrid::from_fn(rows, cols, |row, _| row >= rows - 2));
    }
}

/// Long falls wait outside the queue's ring of buckets.
#[test]
fn sparse_and_tall_grids_match() {
    for seed in 0..40 {
        let dense = Request::new("noise-45", 24, 9, seed);
        let dense = Gravity::generate(&Gravity::JUDGES[0], &dense).unwrap();
        let pitch = 60 + seed as usize;
        let grid = BitGrid::from_fn(8 * pitch, 9, |row, col| {
            row % pitch < 3 && dense.get(row / pitch * 3 + row % pitch, col)
        });
        assert_eq!(solve(&grid), naive::solve(&grid), "{grid:?}");
    }
}

#[test]
fn a_grid_with_no_cells_has_no_pieces() {
    for (rows, cols) in [(0, 0), (0, 70), (70, 0)] {
        let grid = BitGrid::new(rows, cols);
        assert!(trace(&grid).pieces.is_empty() && solve(&grid) == grid);
    }
}
