//! Making a failing input small, in few runs.
//!
//! Each of the problem's cuts takes away large ranges first, then smaller ones. An input that is
//! illegal, no smaller, or already tried costs no run.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use rand::{RngExt, SeedableRng};

use super::Progress;
use super::search::Search;
use crate::budget::Effort;
use crate::generate::request_for;
use crate::trial::Tester;
use crate::{Allowed, Cut, Error, Failed, Problem, Random, Test};

/// The runs spent on fresh inputs, once no cut helps a small one.
const FRESH_RUNS: usize = 60;
/// Above this many cells, a fresh input is unlikely to fail.
const FRESH_AREA: usize = 200;
const TRAIL_BYTES: usize = 4000;

/// What came of shrinking.
pub struct Shrunk<P: Problem> {
    /// The smallest failure.
    pub best: Failed<P>,
    /// The small inputs that failed on the way, each smaller than the one before, and then the best.
    pub trail: Vec<Arc<Test<P>>>,
    pub is_cut_short: bool,
}

/// Each run gets the limits in `allowed`.
pub fn shrink<P: Problem>(
    search: &Search<'_, P>,
    tester: &mut Tester<'_>,
    failed: Failed<P>,
    allowed: Allowed,
    budget: Effort,
) -> Result<Shrunk<P>, Error> {
    let (end, trail, tried, hasher) =
        (tester.spent.plus(budget), Vec::new(), HashSet::new(), RandomState::new());
    let mut shrinker =
        Shrinker { best: failed, trail, search, tester, allowed, end, tried, hasher };
    shrinker.cut_to_the_end()?;
    let is_cut_short = !shrinker.in_budget();
    shrinker.try_fresh_inputs()?;
    Ok(Shrunk { best: shrinker.best, trail: shrinker.trail, is_cut_short })
}

struct Shrinker<'a, 't, P: Problem> {
    best: Failed<P>,
    trail: Vec<Arc<Test<P>>>,
    search: &'a Search<'a, P>,
    tester: &'a mut Tester<'t>,
    allowed: Allowed,
    /// What the tester will have spent when the budget is used up.
    end: Effort,
    tried: HashSet<u64>,
    hasher: RandomState,
}

impl<P: Problem> Shrinker<'_, '_, P> {
    fn in_budget(&self) -> bool {
        !self.tester.spent.has_reached(self.end)
    }

    fn cut_to_the_end(&mut self) -> Result<(), Error> {
        while self.in_budget() {
            let before = weight::<P>(&self.best.test.input);
            for cut in P::CUTS {
                self.apply(cut)?;
            }
            if weight::<P>(&self.best.test.input) == before {
                break;
            }
        }
        Ok(())
    }

    fn apply(&mut self, cut: &Cut<P::Input>) -> Result<(), Error> {
        let mut parts = (cut.parts)(&self.best.test.input);
        // Patterns often repeat every three rows or columns.
        let mut lengths: Vec<_> = (0..usize::BITS).map(|power| 1 << power).chain([3]).collect();
        lengths.sort_unstable();
        for length in lengths.into_iter().rev() {
            // Among many parts, a few refusals in a row say that this length is too much.
            let patience = if parts > 64 { 8 } else { usize::MAX };
            let (mut refusals, mut end) = (0, if length <= parts { parts } else { 0 });
            while end > 0 && self.in_budget() {
                // The very first range still gets its turn, since edges often go where middles cannot.
                let range = if refusals < patience {
                    end.saturating_sub(length)..end
                } else {
                    0..length.min(end)
                };
                end = range.start;
                let candidate = (cut.without)(&self.best.test.input, range);
                if candidate.map(|input| self.offer(input)).transpose()? == Some(true) {
                    parts = (cut.parts)(&self.best.test.input);
                    (refusals, end) = (0, end.min(parts));
                } else {
                    refusals += 1;
                }
            }
        }
        Ok(())
    }

    /// Cuts can end at an input that is minimal but not the smallest.
    fn try_fresh_inputs(&mut self) -> Result<(), Error> {
        let random = &mut Random::seed_from_u64(self.search.settings.seed);
        let last_run = self.tester.spent.runs + FRESH_RUNS;
        for _ in 0..10 * FRESH_RUNS {
            let (rows, cols) = P::size(&self.best.test.input);
            if !(5..=FRESH_AREA).contains(&(rows * cols))
                || self.tester.spent.runs >= last_run
                || !self.in_budget()
            {
                break;
            }
            let height = random.random_range(rows.div_ceil(2)..=rows);
            let width = random.random_range(cols.div_ceil(2)..=cols);
            if height * width < rows * cols
                && let judge = self.tester.judge
                && let Ok(input) =
                    P::generate(judge, &request_for::<P>(judge, (height, width), random))
                && self.offer(input)?
            {
                self.cut_to_the_end()?;
            }
        }
        Ok(())
    }

    /// Keeps `input` if it is smaller, legal, and fails in the same way.
    fn offer(&mut self, input: P::Input) -> Result<bool, Error> {
        if weight::<P>(&input) >= weight::<P>(&self.best.test.input)
            || !self.tried.insert(self.hasher.hash_one(&input))
            || P::validate(&P::input_text(&input)[..], self.tester.judge, None).is_err()
        {
            return Ok(false);
        }
        let (rows, cols) = P::size(&self.best.test.input);
        (self.search.progress)(Progress::Shrinking(rows, cols));
        let (test, settings) = (Test::new("", input)?.into(), self.search.settings);
        match self.tester.fails(settings.program, test, self.allowed)? {
            Some(failed) if failed.failure.is_like(&self.best.failure) => self.best = failed,
            _ => return Ok(false),
        }
        self.trail.retain(|test| test.text.len() <= TRAIL_BYTES);
        self.trail.push(Arc::clone(&self.best.test));
        Ok(true)
    }
}

fn weight<P: Problem>(input: &P::Input) -> impl Ord + use<P> {
    let (rows, cols) = P::size(input);
    (rows * cols, P::clutter(input))
}
