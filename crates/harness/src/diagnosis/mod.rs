//! What goes wrong, and when.
//!
//! The program runs on more inputs. Each wrong output is sorted into a class: see `symptom.rs`.
//!
//! Each problem also lists conditions on an input, such as "a hit follows a miss". The inputs are
//! chosen with and without each condition that the counterexample has. One failure without a
//! condition rules it out, and the narrowest one left is named.
//!
//! The work goes in rounds: draw inputs, choose those worth a run, run them, and record the results
//! in order. So one seed gives one result with any number of jobs, unless the budget runs out.

mod condition;
mod evidence;
mod specimens;
mod study;
mod symptom;

use std::fmt;
use std::sync::{Arc, Mutex};

use rand::SeedableRng;

pub use self::condition::Condition;
use self::condition::Kind;
use self::evidence::{Evidence, Measures};
use self::study::{Specimen, Study};
use self::symptom::Sample;
pub use self::symptom::{Symptom, Symptoms};
use crate::budget::Effort;
use crate::host::{Workers, lock};
use crate::steps::Steps;
use crate::trial::Tester;
use crate::{Allowed, Counterexample, Error, Failure, Problem, Random, Settings, Test};

const BUDGET: Effort = Effort::new(3000, 6);
/// A slow program may take as long as this many runs on the counterexample, up to three budgets.
const SLOW_RUNS: u32 = 200;
/// Drawing an input costs time too, so the cells of all that are drawn have a budget.
const DRAWN_CELLS: usize = 1 << 28;
/// The most inputs that one round draws.
const ROUND: usize = 24;
/// A round draws fewer large inputs, about this many cells in all.
const ROUND_CELLS: usize = 1 << 18;

/// A condition that separates the failing inputs from the others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// The condition.
    pub when: String,
    /// The mistake that usually causes this, if it is likely here.
    pub cause: Option<&'static str>,
    /// The runs that failed. All of them had the condition.
    pub failures: usize,
    /// The runs with the condition.
    pub with: usize,
    /// The runs without it.
    pub without: usize,
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { when, cause, failures, with, without } = self;
        write!(
            f,
            "Fails only when {when} ({failures} of {with} such inputs, 0 of {without} others)."
        )?;
        cause.map_or(Ok(()), |cause| write!(f, "\nUsual cause: {cause}."))
    }
}

/// Fills in the symptoms and the diagnosis of `found`.
pub fn diagnose<P: Problem>(
    settings: &Settings<'_>,
    found: &mut Counterexample<P>,
    allowed: Allowed,
    jobs: usize,
) -> Result<(), Error> {
    let Settings { host, judge, program, seed, .. } = *settings;
    let (input, is_runaway) = (&found.failed.test.input, found.failed.failure.is_runaway());
    let cells = |input: &P::Input| P::size(input).0 * P::size(input).1;
    let mut conditions = condition::all::<P>();
    // With short runs, every slow program would seem to fail from some amount on.
    conditions.retain(|it| !is_runaway || matches!(it.kind, Kind::Event(_)) || it.least() == 1);
    conditions.retain(|_| !found.clues.iter().any(crate::Clue::is_about_every_input));
    let measure = |input: &P::Input, wanted: &[usize], is_fresh: bool| {
        let (facts, mut amounts) = (P::facts(input), vec![0; conditions.len()]);
        wanted
            .iter()
            .for_each(|&index| amounts[index] = conditions[index].measure(&facts, P::size(input)));
        Measures { amounts, cells: cells(input), is_fresh }
    };
    let least = conditions.iter().map(Condition::least).collect();
    let evidence =
        Evidence::new(least, &measure(input, &Vec::from_iter(0..conditions.len()), false));
    let mut study = Study::<P>::new(evidence, input, &found.original, !is_runaway);

    let random = |number: usize| Random::seed_from_u64(!seed.rotate_left(32) ^ number as u64);
    let draw = |study: &Study<P>, number: usize| {
        let (input, is_fresh) = specimens::draw::<P>(judge, study.failing(), &mut random(number))
            .filter(|(input, _)| !is_runaway || settings.is_tiny::<P>(input))?;
        Some(Specimen { measures: measure(&input, &study.evidence.standing(), is_fresh), input })
    };
    let idle_testers = Mutex::new(Vec::new());
    let tester = || lock(&idle_testers).pop().map_or_else(|| Tester::new(host, judge), Ok);
    let run = |input: &P::Input, wants_sample: bool| {
        let mut tester = tester()?;
        let failed =
            tester.fails(program, Arc::new(Test::<P>::new("", input.clone())?), allowed)?;
        let steps = Steps { tester: &mut tester, program, allowed };
        let sample =
            failed.as_ref().filter(|_| wants_sample).map(|it| Sample::of(steps, it)).transpose()?;
        lock(&idle_testers).push(tester);
        Ok((failed.map(|it| it.failure), sample))
    };

    let mut samples =
        vec![Sample::of(Steps { tester: &mut tester()?, program, allowed }, &found.failed)?];
    let slow = (SLOW_RUNS * found.failed.run.usage.time()).min(3 * BUDGET.time);
    let budget =
        Effort { time: if is_runaway { BUDGET.time / 2 } else { slow.max(BUDGET.time) }, ..BUDGET };
    let (workers, mut drawn_cells) = (Workers::new(host, jobs), 0);
    // A round of hangs must not take several budgets.
    let round = (ROUND_CELLS / cells(input)).clamp(2, if is_runaway { ROUND / 4 } else { ROUND });
    for first in (0..).step_by(round) {
        let spent =
            lock(&idle_testers).iter().fold(Effort::default(), |sum, it| sum.plus(it.spent));
        if study.is_over() {
            break;
        } else if spent.has_reached(budget) || drawn_cells > DRAWN_CELLS {
            found.cut_short.push(format!(
                "The search for the cause used up its budget after {} runs.",
                spent.runs
            ));
            break;
        }
        let drawn = workers.map(round, |nth| Ok(draw(&study, first + nth)))?;
        drawn_cells += drawn.iter().flatten().map(|it| it.measures.cells).sum::<usize>();
        let (chosen, wants_sample) = (study.choose(drawn), samples.len() < study::FAILURES);
        let trials = workers.map(chosen.len(), |nth| run(&chosen[nth].input, wants_sample))?;
        for (specimen, (failure, sample)) in chosen.iter().zip(trials) {
            // The limit here is short, so a large input may exceed it with no fault of the program's.
            if is_runaway || !failure.as_ref().is_some_and(Failure::is_timeout) {
                study.record(specimen, failure);
                samples.extend(sample);
            }
        }
    }
    samples.truncate(study::FAILURES);
    let plain = |condition: usize| {
        let inputs =
            (0..200).filter_map(|number| specimens::plain::<P>(judge, &mut random(!number)));
        Vec::from_iter(inputs.map(|input| measure(&input, &[condition], true)))
    };
    found.diagnosis = study.evidence.conclude(&conditions, plain);
    found.symptoms = Symptoms::count::<P>(&samples);
    Ok(())
}
