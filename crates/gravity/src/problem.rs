use std::io::{self, Write};
use std::time::Duration;

use gridfall_grid::{BitGrid, Labels};
use gridfall_problem::trace::Trace;
use gridfall_problem::{
    Alphabet, Case, Cut, GenerateError, Group, Judge, Mismatch, Problem, ReadError, Reader,
    Request, Shape, Undecided, grid_cuts,
};

use crate::generate::{SHAPES, generate};

/// Gravity as the tools see it: see [`Problem`].
#[derive(Clone, Copy, Debug)]
pub struct Gravity;

impl Problem for Gravity {
    type Input = BitGrid;
    type Answer = BitGrid;

    const NAME: &'static str = "gravity";

    const JUDGES: &'static [Judge] = &[
        Judge {
            name: "infoarena",
            title: "Gravity (Algoritmiada 2016)",
            max_side: 1750,
            max_cells: 1750 * 1750,
            time: Duration::from_millis(500),
            memory: 128 << 20,
            stack: Some(8 << 20),
            groups: &[
                Group { name: "small", points: 32 },
                Group { name: "bars", points: 14 },
                Group { name: "unrestricted", points: 51 },
                Group { name: "last", points: 3 },
            ],
        },
        Judge {
            name: "boj19045",
            title: "Gravity (Petrozavodsk Summer 2017)",
            max_side: 2000,
            max_cells: 2000 * 2000,
            time: Duration::from_millis(1500),
            memory: 256 << 20,
            stack: None,
            groups: &[],
        },
        Judge {
            name: "sirtet",
            title: "Sirtet (CCO 2019)",
            max_side: 1_000_000,
            max_cells: 1_000_000,
            time: Duration::from_secs(2),
            memory: 512 << 20,
            stack: None,
            groups: &[],
        },
    ];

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

    fn statement(_: &Judge) -> String {
        include_str!("statement.tex").into()
    }

    fn read(mut reader: Reader<'_>) -> Result<BitGrid, ReadError> {
        let (rows, cols) = reader.size()?;
        reader.last_grid(rows, cols, Alphabet::GRAVITY)
    }

    fn write_input(grid: &BitGrid, out: &mut dyn Write) -> io::Result<()> {
        Alphabet::GRAVITY.write_sized(grid, out)
    }

    fn solve(grid: &BitGrid) -> Result<BitGrid, Undecided> {
        Ok(crate::solve(grid))
    }

    fn trace(grid: &BitGrid) -> Result<Trace, Undecided> {
        Ok(Trace::Gravity(crate::trace(grid)))
    }

    fn read_answer(grid: &BitGrid, reader: Reader<'_>) -> Result<BitGrid, ReadError> {
        reader.last_grid(grid.rows(), grid.cols(), Alphabet::GRAVITY)
    }

    fn write_answer(grid: &BitGrid, out: &mut dyn Write) -> io::Result<()> {
        crate::write(grid, out)
    }

    fn compare(_: &BitGrid, correct: &BitGrid, actual: &BitGrid) -> Option<Mismatch> {
        Mismatch::between(correct, actual, Alphabet::GRAVITY)
    }

    fn shapes() -> Vec<(&'static str, &'static str)> {
        Shape::list(SHAPES)
    }

    fn generate(judge: &Judge, request: &Request) -> Result<BitGrid, GenerateError> {
        generate(judge, request)
    }

    fn suite(judge: &'static Judge) -> Vec<Case<BitGrid>> {
        crate::suite::suite(judge)
    }

    fn size(grid: &BitGrid) -> (usize, usize) {
        (grid.rows(), grid.cols())
    }

    fn clutter(grid: &BitGrid) -> (usize, usize) {
        (grid.count(), 0)
    }
}
