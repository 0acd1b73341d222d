use std::io::{self, Read, Write};
use std::ops::Range;

use gridfall_input::{Limits, ReadError, Reader};

use crate::{
    Case, Condition, GenerateError, Group, Judge, Mismatch, Promise, Request, Symptom, Undecided,
    Verdict,
};

/// One way to make an input smaller: it counts parts of one kind and takes a range of them away.
#[derive(Debug)]
pub struct Cut<Input> {
    /// How many such parts an input has.
    pub parts: fn(&Input) -> usize,
    /// The input without those parts. It may be illegal, or no smaller.
    pub without: fn(&Input, Range<usize>) -> Option<Input>,
}

/// What the tools need from a problem in order to generate, validate, check, shrink and pack.
///
/// # Errors
/// Reading fails on a text that is not in the format, writing if `out` fails, generating on a request
/// that does not suit the problem, and solving if the solver gives up.
pub trait Problem: std::fmt::Debug + 'static {
    /// A parsed input.
    type Input: std::fmt::Debug + Clone + Eq + std::hash::Hash + Send + Sync;
    /// An output in the right format, whether correct or not.
    type Answer: std::fmt::Debug + Send + Sync;
    /// What happens in an input, as far as [`conditions`](Self::conditions) ask about it.
    type Facts;

    /// The subcommand's name.
    const NAME: &'static str;
    /// The judges that host it. The first is the default.
    const JUDGES: &'static [Judge];
    /// A Kattis output validator in C++, as one file, if an input can have several right answers.
    const CHECKER: Option<&'static str> = None;
    /// A plain solution in Rust, as one file.
    const PLAIN_SOLUTION: &'static str;
    /// The ways to shrink an input, in the order to try them.
    const CUTS: &'static [Cut<Self::Input>];
    /// The rules in LaTeX. A line `%LIMITS` stands for the grid's limits and the judge's promises,
    /// and `%MAX_COUNT` for that limit.
    const STATEMENT: &'static str;
    /// The characters that the cells of an answer are made of.
    const SYMBOLS: &'static str;
    /// What one step is called, if an input is a list of steps.
    const STEP: &'static str = "step";
    /// How many kinds of step take turns. [`only_steps`](Self::only_steps) may turn one into another.
    const TURNS: usize = 1;
    /// Whether every grid has as many columns as rows.
    const IS_SQUARE: bool = false;

    /// Reads an input, as strictly as `reader` was made to.
    fn read(reader: Reader<'_>) -> Result<Self::Input, ReadError>;
    /// Writes an input in the judges' exact format.
    fn write_input(input: &Self::Input, out: &mut dyn Write) -> io::Result<()>;
    /// Checks the problem's own rules beyond the format and the limits, and `promises` too.
    fn check_promises(_input: &Self::Input, _promises: &[Promise]) -> Result<(), ReadError> {
        Ok(())
    }

    /// A correct answer.
    fn solve(input: &Self::Input) -> Result<Self::Answer, Undecided>;

    /// Reads a program's output for `input`.
    fn read_answer(input: &Self::Input, reader: Reader<'_>) -> Result<Self::Answer, ReadError>;
    /// Writes an answer in the judges' exact format.
    fn write_answer(answer: &Self::Answer, out: &mut dyn Write) -> io::Result<()>;
    /// What is wrong with `actual`, given a correct answer.
    fn compare(
        input: &Self::Input,
        correct: &Self::Answer,
        actual: &Self::Answer,
    ) -> Option<Mismatch>;
    /// The verdict on `answer`, where it can be seen without solving.
    fn verdict_without_solving(_input: &Self::Input, _answer: &Self::Answer) -> Option<Verdict> {
        None
    }

    /// The names of the generator's shapes, each with a line on what it holds.
    fn shapes() -> Vec<(&'static str, &'static str)>;
    /// An input that keeps `judge`'s promises, and its limits unless the request exceeds them.
    fn generate(judge: &Judge, request: &Request) -> Result<Self::Input, GenerateError>;
    /// The named tests for `judge`, from edge cases to the largest.
    fn suite(judge: &'static Judge) -> Vec<Case<Self::Input>>;
    /// Every input worth running, where there are few enough.
    fn every_input() -> Option<Vec<Self::Input>> {
        None
    }

    /// The grid's rows and columns.
    fn size(input: &Self::Input) -> (usize, usize);
    /// Orders inputs of equal area: shrinking prefers the lower.
    fn clutter(input: &Self::Input) -> (usize, usize);

    /// The number of steps, if an input is a list of steps. Otherwise 0.
    fn steps(_input: &Self::Input) -> usize {
        0
    }
    /// The input that starts from the right state before `steps`, and has only those.
    fn only_steps(input: &Self::Input, _steps: Range<usize>) -> Self::Input {
        input.clone()
    }

    /// The classes that a wrong answer falls into, which are several only where it fits each of
    /// them. The program is taken to be right up to the last step.
    fn symptoms(input: &Self::Input, actual: &Self::Answer) -> Vec<Symptom>;

    /// What the conditions need to know about a legal input.
    fn facts(input: &Self::Input) -> Self::Facts;
    /// The conditions under which the usual mistakes fail, with the narrower ones first.
    fn conditions() -> Vec<Condition<Self::Facts>>;
    /// [`generate`](Self::generate), for an input in which few things happen at once.
    fn specimen(judge: &Judge, request: &Request) -> Result<Self::Input, GenerateError> {
        Self::generate(judge, request)
    }

    /// Reads an input that must be exactly what `judge` could give a program, in `group` if given.
    fn validate(
        source: impl Read,
        judge: &Judge,
        group: Option<&Group>,
    ) -> Result<Self::Input, ReadError> {
        let max_side = group.and_then(|group| group.max_side).unwrap_or(judge.limits.max_side);
        let input = Self::read(Reader::strict(source, Limits { max_side, ..judge.limits }))?;
        let promises = [judge.promises, group.map_or(&[], |group| group.promises)].concat();
        Self::check_promises(&input, &promises).map(|()| input)
    }

    /// What [`write_input`](Self::write_input) writes.
    fn input_text(input: &Self::Input) -> Vec<u8> {
        in_memory(|out| Self::write_input(input, out))
    }

    /// What [`write_answer`](Self::write_answer) writes.
    fn answer_text(answer: &Self::Answer) -> Vec<u8> {
        in_memory(|out| Self::write_answer(answer, out))
    }
}

fn in_memory(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Vec<u8> {
    let mut text = Vec::new();
    write(&mut text).expect("writing to memory cannot fail");
    text
}
