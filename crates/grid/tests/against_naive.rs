//! The word-parallel routines against cell-by-cell ones.

use gridfall_grid::internal::{GridBuilder, LineEnds};
use gridfall_grid::tile::TileGrid;
use gridfall_grid::{BitGrid, Cell, Labels, flood_fill};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn grids() -> impl Strategy<Value = BitGrid> {
    let side = || prop_oneof![1..10usize, 30..34usize, 62..67usize, 126..131usize];
    // Rows often repeat, which the labelling has a path of its own for.
    (side(), side(), 0..=100u8, 1..4usize).prop_flat_map(|(rows, cols, density, repeats)| {
        prop::collection::vec(0..100u8, rows * cols).prop_map(move |draws| {
            BitGrid::from_fn(rows, cols, |row, col| {
                draws[(row + col / 70) / repeats % rows * cols + col] < density
            })
        })
    })
}

fn naive_labels(grid: &BitGrid) -> Vec<u32> {
    let (rows, cols) = (grid.rows(), grid.cols());
    let mut image = vec![0; rows * cols];
    let mut count = 0;
    for start in grid.cells() {
        count += u32::from(image[start.row * cols + start.col] == 0);
        let mut stack = vec![start];
        while let Some(cell) = stack.pop() {
            if grid.get(cell.row, cell.col) && image[cell.row * cols + cell.col] == 0 {
                image[cell.row * cols + cell.col] = count;
                stack.extend(cell.neighbours(rows, cols));
            }
        }
    }
    image
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::with_cases(200) })]

    #[test]
    fn labels_match(grid in grids()) {
        let (labels, expected) = (Labels::new(&grid), naive_labels(&grid));
        prop_assert_eq!(labels.count() as u32, *expected.iter().max().unwrap());
        prop_assert_eq!(labels.to_image(), expected);
    }

    #[test]
    fn flood_fill_finds_one_component(grid in grids(), place: prop::sample::Index) {
        let (labels, cols) = (naive_labels(&grid), grid.cols());
        let seed = place.index(labels.len());
        let expected = BitGrid::from_fn(grid.rows(), cols, |row, col| {
            labels[seed] != 0 && labels[row * cols + col] == labels[seed]
        });
        prop_assert_eq!(flood_fill(&grid, [Cell::new(seed / cols, seed % cols)]), expected);
    }

    #[test]
    fn transposing_swaps_coordinates(grid in grids()) {
        let expected = BitGrid::from_fn(grid.cols(), grid.rows(), |row, col| grid.get(col, row));
        prop_assert_eq!(grid.transposed(), expected);
    }

    #[test]
    fn tiles_hold_the_same_cells(grid in grids()) {
        let tiles = TileGrid::from(&grid);
        prop_assert_eq!(&BitGrid::from_fn(grid.rows(), grid.cols(), |r, c| tiles.get(r, c)), &grid);
        prop_assert_eq!(BitGrid::from(&tiles), grid);
    }

    #[test]
    fn text_survives_any_chunking(grid in grids(), chunk in 1..300usize) {
        let line = |row| String::from_iter((0..grid.cols()).map(|col| if grid.get(row, col) { '#' } else { '.' })) + "\n";
        let text = String::from_iter((0..grid.rows()).map(line));
        prop_assert_eq!(&grid.to_text(b'#'), &text);
        let (crlf, mut builder) = (text.replace('\n', "\r\n"), GridBuilder::new(grid.rows(), grid.cols()));
        prop_assert_eq!(builder.push_text(crlf.as_bytes(), b'#', LineEnds::LfOrCrLf, grid.rows()), crlf.len());
        prop_assert_eq!(&builder.finish(), &grid);
        let mut builder = GridBuilder::new(grid.rows(), grid.cols());
        for part in text.as_bytes().chunks(chunk) {
            prop_assert_eq!(builder.push_text(part, b'#', LineEnds::Lf, grid.rows()), part.len());
        }
        prop_assert_eq!(builder.finish(), grid);
    }
}
