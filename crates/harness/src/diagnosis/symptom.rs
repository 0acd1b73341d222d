//! What goes wrong: the class of each wrong output, counted over many failures.

use std::cmp::Reverse;
use std::fmt;

use crate::steps::Steps;
use crate::{Error, Failed, Failure, Problem, Verdict, read_output};

/// A class that holds this share of the failures is the main one.
const MAIN_SHARE: f64 = 0.75;

/// A class of wrong outputs, which points to one step of a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symptom {
    /// What is seen in the output. It ends the sentence "What goes wrong:".
    pub what: &'static str,
    /// A guess at the code that is to blame. It ends the sentence "Look at:".
    pub look_at: &'static str,
    /// Whether it is about a step's place in the list. Then it is no news that the step is right
    /// in another place.
    pub is_about_turns: bool,
}

impl Symptom {
    /// A class.
    #[must_use]
    pub const fn new(what: &'static str, look_at: &'static str) -> Self {
        Self { what, look_at, is_about_turns: false }
    }
}

const PRINTING: &str = "the bounds of the loops that read and print the grid";
const NOTHING: Symptom =
    Symptom::new("it prints nothing", "the code that prints, and each way to leave before it");
const LEAVES_EARLY: Symptom = Symptom::new(
    "it leaves with an error code before it prints anything",
    "each `return` or `exit` with a code other than 0, and the test that leads to it",
);
const OTHER_TEXT: Symptom = Symptom::new(
    "it prints other text than the answer",
    "debugging output, spelling, and cells that are printed but never set",
);
const TOO_FEW: Symptom = Symptom::new("it prints too few cells", PRINTING);
const TOO_MANY: Symptom = Symptom::new("it prints too many cells", PRINTING);
const NO_ROWS: Symptom = Symptom::new(
    "its cells do not stand in the answer's rows",
    "the blanks and line ends that it prints",
);

/// When the wrong step is right after all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cure {
    First,
    NotLast,
}

/// One failure, examined.
#[derive(Default)]
pub struct Sample {
    symptoms: Vec<Symptom>,
    cure: Option<Cure>,
    /// Whether the cure may come of making it another kind of step, which other code handles.
    is_doubtful: bool,
}

impl Sample {
    pub fn of<P: Problem>(mut steps: Steps<'_, '_>, whole: &Failed<P>) -> Result<Self, Error> {
        let (judge, mut sample) = (steps.tester.judge, Self::default());
        match &whole.failure {
            Failure::Rejected(Verdict::WrongAnswer(_)) => {
                let cut = steps.cut_at_wrong_step(whole)?;
                let Ok(actual) = read_output::<P>(judge, &cut.test.input, cut.output())? else {
                    return Ok(sample);
                };
                if let Failure::Rejected(_) = cut.failure {
                    sample.symptoms = P::symptoms(&cut.test.input, &actual);
                }
                if steps.lags(&whole.test.input, &cut)? {
                    sample.cure = Some(Cure::NotLast);
                } else if steps.is_right_alone(&cut)? {
                    sample.cure = Some(Cure::First);
                    sample.is_doubtful = !(P::steps(&cut.test.input) - 1).is_multiple_of(P::TURNS);
                }
            }
            Failure::Rejected(_) | Failure::NoOutputFile(_) => {
                sample.symptoms.push(of_format::<P>(whole))
            }
            // With a signal or a message, there is more to go on.
            Failure::Crash(status)
                if status.starts_with("exit")
                    && whole.output().is_empty()
                    && whole.run.stderr.is_empty() =>
            {
                sample.symptoms.push(LEAVES_EARLY)
            }
            _ => {}
        }
        Ok(sample)
    }
}

fn of_format<P: Problem>(failed: &Failed<P>) -> Symptom {
    let (text, (rows, cols)) =
        (String::from_utf8_lossy(failed.output()), P::size(&failed.test.input));
    let mut cells = text.chars().filter(|it| !it.is_whitespace());
    match cells.clone().count() {
        0 => NOTHING,
        _ if cells.any(|it| !P::SYMBOLS.contains(it)) => OTHER_TEXT,
        count if count < rows * cols => TOO_FEW,
        count if count > rows * cols => TOO_MANY,
        _ => NO_ROWS,
    }
}

/// The main class of a program's failures, or else the two largest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symptoms {
    /// Each class, with the number of failures in it.
    pub classes: Vec<(Symptom, usize)>,
    /// The failures that were examined.
    pub failures: usize,
    /// What holds for most failures of the first class.
    cure: Option<Cure>,
    step: &'static str,
}

impl Symptoms {
    /// The first class in a few words, with the place of the step where that matters.
    #[must_use]
    pub fn headline(&self) -> String {
        let (what, step) = (self.classes[0].0.what, self.step);
        match self.cure {
            None => what.into(),
            Some(Cure::First) => format!("{what}, mostly after an earlier {step}"),
            Some(Cure::NotLast) => format!("{what}, mostly in the last {step}"),
        }
    }

    pub(super) fn count<P: Problem>(samples: &[Sample]) -> Option<Self> {
        let having =
            |symptom: Symptom| samples.iter().filter(move |it| it.symptoms.contains(&symptom));
        // Outputs that fit several classes count for each, so those that fit only one decide.
        let largest = |apart_from: Option<Symptom>| {
            let is_left =
                |sample: &&Sample| apart_from.is_none_or(|it| !sample.symptoms.contains(&it));
            let seen = samples.iter().filter(is_left).flat_map(|sample| &sample.symptoms);
            let best = *seen.min_by_key(|&&it| Reverse(having(it).filter(is_left).count()))?;
            Some((best, having(best).count()))
        };
        let (first, count) = largest(None)?;
        let second =
            largest(Some(first)).filter(|_| (count as f64) < MAIN_SHARE * samples.len() as f64);
        let cure = [Cure::First, Cure::NotLast].into_iter().find(|&cure| {
            // A list of one step can show neither cure, and an earlier miss carries nothing over.
            let mut cured = having(first).filter(|it| it.cure == Some(cure));
            !first.is_about_turns
                && 2 * cured.clone().count() > count
                && cured.any(|it| !it.is_doubtful)
        });
        let classes = [(first, count)].into_iter().chain(second).collect();
        Some(Self { classes, failures: samples.len(), cure, step: P::STEP })
    }
}

impl fmt::Display for Symptoms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (step, failures) = (self.step, gridfall_input::plural(self.failures, "failure"));
        for (index, (Symptom { what, look_at, .. }, count)) in self.classes.iter().enumerate() {
            let opening = if index == 0 { "What goes wrong" } else { "\nAlso" };
            write!(f, "{opening}: {what} ({count} of {failures}).")?;
            match self.cure.filter(|_| index == 0) {
                None => write!(f, "\nLook at: {look_at}."),
                Some(Cure::First) => write!(
                    f,
                    " The same {step} is right when it comes first.\nLook at: whatever is kept from one {step} to the next, such as marks or lists."
                ),
                Some(Cure::NotLast) => write!(
                    f,
                    " The same {step} is right when another follows it.\nLook at: the end of the loop over the {step}s, which may leave out the last one."
                ),
            }?;
        }
        Ok(())
    }
}
