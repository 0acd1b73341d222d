//! Which input each case is: the given tests, tiny ones, the named ones, and then random ones.

use std::sync::Arc;
use std::time::Duration;

use rand::{RngExt, SeedableRng};

use super::Settings;
use crate::generate::request_for;
use crate::{Case, Error, LazyTest, Problem, Random, Test};

/// Few enough that a slow starter soon gets to the named cases.
const TINY_CASES: usize = 40;
const DEFAULT_TIME: Duration = Duration::from_secs(10);

/// A position in the plan counts the given tests. The number of a case does not, so that a seed
/// gives the same cases with or without them.
pub struct Plan<'a, P: Problem> {
    settings: &'a Settings<'a>,
    given: Vec<LazyTest<P>>,
    named: Vec<Case<P::Input>>,
    every_input: Option<Vec<P::Input>>,
    count: Option<usize>,
}

impl<'a, P: Problem> Plan<'a, P> {
    pub fn new(settings: &'a Settings<'a>, given: Vec<LazyTest<P>>) -> Result<Self, Error> {
        let every_input = settings
            .exhaustive
            .then(|| P::every_input().ok_or(Error::TooManyInputs(P::NAME)))
            .transpose()?;
        let count = every_input.iter().map(Vec::len).chain(settings.cases).min();
        Ok(Self { settings, given, named: P::suite(settings.judge), every_input, count })
    }

    /// How much of the plan lies before `position`, from 0 up. At 1 the plan is over.
    pub fn share(&self, position: usize, elapsed: Duration) -> f64 {
        let of = |count: usize| match count.saturating_add(self.given.len()) {
            0 => 1.0,
            all => position as f64 / all as f64,
        };
        let least = self.settings.min_cases.max(TINY_CASES + self.named.len());
        self.count.map_or_else(|| of(least).min(elapsed.div_duration_f64(DEFAULT_TIME)), of)
    }

    /// The cases that a search must run to get as far as `position`, if a slow one might not.
    pub fn cases_to_reach(&self, position: usize) -> Option<usize> {
        let cases = (position + 1).checked_sub(self.given.len())?;
        (self.count.is_none() && cases > TINY_CASES + self.named.len()).then_some(cases)
    }

    pub fn is_given(&self, position: usize) -> bool {
        position < self.given.len()
    }

    pub fn test(&self, position: usize) -> Result<Arc<Test<P>>, Error> {
        let Some(index) = position.checked_sub(self.given.len()) else {
            return self.given[position].load();
        };
        let random = &mut Random::seed_from_u64(self.settings.seed.rotate_left(32) ^ index as u64);
        let named = index.checked_sub(TINY_CASES).and_then(|index| self.named.get(index));
        let name = format!("case {}", index + 1);
        Ok(Arc::new(match (&self.every_input, named) {
            (Some(inputs), _) => Test::new(name, inputs[index].clone())?,
            (_, Some(case)) => {
                Test::new(format!("{name} ({})", case.name), (case.build)(random.random()))?
            }
            _ => Test::new(name, self.random_input(index, random))?,
        }))
    }

    fn random_input(&self, index: usize, random: &mut Random) -> P::Input {
        let longest = match random.random_range(0..1000) {
            _ if index < TINY_CASES => 2 + index / 6,
            // Small cases find the most in the least time, and the named ones cover the largest.
            ..700 => 10,
            700..970 => 24,
            970..997 => 100,
            _ => 300,
        };
        let size = [(); 2].map(|()| random.random_range(longest.div_ceil(4)..=longest));
        let request = request_for::<P>(self.settings.judge, size.into(), random);
        P::generate(self.settings.judge, &request).expect("the size is within the limits")
    }
}
