//! Bounds propagation: the lowest and the highest digit that each plateau can still have.
//!
//! This draws the same conclusions as unit propagation over the clauses of `formula`, without
//! building them, which is most of a SAT solver's time on an easy board.

use std::collections::VecDeque;

use super::plateaus::Plateaus;
use crate::board::DIGITS;

/// The digits from `low` to `high`.
#[derive(Clone, Copy, PartialEq)]
pub struct Range {
    pub low: i8,
    pub high: i8,
}

pub const ANY: Range = Range { low: 0, high: DIGITS as i8 - 1 };

impl Range {
    pub fn digit(self) -> Option<u8> {
        (self.low == self.high).then_some(self.low as u8)
    }
}

/// The rule of this cell leaves some plateau with no digit.
pub struct Contradiction(pub usize);

pub struct Bounds<'a> {
    pub plateaus: &'a Plateaus,
    /// The cells that are assumed to differ from each neighbour by 1 at most. It may be empty.
    is_smooth: &'a [bool],
    ranges: Vec<Range>,
    /// Each change with the range before it, for taking changes back.
    trail: Vec<(u32, Range)>,
    /// The cells whose rules must be applied again.
    pending: VecDeque<u32>,
    is_pending: Vec<bool>,
    work: usize,
}

impl<'a> Bounds<'a> {
    pub fn new(plateaus: &'a Plateaus) -> Result<Self, Contradiction> {
        Self::propagated(plateaus, &[], vec![ANY; plateaus.count()])
    }

    /// These bounds, narrowed by a guess at which cells are smooth.
    pub fn guessing<'g>(&'g self, is_smooth: &'g [bool]) -> Result<Bounds<'g>, Contradiction> {
        Bounds::propagated(self.plateaus, is_smooth, self.ranges.clone())
    }

    fn propagated(
        plateaus: &'a Plateaus,
        is_smooth: &'a [bool],
        ranges: Vec<Range>,
    ) -> Result<Self, Contradiction> {
        let cells = plateaus.of_cell.len();
        let (pending, is_pending) = ((0..cells as u32).collect(), vec![true; cells]);
        let mut bounds =
            Self { plateaus, is_smooth, ranges, trail: Vec::new(), pending, is_pending, work: 0 };
        bounds.propagate()?;
        bounds.trail.clear();
        Ok(bounds)
    }

    pub fn range(&self, plateau: u32) -> Range {
        self.ranges[plateau as usize]
    }

    /// For each plateau, its digit if only one is left.
    pub fn digits(&self) -> impl Iterator<Item = Option<u8>> {
        self.ranges.iter().map(|range| range.digit())
    }

    /// The number of cells that have only one digit left.
    pub fn fixed_cells(&self) -> usize {
        self.plateaus.of_cell.iter().filter(|&&it| self.range(it).digit().is_some()).count()
    }

    /// Narrows a plateau to a part of its range, and draws all conclusions.
    pub fn assume(&mut self, plateau: u32, part: Range) -> Result<(), Contradiction> {
        self.narrow(plateau, part.low, part.high);
        self.propagate()
    }

    /// How many times a rule has been applied.
    pub fn work(&self) -> usize {
        self.work
    }

    pub fn checkpoint(&self) -> usize {
        self.trail.len()
    }

    pub fn back_to(&mut self, checkpoint: usize) {
        for (plateau, range) in self.trail.drain(checkpoint..).rev() {
            self.ranges[plateau as usize] = range;
        }
        self.pending.drain(..).for_each(|cell| self.is_pending[cell as usize] = false);
    }

    fn propagate(&mut self) -> Result<(), Contradiction> {
        while let Some(cell) = self.pending.pop_front() {
            self.is_pending[cell as usize] = false;
            self.work += 1;
            self.apply_rule(cell as usize).ok_or(Contradiction(cell as usize))?;
        }
        Ok(())
    }

    /// `None` if no digit is left.
    #[inline]
    fn narrow(&mut self, plateau: u32, low: i8, high: i8) -> Option<()> {
        let old = self.range(plateau);
        let new = Range { low: old.low.max(low), high: old.high.min(high) };
        if new != old {
            self.trail.push((plateau, old));
            self.ranges[plateau as usize] = new;
            for &cell in self.plateaus.dependents(plateau) {
                if !std::mem::replace(&mut self.is_pending[cell as usize], true) {
                    self.pending.push_back(cell);
                }
            }
        }
        (new.low <= new.high).then_some(())
    }

    fn apply_rule(&mut self, cell: usize) -> Option<()> {
        let rule = &self.plateaus.rules[cell];
        let (own, count) = (self.range(rule.own), usize::from(rule.count));
        let step = if self.is_smooth.get(cell) == Some(&true) { 1 } else { ANY.high };
        // A neighbour that is missing acts as one that is below every digit.
        let mut others = [Range { low: -1, high: -1 }; 4];
        rule.neighbours()
            .iter()
            .zip(&mut others)
            .for_each(|(&name, range)| *range = self.range(name));

        let can_be_greater = others.iter().filter(|other| other.high > own.low).count();
        let must_be_greater = others.iter().filter(|other| other.low > own.high).count();
        for (&name, other) in rule.neighbours().iter().zip(others) {
            // With no neighbour to spare, each that can be greater is. With enough, no other is.
            let is_needed = can_be_greater == count && other.high > own.low;
            let is_surplus = must_be_greater == count && other.low <= own.high;
            self.narrow(
                name,
                own.low + if is_needed { 1 } else { -step },
                own.high + if is_surplus { 0 } else { step },
            )?;
        }
        // With a count of B, the cell is below its B-th greatest neighbour, and not below the next.
        let [lows, highs] = [others.map(|it| it.low), others.map(|it| it.high)].map(descending);
        let high = count.checked_sub(1).map_or(ANY.high, |last| highs[last] - 1);
        self.narrow(rule.own, lows.get(count).copied().unwrap_or(0), high)
    }
}

/// A sorting network, which has no branches.
#[inline]
fn descending(mut values: [i8; 4]) -> [i8; 4] {
    for (one, other) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
        (values[one], values[other]) =
            (values[one].max(values[other]), values[one].min(values[other]));
    }
    values
}
