use gridfall_grid::BitGrid;
use gridfall_harness::{Problem, Undecided, Verdict};
use gridfall_input::Reader;

/// How a problem tells what happened on the way to its answer.
pub trait Story: Problem {
    /// The solver's record of events.
    type Trace;

    /// A script for the page, which exports `makeScene`. See `Scene` in `page/main.js`.
    const SCENE: &'static str;

    /// Solves `input`, and returns the events with the answer.
    ///
    /// # Errors
    /// If the solver gives up.
    fn trace(input: &Self::Input) -> Result<(Self::Trace, Self::Answer), Undecided>;
    /// The events in one short sentence, which follows the grid's size.
    fn summary(trace: &Self::Trace) -> String;
    /// The lines and the characters that one picture of a grid of this size takes.
    fn picture_size((rows, cols): (usize, usize)) -> (usize, usize) {
        (rows, cols + 2)
    }
    /// The paragraphs for a terminal. `width` is `None` where pictures do not fit.
    fn paragraphs(trace: &Self::Trace, width: Option<usize>) -> Vec<String>;
    /// What the page passes to `makeScene`.
    fn scene_data(trace: &Self::Trace) -> serde_json::Value;
    /// An answer as something to draw.
    fn cells(answer: &Self::Answer) -> Cells<'_>;
    /// What lies behind the first wrong cell of `actual`, where that can be told.
    fn cause(_trace: &Self::Trace, _actual: &Self::Answer) -> Option<String> {
        None
    }
}

/// The kinds of answer that can be drawn.
#[derive(Clone, Copy, Debug)]
pub enum Cells<'a> {
    /// Filled and empty cells.
    Grid(&'a BitGrid),
    /// A number for each cell, in reading order.
    Numbers(&'a [i64]),
    /// Words alone.
    None,
}

/// A program's output, already judged.
#[derive(Clone, Copy, Debug)]
pub struct Attempt<'a> {
    /// What it printed.
    pub output: &'a [u8],
    /// What `check` says of that.
    pub verdict: &'a Verdict,
    /// How the run itself failed, if it did.
    pub mishap: Option<&'a str>,
}

/// One input, solved and ready to be drawn.
#[derive(Debug)]
pub struct Replay<'a, P: Story> {
    pub(crate) input: &'a P::Input,
    pub(crate) trace: P::Trace,
    pub(crate) answer: P::Answer,
}

impl<'a, P: Story> Replay<'a, P> {
    /// Solves `input`.
    ///
    /// # Errors
    /// If the solver gives up.
    pub fn new(input: &'a P::Input) -> Result<Self, Undecided> {
        P::trace(input).map(|(trace, answer)| Self { input, trace, answer })
    }

    /// The verdict, and what lies behind the first difference where that can be told.
    pub fn reasons(&self, attempt: Attempt<'_>) -> Vec<String> {
        let verdict = attempt.mishap.map_or_else(|| attempt.verdict.to_string(), String::from);
        let cause = self.read(attempt).and_then(|actual| P::cause(&self.trace, &actual));
        [verdict].into_iter().chain(cause).collect()
    }

    pub(crate) fn read(&self, attempt: Attempt<'_>) -> Option<P::Answer> {
        P::read_answer(self.input, Reader::output(attempt.output)).ok()
    }

    pub(crate) fn summary(&self) -> String {
        let (rows, cols) = P::size(self.input);
        format!("{rows}×{cols}, {}", P::summary(&self.trace))
    }
}
