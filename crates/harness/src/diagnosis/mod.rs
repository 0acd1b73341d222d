//! Naming the mistake.
//!
//! Each problem lists conditions on an input, such as "a hit follows a miss". The program runs on
//! more inputs, with and without each condition that the counterexample has. One failure without a
//! condition rules it out. The narrowest one left is named, if most inputs with it fail.

mod condition;
mod evidence;
mod specimens;

use std::collections::HashSet;
use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use rand::SeedableRng;

pub use self::condition::Condition;
use self::condition::Kind;
use self::evidence::{Evidence, Measures};
use crate::host::{Queue, in_parallel, lock};
use crate::trial::Tester;
use crate::{Error, Failed, Failure, Problem, Random, Settings, Test};

const TIME: Duration = Duration::from_millis(4500);
/// The work ends once this many inputs in a row would tell nothing new.
const PATIENCE: usize = 2000;
/// Inputs that only add to a plain count get a turn after this many that were not run.
const TURN: usize = 30;
/// A timeout on more cells than this may be plain slowness, which short runs cannot examine.
const LARGEST_HANG: usize = 400;
/// The failing inputs that are kept, for cutting parts from.
const MOST_KEPT: usize = 16;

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

/// What the workers share.
struct Study<P: Problem> {
    evidence: Evidence,
    failing: Vec<P::Input>,
    tried: HashSet<u64>,
    /// The inputs drawn since the last one that was worth a run.
    idle_draws: usize,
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
    let hasher = RandomState::new();
    let tried = [input, original].map(|it| hasher.hash_one(it)).into();
    let study = Mutex::new(Study::<P> {
        evidence,
        failing: vec![input.clone(), original.clone()],
        tried,
        idle_draws: 0,
    });

    let (draws, is_late) = (Queue::new(0..usize::MAX), || start.elapsed() > TIME);
    in_parallel(jobs, || {
        let mut tester = Tester::new(settings.host, settings.judge)?;
        let mut last_run = Instant::now();
        while let Some(draw) = draws.next().filter(|_| !is_late()) {
            settings.host.ensure_not_interrupted()?;
            let (standing, failing) = {
                let mut study = lock(&study);
                study.idle_draws += 1;
                if study.idle_draws > PATIENCE || study.evidence.standing().is_empty() {
                    break;
                }
                let other = study.failing[draw % study.failing.len()].clone();
                (study.evidence.standing(), [study.failing[0].clone(), other])
            };
            let random = &mut Random::seed_from_u64(!settings.seed.rotate_left(32) ^ draw as u64);
            let Some(input) = specimens::draw::<P>(settings.judge, &failing, random) else {
                continue;
            };
            if (is_hang && cells(&input) > LARGEST_HANG)
                || !lock(&study).tried.insert(hasher.hash_one(&input))
            {
                continue;
            }
            let measures = measure(&input, &standing);
            let has_turn = |study: &Study<P>| {
                study.idle_draws > TURN || last_run.elapsed() > TIME / 500 || draw % 3 == 0
            };
            {
                let mut study = lock(&study);
                if !(study.evidence.is_telling(&measures)
                    || (has_turn(&study) && study.evidence.is_useful(&measures)))
                {
                    continue;
                }
                study.idle_draws = 0;
            }
            let test = Test::<P>::new("", input)?;
            let Some((_, failure)) =
                tester.run_unless(settings.program, &test, allowed, &is_late)?
            else {
                break;
            };
            last_run = Instant::now();
            let mut study = lock(&study);
            study.evidence.add(measures, failure.is_some());
            if failure.is_some_and(|it| !matches!(it, Failure::Memory(_)))
                && study.failing.len() < MOST_KEPT
            {
                study.failing.push(test.input);
            }
        }
        Ok(())
    })?;
    Ok(lock(&study).evidence.conclude(&conditions))
}
