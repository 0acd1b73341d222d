//! Which inputs are worth a run.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use super::evidence::{Evidence, Measures};
use crate::{Failure, Problem};

/// The work ends once this many inputs in a row would tell nothing new.
const PATIENCE: usize = 2000;
/// Inputs that only add to a plain count are common, so only one in this many is run.
const TURN: usize = 3;
/// The failing inputs that are kept, for cutting parts from.
const MOST_KEPT: usize = 16;
/// The failures that are wanted, to count their classes.
pub const FAILURES: usize = 40;
/// The runs that may be spent only on getting those.
const HUNTS: usize = 400;

pub struct Specimen<P: Problem> {
    pub input: P::Input,
    pub measures: Measures,
}

pub struct Study<P: Problem> {
    pub evidence: Evidence,
    failing: Vec<P::Input>,
    hasher: RandomState,
    /// The hash of each input so far.
    seen: HashSet<u64>,
    /// The inputs drawn since the last one that was worth a run.
    idle_draws: usize,
    hunts_left: usize,
}

impl<P: Problem> Study<P> {
    pub fn new(
        evidence: Evidence,
        counterexample: &P::Input,
        original: &P::Input,
        hunts: bool,
    ) -> Self {
        let (failing, hasher) =
            (vec![counterexample.clone(), original.clone()], RandomState::new());
        let seen = failing.iter().map(|input| hasher.hash_one(input)).collect();
        Self {
            evidence,
            failing,
            hasher,
            seen,
            idle_draws: 0,
            hunts_left: if hunts { HUNTS } else { 0 },
        }
    }

    /// The counterexample, and then other inputs that fail.
    pub fn failing(&self) -> &[P::Input] {
        &self.failing
    }

    pub fn is_over(&self) -> bool {
        self.idle_draws > PATIENCE || (self.evidence.standing().is_empty() && self.hunts_left == 0)
    }

    /// Those of `drawn` that are new, and would add to the evidence.
    pub fn choose(&mut self, drawn: Vec<Option<Specimen<P>>>) -> Vec<Specimen<P>> {
        // A chosen input counts at once, so that a round does not fill one gap many times.
        let mut planned = self.evidence.clone();
        let mut chosen = Vec::new();
        for specimen in drawn {
            self.idle_draws += 1;
            let Some(specimen) =
                specimen.filter(|it| self.seen.insert(self.hasher.hash_one(&it.input)))
            else {
                continue;
            };
            let has_turn = self.seen.len().is_multiple_of(TURN);
            let is_hunt = self.hunts_left > 0 && planned.may_fail(&specimen.measures);
            self.hunts_left -= usize::from(is_hunt);
            if is_hunt
                || planned.is_telling(&specimen.measures)
                || (has_turn && planned.is_useful(&specimen.measures))
            {
                planned.add(specimen.measures.clone(), false);
                chosen.push(specimen);
                self.idle_draws = 0;
            }
        }
        chosen
    }

    pub fn record(&mut self, specimen: &Specimen<P>, failure: Option<Failure>) {
        self.evidence.add(specimen.measures.clone(), failure.is_some());
        if self.evidence.failures().count() >= FAILURES {
            self.hunts_left = 0;
        }
        if failure.is_some_and(|it| !matches!(it, Failure::Memory(_)))
            && self.failing.len() < MOST_KEPT
        {
            self.failing.push(specimen.input.clone());
        }
    }
}
