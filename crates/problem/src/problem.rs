use std::io::{self, Read, Write};

use crate::trace::Trace;
use crate::{Case, Cut, GenerateError, Judge, Mismatch, ReadError, Reader, Request, Undecided};

/// What the tools need from a problem in order to generate, validate, check, shrink and explain.
pub trait Problem: 'static {
    /// A parsed input.
    type Input: Clone + Eq + std::hash::Hash + Send + Sync;
    /// An output in the right format, whether correct or not.
    type Answer: Send + Sync;

    /// The subcommand's name.
    const NAME: &'static str;
    /// The judges that host it. The first is the default.
    const JUDGES: &'static [Judge];
    /// The ways to shrink an input, in the order to try them.
    const CUTS: &'static [Cut<Self::Input>];

    /// The rules in LaTeX, with a line `%LIMITS` where the grid's limits belong.
    fn statement(judge: &Judge) -> String;

    /// Reads an input, as strictly as `reader` was made to.
    fn read(reader: Reader<'_>) -> Result<Self::Input, ReadError>;
    /// Writes an input in the judges' exact format.
    fn write_input(input: &Self::Input, out: &mut dyn Write) -> io::Result<()>;
    /// Checks what `judge` promises beyond the format and the limits.
    fn check_promises(_input: &Self::Input, _judge: &Judge) -> Result<(), ReadError> {
        Ok(())
    }

    /// A correct answer.
    fn solve(input: &Self::Input) -> Result<Self::Answer, Undecided>;
    /// What happened on the way to that answer.
    fn trace(input: &Self::Input) -> Result<Trace, Undecided>;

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
    /// Whether `answer` can be seen to be correct without solving.
    fn proves_itself(_input: &Self::Input, _answer: &Self::Answer) -> bool {
        false
    }

    /// The names of the generator's shapes, each with a line on what it holds.
    fn shapes() -> Vec<(&'static str, &'static str)>;
    /// An input that keeps `judge`'s promises, and its limits unless the request passes them.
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

    /// Reads an input that must be exactly what `judge` could give a program.
    fn validate(source: impl Read, judge: &'static Judge) -> Result<Self::Input, ReadError> {
        let input = Self::read(Reader::strict(source, judge))?;
        Self::check_promises(&input, judge).map(|()| input)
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
