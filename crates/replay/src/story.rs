use std::io::Read;

use gridfall_grid::BitGrid;
use gridfall_harness::{Judge, Problem, Undecided, Verdict, read_output};

/// How a problem tells what happened on the way to its answer.
pub trait Story: Problem {
    /// The record of events.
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
    /// What the reader must know before the story, such as that no judge would give this input.
    fn caution(_trace: &Self::Trace) -> Option<String> {
        None
    }
    /// The lines and the characters that one picture of a grid of this size takes.
    fn picture_size((rows, cols): (usize, usize)) -> (usize, usize) {
        (rows, cols + 2)
    }
    /// The paragraphs for a terminal. `width` is `None` where pictures do not fit.
    fn paragraphs(trace: &Self::Trace, width: Option<usize>) -> Vec<String>;
    /// What the last step should do, for a terminal, if an input is a list of steps.
    fn last_step(_trace: &Self::Trace, _width: usize) -> Option<String> {
        None
    }
    /// What the page passes to `makeScene`.
    fn scene_data(trace: &Self::Trace) -> serde_json::Value;
    /// An answer as something to draw.
    fn cells(answer: &Self::Answer) -> Cells<'_>;
    /// What can be proved about a wrong answer, `actual`, beyond its first wrong cell.
    fn cause(
        _input: &Self::Input,
        _trace: &Self::Trace,
        _actual: &Self::Answer,
        _attempt: &Attempt<'_>,
    ) -> Option<String> {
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

/// A program's output, and what else is known about its run.
#[derive(Clone, Debug)]
pub struct Attempt<'a> {
    /// Whose rules judge it.
    pub judge: &'static Judge,
    /// What it printed.
    pub output: &'a [u8],
    /// How the run itself failed, if it did.
    pub mishap: Option<String>,
    /// What it printed on standard error, as far as that is worth showing.
    pub stderr: String,
    /// The input's file as a word for a shell, if more runs could tell more.
    pub input_file: Option<String>,
    /// More sentences to show after the verdict.
    pub remarks: Vec<String>,
    /// The one of them that tells the most, for a small screen.
    pub gist: Option<String>,
}

impl<'a> Attempt<'a> {
    /// An output of which nothing else is known.
    #[must_use]
    pub fn new(judge: &'static Judge, output: &'a [u8]) -> Self {
        Self {
            judge,
            output,
            mishap: None,
            stderr: String::new(),
            input_file: None,
            remarks: Vec::new(),
            gist: None,
        }
    }
}

/// An attempt, read and judged.
pub(crate) struct Judged<'a, P: Story> {
    pub attempt: Attempt<'a>,
    /// The output as text, with `\n` for every line end.
    pub text: String,
    pub actual: Option<P::Answer>,
    pub verdict: Verdict,
}

/// One input, solved and ready to be drawn.
pub struct Replay<'a, P: Story> {
    pub(crate) input: &'a P::Input,
    pub(crate) trace: P::Trace,
    pub(crate) answer: P::Answer,
    pub(crate) judged: Option<Judged<'a, P>>,
}

impl<P: Story> std::fmt::Debug for Replay<'_, P> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Replay of {}: {}", P::NAME, self.summary())
    }
}

impl<'a, P: Story> Replay<'a, P> {
    /// Solves `input`, and judges the `attempt` if there is one.
    ///
    /// # Errors
    /// If the solver gives up.
    pub fn new(input: &'a P::Input, attempt: Option<Attempt<'a>>) -> Result<Self, Undecided> {
        let (trace, answer) = P::trace(input)?;
        let judged = attempt.map(|attempt| {
            let read =
                read_output::<P>(attempt.judge, input, attempt.output).expect("it is in memory");
            let verdict = match &read {
                Ok(actual) => P::compare(input, &answer, actual)
                    .map_or(Verdict::Accepted, Verdict::WrongAnswer),
                Err(fault) => Verdict::WrongFormat(fault.clone()),
            };
            let mut text = Vec::new();
            gridfall_input::decoded(attempt.output)
                .read_to_end(&mut text)
                .expect("it is in memory");
            Judged {
                text: gridfall_input::quoting::with_plain_line_ends(&text),
                attempt,
                actual: read.ok(),
                verdict,
            }
        });
        Ok(Self { input, trace, answer, judged })
    }

    /// The verdict on the attempt, and then all that is known about its cause.
    #[must_use]
    pub fn reasons(&self) -> Vec<String> {
        let Some(Judged { attempt, actual, verdict, .. }) = &self.judged else { return Vec::new() };
        let wrong = actual.as_ref().filter(|_| *verdict != Verdict::Accepted);
        let cause = wrong.and_then(|actual| P::cause(self.input, &self.trace, actual, attempt));
        // A run that was examined brings its own classes, counted over many inputs.
        let is_alone = attempt.mishap.is_none() && P::steps(self.input) <= 1;
        let symptom =
            wrong.filter(|_| is_alone).and_then(|actual| P::symptoms(self.input, actual).pop());
        let symptom =
            symptom.map(|it| format!("What goes wrong: {}.\nLook at: {}.", it.what, it.look_at));
        let verdict = attempt.mishap.clone().unwrap_or_else(|| verdict.to_string());
        [verdict]
            .into_iter()
            .chain(cause)
            .chain(symptom)
            .chain(attempt.remarks.iter().cloned())
            .collect()
    }

    /// What the last step should do, for a terminal, if the input is a list of steps.
    #[must_use]
    pub fn last_step(&self, width: usize) -> Option<String> {
        P::last_step(&self.trace, width)
    }

    pub(crate) fn summary(&self) -> String {
        let (rows, cols) = P::size(self.input);
        format!("{rows}×{cols}, {}", P::summary(&self.trace))
    }
}
