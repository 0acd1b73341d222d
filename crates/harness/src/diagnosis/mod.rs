//! Naming the mistake.
//!
//! Each problem lists conditions on an input, such as "a hit follows a miss". The program runs on
//! more inputs, with and without each condition that the counterexample has. One failure without a
//! condition rules it out. The narrowest one left is named, if most inputs with it fail.
//!
//! The work goes in rounds: draw inputs, choose those worth a run, run them, and record the results
//! in order. So one seed gives one result with any number of jobs, unless the time runs out.

mod condition;
mod evidence;
mod specimens;
mod study;

use std::fmt;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use rand::SeedableRng;

pub use self::condition::Condition;
use self::condition::Kind;
use self::evidence::{Evidence, Measures};
use self::study::{Specimen, Study};
use crate::host::{Workers, lock};
use crate::trial::Tester;
use crate::{Error, Failed, Problem, Random, Settings, Test};

const TIME: Duration = Duration::from_millis(4500);
/// The most inputs that one round draws.
const ROUND: usize = 24;
/// A round draws fewer large inputs, about this many cells in all.
const ROUND_CELLS: usize = 1 << 18;
/// A timeout on more cells than this may be plain slowness, which short runs cannot examine.
const LARGEST_HANG: usize = 400;

/// A condition that separates the failing inputs from the others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// The condition.
    pub when: String,
    /// The mistake that usually causes this.
    pub cause: &'static str,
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
        writeln!(
            f,
            "Fails only when {when} ({failures} of {with} such inputs, 0 of {without} others)."
        )?;
        write!(f, "Usual cause: {cause}.")
    }
}

/// `original` is the input that `failed` was shrunk from.
pub fn diagnose<P: Problem>(
    settings: &Settings<'_>,
    failed: &Failed<P>,
    original: &P::Input,
    hang_limit: Option<Duration>,
    jobs: usize,
) -> Result<Option<Diagnosis>, Error> {
    let (start, input, is_hang) = (Instant::now(), &failed.test.input, failed.failure.is_timeout());
    let cells = |input: &P::Input| P::size(input).0 * P::size(input).1;
    let mut conditions = condition::all::<P>();
    let mut allowed = settings.allowed;
    if is_hang {
        let Some(time) = hang_limit.filter(|_| cells(input) <= LARGEST_HANG) else {
            return Ok(None);
        };
        allowed = settings.within(time);
        // With short runs, every slow program would seem to fail from some amount on.
        conditions.retain(|it| matches!(it.kind, Kind::Event(_)) || it.least() == 1);
    }
    let measure = |input: &P::Input, wanted: &[usize]| {
        let (facts, mut amounts) = (P::facts(input), vec![0; conditions.len()]);
        wanted
            .iter()
            .for_each(|&index| amounts[index] = conditions[index].measure(&facts, P::size(input)));
        Measures { amounts, cells: cells(input) }
    };
    let least = conditions.iter().map(Condition::least).collect();
    let evidence = Evidence::new(least, &measure(input, &Vec::from_iter(0..conditions.len())));
    let mut study = Study::<P>::new(evidence, input, original);

    let is_late = || start.elapsed() > TIME;
    let draw = |study: &Study<P>, number: usize| {
        let random = &mut Random::seed_from_u64(!settings.seed.rotate_left(32) ^ number as u64);
        let input = specimens::draw::<P>(settings.judge, study.failing(), random)
            .filter(|input| !is_hang || cells(input) <= LARGEST_HANG)?;
        let measures = measure(&input, &study.evidence.standing());
        Some(Specimen { input, measures })
    };
    let idle_testers = Mutex::new(Vec::new());
    let run = |input: &P::Input| {
        let idle = lock(&idle_testers).pop();
        let mut tester = idle.map_or_else(|| Tester::new(settings.host, settings.judge), Ok)?;
        let test = Test::<P>::new("", input.clone())?;
        let trial = tester.run_unless(settings.program, &test, allowed, &is_late)?;
        lock(&idle_testers).push(tester);
        Ok(trial)
    };
    let workers = Workers::new(settings.host, jobs);
    let round = (ROUND_CELLS / cells(input)).clamp(2, ROUND);
    for first in (0..).step_by(round) {
        if study.is_over() || is_late() {
            break;
        }
        let chosen = study.choose(workers.map(round, |nth| Ok(draw(&study, first + nth)))?);
        let trials = workers
            .map(chosen.len(), |nth| if is_late() { Ok(None) } else { run(&chosen[nth].input) })?;
        for (specimen, trial) in chosen.into_iter().zip(trials) {
            if let Some((_, failure)) = trial {
                study.record(specimen, failure);
            }
        }
    }
    Ok(study.evidence.conclude(&conditions))
}
