//! Which input each case is.

use std::time::Duration;

use rand::{RngExt, SeedableRng};

use super::Settings;
use crate::{Case, Error, Judge, Problem, Random, Request};

/// Few enough that a slow starter soon gets to the named cases.
const TINY_CASES: usize = 40;
const DEFAULT_TIME: Duration = Duration::from_secs(10);

pub struct Plan<P: Problem> {
    judge: &'static Judge,
    seed: u64,
    named: Vec<Case<P::Input>>,
    every_input: Option<Vec<P::Input>>,
    count: Option<usize>,
}

impl<P: Problem> Plan<P> {
    pub fn new(settings: &Settings) -> Result<Self, Error> {
        let every_input = settings
            .exhaustive
            .then(|| P::every_input().ok_or(Error::TooManyInputs(P::NAME)))
            .transpose()?;
        let count = every_input.iter().map(Vec::len).chain(settings.cases).min();
        let Settings { judge, seed, .. } = *settings;
        Ok(Self { judge, seed, named: P::suite(judge), every_input, count })
    }

    /// How much of the plan lies before case `index`, from 0 up. At 1 the plan is over.
    pub fn share(&self, index: usize, elapsed: Duration) -> f64 {
        let of = |count: usize| index as f64 / count as f64;
        match self.count {
            Some(0) => 1.0,
            Some(count) => of(count),
            None => of(TINY_CASES + self.named.len()).min(elapsed.div_duration_f64(DEFAULT_TIME)),
        }
    }

    pub fn name(&self, index: usize) -> String {
        match self.named(index) {
            Some(case) => format!("case {} ({})", index + 1, case.name),
            None => format!("case {}", index + 1),
        }
    }

    pub fn input(&self, index: usize) -> P::Input {
        if let Some(inputs) = &self.every_input {
            return inputs[index].clone();
        }
        let random = &mut Random::seed_from_u64(self.seed.rotate_left(32) ^ index as u64);
        if let Some(case) = self.named(index) {
            return (case.build)(random.random());
        }
        let longest = match random.random_range(0..1000) {
            _ if index < TINY_CASES => 2 + index / 6,
            // Small cases find the most in the least time, and the named ones cover the largest.
            ..700 => 10,
            700..970 => 24,
            970..997 => 100,
            _ => 300,
        };
        let mut side =
            || random.random_range(longest.div_ceil(4)..=longest).min(self.judge.limits.max_side);
        random_input::<P>(self.judge, (side(), side()), random)
    }

    fn named(&self, index: usize) -> Option<&Case<P::Input>> {
        self.named.get(index.checked_sub(TINY_CASES)?).filter(|_| self.every_input.is_none())
    }
}

/// An input of any shape. A problem that takes only squares gets one of as many rows.
pub fn random_input<P: Problem>(
    judge: &Judge,
    (rows, cols): (usize, usize),
    random: &mut Random,
) -> P::Input {
    let size = Some((rows, if P::IS_SQUARE { rows } else { cols }));
    let request = Request { shape: None, size, seed: random.random() };
    P::generate(judge, &request).expect("every small size is allowed")
}
