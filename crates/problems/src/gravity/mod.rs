mod generate;
mod judges;
mod story;
mod suite;
mod terminal;
mod tones;

use std::io::{self, Write};

use gridfall_gravity::ALPHABET;
use gridfall_grid::{BitGrid, Labels};
use gridfall_harness::{
    Case, Cut, GenerateError, Judge, Mismatch, Problem, Request, Shape, Undecided,
};
use gridfall_input::{ReadError, Reader};

use crate::{advice, grid_cuts};

/// Gravity as the tools see it: see [`Problem`].
#[derive(Clone, Copy, Debug)]
pub struct Gravity;

impl Problem for Gravity {
    type Input = BitGrid;
    type Answer = BitGrid;

    const NAME: &'static str = "gravity";
    const JUDGES: &'static [Judge] = judges::JUDGES;
    const CUTS: &'static [Cut<BitGrid>] = &[
        Cut { parts: BitGrid::cols, without: grid_cuts::without_cols },
        Cut { parts: BitGrid::rows, without: grid_cuts::without_rows },
        Cut {
            parts: |grid| Labels::new(grid).count(),
            without: |grid, pieces| Some(grid_cuts::without_pieces(grid, pieces)),
        },
        Cut {
            parts: BitGrid::count,
            without: |grid, cells| Some(grid_cuts::without_cells(grid, cells)),
        },
    ];
    const STATEMENT: &'static str = include_str!("statement.tex");

    fn read(reader: Reader<'_>) -> Result<BitGrid, ReadError> {
        gridfall_gravity::read_with(reader.with_advice(advice))
    }

    fn write_input(grid: &BitGrid, out: &mut dyn Write) -> io::Result<()> {
        ALPHABET.write_sized(grid, out)
    }

    fn solve(grid: &BitGrid) -> Result<BitGrid, Undecided> {
        Ok(gridfall_gravity::solve(grid))
    }

    fn read_answer(grid: &BitGrid, reader: Reader<'_>) -> Result<BitGrid, ReadError> {
        reader.with_advice(advice).last_grid(grid.rows(), grid.cols(), ALPHABET)
    }

    fn write_answer(grid: &BitGrid, out: &mut dyn Write) -> io::Result<()> {
        gridfall_gravity::write(grid, out)
    }

    fn compare(_: &BitGrid, correct: &BitGrid, actual: &BitGrid) -> Option<Mismatch> {
        Mismatch::between(correct, actual, ALPHABET)
    }

    fn shapes() -> Vec<(&'static str, &'static str)> {
        Shape::list(generate::SHAPES)
    }

    fn generate(judge: &Judge, request: &Request) -> Result<BitGrid, GenerateError> {
        generate::generate(judge, request)
    }

    fn suite(judge: &'static Judge) -> Vec<Case<BitGrid>> {
        suite::suite(judge)
    }

    fn size(grid: &BitGrid) -> (usize, usize) {
        (grid.rows(), grid.cols())
    }

    fn clutter(grid: &BitGrid) -> (usize, usize) {
        (grid.count(), 0)
    }
}
