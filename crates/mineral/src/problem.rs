use std::io::{self, Write};
use std::time::Duration;

use gridfall_grid::BitGrid;
use gridfall_problem::trace::Trace;
use gridfall_problem::{
    Alphabet, Case, Cut, GenerateError, Judge, Mismatch, Problem, ReadError, Reader, Request,
    Shape, Undecided,
};

use crate::generate::{SHAPES, generate};
use crate::input::JUDGE_THROWS;
use crate::{BrokenPromise, Cave, Input};

/// Mineral as the tools see it: see [`Problem`].
#[derive(Clone, Copy, Debug)]
pub struct Mineral;

const BOJ_2933: Judge = Judge {
    name: "boj2933",
    title: "Mineral (Baekjoon 2933)",
    max_side: 100,
    max_cells: 100 * 100,
    time: Duration::from_secs(1),
    memory: 128 << 20,
    stack: None,
    groups: &[],
};

const BOJ_18500: Judge =
    Judge { name: "boj18500", title: "Mineral 2 (Baekjoon 18500)", memory: 512 << 20, ..BOJ_2933 };

/// Whether a cluster may land with no column's lowest cell resting on anything.
pub(crate) fn allows_arm_catches(judge: &Judge) -> bool {
    judge.name == BOJ_18500.name
}

impl Problem for Mineral {
    type Input = Input;
    type Answer = BitGrid;

    const NAME: &'static str = "mineral";
    const JUDGES: &'static [Judge] = &[BOJ_2933, BOJ_18500];
    const CUTS: &'static [Cut<Input>] = crate::cuts::CUTS;

    fn statement(judge: &Judge) -> String {
        let mut limits = format!("There are 1 to {JUDGE_THROWS} throws.\n");
        if !allows_arm_catches(judge) {
            limits += "Where a cluster lands, the lowest cell of one of its columns rests on something.\n";
        }
        include_str!("statement.tex").replace("%LIMITS", &(limits + "%LIMITS"))
    }

    fn read(reader: Reader<'_>) -> Result<Input, ReadError> {
        Input::read(reader)
    }

    fn write_input(input: &Input, out: &mut dyn Write) -> io::Result<()> {
        input.write(out)
    }

    fn check_promises(input: &Input, judge: &Judge) -> Result<(), ReadError> {
        let illegal = |line, broken: BrokenPromise| {
            Err(ReadError::Illegal { line, reason: broken.to_string() })
        };
        let mut cave = Cave::new(&input.cave);
        if let Some(cell) = cave.floating() {
            return illegal(cell.row + 2, BrokenPromise::Floating(cell));
        }
        let broken = (1..).zip(input.heights()).find_map(|(number, height)| {
            cave.throw(height).ok()?.broken_promise(number, allows_arm_catches(judge))
        });
        broken.map_or(Ok(()), |broken| illegal(input.cave.rows() + 3, broken))
    }

    fn solve(input: &Input) -> Result<BitGrid, Undecided> {
        Ok(crate::solve(input).cave)
    }

    fn trace(input: &Input) -> Result<Trace, Undecided> {
        Ok(Trace::Mineral(crate::trace(input)))
    }

    fn read_answer(input: &Input, reader: Reader<'_>) -> Result<BitGrid, ReadError> {
        reader.last_grid(input.cave.rows(), input.cave.cols(), Alphabet::MINERAL)
    }

    fn write_answer(cave: &BitGrid, out: &mut dyn Write) -> io::Result<()> {
        crate::write(cave, out)
    }

    fn compare(_: &Input, correct: &BitGrid, actual: &BitGrid) -> Option<Mismatch> {
        Mismatch::between(correct, actual, Alphabet::MINERAL)
    }

    fn shapes() -> Vec<(&'static str, &'static str)> {
        Shape::list(SHAPES)
    }

    fn generate(judge: &Judge, request: &Request) -> Result<Input, GenerateError> {
        generate(judge, request)
    }

    fn suite(judge: &'static Judge) -> Vec<Case<Input>> {
        crate::suite::suite(judge)
    }

    fn size(input: &Input) -> (usize, usize) {
        (input.cave.rows(), input.cave.cols())
    }

    fn clutter(input: &Input) -> (usize, usize) {
        (input.heights.len(), input.cave.count())
    }
}
