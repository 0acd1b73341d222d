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
    pub fn only(digit: u8) -> Self {
        Self { low: digit as i8, high: digit as i8 }
    }

    pub fn digit(self) -> Option<u8> {
        (self.low == self.high).then_some(self.low as u8)
    }
}

#[derive(Clone)]
pub struct Bounds<'a> {
    pub plateaus: &'a Plateaus,
    /// For each cell, the most that its neighbours are taken to differ from it by.
    steps: Vec<i8>,
    pub ranges: Vec<Range>,
    /// Each change with the range before it, for taking changes back.
    trail: Vec<(u32, Range)>,
    /// The cells whose rules must be applied again.
    pending: VecDeque<u32>,
    is_pending: Vec<bool>,
    /// How many times a rule has been applied.
    pub work: usize,
}

impl<'a> Bounds<'a> {
    /// An error, here and below, is a cell whose rule leaves some plateau with no digit.
    pub fn new(plateaus: &'a Plateaus) -> Result<Self, usize> {
        let (cells, ranges) = (plateaus.of_cell.len(), vec![ANY; plateaus.count()]);
        let (steps, is_pending) = (vec![ANY.high; cells], vec![true; cells]);
        let (trail, pending) = (Vec::new(), (0..cells as u32).collect());
        let mut bounds = Self { plateaus, steps, ranges, trail, pending, is_pending, work: 0 };
        bounds.propagate()?;
        bounds.trail.clear();
        Ok(bounds)
    }

    /// Takes `cells` to differ from their neighbours by at most `step`, unless that contradicts
    /// what is known. Returns whether it does not.
    pub fn guess(&mut self, cells: &[usize], step: i8) -> bool {
        let checkpoint = self.checkpoint();
        for &cell in cells {
            (self.steps[cell], self.is_pending[cell]) = (step, true);
            self.pending.push_back(cell as u32);
        }
        let holds = self.propagate().is_ok();
        if !holds {
            self.back_to(checkpoint);
            cells.iter().for_each(|&cell| self.steps[cell] = ANY.high);
        }
        holds
    }

    pub fn range(&self, plateau: u32) -> Range {
        self.ranges[plateau as usize]
    }

    /// For each plateau, its digit if only one is left.
    pub fn digits(&self) -> Vec<Option<u8>> {
        self.ranges.iter().map(|range| range.digit()).collect()
    }

    /// Narrows a plateau to a part of its range, and draws all conclusions.
    pub fn assume(&mut self, plateau: u32, part: Range) -> Result<(), usize> {
        self.narrow(plateau, part.low, part.high);
        self.propagate()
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

    fn propagate(&mut self) -> Result<(), usize> {
        while let Some(cell) = self.pending.pop_front() {
            self.is_pending[cell as usize] = false;
            self.work += 1;
            self.apply_rule(cell as usize).ok_or(cell as usize)?;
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
        let (own, count, step) = (self.range(rule.own), usize::from(rule.count), self.steps[cell]);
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
