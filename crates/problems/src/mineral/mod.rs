mod captions;
mod cause;
mod conditions;
mod cuts;
mod generate;
mod judges;
mod promises;
mod story;
mod suite;
mod symptoms;
mod terminal;
mod trace;

use std::io::{self, Write};
use std::ops::Range;

use gridfall_harness::{
    Case, Condition, Cut, GenerateError, Judge, Mismatch, Problem, Promise, Request, Shape,
    Symptom, Undecided,
};
use gridfall_input::{ReadError, Reader};
use gridfall_mineral::{ALPHABET, BitGrid, BrokenPromise, Input};

use crate::advice;

/// Mineral as the tools see it: see [`Problem`].
#[derive(Clone, Copy, Debug)]
pub struct Mineral;

impl Mineral {
    /// What to tell a user whose input breaks a promise.
    #[must_use]
    pub fn note(broken: BrokenPromise) -> String {
        captions::broken_promise(broken)
    }

    /// [`generate`](Problem::generate), with a given number of throws.
    ///
    /// # Errors
    /// If the request or the number does not suit the problem.
    pub fn with_throws(
        judge: &Judge,
        request: &Request,
        throws: usize,
    ) -> Result<Input, GenerateError> {
        generate::generate(judge, request, Some(throws))
    }
}

impl Problem for Mineral {
    type Input = Input;
    type Answer = BitGrid;
    type Facts = conditions::Facts;

    const NAME: &'static str = "mineral";
    const JUDGES: &'static [Judge] = judges::JUDGES;
    const CUTS: &'static [Cut<Input>] = cuts::CUTS;
    const PLAIN_SOLUTION: &'static str = include_str!("../../solutions/mineral.rs");
    const TURNS: usize = 2;
    const STEP: &'static str = "throw";
    const SYMBOLS: &'static str = ".x";
    const STATEMENT: &'static str = include_str!("statement.tex");

    fn read(reader: Reader<'_>) -> Result<Input, ReadError> {
        Input::read_with(reader.with_advice(advice))
    }

    fn write_input(input: &Input, out: &mut dyn Write) -> io::Result<()> {
        input.write(out)
    }

    fn check_promises(input: &Input, promises: &[Promise]) -> Result<(), ReadError> {
        promises::check(input, promises)
    }

    fn solve(input: &Input) -> Result<BitGrid, Undecided> {
        Ok(gridfall_mineral::solve(input).cave)
    }

    fn read_answer(input: &Input, reader: Reader<'_>) -> Result<BitGrid, ReadError> {
        reader.last_grid(input.cave().rows(), input.cave().cols(), ALPHABET)
    }

    fn write_answer(cave: &BitGrid, out: &mut dyn Write) -> io::Result<()> {
        gridfall_mineral::write(cave, out)
    }

    fn compare(_: &Input, correct: &BitGrid, actual: &BitGrid) -> Option<Mismatch> {
        Mismatch::between(correct, actual, ALPHABET)
    }

    fn shapes() -> Vec<(&'static str, &'static str)> {
        Shape::list(generate::SHAPES)
    }

    fn generate(judge: &Judge, request: &Request) -> Result<Input, GenerateError> {
        generate::generate(judge, request, None)
    }

    fn suite(judge: &'static Judge) -> Vec<Case<Input>> {
        suite::suite(judge)
    }

    fn steps(input: &Input) -> usize {
        input.heights().len()
    }

    fn only_steps(input: &Input, throws: Range<usize>) -> Input {
        cuts::only_throws(input, throws)
    }

    fn symptoms(input: &Input, actual: &BitGrid) -> Vec<Symptom> {
        symptoms::symptoms(input, actual)
    }

    fn specimen(judge: &Judge, request: &Request) -> Result<Input, GenerateError> {
        Self::with_throws(judge, request, 1 + (request.seed % 6) as usize)
    }

    fn facts(input: &Input) -> Self::Facts {
        conditions::Facts::new(input)
    }

    fn conditions() -> Vec<Condition<Self::Facts>> {
        conditions::conditions()
    }

    fn size(input: &Input) -> (usize, usize) {
        (input.cave().rows(), input.cave().cols())
    }

    fn clutter(input: &Input) -> (usize, usize) {
        (input.heights().len(), input.cave().count())
    }
}
