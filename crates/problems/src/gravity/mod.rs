mod cause;
mod conditions;
mod generate;
mod judges;
mod owners;
mod story;
mod suite;
mod symptoms;
mod terminal;
mod tones;

use std::io::{self, Write};

use gridfall_gravity::ALPHABET;
use gridfall_grid::{BitGrid, Labels};
use gridfall_harness::{
    Case, Condition, Cut, GenerateError, Judge, Mismatch, Problem, Promise, Request, Shape,
    Symptom, Undecided,
};
use gridfall_input::{ReadError, Reader};

use crate::{advice, grid_cuts};

/// Gravity as the tools see it: see [`Problem`].
#[derive(Clone, Copy, Debug)]
pub struct Gravity;

impl Problem for Gravity {
    type Input = BitGrid;
    type Answer = BitGrid;
    type Facts = conditions::Facts;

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
    const PLAIN_SOLUTION: &'static str = include_str!("../../solutions/gravity.rs");
    const SYMBOLS: &'static str = ".#";
    const STATEMENT: &'static str = include_str!("statement.tex");

    fn read(reader: Reader<'_>) -> Result<BitGrid, ReadError> {
        gridfall_gravity::read_with(reader.with_advice(advice))
    }

    fn write_input(grid: &BitGrid, out: &mut dyn Write) -> io::Result<()> {
        ALPHABET.write_sized(grid, out)
    }

    fn check_promises(grid: &BitGrid, promises: &[Promise]) -> Result<(), ReadError> {
        let mut cells =
            promises.contains(&judges::FLAT_PIECES).then(|| grid.cells()).into_iter().flatten();
        let Some(cell) = cells.find(|cell| grid.get(cell.row + 1, cell.col)) else { return Ok(()) };
        Err(ReadError::Illegal {
            line: cell.row + 2,
            reason: format!("the piece at {cell} is more than 1 row high"),
        })
    }

    fn solve(grid: &BitGrid) -> Result<BitGrid, Undecided> {
        Ok(gridfall_gravity::solve(grid))
    }

    fn read_answer(grid: &BitGrid, reader: Reader<'_>) -> Result<BitGrid, ReadError> {
        reader.last_grid(grid.rows(), grid.cols(), ALPHABET)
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

    fn symptoms(grid: &BitGrid, actual: &BitGrid) -> Vec<Symptom> {
        symptoms::symptoms(grid, actual)
    }

    fn facts(input: &BitGrid) -> Self::Facts {
        conditions::Facts::new(input)
    }

    fn conditions() -> Vec<Condition<Self::Facts>> {
        conditions::conditions()
    }

    fn size(grid: &BitGrid) -> (usize, usize) {
        (grid.rows(), grid.cols())
    }

    fn clutter(grid: &BitGrid) -> (usize, usize) {
        (grid.count(), 0)
    }
}
