//! Which conditions the runs so far leave standing, and which runs would tell the most.

use super::Diagnosis;
use super::condition::Condition;

/// The runs with a condition that are wanted, and the fewest that can support it.
const WITH: (usize, usize) = (30, 6);
/// The same for runs without it.
const WITHOUT: (usize, usize) = (150, 15);
/// The same for runs without it that are as large as the counterexample. They tell the condition
/// from a mere limit on size.
const LARGE_WITHOUT: (usize, usize) = (20, 3);
/// The runs wanted with one condition and without another, for each such pair.
const APART: usize = 5;
/// The highest chance that failures which ignore the condition would all happen to have it.
const CHANCE: f64 = 1e-5;
/// Where most inputs with a condition pass, this many failures must be fresh. Cuts of one input
/// share much more than the cause.
const FRESH_FAILURES: usize = 8;

/// One input's amount for each condition, and its number of cells.
#[derive(Clone)]
pub struct Measures {
    pub amounts: Vec<usize>,
    pub cells: usize,
    /// Whether it was drawn anew, and not cut from an input that fails.
    pub is_fresh: bool,
}

#[derive(Clone)]
pub struct Evidence {
    /// For each condition, the lowest amount that has failed. `None` once a failure lacked it.
    thresholds: Vec<Option<usize>>,
    least: Vec<usize>,
    /// The counterexample's cells. It is no part of the counts, because it was chosen for failing.
    cells: usize,
    runs: Vec<(Measures, bool)>,
}

impl Evidence {
    pub fn new(least: Vec<usize>, counterexample: &Measures) -> Self {
        let mut evidence = Self {
            thresholds: vec![Some(usize::MAX); least.len()],
            least,
            cells: counterexample.cells,
            runs: Vec::new(),
        };
        evidence.lower_thresholds(counterexample);
        evidence
    }

    pub fn add(&mut self, measures: Measures, has_failed: bool) {
        if has_failed {
            self.lower_thresholds(&measures);
        }
        self.runs.push((measures, has_failed));
    }

    fn lower_thresholds(&mut self, failing: &Measures) {
        for ((threshold, &amount), &least) in
            self.thresholds.iter_mut().zip(&failing.amounts).zip(&self.least)
        {
            *threshold = threshold.map(|it| it.min(amount)).filter(|&it| it >= least);
        }
    }

    /// The conditions that every failure so far has.
    pub fn standing(&self) -> Vec<usize> {
        (0..self.thresholds.len()).filter(|&index| self.thresholds[index].is_some()).collect()
    }

    fn has(&self, measures: &Measures, condition: usize) -> bool {
        self.thresholds[condition].is_some_and(|threshold| measures.amounts[condition] >= threshold)
    }

    fn count(&self, wanted: impl Fn(&Measures) -> bool) -> usize {
        self.runs.iter().filter(|run| wanted(&run.0)).count()
    }

    pub fn failures(&self) -> impl Iterator<Item = &Measures> {
        self.runs.iter().filter(|run| run.1).map(|run| &run.0)
    }

    /// Whether this input is like every failure so far.
    pub fn may_fail(&self, input: &Measures) -> bool {
        self.standing().into_iter().all(|it| self.has(input, it))
    }

    /// Whether a run on this input would add a kind of evidence that is hard to come by.
    pub fn is_telling(&self, input: &Measures) -> bool {
        let (with, without): (Vec<_>, Vec<_>) =
            self.standing().into_iter().partition(|&it| self.has(input, it));
        let is_large = |measures: &Measures| measures.cells >= self.cells;
        let lacks_apart =
            |one, other| self.count(|run| self.has(run, one) && !self.has(run, other)) < APART;
        with.iter().any(|&one| self.count(|run| self.has(run, one)) < WITH.0)
            || with.iter().any(|&one| without.iter().any(|&other| lacks_apart(one, other)))
            || (is_large(input)
                && without.iter().any(|&it| {
                    self.count(|run| is_large(run) && !self.has(run, it)) < LARGE_WITHOUT.0
                }))
    }

    /// Whether a run on this input would add to the plain count of runs without a condition.
    pub fn is_useful(&self, input: &Measures) -> bool {
        self.standing()
            .into_iter()
            .any(|it| !self.has(input, it) && self.count(|run| !self.has(run, it)) < WITHOUT.0)
    }

    /// The narrowest condition that the runs support. Each one that stands has all the failures,
    /// so that is the one with the fewest runs. On a tie, the problem's order decides.
    ///
    /// `plain` measures a condition on ordinary inputs. One that most of those have tells nothing,
    /// unless it also makes most inputs fail.
    pub fn conclude<Facts>(
        &self,
        conditions: &[Condition<Facts>],
        plain: impl Fn(usize) -> Vec<Measures>,
    ) -> Option<Diagnosis> {
        let failures = self.failures().count();
        let counted =
            self.standing().into_iter().map(|it| (self.count(|run| self.has(run, it)), it));
        let (with, best) = counted.min()?;
        let without = self.runs.len() - with;
        let large_without = self.count(|run| run.cells >= self.cells && !self.has(run, best));
        // Every large input has a condition on size, so that needs no such runs.
        let is_size = matches!(conditions[best].kind, super::condition::Kind::Size(..));
        let chance: f64 =
            (0..failures).map(|nth| (with - nth) as f64 / (self.runs.len() - nth) as f64).product();
        let is_narrow = || {
            let inputs = plain(best);
            3 * inputs.iter().filter(|it| self.has(it, best)).count() <= 2 * inputs.len()
        };
        // A bare majority can be chance, unless many other inputs have passed.
        let most_fail =
            4 * failures >= 3 * with || (2 * failures > with && without >= 3 * WITHOUT.1);
        let fresh = self.failures().filter(|it| it.is_fresh).count();
        let is_supported = with >= WITH.1
            && without >= WITHOUT.1
            && (is_size || large_without >= LARGE_WITHOUT.1)
            && chance <= CHANCE
            && (most_fail || (fresh >= FRESH_FAILURES && is_narrow()));
        // Little else than mixed-up sides makes a program depend on the grid's proportions.
        let is_likely = 4 * failures >= 3 * with || (is_size && self.least[best] == 1);
        let when = conditions[best].when.replace("{n}", &self.thresholds[best]?.to_string());
        is_supported.then_some(Diagnosis {
            when,
            cause: is_likely.then_some(conditions[best].cause),
            failures,
            with,
            without,
        })
    }
}
